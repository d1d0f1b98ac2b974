//! What every request must pass, and the headers that every answer carries.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::connections::Connection;
use super::error::HttpError;
use super::rate::Client;
use super::{Shared, language, limits};
use crate::app::game::remote::{RequestError, Secret};

/// How long the rest of a refused body is read for. Closing on unread bytes would cut the refusal off.
const DISCARD_FOR: Duration = Duration::from_millis(250);

/// The valid key that a request carries. A handler that takes one answers 401 to a request without.
#[derive(Clone, Copy)]
pub struct Key(pub Secret);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Key, HttpError> {
        parts.extensions.get().copied().ok_or(RequestError::UnknownKey.into())
    }
}

pub async fn check(
    State(shared): State<Arc<Shared>>,
    Extension(connection): Extension<Arc<Connection>>,
    request: Request,
    next: Next,
) -> Response {
    let host = authority(connection.local);
    let language = language::asked_for(request.uri(), request.headers());
    let answer = async {
        match admit(&shared, &connection, &host, request).await {
            Ok(request) => next.run(request).await,
            Err(refusal) => refusal.into_response(),
        }
    };
    let mut response = language::scope(language, answer).await;
    // Older Safari does not count a WebSocket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.try_into().expect("an address is plain ASCII"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(HeaderName::from_static("cross-origin-resource-policy"), HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Gives the request back with its whole body, and with its [`Key`] if it has one.
async fn admit(shared: &Shared, connection: &Connection, host: &str, request: Request) -> Result<Request, HttpError> {
    let (mut parts, body) = request.into_parts();
    // Host stops a name that has been pointed at this address, and Origin stops another site's script.
    let all_are = |name, own: &str| parts.headers.get_all(name).iter().all(|value| value == own);
    let is_own = parts.headers.contains_key(header::HOST)
        && all_are(header::HOST, host)
        && all_are(header::ORIGIN, &format!("http://{host}"))
        && parts.uri.authority().is_none_or(|named| named == host);
    let body = read_body(body).await;
    if !is_own {
        return Err(HttpError::ForeignOrigin);
    }
    let key = offered_key(&parts.headers).filter(|&key| shared.hub.view(key).is_ok());
    if !shared.rates.allows(key.map_or(Client::Address(connection.peer), Client::Key), Instant::now()) {
        return Err(HttpError::TooManyRequests);
    }
    if let Some(key) = key {
        connection.has_key.store(true, Ordering::Relaxed);
        parts.extensions.insert(Key(key));
    }
    Ok(Request::from_parts(parts, body?.into()))
}

/// An address as a browser writes it in `Host`.
fn authority(address: SocketAddr) -> String {
    let text = SocketAddr::new(address.ip().to_canonical(), address.port()).to_string();
    text.strip_suffix(":80").unwrap_or(&text).to_owned()
}

/// A browser cannot give a WebSocket a header of its own, so there the key is the last of the offered protocols.
fn offered_key(headers: &HeaderMap) -> Option<Secret> {
    if let Some(value) = headers.get(header::AUTHORIZATION) {
        let (scheme, key) = value.to_str().ok()?.split_once(' ')?;
        return if scheme.eq_ignore_ascii_case("bearer") { key.trim().parse().ok() } else { None };
    }
    headers.get(header::SEC_WEBSOCKET_PROTOCOL)?.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

async fn read_body(mut body: Body) -> Result<Vec<u8>, HttpError> {
    let read = timeout(limits::PATIENCE, read_to_limit(&mut body)).await.unwrap_or(Err(HttpError::TooSlow));
    if let Err(HttpError::BodyTooLarge) = read {
        let discard = async { while let Some(Ok(_)) = poll_fn(|cx| Pin::new(&mut body).poll_frame(cx)).await {} };
        _ = timeout(DISCARD_FOR, discard).await;
    }
    read
}

async fn read_to_limit(body: &mut Body) -> Result<Vec<u8>, HttpError> {
    let mut bytes = Vec::new();
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= limits::BODY_BYTES as u64 {
        let Some(frame) = poll_fn(|cx| Pin::new(&mut *body).poll_frame(cx)).await else { return Ok(bytes) };
        let frame = frame.map_err(|_| HttpError::BodyCutShort)?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
    }
    Err(HttpError::BodyTooLarge)
}
