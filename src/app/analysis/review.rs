//! The search behind either game's review. A CuChess game gets a quick first verdict, and then a deeper one.

use std::sync::atomic::{AtomicBool, Ordering};

use culica_core::cubar::{self, State};
use culica_core::cuchess::review::{self, USUAL_NODES, quick_nodes};
use culica_core::cuchess::{Move, Position};

use crate::app::{Job, Waker};
use crate::record::{Game, NodeId, Record, ReviewNote};

/// Each report of progress has the window drawn again, which on one core takes time from the search.
const PROGRESS_STEP: f32 = 0.1;

/// A review's notes, each with the move that it belongs to.
type ReviewNotes = Vec<(NodeId, ReviewNote)>;

/// How hard a review of CuChess searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPass {
    Quick,
    Deep,
}

/// A review under way.
pub(super) struct ReviewJob {
    job: Job<Update>,
    pub pass: ReviewPass,
    /// From 0 to 1.
    pub done: f32,
}

enum Update {
    Done(f32),
    Finished(Option<ReviewNotes>),
}

impl ReviewJob {
    /// Reviews the line that the game stands in.
    pub fn start(game: &Game, pass: ReviewPass, waker: &Waker) -> ReviewJob {
        let game = game.clone();
        let job = Job::spawn(waker, move |worker| {
            let moves = game.line_through(game.current());
            let nodes = match pass {
                ReviewPass::Quick => quick_nodes(moves.len()),
                ReviewPass::Deep => USUAL_NODES,
            };
            let mut reported = 0.0;
            let progress = |done| {
                if done - reported >= PROGRESS_STEP {
                    reported = done;
                    worker.report(Update::Done(done));
                }
            };
            Update::Finished(search(&game, &moves, nodes, worker.stop(), progress))
        });
        ReviewJob { job, pass, done: 0.0 }
    }

    /// The notes, once they are all there.
    pub fn poll(&mut self) -> Option<ReviewNotes> {
        match self.job.poll()? {
            Update::Done(done) => {
                self.done = done;
                None
            }
            Update::Finished(notes) => notes,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.job.is_finished()
    }
}

/// Reviews moves that follow each other in the record, and tells `progress` the share that is done.
/// `nodes` is CuChess's work for each position. None if it is stopped, or there are no moves.
pub fn search(
    game: &Game,
    moves: &[NodeId],
    nodes: u64,
    stop: &AtomicBool,
    progress: impl FnMut(f32),
) -> Option<ReviewNotes> {
    match game {
        Game::CuChess(record) => search_cuchess(record, moves, nodes, stop, progress),
        Game::CuBar(record) => search_cubar(record, moves, stop, progress),
    }
}

fn search_cuchess(
    record: &Record<Position>,
    ids: &[NodeId],
    nodes: u64,
    stop: &AtomicBool,
    mut progress: impl FnMut(f32),
) -> Option<ReviewNotes> {
    let start = record.node(*ids.first()?).parent()?;
    let moves: Vec<Move> = ids.iter().filter_map(|&id| record.move_at(id)).collect();
    let progress = |done, all| progress(done as f32 / all as f32);
    let review = review::review(&record.position_at(start), &moves, nodes, stop, progress).ok()?;
    Some([start].iter().chain(ids).copied().zip(ReviewNote::of_cuchess(review, nodes)).collect())
}

/// A turn is judged on all that its player had seen, so the review runs from the start of the game.
fn search_cubar(
    record: &Record<State>,
    ids: &[NodeId],
    stop: &AtomicBool,
    mut progress: impl FnMut(f32),
) -> Option<ReviewNotes> {
    let path = record.path_to(*ids.last()?);
    let turns: Vec<_> = path.iter().filter_map(|&id| record.move_at(id)).collect();
    let mut notes = Vec::new();
    for (reviewed, &id) in cubar::review::review(record.start(), &turns).zip(&path) {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        notes.push((id, ReviewNote::of_cubar(&reviewed.ok()?)));
        progress(notes.len() as f32 / path.len() as f32);
    }
    Some(notes)
}
