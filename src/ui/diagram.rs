//! The board on its way to a picture file.

use super::command::Command;
use super::context::AppContext;
use super::dialogs::file::FileAsk;
use crate::locale::tr;
use crate::scene::{Orientation, Scene, Style, diagram};

/// Carries out either of the two commands that export a diagram. `stem` is the file's suggested name.
///
/// The caption goes into the file, so it must be in English.
pub fn export(
    command: Command,
    (scene, orientation): (Scene, Orientation),
    caption: String,
    stem: &str,
    app: &mut AppContext,
) {
    let style = Style { pieces: app.settings.piece_set(), theme: app.settings.board_theme, ..Style::default() };
    let options = diagram::Options { style, orientation, caption };
    let is_svg = command == Command::ExportSvg;
    let kind: (_, &[_]) = if is_svg { ("SVG", &["svg"]) } else { ("PNG", &["png"]) };
    let ask = FileAsk { title: tr!("board-export-diagram"), kind, save_as: Some(format!("{stem}.{}", kind.1[0])) };
    app.export(ask, move || {
        Ok(if is_svg { diagram::svg(&scene, &options).into_bytes() } else { diagram::png(&scene, &options) })
    });
}
