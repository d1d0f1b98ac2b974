//! What a review leaves on one move of the record, and its text in files.

use std::fmt;

use culica_core::cubar::review::{self as cubar_review, Miss};
use culica_core::cubar::{Placement, Turn};
use culica_core::cuchess::engine::{Evaluation, PrincipalVariation, Score};
use culica_core::cuchess::review::{self, Judgement, Mistake};
use culica_core::cuchess::{Move, Side};

use crate::record::notes::{split_list, write_list};

/// No real score is larger, and sums of such cannot overflow.
const LARGEST_SCORE: i32 = 100_000;
/// No review writes a longer line.
const LONGEST_LINE: usize = 32;

/// The results of a review's search, for one move or for the start. All that is shown is worked out from these.
///
/// It comes from a file, so its moves may be illegal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewNote {
    /// After the move. CuBar has none.
    pub evaluation: Option<Evaluation>,
    /// The thousandths of the point that the move gave up. None if there was no choice.
    pub loss: Option<u16>,
    pub mistake: Option<NotedMistake>,
    /// At the start of a CuChess game, the work that was done for each position.
    pub nodes: Option<u64>,
}

/// What should have been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotedMistake {
    CuChess(Mistake),
    CuBar { judgement: Judgement, better: Placement },
}

impl NotedMistake {
    pub fn judgement(&self) -> Judgement {
        match self {
            NotedMistake::CuChess(Mistake { judgement, .. }) | NotedMistake::CuBar { judgement, .. } => *judgement,
        }
    }
}

impl ReviewNote {
    /// The notes for the start and for each move of a review that searched `nodes` in each position.
    pub fn of_cuchess(review: review::Review, nodes: u64) -> Vec<ReviewNote> {
        let start = ReviewNote { evaluation: Some(review.start), nodes: Some(nodes), ..ReviewNote::default() };
        let moves = review.moves.into_iter().map(|reviewed| ReviewNote {
            evaluation: Some(reviewed.evaluation),
            loss: reviewed.loss.map(thousandths),
            mistake: reviewed.mistake.map(NotedMistake::CuChess),
            nodes: None,
        });
        [start].into_iter().chain(moves).collect()
    }

    pub fn of_cubar(turn: &cubar_review::Reviewed) -> ReviewNote {
        let mistake = turn.miss.map(|miss| match miss {
            Miss::WayOut(better) => NotedMistake::CuBar { judgement: Judgement::Blunder, better },
            Miss::BetterTurn { better, .. } => NotedMistake::CuBar { judgement: Judgement::Mistake, better },
        });
        ReviewNote { loss: turn.loss.map(thousandths), mistake, ..ReviewNote::default() }
    }

    /// Reads what [`Display`](fmt::Display) writes. `seat` is to move after the noted move. None if any part is unknown.
    pub(in crate::record) fn read(text: &str, seat: usize) -> Option<ReviewNote> {
        let side = Side::ALL[seat % 2];
        let mut note = ReviewNote::default();
        let (mut judgement, mut better, mut better_score, mut reply) = (None, None, None, Vec::new());
        for field in text.split_whitespace() {
            match field.split_once('=')? {
                ("eval", value) => note.evaluation = Some(read_evaluation(value, side)?),
                ("loss", value) => note.loss = Some(value.parse().ok().filter(|&loss| loss <= 1000)?),
                ("nodes", value) => note.nodes = Some(value.parse().ok()?),
                ("mark", value) => judgement = Some(Judgement::ALL.into_iter().find(|own| own.sign() == value)?),
                ("best", value) => better = Some(value),
                ("besteval", value) => better_score = Some(read_evaluation(value, !side)?.score),
                ("reply", value) => reply = read_line(value)?,
                _ => return None,
            }
        }
        note.mistake = match (judgement, better, better_score) {
            (None, None, None) => None,
            (Some(judgement), Some(moves), Some(score)) if note.evaluation.is_some() => {
                let better = PrincipalVariation { moves: read_line(moves)?, score };
                Some(NotedMistake::CuChess(Mistake { judgement, better, reply }))
            }
            (Some(judgement), Some(turn), None) => {
                let Ok(Turn::Place(better)) = turn.parse() else { return None };
                Some(NotedMistake::CuBar { judgement, better })
            }
            _ => return None,
        };
        Some(note)
    }
}

/// As in `eval=-5.31 loss=412 mark=?? best=b1b4,c5b4 besteval=0.35 reply=l5a4`.
impl fmt::Display for ReviewNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Vec::new();
        fields.extend(self.evaluation.map(|evaluation| format!("eval={}", write_evaluation(evaluation))));
        fields.extend(self.loss.map(|loss| format!("loss={loss}")));
        fields.extend(self.nodes.map(|nodes| format!("nodes={nodes}")));
        fields.extend(self.mistake.as_ref().map(|mistake| format!("mark={}", mistake.judgement().sign())));
        match (&self.mistake, self.evaluation) {
            (Some(NotedMistake::CuChess(Mistake { better, reply, .. })), Some(after)) => {
                let best = Evaluation { score: better.score, side_to_move: !after.side_to_move };
                fields.push(format!("best={} besteval={}", write_list(&better.moves), write_evaluation(best)));
                if !reply.is_empty() {
                    fields.push(format!("reply={}", write_list(reply)));
                }
            }
            (Some(NotedMistake::CuBar { better, .. }), _) => fields.push(format!("best={}", Turn::Place(*better))),
            _ => {}
        }
        f.write_str(&fields.join(" "))
    }
}

fn thousandths(share: f32) -> u16 {
    (1000.0 * share).round().clamp(0.0, 1000.0) as u16
}

/// Turns a score of the side to move into White's, or back.
fn for_white(score: Score, side_to_move: Side) -> Score {
    match (score, side_to_move) {
        (_, Side::White) => score,
        (Score::Centipawns(centipawns), Side::Black) => Score::Centipawns(-centipawns),
        (Score::Mate(moves), Side::Black) => Score::Mate(-moves),
    }
}

/// As PGN's `%eval` has it: pawns for White, or `#` and the moves to a mate.
pub(in crate::record) fn write_evaluation(evaluation: Evaluation) -> String {
    for_white(evaluation.score, evaluation.side_to_move).to_string().replace('+', "")
}

fn read_evaluation(text: &str, side_to_move: Side) -> Option<Evaluation> {
    let in_range = |number: &i32| (-LARGEST_SCORE..=LARGEST_SCORE).contains(number);
    let score = match text.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok().filter(in_range)?),
        None => {
            let pawns = text.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
            Score::Centipawns(Some((100.0 * pawns).round() as i32).filter(in_range)?)
        }
    };
    Some(Evaluation { score: for_white(score, side_to_move), side_to_move })
}

/// Never empty.
fn read_line(text: &str) -> Option<Vec<Move>> {
    let moves: Vec<Move> = split_list(text).map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
    (1..=LONGEST_LINE).contains(&moves.len()).then_some(moves)
}
