//! Lists of puzzles: a book's in the panel, and any collection's in a dialog with filters.

use egui::{Button, Context, Rect, RichText, ScrollArea, Ui, Vec2, pos2};

use super::PuzzlesScreen;
use super::results;
use crate::app::puzzles::{PuzzleProgress, PuzzleStatus, ThemeLabel, Trainer};
use crate::app::words::sentence;
use crate::locale::tr;
use crate::record::{Error, printable};
use crate::ui::theme::Colours;
use crate::ui::widgets::{dialog, pick, scrolling};

const GAP: f32 = 2.0;
const ROW_HEIGHT: f32 = 28.0;
const DOT: f32 = 16.0;
/// The width of a band of ratings in the filter.
const BAND: u16 = 400;
/// The rest of a book's faults are left to be found once these are mended.
const MAX_ERRORS_SHOWN: usize = 100;

/// The filters of the list of all puzzles. None lets everything through.
#[derive(Debug, Default)]
pub(super) struct ListDialog {
    theme: Option<ThemeLabel>,
    /// The least rating of a band.
    band: Option<u16>,
    status: Option<PuzzleStatus>,
}

impl ListDialog {
    /// Says whether it stays open.
    pub fn show(&mut self, ctx: &Context, trainer: &mut Trainer, progress: &PuzzleProgress) -> bool {
        let mut chosen = None;
        let body = |ui: &mut Ui, this: &mut ListDialog| {
            this.filters(ui, trainer);
            let fitting = this.fitting(trainer, progress);
            let height = (ctx.content_rect().height() - 270.0).clamp(60.0, 420.0);
            if fitting.is_empty() {
                ui.label(tr!("puzzle-list-empty"));
            }
            let area = scrolling("all puzzles").max_height(height).min_scrolled_height(height);
            chosen = ui.scope(|ui| rows(ui, area, &fitting, trainer, progress)).inner;
            if trainer.collection().source.game().is_some() {
                ui.label(RichText::new(tr!("puzzle-rating-note")).size(12.5).color(Colours::of(ui).weak));
            }
        };
        let (closed, dismissed) = dialog(ctx, (tr!("puzzle-list-title"), 480.0), self, body, |ui, _| {
            ui.button(tr!("common-close")).clicked()
        });
        if let Some(index) = chosen {
            trainer.choose(index, progress);
        }
        chosen.is_none() && !closed && !dismissed
    }

    fn filters(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let collection = trainer.collection();
        let mut bands: Vec<u16> =
            collection.puzzles.iter().filter_map(|listed| Some(listed.rating? / BAND * BAND)).collect();
        bands.dedup();
        let mut themes = collection.themes.clone();
        themes.sort_by_cached_key(|theme| theme.title());
        ui.horizontal(|ui| {
            let width = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor();
            let filter = |name, any| Filter { name, any, width };
            filter(tr!("puzzle-filter-theme"), tr!("puzzle-any-theme"))
                .show(ui, &mut self.theme, &themes, |theme| theme.title());
            ui.add_enabled_ui(!bands.is_empty(), |ui| {
                let title = |least: &u16| tr!("puzzle-rating-band", least = *least, most = least + BAND - 1);
                filter(tr!("puzzle-filter-rating"), tr!("puzzle-any-rating")).show(ui, &mut self.band, &bands, title);
            });
            let statuses = [PuzzleStatus::New, PuzzleStatus::Missed, PuzzleStatus::Solved];
            filter(tr!("puzzle-filter-result"), tr!("puzzle-any-result")).show(
                ui,
                &mut self.status,
                &statuses,
                |status| status.name().to_owned(),
            );
        });
    }

    /// The indices of the puzzles that pass the filters.
    fn fitting(&self, trainer: &Trainer, progress: &PuzzleProgress) -> Vec<usize> {
        let puzzles = &trainer.collection().puzzles;
        let fits = |&index: &usize| {
            self.theme.as_ref().is_none_or(|theme| puzzles[index].themes.contains(theme))
                && self.band.is_none_or(|band| puzzles[index].rating.is_some_and(|rating| rating / BAND * BAND == band))
                && self.status.is_none_or(|status| trainer.status(index, progress) == status)
        };
        (0..puzzles.len()).filter(fits).collect()
    }
}

