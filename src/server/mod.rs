//! The web server that lets people play from their own devices.
//!
//! It is given a [`Hub`] and nothing else of the game, so all that it can send a device is that device's own view.

mod api;
mod assets;
mod board;
mod connections;
mod error;
mod guard;
mod in_process;
mod index;
mod language;
mod limits;
mod push;
mod rate;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::{fmt, io, thread};

use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::oneshot;

pub use self::in_process::InProcess;
use crate::app::game::remote::{Hub, Secret};
use crate::locale::tr;

/// What every request's handler shares.
struct Shared {
    hub: Hub,
    rates: rate::RateLimiter,
    boards: board::BoardCache,
    sockets: push::SocketCounts,
}

impl Shared {
    fn new(hub: Hub) -> Arc<Shared> {
        Arc::new(Shared { hub, rates: Default::default(), boards: Default::default(), sockets: Default::default() })
    }
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    PortInUse(SocketAddr),
    NoSuchAddress(SocketAddr),
    Other(SocketAddr, io::Error),
}

impl fmt::Display for ListenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            ListenError::PortInUse(at) => {
                tr!("server-port-in-use", port = at.port().to_string(), address = at.ip().to_string())
            }
            ListenError::NoSuchAddress(at) => tr!("server-no-such-address", address = at.ip().to_string()),
            ListenError::Other(at, error) => {
                tr!("server-cannot-listen", address = at.to_string(), reason = error.to_string())
            }
        })
    }
}

/// A running server, on a thread of its own. Dropping it closes the port and every connection.
pub struct Server {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Listens on this address alone. Port 0 stands for any free one.
    pub fn start(address: SocketAddr, hub: Hub) -> Result<Server, ListenError> {
        Server::spawn(address, hub).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::PortInUse(address),
            io::ErrorKind::AddrNotAvailable => ListenError::NoSuchAddress(address),
            _ => ListenError::Other(address, error),
        })
    }

    /// With the port that it was given.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn spawn(address: SocketAddr, hub: Hub) -> io::Result<Server> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _in_runtime = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("server".to_owned()).spawn(move || {
            runtime.spawn(connections::accept(listener, router(Shared::new(hub))));
            _ = runtime.block_on(stopped);
        })?;
        Ok(Server { address, stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// The invitation is in the fragment, which a browser does not send, so loading the link spends nothing.
pub fn link(address: SocketAddr, invitation: Secret) -> String {
    format!("http://{address}/#{invitation}")
}

fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/api/join", post(api::join))
        .route("/api/view", get(api::view))
        .route("/api/move", post(api::play))
        .route("/api/act", post(api::act))
        .route("/api/push", get(push::open))
        .route("/", get(index::page))
        .route("/{name}", get(assets::file))
        .route("/pegs/{name}", get(assets::peg))
        .fallback(async || error::HttpError::NotFound)
        .method_not_allowed_fallback(async || error::HttpError::WrongMethod)
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard::check))
        .with_state(shared)
}

/// No update here is left half done by a panic, so a poisoned lock still holds a good value.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
