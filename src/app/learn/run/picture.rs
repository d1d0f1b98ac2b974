//! What the board and the status line show of an exercise.

use culica_core::geometry::Square;

use super::{Phase, Run, targets};
use crate::app::learn::bench::highlight;
use crate::app::learn::judge;
use crate::app::notice::{counted, listed};
use crate::app::{StatusMessage, bar, chess};
use crate::content::{Aim, Challenge, Step};
use crate::record::AnyMove;
use crate::scene::{Mark, Net, Pointing, Scene, TrailKind};

impl Run {
    pub fn picture(&self, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let is_clicked = matches!(self.exercise.task, Challenge::Find(_) | Challenge::Reach(_));
        let is_live = self.phase == Phase::Trying && !is_clicked && !matches!(self.exercise.task, Challenge::Fold);
        let mut scene = self.bench.scene(pointing, is_live);
        if self.phase == Phase::Trying || is_clicked {
            highlight(&mut scene, &self.exercise.board);
        }
        match &self.exercise.task {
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
            scene.ghosts_of.take_if(|_| self.starred_slots().iter().all(|slot| slot.face() == face));
        }
        if is_clicked {
            let found = targets(self.exercise) & !self.left;
            scene.mark_all(found, Mark::Hint);
            scene.mark_all(found, Mark::Finish);
            scene.mark_all(self.left.iter().filter(|_| self.was_shown), Mark::Star);
        }
        let shown = self.shown.map(|play| show_answer(&mut scene, play, net));
        let status = (self.bench.describe_pointed(pointing, net))
            .or_else(|| self.notice.clone())
            .or(shown)
            .or_else(|| self.bench.describe(net).filter(|_| is_live && empty_stars.is_empty()));
        (scene, status.unwrap_or_else(|| self.how_it_stands()))
    }

    fn how_it_stands(&self) -> StatusMessage {
        StatusMessage::plain(match (self.phase, &self.exercise.task) {
            (Phase::Solved, _) => return StatusMessage::good("Solved. Press Enter to go on"),
            (Phase::Replying, _) => "Good. Now the other side moves…".to_owned(),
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
            Some(Step { aim: Aim::To(slots), answer: AnyMove::CuBar(_), .. }) => &slots.0,
            _ => &[],
        }
    }
}

/// Draws a right move, and gives its words.
fn show_answer(scene: &mut Scene, play: AnyMove, net: &Net) -> StatusMessage {
    match play {
        AnyMove::CuChess(mv) => {
            let (from, to) = (mv.from(), mv.to());
            scene.mark(from, Mark::Hint);
            scene.join(from, to, TrailKind::Move);
            let becoming = mv.promotion().map_or_else(String::new, |role| format!(", becoming a {role}"));
            StatusMessage::good(format!("Go from {from} to {to}, {}{becoming}", chess::route_in_words(net, from, to)))
        }
        AnyMove::CuBar(turn) => {
            bar::suggest(scene, &judge::placed(turn));
            StatusMessage::good(bar::turn_as_advice(&turn))
        }
    }
}
