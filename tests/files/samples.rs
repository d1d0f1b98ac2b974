//! Files as people save and type them, and each of those again in every encoding and with every line end.

use std::fs;

use culica::record::read;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use serde::Deserialize;

use crate::common::{assert_says, data, refusal};
use crate::faithful::{SEEDED, assert_refused_or_kept};

#[derive(Deserialize)]
struct Expected {
    file: String,
    game: Option<usize>,
    position: Option<String>,
    status: Option<String>,
    #[serde(default)]
    refusal: Vec<String>,
}

impl Expected {
    fn all() -> impl Iterator<Item = (Expected, Vec<u8>)> {
        let all: Vec<Expected> = serde_json::from_slice(&fs::read(data("inputs/expected.json")).unwrap()).unwrap();
        assert_eq!(all.len(), 45);
        all.into_iter().map(|expected| {
            let bytes = fs::read(data("inputs").join(&expected.file)).unwrap();
            (expected, bytes)
        })
    }

    fn check(&self, form: &str, bytes: &[u8]) {
        let name = format!("{}, {form}", self.file);
        match read(bytes, &SEEDED).and_then(|games| games.game(self.game.unwrap_or(1) - 1)) {
            Ok(game) => {
                let found = (Some(game.position_text()), Some(game.outcome().status.word()));
                assert_eq!(found, (self.position.clone(), self.status.as_deref()), "{name}");
            }
            Err(error) => {
                assert!(!self.refusal.is_empty(), "{name}: {error}");
                self.refusal.iter().for_each(|word| assert_says(&error.to_string().to_lowercase(), word));
            }
        }
    }
}

fn plain_text(bytes: &[u8]) -> String {
    let encoding: &Encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    let mut all = vec![
        ("UTF-8", text.into()),
        ("UTF-8 with a BOM", marked.clone().into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    if let (bytes, _, false) = WINDOWS_1252.encode(text) {
        all.push(("Windows-1252", bytes.into()));
    }
    all
}

#[test]
fn every_sample_gives_its_expected_result_and_can_be_saved() {
    for (expected, bytes) in Expected::all() {
        expected.check("as it is", &bytes);
        assert_refused_or_kept(&bytes);
    }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let changes = [
        ("\n", "\n"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\r\r\n"),
        ("\n", "\n\n\n"),
        ("\n", " \t\n\t  "),
        ("\n", "\n\u{feff}"),
        ("\n\n", "\n"),
        (" ", "\u{a0}"),
        (" ", "\t"),
        (" ", "  "),
    ];
    for (expected, bytes) in Expected::all() {
        for (from, to) in changes {
            let text = plain_text(&bytes).replace(from, to);
            for text in [text.trim_end().to_owned(), format!("\n \n{text}\n\n")] {
                for (encoding, bytes) in encodings(&text) {
                    expected.check(&format!("{encoding}, {to:?} for {from:?}"), &bytes);
                }
            }
        }
    }
}

#[test]
fn a_culica_file_may_be_saved_in_the_same_ways() {
    let text = fs::read_to_string(data("format-1/cuchess.culica")).unwrap();
    for text in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), text.replace("\n  ", "\n\u{a0}\u{a0}")] {
        for (encoding, bytes) in encodings(&text) {
            assert_eq!(read(&bytes, &SEEDED).unwrap().game(0).unwrap().seat_name(0), "Zoë", "{encoding}");
        }
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused_or_read_so_far() {
    for name in ["format-1/cuchess.pgn", "format-1/cubar.culica", "inputs/utf16.pgn", "inputs/figurines.txt"] {
        let bytes = fs::read(data(name)).unwrap();
        (0..bytes.len()).for_each(|length| assert_refused_or_kept(&bytes[..length]));
    }
}

#[test]
fn what_is_not_a_game_is_called_what_it_is() {
    for (input, name) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"3,14\n15,92\n", "holds no move"),
        (b"?!", "holds no move"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"{\\rtf1 1. b1-b3}", "rich text"),
        (b"PK\x03\x04", "office document"),
        (b"\x7fELF\x02\x01\0\0\0\x03", "binary data"),
        (b"Dear Ann, thank you for the game.", "Dear: this is not a move"),
    ] {
        assert_says(&refusal(input), name);
    }
}
