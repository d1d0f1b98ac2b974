//! Paragraphs and diagrams that flow through two columns and from page to page.

use glam::Vec2;

use super::page::{MARGIN, PageItem, PageLayout};
use super::pdf::PdfWriter;
use super::text::{TextLine, wrap};
use super::{Paper, PrintError, PrintedBoard, Span, TextStyle, check_length};
use crate::scene::PegArt;

/// The space after a block.
const GAP: f32 = 5.0;
const INDENT: f32 = 11.0;
/// A deeper paragraph is indented no further.
const MAX_INDENTS: usize = 6;
/// The width of a diagram's square.
const SQUARE: f32 = 16.0;
const RACK_HEIGHT: f32 = 13.0;
/// A longer title goes on in the first column.
const MAX_TITLE_LINES: usize = 4;

/// A document to read, such as a game with its notes.
#[derive(Clone, Debug)]
pub struct Article {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// A part of an [`Article`].
#[derive(Clone, Debug)]
pub enum Block {
    Paragraph {
        spans: Vec<Span>,
        indents: usize,
    },
    /// It is never split between columns.
    Diagram {
        board: Box<PrintedBoard>,
        caption: String,
        racks: Vec<RackRow>,
    },
}

/// A line under a diagram: whose rack it is, and its pegs if they may be seen.
#[derive(Clone, Debug)]
pub struct RackRow {
    pub label: String,
    pub pegs: Vec<PegArt>,
}

impl Article {
    pub fn pdf(&self, paper: Paper) -> Result<Vec<u8>, PrintError> {
        let spans = self.blocks.iter().flat_map(|block| match block {
            Block::Paragraph { spans, .. } => &spans[..],
            Block::Diagram { .. } => &[],
        });
        check_length(spans.map(|span| &span.text).chain([&self.title]))?;
        let mut writer = PdfWriter::new(&self.title)?;
        self.add_pages(&mut writer, paper);
        writer.finish()
    }

    pub(super) fn add_pages(&self, writer: &mut PdfWriter, paper: Paper) {
        let mut flow = Flow { writer, page: PageLayout::new(paper), column: 0, top: MARGIN, y: MARGIN };
        flow.title(&self.title);
        for block in &self.blocks {
            match block {
                Block::Paragraph { spans, indents } => flow.paragraph(spans, *indents),
                Block::Diagram { board, caption, racks } => flow.diagram(board, caption, racks),
            }
        }
        flow.writer.add_page(flow.page);
    }
}

/// The page that is being filled, and the place on it.
struct Flow<'a> {
    writer: &'a mut PdfWriter,
    page: PageLayout<'a>,
    column: usize,
    /// Where this page's columns begin.
    top: f32,
    y: f32,
}

impl<'a> Flow<'a> {
    fn title(&mut self, title: &str) {
        let spans = [Span::new(title, TextStyle::TITLE)];
        let lines = wrap(&mut self.writer.shaper, &spans, self.page.right() - MARGIN);
        if lines.len() > MAX_TITLE_LINES {
            return self.paragraph(&spans, 0);
        }
        let y = self.page.add_lines(Vec2::splat(MARGIN), lines) + 3.0;
        self.page.items.push(PageItem::Rule { from: Vec2::new(MARGIN, y), to: Vec2::new(self.page.right(), y) });
        self.top = y + 8.0;
        self.y = self.top;
    }

    fn paragraph(&mut self, spans: &[Span], indents: usize) {
        let indent = INDENT * indents.min(MAX_INDENTS) as f32;
        let lines = wrap(&mut self.writer.shaper, spans, self.page.column_width() - indent);
        // Neither the first line nor the last is left alone in a column.
        let (count, height) = (lines.len(), lines.first().map_or(0.0, TextLine::height));
        for (index, line) in lines.into_iter().enumerate() {
            let left = count - index;
            let together = match index {
                0 if left <= 3 => left,
                0 => 2,
                _ if left == 2 => 2,
                _ => 1,
            };
            let corner = self.make_room(height * together as f32) + Vec2::X * indent;
            self.y = self.page.add_lines(corner, [line]);
        }
        self.y += GAP;
    }

    fn diagram(&mut self, board: &'a PrintedBoard, caption: &str, racks: &[RackRow]) {
        let (size, width) = (board.size() * SQUARE, self.page.column_width());
        let caption = TextLine::shortened(&mut self.writer.shaper, caption, TextStyle::QUIET, width);
        let corner = self.make_room(size.y + 3.0 + caption.height() + RACK_HEIGHT * racks.len() as f32);
        let centred = |own: f32| corner.x + (width - own) / 2.0;
        self.page.items.push(PageItem::Board { corner: Vec2::new(centred(size.x), corner.y), unit: SQUARE, board });
        self.y = self.page.add_lines(Vec2::new(centred(caption.width()), corner.y + size.y + 3.0), [caption]);
        for RackRow { label, pegs } in racks {
            let label_width = if pegs.is_empty() { size.x } else { size.x / 3.0 };
            let label = TextLine::shortened(&mut self.writer.shaper, label, TextStyle::QUIET, label_width);
            let row = Vec2::new(centred(size.x), self.y);
            self.page.add_lines(row + Vec2::Y, [label]);
            let room = Vec2::new(size.x - label_width, RACK_HEIGHT);
            self.page.add_pegs(row + Vec2::X * label_width, room, RACK_HEIGHT - 1.0, pegs);
            self.y += RACK_HEIGHT;
        }
        self.y += 1.5 * GAP;
    }

    /// Goes to the next column unless this one has so much height left, and gives the top left corner of what is left.
    fn make_room(&mut self, height: f32) -> Vec2 {
        if self.y + height > self.page.bottom() {
            self.column = (self.column + 1) % 2;
            if self.column == 0 {
                let next = PageLayout::new(self.page.paper);
                self.writer.add_page(std::mem::replace(&mut self.page, next));
                self.top = MARGIN;
            }
            self.y = self.top;
        }
        Vec2::new(self.page.column_left(self.column), self.y)
    }
}
