//! The line of text under a diagram, and the fonts that set it in a PNG.

use glam::Vec2;
use resvg::usvg::{self, FontKey, FontdbResolver, fontdb};

use super::{Rgba, Shape, svg};

/// The height of the caption's line, and the largest size of its text, in the SVG's units.
pub const HEIGHT: f32 = 40.0;
const LARGEST_TEXT: f32 = 20.0;
/// In characters. A longer caption is cut.
const LONGEST: usize = 140;
/// The width of a space, in ems.
const SPACE: f32 = 0.32;

/// A stretch of a caption that is set as one text.
pub struct TextRun {
    text: String,
    /// In ems.
    width: f32,
}

/// The whole caption as one run, for an SVG, whose viewer finds the fonts.
pub fn estimated(caption: &str) -> Vec<TextRun> {
    if caption.is_empty() {
        return Vec::new();
    }
    let text = shortened(caption);
    // East Asian characters are about twice as wide as the others.
    let width = text.chars().map(|character| if character < '\u{2e80}' { 0.59 } else { 1.05 }).sum();
    vec![TextRun { text, width }]
}

/// One run for each script, for a PNG: resvg often fails to mix two fonts in one text.
pub fn measured(caption: &str, fonts: &Fonts) -> Vec<TextRun> {
    let caption = shortened(caption);
    let words: Vec<&str> = caption.split_whitespace().collect();
    let run = |words: &[&str]| {
        let text = words.join(" ");
        let sample = Shape::Text { centre: Vec2::ZERO, size: 100.0, colour: Rgba::BLACK, text: text.clone() };
        let tree = fonts.parse(&svg::document(&[sample], Vec2::ONE, Rgba::WHITE));
        let width =
            tree.root().children().last().and_then(usvg::Node::bounding_box).map_or(0.0, |ink| ink.width()) / 100.0;
        TextRun { text, width }
    };
    words.chunk_by(|one, other| script(one) == script(other)).map(run).collect()
}

/// Sets the runs side by side under a picture, as large as fits.
pub fn shapes(runs: Vec<TextRun>, picture: Vec2, colour: Rgba) -> Vec<Shape> {
    let length: f32 = runs.iter().map(|run| run.width + SPACE).sum();
    let size = (picture.x / length).min(LARGEST_TEXT);
    let mut left = (picture.x - length * size) / 2.0;
    let mut shapes = Vec::new();
    for TextRun { text, width } in runs {
        let advance = (width + SPACE) * size;
        let centre = Vec2::new(left + advance / 2.0, picture.y + HEIGHT / 2.0 - 2.0);
        shapes.push(Shape::Text { centre, size, colour, text });
        left += advance;
    }
    shapes
}

fn shortened(caption: &str) -> String {
    match caption.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &caption[..end]),
        None => caption.to_owned(),
    }
}

/// The Unicode page of a word's first letter beyond Latin, Greek and Cyrillic, which the embedded font has.
fn script(word: &str) -> Option<u32> {
    word.chars().find(|&character| character.is_alphabetic() && character >= '\u{530}').map(|letter| letter as u32 >> 8)
}

/// The window's font, so that a PNG looks the same on every machine, and the system's for scripts that it lacks.
pub struct Fonts {
    /// Reads no folder until a character is missing.
    fallback: FontdbResolver,
}

impl Fonts {
    /// It is the first face of the fallback's database too, so that both give it one key.
    const EMBEDDED: FontKey = FontKey(0);

    pub fn new() -> Fonts {
        let load = || {
            let mut database = fontdb::Database::new();
            database.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
            database.load_system_fonts();
            database
        };
        Fonts { fallback: FontdbResolver::new(load) }
    }

    pub fn parse(&self, svg: &str) -> usvg::Tree {
        let resolvers = usvg::Resolvers { font: self, ..usvg::Resolvers::default() };
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("our own SVG is valid")
    }
}

impl usvg::FontResolver for Fonts {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(Fonts::EMBEDDED)
    }

    fn select_fallback(&self, character: char, font: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        self.fallback.select_fallback(character, font, used)
    }

    fn load(&self, key: FontKey) -> Option<usvg::FontData> {
        if key == Fonts::EMBEDDED {
            Some(usvg::FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0))
        } else {
            self.fallback.load(key)
        }
    }
}
