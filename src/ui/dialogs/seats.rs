//! Who plays a seat: the row that chooses it, and the dialog that changes it in the middle of a game.

use egui::{ComboBox, Context, TextEdit, Ui};

use super::file::Answer;
use crate::app::{SeatChoice, levels};
use crate::record::{Game, GameKind, SeatInfo, SeatKind};
use crate::ui::widgets::{dialog, primary, segmented};

const LONGEST_NAME: usize = 40;

/// A person with a name, or the computer with a level.
pub fn row(ui: &mut Ui, title: &str, kind: GameKind, choice: &mut SeatChoice) {
    ui.push_id(title, |ui| {
        ui.horizontal(|ui| {
            let size = |width| egui::vec2(width, ui.spacing().interact_size.y);
            let (label_size, kind_size) = (size(66.0), size(170.0));
            ui.allocate_ui(label_size, |ui| {
                ui.set_min_width(label_size.x);
                ui.label(title);
            });
            let mut is_computer = choice.level.is_some();
            ui.allocate_ui(kind_size, |ui| segmented(ui, &mut is_computer, &[(false, "Person"), (true, "Computer")]));
            choice.level = is_computer.then(|| choice.level.unwrap_or(2).clamp(1, levels::strongest(kind)));
            let Some(level) = &mut choice.level else {
                let name = TextEdit::singleline(&mut choice.name).hint_text("Name").char_limit(LONGEST_NAME).margin(5);
                ui.add(name.desired_width(f32::INFINITY)).accessible_name(format!("Name for {title}"));
                return;
            };
            let list = ComboBox::from_id_salt("level").width(ui.available_width()).height(400.0);
            let shown = list.selected_text(level_name(kind, *level)).show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                (1..=levels::strongest(kind))
                    .for_each(|option| _ = ui.selectable_value(level, option, level_name(kind, option)));
            });
            shown.response.accessible_name(format!("Level for {title}"));
        });
    });
}

fn level_name(kind: GameKind, level: u8) -> String {
    let note = match level {
        1 => ", the gentlest",
        _ if kind == GameKind::CuBar && level == levels::strongest(kind) => ", the strongest",
        _ => "",
    };
    let name = levels::name(kind, level);
    format!("{}{}{note}", name[..1].to_uppercase(), &name[1..])
}

pub struct SeatsDialog {
    kind: GameKind,
    choices: Vec<SeatChoice>,
}

impl SeatsDialog {
    pub fn new(game: &Game) -> SeatsDialog {
        let choice = |seat: &SeatInfo| SeatChoice {
            name: seat.name.clone(),
            level: if let SeatKind::Computer { level } = seat.player { Some(level) } else { None },
        };
        SeatsDialog { kind: game.kind(), choices: game.header().seats.iter().map(choice).collect() }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<Vec<SeatInfo>> {
        let body = |ui: &mut Ui, this: &mut SeatsDialog| {
            ui.label("Any seat can pass between a person and the computer.");
            for (seat, choice) in this.choices.iter_mut().enumerate() {
                row(ui, &this.kind.seat_name(&[], seat), this.kind, choice);
            }
        };
        let buttons =
            |ui: &mut Ui, _: &mut _| (ui.add(primary(ctx, "Change")).clicked(), ui.button("Cancel").clicked());
        let seat = |choice: &SeatChoice| match choice.level {
            Some(level) => SeatInfo::computer(choice.name.trim(), level),
            None => SeatInfo::person(choice.name.trim()),
        };
        match dialog(ctx, ("Change seats", 470.0), self, body, buttons) {
            ((true, _), _) => Answer::Chosen(self.choices.iter().map(seat).collect()),
            ((_, false), false) => Answer::Waiting,
            _ => Answer::Cancelled,
        }
    }
}
