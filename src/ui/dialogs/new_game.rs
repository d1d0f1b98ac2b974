//! The New game dialog.

use egui::{Context, DragValue, Key, Ui};

use super::file::Answer;
use super::seats;
use crate::app::{CubarOptions, CuchessOptions, NewGameOptions, SideChoice};
use crate::record::{AnyPosition, GameKind, Privacy};
use crate::ui::widgets::{dialog, primary, section, segmented};

pub struct NewGame {
    choices: NewGameOptions,
    /// A set-up position, which settles the game, its house rules and its number of seats.
    start: Option<AnyPosition>,
}

impl NewGame {
    pub fn new(last: &NewGameOptions, start: Option<AnyPosition>) -> NewGame {
        let mut choices = last.clone();
        choices.game = start.as_ref().map_or(choices.game, AnyPosition::kind);
        choices.cubar.players = choices.cubar.players.clamp(2, 4);
        NewGame { choices, start }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<(NewGameOptions, Option<AnyPosition>)> {
        let title = if self.start.is_some() { "Play from this position" } else { "Start a new game" };
        let on_a_button = ctx.memory(|memory| memory.focused().is_some()) && !ctx.text_edit_focused();
        let entered = !on_a_button && ctx.input(|input| input.key_pressed(Key::Enter));
        let buttons = |ui: &mut Ui, _: &mut _| (ui.add(primary(ctx, "Start")).clicked(), ui.button("Cancel").clicked());
        match dialog(ctx, (title, 480.0), self, NewGame::body, buttons) {
            ((started, _), _) if started || entered => Answer::Chosen((self.choices.clone(), self.start.take())),
            ((_, false), false) => Answer::Waiting,
            _ => Answer::Cancelled,
        }
    }

    fn body(ui: &mut Ui, this: &mut NewGame) {
        let (choices, is_dealt) = (&mut this.choices, this.start.is_none());
        if is_dealt {
            segmented(ui, &mut choices.game, &[GameKind::CuChess, GameKind::CuBar].map(|kind| (kind, kind.name())));
        }
        match choices.game {
            GameKind::CuChess => cuchess(ui, &mut choices.cuchess, is_dealt),
            GameKind::CuBar => {
                let seats =
                    if let Some(AnyPosition::CuBar(state)) = &this.start { Some(state.players()) } else { None };
                cubar(ui, &mut choices.cubar, seats);
            }
        }
        section(ui, "Help");
        ui.horizontal(|ui| {
            ui.checkbox(&mut choices.undo, "Allow undo");
            ui.checkbox(&mut choices.hints, "Allow hints and analysis");
        });
    }
}

fn cuchess(ui: &mut Ui, choices: &mut CuchessOptions, is_dealt: bool) {
    section(ui, "Players");
    for (title, choice) in ["Player 1", "Player 2"].into_iter().zip(&mut choices.seats) {
        seats::row(ui, title, GameKind::CuChess, choice);
    }
    section(ui, "Player 1 plays");
    segmented(
        ui,
        &mut choices.side,
        &[(SideChoice::White, "White"), (SideChoice::Black, "Black"), (SideChoice::Random, "Either")],
    );
    section(ui, "Time");
    ui.horizontal(|ui| {
        let clock = &mut choices.clock;
        ui.checkbox(&mut clock.on, "Clocks");
        ui.add_enabled_ui(clock.on, |ui| {
            let minutes = ui.add(DragValue::new(&mut clock.minutes).range(1..=180).speed(0.1));
            minutes.labelled_by(ui.label("minutes each, plus").id);
            let increment = ui.add(DragValue::new(&mut clock.increment_seconds).range(0..=180).speed(0.1));
            increment.labelled_by(ui.label("seconds a move").id);
        });
    });
    if is_dealt {
        section(ui, "House rules");
        ui.spacing_mut().interact_size.y = 22.0;
        ui.checkbox(&mut choices.shuffled, "Shuffled bases");
        ui.checkbox(&mut choices.chess_fifty_moves, "Chess's fifty-move rule, from the last capture or pawn move");
    }
}

fn cubar(ui: &mut Ui, choices: &mut CubarOptions, fixed_seats: Option<usize>) {
    section(ui, "Players");
    if fixed_seats.is_none() {
        segmented(ui, &mut choices.players, &[(2, "Two seats"), (3, "Three seats"), (4, "Four seats")]);
    }
    for (seat, choice) in choices.seats.iter_mut().enumerate().take(fixed_seats.unwrap_or(choices.players)) {
        seats::row(ui, &GameKind::CuBar.seat_name(&[], seat), GameKind::CuBar, choice);
    }
    section(ui, "Racks, when people share the screen");
    let racks =
        [(Privacy::Covered, "Covered between turns"), (Privacy::Peek, "Hold to peek"), (Privacy::Open, "Open racks")];
    segmented(ui, &mut choices.racks, &racks);
    ui.horizontal(|ui| {
        let label = ui.label("Rounds in the match, with the seats rotating");
        ui.add(DragValue::new(&mut choices.rounds).range(1..=48).speed(0.05)).labelled_by(label.id);
    });
    if fixed_seats.is_none() {
        section(ui, "House rules");
        ui.spacing_mut().interact_size.y = 22.0;
        ui.checkbox(&mut choices.may_draw_freely, "A player who could place may draw instead");
        ui.checkbox(&mut choices.limit_counts_any_colour, "The limit of four counts pegs of any colour");
    }
}
