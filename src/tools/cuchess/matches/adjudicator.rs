//! Ends a game of a match early when both players agree on its result.

use culica_core::cuchess::engine::Score;
use culica_core::cuchess::{Position, Side};

/// Both must see one side this many centipawns ahead, for so many half-moves in a row.
const WINNING: i32 = 600;
const WINNING_PLIES: u32 = 4;
/// Both must see the game this near to level, for so many half-moves in a row, from this move on.
const LEVEL: i32 = 40;
const LEVEL_PLIES: u32 = 12;
const FIRST_LEVEL_MOVE: u32 = 40;

/// The result that a score promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjudication {
    Win(Side),
    Draw,
}

/// Follows the scores of one game.
#[derive(Default)]
pub(super) struct Adjudicator {
    promised: Option<Adjudication>,
    plies: u32,
}

impl Adjudicator {
    /// Takes the mover's score in `position`. A player that gives none prevents any ruling.
    pub fn hear(&mut self, position: &Position, score: Option<Score>) -> Option<Adjudication> {
        let mover = position.side_to_move();
        let promised = match score {
            Some(Score::Mate(1..) | Score::Centipawns(WINNING..)) => Some(Adjudication::Win(mover)),
            Some(Score::Mate(_)) => Some(Adjudication::Win(!mover)),
            Some(Score::Centipawns(value)) if value <= -WINNING => Some(Adjudication::Win(!mover)),
            Some(Score::Centipawns(value)) if value.abs() <= LEVEL && position.move_number() >= FIRST_LEVEL_MOVE => {
                Some(Adjudication::Draw)
            }
            _ => None,
        };
        self.plies = if promised == self.promised { self.plies + 1 } else { 1 };
        self.promised = promised;
        promised.filter(|&result| self.plies >= if result == Adjudication::Draw { LEVEL_PLIES } else { WINNING_PLIES })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The half-move of the first ruling, if White and Black keep to these scores.
    fn ruling(move_number: u32, scores: [Option<Score>; 2]) -> Option<(u32, Adjudication)> {
        let mut adjudicator = Adjudicator::default();
        (0..40).find_map(|ply| {
            let mut setup = Position::start().to_setup();
            setup.side_to_move = Side::ALL[ply as usize % 2];
            setup.move_number = move_number;
            Some((ply + 1, adjudicator.hear(&Position::from_setup(&setup).unwrap(), scores[ply as usize % 2])?))
        })
    }

    #[test]
    fn a_ruling_needs_both_players_to_agree() {
        let [ahead, behind, level] = [900, -900, 10].map(|value| Some(Score::Centipawns(value)));
        assert_eq!(ruling(1, [behind, Some(Score::Mate(9))]), Some((WINNING_PLIES, Adjudication::Win(Side::Black))));
        assert_eq!(ruling(60, [level, level]), Some((LEVEL_PLIES, Adjudication::Draw)));
        for scores in [[ahead, ahead], [ahead, level], [ahead, None], [level, level]] {
            assert_eq!(ruling(1, scores), None);
        }
    }
}
