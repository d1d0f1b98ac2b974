//! A position so small that only its pegs can be shown: light and dark discs for CuChess, and coloured ones for CuBar.

use culica_core::geometry::{Face, Solid};
use glam::Vec2;

use super::{Figure, Net, Orientation, PegArt, Rgba, Scene, Shape};

/// Middling tones, on which both sides stand out. Neighbouring faces differ, since there is no room for seams.
const WOOD: [Rgba; 2] = [Rgba::hex(0xb08858), Rgba::hex(0x9c7447)];
/// Dark, since the cube lies on a lighter table.
const PLASTIC: [Rgba; 2] = [Rgba::hex(0x34363e), Rgba::hex(0x25262c)];
/// How far the board reaches beyond its squares, in squares.
const RIM: f32 = 0.28;

/// Fits the net into a square. Its squares are whole pixels, at `density` of those to a point, so all pegs look alike.
pub fn draw_thumbnail(scene: &Scene, corner: Vec2, side: f32, density: f32) -> Vec<Shape> {
    let solid = scene.solid;
    let unit = (side * density / 12.0).floor().max(1.0) / density;
    let size = Vec2::new(12.0, f32::from(solid.rows()) + 6.0);
    let origin = ((corner + (side - size * unit) / 2.0) * density).round() / density;
    let net = Net::new(solid, Orientation::default()).project(Vec2::ZERO, Net::size(solid), None);
    // The top left corner of a face, in squares, with the gaps closed.
    let face_corner = |face: Face| {
        let centre = net.panel(face).centre() - (Net::size(solid) - size) / 2.0;
        ((centre - solid.size(face).as_vec2() / 2.0) / 3.0).round() * 3.0
    };
    let mut shapes = Vec::new();
    let tones = if solid == Solid::Tower { WOOD } else { PLASTIC };
    // A rim first, or a dark peg on the outline would run into a dark page.
    for rim in [RIM, 0.0] {
        for face in Face::ALL {
            let extent = solid.size(face).as_vec2() + 2.0 * rim;
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
            let points = corners.map(|at| origin + (face_corner(face) - rim + at * extent) * unit).into();
            shapes.push(Shape::Fill { points, colour: tones[usize::from(!matches!(face, Face::Abc | Face::Ghi))] });
        }
    }
    for peg in &scene.pegs {
        let face = peg.square.face();
        let local = solid.local_centre(peg.square) * Vec2::new(1.0, -1.0) + solid.size(face).as_vec2() / 2.0;
        let centre = origin + (face_corner(face) + local) * unit;
        let mut disc = |radius: f32, colour| shapes.push(Shape::Disc { centre, radius: radius * unit, colour });
        match peg.art {
            PegArt::Plain(hue) => disc(0.46, hue.colour()),
            PegArt::Piece { figure, black } => {
                disc(if figure == Figure::Pawn { 0.36 } else { 0.43 }, if black { Rgba::BLACK } else { Rgba::WHITE });
                if figure == Figure::King {
                    disc(0.18, if black { Rgba::WHITE } else { Rgba::BLACK });
                }
            }
        }
    }
    shapes
}
