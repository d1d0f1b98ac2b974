//! The one board controller: a position, the move being entered on it, and what the status line says of that.

use culica_core::cubar::{Colour, IllegalMove, Placement, Rack, SeatView, Turn};
use culica_core::geometry::Square;

use super::peg_input::PegInput;
use super::piece_input::PieceInput;
use super::{BoardInput, ChosenMove, Headline, Picture, Promotion, cubar_scene, cuchess_scene, move_effects};
use crate::app::{Effect, Sound, StatusMessage, Tone};
use crate::locale::{Describe, tr};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Ink, Mark, Net, Pointing, Scene, TrailKind};

/// Turns a person's input into a legal move, or into the reason that there is none.
///
/// Play, analysis, lessons, puzzles and the editor each own one, and decide what a chosen move leads to.
#[derive(Clone, Debug)]
pub struct BoardController {
    position: AnyPosition,
    last_move: Option<AnyMove>,
    pieces: PieceInput,
    pegs: PegInput,
    /// The colours that fit after the pegs put down so far.
    playable: Vec<Colour>,
    /// Whether a rack's only colour is taken in hand unasked. That would tell an onlooker of a hidden rack.
    picks_only_colour: bool,
    message: Option<StatusMessage>,
    /// The error that was showing when the latest input came.
    earlier_error: Option<String>,
    effects: Vec<Effect>,
}

impl BoardController {
    /// A board with nothing to hide.
    pub fn new(position: AnyPosition) -> BoardController {
        let mut board = BoardController { picks_only_colour: true, ..BoardController::with_hidden_racks(position) };
        board.pegs_changed();
        board
    }

    pub fn with_hidden_racks(position: AnyPosition) -> BoardController {
        let mut board = BoardController {
            position,
            last_move: None,
            pieces: PieceInput::default(),
            pegs: PegInput::default(),
            playable: Vec::new(),
            picks_only_colour: false,
            message: None,
            earlier_error: None,
            effects: Vec::new(),
        };
        board.pegs_changed();
        board
    }

    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    pub fn last_move(&self) -> Option<AnyMove> {
        self.last_move
    }

    /// Shows another position, and drops all that belonged to the one before.
    pub fn set_position(&mut self, position: AnyPosition, last_move: Option<AnyMove>) {
        self.position = position;
        self.last_move = last_move;
        self.clear_input();
        self.emit(Effect::CancelMotion);
    }

    /// Makes a legal move, with its effects.
    pub fn play(&mut self, mv: AnyMove, slides: bool) {
        if let Some(next) = self.position.after(mv) {
            let effects = move_effects(&self.position, mv, slides);
            self.set_position(next, Some(mv));
            self.effects.extend(effects);
        }
    }

    /// Gives the move that the input completes, if it does. An illegal one becomes the message.
    pub fn input(&mut self, input: &BoardInput) -> Option<ChosenMove> {
        self.clear_message();
        let chosen = self.read_input(input).unwrap_or_else(|why| {
            self.say(why);
            None
        });
        self.pegs_changed();
        chosen.map(|mv| ChosenMove { mv, slides: !matches!(input, BoardInput::Gesture(Gesture::Drop { .. })) })
    }

    /// For the click that takes a wrong move back: it picks up a piece too, and says nothing if there is none.
    pub fn pick_up_quietly(&mut self, gesture: Gesture) {
        if let (Gesture::Click(_), Some(pieces)) = (gesture, self.position.pieces()) {
            _ = self.pieces.gesture(pieces, gesture);
        }
    }

    /// Puts back whatever is in hand or put down, and clears the message.
    pub fn clear_input(&mut self) {
        self.pieces = PieceInput::default();
        self.set_placed(Placement::NONE);
    }

    /// Puts down pegs that could have been put down one by one, in place of any that are down.
    pub fn set_placed(&mut self, pegs: Placement) {
        self.pegs = PegInput::with_placed(pegs);
        self.message = None;
        self.pegs_changed();
    }

    /// Whether nothing is in hand or put down.
    pub fn is_idle(&self) -> bool {
        self.pieces == PieceInput::default() && self.pegs == PegInput::default()
    }

    /// In CuBar, what the mover sees.
    pub fn mover_view(&self) -> Option<SeatView> {
        self.position.cubar().map(|state| state.view(state.to_move()))
    }

