//! The dialog in which puzzles are ticked, from any collections, and saved as a worksheet.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{Align, Button, Checkbox, Context, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, vec2};

use crate::app::printing::save_worksheet;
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

/// Chooses the puzzles of a worksheet, its title and its paper.
pub struct WorksheetDialog {
    title: String,
    list: PuzzleList,
    /// In the order in which they were ticked, which is their order on the sheet.
    ticked: Vec<ListedPuzzle>,
    /// While the file is being chosen. It gets a message if one is, and is disconnected if none is.
    file_chosen: Option<Receiver<()>>,
}

/// The puzzles of one collection, and those of them that pass the filters.
struct PuzzleList {
    name: String,
    puzzles: Vec<ListedPuzzle>,
    theme: Option<String>,
    search: String,
    /// Indices into `puzzles`.
    shown: Vec<usize>,
    scroll_to: Option<usize>,
}

/// A button at the foot of the dialog.
#[derive(Clone, Copy, PartialEq)]
enum WorksheetAction {
    SavePdf,
    SaveWebPage,
    Cancel,
}

/// Tells a puzzle from all others. A book may have one position and goal on two pages.
fn key(listed: &ListedPuzzle) -> (&str, usize) {
    (&listed.id, listed.number)
}

impl WorksheetDialog {
    /// Lists `puzzles`, with one page of them ticked that includes the `current` one.
    pub fn new(title: String, puzzles: Vec<ListedPuzzle>, current: Option<usize>) -> WorksheetDialog {
        let first = current.unwrap_or(0).min(puzzles.len().saturating_sub(PUZZLES_PER_PAGE));
        let ticked = puzzles.iter().skip(first).take(PUZZLES_PER_PAGE).cloned().collect();
        let list = PuzzleList { scroll_to: Some(first), ..PuzzleList::new(&title, puzzles) };
        WorksheetDialog { title, list, ticked, file_chosen: None }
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
        !dismissed
    }

    fn body(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.horizontal(|ui| {
            let label = ui.label("Title");
            let width = ui.available_width() - 170.0;
            text_field(ui, &mut self.title, |text| TextEdit::singleline(text).desired_width(width).margin(6))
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
            let all = [CollectionId::CuChess, CollectionId::CuBar].into_iter().chain(books);
            all.map(|id| (Some(id.clone()), printable(id.title()).into_owned())).collect()
        };
        if let Some(Some(id)) = pick(ui, ("Puzzles from", &printable(&self.list.name), width), &None, collections)
            && let Some(collection) = Collection::of(&id, &app.books)
        {
            self.list = PuzzleList::new(id.title(), collection.puzzles);
        }
        let list = &mut self.list;
        let themes = || {
            let all: BTreeSet<&str> = list.puzzles.iter().flat_map(sheet::themes).collect();
            let named = all.into_iter().map(|theme| (Some(theme.to_owned()), theme.to_owned()));
            [(None, "Any theme".to_owned())].into_iter().chain(named).collect()
        };
        if let Some(theme) =
            pick(ui, ("With", list.theme.as_deref().unwrap_or("Any theme"), width), &list.theme, themes)
        {
            list.theme = theme;
            list.filter();
        }
        let search = TextEdit::singleline(&mut list.search).hint_text("Search").desired_width(f32::INFINITY).margin(6);
        if ui.add(search).accessible_name("Search the puzzles").changed() {
            list.filter();
        }
    }

    fn rows(&mut self, ui: &mut Ui) {
        let height = (ui.content_rect().height() - AROUND_LIST).clamp(2.0 * ROW_HEIGHT, 8.5 * ROW_HEIGHT);
        let mut area = ScrollArea::vertical()
            .id_salt("worksheet")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        if let Some(row) = self.list.scroll_to.take() {
            area = area.vertical_scroll_offset(row as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y));
        }
        area.show_rows(ui, ROW_HEIGHT, self.list.shown.len(), |ui, rows| {
            if self.list.shown.is_empty() {
                ui.label(RichText::new("No puzzle fits.").color(Colours::of(ui).weak));
            }
            for &index in &self.list.shown[rows] {
                let listed = &self.list.puzzles[index];
                let place = self.ticked.iter().position(|ticked| key(ticked) == key(listed));
                if ui.push_id(index, |ui| row(ui, listed, place)).inner {
                    match place {
                        Some(place) => _ = self.ticked.remove(place),
                        None => self.ticked.push(listed.clone()),
                    }
                }
            }
        });
    }

