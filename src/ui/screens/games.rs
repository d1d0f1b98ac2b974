//! The Games screen: every stored game, to sort, search, resume, replay, export or delete.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Context, Label, Layout, Rect, RichText, Sense, TextEdit, Ui, UiBuilder, vec2};
use egui_extras::{Column, TableBuilder, TableRow};

use super::{Screen, thumbnail};
use crate::app::Job;
use crate::app::listing::{Listed, Listing, SortBy};
use crate::app::words::counted;
use crate::record::{self, Game, GameKind};
use crate::storage::Trashed;
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::theme::Colours;
use crate::ui::widgets::{card, confirm_writing_racks, strong};

const ROW_HEIGHT: f32 = 96.0;

/// The list of stored games.
#[derive(Default)]
pub struct GamesScreen {
    /// None until the folder has been read.
    listing: Option<Listing>,
    reading: Option<Job<Vec<Listed>>>,
    search: String,
    /// The last is the next to come back.
    trashed: Vec<Trashed>,
    /// An export that waits for a yes, since the game has hidden racks.
    held_export: Option<Request>,
}

impl GamesScreen {
    /// Reads the folder again, once what is waiting has been saved.
    fn refresh(&mut self, app: &AppContext) {
        let (game_store, saved) = (app.game_store.clone(), app.saver.clone());
        self.reading = Some(Job::spawn(&app.waker, move |_| {
            saved.flush();
            game_store.list().into_iter().map(Listed::from).collect()
        }));
    }

    pub fn delete(path: PathBuf, app: &mut AppContext) {
        let (games, saver) = (app.game_store.clone(), app.saver.clone());
        app.on_disk(
            move |_| games.delete(&path, &saver),
            |app, trashed| app.request(Request::GamesChanged(Some(trashed))),
        );
    }

    /// The folder has changed, perhaps by a deletion that can be undone.
    pub fn follow_change(&mut self, trashed: Option<Trashed>, app: &AppContext) {
        self.trashed.extend(trashed);
        self.refresh(app);
    }

    fn heading(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.horizontal(|ui| {
            ui.heading("Your games");
            if let Some(listing) = &self.listing {
                ui.label(RichText::new(counted(listing.game_count(), "game")).color(Colours::of(ui).weak));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let search = TextEdit::singleline(&mut self.search).hint_text("Search names, results, dates").margin(6);
                ui.add(search.desired_width(220.0)).accessible_name("Search the games");
                if !self.trashed.is_empty()
                    && ui.button("Bring back the deleted game").clicked()
                    && let Some(trashed) = self.trashed.pop()
                {
                    let games = app.game_store.clone();
                    app.on_disk(move |_| games.restore(&trashed), |app, _| app.request(Request::GamesChanged(None)));
                }
            });
        });
        ui.add_space(4.0);
    }
}

impl Screen for GamesScreen {
    fn enter(&mut self, app: &mut AppContext) {
        self.refresh(app);
    }

