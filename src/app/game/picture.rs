//! What the board, the headline and the status line show of a game.

use culica_core::cubar::Turn;
use culica_core::cuchess::{Position, Side};
use culica_core::geometry::Square;

use super::forced::only_turn;
use super::{GameController, Mode, Occupant};
use crate::app::board::{Headline, Picture, cubar_scene, cubar_words, cuchess_scene, cuchess_words};
use crate::app::words::sentence;
use crate::app::{StatusMessage, game_scene, result};
use crate::locale::{and_list, sentences, tr};
use crate::record::{AnyMove, AnyPosition, GameKind, Status};
use crate::scene::{Mark, Net, Pointing, Scene};

impl GameController {
    /// `threats` asks for CuChess's pieces in danger and attacked squares.
    pub fn picture(&self, pointing: Pointing, net: &Net, threats: bool) -> Picture {
        let mut picture = self.coach.picture().unwrap_or_else(|| {
            let mut scene = self.board.scene_with_input(pointing, self.check_may_move().is_ok(), self.sees_mover());
            let status = match self.board.position().cuchess() {
                Some(position) if threats => Some(self.show_threats(&mut scene, position, pointing, net)),
                Some(_) => self.board.guidance(net),
                None => self.show_turns(&mut scene, net),
            };
            let hint = self.hint.as_ref().map(|hint| hint.show(&mut scene, net, self.sees_mover()));
            self.board.picture(scene, hint.or(status).unwrap_or_else(|| self.how_it_stands()), pointing, net)
        });
        game_scene::add_notes(&mut picture.scene, self.game().node(self.state.shown()).notes());
        picture.headline = Headline::new(self.headline());
        picture
    }

    /// Whose turn it is, or how the game ended, in a few words that anyone may see.
    pub fn headline(&self) -> String {
        let (state, seat) = (&self.state, self.state.shown_mover());
        let name_of = |seat| result::short_name(self.game(), seat);
        let name = name_of(seat);
        let is_cubar = self.game().kind() == GameKind::CuBar;
        let is_alone = state.mode() == Mode::Play && state.seats().lone_person() == Some(seat);
        if self.is_warned() {
            return tr!("game-headline-coach").to_owned();
        }
        if state.shown_outcome().is_over() {
            return match self.final_standings() {
                Some(standings) => standings.headline,
                None => result::headline(state.shown_outcome(), name_of),
            };
        }
        if state.mode() == Mode::Play {
            if state.is_browsing() {
                return tr!("game-headline-looking-back").to_owned();
            }
            let is_computer = state.seats().level(seat).is_some();
            match self.forced_turn() {
                forced if (is_computer || forced.is_some()) && !self.is_under_way() => {
                    return tr!("game-headline-paused").to_owned();
                }
                Some(Turn::Pass) if is_alone => return tr!("game-headline-you-pass").to_owned(),
                Some(Turn::Pass) => return tr!("game-headline-passes", name = name),
                Some(_) if is_alone => return tr!("game-headline-you-draw").to_owned(),
                Some(_) => return tr!("game-headline-draws", name = name),
                None if !self.computers.laid().is_empty() => return tr!("game-headline-placing", name = name),
                None if is_computer => return tr!("game-headline-thinking", name = name),
                None => {}
            }
        }
        let is_check = self.board.position().cuchess().is_some_and(|position| position.in_check());
        match (is_cubar, is_alone) {
            (true, true) => tr!("game-headline-your-turn").to_owned(),
            (true, false) => tr!("game-headline-turn", name = name),
            (false, true) if is_check => tr!("game-headline-you-are-in-check").to_owned(),
            (false, true) => tr!("game-headline-your-move").to_owned(),
            (false, false) if is_check => tr!("game-headline-in-check", name = name),
            (false, false) => tr!("game-headline-to-move", name = name),
        }
    }

    /// The rows that the winner's last turn made, or the mating pieces and the king. None if nobody has won here.
    pub(super) fn winning_squares(&self) -> Option<Vec<Square>> {
        let outcome = self.state.shown_outcome();
        let &winner = outcome.winners.first()?;
        match (self.board.position(), self.board.last_move()) {
            (AnyPosition::CuChess(position), _) if outcome.status == Status::Checkmate => {
                Some(cuchess_scene::king_and_checkers(position))
            }
            (AnyPosition::CuChess(position), _) => Some(vec![position.king(Side::ALL[winner])]),
            (AnyPosition::CuBar(position), Some(AnyMove::CuBar(Turn::Place(pegs))))
                if outcome.status == Status::Out =>
            {
                let runs = position.cube().runs().into_iter().map(|run| run.slots);
                Some(runs.filter(|slots| slots.iter().any(|&slot| pegs.peg_at(slot).is_some())).flatten().collect())
            }
            _ => None,
        }
    }

    /// The standings, while the board shows the end of a match.
    fn final_standings(&self) -> Option<result::Standings> {
        let standings = result::standings(self.game(), self.state.outcome())?;
        (standings.is_final && !self.state.is_browsing()).then_some(standings)
    }