    /// In CuBar, the pegs that the mover has not put down.
    pub fn rack(&self) -> Option<Rack> {
        self.mover_view().map(|view| self.pegs.left(&view))
    }

    pub fn colour_in_hand(&self) -> Option<Colour> {
        self.pegs.colour()
    }

    /// In CuBar, the colours of which the mover could put down one more peg. They tell of the rack.
    pub fn playable_colours(&self) -> &[Colour] {
        &self.playable
    }

    /// Takes a colour in hand if no other fits.
    pub fn pick_only_playable_colour(&mut self) {
        if let [only] = self.playable[..] {
            self.pegs.choose(only);
        }
    }

    /// The pegs of the turn under way.
    pub fn placed(&self) -> &Placement {
        self.pegs.placed()
    }

    /// Whether the pegs put down make a legal turn.
    pub fn can_end_turn(&self) -> bool {
        self.mover_view().is_some_and(|view| self.pegs.finish(&view).is_ok())
    }

    /// Whether this is an empty square of CuChess, and no piece is in hand to go there.
    pub fn has_nothing_for(&self, square: Square) -> bool {
        let is_empty = self.position.pieces().is_some_and(|pieces| pieces.piece_at(square).is_none());
        is_empty && self.is_idle() && self.lone_piece().is_none()
    }

    pub fn message(&self) -> Option<&StatusMessage> {
        self.message.as_ref()
    }

    /// Puts a sentence in the status line until the next input.
    pub fn say(&mut self, message: StatusMessage) {
        self.message = Some(message);
    }

