//! One player's page.

use egui::{Align, Button, Color32, FontId, Frame, Label, Layout, Rect, RichText, Ui, Vec2, vec2};

use super::parts::{cell, line_button, note, panel, tally_bar, two_lines};
use super::{PlayersAction, graph};
use crate::app::players::{Avatar, GameResult, PlayerPage, RecentGame, Suggestion};
use crate::locale::{self, shown_name, tr};
use crate::record::{GameKind, printable};
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::theme::Colours;
use crate::ui::widgets::{paint_progress, primary, strong};
use crate::ui::{avatar, theme};

const LINE_HEIGHT: f32 = 42.0;
const PICTURE: f32 = 32.0;

pub(super) fn show(ui: &mut Ui, app: &mut AppContext, page: &PlayerPage) -> Option<PlayersAction> {
    let back = ui
        .add(Button::new(format!("◀ {}", tr!("players-scoreboard"))).frame_when_inactive(false))
        .accessible_name(tr!("players-back"));
    let action = heading(ui, app, page);
    ui.add_space(4.0);
    suggestion(ui, app, page);
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing.x = 12.0;
    ui.columns_const(|[left, right]| {
        panel(left, tr!("players-rating"), |ui| rating(ui, page));
        panel(left, tr!("players-opponents"), |ui| opponents(ui, page));
        panel(right, tr!("players-learning"), |ui| learning(ui, page));
        panel(right, tr!("players-recent"), |ui| recent(ui, app, page));
    });
    if back.clicked() { Some(PlayersAction::ShowScoreboard) } else { action }
}

fn heading(ui: &mut Ui, app: &AppContext, page: &PlayerPage) -> Option<PlayersAction> {
    const SIDE: f32 = 104.0;
    let (person, mut action) = (&page.person, None);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), SIDE), Layout::right_to_left(Align::Center), |ui| {
        if !person.is_guest {
            if ui.button(tr!("common-delete")).on_hover_text(tr!("players-delete-note")).clicked() {
                action = Some(PlayersAction::Delete(person.clone()));
            }
            if app.players.list().people().len() > 1 && ui.button(tr!("players-merge")).clicked() {
                action = Some(PlayersAction::Merge(person.clone()));
            }
        }
        if ui.button(if person.is_guest { tr!("players-name-guest") } else { tr!("players-edit") }).clicked() {
            action = Some(PlayersAction::Edit(person.clone()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            avatar::show(ui, SIDE, person.avatar);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(20.0);
                ui.add(Label::new(strong(printable(&shown_name(&person.name)), 34.0)).truncate());
                let games = page.cuchess.games() + page.cubar.games();
                note(ui, &tr!("players-played", count = games, won = page.cuchess.won + page.cubar.won));
            });
        });
    });
    action
}

fn suggestion(ui: &mut Ui, app: &mut AppContext, page: &PlayerPage) {
    Frame::new().fill(Colours::of(ui).chosen).corner_radius(12).inner_margin(egui::Margin::symmetric(14, 9)).show(
        ui,
        |ui| {
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center), |ui| {
                if ui.add(primary(ui, page.suggestion.action()).min_size(vec2(150.0, 34.0))).clicked() {
                    app.choose_player(&page.person);
                    match page.suggestion {
                        Suggestion::FirstLesson => app.request(Request::Learn(GameKind::CuChess)),
                        Suggestion::LessonAfterLosses(kind) => app.request(Request::Learn(kind)),
                        Suggestion::PuzzlesAfterLosses | Suggestion::RetryPuzzles(_) => {
                            app.request(Request::Go(Tab::Puzzles))
                        }
                        Suggestion::TryGame(kind) | Suggestion::EvenGame(kind) => app.play_even_game(kind),
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(strong(tr!("players-next"), 15.0));
                    ui.add(Label::new(RichText::new(page.suggestion.sentence()).size(15.0)).wrap());
                });
            });
        },
    );
}

