//! A game's review, which is kept in the notes of its moves: the mistakes, the accuracy and the turning point.

mod marked;
mod note;
mod words;

use culica_core::cuchess::Side;
use culica_core::cuchess::review::{Judgement, USUAL_NODES};
pub use marked::{CubarMistake, CuchessMistake, MarkedMove, MistakeDetail};
pub(super) use note::write_evaluation;
pub use note::{NotedMistake, ReviewNote};
pub use words::Reader;

use super::{Game, NodeId, Tree};

/// A move that gives up this share of the point is half accurate.
const HALF_ACCURATE_LOSS: f32 = 0.07;
/// How much a sound move counts for accuracy in a game that is decided, beside 1 in a level one.
const LEAST_WEIGHT: f32 = 0.15;
/// No mistake that costs less turns a game.
const LEAST_TURN: f32 = 0.05;

/// The computer's verdict on the line that a game stands in.
#[derive(Clone, Debug)]
pub struct GameReview {
    /// From the first, as far as the line was reviewed. Never empty.
    pub moves: Vec<NodeId>,
    /// White's share of the point at the start and after each move. CuBar has none.
    pub chances: Vec<f32>,
    /// In the order of play.
    pub mistakes: Vec<MarkedMove>,
    /// Whether the line has no further moves, and has had the full search.
    pub is_final: bool,
    accuracies: Vec<Option<u8>>,
    turning_point: Option<NodeId>,
}

impl GameReview {
    /// Reads the review that is saved in a game, with no search. None if the game has been played on beyond it.
    pub fn of(game: &Game) -> Option<GameReview> {
        let line = game.line_through(game.current());
        let moves: Vec<NodeId> = line.iter().copied().take_while(|&id| note_at(game, id).is_some()).collect();
        if moves.len() < game.node(game.current()).ply().max(1) {
            return None;
        }
        let (chances, is_deep) = match game {
            Game::CuChess(_) => {
                let chances_at = |&id| Some(note_at(game, id)?.evaluation?.chances(Side::White));
                let chances = [NodeId::START].iter().chain(&moves).map(chances_at).collect::<Option<_>>()?;
                (chances, note_at(game, NodeId::START)?.nodes >= Some(USUAL_NODES))
            }
            Game::CuBar(_) => (Vec::new(), true),
        };
        let mistakes = moves.iter().filter_map(|&id| MarkedMove::at(game, id)).collect();
        let is_final = is_deep && moves.len() == line.len();
        let mut review = GameReview { moves, chances, mistakes, is_final, accuracies: Vec::new(), turning_point: None };
        review.accuracies = (0..game.header().seats.len()).map(|seat| review.measure_accuracy(game, seat)).collect();
        review.turning_point = review.find_turning_point(game);
        Some(review)
    }

    pub fn mistake_at(&self, id: NodeId) -> Option<&MarkedMove> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }

    /// The mistakes of one seat, or with none of all.
    pub fn mistakes_of(&self, seat: Option<usize>) -> impl DoubleEndedIterator<Item = &MarkedMove> {
        self.mistakes.iter().filter(move |mistake| seat.is_none_or(|seat| seat == mistake.seat))
    }

    pub fn count(&self, seat: usize, judgement: Judgement) -> usize {
        self.mistakes_of(Some(seat)).filter(|mistake| mistake.judgement == judgement).count()
    }

    /// From 0 to 100. None for a seat that never had a choice.
    pub fn accuracy(&self, seat: usize) -> Option<u8> {
        *self.accuracies.get(seat)?
    }

    /// The mistake that did most to decide the game.
    pub fn turning_point(&self) -> Option<&MarkedMove> {
        self.mistake_at(self.turning_point?)
    }

    /// A weighted mean, so that the easy moves of a decided game do not hide the mistakes that decided it.
    fn measure_accuracy(&self, game: &Game, seat: usize) -> Option<u8> {
        let (mut sum, mut weights) = (0.0, 0.0);
        for (index, &id) in self.moves.iter().enumerate().filter(|&(_, &id)| game.mover(id) == seat) {
            let Some(loss) = loss_at(game, id) else { continue };
            let openness = self.chances.get(index).map_or(1.0, |chances| 4.0 * chances * (1.0 - chances));
            let weight = openness.max(LEAST_WEIGHT).max(0.5 * loss / HALF_ACCURATE_LOSS);
            sum += weight * 0.5_f32.powf(loss / HALF_ACCURATE_LOSS);
            weights += weight;
        }
        (weights > 0.0).then(|| (100.0 * sum / weights).round() as u8)
    }

    fn find_turning_point(&self, game: &Game) -> Option<NodeId> {
        let winners = game.outcome_at(*self.moves.last()?).winners;
        let cost = |mistake: &MarkedMove| match mistake.detail {
            MistakeDetail::CuChess(_) => self.lasting_loss(game.node(mistake.id).ply(), mistake.seat),
            MistakeDetail::CuBar(_) if winners.contains(&mistake.seat) => 0.0,
            MistakeDetail::CuBar(CubarMistake { loss, .. }) => f32::from(loss) / 1000.0,
        };
        let costs = self.mistakes.iter().map(|mistake| (mistake.id, cost(mistake)));
        let (id, _) = costs.filter(|&(_, cost)| cost >= LEAST_TURN).max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(id)
    }

    /// How far a side's chances stayed, from a move to the end, below what they were before it.
    fn lasting_loss(&self, ply: usize, seat: usize) -> f32 {
        let own = |&chances: &f32| if seat == Side::White.index() { chances } else { 1.0 - chances };
        own(&self.chances[ply - 1]) - self.chances[ply..].iter().map(own).fold(0.0, f32::max)
    }
}

impl Tree {
    /// Puts a review's notes in place of any earlier ones. People's comments and marks are kept apart from them.
    pub fn set_review(&mut self, notes: &[(NodeId, ReviewNote)]) {
        for (id, note) in notes {
            self.notes_mut(*id).review = Some(Box::new(note.clone()));
        }
    }
}

fn note_at(tree: &Tree, id: NodeId) -> Option<&ReviewNote> {
    tree.node(id).notes().review.as_deref()
}

fn loss_at(tree: &Tree, id: NodeId) -> Option<f32> {
    Some(f32::from(note_at(tree, id)?.loss?) / 1000.0)
}
