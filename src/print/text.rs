//! Styled text, broken into lines.

use std::rc::Rc;

use super::fonts::{Cluster, RIGHT_TO_LEFT_MARK, Shaper, Weight};
use crate::scene::Rgba;

/// The distance between two lines, in ems.
const LEADING: f32 = 1.32;
/// A longer word is shaped in parts of so many characters.
const LONGEST_WORD: usize = 100;
const NO_BREAK_SPACE: char = '\u{a0}';

/// How a text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(super) weight: Weight,
    /// In points.
    pub(super) size: f32,
    pub(super) colour: Rgba,
}

impl TextStyle {
    pub const BODY: TextStyle = TextStyle { weight: Weight::Regular, size: 9.5, colour: Rgba::BLACK };
    pub const STRONG: TextStyle = TextStyle { weight: Weight::Bold, ..TextStyle::BODY };
    pub const SMALL: TextStyle = TextStyle { size: 8.5, ..TextStyle::BODY };
    pub const SMALL_STRONG: TextStyle = TextStyle { size: 8.5, ..TextStyle::STRONG };
    pub const QUIET: TextStyle = TextStyle { size: 8.0, colour: Rgba::hex(0x444444), ..TextStyle::BODY };
    pub(super) const TITLE: TextStyle = TextStyle { size: 14.0, ..TextStyle::STRONG };
}

/// Text in one style. A line feed in it ends a line, and no other character has a meaning.
#[derive(Clone, Debug)]
pub struct Span {
    pub text: String,
    pub style: TextStyle,
}

impl Span {
    pub fn new(text: impl Into<String>, style: TextStyle) -> Span {
        Span { text: text.into(), style }
    }
}

/// Whether a line may end before a piece of text.
#[derive(Clone, Copy, PartialEq)]
enum Break {
    Never,
    Allowed,
    Forced,
}

/// A word, a space, or one character of a script that has no spaces.
struct Word {
    text: String,
    style: TextStyle,
    before: Break,
    is_right_to_left: bool,
}

impl Word {
    /// What is shaped as one. ASCII goes by the character, which is fast and keeps `->` from becoming an arrow.
    fn units(&self) -> impl Iterator<Item = &str> {
        let is_ascii = self.text.is_ascii();
        self.text.split_inclusive(move |_: char| is_ascii)
    }
}

/// A cluster in a line.
#[derive(Clone)]
pub(super) struct StyledCluster {
    pub cluster: Rc<Cluster>,
    pub style: TextStyle,
    before: Break,
    is_right_to_left: bool,
}

impl StyledCluster {
    pub fn width(&self) -> f32 {
        self.cluster.advance * self.style.size
    }

    fn is_space(&self) -> bool {
        self.cluster.text == " "
    }
}

/// One line of text, from left to right.
#[derive(Clone, Default)]
pub(super) struct TextLine {
    pub clusters: Vec<StyledCluster>,
}

impl TextLine {
    /// The start of a text, with an ellipsis if not all of it fits.
    pub fn shortened(shaper: &mut Shaper, text: &str, style: TextStyle, width: f32) -> TextLine {
        let mut lines = wrap(shaper, &[Span::new(text, style)], width - style.size).into_iter();
        let mut first = lines.next().unwrap_or_default();
        if lines.next().is_some() {
            first.clusters.extend(TextLine::new(shaper, "…", style).clusters);
        }
        first
    }

    pub fn new(shaper: &mut Shaper, text: &str, style: TextStyle) -> TextLine {
        TextLine::shortened(shaper, text, style, f32::INFINITY)
    }

    pub fn width(&self) -> f32 {
        self.clusters.iter().map(StyledCluster::width).sum()
    }

    /// The size of its largest text, which is also how far its baseline lies below its top.
    pub fn size(&self) -> f32 {
        self.clusters.iter().map(|cluster| cluster.style.size).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        LEADING * self.size()
    }

    fn in_visual_order(mut clusters: &[StyledCluster]) -> TextLine {
        while let [rest @ .., last] = clusters
            && last.is_space()
        {
            clusters = rest;
        }
        let mut clusters = clusters.to_vec();
        for run in clusters.chunk_by_mut(|one, other| one.is_right_to_left && other.is_right_to_left) {
            run.reverse();
        }
        TextLine { clusters }
    }
}

/// Fills lines of a width. A word that is wider than that is broken where it must be.
pub(super) fn wrap(shaper: &mut Shaper, spans: &[Span], width: f32) -> Vec<TextLine> {
    let clusters = shape(shaper, &words(spans));
    let mut rest = &clusters[..];
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (line, after) = rest.split_at(first_line_length(rest, width));
        lines.push(TextLine::in_visual_order(line));
        rest = after;
    }
    lines
}

