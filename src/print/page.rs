//! What stands where on a page. Lengths are in points from the top left corner.

use culica_core::geometry::Solid;
use glam::Vec2;

use super::fonts::Shaper;
use super::text::TextLine;
use super::{Paper, TextStyle};
use crate::locale::tr;
use crate::scene::{Hue, Orientation, PegArt, Scene, printed};

pub const MARGIN: f32 = 36.0;
/// The space between the two columns.
const GUTTER: f32 = 20.0;
/// The room for the footer, above the bottom margin.
const FOOTER: f32 = 12.0;

/// A position to print, and the way round that it is seen.
#[derive(Clone, Debug)]
pub struct PrintedBoard {
    pub scene: Scene,
    pub orientation: Orientation,
}

impl PrintedBoard {
    /// The width and height in squares.
    pub(super) fn size(&self) -> Vec2 {
        printed::size(self.scene.solid)
    }
}

/// One thing on a page.
pub enum PageItem<'a> {
    /// `start` is on the baseline.
    Text {
        start: Vec2,
        line: TextLine,
    },
    /// A thin line, such as one to write on.
    Rule {
        from: Vec2,
        to: Vec2,
    },
    /// `unit` is the width of a square.
    Board {
        corner: Vec2,
        unit: f32,
        board: &'a PrintedBoard,
    },
    Peg {
        corner: Vec2,
        side: f32,
        art: PegArt,
    },
}

/// A page of two columns, with its items in the order of reading.
pub struct PageLayout<'a> {
    pub paper: Paper,
    pub items: Vec<PageItem<'a>>,
}

impl PageLayout<'_> {
    pub fn new(paper: Paper) -> Self {
        PageLayout { paper, items: Vec::new() }
    }

    pub fn right(&self) -> f32 {
        self.paper.size().x - MARGIN
    }

    /// Where the columns end.
    pub fn bottom(&self) -> f32 {
        self.paper.size().y - MARGIN - FOOTER
    }

    pub fn column_width(&self) -> f32 {
        (self.right() - MARGIN - GUTTER) / 2.0
    }

    pub fn column_left(&self, column: usize) -> f32 {
        MARGIN + column as f32 * (self.column_width() + GUTTER)
    }

    /// Sets lines one under another, and gives the y below them.
    pub fn add_lines(&mut self, mut corner: Vec2, lines: impl IntoIterator<Item = TextLine>) -> f32 {
        for line in lines {
            let start = corner + Vec2::Y * line.size();
            corner.y += line.height();
            self.items.push(PageItem::Text { start, line });
        }
        corner.y
    }

    /// Sets a word or two on a baseline, and gives the x after them.
    pub fn add_label(&mut self, shaper: &mut Shaper, start: Vec2, text: &str) -> f32 {
        let line = TextLine::new(shaper, text, TextStyle::QUIET);
        let end = start.x + line.width();
        self.items.push(PageItem::Text { start, line });
        end
    }

    /// A line to write on, after a label that says what.
    pub fn add_blank(&mut self, shaper: &mut Shaper, start: Vec2, label: &str, right: f32) {
        let left = self.add_label(shaper, start, label) + if label.is_empty() { 0.0 } else { 3.0 };
        self.items.push(PageItem::Rule { from: Vec2::new(left, start.y), to: Vec2::new(right, start.y) });
    }

    /// Sets pegs in rows, no larger than `side`, and smaller if they would not fit the room.
    pub fn add_pegs(&mut self, corner: Vec2, room: Vec2, mut side: f32, pegs: &[PegArt]) {
        while side > 1.0 && (room / side).floor().element_product() < pegs.len() as f32 {
            side *= 0.95;
        }
        let columns = ((room.x / side) as usize).max(1);
        for (index, &art) in pegs.iter().enumerate() {
            let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
            self.items.push(PageItem::Peg { corner: corner + cell * side, side, art });
        }
    }

    /// The page's number, and a key to its diagrams.
    pub fn add_footer(&mut self, shaper: &mut Shaper, number: usize) {
        const PEG_SIDE: f32 = 11.0;
        const PEG_GAP: f32 = 9.0;
        const NUMBER_WIDTH: f32 = 20.0;
        let solid_of = |item: &PageItem| match item {
            PageItem::Board { board, .. } => Some(board.scene.solid),
            _ => None,
        };
        let solids: Vec<Solid> = self.items.iter().filter_map(solid_of).collect();
        let mut start = Vec2::new(MARGIN, self.paper.size().y - MARGIN + 4.0);
        let edges = if solids.is_empty() { "" } else { tr!("print-joined-edges") };
        let pegs = if solids.contains(&Solid::Cube) { &named_pegs()[..] } else { &[] };
        let mut width = |text: &str| TextLine::new(shaper, text, TextStyle::QUIET).width();
        let pegs_width: f32 = pegs.iter().map(|(_, name)| PEG_GAP + PEG_SIDE + 2.0 + width(name)).sum();
        if start.x + width(edges) + pegs_width > self.right() - NUMBER_WIDTH {
            // The key takes two lines.
            self.add_label(shaper, start - Vec2::Y * 6.0, edges);
            start += Vec2::new(-PEG_GAP, 6.0);
        } else if !edges.is_empty() {
            start.x = self.add_label(shaper, start, edges);
        }
        for &(hue, name) in pegs {
            let art = PegArt::Plain(hue);
            let corner = start + Vec2::new(PEG_GAP, -8.4);
            self.items.push(PageItem::Peg { corner, side: PEG_SIDE, art });
            start.x = self.add_label(shaper, Vec2::new(corner.x + PEG_SIDE + 2.0, start.y), name);
        }
        let line = TextLine::new(shaper, &number.to_string(), TextStyle::QUIET);
        self.items.push(PageItem::Text { start: Vec2::new(self.right() - line.width(), start.y), line });
    }
}

fn named_pegs() -> [(Hue, &'static str); 4] {
    [
        (Hue::Red, tr!("print-red-peg")),
        (Hue::Yellow, tr!("print-yellow-peg")),
        (Hue::Green, tr!("print-green-peg")),
        (Hue::Blue, tr!("print-blue-peg")),
    ]
}
