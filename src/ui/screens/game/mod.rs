//! The Play and Analysis screens: one game on the board, with its players, its moves and its file.

mod coach;
mod commands;
mod dialogs;
mod engine;
mod export;
mod panel;
mod players;
mod rack;
mod result_card;
mod review;
mod tracker;

use std::path::{Path, PathBuf};

use culica_core::cuchess::Side;
use egui::{Context, Ui};

use super::Screen;
use crate::app::analysis::Analysis;
use crate::app::{GameController, Mode, StatusMessage};
use crate::record::{Game, GameKind, NodeId};
use crate::storage::GameFile;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::files::LoadedGame;

/// The screen of one game, in play or in analysis.
pub struct GameScreen {
    controller: GameController,
    analysis: Analysis,
    board: Board,
    panel: panel::GamePanel,
    file: GameFile,
    /// The revision of the record that the library has.
    saved: Option<u64>,
    own_path: Option<PathBuf>,
    dialog: Option<dialogs::GameDialog>,
    /// The end whose card has been closed.
    card_closed_at: Option<NodeId>,
    /// The side that the board was last turned for by the setting.
    turned_for: Option<usize>,
    /// The next game is on its way, so a second click deals no other.
    is_leaving: bool,
}

impl GameScreen {
    fn new(controller: GameController, file: GameFile) -> GameScreen {
        let mut board = Board::default();
        board.set_turned(
            controller.game().kind() == GameKind::CuChess
                && controller.state().seats().lone_person() == Some(Side::Black.index()),
        );
        GameScreen {
            controller,
            analysis: Analysis::default(),
            board,
            panel: panel::GamePanel::default(),
            file,
            saved: None,
            own_path: None,
            dialog: None,
            card_closed_at: None,
            turned_for: None,
            is_leaving: false,
        }
    }

    pub fn opened(loaded: LoadedGame, app: &AppContext) -> GameScreen {
        let mut controller = GameController::resumed(loaded.game, &app.waker);
        if loaded.from_the_start {
            controller.set_paused(true);
            controller.view(NodeId::START);
            controller.say(StatusMessage::plain("The start of the game. The Right key steps through its moves"));
        }
        GameScreen { own_path: loaded.own_path, ..GameScreen::new(controller, loaded.file) }
    }

    /// A new game, or a board to analyse on, which is stored only once something is done to it.
    pub fn start(game: Game, mode: Mode, app: &AppContext) -> GameScreen {
        let (file, saved) = (app.game_store.create(&game), (mode == Mode::Analysis).then(|| game.revision()));
        GameScreen { saved, ..GameScreen::new(GameController::new(game, mode, &app.waker), file) }
    }

    pub fn controller(&self) -> &GameController {
        &self.controller
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn return_to_play(&mut self) {
        self.controller.set_mode(Mode::Play);
    }

    /// The least that leaves a few moves of the list in sight.
    fn panel_height(&self, has_tracker: bool) -> f32 {
        let seats = 33.0 * self.controller.game().header().seats.len() as f32 + if has_tracker { 110.0 } else { 0.0 };
        match (self.controller.game().kind(), self.controller.state().mode()) {
            (GameKind::CuChess, Mode::Play) => 310.0,
            (GameKind::CuChess, Mode::Analysis) if self.analysis.review(&self.controller).is_some() => 520.0,
            (GameKind::CuChess, Mode::Analysis) => 340.0,
            (GameKind::CuBar, Mode::Play) => 298.0 + seats,
            (GameKind::CuBar, Mode::Analysis) => 350.0 + seats,
        }
    }

    /// Passes on all that the session has to show, and saves the record if it has changed.
    fn sync(&mut self, app: &mut AppContext) {
        if self.controller.state().has_secrets() || !self.controller.state().allows_help() {
            self.return_to_play();
        }
        self.analysis.tick(&self.controller, app.settings.engine, &app.waker);
        board_layout::apply_effects(self.controller.take_effects(), &mut self.board, app);
        let game = self.controller.game();
        if self.saved.replace(game.revision()) != Some(game.revision()) {
            self.file.save(&app.saver, game);
        }
        let mover = game.seat_to_move(game.current());
        let follows = app.settings.turn_for_mover
            && game.kind() == GameKind::CuChess
            && self.controller.state().mode() == Mode::Play;
        if !follows {
            self.turned_for = None;
        } else if !self.board.is_sliding() && self.turned_for.replace(mover) != Some(mover) {
            self.board.set_turned(mover == Side::Black.index());
        }
    }
}

impl Screen for GameScreen {
    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        self.controller.set_coach(app.settings.coach);
        if let Some(wait) = self.controller.tick(app.now) {
            ctx.request_repaint_after(wait);
        }
        self.sync(app);
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let kind = self.controller.game().kind();
        let threats = app.settings.threats && self.controller.state().allows_help();
        let mut picture = self.controller.picture(self.board.pointing(), &self.board.net(kind.solid()), threats);
        if let Some(words) = self.analysis.decorate(&self.controller, self.panel.pointed_line, &mut picture.scene)
            && self.controller.is_at_rest()
        {
            picture.status = words;
        }
        let needs = board_layout::PanelNeeds {
            height: self.panel_height(app.settings.tracker),
            threats: kind == GameKind::CuChess && self.controller.state().allows_help(),
        };
        let (controller, panel, turned) = (&mut self.controller, &mut self.panel, self.board.orientation().turned);
        let mut commented = None;
        let response = board_layout::show_with(needs, ui, app, &mut self.board, picture, |ui, app| {
            commented = panel.show(ui, app, (controller, &mut self.analysis), turned);
        });
        for input in &response.inputs {
            self.controller.input(input);
        }
        self.result_card(ui, &response, app);
        self.coach_card(ui, &response);
        if let Some(id) = commented {
            self.ask_for_comment(id);
        }
        self.show_dialogs(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        commands::can(&self.controller, command)
    }

    fn perform(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        self.run_command(command, ctx, app);
        self.sync(app);
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, app: &mut AppContext) {
        self.controller.leave();
        self.dialog = None;
        self.is_leaving = false;
        self.sync(app);
        self.analysis.stop();
        self.file.save_again(&app.saver);
    }
}
