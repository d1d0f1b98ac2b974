//! What one client may take of the server. `docs/devices.md` states the same figures.

use std::time::Duration;

/// A request's body, or a message on the push channel.
pub const BODY_BYTES: usize = 4096;
/// A request's line and headers.
pub const HEAD_BYTES: usize = 16 * 1024;

/// With the push channels, these stay under the 256 open files that macOS allows a program.
pub const CONNECTIONS: usize = 150;
pub const WATCHER_SOCKETS: usize = 64;
pub const SOCKETS_A_SEAT: usize = 4;

/// For each key, and for each address that sends none.
pub const REQUEST_BURST: u32 = 300;
pub const REQUESTS_A_SECOND: u32 = 100;

/// To send a request's headers, to send its body, to take a push, or for the game to answer.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that has begun no request for this long is closed, whatever it is waiting for.
pub const IDLE: Duration = Duration::from_secs(30);
/// How often the push channel shows that it is alive. A page that misses three in a row counts as away.
pub const HEARTBEAT: Duration = Duration::from_secs(4);
