//! Choosing one game from a file of many.

use std::sync::Arc;

use egui::{Context, Label, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::locale::tr;
use crate::record::{Games, printable};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{Answer, button_width, chooser, strong, text_width};

pub struct GamePicker {
    games: Arc<Games>,
    count: usize,
    /// Why the game last chosen did not open.
    error: Option<String>,
}

impl GamePicker {
    /// It counts the games, which is work for a background job.
    pub fn new(games: Arc<Games>) -> GamePicker {
        GamePicker { count: games.count(), games, error: None }
    }

    pub fn games(&self) -> Arc<Games> {
        self.games.clone()
    }

    pub fn show_error(&mut self, error: String) {
        self.error = Some(error);
    }

    /// Answers with a game's place in the file, from 0.
    pub fn show(&mut self, ctx: &Context) -> Answer<usize> {
        chooser(ctx, (tr!("file-picker-title"), 720.0), |ui| {
            ui.label(tr!("file-picker-count", count = self.count));
            if let Some(error) = &self.error {
                ui.colored_label(Colours::of(ui).bad, error);
            }
            self.table(ui)
        })
    }

    fn table(&self, ui: &mut Ui) -> Option<usize> {
        let mut chosen = None;
        let height = (ui.content_rect().height() - 290.0).min(420.0);
        let (result, date) = (tr!("file-picker-result"), tr!("file-picker-date"));
        let last_button = button_width(ui, &tr!("file-picker-game", number = self.count));
        let narrow =
            [result, date].map(|title| text_width(ui, title, theme::strong(13.0))).into_iter().fold(80.0, f32::max);
        let table = TableBuilder::new(ui).striped(true).sense(Sense::CLICK).max_scroll_height(height);
        let table = table
            .cell_layout(egui::Layout::left_to_right(egui::Align::Center))
            .column(Column::exact(last_button.max(110.0)));
        let table = table.column(Column::remainder().clip(true)).columns(Column::exact(narrow).clip(true), 2);
        let headed = table.column(Column::exact(130.0).clip(true)).header(22.0, |mut row| {
            for title in ["", tr!("file-picker-players"), result, date, tr!("file-picker-event")] {
                row.col(|ui| _ = ui.label(strong(title, 13.0)));
            }
        });
        headed.body(|body| {
            body.rows(32.0, self.count, |mut row| {
                let (index, label) = (row.index(), self.games.label(row.index()));
                let mut clicked = false;
                row.col(|ui| clicked = ui.button(tr!("file-picker-game", number = index + 1)).clicked());
                let players = label.players.iter().map(|name| if name.is_empty() { "?" } else { name });
                for text in [players.collect::<Vec<_>>().join(" – "), label.result, label.date, label.event] {
                    row.col(|ui| {
                        _ = ui.add(Label::new(printable(&text).chars().take(200).collect::<String>()).truncate())
                    });
                }
                if clicked || row.response().clicked() {
                    chosen = Some(index);
                }
            });
        });
        chosen
    }
}
