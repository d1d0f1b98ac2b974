//! Every refusal, with its status and its words.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::limits;
use crate::app::game::remote::RequestError;

#[derive(Debug, thiserror::Error)]
pub enum HttpError {
    #[error(transparent)]
    Game(#[from] RequestError),
    #[error("The Host or Origin is not this server's own. Use the link as the host shows it.")]
    ForeignOrigin,
    #[error("Too many requests. Wait a second.")]
    TooManyRequests,
    #[error("A body may have at most {} bytes.", limits::BODY_BYTES)]
    BodyTooLarge,
    #[error("The body did not arrive in time.")]
    TooSlow,
    #[error("The request cannot be read: {0}.")]
    Malformed(String),
    #[error("There is no such page.")]
    NotFound,
    #[error("That page does not take this method.")]
    WrongMethod,
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let status = match self {
            HttpError::Game(RequestError::UnknownKey) => StatusCode::UNAUTHORIZED,
            HttpError::Game(RequestError::BadInvitation | RequestError::Watcher) => StatusCode::FORBIDDEN,
            HttpError::Game(RequestError::Stale | RequestError::NotYourTurn) => StatusCode::CONFLICT,
            HttpError::Game(RequestError::Illegal(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            HttpError::Game(RequestError::Busy) => StatusCode::SERVICE_UNAVAILABLE,
            HttpError::ForeignOrigin => StatusCode::FORBIDDEN,
            HttpError::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            HttpError::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            HttpError::TooSlow => StatusCode::REQUEST_TIMEOUT,
            HttpError::Malformed(_) => StatusCode::BAD_REQUEST,
            HttpError::NotFound => StatusCode::NOT_FOUND,
            HttpError::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        };
        let mut response = (status, json(&serde_json::json!({ "error": self.to_string() }))).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

pub fn json(value: &impl Serialize) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], to_text(value)).into_response()
}

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map that is sent has text for keys")
}