    fn show_threats(&self, scene: &mut Scene, position: &Position, pointing: Pointing, net: &Net) -> StatusMessage {
        let held = self.board.guidance(net);
        let pointed = if held.is_none() { pointing.square } else { None };
        let side = match (self.state.mode(), self.state.seats().lone_person()) {
            (Mode::Play, Some(seat)) => Side::ALL[seat],
            _ => position.side_to_move(),
        };
        cuchess_scene::show_threats(scene, position, side, pointed);
        held.or(pointed.map(|square| StatusMessage::plain(cuchess_words::threats_in_words(position, square))))
            .unwrap_or_else(|| {
                StatusMessage::plain(sentences([
                    self.how_it_stands().text,
                    cuchess_words::danger_in_words(position, side),
                ]))
            })
    }

    /// Marks CuBar's latest turns, and gives any advice for the player at the screen.
    fn show_turns(&self, scene: &mut Scene, net: &Net) -> Option<StatusMessage> {
        let laid = self.computers.laid();
        if !laid.is_empty() && !self.state.is_browsing() {
            *scene = cubar_scene::scene_after(self.board.position().cubar()?.cube(), &laid);
            scene.mark_all(laid.occupied().iter(), Mark::LaidBy(self.badge(self.state.mover())));
        }
        let mut is_newest = laid.is_empty();
        for id in self.recent_turns() {
            if let Some(Turn::Place(pegs)) = self.public_turn(id) {
                if std::mem::take(&mut is_newest) {
                    scene.mark_all(pegs.occupied().iter(), Mark::Recent);
                }
                scene.mark_all(pegs.occupied().iter(), Mark::LaidBy(self.badge(self.game().mover(id))));
            }
        }
        // In play, a colour may be in hand that the player did not choose.
        let is_untouched =
            if self.state.mode() == Mode::Play { self.board.placed().is_empty() } else { self.board.is_idle() };
        let has_no_task = is_untouched && (self.state.is_browsing() || self.forced_turn().is_some());
        if has_no_task || self.check_may_move().is_err() || !self.sees_mover() {
            return None;
        }
        self.board.guidance(net)
    }

    fn last_move_in_words(&self) -> String {
        let id = self.state.shown();
        match (self.board.last_move(), self.state.previous().map(|parent| self.game().position_at(parent))) {
            (Some(AnyMove::CuChess(mv)), Some(AnyPosition::CuChess(before))) => {
                cuchess_words::move_in_words(&before, mv)
            }
            _ => self.public_turn(id).map_or_else(String::new, |turn| {
                let seat = self.game().mover(id);
                let told = sentence(cubar_words::told(&self.seat_name(seat), &turn));
                // A person did not choose this turn, and wants to know why it was made.
                let was_forced = self.state.seats().level(seat).is_none()
                    && self.state.previous().is_some_and(|before| only_turn(self.game(), before).is_some());
                sentences([if was_forced { tr!("game-nothing-fitted") } else { "" }, &told])
            }),
        }
    }

    fn how_it_stands(&self) -> StatusMessage {
        let outcome = self.state.shown_outcome();
        let reason = result::reason(self.game(), outcome);
        StatusMessage::plain(match outcome.status {
            _ if self.final_standings().is_some() => {
                let round = result::headline(outcome, |seat| result::short_name(self.game(), seat));
                sentences([tr!("game-last-round", result = round), reason])
            }
            Status::Playing => sentences([self.last_move_in_words(), self.what_is_next()]),
            Status::Checkmate => sentences([reason, tr!("game-point-beside-king").to_owned()]),
            _ => reason,
        })
    }

    fn what_is_next(&self) -> String {
        let (state, seat) = (&self.state, self.state.shown_mover());
        let name = self.seat_name(seat);
        if state.mode() == Mode::Play && state.is_browsing() {
            return tr!("game-end-goes-back").to_owned();
        }
        if let Some(position) = self.board.position().cuchess().filter(|position| position.in_check()) {
            let checker = |at| Some(tr!("game-checker", piece = position.piece_at(at)?.role, square = at));
            let checkers: Vec<String> = position.checkers().iter().filter_map(checker).collect();
            return tr!("game-check-from", count = checkers.len(), checkers = and_list(&checkers));
        }
        match (state.seats().occupant(seat), self.forced_turn()) {
            _ if state.mode() == Mode::Analysis => String::new(),
            (Occupant::Computer { .. }, _) if !self.is_under_way() => tr!("game-is-to-move", name = name),
            (_, Some(Turn::Pass)) => tr!("game-must-pass", name = name),
            (_, Some(_)) if state.seats().lone_person().is_some() => tr!("game-you-must-draw").to_owned(),
            (_, Some(_)) => tr!("game-must-draw", name = name),
            (Occupant::Local, _) if self.awaits_hand_over() => tr!("game-look-away").to_owned(),
            (Occupant::Local, _) if self.can_peek() => tr!("game-hold-peek").to_owned(),
            (Occupant::Local, _) if self.is_paused() && self.clocks.is_some() => tr!("game-clocks-paused").to_owned(),
            (Occupant::Local, _) if self.board.last_move().is_none() => tr!("game-click-a-piece").to_owned(),
            _ => String::new(),
        }
    }
}
