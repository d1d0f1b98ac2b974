//! A position small enough for a card or a line of a table.

use culica_core::cubar::Placement;
use egui::{Rect, Ui, Vec2};

use crate::app::Settings;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::record::FinalBoard;
use crate::scene::{self, Finish, Net, Orientation, PieceSet, Scene, Style, TrailKind};
use crate::ui::board::{self, paint};
use crate::ui::widgets::picture_ground;

/// The net with its pieces, on a patch of table that fills a rectangle.
pub fn paint_large(ui: &Ui, rect: Rect, pegs: &FinalBoard, settings: &Settings) {
    let mut scene = match pegs {
        FinalBoard::CuChess(position) => cuchess_scene::scene(position, None, false),
        FinalBoard::CuBar(cube) => Scene { finish: Finish::Bare, ..cubar_scene::scene(cube, &Placement::NONE) },
    };
    scene.trails.retain(|trail| matches!(trail.kind, TrailKind::Run(_)));
    picture_ground(ui, rect, scene.solid);
    let (corner, size) = paint::corner_and_size(rect.shrink(4.0));
    let net = Net::new(scene.solid, Orientation::default());
    let projection = net.project(corner, size, None);
    // At this size only stickers tell the two sides apart.
    let style = Style { pieces: PieceSet::Stickers, coordinates: false, ..board::style(ui, settings) };
    paint::shapes(ui.painter(), scene::draw(&scene, &projection, &style));
}

pub fn of_scene(ui: &mut Ui, side: f32, scene: &Scene) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    picture_ground(ui, rect, scene.solid);
    let (rect, side) = (rect.shrink(4.0), side - 8.0);
    paint::shapes(ui.painter(), scene::draw_thumbnail(scene, paint::to_point(rect.min), side, ui.pixels_per_point()));
}