/// A filter's button.
struct Filter {
    name: &'static str,
    /// What it shows while it lets everything through.
    any: &'static str,
    width: f32,
}

impl Filter {
    fn show<T: Clone + PartialEq>(
        &self,
        ui: &mut Ui,
        value: &mut Option<T>,
        options: &[T],
        title: impl Fn(&T) -> String,
    ) {
        let text = value.as_ref().map_or(self.any.to_owned(), &title);
        let titled = options.iter().map(|option| (Some(option.clone()), title(option)));
        let all = || [(None, self.any.to_owned())].into_iter().chain(titled).collect();
        if let Some(chosen) = pick(ui, (self.name, &text, self.width), value, all) {
            *value = chosen;
        }
    }
}

impl PuzzlesScreen {
    pub(super) fn book_list(&mut self, ui: &mut Ui) {
        errors(ui, &self.trainer.collection().errors);
        let all: Vec<usize> = (0..self.trainer.collection().puzzles.len()).collect();
        let current = self.trainer.index();
        let mut area = scrolling("puzzles");
        if std::mem::replace(&mut self.scrolled_to, current) != current
            && let Some(index) = current
        {
            let above = (ui.available_height() / 2.0 / (ROW_HEIGHT + GAP)) as usize;
            area = area.vertical_scroll_offset(index.saturating_sub(above) as f32 * (ROW_HEIGHT + GAP));
        }
        if let Some(index) = rows(ui, area, &all, &self.trainer, &self.progress) {
            self.trainer.choose(index, &self.progress);
            self.scrolled_to = Some(index);
        }
    }
}

/// Gives the index of a puzzle that was clicked.
fn rows(
    ui: &mut Ui,
    area: ScrollArea,
    indices: &[usize],
    trainer: &Trainer,
    progress: &PuzzleProgress,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = GAP;
    let mut clicked = None;
    area.show_rows(ui, ROW_HEIGHT, indices.len(), |ui, shown| {
        for &index in &indices[shown] {
            let is_in_sight = ui.cursor().top() < ui.clip_rect().bottom();
            if is_in_sight && row(ui, index, trainer, trainer.status(index, progress)) {
                clicked = Some(index);
            }
        }
    });
    clicked
}

fn row(ui: &mut Ui, index: usize, trainer: &Trainer, status: PuzzleStatus) -> bool {
    let listed = &trainer.collection().puzzles[index];
    let puzzle = &listed.puzzle;
    let title = if puzzle.title.is_empty() { puzzle.task.to_string() } else { printable(&puzzle.title).into_owned() };
    let number = listed.number;
    let rating =
        RichText::new(listed.rating.map(|rating| rating.to_string()).unwrap_or_default()).color(Colours::of(ui).weak);
    ui.spacing_mut().button_padding.x = DOT + 14.0;
    let button = Button::selectable(trainer.index() == Some(index), format!("{number}.  {title}")).right_text(rating);
    let button = ui.add_sized([ui.available_width(), ROW_HEIGHT], button.truncate());
    let dot =
        Rect::from_center_size(pos2(button.rect.left() + 7.0 + DOT / 2.0, button.rect.center().y), Vec2::splat(DOT));
    results::dot(ui, dot, (status != PuzzleStatus::New).then_some(status == PuzzleStatus::Solved));
    let name = match status {
        PuzzleStatus::New => tr!("puzzle-row-new", number = number, title = title),
        PuzzleStatus::Missed => tr!("puzzle-row-missed", number = number, title = title),
        PuzzleStatus::Solved => tr!("puzzle-row-solved", number = number, title = title),
    };
    button.accessible_name(name).clicked()
}

fn errors(ui: &mut Ui, errors: &[Error]) {
    if errors.is_empty() {
        return;
    }
    let area = scrolling("faulty puzzles").auto_shrink([false, true]).max_height(ui.available_height() / 2.0);
    area.show(ui, |ui| {
        for fault in errors.iter().take(MAX_ERRORS_SHOWN) {
            ui.label(RichText::new(format!("⚠ {}", sentence(fault))).size(12.5).color(Colours::of(ui).bad));
        }
    });
}
