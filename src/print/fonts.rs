//! Text to glyphs, in the window's font or else an installed one. usvg does the shaping, as it does for diagrams.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard};

use glam::Vec2;
use krilla::text::{Font, GlyphId, Tag};
use resvg::usvg::layout::PositionedGlyph;
use resvg::usvg::{self, FontData, FontKey, FontResolver, FontdbResolver, fontdb};

use crate::locale::Language;
use crate::scene::diagram::escape;

/// Put round a word, it makes the word's punctuation and digits run from right to left too.
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
/// The size that text is shaped at.
const EM: f32 = 1000.0;
/// Parts of the names of fonts for Simplified Chinese. Japanese fonts have many of its characters, in other shapes.
const SIMPLIFIED_CHINESE: [&str; 4] = ["CJKsc", "SansSC", "PingFangSC", "YaHei"];

/// How heavy a text is, as OpenType numbers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular = 400,
    Bold = 650,
}

/// The glyphs for one character, or for a few that cannot be parted. Lengths are in ems.
pub struct Cluster {
    pub text: String,
    pub font: Font,
    /// Each with its offset from the start of the cluster, with y upwards.
    pub glyphs: Vec<(GlyphId, Vec2)>,
    pub advance: f32,
}

/// Shapes the words of one document, each only once.
#[derive(Default)]
pub struct Shaper {
    resolver: Resolver,
    fonts: HashMap<(FontKey, Weight), Option<Font>>,
    words: HashMap<Weight, HashMap<String, Vec<Rc<Cluster>>>>,
}

impl Shaper {
    /// Shapes those words that are new. One call for many is much faster than a call for each.
    pub fn prepare<'a>(&mut self, words: impl Iterator<Item = (&'a str, Weight)>) {
        let mut new = Vec::new();
        let mut svg = String::new();
        for (word, weight) in words {
            let known = self.words.entry(weight).or_default();
            if !known.contains_key(word) {
                known.insert(word.to_owned(), Vec::new());
                // usvg drops a text with no ink.
                let text = if word == " " { " .".to_owned() } else { escape(word) };
                _ = write!(svg, r#"<text id="{}" font-weight="{}">{text}</text>"#, new.len(), weight as u16);
                new.push((word, weight));
            }
        }
        if new.is_empty() {
            return;
        }
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" xml:space="preserve" font-size="{EM}"
                style="font-optical-sizing: none">{svg}</svg>"#
        );
        let tree = self.resolver.parse(&svg);
        for node in tree.root().children() {
            let (usvg::Node::Text(text), Ok(index)) = (node, node.id().parse::<usize>()) else { continue };
            let (word, weight) = new[index];
            let mut clusters = self.clusters(text, weight, word.starts_with(RIGHT_TO_LEFT_MARK));
            if word == " " {
                clusters.truncate(1);
            }
            self.words.entry(weight).or_default().insert(word.to_owned(), clusters);
        }
    }

    /// Whether each character of a text is in some font.
    pub fn has_fonts_for(&mut self, text: &str) -> bool {
        let characters = text.split_inclusive(|_: char| true).filter(|character| !character.is_ascii());
        self.prepare(characters.map(|character| (character, Weight::Regular)));
        let searches = self.resolver.searches();
        !text.chars().any(|character| searches.in_no_font.contains(&character))
    }

    /// The clusters of a word that has been prepared, in the order of reading.
    pub fn shaped(&self, word: &str, weight: Weight) -> &[Rc<Cluster>] {
        &self.words[&weight][word]
    }

    fn clusters(&mut self, text: &usvg::Text, weight: Weight, is_right_to_left: bool) -> Vec<Rc<Cluster>> {
        let glyphs = text.layouted().first().map_or(&[][..], |span| &span.positioned_glyphs);
        // Of a cluster's glyphs, only the last in the order of reading has the text.
        let groups = glyphs.chunk_by(|left, right| if is_right_to_left { right } else { left }.text.is_empty());
        let place = |glyph: &PositionedGlyph| Vec2::new(glyph.transform().tx, -glyph.transform().ty) / EM;
        let mut end = text.bounding_box().right() / EM;
        let mut clusters = Vec::new();
        for group in groups.rev() {
            let start = group.iter().map(|glyph| place(glyph).x).fold(end, f32::min);
            let mut text: String = group.iter().map(|glyph| glyph.text.as_str()).collect();
            text.retain(|character| character != RIGHT_TO_LEFT_MARK);
            let key = group[0].font;
            if let Some(font) = self.font(key, weight)
                && !text.is_empty()
            {
                let own = group.iter().filter(|glyph| glyph.font == key);
                let glyphs = own.map(|glyph| (GlyphId::new(glyph.id.0), place(glyph) - Vec2::X * start)).collect();
                clusters.push(Rc::new(Cluster { text, font, glyphs, advance: end - start }));
            }
            end = start;
        }
        if !is_right_to_left {
            clusters.reverse();
        }
        clusters
    }

    fn font(&mut self, key: FontKey, weight: Weight) -> Option<Font> {
        let load = || {
            let FontData { data, index } = self.resolver.load(key)?;
            Font::new_variable(data.into(), index, &[(Tag::new(b"wght"), f32::from(weight as u16))])
        };
        self.fonts.entry((key, weight)).or_insert_with(load).clone()
    }
}

