//! A review in the record, people's own marks, and the mistakes that come back as puzzles.

use culica::app::analysis::Analysis;
use culica::app::players::{Person, PlayerList};
use culica::app::puzzles::mistakes::{Mistakes, refute};
use culica::app::{GameController, Mode, Waker};
use culica::content::Task;
use culica::record::{Game, GameReview, Nag, NodeId, SeatInfo, json};
use culica_core::NEVER;
use culica_core::cuchess::Position;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::support::{controller, game, play};

/// White's rook can take the queen, or be taken.
const QUEEN_HANGS: &str = "1k1/3/3/12/12/4q7/12/4R7/12/3/3/2K w - 0 1";
const TODAY: Date = date(2025, 3, 31);

fn reviewed() -> Game {
    game(include_str!("../data/format-1/reviewed.culica"))
}

fn collected(game: &Game, mistakes: &mut Mistakes, player: &Person) {
    mistakes.collect(player, game, &GameReview::of(game).unwrap(), 0);
}

fn review_fully(controller: &mut GameController, analysis: &mut Analysis) {
    let waker = Waker::new(|| {});
    analysis.start_review(controller, &waker);
    while analysis.progress().or(analysis.deepening()).is_some() {
        analysis.tick(controller, false, &waker);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

#[test]
fn a_review_stays_in_the_record_beside_peoples_notes_and_is_not_made_twice() {
    let mut controller = controller(game(QUEEN_HANGS));
    play(&mut controller, "Re2-e3");
    let id = controller.game().current();
    controller.set_comments(id, "", "Bold");
    controller.toggle_mark(id, Nag(1));
    controller.set_mode(Mode::Analysis);
    review_fully(&mut controller, &mut Analysis::default());
    let notes = controller.game().node(id).notes();
    assert_eq!((notes.comment.as_str(), notes.mark()), ("Bold", Some(Nag(1))));

    let (mut again, revision) = (Analysis::default(), controller.game().revision());
    review_fully(&mut controller, &mut again);
    assert_eq!(controller.game().revision(), revision);
    assert_eq!(again.review().unwrap().mistakes[0].title(), "Re2-e3 is a blunder");
}

#[test]
fn against_the_computer_a_review_opens_on_the_first_mistake() {
    let mut played = game(QUEEN_HANGS);
    played.header_mut().seats = vec![SeatInfo::person("Ann"), SeatInfo::computer("Computer", 1)];
    let Game::CuChess(record) = &mut played else { unreachable!() };
    for text in ["Re2-e3", "Qe4xe3"] {
        record.play(record.position().read_move(text).unwrap()).unwrap();
    }
    let mut controller = controller(played);
    controller.set_mode(Mode::Analysis);
    review_fully(&mut controller, &mut Analysis::default());
    assert_eq!(controller.game().node(controller.state().shown()).text(), "Re2-e3");
}

#[test]
fn a_saved_review_is_not_read_while_racks_are_hidden() {
    let mut saved = game(include_str!("../data/format-1/reviewed-cubar.culica"));
    saved.back();
    assert!(GameReview::of(&saved).is_some());
    let (mut controller, mut analysis) = (controller(saved), Analysis::default());
    controller.set_mode(Mode::Analysis);
    analysis.tick(&mut controller, true, &Waker::new(|| {}));
    assert!(controller.state().has_secrets() && analysis.review().is_none() && analysis.take_new_review().is_none());
}

#[test]
fn a_mark_replaces_another_and_a_second_click_takes_it_away() {
    let mut controller = controller(game("1. b3 $14 a4"));
    let id = controller.game().line_through(NodeId::START)[0];
    for (mark, nags) in [(1, vec![1, 14]), (6, vec![6, 14]), (6, vec![14])] {
        controller.toggle_mark(id, Nag(mark));
        assert_eq!(controller.game().node(id).notes().nags, Vec::from_iter(nags.into_iter().map(Nag)));
    }
}

#[test]
fn a_draw_offer_is_written_with_its_makers_move() {
    let mut controller = controller(game("1. b3"));
    controller.offer_draw();
    controller.answer(false);
    play(&mut controller, "a4 c3");
    let game = controller.game();
    let offers: Vec<bool> =
        game.line_through(NodeId::START).iter().map(|&id| game.node(id).notes().draw_offer).collect();
    assert_eq!(offers, [false, true, false]);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learned() {
    let (player, mut mistakes) = (PlayerList::default().guest(), Mistakes::default());
    collected(&reviewed(), &mut mistakes, &player);
    let due = mistakes.due(&player, TODAY);
    assert_eq!(due.len(), 1);
    assert_eq!(due[0].puzzle.note, "Against Bo, move 3. You played Qb2-a3.");
    let (id, mut today) = (&due[0].id, TODAY);
    for (is_solved, days) in
        [(true, 1), (true, 3), (false, 1), (true, 1), (true, 3), (true, 7), (true, 16), (true, 35), (true, 90)]
    {
        mistakes.record(&player, id, is_solved, today);
        // Neither solving it early nor reviewing the game again moves the day.
        mistakes.record(&player, id, true, today);
        collected(&reviewed(), &mut mistakes, &player);
        today = today.saturating_add(days.days());
        assert_eq!(mistakes.next_due(&player), Some(today));
        assert_eq!([today.saturating_add((-1).days()), today].map(|day| mistakes.due(&player, day).len()), [0, 1]);
    }
    mistakes.record(&player, id, true, today);
    collected(&reviewed(), &mut mistakes, &player);
    assert_eq!((mistakes.next_due(&player), mistakes.due(&player, Date::MAX).len()), (None, 0));
}

#[test]
fn a_mistake_that_a_deeper_review_clears_is_dropped() {
    let (player, mut mistakes, mut game) = (PlayerList::default().guest(), Mistakes::default(), reviewed());
    collected(&game, &mut mistakes, &player);
    let blunder = game.line_through(NodeId::START)[4];
    game.notes_mut(blunder).review.as_mut().unwrap().mistake = None;
    for (nodes, is_kept) in [(1_000, true), (80_000, false)] {
        game.notes_mut(NodeId::START).review.as_mut().unwrap().nodes = Some(nodes);
        collected(&game, &mut mistakes, &player);
        assert_eq!(mistakes.next_due(&player).is_some(), is_kept);
    }
}

#[test]
fn a_mistake_made_again_in_another_game_is_due_at_once() {
    let (player, mut mistakes, mut game) = (PlayerList::default().guest(), Mistakes::default(), reviewed());
    for (day, due) in [(1, 1), (1, 0), (2, 1), (1, 0)] {
        game.header_mut().started = Some(format!("2025-03-0{day}T19:30:00Z").parse().unwrap());
        collected(&game, &mut mistakes, &player);
        let puzzles = mistakes.due(&player, TODAY);
        assert_eq!(puzzles.len(), due);
        for puzzle in puzzles {
            mistakes.record(&player, &puzzle.id, true, TODAY);
        }
    }
}

#[test]
fn the_stored_mistakes_open_and_follow_a_merged_player() {
    let stored: Mistakes = json::read(include_bytes!("../data/format-1/mistakes.json"), 1).unwrap();
    let guest = PlayerList::default().guest();
    assert!(stored.due(&guest, TODAY).is_empty());
    let ann = Person { merged: vec!["Ann".to_owned()], ..guest };
    assert_eq!(stored.due(&ann, TODAY).len(), 1);
    let due = stored.due(&ann, date(2025, 4, 3));
    assert!(matches!([&due[0].puzzle.task, &due[1].puzzle.task], [Task::CuBar(..), Task::CuChess(..)]));
}

#[test]
fn any_sound_move_solves_a_mistake_and_another_mistake_is_explained() {
    let position: Position = QUEEN_HANGS.parse().unwrap();
    let refuted = |text| refute(&position, position.read_move(text).unwrap(), &NEVER).unwrap();
    assert_eq!(refuted("Rxe4"), None);
    let refutation = refuted("Re3").unwrap();
    assert!(refutation.why.contains("your rook") && refutation.reply.is_some(), "{refutation:?}");
}
