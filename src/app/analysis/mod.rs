//! What the computer adds to a game in analysis: its best lines, its review, and a second try at a mistake.

mod endings;
mod lines;
mod retry;
pub mod review;

use culica_core::geometry::Square;
pub use endings::{Endings, SolvedEnding, SolvedMove};
pub use lines::{EngineLines, Suggestion};
use retry::Retry;
use review::{ReviewJob, ReviewPass};

use super::{GameController, Job, Mode, StatusMessage, Waker};
use crate::app::board::{Headline, Picture, cubar_scene};
use crate::record::{CuchessMistake, GameKind, GameReview, MarkedMove, MistakeDetail, NodeId, Reader};
use crate::scene::{Ink, Mark, Scene, TrailKind};

/// How many moves of a line are drawn while it is pointed at.
const MOVES_DRAWN: usize = 3;

/// The computer's work on a game in analysis.
#[derive(Default)]
pub struct Analysis {
    /// The search of the shown move, and what it has found so far.
    search: Option<(NodeId, Job<EngineLines>)>,
    lines: EngineLines,
    endings: Endings,
    reviewing: Option<ReviewJob>,
    /// The review in the record, and the record's revision when it was read.
    review: Option<GameReview>,
    read_at: Option<u64>,
    /// Whether the review is new since [`Analysis::take_new_review`].
    is_review_new: bool,
    /// The seat whose mistakes are stepped through, or with none everyone's.
    focus: Option<usize>,
    retry: Option<Retry>,
    /// The mistake that the first verdict opened on.
    opened_at: Option<NodeId>,
    /// The mistake at which the engine's lines were asked for.
    lines_wanted_at: Option<NodeId>,
}

impl Analysis {
    /// Follows the game. The engine searches only if `wants_lines`, and never while it would give away a second try.
    pub fn tick(&mut self, controller: &mut GameController, wants_lines: bool, waker: &Waker) {
        if controller.state().mode() != Mode::Analysis || controller.state().has_secrets() {
            return self.stop();
        }
        self.follow_review(controller, waker);
        self.retry.take_if(|retry| !retry.follow(controller, waker));
        let shown =
            (wants_lines && self.progress().is_none() && self.retry.is_none()).then(|| controller.state().shown());
        let position = shown.and_then(|id| controller.game().position_at(id).cuchess().cloned());
        self.endings.tick(position, controller.tablebase_cache(), waker);
        // A solved ending leaves nothing to search for.
        let shown = if self.endings.solved().is_some() { None } else { shown };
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
        if self.search.is_none() {
            self.lines.evaluation = self.endings.solved().map(|solved| solved.evaluation);
        }
    }

    /// Ends all work in the background. A finished review stays in the record.
    pub fn stop(&mut self) {
        *self = Analysis::default();
    }

