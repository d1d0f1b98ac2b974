//! The shortcuts sheet, and the box about the app.

use egui::{Context, Grid, Label, Ui};

use crate::locale::{self, tr};
use crate::ui::command::Command;
use crate::ui::widgets::{section, sheet, strong};

/// Each input, and what it does.
fn on_the_board() -> [(&'static str, &'static str); 11] {
    [
        (tr!("help-click"), tr!("help-click-does")),
        (tr!("help-letter"), tr!("help-letter-does")),
        (tr!("key-tab"), tr!("help-tab-does")),
        (tr!("help-arrows"), tr!("help-arrows-do")),
        (tr!("key-space"), tr!("help-space-does")),
        (tr!("key-escape"), tr!("help-escape-does")),
        (tr!("help-right-click"), tr!("help-right-click-does")),
        (tr!("help-modified-click"), tr!("help-modified-click-does")),
        ("1, 2, 3, 4", tr!("help-digits-do")),
        (tr!("key-enter"), tr!("help-enter-does")),
        (tr!("help-zero"), tr!("help-zero-does")),
    ]
}

/// Returns whether the sheet stays open.
pub fn shortcuts(ctx: &Context) -> bool {
    sheet(ctx, "shortcuts", (Command::Shortcuts.label(), 560.0), |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        table(ui, tr!("help-on-the-board"), on_the_board().map(|(keys, meaning)| (keys.to_owned(), meaning)));
        let keys_of = |command: Command| locale::or_list(command.keys_in_words(ctx));
        let rows = Command::all().map(|command| (keys_of(command), command.label().trim_end_matches('…')));
        table(ui, tr!("help-commands"), rows.filter(|(keys, _)| !keys.is_empty()));
    })
}

fn table<'a>(ui: &mut Ui, title: &str, rows: impl IntoIterator<Item = (String, &'a str)>) {
    section(ui, title);
    Grid::new(title).num_columns(2).min_col_width(190.0).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.label(strong(keys, 13.5));
            ui.add(Label::new(meaning).wrap());
            ui.end_row();
        }
    });
}

/// Returns whether the box stays open.
pub fn about(ctx: &Context, games_folder: &std::path::Path) -> bool {
    sheet(ctx, "about", (Command::About.label(), 420.0), |ui| {
        ui.label(tr!("help-version", version = env!("CARGO_PKG_VERSION")));
        ui.label(tr!("help-unofficial"));
        ui.label(tr!("help-font"));
        section(ui, tr!("help-games-folder"));
        ui.add(Label::new(games_folder.display().to_string()).selectable(true));
    })
}
