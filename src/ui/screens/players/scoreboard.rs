//! Everyone side by side, and under them the way back for those who were deleted or merged.

use egui::{Align, Button, Label, Layout, Rect, RichText, Ui, Vec2, vec2};

use super::parts::panel;
use super::{PlayersAction, player_card, podium};
use crate::app::players::{Avatar, COLOURS, PICTURES, Scoreboard, ScoreboardRow};
use crate::locale::{self, tr};
use crate::record::printable;
use crate::ui::avatar;
use crate::ui::context::AppContext;
use crate::ui::dialogs::file::FileAsk;
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, strong};

const GAP: f32 = 14.0;
/// With the margins of the page.
const HEADING_HEIGHT: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, app: &mut AppContext, scoreboard: &Scoreboard) -> Option<PlayersAction> {
    let has_players = scoreboard.rows.iter().any(|row| !row.person.is_guest);
    let wants_player = if has_players { heading(ui, app, scoreboard) } else { welcome(ui, scoreboard.rows.is_empty()) };
    let is_last = app.players.list().removed().is_empty();
    let action = if scoreboard.rows.is_empty() { None } else { cards(ui, scoreboard, is_last) };
    removed(ui, app);
    if wants_player { Some(PlayersAction::Add) } else { action }
}

/// A card for each player, and a vacant one if the last line has room for it. `is_last` if nothing follows them.
fn cards(ui: &mut Ui, Scoreboard { rows, .. }: &Scoreboard, is_last: bool) -> Option<PlayersAction> {
    let width = ui.available_width();
    let columns = (((width + GAP) / (player_card::LEAST_WIDTH + GAP)) as usize).clamp(1, 4);
    let size = vec2(((width + GAP) / columns as f32 - GAP).floor(), player_card::HEIGHT);
    let step = size + Vec2::splat(GAP);
    let height = rows.len().div_ceil(columns) as f32 * step.y - GAP;
    let placed: Vec<_> = rows.iter().filter_map(|row| Some((row, place(rows, row)?))).collect();
    // The podium takes only room that nothing else needs.
    if is_last && !placed.is_empty() && ui.clip_rect().height() - HEADING_HEIGHT >= podium::HEIGHT + GAP + height {
        let (_, rect) = ui.allocate_space(vec2(width, podium::HEIGHT));
        podium::paint(ui, rect, &placed);
        ui.add_space(GAP - ui.spacing().item_spacing.y);
    }
    let (_, all) = ui.allocate_space(vec2(width, height));
    let rect = |index: usize| {
        Rect::from_min_size(all.min + step * vec2((index % columns) as f32, (index / columns) as f32), size)
    };
    let mut action = None;
    for (index, row) in rows.iter().enumerate() {
        if player_card::show(ui, rect(index), row, place(rows, row)) {
            action = Some(PlayersAction::ShowPage(row.person.clone()));
        }
    }
    if !rows.len().is_multiple_of(columns) && player_card::vacant(ui, rect(rows.len())) {
        action = Some(PlayersAction::Add);
    }
    action
}

/// From 0, for a player who has won a game. Those with equal wins share a place.
fn place(rows: &[ScoreboardRow], row: &ScoreboardRow) -> Option<usize> {
    let ahead = rows.iter().filter(|other| !other.person.is_guest && other.wins() > row.wins());
    (row.wins() > 0 && !row.person.is_guest).then(|| ahead.count())
}

/// Returns whether a new player is wanted.
fn heading(ui: &mut Ui, app: &mut AppContext, scoreboard: &Scoreboard) -> bool {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 34.0;
        ui.label(strong(tr!("players-scoreboard"), 28.0));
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
    let about_ratings = locale::sentences([tr!("players-rating-scale"), tr!("players-provisional-note")]);
    let note = ui.label(RichText::new(format!("{} ℹ", tr!("players-order-note"))).color(Colours::of(ui).weak));
    ui.accesskit_node_builder(note.id, |node| node.set_description(about_ratings.as_str()));
    note.on_hover_text(about_ratings);
    ui.add_space(8.0);
    row.inner.inner
}

/// Returns whether a new player is wanted. With nothing under it, it stands in the middle of the window.
fn welcome(ui: &mut Ui, is_alone: bool) -> bool {
    const SHOWN: usize = 5;
    let side = if is_alone { (ui.available_width() / 7.5).min(128.0).floor() } else { 64.0 };
    let step = 1.12 * side;
    let shown = ui.vertical_centered(|ui| {
        if is_alone {
            ui.add_space((ui.clip_rect().height() - side - 300.0).max(0.0) / 2.0);
        }
        let (_, strip) = ui.allocate_space(vec2(step * (SHOWN - 1) as f32 + side, 1.25 * side));
        for (index, (picture, colour)) in PICTURES.into_iter().zip(COLOURS).take(SHOWN).enumerate() {
            let from_middle = index.abs_diff(SHOWN / 2) as f32;
            let corner = strip.min + vec2(step * index as f32, side * from_middle.powi(2) / 16.0);
            avatar::paint(ui, Rect::from_min_size(corner, Vec2::splat(side)), Avatar::person(picture, colour));
        }
        ui.add_space(12.0);
        ui.label(strong(tr!("players-welcome"), if is_alone { 38.0 } else { 28.0 }));
        ui.label(RichText::new(tr!("players-welcome-note")).size(17.0).color(Colours::of(ui).weak));
        ui.add_space(16.0);
        let add = ui.add(primary(ui, tr!("players-add")).min_size(vec2(200.0, 44.0))).clicked();
        ui.add_space(20.0);
        add
    });
    shown.inner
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