fn rating(ui: &mut Ui, page: &PlayerPage) {
    if let Some((rating, days)) = page.rating.zip(page.rated_days) {
        ui.horizontal(|ui| {
            ui.label(strong(rating.to_string(), 30.0));
            let words = if rating.is_provisional() {
                tr!("players-rating-provisional", count = rating.games())
            } else {
                tr!("players-rating-settled", count = rating.games())
            };
            note(ui, &words);
        });
        graph::show(ui, &page.ratings, days);
    } else {
        ui.label(tr!("players-no-rating"));
    }
    note(ui, tr!("players-rating-scale"));
}

fn learning(ui: &mut Ui, page: &PlayerPage) {
    for course in page.lessons {
        let (game, solved, all) = (course.kind.name(), course.solved, course.exercises);
        figure_line(
            ui,
            &tr!("players-exercises", game = game, solved = solved, count = all),
            &format!("★ {}", course.stars),
        );
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), 7.0));
        paint_progress(ui, track, solved as f32 / all as f32, Colours::of(ui).hover, Colours::of(ui).good);
    }
    let words = match page.puzzles.missed {
        0 => tr!("players-puzzles-solved").to_owned(),
        missed => tr!("players-puzzles-solved-and-missed", count = missed),
    };
    figure_line(ui, &words, &page.puzzles.solved.to_string());
}

fn figure_line(ui: &mut Ui, words: &str, figure: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let (left, right) = rect.split_left_right_at_x(rect.right() - 64.0);
    cell(ui, left, Align::Min, words, FontId::proportional(14.0), Colours::of(ui).text);
    cell(ui, right, Align::Max, figure, theme::strong(15.0), Colours::of(ui).text);
}

/// Paints the picture at the left of a line, and gives the rest of the line.
fn after_picture(ui: &Ui, line: Rect, picture: Avatar) -> Rect {
    let centre = line.left_center() + vec2(PICTURE / 2.0 + 4.0, 0.0);
    avatar::paint(ui, Rect::from_center_size(centre, Vec2::splat(PICTURE)), picture);
    line.with_min_x(line.left() + PICTURE + 14.0)
}

fn opponents(ui: &mut Ui, page: &PlayerPage) {
    if page.opponents.is_empty() {
        note(ui, tr!("players-no-games"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in &page.opponents {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
        let (who, results) = after_picture(ui, line, row.opponent.avatar).split_left_right_at_x(line.right() - 160.0);
        two_lines(ui, who, &shown_name(&row.opponent.name), row.kind.name());
        tally_bar(ui, results, row.tally);
    }
}

fn recent(ui: &mut Ui, app: &mut AppContext, page: &PlayerPage) {
    if page.recent.is_empty() {
        note(ui, tr!("players-no-games"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for game in &page.recent {
        if recent_line(ui, game) {
            app.request(Request::Replay(game.path.clone()));
        }
    }
}

/// Returns whether it was clicked.
fn recent_line(ui: &mut Ui, game: &RecentGame) -> bool {
    let colours = Colours::of(ui);
    let names = locale::and_list(game.opponents.iter().map(|opponent| shown_name(&opponent.name)));
    let result = game.result.name();
    let response =
        line_button(ui, LINE_HEIGHT, Color32::TRANSPARENT, &tr!("players-replay", names = &names, result = result));
    let picture = game.opponents.first().map_or(Avatar::GUEST, |opponent| opponent.avatar);
    let (who, figures) = after_picture(ui, response.rect, picture).split_left_right_at_x(response.rect.right() - 104.0);
    two_lines(ui, who, &names, &tr!("players-recent-game", game = game.kind.name(), date = locale::date(game.day)));
    let colour = match game.result {
        GameResult::Won => colours.good,
        GameResult::Drawn => colours.weak,
        GameResult::Lost => colours.bad,
    };
    let (word, gain) = figures.shrink2(vec2(4.0, 0.0)).split_left_right_at_fraction(0.55);
    cell(ui, word, Align::Min, result, theme::strong(14.0), colour);
    if let Some(change) = game.change {
        cell(
            ui,
            gain,
            Align::Max,
            &locale::signed_decimal(change.gain().into(), 0),
            FontId::proportional(13.0),
            colours.weak,
        );
    }
    response.clicked()
}
