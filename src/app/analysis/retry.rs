//! A second try at a mistake: the player looks for a better move, and the computer judges it.

use culica_core::cuchess::review::USUAL_NODES;

use super::{draw_reply, reader_of, review};
use crate::app::board::{Headline, Picture};
use crate::app::{GameController, Job, StatusMessage, Waker};
use crate::locale::tr;
use crate::record::{GameKind, MarkedMove, MistakeDetail, NodeId};

/// The player is looking for a better move than a mistake.
pub(super) struct Retry {
    from: NodeId,
    attempt: Option<RetriedMove>,
}

struct RetriedMove {
    id: NodeId,
    job: Job<RetryVerdict>,
    verdict: RetryVerdict,
}

enum RetryVerdict {
    Unknown,
    Sound,
    Mistake(MarkedMove),
}

impl Retry {
    /// `from` is the move before the mistake.
    pub fn new(from: NodeId) -> Retry {
        Retry { from, attempt: None }
    }

    /// Whether the try on the board is a mistake too.
    pub fn has_failed(&self) -> bool {
        matches!(self.attempt, Some(RetriedMove { verdict: RetryVerdict::Mistake(_), .. }))
    }

    /// Judges a move that is made. False once the board has gone elsewhere.
    pub fn follow(&mut self, controller: &GameController, waker: &Waker) -> bool {
        let shown = controller.state().shown();
        self.attempt.take_if(|attempt| attempt.id != shown);
        if controller.state().previous() != Some(self.from) {
            return shown == self.from;
        }
        let attempt = self.attempt.get_or_insert_with(|| RetriedMove::start(controller, shown, waker));
        if let Some(verdict) = attempt.job.poll() {
            attempt.verdict = verdict;
        }
        true
    }

    /// Draws the reply to a move that fails too, and gives the headline and the status.
    pub fn decorate(&self, controller: &GameController, picture: &mut Picture) -> (Headline, StatusMessage) {
        let game = controller.game();
        let Some(attempt) = &self.attempt else {
            let name = game.seat_name(game.seat_to_move(self.from));
            return (
                Headline::new(tr!("review-retry-title")),
                StatusMessage::plain(tr!("review-retry-prompt", name = name)),
            );
        };
        let played = controller.text_of(attempt.id);
        let is_cubar = game.kind() == GameKind::CuBar;
        let (title, status) = match &attempt.verdict {
            RetryVerdict::Unknown => (tr!("review-retry-title"), StatusMessage::plain(tr!("review-retry-looking"))),
            RetryVerdict::Sound if is_cubar => {
                (tr!("review-retry-found"), StatusMessage::good(tr!("review-retry-sound-turn")))
            }
            RetryVerdict::Sound => (
                tr!("review-retry-found"),
                StatusMessage::good(tr!("review-retry-sound-move", played = played.to_string())),
            ),
            RetryVerdict::Mistake(marked) => {
                draw_reply(&mut picture.scene, marked);
                let why = match &marked.detail {
                    MistakeDetail::CuChess(mistake) => mistake.why(reader_of(controller, marked)),
                    MistakeDetail::CuBar(_) => tr!("review-retry-better-turn").to_owned(),
                };
                (tr!("review-retry-wrong"), StatusMessage::error(why))
            }
        };
        (Headline::new(title), status)
    }
}

impl RetriedMove {
    fn start(controller: &GameController, id: NodeId, waker: &Waker) -> RetriedMove {
        // The notes go into a copy, since a try is no part of the game's review.
        let mut game = controller.game().clone();
        let job = Job::spawn(waker, move |worker| {
            // The game's own mistake was judged knowing what came before and after it, so that verdict stands.
            if let Some(marked) = MarkedMove::at(&game, id) {
                return RetryVerdict::Mistake(marked);
            }
            let Some(notes) = review::search(&game, &[id], USUAL_NODES, worker.stop(), |_| ()) else {
                return RetryVerdict::Unknown;
            };
            game.set_review(&notes);
            MarkedMove::at(&game, id).map_or(RetryVerdict::Sound, RetryVerdict::Mistake)
        });
        RetriedMove { id, job, verdict: RetryVerdict::Unknown }
    }
}