    fn tick(&mut self, _: &Context, _: &mut AppContext) {
        if let Some(games) = self.reading.as_mut().and_then(Job::poll) {
            self.listing.get_or_insert_default().replace(games);
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let room = ui.available_rect_before_wrap().shrink(14.0);
        let ui = &mut ui
            .new_child(UiBuilder::new().max_rect(room.shrink2(vec2((room.width() - 1100.0).max(0.0) / 2.0, 0.0))));
        self.heading(ui, app);
        let Some(listing) = &mut self.listing else { return };
        listing.search(&self.search);
        if listing.is_empty() {
            let words = if self.search.is_empty() {
                "Every game that you play is kept here."
            } else {
                "No game fits the search."
            };
            card(ui, false).inner_margin(16).show(ui, |ui| ui.label(words));
        } else {
            match table(ui, listing) {
                Some(RowAction::Request(request)) => app.request(request),
                Some(RowAction::ExportRacks(request)) => self.held_export = Some(request),
                Some(RowAction::ToggleRounds(line)) => listing.toggle_rounds(line),
                None => {}
            }
        }
        if self.held_export.is_some()
            && let Some(agreed) = confirm_writing_racks(ui)
            && let (Some(request), true) = (self.held_export.take(), agreed)
        {
            app.request(request);
        }
    }
}

enum RowAction {
    Request(Request),
    ExportRacks(Request),
    /// Shows or hides the rounds of the match on this line.
    ToggleRounds(usize),
}

fn table(ui: &mut Ui, listing: &mut Listing) -> Option<RowAction> {
    let mut chosen = None;
    let is_wide = ui.available_width() > 900.0;
    let columns = [
        (SortBy::Game, "Game", Column::exact(ROW_HEIGHT + 6.0)),
        (SortBy::Players, "Players", Column::remainder()),
        (SortBy::Result, "Result", Column::exact(if is_wide { 230.0 } else { 160.0 })),
        (SortBy::Date, "Last opened", Column::exact(100.0)),
    ];
    let table = TableBuilder::new(ui).id_salt(is_wide).striped(true).sense(Sense::CLICK).auto_shrink(false);
    let table = columns.iter().fold(table, |table, (.., column)| table.column(column.clip(true)));
    let table = table
        .column(Column::exact(if is_wide { 312.0 } else { 160.0 }))
        .cell_layout(Layout::left_to_right(Align::Center));
    let headed = table.header(30.0, |mut row| {
        for (by, title, _) in columns {
            row.col(|ui| {
                let arrow = listing.direction(by).map_or("", |rising| if rising { " ↑" } else { " ↓" });
                ui.spacing_mut().button_padding.x = 0.0;
                let button = Button::new(strong(format!("{title}{arrow}"), 13.0)).frame_when_inactive(false);
                if ui.add(button).accessible_name(format!("Sort by {}", title.to_lowercase())).clicked() {
                    listing.sort(by);
                }
            });
        }
        row.col(|_| {});
    });
    headed.body(|body| {
        body.rows(ROW_HEIGHT, listing.len(), |mut row| {
            let (listed, is_round) = (listing.get(row.index()), listing.is_round(row.index()));
            chosen = line(&mut row, listed, is_round, is_wide).or(chosen.take());
        });
    });
    chosen
}

fn line(row: &mut TableRow, listed: &Listed, is_round: bool, is_wide: bool) -> Option<RowAction> {
    let summary = listed.entry.summary.as_ref().ok();
    row.col(|ui| {
        if let Some(pegs) = summary.and_then(|summary| summary.final_board()) {
            thumbnail::show(ui, ROW_HEIGHT - 6.0, &pegs);
        }
    });
    for (index, (text, detail)) in [&listed.players, &listed.result, &listed.date].into_iter().enumerate() {
        row.col(|ui| {
            if is_round && index == 0 {
                ui.add_space(24.0);
            }

            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(ROW_HEIGHT / 2.0 - 18.0);
                ui.add(Label::new(RichText::new(text).size(15.0)).truncate());
                ui.add(Label::new(RichText::new(detail).small().color(Colours::of(ui).weak)).truncate());
            });
        });
    }
    let (path, line) = (|| listed.entry.path.clone(), row.index());
    let mut chosen = None;
    row.col(|ui| {
        ui.spacing_mut().button_padding = vec2(9.0, 3.0);
        ui.spacing_mut().interact_size.y = 24.0;
        let open = if summary.is_some_and(|summary| summary.outcome.is_over() && !summary.rewound) {
            "Open"
        } else {
            "Resume"
        };
        let mut actions = vec![(open, summary.map(|_| RowAction::Request(Request::Open(path()))))];
        if listed.rounds.is_empty() {
            let requests = [
                ("Replay", summary.map(|_| Request::Replay(path()))),
                ("Export", summary.map(|summary| export(path(), summary.kind))),
                ("Delete", Some(Request::Delete(path()))),
            ];
            actions.extend(requests.map(|(text, request)| (text, request.map(RowAction::Request))));
        } else {
            actions.push(("Rounds", Some(RowAction::ToggleRounds(line))));
        }
        let (across, size) = if is_wide { (4, vec2(74.0, 28.0)) } else { (2, vec2(74.0, 26.0)) };
        let (cell, step) = (ui.max_rect(), size + vec2(4.0, 3.0));
        let first = cell.left_center() - vec2(0.0, step.y * (4 / across) as f32 / 2.0 - 1.5);
        for (index, (text, action)) in actions.into_iter().enumerate() {
            let place =
                Rect::from_min_size(first + step * vec2((index % across) as f32, (index / across) as f32), size);
            let mut button = ui.new_child(UiBuilder::new().max_rect(place));
            if button.add_enabled(action.is_some(), Button::new(text).min_size(size)).clicked() {
                chosen = action;
            }
        }
    });
    let chosen =
        chosen.or_else(|| row.response().double_clicked().then(|| RowAction::Request(Request::Open(path()))))?;
    let has_racks = summary
        .is_some_and(|summary| summary.kind == GameKind::CuBar && (summary.rewound || !summary.outcome.is_over()));
    Some(match chosen {
        RowAction::Request(request @ Request::ChooseFile(..)) if has_racks => RowAction::ExportRacks(request),
        other => other,
    })
}

/// As PGN if the name that is chosen says so, and else whole.
fn export(from: PathBuf, kind: GameKind) -> Request {
    let extensions: &[&str] = if kind == GameKind::CuChess { &["pgn", "culica"] } else { &["culica"] };
    let name = Path::new(from.file_name().unwrap_or_default()).with_extension(extensions[0]).display().to_string();
    let ask = FileAsk { title: "Export the game", kind: ("Games", extensions), save_as: Some(name) };
    let write = |to: PathBuf| {
        let as_pgn = to.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
        let text = move || match record::read_culica(&from)? {
            Game::CuChess(record) if as_pgn => record::write_pgn(&record),
            game => record::write_culica(&game),
        };
        Request::Write(to, Box::new(move || text().map(String::into_bytes).map_err(|error| error.to_string())))
    };
    Request::ChooseFile(ask, Box::new(write))
}
