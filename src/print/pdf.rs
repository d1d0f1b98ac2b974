//! Pages as a PDF file.

use glam::{Affine2, Vec2};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};

use super::PrintError;
use super::fonts::Shaper;
use super::page::{PageItem, PageLayout};
use super::shapes::{Graphics, Painter};
use crate::locale::{Language, tr};
use crate::scene::{Rgba, Shape, Sprite};

const RULE: Rgba = Rgba::hex(0x555555);

/// A document that is written a page at a time. It holds no date, so equal pages give equal bytes.
pub struct PdfWriter {
    pub shaper: Shaper,
    document: Document,
    graphics: Graphics,
    pages: usize,
}

impl PdfWriter {
    /// It fails if no font has the script of the current language, since the pages would be full of boxes.
    pub fn new(title: &str) -> Result<PdfWriter, PrintError> {
        let mut shaper = Shaper::default();
        if !shaper.has_fonts_for(tr!("print-joined-edges")) {
            return Err(PrintError::NoFont);
        }
        let settings = SerializeSettings { xmp_metadata: false, enable_tagging: false, ..SerializeSettings::default() };
        let mut document = Document::new_with(settings);
        let metadata = Metadata::new().title(title.chars().take(300).collect()).creator("Culica".to_owned());
        document.set_metadata(metadata.language(Language::current().tag()));
        Ok(PdfWriter { shaper, document, graphics: Graphics::default(), pages: 0 })
    }

    /// Adds a page, with its footer.
    pub fn add_page(&mut self, mut layout: PageLayout) {
        self.pages += 1;
        layout.add_footer(&mut self.shaper, self.pages);
        let size = layout.paper.size();
        let mut page = self.document.start_page_with(PageSettings::from_wh(size.x, size.y).expect("paper has an area"));
        let mut painter = Painter { surface: page.surface(), shaper: &mut self.shaper, graphics: &mut self.graphics };
        for item in layout.items {
            match item {
                PageItem::Text { start, line } => painter.text(start, &line),
                PageItem::Rule { from, to } => {
                    painter.shape(&Shape::Line { points: vec![from, to], closed: false, width: 0.5, colour: RULE });
                }
                PageItem::Board { corner, unit, board } => painter.board(corner, unit, board),
                PageItem::Peg { corner, side, art } => {
                    let place = Affine2::from_scale_angle_translation(Vec2::new(side, -side), 0.0, corner + side / 2.0);
                    painter.sprite(Sprite::Printed(art), place);
                }
            }
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, PrintError> {
        Ok(self.document.finish()?)
    }
}
