//! What the board and the status line show of an exercise.

use culica_core::geometry::Square;

use super::{ExerciseController, targets};
use crate::app::board::{Headline, Picture, cubar_scene, cubar_words, cuchess_words};
use crate::app::lessons::{highlight, judge};
use crate::app::words::{counted, listed};
use crate::app::{Phase, StatusMessage};
use crate::content::{Aim, Challenge, ExerciseStep};
use crate::record::AnyMove;
use crate::scene::{Mark, Net, Pointing, Scene, TrailKind};

impl ExerciseController {
    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let is_clicked = matches!(self.exercise.task, Challenge::Find(_) | Challenge::Reach(_));
        let is_live = self.phase == Phase::Solving && !is_clicked && !matches!(self.exercise.task, Challenge::Fold);
        let mut scene = self.board.scene(pointing, is_live);
        if self.phase == Phase::Solving || is_clicked {
            highlight(&mut scene, &self.exercise.board);
        }
        scene.label_edges_in(&self.exercise.goal);
        match &self.exercise.task {
            Challenge::Fold => scene.named_edges.extend(net.cuts().map(|cut| cut.edge)),
            Challenge::Collect { .. } => scene.mark_all(self.left, Mark::Star),
            Challenge::Reach(from) => scene.mark_all(from.0.iter().copied(), Mark::Selected),
            _ => {}
        }
        let empty_stars: Vec<Square> =
            self.starred_slots().iter().copied().filter(|&at| scene.peg_at(at).is_none()).collect();
        if !empty_stars.is_empty() {
            // Dots would lead away from the stars.
            scene.marks.retain(|(_, mark)| !matches!(mark, Mark::Start | Mark::Destination | Mark::Finish));
            scene.mark_all(empty_stars.iter().copied(), Mark::Star);
            // Ghosts would only puzzle a beginner whose row lies on one face.
            let face = empty_stars[0].face();
            if self.starred_slots().iter().all(|slot| slot.face() == face) {
                scene.ghosts_of = None;
            }
        }
        if is_clicked {
            let found = targets(self.exercise) & !self.left;
            scene.mark_all(found, Mark::Hint);
            scene.mark_all(found, Mark::Finish);
            if self.was_shown {
                scene.mark_all(self.left, Mark::Star);
            }
        }
        let shown = self.shown.map(|mv| show_answer(&mut scene, mv, net));
        let guidance = if is_live && empty_stars.is_empty() { self.board.guidance(net) } else { None };
        let picture =
            self.board.picture(scene, shown.or(guidance).unwrap_or_else(|| self.how_it_stands()), pointing, net);
        Picture { headline: Headline::new(self.task_in_brief()), ..picture }
    }

    /// What to do, in a few words that give no answer away.
    fn task_in_brief(&self) -> &'static str {
        let is_cubar = self.board.position().cubar().is_some();
        match (self.phase, &self.exercise.task, self.current_step().map(|step| &step.aim)) {
            (Phase::Solved | Phase::Shown, ..) => "You did it!",
            (Phase::Wrong, ..) => "Have another go",
            (_, Challenge::Fold, _) => "Fold it up",
            (_, Challenge::Find(_), _) => "Find the place",
            (_, Challenge::Reach(_), _) => "Where can it go?",
            (_, Challenge::Collect { .. }, _) => "Collect the stars",
            (_, Challenge::Mate(_), _) | (.., Some(Aim::Mate)) => "Give checkmate",
            (.., Some(Aim::Check)) => "Give check",
            (.., Some(Aim::Draw)) => "Find the draw",
            (.., Some(Aim::Safe)) => "Find a safe move",
            (.., Some(Aim::Pegs(_))) => "Place all you can",
            (.., Some(Aim::Win)) => "Win the game",
            (.., Some(Aim::Deny)) => "Leave no opening",
            (.., Some(Aim::To(_))) if is_cubar => "Cover the stars",
            _ if is_cubar => "Your turn",
            _ => "Your move",
        }
    }

    fn how_it_stands(&self) -> StatusMessage {
        StatusMessage::plain(match (self.phase, &self.exercise.task) {
            (Phase::Solved, _) => return StatusMessage::good("Solved. Press Enter to go on"),
            (Phase::Waiting, _) => "Good. Now the other side moves…".to_owned(),
            (_, Challenge::Fold) if self.has_folded => "Drag the solid to turn it, then press Open the net".to_owned(),
            (_, Challenge::Fold) => "Press Fold the net".to_owned(),
            (_, Challenge::Find(_) | Challenge::Reach(_)) if self.was_shown => {
                format!("Click {}", listed(self.left, "and"))
            }
            (_, Challenge::Find(_) | Challenge::Reach(_)) => format!("{} to click", counted(self.left.len(), "square")),
            _ if !self.starred_slots().is_empty() => "Click each star to put a peg there".to_owned(),
            _ if self.exercise.typed => "Type the move, and press Enter".to_owned(),
            _ => "Click a white piece, then where it should go".to_owned(),
        })
    }

    /// In CuBar, the slots that this step must fill.
    fn starred_slots(&self) -> &'static [Square] {
        match self.current_step() {
            Some(ExerciseStep { aim: Aim::To(slots), answer: AnyMove::CuBar(_), .. }) => &slots.0,
            _ => &[],
        }
    }
}

/// Draws a right move, and gives its words.
fn show_answer(scene: &mut Scene, mv: AnyMove, net: &Net) -> StatusMessage {
    match mv {
        AnyMove::CuChess(mv) => {
            let (from, to) = (mv.from(), mv.to());
            scene.mark(from, Mark::Hint);
            scene.join(from, to, TrailKind::Move);
            StatusMessage::good(format!("Go from {from} to {to}, {}", cuchess_words::way_in_words(net, mv)))
        }
        AnyMove::CuBar(turn) => {
            cubar_scene::suggest(scene, &judge::placed(turn));
            StatusMessage::good(cubar_words::turn_as_advice(&turn))
        }
    }
}
