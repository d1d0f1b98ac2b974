//! The game on its way out: to a file, a picture or the clipboard.

use std::path::PathBuf;

use egui::Context;

use super::GameScreen;
use crate::app::game_scene;
use crate::app::printing::game_article;
use crate::locale::{in_english, tr};
use crate::record::{self, Game};
use crate::storage::file_stem;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::diagram;
use crate::ui::dialogs::file::FileAsk;

impl GameScreen {
    /// Writes the game to a file of the user's own, which Save goes on using.
    pub fn save_to(&mut self, path: PathBuf, app: &mut AppContext) {
        self.controller.store_clocks();
        let game = self.controller.game().clone();
        let contents = move || record::write_culica(&game).map(String::into_bytes).map_err(|error| error.to_string());
        app.request(Request::Write(self.own_path.insert(path).clone(), Box::new(contents)));
    }

    pub(super) fn export(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let (game, shown) = (self.controller.game(), self.controller.state().shown());
        let ask = |title, kind: (_, &'static [_])| FileAsk {
            title,
            kind,
            save_as: Some(format!("{}.{}", file_stem(game), kind.1[0])),
        };
        match (command, game) {
            (Command::Save, _) if let Some(path) = self.own_path.clone() => self.save_to(path, app),
            (Command::Save | Command::SaveAs, _) => {
                let ask = ask(tr!("analysis-save-game"), (tr!("analysis-file-kind"), &["culica"]));
                app.request(Request::ChooseFile(ask, Box::new(Request::SaveGame)));
            }
            (Command::ExportPgn, Game::CuChess(record)) => {
                let record = record.clone();
                let contents =
                    move || record::write_pgn(&record).map(String::into_bytes).map_err(|error| error.to_string());
                app.export(ask(tr!("analysis-export-pgn"), ("PGN", &["pgn"])), contents);
            }
            (Command::ExportPdf, _) => {
                let (game, orientation, paper) = (game.clone(), self.board.orientation(), app.settings.paper());
                let contents = move || game_article(&game, orientation).pdf(paper).map_err(|error| error.to_string());
                app.export(ask(tr!("analysis-export-pdf"), ("PDF", &["pdf"])), contents);
            }
            (Command::ExportSvg | Command::ExportPng, _) => {
                let picture = (game_scene::at(game, shown), self.board.orientation());
                diagram::export(command, picture, in_english(|| game.caption()), &file_stem(game), app);
            }
            (Command::CopyPosition, _) => {
                ctx.copy_text(game.position_at(shown).to_string());
                app.banners.info(tr!("editor-copied-position"));
            }
            (Command::CopyPgn, Game::CuChess(record)) => match record::write_pgn(record) {
                Ok(text) => {
                    ctx.copy_text(text);
                    app.banners.info(tr!("analysis-copied-pgn"));
                }
                Err(error) => app.banners.error(error),
            },
            _ => {}
        }
    }
}
