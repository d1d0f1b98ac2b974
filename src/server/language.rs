//! The language of one request. All requests share a thread, so none may set that thread's language.

use std::future::poll_fn;
use std::pin::pin;

use axum::http::{HeaderMap, Uri, header};

use crate::locale::Language;

/// More than any browser sends.
const MOST_TAGS: usize = 32;

/// English, unless another is asked for. A browser cannot give a WebSocket a header, so `?language=TAG` comes first.
pub fn asked_for(uri: &Uri, headers: &HeaderMap) -> Language {
    let in_query = uri.query().and_then(|query| query.strip_prefix("language="));
    let in_header = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    in_query.or(in_header).map_or_else(Language::english, |list| Language::negotiate(by_preference(list)))
}

/// The tags of a list such as `de-AT, de;q=0.9, en;q=0.5`.
fn by_preference(list: &str) -> Vec<&str> {
    let mut weighted: Vec<(&str, f32)> = Vec::new();
    for item in list.split(',').take(MOST_TAGS) {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        if let Some(Ok(weight)) = weight.trim().strip_prefix("q=").map(str::parse::<f32>)
            && weight > 0.0
        {
            weighted.push((tag.trim(), weight));
        }
    }
    weighted.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    weighted.into_iter().map(|(tag, _)| tag).collect()
}

/// As [`Language::scope`], for work that waits while other requests are served.
pub async fn scope<T>(language: Language, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| language.scope(|| work.as_mut().poll(context))).await
}

#[cfg(test)]
mod tests {
    #[test]
    fn tags_are_ordered_by_weight_and_refused_ones_left_out() {
        assert_eq!(super::by_preference("en;q=0.5, de-AT,fr; q=0.9,ru;q=0,es;q=x,de"), ["de-AT", "de", "fr", "en"]);
    }
}
