//! The dialog in which puzzles are ticked, from any collections, and saved as a worksheet.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{
    Align, Button, Checkbox, Context, Label, Layout, RichText, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui,
    vec2,
};

use crate::app::printing::{PuzzleSelection, save_worksheet};
use crate::app::puzzles::{Collection, CollectionId, ListedPuzzle, sheet};
use crate::app::words::counted;
use crate::print::{PUZZLES_PER_PAGE, Paper};
use crate::record::{printable, shortened};
use crate::storage::{book_file_name, write_atomically};
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::screens::thumbnail;
use crate::ui::theme::Colours;
use crate::ui::widgets::{dialog, pick, primary, segmented, text_field};

const ROW_HEIGHT: f32 = 50.0;
/// The height of all else in the dialog, with its margins.
const AROUND_LIST: f32 = 290.0;

const TICKED: &str = "The ticked puzzles";
const ANY_THEME: &str = "Any theme";

/// Chooses the puzzles of a worksheet, its title and its paper.
pub struct WorksheetDialog {
    selection: PuzzleSelection,

    /// The row that the list is to be scrolled to.
    scroll_to: Option<usize>,
    /// While the file is being chosen. It gets a message if one is, and is disconnected if none is.
    file_chosen: Option<Receiver<()>>,
}

/// A button at the foot of the dialog.
#[derive(Clone, Copy, PartialEq)]
enum WorksheetAction {
    SavePdf,
    SaveWebPage,
    Cancel,
}

impl WorksheetDialog {
    /// Lists `puzzles`, with one page of them ticked that includes the `current` one.
    pub fn new(title: String, puzzles: Vec<ListedPuzzle>, current: Option<usize>) -> WorksheetDialog {
        let first = current.unwrap_or(0).min(puzzles.len().saturating_sub(PUZZLES_PER_PAGE));

        WorksheetDialog {
            selection: PuzzleSelection::new(title, puzzles, first),
            scroll_to: Some(first),
            file_chosen: None,
        }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, app: &mut AppContext) -> bool {
        match self.file_chosen.as_ref().map(Receiver::try_recv) {
            Some(Ok(())) => return false,
            Some(Err(TryRecvError::Empty)) => return true,
            Some(Err(TryRecvError::Disconnected)) | None => self.file_chosen = None,
        }
        let body = |ui: &mut Ui, this: &mut WorksheetDialog| this.body(ui, app);
        let (action, dismissed) = dialog(ctx, ("Print a worksheet", 620.0), self, body, |ui, this| this.footer(ui));
        match action {
            Some(WorksheetAction::Cancel) => return false,
            Some(action) => self.save(action, app),
            None => {}
        }
        // Escape closes it, but a click beside it does not lose the ticks.
        !dismissed || ctx.input(|input| input.pointer.any_click())
    }

    fn body(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.horizontal(|ui| {
            let label = ui.label("Title");
            let width = ui.available_width() - 170.0;
            text_field(ui, &mut self.selection.title, |text| TextEdit::singleline(text).desired_width(width).margin(6))
                .labelled_by(label.id);
            let mut paper = app.settings.paper();
            segmented(ui, &mut paper, &Paper::NAMED);
            app.settings.set_paper(paper);
        });
        ui.separator();
        ui.horizontal(|ui| self.filters(ui, app));
        self.rows(ui);
        ui.horizontal(|ui| self.bulk_buttons(ui));
    }

    fn filters(&mut self, ui: &mut Ui, app: &AppContext) {
        let width = (ui.available_width() / 3.0).floor();
        let collections = || {
            let books = app.books.books().map(|book| CollectionId::Book(book.title.clone()));
            [CollectionId::CuChess, CollectionId::CuBar].into_iter().chain(books)
        };
        // None stands for the ticked puzzles.
        let sources = || {
            let named = collections().map(|id| (Some(id.clone()), printable(id.title()).into_owned()));
            named.chain([(None, TICKED.to_owned())]).collect()
        };
        let selection = &mut self.selection;
        let current = collections().find(|id| id.title() == selection.list_name());
        if let Some(source) = pick(ui, ("Puzzles from", &printable(selection.list_name()), width), &current, sources) {
            match source.as_ref().and_then(|id| Collection::of(id, &app.books)) {
                Some(collection) => selection.set_list(collection.source.title(), collection.puzzles),
                None => selection.list_ticked(TICKED),
            }

            self.scroll_to = Some(0);
        }
        let themes = || {
            let named = selection.themes().into_iter().map(|theme| (Some(theme.to_owned()), theme.to_owned()));
            [(None, ANY_THEME.to_owned())].into_iter().chain(named).collect()
        };
        let theme = selection.theme().map(str::to_owned);
        let new_theme = pick(ui, ("With", theme.as_deref().unwrap_or(ANY_THEME), width), &theme, themes);
        let mut search = selection.search().to_owned();
        let field = TextEdit::singleline(&mut search).hint_text("Search").desired_width(f32::INFINITY).margin(6);
        if ui.add(field).accessible_name("Search the puzzles").changed() || new_theme.is_some() {
            selection.set_filter(new_theme.unwrap_or(theme), search);
            self.scroll_to = Some(0);
        }
    }