    pub fn lines(&self) -> &EngineLines {
        &self.lines
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    pub fn endings_mut(&mut self) -> &mut Endings {
        &mut self.endings
    }

    /// Does whatever the review of the game's line still lacks, which may be nothing.
    pub fn start_review(&mut self, controller: &GameController, waker: &Waker) {
        self.read_review(controller);
        let pass = match &self.review {
            _ if self.reviewing.is_some() => return,
            Some(review) if review.is_final => return,
            Some(_) => ReviewPass::Deep,
            None => ReviewPass::Quick,
        };
        self.reviewing = Some(ReviewJob::start(controller.game(), pass, waker));
        self.retry = None;
    }

    /// From 0 to 1, while the first verdict is awaited.
    pub fn progress(&self) -> Option<f32> {
        self.progress_of(ReviewPass::Quick)
    }

    /// From 0 to 1, while a deeper verdict is on its way.
    pub fn deepening(&self) -> Option<f32> {
        self.progress_of(ReviewPass::Deep)
    }

    /// The review of the game's own line. There is none outside analysis, so it never tells of a hidden rack.
    pub fn review(&self) -> Option<&GameReview> {
        self.review.as_ref()
    }

    /// The review, once when it is first read and once after each search.
    pub fn take_new_review(&mut self) -> Option<&GameReview> {
        if std::mem::take(&mut self.is_review_new) { self.review() } else { None }
    }

    pub fn focus(&self) -> Option<usize> {
        self.focus
    }

    pub fn set_focus(&mut self, seat: Option<usize>) {
        self.focus = seat;
    }

    /// The first mistake in focus after the shown move, or else the first of all.
    pub fn next_mistake(&self, controller: &GameController) -> Option<NodeId> {
        let (review, ply) = (self.review()?, |id| controller.game().node(id).ply());
        let ids = || review.mistakes_of(self.focus).map(|mistake| mistake.id);
        ids().find(|&id| ply(id) > ply(controller.state().shown())).or_else(|| ids().next())
    }

    /// The last mistake in focus before the shown move.
    pub fn previous_mistake(&self, controller: &GameController) -> Option<NodeId> {
        let ply = |id| controller.game().node(id).ply();
        let mut ids = self.review()?.mistakes_of(self.focus).map(|mistake| mistake.id);
        ids.rfind(|&id| ply(id) < ply(controller.state().shown()))
    }

    /// Shows a move of the review, and ends any second try.
    pub fn go_to(&mut self, controller: &mut GameController, id: NodeId) {
        self.retry = None;
        controller.view(id);
    }

    /// Whether the board shows a second try that is a mistake too.
    pub fn has_failed_again(&self) -> bool {
        self.retry.as_ref().is_some_and(Retry::has_failed)
    }

    /// The mistake that is being explained, unless the engine's lines were asked for. They wait, since they may begin
    /// with another reply than the one that the words are about.
    pub fn mistake_before_lines(&self, controller: &GameController) -> Option<&CuchessMistake> {
        let shown = controller.state().shown();
        self.cuchess_mistake_at(shown).filter(|_| self.lines_wanted_at != Some(shown))
    }

    fn cuchess_mistake_at(&self, id: NodeId) -> Option<&CuchessMistake> {
        match &self.review()?.mistake_at(id)?.detail {
            MistakeDetail::CuChess(mistake) => Some(mistake),
            MistakeDetail::CuBar(_) => None,
        }
    }

    pub fn ask_for_lines(&mut self, controller: &GameController) {
        self.lines_wanted_at = Some(controller.state().shown());
    }

    /// Goes back to before the shown mistake, for the player to find something better.
    pub fn try_again(&mut self, controller: &mut GameController) {
        if let Some(from) = controller.state().previous() {
            controller.view(from);
            self.retry = Some(Retry::new(from));
        }
    }

    /// Where the reply to the shown mistake of CuChess ends and starts, and then the better move. Empty at any other move.
    pub fn squares_of_mistake(&self, controller: &GameController) -> Vec<Square> {
        let Some(mistake) = self.cuchess_mistake_at(controller.state().shown()) else { return Vec::new() };
        mistake.reply().into_iter().chain([mistake.better()]).flat_map(|mv| [mv.to(), mv.from()]).collect()
    }

    /// Draws a mistake's reply and better move, or else the engine's best move, or with `pointed` the start of a line.
    /// A mistake's words take the place of the usual ones.
    pub fn decorate(&self, controller: &GameController, pointed: Option<usize>, picture: &mut Picture) {
        if controller.state().mode() != Mode::Analysis {
            return;
        }
        let mistake = self.review().and_then(|review| review.mistake_at(controller.state().shown()));
        let (headline, status) = match (&self.retry, mistake) {
            (Some(retry), _) => retry.decorate(controller, picture),
            (None, Some(mistake)) => {
                if let MistakeDetail::CuChess(detail) = &mistake.detail {
                    picture.scene.mark(detail.played.to(), Mark::Judged(mistake.judgement.sign()));
                }
                if pointed.is_some() {
                    self.draw_lines(&mut picture.scene, pointed);
                } else {
                    draw_better(&mut picture.scene, mistake);
                    draw_reply(&mut picture.scene, mistake);
                }
                (Headline::new(mistake.headline()), StatusMessage::plain(mistake.text(reader_of(controller, mistake))))
            }
            (None, None) => return self.draw_lines(&mut picture.scene, pointed),
        };
        picture.headline = headline;
        if controller.is_at_rest() {
            picture.scene.label_names_in(&status.text);
            picture.status = status;
        }
    }

    fn draw_lines(&self, scene: &mut Scene, pointed: Option<usize>) {
        if let Some(solved) = self.endings.solved() {
            for mv in solved.arrows(pointed) {
                scene.join(mv.from(), mv.to(), TrailKind::Line { is_best: true });
            }
            return;
        }
        let moves = match pointed.and_then(|line| self.lines.best.get(line)) {
            Some(line) => line.moves.iter().take(MOVES_DRAWN).collect::<Vec<_>>(),
            None => self.lines.best.iter().take(1).map(|line| &line.moves[0]).collect(),
        };
        for (rank, mv) in moves.into_iter().enumerate().rev() {
            scene.join(mv.from(), mv.to(), TrailKind::Line { is_best: rank == 0 });
        }
    }

    fn progress_of(&self, pass: ReviewPass) -> Option<f32> {
        self.reviewing.as_ref().filter(|job| job.pass == pass).map(|job| job.done)
    }

    fn follow_review(&mut self, controller: &mut GameController, waker: &Waker) {
        let (mut is_first_verdict, mut is_deeper_verdict) = (false, false);
        if let Some(job) = &mut self.reviewing {
            if let Some(notes) = job.poll() {
                controller.set_review(&notes);
                self.is_review_new = true;
                is_first_verdict = job.pass == ReviewPass::Quick && controller.game().kind() == GameKind::CuChess;
                is_deeper_verdict = job.pass == ReviewPass::Deep;
                self.reviewing = is_first_verdict.then(|| ReviewJob::start(controller.game(), ReviewPass::Deep, waker));
            } else if job.is_finished() {
                self.reviewing = None;
            }
        }
        self.read_review(controller);
        let shown = controller.state().shown();
        let is_at_the_end = controller.game().node(shown).children().is_empty();
        let was_cleared =
            self.opened_at == Some(shown) && self.review().is_some_and(|review| review.mistake_at(shown).is_none());
        if is_first_verdict && is_at_the_end || is_deeper_verdict && was_cleared {
            self.show_first_mistake(controller);
        }
    }

    /// Someone who has played the computer is taken to their first mistake, and again if a deeper search clears it.
    fn show_first_mistake(&mut self, controller: &mut GameController) {
        let first = self.review().and_then(|review| Some(review.mistakes_of(self.focus).next()?.id));
        self.opened_at = first.filter(|_| self.focus.is_some());
        if let Some(id) = self.opened_at {
            controller.view(id);
        }
    }

    fn read_review(&mut self, controller: &GameController) {
        let game = controller.game();
        if self.read_at.is_none() {
            self.is_review_new = true;
            self.focus = controller.state().seats().lone_person();
        }
        if self.read_at.replace(game.revision()) != Some(game.revision()) {
            self.review = GameReview::of(game);
        }
    }
}

/// "Your rook" is plain only where one person plays.
fn reader_of(controller: &GameController, mistake: &MarkedMove) -> Reader {
    if controller.state().seats().lone_person() == Some(mistake.seat) { Reader::Mover } else { Reader::Anyone }
}

fn draw_reply(scene: &mut Scene, mistake: &MarkedMove) {
    if let Some(reply) = mistake.reply() {
        scene.join(reply.from(), reply.to(), TrailKind::Arrow(Ink::Red));
    }
}

fn draw_better(scene: &mut Scene, mistake: &MarkedMove) {
    match &mistake.detail {
        MistakeDetail::CuChess(mistake) => {
            scene.join(mistake.better().from(), mistake.better().to(), TrailKind::Arrow(Ink::Green));
        }
        MistakeDetail::CuBar(mistake) => cubar_scene::suggest(scene, &mistake.better),
    }
}
