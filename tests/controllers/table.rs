//! CuBar at one screen: forced turns, the colour in hand, the pegs going down again, and the end of a match.

use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::game::{LineEdit, OpenRack, RackCard, TurnButton};
use culica::app::{Effect, GameController, result};
use culica::record::{Game, Privacy, Record, SeatInfo, Series};
use culica::scene::{Mark, Net, Orientation, Pointing};
use culica_core::cubar::{Colour, HouseRules, Setup, State};
use culica_core::geometry::{Solid, Square};

use crate::support::*;

const EMPTY: &str = "3/3/3/12/12/12/3/3/3";

/// The bag gives its blue pegs first.
fn deal(racks: &str, rules: HouseRules) -> Game {
    let setup: Setup = format!("{EMPTY} {racks} 1").parse().unwrap();
    let mut bag: Vec<Colour> = setup.bag().pegs().collect();
    bag.reverse();
    let mut game: Game = Record::new(State::from_setup_with_bag(&setup, rules, bag).unwrap()).into();
    let seats = game.header().seats.len();
    game.header_mut().seats = ["Ann", "Bo", "Cy"][..seats].iter().copied().map(SeatInfo::person).collect();
    game
}

fn table(racks: &str) -> GameController {
    controller(deal(racks, HouseRules::default()))
}

fn take_turn(controller: &mut GameController, turn: &str) {
    controller.press(TurnButton::ShowRack);
    play(controller, turn);
}

/// Ticks from `start` for as long as the game asks for it, and gives the time then.
fn wait(controller: &mut GameController, start: Duration) -> Duration {
    let mut now = start;
    while let Some(delay) = controller.tick(now) {
        now += delay;
    }
    now
}

fn turns(controller: &GameController) -> usize {
    controller.game().node(controller.game().current()).ply()
}

