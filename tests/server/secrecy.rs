//! Two games that differ only in hidden pegs send a seat, and a watcher, the same bytes.

use std::ops::Range;

use culica::locale::Language;
use serde_json::{Value, json};

use crate::client::{Answer, Device, Push};
use crate::table::{Table, game};

/// All that one device has been sent.
struct Recorder {
    device: Device,
    push: Push,
    answers: Vec<String>,
}

impl Recorder {
    fn new(device: Device) -> Recorder {
        let mut push = device.listen();
        // Its own arrival may come as a second view, so the record begins once all have settled.
        push.view_where(|view| view["page"]["players"][0]["is_away"] == false);
        Recorder { device, push, answers: Vec::new() }
    }

    fn record(&mut self, send: impl FnOnce(&Device) -> Answer) {
        let Answer { head, body, .. } = send(&self.device);
        self.answers.push(head.replace(&self.device.address.to_string(), "ADDRESS") + &body);
    }

    fn act(&mut self, action: Value) {
        self.record(|device| device.act(action));
        self.push.view_where(|_| true);
    }

    fn catch_up(&mut self, moves: usize) {
        self.push.view_where(|view| view["moves"].as_array().unwrap().len() == moves);
        self.record(|device| device.send("GET /api/view", ""));
    }
}

/// What seat 1 and a watcher are sent, while seat 2 first handles its rack as `fiddling` says.
fn transcripts(language: Language, racks: &str, seed: u64, fiddling: &[Value]) -> [Vec<String>; 2] {
    let table = Table::new(game(&format!("3/3/3/12/12/12/3/3/3 {racks} 1"), seed), &[0, 1, 2]);
    let (second, third) = (table.seat(1), table.seat(2));
    let tag = language.tag();
    let mut own = Recorder::new(table.seat(0).speaking(&tag));
    let mut watcher = Recorder::new(table.watcher().speaking(&tag));
    for recorder in [&mut own, &mut watcher] {
        while !recorder.push.log.iter().any(|message| message.starts_with(r#"{"board""#)) {
            recorder.push.read().unwrap();
        }
        recorder.push.log.retain(|message| message.starts_with(r#"{"board""#));
        for route in ["GET /", "GET /main.js", "GET /pegs/red-peg.svg", "GET /api/view", "GET /api/nothing"] {
            recorder.record(|device| device.send(route, ""));
        }
        for illegal in ["b:a1,b1,c1", "draw", "draw:b", "pass", "r:a1", "nonsense"] {
            recorder.record(|device| device.play(illegal));
        }
    }
    for action in [json!({ "choose": "red" }), json!({ "tap": "a1" }), json!({ "tap": "b1" }), json!({ "tap": "c1" })] {
        own.act(action);
    }
    own.act(json!("end-turn"));
    watcher.catch_up(1);
    for action in fiddling {
        second.act(action.clone()).ok();
    }
    own.record(|device| device.play("y:a2,b2,c2"));
    second.play("g:a3,b3,c3").ok();
    own.catch_up(2);
    watcher.catch_up(2);
    third.play("draw").ok();
    own.catch_up(3);
    watcher.catch_up(3);
    own.act(json!("undo"));
    watcher.record(|device| device.act(json!("undo")));
    [own, watcher].map(|recorder| [recorder.answers, recorder.push.log].concat())
}

#[test]
fn hidden_pegs_change_no_byte_on_any_route_or_push_in_any_language() {
    for language in Language::all().chain([Language::pseudo()]) {
        assert_hidden_pegs_change_no_byte(language, if language == Language::english() { 2..5 } else { 2..3 });
    }
}

fn assert_hidden_pegs_change_no_byte(language: Language, seeds: Range<u64>) {
    let fiddling = [json!({ "choose": "blue" }), json!({ "tap": "e2" }), json!("hint"), json!("clear")];
    let one = transcripts(language, "rrryyy,gggrr,yb", 1, &[]);
    assert!(one[0].len() > 25 && one[0].iter().any(|message| message.contains(r#""rack":"rrryyy""#)));
    for seed in seeds {
        let other = transcripts(language, "rrryyy,gggbb,yy", seed, &fiddling);
        for (one, other) in one.iter().zip(&other) {
            assert_eq!(one.len(), other.len());
            for (one, other) in one.iter().zip(other) {
                assert_eq!(one, other);
            }
        }
    }
    let with_another_rack = transcripts(language, "rrryyb,gggrr,yb", 1, &[]);
    assert!(with_another_rack[0] != one[0], "a seat is sent its own rack");
    assert!(with_another_rack[1] == one[1], "a watcher is sent no rack");
}
