//! Learning: an exercise under way, the stars earned, the explorer and the rules' live diagrams.

mod exercise;
mod explorer;
mod judge;
pub mod manual;
mod progress;
mod rule_diagram;
pub mod search;
mod stars;

pub use exercise::{ExerciseController, par};
pub use explorer::Explorer;
pub use progress::{ExerciseIndex, LessonProgress};
pub use rule_diagram::RuleDiagram;
pub use stars::MAX_STARS;

use crate::app::board::BoardController;
use crate::content::Diagram;
use crate::scene::{Ink, Mark, Scene, TrailKind};

/// A board that shows a diagram's position and last move.
fn board_of(diagram: &Diagram) -> BoardController {
    let mut board = BoardController::new(diagram.position.clone());
    board.set_position(diagram.position.clone(), diagram.last.as_ref().map(|&(_, mv)| mv));
    board
}

/// Adds a diagram's circles and arrows.
fn highlight(scene: &mut Scene, diagram: &Diagram) {
    scene.mark_all(diagram.marks.iter().copied(), Mark::Ringed(Ink::Blue));
    for arrow in &diagram.arrows {
        scene.join(arrow.from(), arrow.to(), TrailKind::Arrow(Ink::Blue));
    }
}
