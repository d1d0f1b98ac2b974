//! The dialog in which puzzles are ticked, from any collections, and saved as a worksheet.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{
    Align, Button, Context, Label, Layout, RichText, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, vec2,
};

use super::books::collections;
use crate::app::Job;
use crate::app::printing::{PuzzleSelection, save_worksheet};
use crate::app::puzzles::{Collection, CollectionId, ListedPuzzle, ThemeLabel, sheet};
use crate::locale::{sentences, tr};
use crate::print::{PUZZLES_PER_PAGE, Paper};
use crate::record::{printable, shortened};
use crate::storage::{book_file_name, write_atomically};
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::screens::thumbnail;
use crate::ui::theme::Colours;
use crate::ui::widgets::{check_box, dialog, pick, primary, segmented, text_field};

const ROW_HEIGHT: f32 = 50.0;
/// The height of all else in the dialog, with its margins.
const AROUND_LIST: f32 = 290.0;

/// Chooses the puzzles of a worksheet, its title and its paper.
pub struct WorksheetDialog {
    selection: PuzzleSelection,
    /// Where the listed puzzles are from. None stands for the ticked ones.
    source: Option<CollectionId>,
    /// While the shipped puzzles that were asked for are being read.
    reading: Option<Job<Collection>>,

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
    /// Lists a collection, with one page of it ticked that includes the `current` puzzle.
    pub fn new(collection: &Collection, current: Option<usize>) -> WorksheetDialog {
        let Collection { source, puzzles, .. } = collection;
        let first = current.unwrap_or(0).min(puzzles.len().saturating_sub(PUZZLES_PER_PAGE));

        WorksheetDialog {
            selection: PuzzleSelection::new(source.shown_title(), puzzles.clone(), first),
            source: Some(source.clone()),
            reading: None,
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
        if let Some(collection) = self.reading.as_mut().and_then(Job::poll) {
            self.list(Some(collection));
        }
        let body = |ui: &mut Ui, this: &mut WorksheetDialog| this.body(ui, app);
        let (action, dismissed) = dialog(ctx, (tr!("worksheet-title"), 620.0), self, body, |ui, this| this.footer(ui));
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
            let label = ui.label(tr!("worksheet-title-field"));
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

    /// Lists a collection, or with none the ticked puzzles.
    fn list(&mut self, collection: Option<Collection>) {
        self.reading = None;
        self.scroll_to = Some(0);
        self.source = collection.as_ref().map(|collection| collection.source.clone());
        match collection {
            Some(collection) => self.selection.set_list(&collection.source.shown_title(), collection.puzzles),
            None => self.selection.list_ticked(tr!("worksheet-ticked")),
        }
    }

    fn filters(&mut self, ui: &mut Ui, app: &AppContext) {
        let width = (ui.available_width() / 3.0).floor();

        let sources = || {
            let named = collections(&app.books).map(|(id, title)| (Some(id), title));
            named.chain([(None, tr!("worksheet-ticked").to_owned())]).collect()
        };
        let name = printable(self.selection.list_name()).into_owned();
        if let Some(source) = pick(ui, (tr!("worksheet-source"), &name, width), &self.source, sources) {
            match source.as_ref().and_then(CollectionId::game) {
                Some(game) if !Collection::is_read(game) => {
                    self.reading = Some(Job::spawn(&app.waker, move |_| Collection::shipped(game).clone()));
                }
                _ => self.list(source.and_then(|id| Collection::of(&id, &app.books))),
            }
        }
        let selection = &mut self.selection;
        let title = |theme: Option<ThemeLabel>| theme.map_or(tr!("puzzle-any-theme").to_owned(), ThemeLabel::title);
        let themes = || {
            let options = [None].into_iter().chain(selection.themes().into_iter().map(Some));
            options.map(|theme| (theme, title(theme))).collect()
        };
        let theme = selection.theme();
        let new_theme = pick(ui, (tr!("worksheet-theme"), &title(theme), width), &theme, themes);
        let mut search = selection.search().to_owned();
        let field =
            TextEdit::singleline(&mut search).hint_text(tr!("worksheet-search")).desired_width(f32::INFINITY).margin(6);
        if ui.add(field).accessible_name(tr!("worksheet-search-name")).changed() || new_theme.is_some() {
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
                ui.label(RichText::new(tr!("worksheet-none-fits")).color(Colours::of(ui).weak));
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
        if ui
            .add_enabled(selection.rows() > 0, Button::new(tr!("worksheet-tick-all", count = selection.rows())))
            .clicked()
        {
            selection.tick_all();
        }
        if ui.add_enabled(!selection.ticked().is_empty(), Button::new(tr!("worksheet-untick-all"))).clicked() {
            selection.untick_all();
        }
        let summary = match selection.ticked().len() {
            0 => tr!("worksheet-none-ticked").to_owned(),
            count => tr!("worksheet-summary", puzzles = count, pages = count.div_ceil(PUZZLES_PER_PAGE)),
        };
        ui.add(Label::new(summary).wrap());
    }

    fn footer(&self, ui: &mut Ui) -> Option<WorksheetAction> {
        let can_save = !self.selection.ticked().is_empty();
        let buttons = [
            (WorksheetAction::SavePdf, primary(ui, tr!("worksheet-save-pdf")), can_save),
            (WorksheetAction::SaveWebPage, Button::new(tr!("worksheet-save-web-page")), can_save),
            (WorksheetAction::Cancel, Button::new(tr!("common-cancel")), true),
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
        let kind: (_, &[_]) = if is_pdf { ("PDF", &["pdf"]) } else { (tr!("worksheet-web-pages"), &["html"]) };
        let ask = FileAsk {
            title: tr!("worksheet-save-title"),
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
                say(tr!("worksheet-making").to_owned());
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
    let tick = check_box(ui, &mut is_ticked, "").accessible_name(sheet::heading(listed));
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
    let on_written = || say(tr!("worksheet-saved-first", path = path.display().to_string()));
    let saved = save_worksheet(path, title, puzzles, paper, hurry, on_written).map_err(|error| error.to_string())?;
    let solutions = saved.solutions.file_name().unwrap_or_default().display().to_string();
    let message = tr!("worksheet-saved-both", path = path.display().to_string(), solutions = solutions);
    match saved.unsolved.len() {
        0 if saved.is_renamed => Err(sentences([message.as_str(), tr!("worksheet-solutions-renamed")])),
        0 => Ok(message),
        count => Err(sentences([message, tr!("worksheet-unsolved", count = count)])),
    }
}

fn save_web_page(path: &Path, title: &str, puzzles: &[ListedPuzzle]) -> Result<String, String> {
    match write_atomically(path, sheet::html(title, puzzles).as_bytes()) {
        Ok(()) => Ok(tr!("worksheet-saved", path = path.display().to_string())),
        Err(error) => {
            Err(tr!("worksheet-page-not-written", path = path.display().to_string(), cause = error.to_string()))
        }
    }
}
