//! The exact value of each move in an ending of up to four men, and the building of the tables that it takes.

use std::cmp::Reverse;

use culica_core::cuchess::engine::{Evaluation, Score};
use culica_core::cuchess::tablebase::{Material, MoveValue, Tablebases, Value};
use culica_core::cuchess::{Move, Position};

use crate::app::{Job, Waker};
use crate::locale::{Language, tr};
use crate::storage::{BuildProgress, TablebaseCache};

/// With more best moves than this, none stands out enough for an arrow.
const MOST_ARROWS: usize = 4;

/// What the tables say of the shown position, or how far their building has come.
#[derive(Default)]
pub struct Endings {
    /// The shown position, if it is an ending that is still being played.
    position: Option<Position>,
    solved: Option<SolvedEnding>,
    /// The language that `solved` is written in.
    language: Option<Language>,
    build: Option<Build>,
    /// After Cancel, nothing is built until the player asks, leaves the endings or switches the engine off.
    is_cancelled: bool,
}

/// The loading or building of one ending's tables. It goes on while the player moves about within that ending.
struct Build {
    material: Material,
    job: Job<BuildUpdate>,
    progress: Option<BuildProgress>,
}

enum BuildUpdate {
    Progress(BuildProgress),
    Done,
}

/// The value of a position and of its moves, in words.
#[derive(Clone, Debug)]
pub struct SolvedEnding {
    pub headline: String,
    /// What the fifty-move rule has to do with it.
    pub note: Option<String>,
    pub evaluation: Evaluation,
    /// Every legal move, the best first.
    pub moves: Vec<SolvedMove>,
}

/// One move of a solved ending.
#[derive(Clone, Debug)]
pub struct SolvedMove {
    pub mv: Move,
    /// In the written form.
    pub text: String,
    /// To the mover, and a draw if the mate is sure to come after the fifty moves.
    pub value: Value,
    /// As in `Wins in 12`.
    pub verdict: String,
}

impl Endings {
    /// Follows the shown position, which is none while no values are wanted. It never touches the disk itself.
    pub fn tick(&mut self, position: Option<Position>, cache: &TablebaseCache, waker: &Waker) {
        let position = position.filter(|position| Material::of(position).is_some() && position.ending().is_none());
        if position != self.position {
            self.position = position;
            self.solved = None;
            self.is_cancelled &= self.position.is_some();
        }
        if self.language != Some(Language::current()) {
            self.language = Some(Language::current());
            self.solved = None;
        }
        self.poll_build();
        let material = self.position.as_ref().and_then(Material::of);
        self.build.take_if(|build| Some(build.material) != material);
        let (Some(position), Some(material)) = (&self.position, material) else { return };
        if self.solved.is_none() {
            self.solved = SolvedEnding::of(position, cache.tablebases());
        }
        if self.solved.is_none() && self.build.is_none() && !self.is_cancelled {
            let position = position.clone();
            let cache = cache.clone();
            let job = Job::spawn(waker, move |worker| {
                // It is stopped only when nobody waits for the answer.
                let _ = cache.prepare(&position, worker.stop(), |progress| {
                    worker.report(BuildUpdate::Progress(progress));
                });
                BuildUpdate::Done
            });
            self.build = Some(Build { material, job, progress: None });
        }
    }

    fn poll_build(&mut self) {
        let Some(build) = &mut self.build else { return };
        match build.job.poll() {
            Some(BuildUpdate::Progress(progress)) => build.progress = Some(progress),
            Some(BuildUpdate::Done) => self.build = None,
            // A job that died is not started over and over.
            None if build.job.is_finished() => self.cancel(),
            None => {}
        }
    }

    pub fn solved(&self) -> Option<&SolvedEnding> {
        self.solved.as_ref()
    }

    /// While a table is being built. Loading one is too quick to tell of.
    pub fn progress(&self) -> Option<BuildProgress> {
        self.build.as_ref()?.progress
    }

    /// Stops the building. The tables that are finished are kept.
    pub fn cancel(&mut self) {
        self.build = None;
        self.is_cancelled = true;
    }

    /// Whether the shown ending lacks its values because the building was cancelled.
    pub fn can_resume(&self) -> bool {
        self.is_cancelled && self.position.is_some() && self.solved.is_none()
    }

    pub fn resume(&mut self) {
        self.is_cancelled = false;
    }
}

impl SolvedEnding {
    /// None if a table is missing.
    pub fn of(position: &Position, tablebases: &Tablebases) -> Option<SolvedEnding> {
        let value = tablebases.value(position)?;
        let mut moves = Vec::new();
        for MoveValue { mv, value } in tablebases.moves(position)? {
            let next = position.after(mv);
            let in_play = tablebases.value(&next)?.under_fifty_moves(&next).map_or(value, Value::before_move);
            moves.push(SolvedMove { mv, text: position.written(mv), value: in_play, verdict: verdict(value, in_play) });
        }
        // A slower mate that restarts the count can be the only one in time.
        moves.sort_by_key(|solved| Reverse(solved.value));

        let side_to_move = position.side_to_move();
        let (winner, count) = match value {
            Value::Win(count) => (side_to_move, count),
            Value::Loss(count) => (!side_to_move, count),
            Value::Draw => (side_to_move, 0),
        };
        let mates = tr!("ending-mates", side = winner, moves = count);
        let (headline, note) = match value.under_fifty_moves(position) {
            _ if value == Value::Draw => (tr!("ending-draw").to_owned(), None),
            Some(Value::Draw) => (
                tr!("ending-fifty-move-draw").to_owned(),
                Some(tr!("ending-mate-too-late", side = winner, moves = count)),
            ),
            Some(_) => (mates, None),
            None => (mates, Some(tr!("ending-may-be-late").to_owned())),
        };
        let score = match value.under_fifty_moves(position).unwrap_or(value) {
            Value::Win(count) => Score::Mate(count.into()),
            Value::Draw => Score::Centipawns(0),
            Value::Loss(count) => Score::Mate(-i32::from(count)),
        };
        Some(SolvedEnding { headline, note, evaluation: Evaluation { score, side_to_move }, moves })
    }

    /// The moves to draw on the board: the one that is pointed at, or else the best if they are few.
    pub fn arrows(&self, pointed: Option<usize>) -> Vec<Move> {
        if let Some(pointed) = pointed.and_then(|index| self.moves.get(index)) {
            return vec![pointed.mv];
        }
        let best = self.groups().next().filter(|best| best.len() <= MOST_ARROWS).unwrap_or_default();
        best.iter().map(|solved| solved.mv).collect()
    }

    /// The moves, in runs that have one verdict.
    pub fn groups(&self) -> impl Iterator<Item = &[SolvedMove]> {
        self.moves.chunk_by(|one, other| one.verdict == other.verdict)
    }
}

/// The words for a move that has `value` in its table, and `in_play` under the fifty-move rule.
fn verdict(value: Value, in_play: Value) -> String {
    match in_play {
        Value::Win(1) => tr!("ending-move-mates").to_owned(),
        Value::Win(count) => tr!("ending-move-wins", moves = count),
        Value::Loss(count) => tr!("ending-move-loses", moves = count),
        Value::Draw => match value {
            Value::Win(count) => tr!("ending-move-too-late", moves = count),
            Value::Draw => tr!("ending-move-draws").to_owned(),
            Value::Loss(_) => tr!("ending-move-lasts").to_owned(),
        },
    }
}
