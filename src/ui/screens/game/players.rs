//! The players' cards: names, clocks, captured pieces, and how many pegs each holds.

use culica_core::cuchess::{Piece, Role, Side};
use egui::{Align, Label, Layout, Rect, RichText, Sense, Stroke, Ui, vec2};

use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::game::SeatCard;
use crate::app::words::{counted, listed};
use crate::app::{GameController, result};
use crate::record::printable;
use crate::scene::{PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{card, strong};

pub fn chess_card(ui: &mut Ui, seat: &SeatCard, index: usize, piece_set: PieceSet) {
    let (colours, side) = (Colours::of(ui), Side::ALL[index]);
    card(ui, seat.to_move).show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::right_to_left(Align::Center), |ui| {
            if let Some(clock) = &seat.clock {
                let colour = match clock {
                    _ if clock.low => colours.bad,
                    _ if clock.running => colours.text,
                    _ => colours.weak,
                };
                ui.label(strong(&clock.reading, 23.0).color(colour))
                    .accessible_name(format!("{side}'s clock, {}", clock.reading));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (_, rect) = ui.allocate_space(vec2(34.0, 34.0));
                paint::peg(
                    ui.painter(),
                    rect,
                    cuchess_scene::art(Piece::new(side, Role::King)),
                    PieceSet::default(),
                    1.0,
                );
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.add_space(if seat.captured.is_empty() { 10.0 } else { 0.0 });
                    name(ui, seat);
                    if !seat.captured.is_empty() {
                        let arts: Vec<_> = seat.captured.iter().map(|&piece| Some(cuchess_scene::art(piece))).collect();
                        let words = format!(
                            "{side} has taken: {}",
                            listed(seat.captured.iter().map(|piece| piece.role), "and")
                        );
                        pegs(ui, &arts, (20.0, ui.available_width()), &words, piece_set);
                    }
                });
            });
        });
    });
}

pub fn cubar_seats(ui: &mut Ui, app: &mut AppContext, controller: &GameController, seats: &[SeatCard]) {
    let colours = Colours::of(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 20.0;
        for seat in seats {
            card(ui, seat.to_move).inner_margin(egui::Margin::symmetric(9, 2)).show(ui, |ui| {
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), 22.0),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        ui.label(strong(seat.pegs.to_string(), 15.0));
                        let (arts, words) = match seat.open_rack {
                            Some(rack) => (
                                rack.pegs().map(|colour| Some(cubar_scene::art(colour))).collect(),
                                cubar_words::rack_in_words(rack),
                            ),
                            None => (vec![None; seat.pegs], counted(seat.pegs, "peg")),
                        };
                        let size = (if seat.open_rack.is_some() { 20.0 } else { 11.0 }, ui.available_width() * 0.5);
                        pegs(ui, &arts, size, &format!("{} holds {words}", seat.name), PieceSet::default());
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| name(ui, seat));
                    },
                );
            });
        }
        ui.horizontal(|ui| {
            let round = controller
                .game()
                .header()
                .series
                .as_ref()
                .map(|series| format!(" · round {} of {}", series.round, series.rounds));
            let bag =
                format!("Bag: {}{}", counted(controller.bag_size().unwrap_or(0), "peg"), round.unwrap_or_default());
            ui.label(RichText::new(bag).size(13.0).color(colours.weak));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.checkbox(&mut app.settings.tracker.clone(), RichText::new("Tracker").size(13.0)).changed() {
                    app.command(Command::Tracker);
                }
            });
        });
        for words in controller.disclosures().iter().rev().take(2) {
            ui.label(RichText::new(printable(words)).size(12.0).color(colours.bad));
        }
    });
}

fn name(ui: &mut Ui, seat: &SeatCard) {
    let mut text = printable(&seat.name).into_owned();
    text.extend(seat.level.as_ref().map(|level| format!(" · {level}")));
    if let Some(points) = seat.points {
        text = format!("★ {}  {text}", result::points_in_words(points));
    }
    ui.add(Label::new(strong(text, 14.0)).truncate());
}

/// A row of small pegs, overlapping if they must. One with no art is face down.
fn pegs(ui: &mut Ui, arts: &[Option<PegArt>], (side, most_width): (f32, f32), words: &str, piece_set: PieceSet) {
    let gaps = arts.len().saturating_sub(1) as f32;
    let step = (side + 1.0).min((most_width - side) / gaps.max(1.0));
    let (rect, response) = ui.allocate_exact_size(vec2(side + step * gaps, side), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, words));
    let colours = Colours::of(ui);
    for (index, art) in arts.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(step * index as f32, 0.0), egui::Vec2::splat(side));
        match art {
            Some(art) => paint::peg(ui.painter(), place, *art, piece_set, 1.0),
            None => {
                _ = ui.painter().circle(place.center(), side / 2.0 - 0.5, colours.weak, Stroke::new(1.0, colours.card))
            }
        }
    }
}
