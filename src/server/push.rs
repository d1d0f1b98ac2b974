//! The push channel: a WebSocket on which a page is sent its view and its board whenever they change.
//!
//! Unlike a stream of events, it takes none of the six connections that a browser allows one host.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::Serialize;
use tokio::time::{interval_at, timeout};

use super::board::BoardOptions;
use super::error::{HttpError, to_text};
use super::guard::Key;
use super::rate::Client;
use super::{Shared, limits, lock};
use crate::app::game::remote::{DeviceView, Secret};

const PROTOCOL: &str = "culica";
const HEARTBEATS_MISSED: u32 = 3;

/// How many sockets are open for each seat's key, and for all watchers together.
#[derive(Default)]
pub struct SocketCounts(Mutex<HashMap<Option<Secret>, usize>>);

pub async fn open(
    State(shared): State<Arc<Shared>>,
    Key(key): Key,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, HttpError> {
    let upgrade = upgrade.map_err(|_| HttpError::Malformed("this route is a WebSocket".to_owned()))?;
    let is_seated = shared.hub.view(key)?.seat().is_some();
    let limited = upgrade
        .read_buffer_size(limits::BODY_BYTES)
        .max_frame_size(limits::BODY_BYTES)
        .max_message_size(limits::BODY_BYTES);
    Ok(limited.protocols([PROTOCOL]).on_upgrade(async move |socket| {
        let (group, most) =
            if is_seated { (Some(key), limits::SOCKETS_A_SEAT) } else { (None, limits::WATCHER_SOCKETS) };
        let mut channel = Channel { socket, shared: Arc::clone(&shared), key, options: None, sent: None };
        let has_room = *lock(&shared.sockets.0).entry(group).and_modify(|count| *count += 1).or_insert(1) <= most;
        if has_room {
            let _attendance = is_seated.then(|| shared.hub.attend(key));
            channel.run().await;
        } else {
            channel.close(close_code::AGAIN, "Too many pages have this game open.").await;
        }
        lock(&shared.sockets.0).entry(group).and_modify(|count| *count -= 1);
    }))
}

/// One page's socket.
struct Channel {
    socket: WebSocket,
    shared: Arc<Shared>,
    key: Secret,
    /// How the page wants its board drawn. It is sent none until it has said.
    options: Option<BoardOptions>,
    sent: Option<Arc<DeviceView>>,
}

impl Channel {
    /// Gives none, once the page has gone or is to be dropped. A slow page is not queued for: it gets the latest view.
    async fn run(&mut self) -> Option<()> {
        let mut hub = self.shared.hub.clone();
        let mut heartbeat = interval_at(tokio::time::Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
        let mut unanswered = 0;
        self.push_changes().await?;
        while unanswered <= HEARTBEATS_MISSED {
            tokio::select! {
                is_open = hub.changed() => {
                    if !is_open {
                        return None;
                    }
                    self.push_changes().await?;
                }
                message = self.socket.recv() => {
                    unanswered = 0;
                    self.receive(message?.ok()?).await?;
                }
                _ = heartbeat.tick() => {
                    unanswered += 1;
                    self.send("{}".into()).await?;
                }
            }
        }
        None
    }

    async fn receive(&mut self, message: Message) -> Option<()> {
        if !self.shared.rates.allows(Client::Key(self.key), Instant::now()) {
            return self.close(close_code::AGAIN, "Too many requests.").await;
        }
        let Message::Text(text) = message else { return Some(()) };
        let Ok(options) = serde_json::from_str(&text) else {
            return self.close(close_code::INVALID, "A message must say how to draw the board.").await;
        };
        if self.options.replace(options) != Some(options) {
            let view = self.sent.clone()?;
            self.send(self.shared.boards.message(&view, options)).await?;
        }
        Some(())
    }

    async fn push_changes(&mut self) -> Option<()> {
        #[derive(Serialize)]
        struct ViewMessage<T> {
            view: T,
        }
        let Ok(view) = self.shared.hub.view(self.key) else {
            return self.close(close_code::POLICY, "This key no longer holds a seat.").await;
        };
        let before = self.sent.replace(Arc::clone(&view));
        // Even an empty push would tell when another player touches their rack.
        if before.as_ref().is_some_and(|before| before.looks_like(&view)) {
            return Some(());
        }
        if let Some(options) = self.options
            && before.is_none_or(|before| before.scene() != view.scene())
        {
            self.send(self.shared.boards.message(&view, options)).await?;
        }
        let text = to_text(&ViewMessage { view: view.for_page() });
        self.send(text.into()).await
    }

    async fn send(&mut self, text: Utf8Bytes) -> Option<()> {
        timeout(limits::PATIENCE, self.socket.send(Message::Text(text))).await.ok()?.ok()
    }

    async fn close(&mut self, code: u16, reason: &'static str) -> Option<()> {
        let frame = CloseFrame { code, reason: reason.into() };
        _ = timeout(limits::PATIENCE, self.socket.send(Message::Close(Some(frame)))).await;
        None
    }
}