    fn rows(&mut self, ui: &mut Ui) {
        let height = (ui.content_rect().height() - AROUND_LIST).clamp(2.0 * ROW_HEIGHT, 8.5 * ROW_HEIGHT);
        let mut area = ScrollArea::vertical()
            .id_salt("worksheet")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        if let Some(row) = self.scroll_to.take() {
            area = area.vertical_scroll_offset(row as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y));
        }
        let selection = &mut self.selection;
        area.show_rows(ui, ROW_HEIGHT, selection.rows(), |ui, rows| {
            if selection.rows() == 0 {
                ui.label(RichText::new("No puzzle fits.").color(Colours::of(ui).weak));
            }
            for index in rows {
                if ui.push_id(index, |ui| row(ui, selection.puzzle(index), selection.is_ticked(index))).inner {
                    selection.toggle(index);
                }
            }
        });
    }

    fn bulk_buttons(&mut self, ui: &mut Ui) {
        let selection = &mut self.selection;
        if ui.add_enabled(selection.rows() > 0, Button::new(format!("Tick all {}", selection.rows()))).clicked() {
            selection.tick_all();
        }
        if ui.add_enabled(!selection.ticked().is_empty(), Button::new("Untick all")).clicked() {
            selection.untick_all();
        }
        let summary = match selection.ticked().len() {
            0 => "Tick the puzzles to print.".to_owned(),
            count => {
                let puzzles = counted(count, "puzzle");
                let pages = counted(count.div_ceil(PUZZLES_PER_PAGE), "page");
                format!("{puzzles} on {pages}, with solutions in a second file.")
            }
        };
        ui.add(Label::new(summary).truncate());
    }

    fn footer(&self, ui: &mut Ui) -> Option<WorksheetAction> {
        let can_save = !self.selection.ticked().is_empty();
        let buttons = [
            (WorksheetAction::SavePdf, primary(ui, "Save as PDF…"), can_save),
            (WorksheetAction::SaveWebPage, Button::new("Save as a web page…"), can_save),
            (WorksheetAction::Cancel, Button::new("Cancel"), true),
        ];
        let mut clicked = None;
        for (action, button, enabled) in buttons {
            if ui.add_enabled(enabled, button).clicked() {
                clicked = Some(action);
            }
        }
        clicked
    }

    /// The dialog is out of sight while the file is chosen, and comes back with its ticks if none is.
    fn save(&mut self, action: WorksheetAction, app: &mut AppContext) {
        let is_pdf = action == WorksheetAction::SavePdf;
        let kind: (_, &[_]) = if is_pdf { ("PDF", &["pdf"]) } else { ("Web pages", &["html"]) };
        let ask = FileAsk {
            title: "Save the worksheet",
            kind,
            save_as: Some(book_file_name(&self.selection.title, kind.1[0])),
        };
        let (title, puzzles, paper) =
            (self.selection.title.clone(), self.selection.ticked().to_vec(), app.settings.paper());
        let (chosen, file_chosen) = channel();
        self.file_chosen = Some(file_chosen);
        let on_chosen = move |path: PathBuf| {
            _ = chosen.send(());
            Request::Export(Box::new(move |say, hurry| {
                say("Making the worksheet…".to_owned());
                if is_pdf {
                    save_pdf(&path, &title, &puzzles, paper, say, hurry)
                } else {
                    save_web_page(&path, &title, &puzzles)
                }
            }))
        };
        app.request(Request::ChooseFile(ask, Box::new(on_chosen)));
    }
}

/// Returns whether it was clicked, anywhere on the row.
fn row(ui: &mut Ui, listed: &ListedPuzzle, mut is_ticked: bool) -> bool {
    let colours = Colours::of(ui);
    let (rect, whole) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if is_ticked {
        ui.painter().rect_filled(rect, 6, colours.chosen);
    } else if whole.hovered() {
        ui.painter().rect_stroke(rect, 6, Stroke::new(1.0, colours.weak), StrokeKind::Inside);
    }
    let inside =
        egui::UiBuilder::new().max_rect(rect.shrink2(vec2(8.0, 0.0))).layout(Layout::left_to_right(Align::Center));
    let ui = &mut ui.new_child(inside);
    ui.style_mut().interaction.selectable_labels = false;
    let tick = ui.add(Checkbox::without_text(&mut is_ticked)).accessible_name(sheet::heading(listed));
    thumbnail::of_scene(ui, ROW_HEIGHT - 2.0, &sheet::picture(&listed.puzzle.task).0);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(6.0);
        ui.add(Label::new(sheet::heading(listed)).truncate());
        let details = printable(&shortened(&sheet::details(listed), 200)).into_owned();
        ui.add(Label::new(RichText::new(details).size(12.5).color(colours.weak)).truncate());
    });
    tick.clicked() || whole.clicked()
}

/// An error's banner stays until it is dismissed, so whatever the user must not miss is given as one.
fn save_pdf(
    path: &Path,
    title: &str,
    puzzles: &[ListedPuzzle],
    paper: Paper,
    say: &dyn Fn(String),
    hurry: &AtomicBool,
) -> Result<String, String> {
    let on_written = || say(format!("Saved {}. The solutions will follow", path.display()));
    let saved = save_worksheet(path, title, puzzles, paper, hurry, on_written).map_err(|error| error.to_string())?;
    let solutions = saved.solutions.file_name().unwrap_or_default().display();
    let message = format!("Saved {worksheet}, and the solutions beside it as {solutions}.", worksheet = path.display());
    match saved.unsolved.len() {
        0 if saved.is_renamed => Err(format!("{message} Their usual name belongs to another file, which was kept.")),
        0 => Ok(message),
        count => Err(format!("{message} No solution was found for {puzzles}.", puzzles = counted(count, "puzzle"))),
    }
}

fn save_web_page(path: &Path, title: &str, puzzles: &[ListedPuzzle]) -> Result<String, String> {
    match write_atomically(path, sheet::html(title, puzzles).as_bytes()) {
        Ok(()) => Ok(format!("Saved {}", path.display())),
        Err(error) => Err(format!("{} could not be written: {error}", path.display())),
    }
}