    pub fn clear_message(&mut self) {
        if let Some(message) = self.message.take().filter(|message| message.tone == Tone::Error) {
            self.earlier_error = Some(message.text);
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        // A screen reader speaks the status line only when it changes.
        if let (Some(earlier), Some(message)) = (self.earlier_error.take(), &self.message)
            && earlier == message.text
        {
            let words = if message.reveals_rack { tr!("board-still-not-allowed").to_owned() } else { earlier };
            self.emit(Effect::Announce(words));
        }
        std::mem::take(&mut self.effects)
    }

    /// The position with its last move. If `is_live`, pieces can be picked up, and marks show where they can go.
    pub fn scene(&self, pointing: Pointing, is_live: bool) -> Scene {
        let mut scene = self.scene_with_input(pointing, is_live, is_live);
        cubar_scene::mark_placed(&mut scene, self.last_move.and_then(AnyMove::cubar));
        scene
    }

    /// As [`Self::scene`], with no last turn of CuBar marked. Marks that tell of the rack need `shows_rack`.
    pub fn scene_with_input(&self, pointing: Pointing, is_live: bool, shows_rack: bool) -> Scene {
        let last = self.last_move.and_then(AnyMove::cuchess);
        let mut scene = match &self.position {
            AnyPosition::CuChess(position) => cuchess_scene::scene(position, last, is_live),
            AnyPosition::Drill(setup) => cuchess_scene::plain_scene(setup, last, is_live),
            AnyPosition::CuBar(state) if is_live => self.pegs.scene(&state.view(state.to_move()), pointing, shows_rack),
            AnyPosition::CuBar(state) => cubar_scene::scene_after(state.cube(), self.placed()),
        };
        if let Some(pieces) = self.position.pieces() {
            self.pieces.decorate(&mut scene, pieces, pointing);
        } else if let Some(slot) = pointing.square {
            cubar_scene::show_rings(&mut scene, slot);
        }
        scene
    }

    /// What can be done with what is in hand. In CuBar it tells of the mover's rack.
    pub fn guidance(&self, net: &Net) -> Option<StatusMessage> {
        match self.position.pieces() {
            Some(pieces) => self.pieces.describe_held(pieces, net),
            None => self.mover_view().map(|view| self.pegs.describe(&view, &self.playable)),
        }
    }

    /// The status is the route that is pointed at, or else the message, or else `otherwise`.
    pub fn picture(&self, mut scene: Scene, otherwise: StatusMessage, pointing: Pointing, net: &Net) -> Picture {
        let pieces = self.position.pieces();
        let pointed = pieces.and_then(|pieces| self.pieces.describe_pointed(pieces, pointing, net));
        let mut status = pointed.or_else(|| self.message.clone()).unwrap_or(otherwise);
        if let Some(words) = pointing.square.and_then(|square| self.explain_no_escape(&mut scene, square)) {
            let tone = if status.tone == Tone::Good { Tone::Good } else { Tone::Plain };
            status = StatusMessage { tone, ..StatusMessage::plain(words) };
        }
        let promotion = self.pieces.promoting().zip(pieces);
        Picture {
            scene,
            headline: Headline::default(),
            status,
            promotion: promotion.map(|(square, pieces)| Promotion { square, side: pieces.side_to_move() }),
        }
    }

    /// After checkmate, draws and says why the king may not go to a square. Nobody has erred, so nothing is red.
    fn explain_no_escape(&self, scene: &mut Scene, square: Square) -> Option<String> {
        let why = self.position.pieces()?.why_no_escape(square)?;
        scene.mark(square, Mark::Ringed(Ink::Blue));
        for (from, to) in why.evidence().routes {
            scene.join(from, to, TrailKind::Arrow(Ink::Blue));
        }
        Some(tr!("board-no-escape", square = square, reason = why.describe()))
    }

    fn read_input(&mut self, input: &BoardInput) -> Result<Option<AnyMove>, StatusMessage> {
        if let Some(view) = self.mover_view() {
            return Ok(self.read_turn(&view, input)?.map(AnyMove::CuBar));
        }
        let mv =
            match (input, &self.position, self.position.pieces()) {
                (&BoardInput::Gesture(gesture), _, Some(pieces)) => {
                    if let (Gesture::Click(to), Some(from)) = (gesture, self.lone_piece())
                        && to != from
                    {
                        self.pieces.gesture(pieces, Gesture::Lift(from))?;
                    }
                    self.pieces.gesture(pieces, gesture)?
                }
                (BoardInput::Typed(text), AnyPosition::CuChess(position), _) => {
                    let text = text.trim();
                    let read = position.read_move(text);
                    Some(read.map_err(|why| {
                        StatusMessage::mistyped(text, &why).with_evidence(why.evidence()).with_rule(&why)
                    })?)
                }
                (&BoardInput::Promote(role), ..) => self.pieces.promote(role),
                _ => None,
            };
        Ok(mv.map(AnyMove::CuChess))
    }

    fn read_turn(&mut self, view: &SeatView, input: &BoardInput) -> Result<Option<Turn>, StatusMessage> {
        match input {
            &BoardInput::Gesture(gesture) => {
                let before = self.placed().len();
                self.pegs.gesture(view, gesture)?;
                if self.placed().len() > before {
                    self.emit(Effect::Sound(Sound::Move));
                }
            }
            &BoardInput::ChooseColour(colour) => self.pegs.choose(colour),
            BoardInput::Typed(text) => {
                let text = text.trim();
                let turn: Turn = text.parse().map_err(|why| StatusMessage::mistyped(text, &why))?;
                let quoted = |why: IllegalMove| StatusMessage {
                    text: StatusMessage::mistyped(text, &why).text,
                    ..(&why).into()
                };
                return view.check_turn(&turn).map(|()| Some(turn)).map_err(quoted);
            }
            BoardInput::EndTurn => return self.pegs.finish(view).map(Some),
            BoardInput::DrawOrPass if !self.placed().is_empty() => {
                return Err(StatusMessage::error(tr!("board-turn-is-begun")));
            }
            BoardInput::DrawOrPass => {
                let turn = view.draw_or_pass();
                return view.check_turn(&turn).map(|()| Some(turn)).map_err(|why| (&why).into());
            }
            BoardInput::Promote(_) => {}
        }
        Ok(None)
    }

    /// In a drill with one piece to move, that one, which need not be picked up first.
    fn lone_piece(&self) -> Option<Square> {
        let AnyPosition::Drill(setup) = &self.position else { return None };
        let own: Vec<_> = setup.pieces().filter(|(_, piece)| piece.side == setup.side_to_move).collect();
        if let [(square, _)] = own[..] { Some(square) } else { None }
    }

    fn pegs_changed(&mut self) {
        self.playable = self.mover_view().map_or_else(Vec::new, |view| self.pegs.playable(&view));
        if self.picks_only_colour
            && let Some(rack) = self.rack()
            && let [only] = rack.colours().collect::<Vec<_>>()[..]
        {
            self.pegs.choose(only);
        }
    }
}
