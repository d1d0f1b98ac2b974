//! Fuzzes what devices send the server, in process, at a table of each game.
//!
//! Each line of the input is a letter, a digit and a body. The letter is the route: `j`oin, `m`ove, `a`ct or `p`ush, and
//! a capital asks for the pseudo-language. The digit is the sender: 0 and 1 are the seats, 2 a watcher, 3 a stranger.
//! `INVITATION` in a body stands for the watchers' own.

#![no_main]

use std::time::Duration;

use culica::app::game::remote::{DeviceSeats, Secret};
use culica::app::{GameController, Mode, Waker};
use culica::locale::Language;
use culica::record::{ReadOptions, read};
use culica::server::InProcess;
use serde_json::{Value, json};

const STARTS: [&str; 2] =
    ["nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR w - 0 1", "3/3/3/12/12/12/3/3/3 rrrr,ygb 1"];
const WATCHER: usize = 2;
/// Fewer than the server's burst, so that none is refused for its rate.
const MOST_REQUESTS: usize = 100;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for start in STARTS {
        let mut table = Table::new(start);
        let invitations =
            [table.devices.invitation(0), table.devices.invitation(1), Some(table.devices.watch_invitation())];
        let [first, second, watcher] = invitations.map(|invitation| table.join(invitation.unwrap()));
        let keys = [first, second, watcher, Secret::random()];
        for line in input.split(|&byte| byte == b'\n').take(MOST_REQUESTS) {
            let [route, sender, body @ ..] = line else { continue };
            let language = if route.is_ascii_uppercase() { Language::pseudo() } else { Language::english() };
            let key = keys[usize::from(*sender) % keys.len()];
            let view = match route.to_ascii_lowercase() {
                b'j' => table.post("/api/join", key, language, &table.with_invitation(body)),
                b'm' => table.post("/api/move", key, language, body),
                b'a' => table.post("/api/act", key, language, body),
                _ => table.push(key, language, body),
            };
            if key == keys[WATCHER] {
                assert!(view["rack"].is_null() && view["page"]["rack"].is_null(), "{view}");
            }
        }
    }
});

/// Two people on devices, and the server that they reach the game by.
struct Table {
    controller: GameController,
    devices: DeviceSeats,
    server: InProcess,
}

impl Table {
    fn new(start: &str) -> Table {
        let mut game = read(start.as_bytes(), &ReadOptions { players: 2, seed: Some(1) }).unwrap().game(0).unwrap();
        // A hint would start a search on another thread.
        game.header_mut().hints_allowed = false;
        let mut controller = GameController::new(game, Mode::Play, &Waker::new(|| {}));
        controller.seat_devices(&[0, 1]);
        let devices = DeviceSeats::new(&controller, ([127, 0, 0, 1], 0).into());
        let server = InProcess::new(devices.hub()).unwrap();
        Table { controller, devices, server }
    }

    fn join(&mut self, invitation: Secret) -> Secret {
        let body = json!({ "invitation": invitation }).to_string();
        let answer = self.post("/api/join", Secret::random(), Language::english(), body.as_bytes());
        answer["key"].as_str().unwrap().parse().unwrap()
    }

    fn with_invitation(&self, body: &[u8]) -> Vec<u8> {
        match str::from_utf8(body) {
            Ok(text) => text.replace("INVITATION", &self.devices.watch_invitation().to_string()).into(),
            Err(_) => body.into(),
        }
    }

    /// A refusal has a reason, and leaves the game where it stood.
    fn post(&mut self, path: &str, key: Secret, language: Language, body: &[u8]) -> Value {
        let before = self.controller.game().current();
        let (status, body) =
            self.server.post(path, key, language, body, || tick(&mut self.controller, &mut self.devices));
        let answer: Value = serde_json::from_slice(&body).unwrap();
        if status != 200 {
            assert!([400, 401, 403, 409, 413, 422].contains(&status), "{status}: {answer}");
            assert!(answer["error"].as_str().is_some_and(|reason| !reason.is_empty()), "{answer}");
            assert_eq!(self.controller.game().current(), before);
        }
        answer
    }

    /// The page's view, or null if the channel would close.
    fn push(&mut self, key: Secret, language: Language, message: &[u8]) -> Value {
        let Ok(message) = str::from_utf8(message) else { return Value::Null };
        match self.server.push(key, language, message, || tick(&mut self.controller, &mut self.devices)) {
            Some([_board, view]) => serde_json::from_str(&view).unwrap(),
            None => Value::Null,
        }
    }
}

fn tick(controller: &mut GameController, devices: &mut DeviceSeats) {
    controller.tick(Duration::ZERO);
    devices.tick(controller);
}
