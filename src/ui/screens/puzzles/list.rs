//! The filters, and the numbered list of the puzzles that pass them.

use egui::{Button, RichText, Ui, Vec2, vec2};

use super::PuzzlesScreen;
use crate::app::puzzles::{PuzzleStatus, ThemeLabel};
use crate::record::printable;
use crate::ui::theme::Colours;
use crate::ui::widgets::{pick, scrolling};

const GAP: f32 = 3.0;
const CELL: Vec2 = vec2(42.0, 24.0);
/// The rest of a book's faults are left to be found once these are mended.
const MAX_ERRORS_SHOWN: usize = 100;

impl PuzzlesScreen {
    pub(super) fn filters(&mut self, ui: &mut Ui) {
        let (mut filter, collection) = (self.queue.filter().clone(), &self.queue.collection);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 5.0;
            let width = |share: f32| ((ui.available_width() - 8.0) * share).floor();
            let widths = [0.36, 0.32, 0.32].map(width);
            let title = |theme: &ThemeLabel| theme.title.clone();
            choose(ui, ("Theme", "Any theme", widths[0]), &mut filter.theme, &collection.themes, title);
            ui.add_enabled_ui(!collection.grades.is_empty(), |ui| {
                let title = |grade: &u8| format!("Grade {grade}");
                choose(ui, ("Grade", "Any grade", widths[1]), &mut filter.grade, &collection.grades, title);
            });
            let statuses = [PuzzleStatus::New, PuzzleStatus::Missed, PuzzleStatus::Solved];
            choose(ui, ("Result", "Any result", widths[2]), &mut filter.status, &statuses, |status| {
                status.name().into()
            });
        });
        if filter != *self.queue.filter() {
            self.queue.set_filter(filter, &self.progress);
            self.scrolled_to = None;
        }
    }

    pub(super) fn list(&mut self, ui: &mut Ui) {
        let (fitting, current) = (self.queue.fitting(&self.progress), self.queue.index());
        self.errors(ui);
        if fitting.is_empty() && current.is_some() {
            ui.label(RichText::new("No puzzle fits the filter.").color(Colours::of(ui).weak));
            return;
        }
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().interact_size = CELL;
        let columns = (((ui.available_width() + GAP) / (CELL.x + GAP)) as usize).max(1);
        let size = vec2(((ui.available_width() + GAP) / columns as f32 - GAP).floor(), CELL.y);
        let rows: Vec<&[usize]> = fitting.chunks(columns).collect();
        let mut area = scrolling("puzzles");
        if std::mem::replace(&mut self.scrolled_to, current) != current
            && let Some(place) = fitting.iter().position(|&index| Some(index) == current)
        {
            let above = (ui.available_height() / 2.0 / (CELL.y + GAP)) as usize;
            area = area.vertical_scroll_offset((place / columns).saturating_sub(above) as f32 * (CELL.y + GAP));
        }
        area.show_rows(ui, CELL.y, rows.len(), |ui, shown| {
            for row in &rows[shown] {
                ui.horizontal(|ui| {
                    for &index in *row {
                        self.cell(ui, index, size);
                    }
                });
            }
        });
    }

    fn cell(&mut self, ui: &mut Ui, index: usize, size: Vec2) {
        let (listed, colours) = (&self.queue.collection.puzzles[index], Colours::of(ui));
        let status = self.queue.status(index, &self.progress);
        let (sign, colour) = match status {
            PuzzleStatus::New => ("", colours.weak),
            PuzzleStatus::Missed => ("↺", colours.bad),
            PuzzleStatus::Solved => ("✓", colours.good),
        };
        let text = RichText::new(format!("{sign}{}", listed.number)).size(12.5).color(colour);
        let button = ui.add_sized(size, Button::new(text).truncate().selected(self.queue.index() == Some(index)));
        let title = if listed.puzzle.title.is_empty() {
            listed.puzzle.task.to_string()
        } else {
            printable(&listed.puzzle.title).into()
        };
        let name = format!("Puzzle {}, {}: {title}", listed.number, status.name().to_lowercase());
        if button.accessible_name(name).on_hover_text(title).clicked() {
            self.queue.begin(index);
            self.scrolled_to = Some(index);
        }
    }

    fn errors(&self, ui: &mut Ui) {
        let errors = &self.queue.collection.errors;
        if errors.is_empty() {
            return;
        }
        let area = scrolling("faulty puzzles").auto_shrink([false, true]).max_height(ui.available_height() / 2.0);
        area.show(ui, |ui| {
            for fault in errors.iter().take(MAX_ERRORS_SHOWN) {
                ui.label(RichText::new(format!("⚠ {fault}")).size(12.5).color(Colours::of(ui).bad));
            }
        });
    }
}

/// A filter's button, which shows its name while it lets everything through.
fn choose<T: Clone + PartialEq>(
    ui: &mut Ui,
    (name, any, width): (&str, &str, f32),
    value: &mut Option<T>,
    options: &[T],
    title: impl Fn(&T) -> String,
) {
    let text = value.as_ref().map_or(name.to_owned(), &title);
    let titled = options.iter().map(|option| (Some(option.clone()), title(option)));
    if let Some(chosen) =
        pick(ui, (name, &text, width), value, || [(None, any.into())].into_iter().chain(titled).collect())
    {
        *value = chosen;
    }
}
