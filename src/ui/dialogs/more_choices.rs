//! The folded part of the New game dialog: a match, odds, the other house rules, and help.

use egui::{Button, Label, RichText, Ui};

use super::new_game::seat_title;
use super::seats::{ROW, titled};
use crate::app::odds::{FEWEST_PEGS, USUAL_PEGS, piece_odds, time_odds};
use crate::app::{NewGameOptions, OddsChoice};
use crate::locale::tr;
use crate::record::{AnyPosition, GameKind};
use crate::ui::theme::Colours;
use crate::ui::widgets::{check_box, label_width, pick, section, strong};

const MATCH_LENGTHS: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 48];
const LIST_WIDTH: f32 = 220.0;

/// The button that unfolds it, beside the names of whatever differs from the usual. Says whether it was clicked.
pub(super) fn heading(ui: &mut Ui, is_open: bool, options: &NewGameOptions, start: Option<&AnyPosition>) -> bool {
    let heading = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        let text = format!("{} {}", tr!("new-game-more"), if is_open { '⏶' } else { '⏷' });
        let button =
            ui.add(Button::new(strong(text, 14.0)).frame_when_inactive(false)).accessible_name(tr!("new-game-more"));
        let (colours, unusual) = (Colours::of(ui), unusual(options, start));
        let note = if unusual.is_empty() {
            RichText::new(tr!("new-game-more-note")).color(colours.weak)
        } else {
            RichText::new(unusual.join(" · ")).color(colours.good)
        };
        ui.add(Label::new(note.size(13.0)).wrap());
        button.clicked()
    });
    heading.inner
}

pub(super) fn show(ui: &mut Ui, options: &mut NewGameOptions, start: Option<&AnyPosition>) {
    titled(ui, tr!("new-game-match"), ROW, |ui| {
        let rounds =
            if options.game == GameKind::CuChess { &mut options.cuchess.rounds } else { &mut options.cubar.rounds };
        let lengths = MATCH_LENGTHS.map(|rounds| (rounds, match_in_words(rounds)));
        let chosen = pick(ui, (tr!("new-game-match"), &match_in_words(*rounds), LIST_WIDTH), rounds, || lengths.into());
        *rounds = chosen.unwrap_or(*rounds);
    });
    titled(ui, tr!("new-game-help"), ROW, |ui| {
        check_box(ui, &mut options.undo, tr!("new-game-allow-undo"));
        check_box(ui, &mut options.hints, tr!("new-game-allow-hints"));
    });
    house_rules(ui, options, start);
}

fn house_rules(ui: &mut Ui, options: &mut NewGameOptions, start: Option<&AnyPosition>) {
    let (kind, is_dealt) = (options.game, start.is_none());
    let has_clock = kind == GameKind::CuChess && options.cuchess.clock.on;
    if !is_dealt && !has_clock {
        return;
    }
    section(ui, tr!("new-game-house-rules"));
    for (seat, choice) in options.seats_mut(start).iter_mut().enumerate() {
        let (title, odds) = (seat_title(kind, seat), &mut choice.odds);
        ui.push_id("odds", |ui| {
            titled(ui, &title, ROW, |ui| {
                ui.horizontal_wrapped(|ui| {
                    if is_dealt && kind == GameKind::CuChess {
                        let offered = piece_odds().map(|(letters, words)| (letters.to_owned(), words.to_owned()));
                        choose(ui, &tr!("odds-pieces-for", seat = &title), &mut odds.pieces, offered.into());
                    } else if is_dealt {
                        let words = |fewer: u8| tr!("odds-starting-pegs", count = USUAL_PEGS - fewer);
                        let offered = (0..=USUAL_PEGS - FEWEST_PEGS).map(|fewer| (fewer, words(fewer)));
                        choose(ui, &tr!("odds-pegs-for", seat = &title), &mut odds.fewer_pegs, offered.collect());
                    }
                    if has_clock {
                        let offered = time_odds().map(|(percent, words)| (percent, words.to_owned()));
                        choose(ui, &tr!("odds-time-for", seat = &title), &mut odds.time_percent, offered.into());
                    }
                })
            });
        });
    }
    ui.spacing_mut().interact_size.y = 22.0;
    if is_dealt && kind == GameKind::CuChess {
        check_box(ui, &mut options.cuchess.shuffled, tr!("new-game-shuffled"));
        check_box(ui, &mut options.cuchess.chess_fifty_moves, tr!("new-game-fifty-moves"));
    } else if is_dealt {
        check_box(ui, &mut options.cubar.may_draw_freely, tr!("new-game-draw-freely"));
        check_box(ui, &mut options.cubar.limit_counts_any_colour, tr!("new-game-limit-any-colour"));
    }
}

fn choose<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, offered: Vec<(T, String)>) {
    let text =
        offered.iter().find(|(option, _)| option == value).map_or(tr!("odds-other"), |(_, words)| words).to_owned();
    let widths = offered.iter().map(|(_, words)| label_width(ui, words) + 44.0);
    let width = widths.fold(LIST_WIDTH, f32::max);
    if let Some(chosen) = pick(ui, (name, &text, width), value, || offered) {
        *value = chosen;
    }
}

fn match_in_words(rounds: u32) -> String {
    if rounds > 1 { tr!("new-game-match-length", count = rounds) } else { tr!("new-game-one-game").to_owned() }
}

/// The folded choices that will make this game differ from the usual one.
fn unusual(options: &NewGameOptions, start: Option<&AnyPosition>) -> Vec<String> {
    let (chess, bar) = (&options.cuchess, &options.cubar);
    let (rounds, has_rules, has_clock) = match options.game {
        GameKind::CuChess => (chess.rounds, chess.shuffled || chess.chess_fifty_moves, chess.clock.on),
        GameKind::CuBar => (bar.rounds, bar.may_draw_freely || bar.limit_counts_any_colour, false),
    };
    let counts = |odds: &OddsChoice| {
        has_clock && odds.time_percent < 100 || start.is_none() && (!odds.pieces.is_empty() || odds.fewer_pegs > 0)
    };
    let notes = [
        (rounds > 1, tr!("new-game-note-match", count = rounds)),
        (options.seats(start).iter().any(|seat| counts(&seat.odds)), tr!("new-game-note-odds").to_owned()),
        (has_rules && start.is_none(), tr!("new-game-house-rules").to_owned()),
        (!options.undo, tr!("new-game-note-no-undo").to_owned()),
        (!options.hints, tr!("new-game-note-no-hints").to_owned()),
    ];
    notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note).collect()
}
