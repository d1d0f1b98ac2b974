//! The move that one device is entering. It is given only what that seat can see.

use culica_core::cubar::{Colour, Placement, Seat, SeatView};
use culica_core::cuchess::{Position, Role};
use culica_core::geometry::{Face, Solid, Square};

use super::Action;
use crate::app::StatusMessage;
use crate::app::board::{PegInput, PieceInput, cubar_scene, cuchess_scene};
use crate::app::game::hint::GameHint;
use crate::locale::{and_list, tr};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Mark, Net, Orientation, Pointing, Scene};

/// A position as one seat sees it.
pub(super) enum SeatPosition {
    CuChess(Position),
    CuBar(SeatView),
}

impl SeatPosition {
    pub fn new(position: &AnyPosition, seat: usize) -> Option<SeatPosition> {
        match position {
            AnyPosition::CuChess(position) => Some(SeatPosition::CuChess(position.clone())),
            AnyPosition::CuBar(state) => Some(SeatPosition::CuBar(state.view(Seat::from_index(seat)))),
            AnyPosition::Drill(_) => None,
        }
    }
}

/// What is in hand on a device, what has been put down, and what its player has been told. It lasts for one position.
#[derive(Default)]
pub(super) struct DeviceInput {
    pub pieces: PieceInput,
    pub pegs: PegInput,
    pub hint: Option<GameHint>,
    /// The latest action, if it was refused. Each page is told why in its own language.
    refused: Option<Action>,
    /// The square that the page should bring into view.
    pub focus: Option<Square>,
    tapped_face: Option<Face>,
}

impl DeviceInput {
    /// Gives the move that the action completes, if it does. An illegal one is explained in the picture.
    pub fn act(&mut self, position: &SeatPosition, action: &Action) -> Option<AnyMove> {
        let read = self.read(position, action);
        self.refused = if read.is_err() { Some(action.clone()) } else { None };
        read.ok().flatten()
    }

    /// Gives away the rest of the hint.
    pub fn hint_again(&mut self) {
        self.pieces = PieceInput::default();
        self.refused = None;
        if let Some(pegs) = self.hint.as_mut().and_then(GameHint::ask_again) {
            self.pegs = PegInput::with_placed(pegs);
            self.hint = None;
        }
    }

    /// Says whether a hint has arrived, or failed to.
    pub fn poll_hint(&mut self) -> bool {
        let Some(hint) = self.hint.as_mut().filter(|hint| hint.is_searching()) else { return false };
        self.focus = hint.poll().or(self.focus);
        let has_ended = !hint.is_searching();
        self.hint.take_if(|hint| hint.has_failed());
        has_ended
    }

    /// The board with the input on it, and what to say of that if there is anything.
    pub fn picture(&self, position: &SeatPosition, last: Option<AnyMove>) -> (Scene, Option<StatusMessage>) {
        let (mut scene, guidance) = match position {
            SeatPosition::CuChess(position) => {
                let mut scene = cuchess_scene::scene(position, last.and_then(AnyMove::cuchess), false);
                self.pieces.decorate(&mut scene, position, Pointing::default());
                let guidance = self.describe_held(position, &scene);
                (scene, guidance)
            }
            SeatPosition::CuBar(view) if self.pegs == PegInput::default() => {
                (cubar_scene::scene(view.cube(), &Placement::NONE), None)
            }
            SeatPosition::CuBar(view) => {
                let scene = self.pegs.scene(view, Pointing { square: None, face: self.tapped_face }, true);
                (scene, Some(self.describe_turn(view)))
            }
        };
        let net = Net::new(scene.solid, Orientation::default());
        let hint = self.hint.as_ref().map(|hint| hint.show(&mut scene, &net, true));
        (scene, self.refusal(position).or(guidance.map(StatusMessage::plain)).or(hint))
    }

    /// A refused action changes nothing that made it illegal, so trying it on a copy gives its reason again.
    fn refusal(&self, position: &SeatPosition) -> Option<StatusMessage> {
        let mut copy = DeviceInput { pieces: self.pieces, pegs: self.pegs, ..DeviceInput::default() };
        copy.read(position, self.refused.as_ref()?).err()
    }

