//! Endless positions for the timed drill: random ones, kept if they have one answer and it lies round an edge.

use culica_core::cuchess::{Arrangement, Piece, Role, Setup, Side};
use culica_core::geometry::{Edge, Solid, Square};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::app::lessons::Quiz;
use crate::content::Question;
use crate::scene::{Net, Orientation};

const ROLES: [Role; 7] = [Role::Knight, Role::Knight, Role::Bishop, Role::Bishop, Role::Rook, Role::Rook, Role::Queen];
/// The fewest choices in a question, and the most.
const FEWEST_CHOICES: usize = 3;
const MOST_CHOICES: usize = 5;
/// So many points bring one more choice.
const POINTS_A_LEVEL: u32 = 6;
/// From this score on, an attack crosses an edge that the net cuts open.
const CUT_EDGES_FROM: u32 = 3;

/// A question that suits a player with this score so far.
pub(super) fn random_quiz(question: Question, score: u32, rng: &mut impl Rng) -> Quiz {
    let choices = (FEWEST_CHOICES + (score / POINTS_A_LEVEL) as usize).min(MOST_CHOICES);
    let cuts = Net::new(Solid::Tower, Orientation::default()).cuts().map(|cut| cut.edge);
    loop {
        let quiz = scatter(question, choices, rng);
        if quiz.choices().len() != choices || quiz.answers().len() != 1 {
            continue;
        }
        let edges: Option<Vec<Edge>> =
            quiz.attacks().iter().map(|attack| Edge::between(attack.from().face(), attack.to().face())).collect();
        if edges.is_some_and(|edges| score < CUT_EDGES_FROM || edges.iter().any(|edge| cuts.contains(edge))) {
            return quiz;
        }
    }
}

fn scatter(question: Question, choices: usize, rng: &mut impl Rng) -> Quiz {
    let mut setup = Setup::empty();
    let first = put(&mut setup, Side::White, rng);
    if question == Question::Attacked {
        for _ in 1..choices {
            put(&mut setup, Side::White, rng);
        }
    }
    let black_pieces = if question == Question::Attackers { choices } else { choices - 1 };
    for _ in 0..black_pieces {
        put(&mut setup, Side::Black, rng);
    }
    let mut options = Vec::new();
    if question == Question::Safe {
        options = setup.legal_moves().iter().map(|mv| mv.to()).filter(|&to| setup.piece_at(to).is_none()).collect();
        options.shuffle(rng);
        options.truncate(choices);
    }
    Quiz { question, setup, subject: (question != Question::Attacked).then_some(first), options }
}

/// Puts a random piece on a random empty square, and gives that square.
fn put(setup: &mut Setup, side: Side, rng: &mut impl Rng) -> Square {
    loop {
        let square = Square::from_index(rng.random_range(0..Square::COUNT));
        if setup.piece_at(square).is_none() {
            setup.set(square, ROLES.choose(rng).map(|&role| Piece::new(side, role)));
            return square;
        }
    }
}
