//! The board as a page gets it: the same drawing as the window's, and where each square lies in it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use culica_core::geometry::{Face, Heading};
use serde::{Deserialize, Serialize};

use super::error::to_text;
use super::lock;
use crate::app::game::remote::DeviceView;
use crate::locale::{Language, and_list, tr};
use crate::scene::{Orientation, Palette, Scene, Style, diagram, join_notes};

/// How a page wants the net drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default)]
pub struct BoardOptions {
    /// Which of the four long faces is in the middle, from 0.
    middle: u8,
    /// Whether Black's base is at the bottom.
    turned: bool,
    dark: bool,
}

impl BoardOptions {
    /// From a page's message on the push channel.
    pub fn read(text: &str) -> serde_json::Result<BoardOptions> {
        let options: BoardOptions = serde_json::from_str(text)?;
        Ok(BoardOptions { middle: options.middle % Face::LONG.len() as u8, ..options })
    }
}

#[derive(Serialize)]
struct Board {
    svg: String,
    /// The width of a square, in the drawing's units.
    unit: f32,
    middle: usize,
    /// What `middle` becomes on a roll to either side.
    left: usize,
    right: usize,
    squares: Vec<BoardSquare>,
    faces: Vec<BoardFace>,
}

#[derive(Serialize)]
struct BoardFace {
    face: usize,
    /// Of the button that comes close to it, for a screen reader.
    label: String,
}

#[derive(Serialize)]
struct BoardSquare {
    name: String,
    /// The four long faces are 0 to 3.
    face: usize,
    x: f32,
    y: f32,
    /// For a screen reader.
    label: String,
    is_ghost: bool,
    /// Whether what is in hand can go here.
    is_target: bool,
}

/// The latest drawing for each kind of viewer, so that fifty watchers cost one.
#[derive(Default)]
pub struct BoardCache(Mutex<HashMap<Viewer, Drawing>>);

#[derive(PartialEq, Eq, Hash)]
struct Viewer {
    seat: Option<usize>,
    options: BoardOptions,
    language: Language,
}

struct Drawing {
    of: Arc<DeviceView>,
    message: Utf8Bytes,
}

impl BoardCache {
    pub fn message(&self, view: &Arc<DeviceView>, options: BoardOptions) -> Utf8Bytes {
        let viewer = Viewer { seat: view.seat(), options, language: Language::current() };
        let mut drawings = lock(&self.0);
        if let Some(drawing) = drawings.get(&viewer)
            && drawing.of.scene() == view.scene()
        {
            return drawing.message.clone();
        }
        #[derive(Serialize)]
        struct BoardMessage {
            board: Board,
        }
        let message = Utf8Bytes::from(to_text(&BoardMessage { board: draw(view.scene(), options) }));
        drawings.insert(viewer, Drawing { of: Arc::clone(view), message: message.clone() });
        message
    }
}

fn draw(scene: &Scene, options: BoardOptions) -> Board {
    let orientation = Orientation { middle: Face::LONG[usize::from(options.middle)], turned: options.turned };
    let style = Style { palette: if options.dark { Palette::DARK } else { Palette::LIGHT }, ..Style::default() };
    let projection = diagram::projection(scene, orientation);
    let mut squares = Vec::new();
    for panel in projection.shown_panels() {
        for &square in &panel.squares {
            let (centre, notes) = (panel.point(scene.solid.local_centre(square)).round(), scene.notes(square));
            squares.push(BoardSquare {
                name: square.to_string(),
                face: panel.face.index(),
                x: centre.x,
                y: centre.y,
                label: if notes.is_empty() { scene.label(square) } else { join_notes([scene.label(square), notes]) },
                is_ghost: panel.ghost,
                is_target: scene.marks.iter().any(|&(at, mark)| at == square && mark.is_target()),
            });
        }
    }
    let faces = BTreeSet::from_iter(squares.iter().map(|square| square.face));
    let faces = faces.into_iter().map(|face| BoardFace { face, label: close_up_label(&squares, face) }).collect();
    Board {
        faces,
        svg: diagram::svg(scene, &diagram::Options { style, orientation, ..Default::default() }),
        unit: projection.unit,
        middle: orientation.middle.index(),
        left: orientation.rolled(Heading::Left).middle.index(),
        right: orientation.rolled(Heading::Right).middle.index(),
        squares,
    }
}

fn close_up_label(squares: &[BoardSquare], face: usize) -> String {
    let on_face = squares.iter().filter(|square| square.face == face);
    let columns: BTreeSet<char> = on_face.filter_map(|square| square.name.chars().next()).collect();
    tr!("page-close-up-of", columns = and_list(columns))
}

#[cfg(test)]
mod tests {
    use culica_core::geometry::Solid;

    use super::*;
    use crate::scene::Mark;

    #[test]
    fn no_two_squares_take_the_same_tap() {
        let mut scene = Scene { ghosts_of: Some(Face::Def), ..Scene::empty(Solid::Tower) };
        scene.mark("y2".parse().unwrap(), Mark::Destination);
        let Board { squares, unit, .. } = draw(&scene, BoardOptions::default());
        assert_eq!(squares.iter().filter(|square| square.is_ghost).count(), 9);
        for (index, one) in squares.iter().enumerate() {
            for other in &squares[..index] {
                // Each figure is rounded.
                let apart = (one.x - other.x).abs().max((one.y - other.y).abs()) + 1.0;
                assert!(apart >= unit, "{} and {}", one.name, other.name);
            }
        }
    }
}
