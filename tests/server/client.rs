//! A plain HTTP client and a push client, which see every byte that the server sends.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// No wait is longer than this, however loaded the machine.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{} is not JSON: {}", self.status, self.body))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()
    }
}

pub fn connect(address: SocketAddr) -> TcpStream {
    assert!(address.ip().is_loopback());
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Reads one answer, and leaves the connection open.
pub fn read_answer(stream: &mut impl Read) -> Answer {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        head.extend(byte);
    }
    let head = String::from_utf8(head).unwrap();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    stream.read_exact(&mut body).unwrap();
    Answer { status: head[9..12].parse().unwrap(), head, body: String::from_utf8(body).unwrap() }
}

pub fn send_raw(address: SocketAddr, request: &str) -> Answer {
    let mut stream = connect(address);
    stream.write_all(request.as_bytes()).unwrap();
    read_answer(&mut stream)
}

/// `route` is a method and a path. Each of the `headers` ends with a line end.
pub fn request_text(address: SocketAddr, route: &str, headers: &str, body: &str) -> String {
    format!("{route} HTTP/1.1\r\nHost: {address}\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

pub fn send(address: SocketAddr, route: &str, headers: &str, body: &str) -> Answer {
    send_raw(address, &request_text(address, route, headers, body))
}

pub fn try_to_join(address: SocketAddr, invitation: &str) -> Answer {
    send(address, "POST /api/join", "", &json!({ "invitation": invitation }).to_string())
}

/// Someone who has joined.
#[derive(Clone)]
pub struct Device {
    pub address: SocketAddr,
    pub key: String,
    /// As in `Accept-Language`. A program asks for none.
    pub language: Option<String>,
}

impl Device {
    pub fn join(address: SocketAddr, invitation: &str) -> Device {
        Device {
            address,
            key: try_to_join(address, invitation).ok()["key"].as_str().unwrap().to_owned(),
            language: None,
        }
    }

    /// The same key in a browser with this language.
    pub fn speaking(&self, language: &str) -> Device {
        Device { language: Some(language.to_owned()), ..self.clone() }
    }

    pub fn authorization(&self) -> String {
        format!("Authorization: Bearer {}\r\n", self.key)
    }

    pub fn send(&self, route: &str, body: &str) -> Answer {
        let language = self.language.as_ref().map(|tags| format!("Accept-Language: {tags}\r\n")).unwrap_or_default();
        send(self.address, route, &(self.authorization() + &language), body)
    }

    pub fn view(&self) -> Value {
        self.send("GET /api/view", "").ok()
    }

    pub fn play_at(&self, revision: &Value, mv: &str) -> Answer {
        self.send("POST /api/move", &json!({ "revision": revision, "move": mv }).to_string())
    }

    pub fn play(&self, mv: &str) -> Answer {
        self.play_at(&self.view()["revision"], mv)
    }

    pub fn act(&self, action: Value) -> Answer {
        self.send("POST /api/act", &json!({ "revision": self.view()["revision"], "action": action }).to_string())
    }

    /// Opens the push channel, as a page does.
    pub fn listen(&self) -> Push {
        let query = self.language.as_ref().map(|tag| format!("?language={tag}")).unwrap_or_default();
        let mut request = format!("ws://{}/api/push{query}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("Sec-WebSocket-Protocol", format!("culica, {}", self.key).parse().unwrap());
        let mut push = Push { socket: tungstenite::client(request, connect(self.address)).unwrap().0, log: Vec::new() };
        // The server may have closed it already, which the next read tells.
        _ = push.socket.send(Message::text("{}"));
        push
    }
}

pub struct Push {
    pub socket: WebSocket<TcpStream>,
    /// Every message so far, but for heartbeats.
    pub log: Vec<String>,
}

impl Push {
    /// The next view or board, or the reason that the channel was closed.
    pub fn read(&mut self) -> Result<&str, String> {
        for _ in 0..10 {
            match self.socket.read().map_err(|error| error.to_string())? {
                Message::Text(text) if text == "{}" => _ = self.socket.send(Message::text("{}")),
                Message::Text(text) => {
                    self.log.push(text.to_string());
                    return Ok(self.log.last().unwrap());
                }
                other => return Err(other.to_string()),
            }
        }
        panic!("only heartbeats came");
    }

    /// Reads on to the first view of which this is true.
    #[track_caller]
    pub fn view_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..200 {
            let text = self.read().unwrap();
            if text.starts_with(r#"{"view""#) {
                let view = serde_json::from_str::<Value>(text).unwrap()["view"].take();
                if is_wanted(&view) {
                    return view;
                }
            }
        }
        panic!("no such view came");
    }

    /// Reads on to the first view whose page has these words in it.
    #[track_caller]
    pub fn page_saying(&mut self, words: &str) -> Value {
        self.view_where(|view| view["page"].to_string().contains(words))["page"].take()
    }
}
