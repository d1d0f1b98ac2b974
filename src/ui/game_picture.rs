//! The picture and the sentence that introduce each game.

use culica_core::cubar::{Placement, Turn};
use culica_core::cuchess::Position;
use egui::{Rect, Ui};

use super::board::{self, paint};
use super::widgets::{picture_ground, spotlight};
use crate::app::Settings;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::{self, Camera, Net, Orientation, Scene, Style};

/// A few rows for CuBar's picture.
const SAMPLE_ROWS: &str = "r:b2,c2,d2+g:c3,u3,u2+y:a1,b1,c1+b:f1,f2,f3";

/// The game's solid from the usual side, on a patch of table that fills a rectangle.
pub fn paint(ui: &Ui, rect: Rect, kind: GameKind, settings: &Settings) {
    let scene = sample(kind);
    picture_ground(ui, rect, scene.solid);
    spotlight(ui, rect, scene.solid);
    paint_solid(ui, rect.shrink(0.05 * rect.height()), &scene, settings);
}

/// The solid from the usual side, in a rectangle.
pub fn paint_solid(ui: &Ui, rect: Rect, scene: &Scene, settings: &Settings) {
    let cuts = Net::new(scene.solid, Orientation::default()).cuts();
    let (corner, size) = paint::corner_and_size(rect);
    let projection = Camera::default().project(scene.solid, cuts, corner, size);
    let style = Style { coordinates: false, ..board::style(ui, settings) };
    paint::shapes(ui.painter(), scene::draw(scene, &projection, &style));
}

pub fn caption(kind: GameKind) -> &'static str {
    match kind {
        GameKind::CuChess => tr!("home-about-cuchess"),
        GameKind::CuBar => tr!("home-about-cubar"),
    }
}

pub fn sample(kind: GameKind) -> Scene {
    match kind {
        GameKind::CuChess => cuchess_scene::scene(&Position::start(), None, false),
        GameKind::CuBar => {
            let rows = if let Ok(Turn::Place(pegs)) = SAMPLE_ROWS.parse() { pegs } else { Placement::NONE };
            cubar_scene::scene(&rows, &Placement::NONE)
        }
    }
}
