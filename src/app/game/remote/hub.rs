//! The server's end of a game: views to read, and a queue for requests. It reaches nothing else of the game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use tokio::sync::{mpsc, oneshot, watch};

use super::{DeviceView, Secret};
use crate::app::Waker;

/// Requests that may wait for the game's thread at one time.
const QUEUE_LENGTH: usize = 256;

/// Something that a person does on the page.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// A square, by its name.
    Tap(String),
    /// A colour of the rack, by its name.
    Choose(String),
    /// What a pawn becomes, by its name.
    Promote(String),
    /// Puts back all that is in hand or put down.
    Clear,
    EndTurn,
    DrawOrPass,
    Hint,
    Undo,
    OfferDraw,
    Resign,
    Answer(bool),
    Withdraw,
    Resume,
    NextRound,
}

/// Why a device's request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error("This code has been used, or is not for this game. Ask the host for a new one.")]
    BadInvitation,
    #[error("This needs the key that joining the game gives.")]
    UnknownKey,
    #[error("A watcher cannot play.")]
    Watcher,
    #[error("The game has moved on since that revision.")]
    Stale,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("{0}")]
    Illegal(String),
    #[error("The host is busy. Try again.")]
    Busy,
}

pub(super) enum Request {
    Join { invitation: Secret, reply: oneshot::Sender<Result<Secret, RequestError>> },
    Play { key: Secret, revision: u64, play: Play, reply: oneshot::Sender<Result<(), RequestError>> },
}

pub(super) enum Play {
    Typed(String),
    /// An action that arrives twice with one `id` is done once.
    Action {
        action: Action,
        id: Option<u64>,
    },
}

pub(super) type Views = HashMap<Secret, Arc<DeviceView>>;

/// For each seat's key that has been used since the server began, how many pages have it open.
#[derive(Clone, Default)]
pub(super) struct OpenPages(Arc<Mutex<HashMap<Secret, usize>>>);

impl OpenPages {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<Secret, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The game's end of a [`Hub`].
pub(super) struct HubOwner {
    pub hub: Hub,
    pub views: watch::Sender<Views>,
    pub requests: mpsc::Receiver<Request>,
    pub pages: OpenPages,
}

impl HubOwner {
    pub fn new(waker: &Waker) -> HubOwner {
        let (views, view_receiver) = watch::channel(Views::new());
        let (request_sender, requests) = mpsc::channel(QUEUE_LENGTH);
        let pages = OpenPages::default();
        let hub = Hub { views: view_receiver, requests: request_sender, pages: pages.clone(), waker: waker.clone() };
        HubOwner { hub, views, requests, pages }
    }
}

/// What a server is given of a game. Reading a view never waits for the game's thread.
#[derive(Clone)]
pub struct Hub {
    views: watch::Receiver<Views>,
    requests: mpsc::Sender<Request>,
    pages: OpenPages,
    waker: Waker,
}

impl Hub {
    /// What the holder of a key may see now.
    pub fn view(&self, key: Secret) -> Result<Arc<DeviceView>, RequestError> {
        let view = self.views.borrow().get(&key).cloned().ok_or(RequestError::UnknownKey)?;
        if view.seat().is_some() {
            let mut pages = self.pages.lock();
            if !pages.contains_key(&key) {
                self.waker.wake();
            }
            pages.entry(key).or_default();
        }
        Ok(view)
    }

    /// Waits until any view may have changed, and says whether the game is still there.
    pub async fn changed(&mut self) -> bool {
        self.views.changed().await.is_ok()
    }

    /// Counts a seat's player as present while the result lasts.
    pub fn attend(&self, key: Secret) -> Attendance {
        *self.pages.lock().entry(key).or_default() += 1;
        self.waker.wake();
        Attendance { hub: self.clone(), key }
    }

    /// Exchanges an invitation for a key.
    pub async fn join(&self, invitation: Secret) -> Result<Secret, RequestError> {
        self.ask(|reply| Request::Join { invitation, reply }).await
    }

    /// Plays a move, or a whole turn, from its text.
    pub async fn play(&self, key: Secret, revision: u64, text: String) -> Result<(), RequestError> {
        self.ask(|reply| Request::Play { key, revision, play: Play::Typed(text), reply }).await
    }

    pub async fn act(&self, key: Secret, revision: u64, action: Action, id: Option<u64>) -> Result<(), RequestError> {
        self.ask(|reply| Request::Play { key, revision, play: Play::Action { action, id }, reply }).await
    }

    async fn ask<T>(
        &self,
        request: impl FnOnce(oneshot::Sender<Result<T, RequestError>>) -> Request,
    ) -> Result<T, RequestError> {
        let (reply, answer) = oneshot::channel();
        self.requests.try_send(request(reply)).map_err(|_| RequestError::Busy)?;
        self.waker.wake();
        answer.await.unwrap_or(Err(RequestError::Busy))
    }
}

/// One open page of a seat.
pub struct Attendance {
    hub: Hub,
    key: Secret,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        if let Some(count) = self.hub.pages.lock().get_mut(&self.key) {
            *count -= 1;
        }
        self.hub.waker.wake();
    }
}
