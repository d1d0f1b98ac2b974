//! The game on its way out: to a file, a picture or the clipboard.

use std::path::PathBuf;

use egui::Context;

use super::Table;
use crate::play::{Start, picture};
use crate::record::{self, Game};
use crate::storage::file_stem;
use crate::ui::command::Command;
use crate::ui::desk::{Desk, Request};
use crate::ui::diagram;
use crate::ui::dialogs::file::FileAsk;

impl Table {
    /// Writes the game to a file of the user's own, which Save goes on using.
    pub fn save_to(&mut self, path: PathBuf, desk: &mut Desk) {
        self.session.store_clocks();
        let game = self.session.game().clone();
        let contents = move || record::write_culica(&game).map(String::into_bytes).map_err(|error| error.to_string());
        desk.request(Request::Write(self.own_path.insert(path).clone(), Box::new(contents)));
    }

    pub(super) fn export(&mut self, command: Command, ctx: &Context, desk: &mut Desk) {
        let (game, shown) = (self.session.game(), self.session.shown());
        let ask = |title, kind: (_, &'static [_])| FileAsk {
            title,
            kind,
            save_as: Some(format!("{}.{}", file_stem(game), kind.1[0])),
        };
        match (command, game) {
            (Command::Save, _) if let Some(path) = self.own_path.clone() => self.save_to(path, desk),
            (Command::Save | Command::SaveAs, _) => {
                let ask = ask("Save the game", ("Culica games", &["culica"]));
                desk.request(Request::ChooseFile(ask, Box::new(Request::SaveGame)));
            }
            (Command::ExportPgn, Game::CuChess(record)) => {
                let record = record.clone();
                let contents =
                    move || record::write_pgn(&record).map(String::into_bytes).map_err(|error| error.to_string());
                desk.export(ask("Export PGN", ("PGN", &["pgn"])), contents);
            }
            (Command::ExportSvg | Command::ExportPng, _) => {
                let picture = (picture::at(game, shown), self.board.orientation());
                diagram::export(command, picture, game.caption(), &file_stem(game), desk);
            }
            (Command::CopyPosition, _) => {
                ctx.copy_text(Start::at(game, shown).text());
                desk.banners.tell("Copied the position");
            }
            (Command::CopyPgn, Game::CuChess(record)) => match record::write_pgn(record) {
                Ok(text) => {
                    ctx.copy_text(text);
                    desk.banners.tell("Copied the game as PGN");
                }
                Err(error) => desk.banners.fault(error),
            },
            _ => {}
        }
    }
}
