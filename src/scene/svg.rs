//! Shapes as an SVG document.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use glam::{Affine2, Vec2};

use super::art::SHARED_DEFS;
use super::{Rgba, Shape, Sprite, Stop};

pub fn document(shapes: &[Shape], size: Vec2, background: Rgba) -> String {
    let Vec2 { x: width, y: height } = size;
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"600\" text-anchor=\"middle\">\n\
         <defs>{SHARED_DEFS}\n"
    );
    let mut defined: Vec<Sprite> = Vec::new();
    for shape in shapes {
        if let Shape::Sprite { sprite, .. } = shape
            && !defined.contains(sprite)
        {
            defined.push(*sprite);
            _ = writeln!(out, r#"<g id="{}">{}</g>"#, sprite.id(), sprite.elements());
        }
    }
    _ = writeln!(out, "</defs>\n<rect width=\"{width}\" height=\"{height}\" {}/>", paint("fill", background));
    for shape in shapes {
        _ = writeln!(out, "{}", element(shape));
    }
    out + "</svg>\n"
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

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill { points, colour } => format!(r#"<path d="{}z" {}/>"#, path(points), paint("fill", *colour)),
        Shape::Gradient { points, stops } => gradient(points, *stops),
        Shape::Line { points, closed, width, colour } => format!(
            r#"<path d="{}{}" fill="none" stroke-width="{}" {}/>"#,
            path(points),
            if *closed { "z" } else { "" },
            tenths(*width),
            paint("stroke", *colour)
        ),
        Shape::Disc { centre, radius, colour } => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(tenths);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint("fill", *colour))
        }
        Shape::Text { centre, size, colour, text } => {
            let [x, baseline, size] = [centre.x, centre.y + 0.36 * size, *size].map(tenths);
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{size}" {}>{}</text>"#,
                paint("fill", *colour),
                escape(text)
            )
        }
        Shape::Sprite { sprite, place, opacity, .. } => {
            let from_box = Affine2::from_scale_angle_translation(Vec2::new(0.01, -0.01), 0.0, Vec2::new(-0.5, 0.5));
            let place = *place * from_box;
            let [a, b, c, d] = place.matrix2.to_cols_array().map(|entry| rounded(entry, 1000.0));
            let [x, y] = place.translation.to_array().map(tenths);
            let opacity = opacity_attribute("opacity", *opacity);
            format!(r##"<use href="#{}" transform="matrix({a} {b} {c} {d} {x} {y})"{opacity}/>"##, sprite.id())
        }
    }
}

fn gradient(points: &[Vec2], [from, to]: [Stop; 2]) -> String {
    let [x1, y1, x2, y2] = [from.at.x, from.at.y, to.at.x, to.at.y].map(tenths);
    let stop = |offset: u8, colour: Rgba| {
        let opacity = opacity_attribute("stop-opacity", f32::from(colour.0[3]) / 255.0);
        format!(r#"<stop offset="{offset}" stop-color="{}"{opacity}/>"#, colour.css())
    };
    let body = format!(r#"x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}">{}{}"#, stop(0, from.colour), stop(1, to.colour));
    // Named after its contents, so that two pictures on one page cannot give one name two meanings.
    let mut hasher = DefaultHasher::new();
    body.hash(&mut hasher);
    let id = hasher.finish() as u32;
    format!(
        r#"<linearGradient id="g{id:x}" gradientUnits="userSpaceOnUse" {body}</linearGradient><path d="{}z" fill="url(#g{id:x})"/>"#,
        path(points)
    )
}

fn path(points: &[Vec2]) -> String {
    let pairs: Vec<String> = points.iter().map(|point| format!("{} {}", tenths(point.x), tenths(point.y))).collect();
    format!("M{}", pairs.join(" "))
}

fn paint(attribute: &str, colour: Rgba) -> String {
    format!(r#"{attribute}="{}"{}"#, colour.css(), opacity_attribute("opacity", f32::from(colour.0[3]) / 255.0))
}

fn opacity_attribute(name: &str, opacity: f32) -> String {
    if opacity < 1.0 { format!(r#" {name}="{}""#, rounded(opacity, 100.0)) } else { String::new() }
}

fn tenths(value: f32) -> f32 {
    rounded(value, 10.0)
}

fn rounded(value: f32, steps: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (value * steps).round() / steps + 0.0
}
