//! A scene as a picture file: the same shapes that the window paints, as SVG or PNG.

use glam::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::caption::{self, Fonts, TextRun};
pub use super::svg::escape;
use super::{Camera, Net, Orientation, Projection, Scene, Style, draw, svg};

/// The width of a square in the SVG's units.
const UNIT: f32 = 64.0;
/// Pixels of a PNG for each unit of the SVG.
const PNG_SCALE: f32 = 1.5;

/// How a diagram is drawn.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub style: Style,
    pub orientation: Orientation,
    /// A line under the net, such as the players' names.
    pub caption: String,
}

/// Where the squares lie in the picture that [`svg`] writes.
pub fn projection(scene: &Scene, orientation: Orientation) -> Projection {
    Net::new(scene.solid, orientation).project_scene(Vec2::ZERO, net_size(scene), scene)
}

/// The net.
pub fn svg(scene: &Scene, options: &Options) -> String {
    let runs = caption::estimated(&options.caption);
    document(scene, &projection(scene, options.orientation), net_size(scene), runs, &options.style)
}

/// The solid as a camera sees it.
pub fn solid_svg(scene: &Scene, camera: Camera, options: &Options) -> String {
    let size = Vec2::new(6.0, f32::from(scene.solid.rows()) + 3.0) * UNIT;
    let projection = camera.project(scene.solid, Net::new(scene.solid, options.orientation).cuts(), Vec2::ZERO, size);
    document(scene, &projection, size, caption::estimated(&options.caption), &options.style)
}

pub fn png(scene: &Scene, options: &Options) -> Vec<u8> {
    let fonts = Fonts::new();
    let size = net_size(scene);
    let runs = caption::measured(&options.caption, &fonts);
    let svg = document(scene, &projection(scene, options.orientation), size, runs, &options.style);
    render(&fonts.parse(&svg), (size.x * PNG_SCALE) as u32).encode_png().expect("a PNG can be written to memory")
}

/// The pixels of an SVG that this module wrote, `width` of them across.
pub fn rasterise(svg: &str, width: u32) -> Pixmap {
    render(&Fonts::new().parse(svg), width)
}

fn render(tree: &Tree, width: u32) -> Pixmap {
    let scale = width as f32 / tree.size().width();
    let mut pixmap = Pixmap::new(width, (tree.size().height() * scale) as u32).expect("a diagram has an area");
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn net_size(scene: &Scene) -> Vec2 {
    (Net::size(scene.solid) * UNIT).ceil()
}

fn document(scene: &Scene, projection: &Projection, mut size: Vec2, runs: Vec<TextRun>, style: &Style) -> String {
    let mut shapes = draw(scene, projection, style);
    if !runs.is_empty() {
        shapes.extend(caption::shapes(runs, size, style.palette.foreground));
        size.y += caption::HEIGHT;
    }
    svg::document(&shapes, size, style.palette.background)
}
