//! A position small enough for a line of a table.

use culica_core::cubar::Placement;
use egui::{Ui, Vec2};

use crate::app::board::{cubar_scene, cuchess_scene};
use crate::record::FinalBoard;
use crate::scene;
use crate::scene::Scene;
use crate::ui::board::paint;

pub fn show(ui: &mut Ui, side: f32, pegs: &FinalBoard) {
    let scene = match pegs {
        FinalBoard::CuChess(position) => cuchess_scene::scene(position, None, false),
        FinalBoard::CuBar(cube) => cubar_scene::scene(cube, &Placement::NONE),
    };
    of_scene(ui, side, &scene);
}

pub fn of_scene(ui: &mut Ui, side: f32, scene: &Scene) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    paint::shapes(ui.painter(), scene::draw_thumbnail(scene, paint::to_point(rect.min), side, ui.pixels_per_point()));
}