    fn bulk_buttons(&mut self, ui: &mut Ui) {
        let ticked: HashSet<_> = self.ticked.iter().map(key).collect();
        let shown = self.list.shown.iter().map(|&index| &self.list.puzzles[index]);
        let unticked: Vec<&ListedPuzzle> = shown.filter(|listed| !ticked.contains(&key(listed))).collect();
        if ui.add_enabled(!unticked.is_empty(), Button::new(format!("Tick all {}", self.list.shown.len()))).clicked() {
            self.ticked.extend(unticked.into_iter().cloned());
        }
        if ui.add_enabled(!self.ticked.is_empty(), Button::new("Untick all")).clicked() {
            self.ticked.clear();
        }
        let summary = if self.ticked.is_empty() {
            "Tick the puzzles to print.".to_owned()
        } else {
            let puzzles = counted(self.ticked.len(), "puzzle");
            let pages = counted(self.ticked.len().div_ceil(PUZZLES_PER_PAGE), "page");
            format!("{puzzles} on {pages}, with solutions in a second file.")
        };
        ui.add(Label::new(summary).truncate());
    }

    fn footer(&self, ui: &mut Ui) -> Option<WorksheetAction> {
        let can_save = !self.ticked.is_empty();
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
        let ask = FileAsk { title: "Save the worksheet", kind, save_as: Some(book_file_name(&self.title, kind.1[0])) };
        let (title, puzzles, paper) = (self.title.clone(), self.ticked.clone(), app.settings.paper());
        let (chosen, file_chosen) = channel();
        self.file_chosen = Some(file_chosen);
        let on_chosen = move |path: std::path::PathBuf| {
            _ = chosen.send(());
            Request::Export(Box::new(move |say| {
                if is_pdf {
                    save_pdf(&path, &title, &puzzles, paper, say)
                } else {
                    save_web_page(&path, &title, &puzzles, say)
                }
            }))
        };
        app.request(Request::ChooseFile(ask, Box::new(on_chosen)));
    }
}

impl PuzzleList {
    fn new(name: &str, puzzles: Vec<ListedPuzzle>) -> PuzzleList {
        let shown = (0..puzzles.len()).collect();
        PuzzleList { name: name.to_owned(), puzzles, theme: None, search: String::new(), shown, scroll_to: Some(0) }
    }

    fn filter(&mut self) {
        let search = self.search.to_lowercase();
        let fits = |listed: &ListedPuzzle| {
            let text = format!("{} {}", heading(listed), sheet::details(listed)).to_lowercase();
            self.theme.as_ref().is_none_or(|theme| sheet::themes(listed).any(|own| own == theme))
                && search.split_whitespace().all(|word| text.contains(word))
        };
        self.shown = (0..self.puzzles.len()).filter(|&index| fits(&self.puzzles[index])).collect();
        self.scroll_to = Some(0);
    }
}

fn heading(listed: &ListedPuzzle) -> String {
    format!("Puzzle {number}: {goal}", number = listed.number, goal = listed.puzzle.task)
}

/// `place` is its index on the sheet, if it is ticked. Returns whether it was clicked, anywhere on the row.
fn row(ui: &mut Ui, listed: &ListedPuzzle, place: Option<usize>) -> bool {
    let colours = Colours::of(ui);
    let (rect, whole) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if place.is_some() || whole.hovered() {
        ui.painter().rect_filled(rect, 6, if place.is_some() { colours.chosen } else { colours.card });
    }
    let inside =
        egui::UiBuilder::new().max_rect(rect.shrink2(vec2(8.0, 0.0))).layout(Layout::left_to_right(Align::Center));
    let ui = &mut ui.new_child(inside);
    ui.style_mut().interaction.selectable_labels = false;
    let tick = ui.add(Checkbox::without_text(&mut place.is_some())).accessible_name(heading(listed));
    thumbnail::of_scene(ui, ROW_HEIGHT - 2.0, &sheet::picture(&listed.puzzle.task).0);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(6.0);
        ui.add(Label::new(heading(listed)).truncate());
        let details = printable(&shortened(&sheet::details(listed), 200)).into_owned();
        ui.add(Label::new(RichText::new(details).size(12.5).color(colours.weak)).truncate());
    });
    tick.clicked() || whole.clicked()
}

fn save_pdf(
    path: &Path,
    title: &str,
    puzzles: &[ListedPuzzle],
    paper: Paper,
    say: &dyn Fn(String),
) -> Result<String, String> {
    let on_written = || say(format!("Saved {}. The solutions will follow", path.display()));
    let saved = save_worksheet(path, title, puzzles, paper, on_written).map_err(|error| error.to_string())?;
    let solutions = saved.solutions.file_name().unwrap_or_default().display();
    let message = format!("Saved {worksheet}, and the solutions beside it as {solutions}.", worksheet = path.display());
    Ok(match saved.unsolved.len() {
        0 => message,
        count => format!("{message} No solution was found for {puzzles}.", puzzles = counted(count, "puzzle")),
    })
}

fn save_web_page(path: &Path, title: &str, puzzles: &[ListedPuzzle], say: &dyn Fn(String)) -> Result<String, String> {
    say("Solving the puzzles…".to_owned());
    match write_atomically(path, sheet::html(title, puzzles).as_bytes()) {
        Ok(()) => Ok(format!("Saved {}", path.display())),
        Err(error) => Err(format!("{} could not be written: {error}", path.display())),
    }
}