/// Finds fonts for usvg. A search reads every installed font, so its answers are kept.
struct Resolver {
    /// Reads no folder until a character is missing.
    installed: FontdbResolver,
    searches: Mutex<Searches>,
}

/// What the searches of the installed fonts have given.
#[derive(Default)]
struct Searches {
    found: Vec<(FontKey, FontData)>,
    in_no_font: HashSet<char>,
}

impl Resolver {
    /// It is the first face of the installed fonts' database too, so that both give it one key.
    const EMBEDDED: FontKey = FontKey(0);

    fn parse(&self, svg: &str) -> usvg::Tree {
        let resolvers = usvg::Resolvers { font: self, ..usvg::Resolvers::default() };
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("the text is escaped")
    }

    fn searches(&self) -> MutexGuard<'_, Searches> {
        self.searches.lock().expect("only one thread uses it")
    }
}

impl Default for Resolver {
    fn default() -> Resolver {
        Resolver { installed: FontdbResolver::new(installed_fonts), searches: Mutex::default() }
    }
}

impl FontResolver for Resolver {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(Resolver::EMBEDDED)
    }

    fn select_fallback(&self, character: char, font: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        let mut searches = self.searches();
        // usvg asks again if this one lacks the character too.
        if let Some(&(key, _)) = searches.found.iter().find(|(key, _)| !used.contains(key)) {
            return Some(key);
        }
        if searches.in_no_font.contains(&character) {
            return None;
        }
        let Some(key) = self.installed.select_fallback(character, font, used) else {
            searches.in_no_font.insert(character);
            return None;
        };
        searches.found.push((key, self.installed.load(key)?));
        Some(key)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        if key == Resolver::EMBEDDED {
            return Some(FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0));
        }
        self.searches().found.iter().find(|(own, _)| *own == key).map(|(_, data)| data.clone())
    }
}

/// The embedded font, then the installed ones, with those that look most like it first.
fn installed_fonts() -> fontdb::Database {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> = installed.faces().collect();
    let is_chinese = Language::current().tag().starts_with("zh");
    faces.sort_by_key(|face| {
        let is_plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal;

        let name = &face.post_script_name;
        let has_own_forms = is_chinese && SIMPLIFIED_CHINESE.iter().any(|part| name.contains(part));
        (!is_plain, face.weight.0.abs_diff(400), face.monospaced, !has_own_forms, !name.contains("Sans"))
    });
    let mut database = fontdb::Database::new();
    database.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    for face in faces {
        database.push_face_info(face.clone());
    }
    database
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_installed_font_there_is_cyrillic_and_no_chinese() {
        let embedded_only = || {
            let mut database = fontdb::Database::new();
            database.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
            database
        };
        let resolver = Resolver { installed: FontdbResolver::new(embedded_only), searches: Mutex::default() };
        let mut shaper = Shaper { resolver, ..Shaper::default() };
        assert!(shaper.has_fonts_for("Рёбра, Größe, arêtes"));
        assert!(!shaper.has_fonts_for("棱相连"));
    }
}
