//! A board of either game with no record behind it, and the hands that move on it.

use culica_core::cubar::{Colour, Placement, Rack, Seat, SeatView, Turn};
use culica_core::cuchess::{Role, Side};
use culica_core::geometry::Square;

use crate::app::{Attempt, Effect, Sound, StatusMessage, bar, chess, picture};
use crate::content::Diagram;
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Ink, Mark, Net, Pointing, Scene, TrailKind};

#[derive(Clone, Debug)]
pub struct Bench {
    position: AnyPosition,
    last: Option<AnyMove>,
    chess_hand: chess::Hand,
    bar_hand: bar::Hand,
}

impl Bench {
    pub fn new(position: AnyPosition, last: Option<AnyMove>) -> Bench {
        let mut bench = Bench { position, last, chess_hand: chess::Hand::default(), bar_hand: bar::Hand::default() };
        bench.take_the_only_colour();
        bench
    }

    pub fn of(diagram: &Diagram) -> Bench {
        Bench::new(diagram.position.clone(), diagram.last.as_ref().map(|&(_, play)| play))
    }

    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    /// In CuBar, what the mover sees.
    pub fn view(&self) -> Option<SeatView> {
        let AnyPosition::CuBar(state) = &self.position else { return None };
        Some(state.view(state.to_move()))
    }

    /// In CuBar, the pegs that a seat has not put down, and the colour that it has in hand.
    pub fn rack(&self, seat: Seat) -> Option<(Rack, Option<Colour>)> {
        let AnyPosition::CuBar(state) = &self.position else { return None };
        let hand = if seat == state.to_move() { self.bar_hand } else { bar::Hand::default() };
        Some((hand.left(&state.view(seat)), hand.colour()))
    }

    /// Whether this is an empty square of CuChess, and no piece is in hand to go there.
    pub fn has_nothing_for(&self, square: Square) -> bool {
        let is_empty = self.position.pieces().is_some_and(|pieces| pieces.piece_at(square).is_none());
        is_empty && self.chess_hand == chess::Hand::default() && self.lone_piece().is_none()
    }

    pub fn has_placed(&self) -> bool {
        !self.bar_hand.placed().is_empty()
    }

    /// Where a pawn waits to be told what it becomes, and whose it is.
    pub fn promoting(&self) -> Option<(Square, Side)> {
        Some((self.chess_hand.promoting()?, self.position.pieces()?.side_to_move()))
    }

    pub fn choose_colour(&mut self, colour: Colour) {
        self.bar_hand.choose(colour);
    }

    pub fn gesture(&mut self, gesture: Gesture) -> Attempt<AnyMove> {
        if let Some(pieces) = self.position.pieces() {
            if let (Gesture::Click(to), Some(from)) = (gesture, self.lone_piece())
                && to != from
            {
                self.chess_hand.gesture(pieces, Gesture::Lift(from));
            }
            return match self.chess_hand.gesture(pieces, gesture) {
                Attempt::Play(mv) => Attempt::Play(AnyMove::CuChess(mv)),
                Attempt::Refused(notice) => Attempt::Refused(notice),
                Attempt::Nothing => Attempt::Nothing,
            };
        }
        let refused = self.view().and_then(|view| self.bar_hand.gesture(&view, gesture).err());
        self.take_the_only_colour();
        refused.map_or(Attempt::Nothing, Attempt::Refused)
    }

    pub fn promote(&mut self, role: Role) -> Attempt<AnyMove> {
        self.chess_hand.promote(role).map_or(Attempt::Nothing, |mv| Attempt::Play(AnyMove::CuChess(mv)))
    }

    pub fn end_turn(&self) -> Attempt<AnyMove> {
        self.check(AnyMove::CuBar(Turn::Place(*self.bar_hand.placed())))
    }

    /// Draws, or passes if the bag is empty.
    pub fn draw(&self) -> Attempt<AnyMove> {
        if self.has_placed() {
            return Attempt::Refused(StatusMessage::error(
                "You have begun a turn. Finish the row, or click your pegs to lift them",
            ));
        }
        self.view().map_or(Attempt::Nothing, |view| self.check(AnyMove::CuBar(view.draw_or_pass())))
    }

