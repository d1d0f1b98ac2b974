//! One player's page.

use egui::{Align, Button, Color32, Frame, Label, Layout, Rect, RichText, Ui, Vec2, vec2};

use super::parts::{cell, line_button, note, panel, rating_in_figures, tally_bar, two_lines};
use super::{PlayersAction, graph};
use crate::app::players::{Avatar, GameResult, PlayerPage, RecentGame, SCALE_NOTE, Suggestion};
use crate::app::words::{counted, listed};
use crate::record::{GameKind, printable};
use crate::ui::avatar;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, strong};

const LINE_HEIGHT: f32 = 42.0;
const PICTURE: f32 = 32.0;

pub(super) fn show(ui: &mut Ui, app: &mut AppContext, page: &PlayerPage) -> Option<PlayersAction> {
    let back = ui.add(Button::new("◀ Scoreboard").frame_when_inactive(false)).accessible_name("Back to the scoreboard");
    let action = heading(ui, app, page);
    ui.add_space(4.0);
    suggestion(ui, app, page);
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing.x = 12.0;
    ui.columns_const(|[left, right]| {
        panel(left, "CuChess rating", |ui| rating(ui, page));
        panel(left, "Results by opponent", |ui| opponents(ui, page));
        panel(right, "Lessons and puzzles", |ui| learning(ui, page));
        panel(right, "Recent games", |ui| recent(ui, app, page));
    });
    if back.clicked() { Some(PlayersAction::ShowScoreboard) } else { action }
}

fn heading(ui: &mut Ui, app: &AppContext, page: &PlayerPage) -> Option<PlayersAction> {
    const SIDE: f32 = 76.0;
    let (person, mut action) = (&page.person, None);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), SIDE), Layout::right_to_left(Align::Center), |ui| {
        if !person.is_guest {
            if ui.button("Delete").on_hover_text("The games are kept, and the player can be brought back").clicked() {
                action = Some(PlayersAction::Delete(person.clone()));
            }
            if app.players.list().people().len() > 1 && ui.button("Merge…").clicked() {
                action = Some(PlayersAction::Merge(person.clone()));
            }
        }
        if ui.button(if person.is_guest { "Give the guest a name…" } else { "Name and picture…" }).clicked() {
            action = Some(PlayersAction::Edit(person.clone()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            avatar::show(ui, SIDE, person.avatar);
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(10.0);
                ui.add(Label::new(strong(printable(&person.name), 28.0)).truncate());
                let games = counted(page.cuchess.games() + page.cubar.games(), "game");
                note(ui, &format!("{games} played, {won} won", won = page.cuchess.won + page.cubar.won));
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
                    ui.label(strong("Next", 15.0));
                    ui.add(Label::new(RichText::new(page.suggestion.sentence()).size(15.0)).wrap());
                });
            });
        },
    );
}

fn rating(ui: &mut Ui, page: &PlayerPage) {
    if let Some((rating, days)) = page.rating.zip(page.rated_days) {
        ui.horizontal(|ui| {
            ui.label(strong(rating_in_figures(page.rating), 30.0));
            let games = counted(rating.games() as usize, "rated game");
            note(
                ui,
                &if rating.is_provisional() {
                    format!("A first guess, after {games}")
                } else {
                    format!("After {games}")
                },
            );
        });
        graph::show(ui, &page.ratings, days);
    } else {
        ui.label("None yet. It comes from new games of CuChess that are played without undo, hints, Threats or odds.");
    }
    note(ui, SCALE_NOTE);
}

fn learning(ui: &mut Ui, page: &PlayerPage) {
    for course in page.lessons {
        let (game, solved, all) = (course.kind.name(), course.solved, course.exercises);
        figure_line(ui, &format!("{game}: {solved} of {all} exercises"), &format!("★ {}", course.stars));
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), 7.0));
        ui.painter().rect_filled(track, 3, Colours::of(ui).hover);
        let (done, _) = track.split_left_right_at_fraction(solved as f32 / all as f32);
        ui.painter().rect_filled(done, 3, Colours::of(ui).good);
    }
    let words = match page.puzzles.missed {
        0 => "Puzzles solved".to_owned(),
        missed => format!("Puzzles solved, with {missed} to retry"),
    };
    figure_line(ui, &words, &page.puzzles.solved.to_string());
}

fn figure_line(ui: &mut Ui, words: &str, figure: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let (left, right) = rect.split_left_right_at_x(rect.right() - 64.0);
    cell(ui, left, Align::Min, RichText::new(words));
    cell(ui, right, Align::Max, strong(figure, 15.0));
}

/// Paints the picture at the left of a line, and gives the rest of the line.
fn after_picture(ui: &Ui, line: Rect, picture: Avatar) -> Rect {
    let centre = line.left_center() + vec2(PICTURE / 2.0 + 4.0, 0.0);
    avatar::paint(ui, Rect::from_center_size(centre, Vec2::splat(PICTURE)), picture);
    line.with_min_x(line.left() + PICTURE + 14.0)
}

fn opponents(ui: &mut Ui, page: &PlayerPage) {
    if page.opponents.is_empty() {
        note(ui, "No game is finished yet.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in &page.opponents {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
        let (who, results) = after_picture(ui, line, row.opponent.avatar).split_left_right_at_x(line.right() - 160.0);
        two_lines(ui, who, &row.opponent.name, row.kind.name());
        tally_bar(ui, results, row.tally);
    }
}

fn recent(ui: &mut Ui, app: &mut AppContext, page: &PlayerPage) {
    if page.recent.is_empty() {
        note(ui, "No game is finished yet.");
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
    let (names, result) = (listed(game.opponents.iter().map(|opponent| &opponent.name), "and"), game.result.name());
    let response =
        line_button(ui, LINE_HEIGHT, Color32::TRANSPARENT, &format!("Replay the game against {names}: {result}"));
    let picture = game.opponents.first().map_or(Avatar::GUEST, |opponent| opponent.avatar);
    let (who, figures) = after_picture(ui, response.rect, picture).split_left_right_at_x(response.rect.right() - 104.0);
    two_lines(ui, who, &names, &format!("{game}, {day}", game = game.kind.name(), day = game.day));
    let colour = match game.result {
        GameResult::Won => colours.good,
        GameResult::Drawn => colours.weak,
        GameResult::Lost => colours.bad,
    };
    let (word, gain) = figures.shrink2(vec2(4.0, 0.0)).split_left_right_at_fraction(0.55);
    cell(ui, word, Align::Min, strong(result, 14.0).color(colour));
    if let Some(change) = game.change {
        cell(ui, gain, Align::Max, RichText::new(format!("{:+}", change.gain())).size(13.0).color(colours.weak));
    }
    response.clicked()
}
