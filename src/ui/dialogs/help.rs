//! The shortcuts sheet, and the box about the app.

use egui::{Context, Grid, Label, Ui};

use crate::ui::command::Command;
use crate::ui::widgets::{section, sheet, strong};

const ON_THE_BOARD: [(&str, &str); 11] = [
    ("Two clicks, or a drag", "Move a piece"),
    ("A letter", "Start typing a move; Enter plays it"),
    ("Tab", "Give the board the focus"),
    ("Arrow keys", "Walk over the board, and over its edges"),
    ("Space", "Pick up and put down"),
    ("Escape", "Put back what is in hand"),
    ("Right-drag, right-click", "Draw an arrow, ring a square"),
    ("…with Shift, Alt or both", "Red, blue or yellow in place of green"),
    ("1, 2, 3, 4", "CuBar: take red, yellow, green or blue"),
    ("Enter", "CuBar: show your rack, end the turn or draw"),
    ("0, held down", "CuBar: peek at your rack"),
];

/// Returns whether the sheet stays open.
pub fn shortcuts(ctx: &Context) -> bool {
    sheet(ctx, (Command::Shortcuts.label(), 560.0), |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        table(ui, "On the board", ON_THE_BOARD.map(|(keys, meaning)| (keys.to_owned(), meaning)));
        let keys_of = |command: Command| command.keys_in_words(ctx).collect::<Vec<_>>();
        let rows = Command::all().map(|command| (keys_of(command).join(" or "), command.label().trim_end_matches('…')));
        table(ui, "Commands", rows.filter(|(keys, _)| !keys.is_empty()));
    })
}

fn table<'a>(ui: &mut Ui, title: &str, rows: impl IntoIterator<Item = (String, &'a str)>) {
    section(ui, title);
    Grid::new(title).min_col_width(190.0).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.label(strong(keys, 13.5));
            ui.add(Label::new(meaning).extend());
            ui.end_row();
        }
    });
}

/// Returns whether the box stays open.
pub fn about(ctx: &Context, games_folder: &std::path::Path) -> bool {
    sheet(ctx, (Command::About.label(), 420.0), |ui| {
        ui.label(concat!("Version ", env!("CARGO_PKG_VERSION"), ", under the MIT or the Apache 2.0 licence."));
        ui.label("This app is unofficial. Culica, CuChess and CuBar are Culica Ltd's.");
        ui.label("Its text is set in Inter, under the SIL Open Font License.");
        section(ui, "Your games are kept in");
        ui.add(Label::new(games_folder.display().to_string()).selectable(true));
    })
}
