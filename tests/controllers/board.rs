//! The board controller, and analysis on it.

use culica::app::board::{BoardController, BoardInput};
use culica::app::{GameController, Job, Mode, Tone, Waker};
use culica::record::{AnyMove, AnyPosition, Game, NodeId, Status, Summary, write_pgn};
use culica_core::cubar::Colour;
use culica_core::cuchess::Role;

use crate::support::*;

fn board(text: &str) -> BoardController {
    BoardController::new(game(text).position_at(NodeId::START))
}

fn click(board: &mut BoardController, square: &str) -> Option<AnyMove> {
    board.input(&BoardInput::click(square.parse().unwrap())).map(|chosen| chosen.mv)
}

fn any_move(text: &str) -> Option<AnyMove> {
    text.to_owned().try_into().ok()
}

#[test]
fn clicks_and_typing_choose_the_same_promotion_and_neither_plays_it() {
    let mut board = board("3/3/3/P7k3/12/12/8K3/12/12/3/3/3 w - 0 1");
    assert_eq!([click(&mut board, "a6"), click(&mut board, "s3")], [None, None]);
    assert_eq!(board.input(&BoardInput::Promote(Role::Rook)).map(|chosen| chosen.mv), any_move("a6s3r"));
    assert_eq!(board.input(&BoardInput::Typed(" s3=R ".into())).map(|chosen| chosen.mv), any_move("a6s3r"));
    assert_eq!(board.last_move(), None);
}

#[test]
fn the_last_colour_comes_to_hand_unless_racks_are_hidden() {
    let mut board = board("3/3/3/12/12/12/3/3/3 rrrg,yb 1");
    board.input(&BoardInput::ChooseColour(Colour::Red));
    for slot in ["a1", "b1", "c1"] {
        click(&mut board, slot);
    }
    assert_eq!(board.colour_in_hand(), Some(Colour::Green));
    assert_eq!(board.input(&BoardInput::EndTurn).map(|chosen| chosen.mv), any_move("r:a1,b1,c1"));
    let position: AnyPosition = game("3/3/3/12/12/12/3/3/3 rrr,yb 1").position_at(NodeId::START);
    assert_eq!(BoardController::with_hidden_racks(position).colour_in_hand(), None);
}

#[test]
fn an_error_that_comes_again_is_announced_again() {
    let mut board = board("3/3/3/P7k3/12/12/8K3/12/12/3/3/3 w - 0 1");
    board.input(&BoardInput::Typed("a5".into()));
    let first = board.message().unwrap().clone();
    assert_eq!((first.tone, announced(board.take_effects())), (Tone::Error, vec![]));
    board.input(&BoardInput::Typed("a5".into()));
    assert_eq!(announced(board.take_effects()), [first.text]);
}

#[test]
fn an_undo_is_not_announced_as_a_move() {
    let mut controller = controller(game("b3 b4"));
    controller.undo();
    assert_eq!(announced(controller.take_effects()), ["Taken back to the position after b1-b3."]);
}

#[test]
fn analysis_never_changes_what_was_played() {
    let mut controller = controller(game("3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1"));
    play(&mut controller, "i3h4");
    controller.set_mode(Mode::Analysis);
    play(&mut controller, "i6h6 x1f6");
    assert_eq!(controller.state().shown_outcome().status, Status::Checkmate);
    let summary = Summary::of(controller.game());
    assert_eq!((summary.outcome.status, summary.moves), (Status::Playing, 1));
    let Game::CuChess(record) = controller.game() else { unreachable!() };
    assert!(write_pgn(record).unwrap().contains("[Result \"*\"]"));
    controller.set_mode(Mode::Play);
    assert!(!controller.can_redo());
}

#[test]
fn on_a_board_made_for_analysis_the_first_line_is_the_main_line() {
    let start = game("3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1");
    let mut controller = GameController::new(start, Mode::Analysis, &Waker::new(|| {}));
    play(&mut controller, "i3h4 i6h6 x1f6");
    assert_eq!(Summary::of(controller.game()).outcome.status, Status::Checkmate);
}

#[test]
fn a_job_that_panics_wakes_the_window_and_is_seen_to_be_over() {
    let (wake, woken) = std::sync::mpsc::channel();
    let mut job = Job::<()>::spawn(&Waker::new(move || _ = wake.send(())), |_| panic!("on purpose"));
    woken.recv_timeout(seconds(60)).unwrap();
    assert!(job.poll().is_none() && job.is_finished());
}
