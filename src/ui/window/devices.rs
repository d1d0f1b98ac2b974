//! Keeps a game that is played on devices going, whatever the window shows.

use culica_core::cuchess::Side;
use egui::Context;

use super::App;
use crate::app::Mode;
use crate::record::{Game, GameKind};
use crate::ui::command::Command;
use crate::ui::screens::Screen;
use crate::ui::screens::game::GameScreen;

impl App {
    /// The links of the game that is being served, for tests.
    pub fn device_links(&self) -> Vec<String> {
        self.devices.links()
    }

    /// Starts a game in which the people in `remote` play from their own devices.
    pub(super) fn play_on_devices(&mut self, game: Game, remote: &[usize]) {
        let mut screen = GameScreen::start(game, Mode::Play, &self.context);
        screen.parts().0.seat_devices(remote);
        face_the_player_here(&mut screen);
        self.show_game(screen);
    }

    /// Starts the rematch of the game on the table, with the same devices.
    pub(super) fn play_again(&mut self, mut game: Game) {
        self.context.players.update_names(&mut game.header_mut().seats);
        let mut next = GameScreen::start(game, Mode::Play, &self.context);
        if let Some(finished) = &mut self.screens.game {
            let (controller, file) = finished.parts();
            self.context.players.follow(file.path(), controller.game());
            self.devices.next_round(controller.game(), file, next.parts().0, &self.context);
        }
        face_the_player_here(&mut next);
        if self.tab.is_game() || !next.controller().has_devices() {
            self.put_on_table(next);
        } else {
            self.screens.game = Some(next);
        }
    }

    /// Serves the game that has just been opened, if it was being served when it was left.
    pub(super) fn resume_devices(&mut self) {
        if let Some(screen) = &mut self.screens.game {
            let (controller, file) = screen.parts();
            self.devices.resume(controller, file, &mut self.context);
            face_the_player_here(screen);
        }
    }

    pub(super) fn tick_devices(&mut self, ctx: &Context) {
        let Some(game) = &mut self.screens.game else { return self.devices.stop() };
        if !self.tab.is_game() && game.controller().has_devices() {
            game.return_to_play();
            game.tick(ctx, &mut self.context);
        }
        let (controller, file) = game.parts();
        self.devices.tick(controller, file, &self.context);
        if controller.take_next_round() {
            game.perform(Command::Rematch, ctx, &mut self.context);
        }
    }

    pub(super) fn show_devices(&mut self, ctx: &Context) {
        if let Some(game) = &mut self.screens.game {
            let (controller, file) = game.parts();
            self.devices.show(ctx, controller, file, &mut self.context);
        }
    }
}

/// Puts Black's base at the bottom if Black plays here against a device.
fn face_the_player_here(screen: &mut GameScreen) {
    let (game, seats) = (screen.controller().game(), screen.controller().state().seats());
    if game.kind() == GameKind::CuChess
        && seats.remote() == [Side::White.index()]
        && seats.is_local(Side::Black.index())
        && let Some(board) = screen.board()
    {
        board.set_turned(true);
    }
}
