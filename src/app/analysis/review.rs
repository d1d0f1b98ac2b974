//! Either game's review as the window shows it: marks on moves of the record, and for CuChess a graph.

use std::sync::atomic::Ordering;

use culica_core::cubar::review::Miss;
use culica_core::cubar::{self, Placement, State};
use culica_core::cuchess::review::{self as chess, Judgement};
use culica_core::cuchess::{Move, Position, Side};

use crate::app::words::counted;
use crate::app::{Job, Waker, Worker};
use crate::record::{Game, NodeId, Record};

/// The computer's verdict on each move of one line.
#[derive(Clone, Debug, Default)]
pub struct GameReview {
    pub moves: Vec<NodeId>,
    /// White's share of the point at the start and after each move. CuBar has none.
    pub chances: Vec<f32>,
    pub mistakes: Vec<MarkedMove>,
}

/// A move that the review finds fault with.
#[derive(Clone, Debug)]
pub struct MarkedMove {
    pub id: NodeId,
    /// Its place among the review's moves.
    pub index: usize,
    pub judgement: Judgement,
    pub words: String,
    pub(super) better: Better,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Better {
    Move(Move),
    Pegs(Placement),
}

pub(super) enum ReviewUpdate {
    Share(f32),
    Done(GameReview),
}

impl GameReview {
    pub fn mistake_at(&self, id: NodeId) -> Option<&MarkedMove> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }

    /// The first mistake after a move, or else the first of all.
    pub fn mistake_after(&self, game: &Game, id: NodeId) -> Option<&MarkedMove> {
        self.mistakes.iter().find(|mistake| mistake.index >= game.node(id).ply()).or(self.mistakes.first())
    }

    /// As in `White: 1 inaccuracy, 0 mistakes, 2 blunders`.
    pub fn tally(&self, game: &Game, seat: usize) -> String {
        let own = || self.mistakes.iter().filter(|mistake| game.mover(mistake.id) == seat);
        let in_words = |judgement| match own().filter(|mistake| mistake.judgement == judgement).count() {
            0 => None,
            count @ 2.. if judgement == Judgement::Inaccuracy => Some(format!("{count} inaccuracies")),
            count => Some(counted(count, &judgement.to_string())),
        };
        let counts: Vec<String> = Judgement::ALL.into_iter().rev().filter_map(in_words).collect();
        format!("{}: {}", game.seat_name(seat), if counts.is_empty() { "no slips".into() } else { counts.join(", ") })
    }

    /// Whether the game has been played on since.
    pub(super) fn is_stale(&self, game: &Game) -> bool {
        game.node(game.current()).ply() > self.moves.len()
    }
}

/// Reviews moves that follow each other in the record.
pub(super) fn start(game: &Game, moves: Vec<NodeId>, waker: &Waker) -> Job<ReviewUpdate> {
    let game = game.clone();
    Job::spawn(waker, move |worker| {
        let review = match &game {
            Game::CuChess(record) => of_cuchess(record, moves, worker),
            Game::CuBar(record) => of_cubar(&game, record, moves, worker),
        };
        review.map_or(ReviewUpdate::Share(0.0), ReviewUpdate::Done)
    })
}

fn of_cuchess(record: &Record<Position>, ids: Vec<NodeId>, worker: &Worker<ReviewUpdate>) -> Option<GameReview> {
    let before = |id: NodeId| Some(record.position_at(record.node(id).parent()?));
    let moves: Vec<Move> = ids.iter().filter_map(|&id| record.move_at(id)).collect();
    let progress = |done, all| worker.report(ReviewUpdate::Share(done as f32 / all as f32));
    let review = chess::review(&before(*ids.first()?)?, &moves, chess::USUAL_NODES, worker.stop(), progress).ok()?;
    let mistake = |(index, (&id, reviewed)): (usize, (&NodeId, &chess::Reviewed))| {
        let chess::Mistake { judgement, better } = reviewed.mistake.as_ref()?;
        let (played, better) = (record.node(id).text(), better.moves[0]);
        let article = if *judgement == Judgement::Inaccuracy { "an" } else { "a" };
        let words =
            format!("{played} was {article} {judgement}. Better was {}, drawn in green", before(id)?.written(better));
        Some(MarkedMove { id, index, judgement: *judgement, words, better: Better::Move(better) })
    };
    let evaluations = [review.start].into_iter().chain(review.moves.iter().map(|reviewed| reviewed.evaluation));
    Some(GameReview {
        chances: evaluations.map(|evaluation| evaluation.chances(Side::White)).collect(),
        mistakes: ids.iter().zip(&review.moves).enumerate().filter_map(mistake).collect(),
        moves: ids,
    })
}

/// A turn is judged on all that its player had seen, so the review runs from the start of the game.
fn of_cubar(
    game: &Game,
    record: &Record<State>,
    ids: Vec<NodeId>,
    worker: &Worker<ReviewUpdate>,
) -> Option<GameReview> {
    let path = record.path_to(*ids.last()?);
    let turns: Vec<_> = path.iter().filter_map(|&id| record.move_at(id)).collect();
    let mut mistakes = Vec::new();
    for (index, (reviewed, &id)) in cubar::review::review(record.start(), &turns).zip(&path).enumerate() {
        if worker.stop().load(Ordering::Relaxed) {
            return None;
        }
        worker.report(ReviewUpdate::Share(index as f32 / path.len() as f32));
        if let Some(miss) = reviewed.ok()?.miss
            && ids.contains(&id)
        {
            let judgement = if matches!(miss, Miss::WayOut(_)) { Judgement::Blunder } else { Judgement::Mistake };
            let words = format!("{} {miss}", game.seat_name(game.mover(id)));
            mistakes.push(MarkedMove { id, index, judgement, words, better: Better::Pegs(miss.placement()) });
        }
    }
    Some(GameReview { moves: ids, chances: Vec::new(), mistakes })
}
