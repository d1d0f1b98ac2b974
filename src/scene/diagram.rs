//! A scene as a picture file: the same shapes that the window paints, as SVG or PNG.

use std::fmt::Write;

use glam::{Affine2, Vec2};
use resvg::{tiny_skia, usvg};

use super::{Anchor, Camera, Net, Orientation, PegArt, Rgba, Scene, Shape, Style, draw};

/// The width of a square in the SVG's units.
const UNIT: f32 = 64.0;
/// Pixels of a PNG for each unit of the SVG.
const PNG_SCALE: f32 = 1.5;
const CAPTION_HEIGHT: f32 = 40.0;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub style: Style,
    pub orientation: Orientation,
    /// A line under the net, such as the players' names.
    pub caption: String,
}

pub fn svg(scene: &Scene, options: &Options) -> String {
    let net_size = (Net::size(scene.solid) * UNIT).ceil();
    let projection = Net::new(scene.solid, options.orientation).project(Vec2::ZERO, net_size, scene.ghosts_of);
    document(draw(scene, &projection, &options.style), net_size, options)
}

/// The solid as a camera sees it.
pub fn solid_svg(scene: &Scene, camera: Camera, options: &Options) -> String {
    let size = Vec2::new(6.0, f32::from(scene.solid.rows()) + 3.0) * UNIT;
    let projection = camera.project(scene.solid, Net::new(scene.solid, options.orientation).cuts(), Vec2::ZERO, size);
    document(draw(scene, &projection, &options.style), size, options)
}

fn document(mut shapes: Vec<Shape>, size: Vec2, options: &Options) -> String {
    let width = size.x;
    let mut height = size.y;
    if !options.caption.is_empty() {
        let (at, colour) =
            (Vec2::new(width / 2.0, height + CAPTION_HEIGHT / 2.0 - 4.0), options.style.palette.foreground);
        let size = (1.7 * width / options.caption.chars().count() as f32).clamp(8.0, 20.0);
        shapes.push(Shape::Text { at, anchor: Anchor::Centre, size, colour, text: options.caption.clone() });
        height += CAPTION_HEIGHT;
    }
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"600\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        options.style.palette.background.css()
    );
    let mut defined: Vec<PegArt> = Vec::new();
    for shape in &shapes {
        if let Shape::Sprite { art, .. } = shape
            && !defined.contains(art)
        {
            defined.push(*art);
            let elements = art.svg_elements(options.style.figures);
            _ = writeln!(out, r#"<defs><g id="{}">{elements}</g></defs>"#, id(*art, &options.style));
        }
        out += &element(shape, &options.style);
        out.push('\n');
    }
    out + "</svg>\n"
}

pub fn png(scene: &Scene, options: &Options) -> Vec<u8> {
    let width = (Net::size(scene.solid).x * UNIT).ceil() * PNG_SCALE;
    rasterise(&svg(scene, options), width as u32).encode_png().expect("a PNG can be written to memory")
}

/// The pixels of an SVG that this module wrote, `width` of them across.
pub fn rasterise(svg: &str, width: u32) -> tiny_skia::Pixmap {
    let resolvers = usvg::Resolvers { font: &EmbeddedFont, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("our own SVG is valid");
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale) as u32;
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("a diagram has an area");
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

/// Text as XML character data. Control characters, which XML cannot hold, become spaces.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn id(art: PegArt, style: &Style) -> String {
    art.name().replace(' ', "-") + if style.figures { "" } else { "-bare" }
}

fn element(shape: &Shape, style: &Style) -> String {
    match shape {
        Shape::Fill { points, colour } => format!(r#"<path d="{}z" {}/>"#, path(points), paint("fill", *colour)),
        Shape::Line { points, closed, width, colour } => format!(
            r#"<path d="{}{}" fill="none" stroke-width="{width:.2}" {}/>"#,
            path(points),
            if *closed { "z" } else { "" },
            paint("stroke", *colour)
        ),
        Shape::Disc { centre, radius, colour } => {
            format!(r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.2}" {}/>"#, centre.x, centre.y, paint("fill", *colour))
        }
        Shape::Text { at, anchor, size, colour, text } => {
            let (baseline, align) = match anchor {
                Anchor::Centre => (at.y + 0.36 * size, "middle"),
                Anchor::BottomLeft => (at.y - 0.22 * size, "start"),
            };
            format!(
                r#"<text x="{:.1}" y="{baseline:.1}" font-size="{size:.1}" text-anchor="{align}" {}>{}</text>"#,
                at.x,
                paint("fill", *colour),
                escape(text)
            )
        }
        Shape::Sprite { art, place, opacity } => {
            let from_art = Affine2::from_scale_angle_translation(Vec2::new(0.01, -0.01), 0.0, Vec2::new(-0.5, 0.5));
            let matrix = (*place * from_art).to_cols_array().map(|entry| format!("{entry:.3}")).join(" ");
            format!(r##"<use href="#{}" transform="matrix({matrix})" opacity="{opacity}"/>"##, id(*art, style))
        }
    }
}

fn path(points: &[Vec2]) -> String {
    let pairs: Vec<String> = points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)).collect();
    format!("M{}", pairs.join(" "))
}

fn paint(attribute: &str, colour: Rgba) -> String {
    match colour.0[3] {
        255 => format!(r#"{attribute}="{}""#, colour.css()),
        alpha => format!(r#"{attribute}="{}" opacity="{:.2}""#, colour.css(), f32::from(alpha) / 255.0),
    }
}

/// The window's font, so that a PNG looks the same on every machine.
struct EmbeddedFont;

impl usvg::FontResolver for EmbeddedFont {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0))
    }
}
