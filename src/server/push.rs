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
use super::{Shared, language, limits, lock};
use crate::app::game::remote::{DeviceView, Secret};
use crate::locale::{Language, tr};

const PROTOCOL: &str = "culica";
const HEARTBEATS_MISSED: u32 = 3;
/// All that a close frame has room for.
const REASON_BYTES: usize = 123;

/// How many sockets are open for each seat's key, and for all watchers together.
#[derive(Default)]
pub struct SocketCounts(Mutex<HashMap<Option<Secret>, usize>>);

pub async fn open(
    State(shared): State<Arc<Shared>>,
    Key(key): Key,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, HttpError> {
    let upgrade = upgrade.map_err(|_| HttpError::NotAWebSocket)?;
    let is_seated = shared.hub.view(key)?.seat().is_some();
    let limited = upgrade
        .read_buffer_size(limits::BODY_BYTES)
        .max_frame_size(limits::BODY_BYTES)
        .max_message_size(limits::BODY_BYTES);
    let language = Language::current();
    Ok(limited.protocols([PROTOCOL]).on_upgrade(move |socket| {
        language::scope(language, async move {
            let (group, most) =
                if is_seated { (Some(key), limits::SOCKETS_A_SEAT) } else { (None, limits::WATCHER_SOCKETS) };
            let mut channel = Channel { socket, shared: Arc::clone(&shared), key, options: None, sent: None };
            let has_room = *lock(&shared.sockets.0).entry(group).and_modify(|count| *count += 1).or_insert(1) <= most;
            if has_room {
                let _attendance = shared.hub.attend(key, language);
                channel.run().await;
            } else {
                channel.close(close_code::AGAIN, tr!("server-close-too-many-pages")).await;
            }
            lock(&shared.sockets.0).entry(group).and_modify(|count| *count -= 1);
        })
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
            return self.close(close_code::AGAIN, tr!("server-close-too-many-requests")).await;
        }
        let Message::Text(text) = message else { return Some(()) };
        let Ok(options) = BoardOptions::read(&text) else {
            return self.close(close_code::INVALID, tr!("server-close-bad-message")).await;
        };
        if self.options.replace(options) != Some(options)
            && let Some(view) = self.sent.clone()
        {
            self.send(self.shared.boards.message(&view, options)).await?;
        }
        Some(())
    }

    async fn push_changes(&mut self) -> Option<()> {
        #[derive(Serialize)]
        struct ViewMessage<T> {
            view: T,
        }
        if self.shared.hub.view(self.key).is_err() {
            return self.close(close_code::POLICY, tr!("server-close-no-seat")).await;
        }
        // The first view in a new language comes with the game's next tick.
        let Some(view) = self.shared.hub.view_in(self.key, Language::current()) else { return Some(()) };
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
        let frame = CloseFrame { code, reason: reason[..reason.floor_char_boundary(REASON_BYTES)].into() };
        _ = timeout(limits::PATIENCE, self.socket.send(Message::Close(Some(frame)))).await;
        None
    }
}