#[track_caller]
fn open_rack(controller: &GameController) -> OpenRack {
    let RackCard::Open(rack) = controller.rack_card() else { panic!("no rack is in sight") };
    rack
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn a_forced_draw_takes_no_click_and_the_new_pegs_are_marked_next_time() {
    let mut controller = table("rrrgggy,yb");
    take_turn(&mut controller, "r:a1,b1,c1");
    assert_eq!((controller.rack_card(), controller.turn_buttons()), (RackCard::Empty, vec![]));
    assert_eq!(controller.headline(), "Bo draws a peg");
    controller.press(TurnButton::ShowRack);
    assert_eq!(controller.rack_card(), RackCard::Empty);
    controller.take_effects();
    let now = wait(&mut controller, Duration::ZERO);
    assert!((seconds(1)..seconds(3)).contains(&now), "{now:?}");
    let effects = controller.take_effects();
    assert!(effects.contains(&Effect::DrawPeg { seat: 1 }));
    assert_eq!(announced(effects), ["Bo drew a peg."]);
    assert_eq!(controller.rack_card(), RackCard::HandOver { name: "Ann".into() });

    take_turn(&mut controller, "g:a3,b3,c3");
    wait(&mut controller, now);
    assert_eq!(turns(&controller), 5, "Bo drew again, and then Ann");
    controller.press(TurnButton::ShowRack);
    let rack = open_rack(&controller);
    assert_eq!((rack.seat, rack.pegs[Colour::Blue], rack.new[Colour::Blue], rack.new.len()), (1, 3, 2, 2));
}

#[test]
fn a_person_on_another_device_sends_their_own_draw() {
    let mut controller = table("rrrgggy,yb");
    controller.set_seats(controller.game().header().seats.clone(), &[1]);
    take_turn(&mut controller, "r:a1,b1,c1");
    wait(&mut controller, Duration::ZERO);
    assert_eq!((turns(&controller), controller.state().mover()), (1, 1));
}

#[test]
fn under_drawing_at_will_nobody_is_drawn_for_and_a_turn_is_still_one_hand_over() {
    let mut controller = controller(deal("ry,gb", HouseRules { may_draw_freely: true, ..HouseRules::default() }));
    wait(&mut controller, Duration::ZERO);
    for name in ["Ann", "Bo"] {
        assert_eq!(controller.rack_card(), RackCard::HandOver { name: name.into() });
        controller.press(TurnButton::ShowRack);
        controller.press(TurnButton::Draw);
    }
    controller.press(TurnButton::ShowRack);
    assert_eq!((turns(&controller), open_rack(&controller).new[Colour::Blue]), (2, 1));
}

#[test]
fn undo_and_redo_skip_forced_draws() {
    let mut game = deal("rrrgggy,yb", HouseRules::default());
    game.header_mut().privacy = Privacy::Open;
    let mut controller = controller(game);
    play(&mut controller, "r:a1,b1,c1");
    let now = wait(&mut controller, Duration::ZERO);
    controller.undo();
    let now = wait(&mut controller, now);
    assert_eq!(turns(&controller), 0);
    controller.redo();
    assert_eq!(turns(&controller), 2);

    controller.edit_line(controller.game().current(), LineEdit::Delete);
    wait(&mut controller, now);
    assert_eq!(turns(&controller), 1, "the game waits, or the deletion could not be undone");
    controller.undo();
    assert_eq!(turns(&controller), 2);
}

#[test]
fn no_forced_draw_is_made_while_the_players_are_asked_about_going_back() {
    let mut controller = table("rrrgggy,yb");
    take_turn(&mut controller, "r:a1,b1,c1");
    controller.undo();
    let now = wait(&mut controller, Duration::ZERO);
    assert_eq!(turns(&controller), 1);
    controller.answer(true);
    wait(&mut controller, now);
    assert_eq!(turns(&controller), 0);
}

#[test]
fn the_only_playable_colour_is_picked_up_unless_onlookers_would_see_it() {
    let mut controller = table("rrrgy,yyy");
    controller.press(TurnButton::ShowRack);
    let rack = open_rack(&controller);
    assert_eq!((rack.in_hand, rack.playable), (Some(Colour::Red), Some(vec![Colour::Red])));
    for (slot, is_legal) in squares("a1 b1 c1").into_iter().zip([false, false, true]) {
        controller.input(&BoardInput::click(slot));
        assert_eq!(controller.can_end_turn(), is_legal);
    }

    let mut controller = table("rrrggg,yyy");
    controller.press(TurnButton::ShowRack);
    assert_eq!(open_rack(&controller).in_hand, None);

    let mut controller = table("rrrgy,yyy");
    controller.press(TurnButton::ShowRack);
    controller.set_privacy(Privacy::Peek);
    for is_down in [true, false] {
        controller.set_peeking(is_down);
        controller.tick(Duration::ZERO);
    }
    assert_eq!(controller.rack_card(), RackCard::Hidden { name: "Ann".into(), in_hand: None });
}

#[test]
fn after_a_turn_its_pegs_go_down_again_marked_by_who_laid_them() {
    let mut controller = table("rrrg,yyyb,gggb");
    take_turn(&mut controller, "r:a1,b1,c1");
    controller.take_effects();
    take_turn(&mut controller, "y:a3,b3,c3");
    let dropped = |controller: &mut GameController| {
        let drop = |effect| if let Effect::DropPegs(slots) = effect { Some(slots) } else { None };
        controller.take_effects().into_iter().find_map(drop).unwrap()
    };
    assert_eq!(dropped(&mut controller), squares("a3 b3 c3"));
    controller.replay();
    assert_eq!(dropped(&mut controller), squares("a1 b1 c1 a3 b3 c3"));
    let scene = controller.picture(Pointing::default(), &Net::new(Solid::Cube, Orientation::default()), false).scene;
    for (slot, seat) in squares("b1 b3").into_iter().zip(0..) {
        assert!(scene.has_mark(slot, Mark::LaidBy(controller.badge(seat))));
    }
    assert_ne!(controller.badge(0).colour, controller.badge(1).colour);
}

#[test]
fn opening_the_racks_leaves_a_trace_and_they_can_be_covered_again() {
    let mut controller = table("rrrg,yyyb");
    controller.set_privacy(Privacy::Open);
    assert!(controller.seat_cards().iter().all(|seat| seat.open_rack.is_some()));
    controller.set_privacy(Privacy::Covered);
    assert!(controller.seat_cards().iter().all(|seat| seat.open_rack.is_none()));
    assert_eq!(controller.rack_card(), RackCard::HandOver { name: "Ann".into() });
    assert_eq!(controller.disclosures(), ["All racks were open to view at turn 1."]);
}

#[test]
fn a_win_lights_its_row_and_a_level_match_is_called_a_tie() {
    for (earlier, headline, places) in [
        ([0.0, 0.0, 0.0], "Ann wins the match", [1, 2, 2]),
        ([0.0, 0.0, 1.0], "Ann and Cy tie for the match", [1, 1, 3]),
        ([0.0, 1.0, 1.0], "The match is a tie", [1, 1, 1]),
    ] {
        let mut game = deal("rrr,y,b", HouseRules::default());
        game.header_mut().series = Some(Series { id: None, rounds: 3, round: 3, points: earlier.into() });
        let mut controller = controller(game);
        take_turn(&mut controller, "r:a1,b1,c1");
        assert!(controller.take_effects().contains(&Effect::Celebrate(squares("a1 b1 c1"))));
        assert_eq!(controller.headline(), headline);
        let standings = result::standings(controller.game(), controller.state().outcome()).unwrap();
        assert_eq!(standings.rows.iter().map(|row| row.place).collect::<Vec<_>>(), places);
    }
}

#[test]
fn a_drawn_game_of_cuchess_is_half_a_point_each() {
    let mut game = game("1k1/3/3/12/12/4q7/12/4R7/12/3/3/2K w - 0 1");
    game.header_mut().series = Some(Series { id: None, rounds: 2, round: 2, points: vec![0.5, 0.5] });
    let mut controller = controller(game);
    controller.offer_draw();
    controller.answer(true);
    let seats = controller.seat_cards();
    assert_eq!([seats[0].points, seats[1].points], [Some(1.0); 2]);
    assert_eq!([seats[0].material_lead, seats[1].material_lead], [0, 4]);
    assert_eq!(controller.headline(), "The match is a tie");
}

#[test]
fn the_cube_turns_from_its_bottom_once_no_peg_there_is_new() {
    let mut controller = table("rrryyyg,g");
    take_turn(&mut controller, "r:x1,y1,z1");
    let now = wait(&mut controller, seconds(0));
    take_turn(&mut controller, "y:a2,b2,c2");
    let shows_the_side = |effect: &Effect| matches!(effect, Effect::Show(slots) if slots.len() == 3 && slots.iter().all(|slot| slot.row() == 2));
    assert_eq!(controller.take_effects().iter().filter(|effect| shows_the_side(effect)).count(), 1);
    // The first draw leaves the yellow row new, and the second does not.
    wait(&mut controller, now);
    assert!(turns(&controller) >= 5);
    assert!(controller.take_effects().iter().any(shows_the_side));
}
