//! The passing of time in a game.

use culica::app::GameController;
use culica::record::{Header, TimeControl};

use crate::support::*;

fn timed(text: &str, base: u64, increment: u64) -> GameController {
    let mut game = game(text);
    game.header_mut().time_control = Some(TimeControl { base: seconds(base), increment: seconds(increment) });
    controller(game)
}

fn readings(controller: &GameController) -> Vec<String> {
    controller.seat_cards().into_iter().filter_map(|card| Some(card.clock?.reading)).collect()
}

#[test]
fn a_long_gap_between_ticks_is_a_pause() {
    let mut controller = timed("b3", 60, 0);
    for now in [0, 2, 3600] {
        controller.tick(seconds(now));
    }
    assert!(controller.is_paused() && !controller.state().outcome().is_over());
    assert_eq!(readings(&controller), ["1:00", "0:58"]);
}

#[test]
fn with_no_base_time_each_side_starts_with_its_increment() {
    let mut controller = timed("b3", 0, 3);
    for now in [0, 1] {
        controller.tick(seconds(now));
    }
    assert_eq!(readings(&controller), ["0:03.0", "0:02.0"]);
    assert_eq!(readings(&timed("b3", 0, 0)), [""; 0]);
}

#[test]
fn a_running_clock_is_stored_every_few_seconds() {
    let mut controller = timed("b3", 60, 0);
    for now in 0..=22 {
        controller.tick(seconds(now));
    }
    let Header { clocks, .. } = controller.game().header();
    assert_eq!(*clocks, Some([seconds(60), seconds(40)]));
}

#[test]
fn a_clock_in_a_game_of_cubar_is_ignored() {
    let mut controller = timed("3/3/3/12/12/12/3/3/3 rrrg,yyyb,gggb 3", 60, 0);
    controller.reveal();
    play(&mut controller, "g:a1,b1,c1");
    assert_eq!(controller.tick(seconds(0)), None);
    assert_eq!(readings(&controller), [""; 0]);
}
