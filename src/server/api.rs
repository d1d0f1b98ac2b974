//! The routes under `/api` that answer once: joining, the view, a move, and the page's actions.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::error::{HttpError, json};
use super::guard::Key;
use super::{Shared, limits};
use crate::app::game::remote::{Action, RequestError, Secret};
use crate::locale::Language;

pub async fn join(State(shared): State<Arc<Shared>>, body: Bytes) -> Result<Response, HttpError> {
    let body: serde_json::Value = parse(&body)?;
    let invitation = body["invitation"].as_str().and_then(|text| text.parse().ok());
    let key = answer_of(shared.hub.join(invitation.ok_or(RequestError::BadInvitation)?)).await?;
    Ok(json(&serde_json::json!({ "key": key })))
}

pub async fn view(State(shared): State<Arc<Shared>>, Key(key): Key) -> Result<Response, HttpError> {
    Ok(json(&shared.hub.view(key)?.for_api()))
}

pub async fn play(State(shared): State<Arc<Shared>>, Key(key): Key, body: Bytes) -> Result<Response, HttpError> {
    #[derive(Deserialize)]
    struct MoveBody {
        revision: u64,
        #[serde(rename = "move")]
        text: String,
    }
    check_seated(&shared, key)?;
    let MoveBody { revision, text } = parse(&body)?;
    answer_of(shared.hub.play(key, revision, text, Language::current())).await?;
    view(State(shared), Key(key)).await
}

pub async fn act(State(shared): State<Arc<Shared>>, Key(key): Key, body: Bytes) -> Result<Response, HttpError> {
    #[derive(Deserialize)]
    struct ActBody {
        revision: u64,
        action: Action,
        id: Option<u64>,
    }
    check_seated(&shared, key)?;
    let ActBody { revision, action, id } = parse(&body)?;
    answer_of(shared.hub.act(key, revision, action, id)).await?;
    view(State(shared), Key(key)).await
}

fn check_seated(shared: &Shared, key: Secret) -> Result<(), RequestError> {
    if shared.hub.view(key)?.seat().is_some() { Ok(()) } else { Err(RequestError::Watcher) }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, HttpError> {
    serde_json::from_slice(body).map_err(|error| HttpError::Malformed { reason: error.to_string() })
}

async fn answer_of<T>(request: impl Future<Output = Result<T, RequestError>>) -> Result<T, RequestError> {
    timeout(limits::PATIENCE, request).await.unwrap_or(Err(RequestError::Busy))
}
