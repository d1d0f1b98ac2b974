//! The menu's commands and their keys, on the Puzzles screen.

use egui::Context;

use super::PuzzlesScreen;
use crate::app::puzzles::{CollectionId, OpenPuzzle, sheet};
use crate::locale::{in_english, tr};
use crate::record::{Game, Header};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::diagram;

impl PuzzlesScreen {
    pub(super) fn can_perform(&self, command: Command) -> bool {
        if command == Command::SaveAs {
            return self.trainer.collection().source.game().is_none();
        }
        let Some(OpenPuzzle { controller, .. }) = self.trainer.open() else { return false };
        let allows_help = self.trainer.timed_run().is_none();
        match command {
            Command::Hint => allows_help && controller.can_help(),
            Command::Undo => controller.has_begun_turn() || allows_help && controller.can_take_back(),
            Command::Back | Command::First => controller.can_step(-1),
            Command::Forward | Command::Last => controller.can_step(1),
            Command::Analyse => controller.phase().is_over(),
            Command::CopyPosition | Command::EditPosition | Command::ExportSvg | Command::ExportPng => true,
            _ => false,
        }
    }

    pub(super) fn perform_command(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        if command == Command::SaveAs {
            return self.save_a_copy(app);
        }
        let Some(controller) = self.trainer.controller_mut() else { return };
        match command {
            Command::Hint => controller.hint(),
            Command::Undo => controller.take_back(),
            Command::Back => controller.step(-1),
            Command::Forward => controller.step(1),
            Command::First => controller.step(isize::MIN),
            Command::Last => controller.step(isize::MAX),
            _ => self.pass_puzzle_on(command, ctx, app),
        }
    }

    /// Takes the puzzle to another screen, the clipboard or a file.
    fn pass_puzzle_on(&self, command: Command, ctx: &Context, app: &mut AppContext) {
        let Some(open) = self.trainer.open() else { return };
        let listed = &open.listed;
        let task = &listed.puzzle.task;
        match command {
            Command::Analyse => app.request(Request::Analyse(as_game(open).into())),
            Command::CopyPosition => {
                ctx.copy_text(task.position_text());
                app.banners.info(tr!("puzzle-position-copied"));
            }
            Command::EditPosition => app.request(match &self.trainer.collection().source {
                CollectionId::Book(title) => {
                    Request::Revise(title.clone(), listed.number - 1, Box::new(listed.puzzle.clone()))
                }
                _ => Request::Edit(task.start()),
            }),
            Command::ExportSvg | Command::ExportPng => {
                let stem = format!("puzzle-{}", listed.number);
                diagram::export(
                    command,
                    (sheet::picture(task).0, self.board.orientation()),
                    in_english(|| sheet::caption(task)),
                    &stem,
                    app,
                );
            }
            _ => {}
        }
    }
}

/// The puzzle as a game, with the moves made so far.
fn as_game(open: &OpenPuzzle) -> Game {
    let mut game = Game::new(open.listed.puzzle.task.start(), Header { revealed: true, ..Header::new(2) });
    if let Game::CuChess(record) = &mut game {
        // A game may end by a draw that a puzzle ignores.
        for &mv in open.controller.line().0 {
            if record.play(mv).is_err() {
                break;
            }
        }
    }
    game
}
