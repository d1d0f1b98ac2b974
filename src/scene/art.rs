//! The pegs as seen from above, as SVG, and their pixels at any size.

use std::fmt::Write;

use resvg::{tiny_skia, usvg};

use super::Rgba;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Hue {
    pub fn colour(self) -> Rgba {
        Rgba::hex([0xe0463f, 0xf2bd22, 0x35a853, 0x2f7be0][self as usize])
    }

    /// The shape that stands for the colour, for those who cannot tell it.
    fn emblem(self) -> &'static str {
        match self {
            Hue::Red => r#"<circle cx="50" cy="50" r="17"/>"#,
            Hue::Yellow => r#"<path d="M50 28 70 63H30z"/>"#,
            Hue::Green => r#"<path d="M35 35h30v30H35z"/>"#,
            Hue::Blue => r#"<path d="M50 24q5 21 26 26-21 5-26 26-5-21-26-26 21-5 26-26z"/>"#,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Figure {
    fn hue(self) -> Hue {
        match self {
            Figure::Pawn => Hue::Yellow,
            Figure::Knight => Hue::Green,
            Figure::Bishop | Figure::Queen => Hue::Red,
            Figure::Rook | Figure::King => Hue::Blue,
        }
    }

    /// The shapes of the figure's file, without the `svg` element on its first and last line.
    fn drawing(self) -> String {
        let file = match self {
            Figure::Pawn => include_str!("../../assets/pieces/pawn.svg"),
            Figure::Knight => include_str!("../../assets/pieces/knight.svg"),
            Figure::Bishop => include_str!("../../assets/pieces/bishop.svg"),
            Figure::Rook => include_str!("../../assets/pieces/rook.svg"),
            Figure::Queen => include_str!("../../assets/pieces/queen.svg"),
            Figure::King => include_str!("../../assets/pieces/king.svg"),
        };
        file.lines().filter(|line| !line.starts_with("<svg") && !line.starts_with("</svg")).collect()
    }
}

/// The top of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegArt {
    /// A CuBar peg.
    Plain(Hue),
    /// A CuChess piece.
    Piece { figure: Figure, black: bool },
}

/// A square picture, as premultiplied RGBA.
pub struct Raster {
    pub side: usize,
    pub pixels: Vec<u8>,
}

impl PegArt {
    pub fn hue(self) -> Hue {
        match self {
            PegArt::Plain(hue) => hue,
            PegArt::Piece { figure, .. } => figure.hue(),
        }
    }

    /// As in `white pawn` or `red peg`.
    pub fn name(self) -> String {
        match self {
            PegArt::Plain(hue) => format!("{hue:?} peg"),
            PegArt::Piece { figure, black } => format!("{} {figure:?}", if black { "black" } else { "white" }),
        }
        .to_lowercase()
    }

    /// The peg in a box of 100, in which its own radius is 44: the stickers stand out over the rim.
    pub(super) fn svg_elements(self, with_figure: bool) -> String {
        let colour = self.hue().colour();
        let (ink, rim) = match self {
            PegArt::Plain(_) => (Rgba::INK.css(), colour.mixed(Rgba::INK, 0.3)),
            PegArt::Piece { black, .. } => (Rgba::INK.css(), if black { Rgba::INK } else { Rgba::WHITE }),
        };
        let mut svg = format!(
            r#"<circle cx="50" cy="50" r="43.5" fill="{}" stroke="{ink}" stroke-width="1.8"/><circle cx="50" cy="50" r="36.5" fill="{}"/><path d="M18 44a32.5 32.5 0 0 1 64 0 42 42 0 0 0-64 0z" fill="white" opacity=".22"/>"#,
            rim.css(),
            colour.css(),
        );
        match self {
            PegArt::Plain(hue) => {
                let fill = if hue == Hue::Yellow || hue == Hue::Green { Rgba::INK } else { Rgba::WHITE };
                _ = write!(svg, r#"<g fill="{}" opacity=".85">{}</g>"#, fill.css(), hue.emblem());
            }
            PegArt::Piece { figure, black } => {
                if with_figure {
                    let (fill, stroke, width) = if black { (&*ink, "#aab3c5", 1.6) } else { ("white", &*ink, 3.6) };
                    _ = write!(
                        svg,
                        r#"<g transform="translate(14.5 15) scale(.71)" fill="{fill}" stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round">{}</g>"#,
                        figure.drawing()
                    );
                }
                svg += &stickers(matches!(figure, Figure::Queen | Figure::King), black, with_figure);
            }
        }
        svg
    }

    pub fn rasterise(self, with_figure: bool, side: usize) -> Raster {
        let elements = self.svg_elements(with_figure);
        rasterise(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{elements}</svg>"#), side)
    }
}

/// The gold and silver stars: on the rim beside a figure, and in the middle of a bare peg.
fn stickers(gold: bool, silver: bool, on_rim: bool) -> String {
    let star = |wanted: bool, side: f32, fill: &str| {
        let (x, y, scale) = match (on_rim, gold && silver) {
            (true, _) => (50.0 + side * 32.0, 19.0, 1.0),
            (false, true) => (50.0 + side * 17.0, 51.0, 1.15),
            (false, false) => (50.0, 51.0, 1.6),
        };
        let outline = "M0-15 4.4-6.1 14.3-4.6 7.1 2.3 8.8 12.1 0 7.5-8.8 12.1-7.1 2.3-14.3-4.6-4.4-6.1z";
        let ink = Rgba::INK.css();
        wanted.then(|| {
            format!(
                r#"<path transform="translate({x} {y}) scale({scale})" d="{outline}" fill="{fill}" stroke="{ink}" stroke-width="1.8" stroke-linejoin="round"/>"#
            )
        })
    };
    [star(gold, -1.0, "#ffc928"), star(silver, 1.0, "#e4e9f2")].into_iter().flatten().collect()
}

/// The app's icon.
pub fn icon(side: usize) -> Raster {
    rasterise(include_str!("../../assets/icon.svg"), side)
}

fn rasterise(svg: &str, side: usize) -> Raster {
    let side = side.max(1);
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("our own art is valid SVG");
    let mut pixmap = tiny_skia::Pixmap::new(side as u32, side as u32).expect("the side is not zero");
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Raster { side, pixels: pixmap.take() }
}