    fn read(&mut self, position: &SeatPosition, action: &Action) -> Result<Option<AnyMove>, StatusMessage> {
        match position {
            SeatPosition::CuChess(position) => self.move_piece(position, action),
            SeatPosition::CuBar(view) => self.place_pegs(view, action),
        }
    }

    fn move_piece(&mut self, position: &Position, action: &Action) -> Result<Option<AnyMove>, StatusMessage> {
        let mv = match action {
            Action::Tap(name) => {
                let square = square_named(name)?;
                if position.piece_at(square).is_some_and(|piece| piece.side == position.side_to_move()) {
                    self.focus = Some(square);
                }
                self.pieces.gesture(position, Gesture::Click(square))?
            }
            Action::Promote(name) => {
                let role = Role::PROMOTIONS.into_iter().find(|role| role.name() == name);
                self.pieces.promote(role.ok_or_else(|| StatusMessage::error(tr!("page-bad-promotion")))?)
            }
            _ => self.pieces.gesture(position, Gesture::Cancel)?,
        };
        Ok(mv.map(AnyMove::CuChess))
    }

    fn place_pegs(&mut self, view: &SeatView, action: &Action) -> Result<Option<AnyMove>, StatusMessage> {
        match action {
            Action::Tap(name) => {
                let slot = square_named(name)?;
                if !Solid::Cube.contains(slot) {
                    return Err(StatusMessage::error(tr!("page-no-such-slot")));
                }
                self.pegs.gesture(view, Gesture::Click(slot))?;
                self.tapped_face = self.tapped_face.or(Some(slot.face()));
            }
            Action::Choose(name) => {
                let colour = Colour::ALL.into_iter().find(|colour| colour.name() == name);
                self.pegs.choose(colour.ok_or_else(|| StatusMessage::error(tr!("page-no-such-colour")))?);
            }
            Action::EndTurn => return Ok(Some(AnyMove::CuBar(self.pegs.finish(view)?))),
            Action::DrawOrPass => {
                let turn = view.draw_or_pass();
                view.check_turn(&turn).map_err(|why| StatusMessage::from(&why))?;
                return Ok(Some(AnyMove::CuBar(turn)));
            }
            _ => *self = DeviceInput::default(),
        }
        Ok(None)
    }

    fn describe_held(&self, position: &Position, scene: &Scene) -> Option<String> {
        let &(from, _) = scene.marks.iter().find(|&&(_, mark)| mark == Mark::Selected)?;
        let role = position.piece_at(from)?.role;
        Some(if self.pieces.promoting().is_some() {
            tr!("page-choose-promotion").to_owned()
        } else if scene.marks.iter().any(|(_, mark)| mark.is_target()) {
            tr!("page-tap-target", piece = role)
        } else if position.in_check() {
            tr!("page-cannot-stop-check", piece = role)
        } else {
            tr!("page-no-move", piece = role)
        })
    }

    fn describe_turn(&self, view: &SeatView) -> String {
        let placed = self.pegs.placed();
        let loose = view.loose_pegs(placed);
        let playable = self.pegs.playable(view);
        match self.pegs.colour() {
            Some(colour) if !view.options(placed, colour).mends.is_empty() => {
                tr!("page-go-on", colour = colour)
            }
            _ if !loose.is_empty() => {
                tr!("page-no-row-yet", slots = and_list(loose.sorted()))
            }
            _ if !placed.is_empty() && !playable.is_empty() => tr!("page-turn-may-grow").to_owned(),
            _ if !placed.is_empty() => tr!("page-turn-complete").to_owned(),
            Some(colour) if playable.contains(&colour) => tr!("page-tap-slot", colour = colour),
            Some(colour) => tr!("page-colour-fits-nowhere", colour = colour),
            None => tr!("page-choose-peg").to_owned(),
        }
    }
}

fn square_named(name: &str) -> Result<Square, StatusMessage> {
    name.parse().map_err(|_| StatusMessage::error(tr!("page-no-such-square")))
}