fn first_line_length(clusters: &[StyledCluster], width: f32) -> usize {
    let mut last_break = None;
    let mut used = clusters[0].width();
    for (index, cluster) in clusters.iter().enumerate().skip(1) {
        match cluster.before {
            Break::Forced => return index,
            Break::Allowed => last_break = Some(index),
            Break::Never => {}
        }
        used += cluster.width();
        if used > width && !cluster.is_space() {
            return last_break.unwrap_or(index);
        }
    }
    clusters.len()
}

fn shape(shaper: &mut Shaper, words: &[Word]) -> Vec<StyledCluster> {
    shaper.prepare(words.iter().flat_map(|word| word.units().map(|unit| (unit, word.style.weight))));
    let mut clusters = Vec::new();
    for word in words {
        let Word { style, is_right_to_left, mut before, .. } = *word;
        for cluster in word.units().flat_map(|unit| shaper.shaped(unit, style.weight)) {
            clusters.push(StyledCluster { cluster: cluster.clone(), style, before, is_right_to_left });
            before = Break::Never;
        }
    }
    clusters
}

/// The words, with one space for each run of blanks between two of them.
fn words(spans: &[Span]) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut blanks: Vec<char> = Vec::new();
    for &Span { ref text, style } in spans {
        let characters: Vec<char> = text.chars().filter(|&character| !changes_direction(character)).collect();
        let chunks = characters.chunk_by(|&one, &other| is_one_word(one, other));
        for chunk in chunks.flat_map(|chunk| chunk.chunks(LONGEST_WORD)) {
            if is_blank(chunk[0]) {
                blanks.extend(chunk);
                continue;
            }
            let previous = words.last();
            let follows_right_to_left = previous.is_some_and(|word| word.is_right_to_left);
            let is_right_to_left = chunk.iter().any(|&character| runs_right_to_left(character))
                || follows_right_to_left && !chunk.iter().any(|character| character.is_alphabetic());
            let before = break_between(previous.and_then(|word| word.text.chars().last()), &blanks, chunk[0]);
            if !blanks.is_empty() && previous.is_some() {
                let is_right_to_left = follows_right_to_left && is_right_to_left;
                words.push(Word { text: " ".to_owned(), style, before: Break::Never, is_right_to_left });
            }
            let mut text: String = chunk.iter().collect();
            if is_right_to_left {
                text = format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}");
            }
            words.push(Word { text, style, before, is_right_to_left });
            blanks.clear();
        }
    }
    words
}

fn break_between(last: Option<char>, blanks: &[char], next: char) -> Break {
    const OPENING: &str = "(（「『【《〈“‘";
    const CLOSING: &str = ").,!?:;）」』】》〉”’、。，．！？：；ー々";
    let Some(last) = last else { return Break::Never };
    match blanks {
        _ if blanks.contains(&'\n') => Break::Forced,
        [] if OPENING.contains(last) || CLOSING.contains(next) => Break::Never,
        [] if is_wide(last) || is_wide(next) => Break::Allowed,
        [] | [NO_BREAK_SPACE] => Break::Never,
        _ => Break::Allowed,
    }
}

fn is_one_word(one: char, next: char) -> bool {
    let modifies = matches!(next, '\u{3099}' | '\u{309a}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..);
    !is_blank(one) && !is_blank(next) && (modifies || !is_wide(one) && !is_wide(next))
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// Chinese and Japanese, whose lines may end after any character.
fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

/// Hebrew, Arabic and their neighbours.
fn runs_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// The invisible controls that could make a line read as something else.
fn changes_direction(character: char) -> bool {
    matches!(character, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of a text in a column as wide as `sample`.
    fn lines(text: &str, sample: &str) -> Vec<String> {
        let mut shaper = Shaper::default();
        let width = TextLine::new(&mut shaper, sample, TextStyle::BODY).width() + 0.1;
        let text_of = |line: &TextLine| line.clusters.iter().map(|styled| styled.cluster.text.as_str()).collect();
        wrap(&mut shaper, &[Span::new(text, TextStyle::BODY)], width).iter().map(text_of).collect()
    }

    #[test]
    fn lines_end_at_spaces_and_line_feeds_and_inside_a_word_only_if_they_must() {
        assert_eq!(lines(" aa  aa\taa a\r\n\na", "aa aa"), ["aa aa", "aa a", "a"]);
        assert_eq!(lines("aa a\u{a0}aa", "aa aa"), ["aa", "a aa"]);
        assert_eq!(lines("a aaaaaaa", "aaa"), ["a", "aaa", "aaa", "a"]);
    }

    #[test]
    fn no_character_is_markup() {
        let text = "</text>&amp; (Zoe\u{308}) \\n -> <=> Жук";
        assert_eq!(lines(&format!("\u{202e}{text}\u{0}"), &text.repeat(2)), [text]);
    }

    #[test]
    fn chinese_may_break_anywhere_but_before_a_full_stop() {
        let breaks =
            words(&[Span::new("将军。好", TextStyle::BODY)]).into_iter().map(|word| word.before == Break::Allowed);
        assert_eq!(breaks.collect::<Vec<_>>(), [false, true, false, true]);
    }
}
