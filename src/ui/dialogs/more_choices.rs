//! The folded part of the New game dialog: a match, odds, the other house rules, and help.

use egui::{Button, Label, RichText, Ui};

use super::new_game::{ROW, seat_title};
use super::seats::titled;
use crate::app::odds::{FEWEST_PEGS, PIECE_ODDS, TIME_ODDS, USUAL_PEGS};
use crate::app::{NewGameOptions, OddsChoice};
use crate::record::{AnyPosition, GameKind};
use crate::ui::theme::Colours;
use crate::ui::widgets::{pick, section};

const MATCH_LENGTHS: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 48];
const LIST_WIDTH: f32 = 220.0;

/// While it is folded, its heading names whatever differs from the usual.
pub(super) fn show(ui: &mut Ui, is_open: &mut bool, options: &mut NewGameOptions, start: Option<&AnyPosition>) {
    ui.add_space(2.0);
    let heading = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        let text = if *is_open { "More choices ⏶" } else { "More choices ⏷" };
        let button = ui.add(Button::new(text).frame_when_inactive(false)).accessible_name("More choices");
        let (colours, unusual) = (Colours::of(ui), unusual(options, start));
        let note = if unusual.is_empty() {
            RichText::new("A match, odds, house rules and help").color(colours.weak)
        } else {
            RichText::new(unusual.join(" · ")).color(colours.good)
        };
        ui.add(Label::new(note.size(13.0)).truncate());
        button.clicked()
    });
    *is_open ^= heading.inner;
    if !*is_open {
        return;
    }
    titled(ui, "Match", ROW, |ui| {
        let rounds =
            if options.game == GameKind::CuChess { &mut options.cuchess.rounds } else { &mut options.cubar.rounds };
        let lengths = MATCH_LENGTHS.map(|rounds| (rounds, match_in_words(rounds)));
        let chosen = pick(ui, ("Match", &match_in_words(*rounds), LIST_WIDTH), rounds, || lengths.into());
        *rounds = chosen.unwrap_or(*rounds);
    });
    titled(ui, "Help", ROW, |ui| {
        ui.checkbox(&mut options.undo, "Allow undo");
        ui.checkbox(&mut options.hints, "Allow hints and analysis");
    });
    house_rules(ui, options, start);
    if heading.inner {
        ui.scroll_to_cursor(None);
    }
}

fn house_rules(ui: &mut Ui, options: &mut NewGameOptions, start: Option<&AnyPosition>) {
    let (kind, is_dealt) = (options.game, start.is_none());
    let has_clock = kind == GameKind::CuChess && options.cuchess.clock.on;
    if !is_dealt && !has_clock {
        return;
    }
    section(ui, "House rules");
    for (seat, choice) in options.seats_mut(start).iter_mut().enumerate() {
        let (title, odds) = (seat_title(kind, seat), &mut choice.odds);
        ui.push_id("odds", |ui| {
            titled(ui, &title, ROW, |ui| {
                if is_dealt && kind == GameKind::CuChess {
                    let offered = PIECE_ODDS.map(|(letters, words)| (letters.to_owned(), words.to_owned()));
                    choose(ui, &format!("Piece odds for {title}"), &mut odds.pieces, offered.into());
                } else if is_dealt {
                    let words = |fewer| format!("Starts with {count} pegs", count = USUAL_PEGS - fewer);
                    let offered = (0..=USUAL_PEGS - FEWEST_PEGS).map(|fewer| (fewer, words(fewer)));
                    choose(ui, &format!("Pegs for {title}"), &mut odds.fewer_pegs, offered.collect());
                }
                if has_clock {
                    let offered = TIME_ODDS.map(|(percent, words)| (percent, words.to_owned()));
                    choose(ui, &format!("Time odds for {title}"), &mut odds.time_percent, offered.into());
                }
            });
        });
    }
    ui.spacing_mut().interact_size.y = 22.0;
    if is_dealt && kind == GameKind::CuChess {
        ui.checkbox(&mut options.cuchess.shuffled, "Shuffled bases");
        ui.checkbox(
            &mut options.cuchess.chess_fifty_moves,
            "Chess's fifty-move rule, from the last capture or pawn move",
        );
    } else if is_dealt {
        ui.checkbox(&mut options.cubar.may_draw_freely, "A player who could place may draw instead");
        ui.checkbox(&mut options.cubar.limit_counts_any_colour, "The limit of four counts pegs of any colour");
    }
}

fn choose<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, offered: Vec<(T, String)>) {
    let text = offered.iter().find(|(option, _)| option == value).map_or("Other", |(_, words)| words).to_owned();
    if let Some(chosen) = pick(ui, (name, &text, LIST_WIDTH), value, || offered) {
        *value = chosen;
    }
}

fn match_in_words(rounds: u32) -> String {
    if rounds > 1 { format!("{rounds} games") } else { "One game".to_owned() }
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
        (rounds > 1, format!("Match of {rounds} games")),
        (options.seats(start).iter().any(|seat| counts(&seat.odds)), "Odds".to_owned()),
        (has_rules && start.is_none(), "House rules".to_owned()),
        (!options.undo, "No undo".to_owned()),
        (!options.hints, "No hints".to_owned()),
    ];
    notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note).collect()
}
