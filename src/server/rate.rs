//! The limit on how fast a client may ask.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::limits::{REQUEST_BURST, REQUESTS_A_SECOND};
use super::lock;
use crate::app::game::remote::Secret;

/// With more clients than this on record, those that have their whole allowance are forgotten.
const CLIENTS_KEPT: usize = 2048;

/// A key has an allowance of its own, so that a flood from its address does not hold up its moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Client {
    Key(Secret),
    Address(IpAddr),
}

/// A leaky bucket for each client, kept as the time at which it will be empty.
#[derive(Default)]
pub struct RateLimiter(Mutex<HashMap<Client, Instant>>);

impl RateLimiter {
    /// Counts a request, unless it is one too many.
    pub fn allows(&self, client: Client, now: Instant) -> bool {
        let cost = Duration::from_secs(1) / REQUESTS_A_SECOND;
        let mut empty_at = lock(&self.0);
        if empty_at.len() > CLIENTS_KEPT {
            empty_at.retain(|_, time| *time > now);
        }
        let time = empty_at.entry(client).or_insert(now);
        let later = now.max(*time) + cost;
        let is_allowed = later <= now + cost * REQUEST_BURST;
        if is_allowed {
            *time = later;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_a_steady_rate() {
        let (limiter, start) = (RateLimiter::default(), Instant::now());
        let allowed = |client, now| (0..1000).filter(|_| limiter.allows(client, now)).count() as u32;
        let (flooder, other) = (Client::Key(Secret::random()), Client::Key(Secret::random()));
        assert_eq!(allowed(flooder, start), REQUEST_BURST);
        assert_eq!(allowed(flooder, start + Duration::from_secs(1)), REQUESTS_A_SECOND);
        assert_eq!(allowed(other, start + Duration::from_secs(1)), REQUEST_BURST);
    }
}
