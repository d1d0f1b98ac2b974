//! Every refusal, with its status and its words.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::limits;
use crate::app::game::remote::RequestError;
use crate::locale::tr;

#[derive(Debug, thiserror::Error)]
pub enum HttpError {
    #[error(transparent)]
    Game(#[from] RequestError),
    #[error("{}", tr!("server-foreign-origin"))]
    ForeignOrigin,
    #[error("{}", tr!("server-too-many-requests"))]
    TooManyRequests,
    #[error("{}", tr!("server-body-too-large", count = limits::BODY_BYTES))]
    BodyTooLarge,
    #[error("{}", tr!("server-too-slow"))]
    TooSlow,
    #[error("{}", tr!("server-malformed", reason = reason))]
    Malformed { reason: String },
    #[error("{}", tr!("server-body-cut-short"))]
    BodyCutShort,
    #[error("{}", tr!("server-not-a-websocket"))]
    NotAWebSocket,
    #[error("{}", tr!("server-not-found"))]
    NotFound,
    #[error("{}", tr!("server-wrong-method"))]
    WrongMethod,
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let status = match self {
            HttpError::Game(RequestError::UnknownKey) => StatusCode::UNAUTHORIZED,
            HttpError::Game(RequestError::BadInvitation | RequestError::Watcher) => StatusCode::FORBIDDEN,
            HttpError::Game(RequestError::Stale | RequestError::NotYourTurn) => StatusCode::CONFLICT,
            HttpError::Game(
                RequestError::Illegal(_) | RequestError::GameOver | RequestError::NotNow | RequestError::Unrecorded(_),
            ) => StatusCode::UNPROCESSABLE_ENTITY,
            HttpError::Game(RequestError::Busy) => StatusCode::SERVICE_UNAVAILABLE,
            HttpError::ForeignOrigin => StatusCode::FORBIDDEN,
            HttpError::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            HttpError::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            HttpError::TooSlow => StatusCode::REQUEST_TIMEOUT,
            HttpError::Malformed { .. } | HttpError::BodyCutShort | HttpError::NotAWebSocket => StatusCode::BAD_REQUEST,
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
