//! The board as a page gets it: the same drawing as the window's, and where each square lies in it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use culica_core::geometry::{Face, Heading};
use serde::{Deserialize, Serialize};

use super::error::to_text;
use super::lock;
use crate::app::game::remote::DeviceView;
use crate::scene::{Orientation, Palette, Scene, Style, diagram};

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
pub struct BoardCache(Mutex<HashMap<(Option<usize>, BoardOptions), Drawing>>);

struct Drawing {
    of: Arc<DeviceView>,
    message: Utf8Bytes,
}

impl BoardCache {
    pub fn message(&self, view: &Arc<DeviceView>, options: BoardOptions) -> Utf8Bytes {
        let options = BoardOptions { middle: options.middle % Face::LONG.len() as u8, ..options };
        let mut drawings = lock(&self.0);
        if let Some(drawing) = drawings.get(&(view.seat(), options))
            && drawing.of.scene() == view.scene()
        {
            return drawing.message.clone();
        }
        #[derive(Serialize)]
        struct BoardMessage {
            board: Board,
        }
        let message = Utf8Bytes::from(to_text(&BoardMessage { board: draw(view.scene(), options) }));
        drawings.insert((view.seat(), options), Drawing { of: Arc::clone(view), message: message.clone() });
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
                label: if notes.is_empty() { scene.label(square) } else { format!("{}, {notes}", scene.label(square)) },
                is_ghost: panel.ghost,
                is_target: scene.marks.iter().any(|&(at, mark)| at == square && mark.is_target()),
            });
        }
    }
    Board {
        svg: diagram::svg(scene, &diagram::Options { style, orientation, ..Default::default() }),
        unit: projection.unit,
        middle: orientation.middle.index(),
        left: orientation.rolled(Heading::Left).middle.index(),
        right: orientation.rolled(Heading::Right).middle.index(),
        squares,
    }
}
