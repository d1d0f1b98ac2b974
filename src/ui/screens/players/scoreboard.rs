//! Everyone side by side, and under them the way back for those who were deleted or merged.

use egui::{Align, Button, Color32, Label, Layout, Rect, Ui, Vec2, vec2};

use super::PlayersAction;
use super::parts::{cell, line_button, note, panel, rating_in_figures, tally_bar};
use crate::app::players::{Avatar, COLOURS, PICTURES, Scoreboard, ScoreboardRow};
use crate::locale::shown_name;
use crate::locale::{self, tr};
use crate::record::printable;
use crate::ui::avatar;
use crate::ui::context::AppContext;
use crate::ui::dialogs::file::FileAsk;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{primary, strong};

const ROW_HEIGHT: f32 = 64.0;
/// Each column's share of the width.
const COLUMNS: [f32; 6] = [0.30, 0.10, 0.23, 0.19, 0.08, 0.10];
const MEDALS: [Color32; 3] =
    [Color32::from_rgb(0xff, 0xcf, 0x3f), Color32::from_rgb(0xcf, 0xd6, 0xe2), Color32::from_rgb(0xe3, 0xa5, 0x6e)];

pub(super) fn show(ui: &mut Ui, app: &mut AppContext, scoreboard: &Scoreboard) -> Option<PlayersAction> {
    let has_players = scoreboard.rows.iter().any(|row| !row.person.is_guest);
    let mut action = None;
    if !has_players && welcome(ui) || has_players && heading(ui, app, scoreboard) {
        action = Some(PlayersAction::Add);
    }
    if !scoreboard.rows.is_empty() {
        let (_, titles) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        let names = [
            "",
            tr!("players-column-rating"),
            "CuChess",
            "CuBar",
            tr!("players-column-stars"),
            tr!("players-column-puzzles"),
        ];
        for (rect, name) in columns(titles).into_iter().zip(names) {
            cell(ui, rect, Align::Center, name, theme::strong(13.0), Colours::of(ui).weak);
        }
        for row in &scoreboard.rows {
            // Those with equal wins share a place.
            let place =
                scoreboard.rows.iter().filter(|other| !other.person.is_guest && other.wins() > row.wins()).count();
            if line(ui, row, (row.wins() > 0 && !row.person.is_guest).then_some(place)) {
                action = Some(PlayersAction::ShowPage(row.person.clone()));
            }
        }
        ui.add_space(2.0);
        note(
            ui,
            &locale::sentences([
                tr!("players-order-note"),
                tr!("players-rating-scale"),
                tr!("players-provisional-note"),
            ]),
        );
    }
    removed(ui, app);
    action
}

/// Returns whether a new player is wanted.
fn heading(ui: &mut Ui, app: &mut AppContext, scoreboard: &Scoreboard) -> bool {
    let row = ui.horizontal(|ui| {
        ui.heading(tr!("players-scoreboard"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let add = ui.add(primary(ui, tr!("players-add"))).clicked();
            if ui.button(tr!("players-export")).clicked() {
                let save_as = Some("culica-scoreboard.csv".to_owned());
                let ask =
                    FileAsk { title: tr!("players-export-title"), kind: (tr!("players-file-kind"), &["csv"]), save_as };
                let scoreboard = scoreboard.clone();
                app.export(ask, move || scoreboard.to_csv().map_err(|error| error.to_string()));
            }
            add
        })
    });
    row.inner.inner
}

/// Returns whether a new player is wanted.
fn welcome(ui: &mut Ui) -> bool {
    const SIDE: f32 = 72.0;
    const SHOWN: usize = 5;
    let shown = ui.vertical_centered(|ui| {
        ui.add_space(50.0);
        let (_, strip) = ui.allocate_space(vec2((SIDE + 10.0) * SHOWN as f32 - 10.0, SIDE));
        for (index, (picture, colour)) in PICTURES.into_iter().zip(COLOURS).take(SHOWN).enumerate() {
            let corner = strip.min + vec2((SIDE + 10.0) * index as f32, 0.0);
            avatar::paint(ui, Rect::from_min_size(corner, Vec2::splat(SIDE)), Avatar::person(picture, colour));
        }
        ui.add_space(12.0);
        ui.label(strong(tr!("players-welcome"), 24.0));
        ui.label(tr!("players-welcome-note"));
        ui.add_space(8.0);
        let add = ui.add(primary(ui, tr!("players-add")).min_size(vec2(160.0, 36.0))).clicked();
        ui.add_space(30.0);
        add
    });
    shown.inner
}

fn columns(row: Rect) -> [Rect; COLUMNS.len()] {
    let mut left = row.left();
    COLUMNS.map(|share| {
        let from = left;
        left += row.width() * share;
        row.with_min_x(from).with_max_x(left).shrink2(vec2(6.0, 0.0))
    })
}

/// Returns whether it was clicked. `place` is from 0.
fn line(ui: &mut Ui, row: &ScoreboardRow, place: Option<usize>) -> bool {
    let (colours, name) = (Colours::of(ui), shown_name(&row.person.name));
    let response = line_button(ui, ROW_HEIGHT, colours.panel, &tr!("players-page-of", name = &*name));
    if !ui.is_rect_visible(response.rect) {
        return response.clicked();
    }
    let [who, rating, cuchess, cubar, stars, puzzles] = columns(response.rect);
    if let Some(place) = place {
        let (centre, medal) = (who.left_center() + vec2(15.0, 0.0), MEDALS.get(place));
        let ink = if medal.is_some() { Color32::BLACK } else { Colours::of(ui).weak };
        ui.painter().circle_filled(centre, 12.0, medal.copied().unwrap_or_default());
        ui.painter().text(centre, egui::Align2::CENTER_CENTER, place + 1, theme::strong(13.0), ink);
    }
    avatar::paint(
        ui,
        Rect::from_center_size(who.left_center() + vec2(58.0, 0.0), Vec2::splat(46.0)),
        row.person.avatar,
    );
    cell(ui, who.with_min_x(who.left() + 90.0), Align::Min, &name, theme::strong(17.0), colours.text);
    cell(ui, rating, Align::Center, &rating_in_figures(row.rating), theme::strong(17.0), colours.text);
    tally_bar(ui, cuchess, row.cuchess);
    tally_bar(ui, cubar, row.cubar);
    cell(ui, stars, Align::Center, &format!("★ {}", row.stars), theme::strong(14.0), colours.text);
    cell(ui, puzzles, Align::Center, &row.puzzles.to_string(), theme::strong(14.0), colours.text);
    response.clicked()
}

fn removed(ui: &mut Ui, app: &mut AppContext) {
    let removed = app.players.list().removed();
    if removed.is_empty() {
        return;
    }
    ui.add_space(10.0);
    panel(ui, tr!("players-removed"), |ui| {
        for player in removed {
            let name: &str = &printable(&player.name);
            let words = match &player.merged_into {
                Some(other) => tr!("players-was-merged", name = name, other = printable(other)),
                None => tr!("players-was-deleted", name = name),
            };
            ui.horizontal(|ui| {
                if ui
                    .add(Button::new(tr!("players-restore")))
                    .accessible_name(tr!("players-restore-name", name = name))
                    .clicked()
                {
                    app.players.edit(|list| list.restore(&player.id));
                }
                avatar::show(ui, 24.0, player.avatar);
                ui.add(Label::new(words).wrap());
            });
        }
    });
}
