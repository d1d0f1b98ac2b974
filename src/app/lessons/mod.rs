//! Learning: an exercise under way, the timed drill, the stars earned, the explorer and the rules' live diagrams.

mod ending;
mod exercise;
mod explorer;
mod index;
mod judge;
pub mod manual;
mod progress;
mod quiz;
mod rule_diagram;
pub mod search;
mod stars;
mod timed_drill;

pub use exercise::{ExerciseController, HandTarget, par};
pub use explorer::Explorer;
pub use index::{CourseIndex, ExerciseIndex};
pub use progress::LessonProgress;
pub use quiz::Quiz;
pub use rule_diagram::RuleDiagram;
pub use stars::MAX_STARS;
pub use timed_drill::{DrillPhase, TimedDrill};

use crate::app::board::BoardController;
use crate::content::Diagram;
use crate::scene::{Ink, Mark, Pointing, Scene, TrailKind};

/// A diagram's position at rest, as on the cover of a course.
pub fn cover(diagram: &Diagram) -> Scene {
    let mut scene = BoardController::new(diagram.position.clone()).scene(Pointing::default(), false);
    highlight(&mut scene, diagram);
    scene
}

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