    /// A move of CuChess as text.
    pub fn read(&self, text: &str) -> Attempt<AnyMove> {
        let AnyPosition::CuChess(position) = &self.position else { return Attempt::Nothing };
        match position.read_move(text) {
            Ok(mv) => Attempt::Play(AnyMove::CuChess(mv)),
            Err(why) => Attempt::Refused(StatusMessage::mistyped(text, &why).with(why.evidence()).under(&why)),
        }
    }

    pub fn check(&self, play: AnyMove) -> Attempt<AnyMove> {
        let refusal = match play {
            AnyMove::CuChess(mv) => {
                self.position.pieces().and_then(|pieces| pieces.why_not(mv.from(), mv.to())).map(|why| (&why).into())
            }
            AnyMove::CuBar(turn) => self.view().and_then(|view| view.check_turn(&turn).err()).map(|why| (&why).into()),
        };
        refusal.map_or(Attempt::Play(play), Attempt::Refused)
    }

    /// Makes a legal move, and says how to act it out.
    pub fn play(&mut self, play: AnyMove, slides: bool) -> Vec<Effect> {
        let Some(next) = self.position.after(play) else { return Vec::new() };
        let before = std::mem::replace(self, Bench::new(next, Some(play)));
        match (&before.position, play) {
            (AnyPosition::CuChess(position), AnyMove::CuChess(mv)) => chess::effects(position, mv, slides),
            (AnyPosition::Drill(setup), AnyMove::CuChess(mv)) => chess::plain_effects(setup, mv, slides),
            (_, AnyMove::CuBar(Turn::Place(pegs))) => {
                vec![Effect::Sound(Sound::Move), Effect::Show(pegs.occupied().iter().collect())]
            }
            _ => vec![Effect::Sound(Sound::Move)],
        }
    }

    /// With `is_live`, the mover's pieces can be picked up and the hands show where they can go.
    pub fn scene(&self, pointing: Pointing, is_live: bool) -> Scene {
        let last = self.last.and_then(|play| if let AnyMove::CuChess(mv) = play { Some(mv) } else { None });
        let mut scene = match &self.position {
            AnyPosition::Drill(setup) => chess::plain_scene(setup, last, is_live),
            AnyPosition::CuChess(position) => chess::scene(position, last, is_live),
            AnyPosition::CuBar(state) if is_live => self.bar_hand.scene(&state.view(state.to_move()), pointing, true),
            AnyPosition::CuBar(state) => bar::scene(state.cube(), &Placement::NONE),
        };
        match (self.position.pieces(), pointing.square) {
            (Some(pieces), _) => self.chess_hand.decorate(&mut scene, pieces, pointing),
            (None, Some(slot)) => bar::show_rings(&mut scene, slot),
            (None, None) => {}
        }
        if let Some(AnyMove::CuBar(turn)) = self.last {
            picture::mark_placed(&mut scene, Some(turn));
        }
        scene
    }

    /// The route to the square pointed at, or after checkmate why the king may not go there.
    pub fn describe_pointed(&self, pointing: Pointing, net: &Net) -> Option<StatusMessage> {
        self.chess_hand.describe_pointed(self.position.pieces()?, pointing, net)
    }

    /// What can be done with what is in hand.
    pub fn describe(&self, net: &Net) -> Option<StatusMessage> {
        match self.position.pieces() {
            Some(pieces) => self.chess_hand.describe_held(pieces, net),
            None => self.view().map(|view| self.bar_hand.describe(&view)),
        }
    }

    /// In a drill with one piece to move, that one, which need not be picked up first.
    fn lone_piece(&self) -> Option<Square> {
        let AnyPosition::Drill(setup) = &self.position else { return None };
        let mut own = setup.pieces().filter(|(_, piece)| piece.side == setup.side_to_move);
        own.next().filter(|_| own.next().is_none()).map(|(square, _)| square)
    }

    /// Spares a beginner the choice where there is none.
    fn take_the_only_colour(&mut self) {
        let colours: Vec<Colour> = self.view().iter().flat_map(|view| view.rack().colours()).collect();
        if let [only] = colours[..] {
            self.bar_hand.choose(only);
        }
    }
}

/// Adds a diagram's rings and arrows.
pub(super) fn highlight(scene: &mut Scene, diagram: &Diagram) {
    scene.mark_all(diagram.marks.iter().copied(), Mark::Ringed(Ink::Blue));
    diagram.arrows.iter().for_each(|arrow| scene.join(arrow.from(), arrow.to(), TrailKind::Arrow(Ink::Blue)));
}
