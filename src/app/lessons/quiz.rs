//! A question about Black's attacks, as the lessons on edges and the timed drill ask it.

use culica_core::cuchess::{Arrangement, Move, Role, Setup, Side, SquareSet};
use culica_core::geometry::{Evidence, Square};

use crate::app::StatusMessage;
use crate::content::{Challenge, Exercise, Question};
use crate::locale::tr;
use crate::record::AnyPosition;
use crate::scene::{Ink, Mark, Scene, TrailKind};

/// A question with its position. The answers follow from the rules.
#[derive(Clone, Debug)]
pub struct Quiz {
    pub question: Question,
    pub setup: Setup,
    /// The piece that the question is about, unless it is about all of White's.
    pub subject: Option<Square>,
    /// The squares among which to find a safe one.
    pub options: Vec<Square>,
}

impl Quiz {
    /// None unless the exercise asks such a question.
    pub fn of(exercise: &Exercise) -> Option<Quiz> {
        let Challenge::Spot(question) = exercise.task else { return None };
        let setup = match &exercise.board.position {
            AnyPosition::CuChess(position) => position.to_setup(),
            AnyPosition::Drill(setup) => setup.clone(),
            AnyPosition::CuBar(_) => return None,
        };
        Some(Quiz { question, setup, subject: exercise.board.held, options: exercise.board.marks.clone() })
    }

    pub fn headline(&self) -> &'static str {
        match self.question {
            Question::Attacked => tr!("quiz-headline-attacked"),
            Question::Attackers => tr!("quiz-headline-attackers"),
            Question::Safe => tr!("quiz-headline-safe"),
        }
    }

    /// What there is to choose among, in words.
    pub fn instruction(&self) -> StatusMessage {
        let role = self.subject.and_then(|square| self.role_at(square));
        StatusMessage::plain(match (self.question, role) {
            (Question::Attackers, Some(role)) => tr!("quiz-click-attacker", piece = role),
            (Question::Safe, Some(role)) => tr!("quiz-click-safe", piece = role),
            (Question::Attacked, _) | (_, None) => tr!("quiz-click-attacked").to_owned(),
        })
    }

    /// The squares that count as an answer, right or wrong.
    pub fn choices(&self) -> SquareSet {
        match self.question {
            Question::Attacked => squares_of(&self.setup, Side::White).collect(),
            Question::Attackers => squares_of(&self.setup, Side::Black).collect(),
            Question::Safe => self.options.iter().copied().collect(),
        }
    }

    pub fn answers(&self) -> SquareSet {
        let attacks = self.attacks();
        match self.question {
            Question::Attacked => attacks.iter().map(|attack| attack.to()).collect(),
            Question::Attackers => attacks.iter().map(|attack| attack.from()).collect(),
            Question::Safe => self.choices() & !attacks.iter().map(|attack| attack.to()).collect::<SquareSet>(),
        }
    }

    /// Black's captures that decide the answer.
    pub fn attacks(&self) -> Vec<Move> {
        match (self.question, self.subject) {
            (Question::Attackers, Some(subject)) => attacks_on(&self.setup, subject),
            (Question::Safe, Some(subject)) => {
                let after_moving = |&to: &Square| attacks_on(&self.setup.after(Move::new(subject, to, None)), to);
                self.options.iter().flat_map(after_moving).collect()
            }
            _ => squares_of(&self.setup, Side::White).flat_map(|square| attacks_on(&self.setup, square)).collect(),
        }
    }

    /// Why one of the choices is no answer.
    pub fn why_not(&self, square: Square) -> StatusMessage {
        let mut black_to_move = self.setup.clone();
        black_to_move.side_to_move = Side::Black;
        if self.question == Question::Attackers
            && let Some(why) = self.subject.and_then(|subject| black_to_move.why_not(square, subject))
        {
            return StatusMessage::from(&why);
        }
        let mut evidence = Evidence { squares: vec![square], ..Evidence::default() };
        let attack = self.attacks().into_iter().find(|attack| attack.to() == square);
        let words = if let Some(attack) = attack
            && let Some(attacker) = self.role_at(attack.from())
        {
            evidence.routes.push((attack.from(), square));
            tr!("quiz-is-attacked", attacker = attacker, from = attack.from(), square = square)
        } else if let Some(role) = self.role_at(square) {
            tr!("quiz-is-not-attacked", piece = role, square = square)
        } else {
            tr!("exercise-wrong-square", square = square)
        };
        StatusMessage::error(words).with_evidence(evidence)
    }

    fn role_at(&self, square: Square) -> Option<Role> {
        self.setup.piece_at(square).map(|piece| piece.role)
    }

    /// Lights the piece in question, and rings the squares to choose among.
    pub(super) fn pose(&self, scene: &mut Scene) {
        scene.mark_all(self.subject, Mark::Selected);
        scene.mark_all(self.options.iter().copied(), Mark::Ringed(Ink::Blue));
    }

    /// Draws the attacks, in a colour that does not look like an error.
    pub(super) fn explain(&self, scene: &mut Scene) {
        for attack in self.attacks() {
            scene.join(attack.from(), attack.to(), TrailKind::Arrow(Ink::Blue));
        }
    }
}

fn squares_of(setup: &Setup, side: Side) -> impl Iterator<Item = Square> {
    setup.pieces().filter(move |(_, piece)| piece.side == side).map(|(square, _)| square)
}

fn attacks_on(setup: &Setup, target: Square) -> Vec<Move> {
    let attackers = squares_of(setup, Side::Black).filter(|&from| setup.attacks_from(from).contains(target));
    attackers.map(|from| Move::new(from, target, None)).collect()
}
