//! Each page has its own browser's language, whatever the window and the other pages speak.

use culica::locale::Language;
use serde_json::{Value, json};

use crate::client::{Push, send};
use crate::table::{Table, game};

const PSEUDO: &str = "en-XA";

/// The pseudo-language gives every vowel an accent.
fn is_pseudo(text: &Value) -> bool {
    text.as_str().is_some_and(|text| culica::locale::pseudo::original(text) != text)
}

fn page_where(push: &mut Push, is_wanted: impl Fn(&Value) -> bool) -> Value {
    push.view_where(|view| is_wanted(&view["page"]))["page"].take()
}

#[test]
fn the_fixed_text_follows_the_browser_and_is_english_unasked() {
    let table = Table::new(game("cuchess", 1), &[0]);
    let html = |headers| send(table.address, "GET /", headers, "").body;
    let (english, pseudo) = (html(""), html("Accept-Language: en;q=0.5, en-XA\r\n"));
    assert!(english.contains(r#"<html lang="en">"#) && pseudo.contains(r#"<html lang="en-XA">"#));
    for text in ["Join the game", "Face to the left", "The host cannot be reached."] {
        assert!(english.contains(text) && !pseudo.contains(text), "{text}");
    }
    assert!(!english.contains("{{"), "a placeholder is left");
    for unknown in ["Accept-Language: tlh\r\n", "Accept-Language: *\r\n", "Accept-Language: ;;,q=\r\n"] {
        assert_eq!(html(unknown), english);
    }
}

#[test]
fn two_pages_of_one_seat_are_told_of_an_illegal_move_each_in_its_language() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let white = table.seat(0);
    let (mut english, mut pseudo) = (white.listen(), white.speaking(PSEUDO).listen());
    assert_eq!(page_where(&mut english, |_| true)["headline"], "Your move");
    let page = page_where(&mut pseudo, |_| true);
    for text in [&page["title"], &page["headline"], &page["players"][0]["note"], &page["buttons"][0]["label"]] {
        assert!(is_pseudo(text), "{text}");
    }
    for square in ["b1", "b5"] {
        white.act(json!({ "tap": square })).ok();
    }
    let reason = |push| page_where(push, |page| page["tone"] == "error")["message"].take();
    assert!(reason(&mut english).as_str().unwrap().contains("pawn"));
    assert!(is_pseudo(&reason(&mut pseudo)));
    white.play("b1-b3").ok();
    for (push, is_english) in [(&mut english, true), (&mut pseudo, false)] {
        while !push.log.iter().any(|message| message.starts_with(r#"{"board""#)) {
            push.read().unwrap();
        }
        assert_eq!(push.log.iter().any(|message| message.contains("c1, white pawn")), is_english);
    }
}

#[test]
fn errors_follow_the_request_and_documented_fields_do_not() {
    let table = Table::new(game("3/3/3/12/12/12/3/3/3 rrry,ggb 1", 1), &[0, 1]);
    table.at_screen(|_, _| Language::pseudo().make_current());
    let (first, second) = (table.seat(0), table.seat(1));
    for (device, mv, english) in [(&first, "r:a1", "row"), (&second, "draw", "It is not your turn.")] {
        let (plain, translated) = (device.play(mv), device.speaking(PSEUDO).play(mv));
        assert_eq!(plain.status, translated.status);
        assert!(plain.body.contains(english), "{}", plain.body);
        assert!(is_pseudo(&translated.json()["error"]), "{}", translated.body);
    }
    first.speaking(PSEUDO).play("r:a1,b1,c1").ok();
    let mut pushed = first.speaking(PSEUDO).listen().view_where(|_| true);
    let page = pushed.as_object_mut().unwrap().remove("page").unwrap();
    assert_eq!((&page["rack"][0]["colour"], &page["rack"][0]["picture"]), (&json!("yellow"), &json!("yellow-peg")));
    assert_eq!(pushed, first.view());
    assert_eq!(first.speaking(PSEUDO).view(), first.view());
}

#[test]
fn questions_and_notices_reach_each_page_in_its_language_and_watchers_may_share_a_key() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    table.at_screen(|_, _| Language::pseudo().make_current());
    let (white, black, watcher) = (table.seat(0).speaking(PSEUDO), table.seat(1), table.watcher());
    let mut watchers = [watcher.listen(), watcher.speaking(PSEUDO).listen()];
    let mut asked = [black.listen(), black.speaking(PSEUDO).listen()];
    white.play("b1-b3").ok();
    white.act(json!("undo")).ok();
    let [english, pseudo] = asked.each_mut().map(|push| page_where(push, |page| page["question"].is_object()));
    assert_eq!(english["question"]["text"], "White asks to take back the last move. White would play again.");
    assert!(["title", "text", "yes", "no"].iter().all(|part| is_pseudo(&pseudo["question"][part])));
    black.act(json!({ "answer": false })).ok();
    let [english, pseudo] = watchers.each_mut().map(|push| page_where(push, |page| page["notices"][0].is_object()));
    assert_eq!(english["notices"][0]["text"], "Black does not want to go back.");
    assert!(is_pseudo(&pseudo["notices"][0]["text"]));
}
