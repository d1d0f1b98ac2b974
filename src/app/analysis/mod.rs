//! What the computer adds to a game in analysis: its best lines, its review, and a second try at a mistake.

mod lines;
mod review;

pub use lines::{EngineLines, Suggestion};
use review::{Better, ReviewUpdate};
pub use review::{GameReview, MarkedMove};

use super::{GameController, Job, Mode, StatusMessage, Waker};
use crate::app::board::cubar_scene;
use crate::record::{GameKind, NodeId};
use crate::scene::{Ink, Scene, TrailKind};

/// How many moves of a line are drawn while it is pointed at.
const MOVES_DRAWN: usize = 3;

/// The computer's work on a game in analysis.
#[derive(Default)]
pub struct Analysis {
    /// The search of the shown move, and what it has found so far.
    search: Option<(NodeId, Job<EngineLines>)>,
    lines: EngineLines,
    /// A review under way, and the share of it that is done.
    reviewing: Option<(Job<ReviewUpdate>, f32)>,
    review: Option<GameReview>,
    retry: Option<Retry>,
}

/// The player is looking for a better move than a mistake.
struct Retry {
    from: NodeId,
    attempt: Option<RetriedMove>,
}

struct RetriedMove {
    id: NodeId,
    job: Job<ReviewUpdate>,
    /// Whether the move holds up, once that is known.
    is_sound: Option<bool>,
}

impl Analysis {
    /// Follows the game. The engine searches only if `wants_lines`, and never while it would give away a second try.
    pub fn tick(&mut self, controller: &GameController, wants_lines: bool, waker: &Waker) {
        if controller.state().mode() != Mode::Analysis {
            return self.stop();
        }
        if let Some((job, share)) = &mut self.reviewing {
            match job.poll() {
                Some(ReviewUpdate::Share(done)) => *share = done,
                Some(ReviewUpdate::Done(review)) => self.review = Some(review),
                None => {}
            }
        }
        self.reviewing.take_if(|(job, _)| job.is_finished() || self.review.is_some());
        self.follow_retry(controller, waker);
        let shown =
            (wants_lines && self.reviewing.is_none() && self.retry.is_none()).then(|| controller.state().shown());
        if shown != self.search.as_ref().map(|(id, _)| *id) {
            self.search = shown
                .and_then(|id| Some((id, lines::search(controller.game(), id, controller.tablebase_cache(), waker)?)));
            // The bar keeps its height until there is news, so that it does not flicker.
            let evaluation = shown.and(self.lines.evaluation);
            self.lines = EngineLines { may_come: shown.is_some(), evaluation, ..EngineLines::default() };
        }
        if let Some(lines) = self.search.as_mut().and_then(|(_, job)| job.poll()) {
            self.lines = lines;
        }
    }

    /// Ends all work in the background. A finished review is kept.
    pub fn stop(&mut self) {
        *self = Analysis { review: self.review.take(), ..Analysis::default() };
    }

    pub fn lines(&self) -> &EngineLines {
        &self.lines
    }

    /// Reviews the line that the game stands in.
    pub fn start_review(&mut self, controller: &GameController, waker: &Waker) {
        let line = controller.game().line_through(controller.game().current());
        *self =
            Analysis { reviewing: Some((review::start(controller.game(), line, waker), 0.0)), ..Analysis::default() };
    }

    /// From 0 to 1, while a review is under way.
    pub fn progress(&self) -> Option<f32> {
        self.reviewing.as_ref().map(|(_, share)| *share)
    }

    /// The review, as long as it is of the game's own line.
    pub fn review(&self, controller: &GameController) -> Option<&GameReview> {
        let game = controller.game();
        let is_there = |end: NodeId| game.backwards(game.end_of_line(game.current())).any(|id| id == end);
        self.review
            .as_ref()
            .filter(|review| review.moves.last().is_some_and(|&end| is_there(end) && !review.is_stale(game)))
    }

    /// Goes back to before the shown mistake, for the player to find something better.
    pub fn try_again(&mut self, controller: &mut GameController) {
        if let Some(from) = controller.state().previous() {
            controller.view(from);
            self.retry = Some(Retry { from, attempt: None });
        }
    }

    /// Draws the lines, or with `pointed` the start of one of them, and gives any words that outrank the usual status.
    pub fn decorate(
        &self,
        controller: &GameController,
        pointed: Option<usize>,
        scene: &mut Scene,
    ) -> Option<StatusMessage> {
        if controller.state().mode() != Mode::Analysis {
            return None;
        }
        if let Some(retry) = &self.retry {
            return Some(retry.words(controller));
        }
        let moves = match pointed.and_then(|line| self.lines.best.get(line)) {
            Some(line) => line.moves.iter().take(MOVES_DRAWN).collect::<Vec<_>>(),
            None => self.lines.best.iter().filter_map(|line| line.moves.first()).collect(),
        };
        for (rank, mv) in moves.into_iter().enumerate().rev() {
            scene.join(mv.from(), mv.to(), TrailKind::Line { is_best: rank == 0 });
        }
        let mistake = self.review(controller)?.mistake_at(controller.state().shown())?;
        match mistake.better {
            Better::Move(mv) => scene.join(mv.from(), mv.to(), TrailKind::Arrow(Ink::Green)),
            Better::Pegs(pegs) => cubar_scene::suggest(scene, &pegs),
        }
        Some(StatusMessage::plain(&mistake.words))
    }

    fn follow_retry(&mut self, controller: &GameController, waker: &Waker) {
        let shown = controller.state().shown();
        self.retry.take_if(|retry| shown != retry.from && controller.state().previous() != Some(retry.from));
        let Some(retry) = &mut self.retry else { return };
        retry.attempt.take_if(|attempt| attempt.id != shown);
        if shown != retry.from {
            let start =
                || RetriedMove { id: shown, job: review::start(controller.game(), vec![shown], waker), is_sound: None };
            let attempt = retry.attempt.get_or_insert_with(start);
            if let Some(ReviewUpdate::Done(review)) = attempt.job.poll() {
                attempt.is_sound = Some(review.mistakes.is_empty());
            }
        }
    }
}

impl Retry {
    fn words(&self, controller: &GameController) -> StatusMessage {
        let game = controller.game();
        let text = |id| if game.kind() == GameKind::CuBar { "that turn" } else { controller.text_of(id) };
        match self.attempt.as_ref().map(|attempt| (text(attempt.id), attempt.is_sound)) {
            None => StatusMessage::plain(format!(
                "Try again: find something better for {}",
                game.seat_name(game.seat_to_move(self.from))
            )),
            Some((text, None)) => StatusMessage::plain(format!("Weighing {text}…")),
            Some((text, Some(true))) => StatusMessage::good(format!("Yes, {text} holds up")),
            Some((text, Some(false))) => {
                StatusMessage::error(format!("There is better than {text}. Undo, and try again"))
            }
        }
    }
}
