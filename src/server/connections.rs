//! Accepts connections, and keeps slow or idle ones from using the server up.

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::{limits, lock};

/// It is sent before the request is read, so it is English. The page has its own words for a 503.
const FULL: &str = concat!(
    "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nretry-after: 1\r\n",
    "connection: close\r\ncontent-length: 46\r\n\r\n",
    r#"{"error":"The host has too many connections."}"#
);

/// One client's connection. Each of its requests carries this as an extension.
pub struct Connection {
    /// The address by which the client reached the server.
    pub local: SocketAddr,
    pub peer: IpAddr,
    /// Whether it has sent a valid key.
    pub has_key: AtomicBool,
    last_request: Mutex<Instant>,
}

impl Connection {
    pub fn new(local: SocketAddr, peer: IpAddr) -> Arc<Connection> {
        Arc::new(Connection { local, peer, has_key: false.into(), last_request: Mutex::new(Instant::now()) })
    }
}

struct OpenConnection {
    connection: Arc<Connection>,
    task: JoinHandle<()>,
}

pub async fn accept(listener: TcpListener, router: Router) {
    let mut open: Vec<OpenConnection> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely. Trying again at once would spin.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        open.retain(|open| !open.task.is_finished());
        if open.len() >= limits::CONNECTIONS && !close_longest_idle(&mut open) {
            if let Ok(mut stream) = stream.into_std() {
                _ = std::io::Write::write(&mut stream, FULL.as_bytes());
            }
            continue;
        }
        let connection = Connection::new(local, peer.ip());
        let task = tokio::spawn(serve(stream, Arc::clone(&connection), router.clone()));
        open.push(OpenConnection { connection, task });
        // Lets it show a key, and lets a closed one give its handle back, before the next is taken.
        tokio::task::yield_now().await;
    }
}

/// Makes room at the cost of a connection that has shown no key, so that strangers cannot keep a player out.
fn close_longest_idle(open: &mut Vec<OpenConnection>) -> bool {
    let strangers = open.iter().enumerate().filter(|(_, open)| !open.connection.has_key.load(Ordering::Relaxed));
    let Some((index, _)) = strangers.min_by_key(|(_, open)| *lock(&open.connection.last_request)) else { return false };
    open.swap_remove(index).task.abort();
    true
}

async fn serve(stream: TcpStream, connection: Arc<Connection>, router: Router) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        *lock(&connection.last_request) = Instant::now();
        request.extensions_mut().insert(Arc::clone(&connection));
        router.call(request)
    });
    let serving = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEAD_BYTES)
        .auto_date_header(false)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let deadline = || *lock(&connection.last_request) + limits::IDLE;
    let gone_idle = async {
        while deadline() > Instant::now() {
            sleep_until(deadline()).await;
        }
    };
    tokio::select! {
        _ = serving => {}
        () = gone_idle => {}
    }
}
