//! A position small enough for a line of a table.

use culica_core::cubar::Placement;
use egui::{Color32, Rect, Stroke, Ui, Vec2};

use crate::app::board::{cubar_scene, cuchess_scene};
use crate::record::FinalBoard;
use crate::scene::{Net, Orientation, PegArt};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};

pub fn show(ui: &mut Ui, side: f32, pegs: &FinalBoard) {
    let scene = match pegs {
        FinalBoard::CuChess(position) => cuchess_scene::scene(position, None, false),
        FinalBoard::CuBar(cube) => cubar_scene::scene(cube, &Placement::NONE),
    };
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    let net =
        Net::new(scene.solid, Orientation::default()).project(paint::to_point(rect.min), glam::Vec2::splat(side), None);
    let tile = theme::colour(Colours::of(ui).board.tiles[1]);
    for panel in &net.panels {
        let half = scene.solid.size(panel.face).as_vec2() / 2.0;
        ui.painter().rect_filled(
            Rect::from_two_pos(paint::to_pos(panel.point(half)), paint::to_pos(panel.point(-half))),
            1,
            tile,
        );
    }
    for peg in &scene.pegs {
        let colour = match peg.art {
            PegArt::Piece { black, .. } => Color32::from_gray(if black { 10 } else { 255 }),
            PegArt::Plain(hue) => theme::colour(hue.colour()),
        };
        ui.painter().circle(paint::to_pos(net.centre(peg.square)), net.unit * 0.38, colour, Stroke::NONE);
    }
}
