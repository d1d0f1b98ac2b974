//! The server's end of a game: views to read, and a queue for requests. It reaches nothing else of the game.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use tokio::sync::{mpsc, oneshot, watch};

use super::{DeviceView, Secret};
use crate::app::Waker;
use crate::locale::{Language, tr};
use crate::record;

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
    #[error("{}", tr!("server-bad-invitation"))]
    BadInvitation,
    #[error("{}", tr!("server-unknown-key"))]
    UnknownKey,
    #[error("{}", tr!("server-watcher"))]
    Watcher,
    #[error("{}", tr!("server-stale"))]
    Stale,
    #[error("{}", tr!("server-not-your-turn"))]
    NotYourTurn,
    #[error("{}", tr!("server-game-over"))]
    GameOver,
    #[error("{}", tr!("server-not-now"))]
    NotNow,
    #[error(transparent)]
    Unrecorded(record::Error),
    /// With the reason, in the language of the request.
    #[error("{0}")]
    Illegal(String),
    #[error("{}", tr!("server-busy"))]
    Busy,
}

pub(super) enum Request {
    Join { invitation: Secret, reply: oneshot::Sender<Result<Secret, RequestError>> },
    Play { key: Secret, revision: u64, play: Play, reply: oneshot::Sender<Result<(), RequestError>> },
}

pub(super) enum Play {
    /// A refusal is worded in `language`.
    Typed { text: String, language: Language },
    /// An action that arrives twice with one `id` is done once.
    Action { action: Action, id: Option<u64> },
}

/// Each key has a view in English, and one in each other language that it has a page open in.
pub(super) type Views = HashMap<(Secret, Language), Arc<DeviceView>>;

/// For each key, the language of each page that has it open. A seat's key stays listed once it has been used.
#[derive(Clone, Default)]
pub(super) struct OpenPages(Arc<Mutex<HashMap<Secret, Vec<Language>>>>);

impl OpenPages {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<Secret, Vec<Language>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The views that are wanted besides the English ones.
    pub fn translations(&self) -> HashSet<(Secret, Language)> {
        let pages = self.lock();
        let all = pages.iter().flat_map(|(&key, languages)| languages.iter().map(move |&language| (key, language)));
        all.filter(|&(_, language)| language != Language::english()).collect()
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
    /// What the holder of a key may see now, in English.
    pub fn view(&self, key: Secret) -> Result<Arc<DeviceView>, RequestError> {
        let view = self.view_in(key, Language::english()).ok_or(RequestError::UnknownKey)?;
        if view.seat().is_some() {
            let mut pages = self.pages.lock();
            if !pages.contains_key(&key) {
                self.waker.wake();
            }
            pages.entry(key).or_default();
        }
        Ok(view)
    }

    /// The same in a page's language. It is there from the game's first tick after [`Hub::attend`].
    pub fn view_in(&self, key: Secret, language: Language) -> Option<Arc<DeviceView>> {
        self.views.borrow().get(&(key, language)).cloned()
    }

    /// Waits until any view may have changed, and says whether the game is still there.
    pub async fn changed(&mut self) -> bool {
        self.views.changed().await.is_ok()
    }

    /// Counts a page as open while the result lasts: its player is present, and has views in its language.
    pub fn attend(&self, key: Secret, language: Language) -> Attendance {
        self.pages.lock().entry(key).or_default().push(language);
        self.waker.wake();
        let is_seated = self.view_in(key, Language::english()).is_some_and(|view| view.seat().is_some());
        Attendance { hub: self.clone(), key, language, is_seated }
    }

    /// Exchanges an invitation for a key.
    pub async fn join(&self, invitation: Secret) -> Result<Secret, RequestError> {
        self.ask(|reply| Request::Join { invitation, reply }).await
    }

    /// Plays a move, or a whole turn, from its text.
    pub async fn play(&self, key: Secret, revision: u64, text: String, language: Language) -> Result<(), RequestError> {
        self.ask(|reply| Request::Play { key, revision, play: Play::Typed { text, language }, reply }).await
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

/// One open page.
pub struct Attendance {
    hub: Hub,
    key: Secret,
    language: Language,
    is_seated: bool,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut pages = self.hub.pages.lock();
        if let Some(languages) = pages.get_mut(&self.key)
            && let Some(index) = languages.iter().position(|&language| language == self.language)
        {
            languages.swap_remove(index);
            if languages.is_empty() && !self.is_seated {
                pages.remove(&self.key);
            }
        }
        drop(pages);
        self.hub.waker.wake();
    }
}
