//! Puzzles to solve on paper, six to a page.

use glam::Vec2;

use super::fonts::Shaper;
use super::page::{MARGIN, PageItem, PageLayout};
use super::pdf::PdfWriter;
use super::text::{TextLine, wrap};
use super::{Article, Block, Paper, PrintError, PrintedBoard, Span, TextStyle, check_length};
use crate::locale::tr;
use crate::scene::PegArt;

pub const PUZZLES_PER_PAGE: usize = 2 * ROWS;
const ROWS: usize = 3;
/// The height of the title and the line for a name.
const HEADER: f32 = 28.0;
const NAME_WIDTH: f32 = 200.0;
/// The space under a puzzle.
const GAP: f32 = 9.0;
/// More text than this would make the diagram too small, and goes to the notes at the end.
const MAX_CAPTION_LINES: usize = 4;

/// Pages of puzzles, without their solutions.
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub title: String,
    pub puzzles: Vec<WorksheetPuzzle>,
}

/// All that a worksheet shows of one puzzle.
#[derive(Clone, Debug)]
pub struct WorksheetPuzzle {
    /// Its number and its goal.
    pub heading: String,
    /// Whatever else the solver is told, such as the title and the author's note.
    pub text: String,
    pub board: PrintedBoard,
    /// Empty in CuChess.
    pub rack: Vec<PegArt>,
}

impl WorksheetPuzzle {
    fn spans(&self) -> Vec<Span> {
        vec![Span::new(format!("{}\n", self.heading), TextStyle::STRONG), Span::new(&self.text, TextStyle::SMALL)]
    }
}

impl Worksheet {
    pub fn pdf(&self, paper: Paper) -> Result<Vec<u8>, PrintError> {
        check_length(self.puzzles.iter().map(|puzzle| &puzzle.text).chain([&self.title]))?;
        let mut writer = PdfWriter::new(&self.title)?;
        let mut notes = Article { title: tr!("worksheet-notes").to_owned(), blocks: Vec::new() };
        let title = header_title(&mut writer.shaper, &self.title, paper, &mut notes);
        for puzzles in self.puzzles.chunks(PUZZLES_PER_PAGE) {
            let shaper = &mut writer.shaper;
            let mut page = PageLayout::new(paper);
            let baseline = MARGIN + TextStyle::TITLE.size;
            page.items.push(PageItem::Text { start: Vec2::new(MARGIN, baseline), line: title.clone() });
            page.add_blank(shaper, Vec2::new(page.right() - NAME_WIDTH, baseline), tr!("worksheet-name"), page.right());
            for (row, puzzles) in puzzles.chunks(2).enumerate() {
                add_row(&mut page, shaper, row, puzzles, &mut notes);
            }
            writer.add_page(page);
        }
        if !notes.blocks.is_empty() {
            notes.add_pages(&mut writer, paper);
        }
        writer.finish()
    }
}

/// The title on one line beside the name: in smaller type if it is long, and cut short only if it is longer still.
fn header_title(shaper: &mut Shaper, title: &str, paper: Paper, notes: &mut Article) -> TextLine {
    let width = PageLayout::new(paper).right() - MARGIN - NAME_WIDTH - GAP;
    for style in [TextStyle::TITLE, TextStyle::STRONG] {
        let mut lines = wrap(shaper, &[Span::new(title, style)], width);
        if lines.len() <= 1 {
            return lines.pop().unwrap_or_default();
        }
    }
    notes.blocks.push(Block::Paragraph { spans: vec![Span::new(title, TextStyle::STRONG)], indents: 0 });
    TextLine::shortened(shaper, title, TextStyle::STRONG, width)
}

/// The diagrams of a row are level with each other, and as large as the longer caption allows.
fn add_row<'a>(
    page: &mut PageLayout<'a>,
    shaper: &mut Shaper,
    row: usize,
    puzzles: &'a [WorksheetPuzzle],
    notes: &mut Article,
) {
    let height = (page.bottom() + GAP - MARGIN - HEADER) / ROWS as f32;
    let top = MARGIN + HEADER + row as f32 * height;
    let width = page.column_width();
    let captions: Vec<Vec<TextLine>> = puzzles.iter().map(|puzzle| caption(shaper, puzzle, width, notes)).collect();
    let caption_height =
        captions.iter().map(|lines| lines.iter().map(TextLine::height).sum()).fold(0.0, f32::max) + 2.0;
    for (column, (puzzle, caption)) in puzzles.iter().zip(captions).enumerate() {
        let corner = Vec2::new(page.column_left(column), top);
        page.add_lines(corner, caption);
        let room = Vec2::new(width, height - caption_height - GAP);
        add_diagram(page, shaper, puzzle, corner + Vec2::Y * caption_height, room);
    }
}

fn caption(shaper: &mut Shaper, puzzle: &WorksheetPuzzle, width: f32, notes: &mut Article) -> Vec<TextLine> {
    let mut lines = wrap(shaper, &puzzle.spans(), width);
    if lines.len() > MAX_CAPTION_LINES {
        lines.truncate(MAX_CAPTION_LINES - 1);
        lines.push(TextLine::new(shaper, tr!("worksheet-text-in-notes"), TextStyle::QUIET));
        notes.blocks.push(Block::Paragraph { spans: puzzle.spans(), indents: 0 });
    }
    lines
}

/// The cross leaves two corners free on its right: the upper one takes the rack, and the lower one the answer.
fn add_diagram<'a>(
    page: &mut PageLayout<'a>,
    shaper: &mut Shaper,
    puzzle: &'a WorksheetPuzzle,
    corner: Vec2,
    room: Vec2,
) {
    let unit = (room / puzzle.board.size()).min_element();
    let size = puzzle.board.size() * unit;
    page.items.push(PageItem::Board { corner, unit, board: &puzzle.board });
    let left = corner.x + size.x / 2.0 + 0.9 * unit;
    let right = corner.x + room.x;
    if !puzzle.rack.is_empty() {
        let label_height = 11.0;
        page.add_label(shaper, Vec2::new(left, corner.y + 8.0), tr!("worksheet-rack"));
        let room = Vec2::new(right - left, 3.2 * unit - label_height);
        page.add_pegs(Vec2::new(left, corner.y + label_height), room, 0.9 * unit, &puzzle.rack);
    }
    let bottom = corner.y + size.y - 0.3 * unit;
    page.add_blank(shaper, Vec2::new(left, bottom - 1.4 * unit), tr!("worksheet-answer"), right);
    page.add_blank(shaper, Vec2::new(left, bottom), "", right);
}
