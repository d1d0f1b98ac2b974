//! The Play and Analysis screens: one game on the board, with its players, its moves and its file.

mod bar;
mod buttons;
mod coach;
mod commands;
mod confetti;
mod dialogs;
mod endings;
mod engine;
mod evaluation_bar;
mod export;
mod graph;
mod next_opponent;
mod panel;
mod players;
mod rack;
mod result_card;
mod review;
mod table;
mod tracker;

use std::path::{Path, PathBuf};

use culica_core::cuchess::Side;
use culica_core::geometry::Square;
use egui::{Context, Ui};

use self::panel::PanelRequest;
use super::Screen;
use crate::app::analysis::Analysis;
use crate::app::board::cuchess_scene;
use crate::app::players::SeatProfile;
use crate::app::{Effect, GameController, Mode, Sound, StatusMessage};
use crate::locale::tr;
use crate::record::{Game, GameKind, NodeId};
use crate::scene::{Finish, Standing};
use crate::storage::GameFile;
use crate::ui::board::Board;
use crate::ui::board_layout::Emblem;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::files::LoadedGame;
use crate::ui::{bag, board_layout};

/// The screen of one game, in play or in analysis.
pub struct GameScreen {
    controller: GameController,
    analysis: Analysis,
    board: Board,
    panel: panel::GamePanel,
    file: GameFile,
    /// The revision of the record that is stored.
    saved: Option<u64>,
    own_path: Option<PathBuf>,
    dialog: Option<dialogs::GameDialog>,
    flights: bag::Flights,
    confetti: Option<confetti::Confetti>,
    /// Which of the engine's lines the pointer is on.
    pointed_line: Option<usize>,
    /// The squares of the mistake that the solid was last turned to.
    mistake_squares: Vec<Square>,
    /// The side that the board was last turned for by the setting.
    turned_for: Option<usize>,
    /// The next game is on its way, so a second click deals no other.
    is_leaving: bool,
}

impl GameScreen {
    fn new(controller: GameController, file: GameFile, app: &AppContext) -> GameScreen {
        let mut board = Board::default();
        board.set_turned(
            controller.game().kind() == GameKind::CuChess
                && controller.state().seats().lone_person() == Some(Side::Black.index()),
        );
        GameScreen {
            controller: controller.with_tablebase_cache(app.tablebase_cache.clone()),
            analysis: Analysis::default(),
            board,
            panel: panel::GamePanel::default(),
            file,
            saved: None,
            own_path: None,
            dialog: None,
            flights: bag::Flights::default(),
            confetti: None,
            pointed_line: None,
            mistake_squares: Vec::new(),
            turned_for: None,
            is_leaving: false,
        }
    }

    pub fn opened(loaded: LoadedGame, app: &AppContext) -> GameScreen {
        let mut controller = GameController::resumed(loaded.game, &app.waker);
        if loaded.from_the_start {
            controller.set_paused(true);
            controller.view(NodeId::START);
            controller.say(StatusMessage::plain(tr!("game-opened-at-start")));
        }
        GameScreen { own_path: loaded.own_path, ..GameScreen::new(controller, loaded.file, app) }
    }

    /// A new game, or a board to analyse on, which is stored only once something is done to it.
    pub fn start(game: Game, mode: Mode, app: &AppContext) -> GameScreen {
        let (file, saved) = (app.game_store.create(&game), (mode == Mode::Analysis).then(|| game.revision()));
        let mut screen =
            GameScreen { saved, ..GameScreen::new(GameController::new(game, mode, &app.waker), file, app) };
        if mode == Mode::Play {
            let racks: Vec<usize> = screen.controller.seat_cards().iter().map(|seat| seat.pegs).collect();
            screen.flights.deal(&racks);
        }
        screen
    }

    pub fn controller(&self) -> &GameController {
        &self.controller
    }

    /// For serving the game to devices.
    pub fn parts(&mut self) -> (&mut GameController, &GameFile) {
        (&mut self.controller, &self.file)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn return_to_play(&mut self) {
        self.controller.set_mode(Mode::Play);
    }

    /// What places the board does not depend on the mode or the state of the game, so it stays where it is.
    fn needs(&self, ui: &Ui, app: &AppContext) -> board_layout::PanelNeeds {
        let is_cubar = self.controller.game().kind() == GameKind::CuBar;
        let has_more_to_show = (is_cubar && app.settings.tracker)
            || self.controller.state().mode() == Mode::Analysis
            || (result_card::is_due(&self.controller) && self.controller.game().header().series.is_some());
        let has_lines = !is_cubar && self.controller.state().mode() == Mode::Analysis;
        board_layout::PanelNeeds {
            height: if is_cubar { 228.0 } else { 250.0 },
            extra_height: if has_more_to_show { 140.0 } else { 0.0 },
            threats: !is_cubar && self.controller.state().allows_help(),
            rack: is_cubar,
            prompt_in_corner: false,
            bar: !is_cubar,
            card_under_tower: false,
            cards: players::card_needs(&self.controller, self.panel.is_folded(ui, app, &self.controller)),
            lines: has_lines,
            emblem: self.emblem(),
        }
    }

    /// The winner, a review's sign for the move that is shown, or else the king of the side to move.
    fn emblem(&self) -> Option<Emblem> {
        let game = self.controller.game();
        if result_card::is_due(&self.controller) {
            return result_card::sole_winner(&self.controller).map(|_| Emblem::Winner);
        }
        let (shown, is_analysis) = (self.controller.state().shown(), self.controller.state().mode() == Mode::Analysis);
        if is_analysis && let Some(mistake) = self.analysis.review().and_then(|review| review.mistake_at(shown)) {
            return Some(Emblem::Sign(mistake.judgement.sign()));
        }
        let king = || cuchess_scene::king_art(Side::ALL[game.seat_to_move(shown)]);
        (game.kind() == GameKind::CuChess).then(|| Emblem::Peg(king()))
    }

    /// Whether the game was won, and not by a computer against people.
    fn is_worth_confetti(&self) -> bool {
        let (seats, winners) = (self.controller.state().seats(), &self.controller.state().outcome().winners);
        winners.iter().any(|&seat| seats.level(seat).is_none() || seats.people() == 0)
    }

    /// Passes on all that the controller has to show, and saves the record if it has changed.
    fn sync(&mut self, app: &mut AppContext) {
        if self.controller.state().has_secrets() || !self.controller.state().allows_help() {
            self.return_to_play();
        }
        self.controller.set_profiles(SeatProfile::all(&app.players, self.file.path(), self.controller.game()));
        self.analysis.tick(&mut self.controller, app.settings.engine, &app.waker);
        review::keep_mistakes(app, self.controller.game(), &mut self.analysis);
        let effects = self.controller.take_effects();
        for effect in &effects {
            match *effect {
                Effect::DrawPeg { seat } => self.flights.draw(seat),
                Effect::Sound(Sound::End) if self.is_worth_confetti() => self.confetti = Some(Default::default()),
                _ => {}
            }
        }
        board_layout::apply_effects(effects, &mut self.board, app);
        let squares = self.analysis.squares_of_mistake(&self.controller);
        if squares != self.mistake_squares {
            if !squares.is_empty() {
                self.board.show_squares(&squares);
            }
            self.mistake_squares = squares;
        }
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
        if threats {
            self.controller.note_help();
        }
        let mut picture = self.controller.picture(self.board.pointing(), &self.board.net(kind.solid()), threats);
        self.analysis.decorate(&self.controller, self.pointed_line, &mut picture);
        let needs_names = app.settings.notation || self.panel.is_typing(ui);
        if kind == GameKind::CuBar && self.controller.state().mode() == Mode::Play && !needs_names {
            picture.scene.finish = Finish::Bare;
        }
        self.flights.advance(ui, app.settings.reduced_motion);
        let (needs, turned) = (self.needs(ui, app), self.board.orientation().turned);
        // Taken from the picture, so that the cards tell no more than the board does.
        let put_down: Vec<_> =
            picture.scene.pegs.iter().filter(|peg| peg.standing == Standing::Provisional).map(|peg| peg.art).collect();
        let GameScreen { controller, analysis, board, panel, flights, confetti, .. } = self;
        let mut request = None;
        let mut pointed_line = None;
        let response = board_layout::show_around(needs, ui, app, board, picture, |ui, app, around| {
            let seats = controller.seat_cards();
            // The panel is first, so that its move box takes the keys of a typed turn before the rack sees them.
            request = panel.show(ui, around, app, controller, analysis, &seats);
            let table = table::Table { around, seats: &seats, turned, put_down: &put_down };
            if let Some(place) = around.winner
                && let Some(winner) = result_card::sole_winner(controller)
            {
                players::crowned(ui, place, &seats[winner]);
            }
            match (kind, controller.state().mode()) {
                (GameKind::CuBar, _) => table.cubar(ui, app, controller, flights),
                (GameKind::CuChess, Mode::Play) => table.cuchess(ui, app),
                (GameKind::CuChess, Mode::Analysis) => {
                    pointed_line = table.cuchess_analysis(ui, app, controller, analysis);
                }
            }
        });
        // It waits for the winning move to land.
        if !board.has_pegs_moving() {
            confetti.take_if(|confetti| app.settings.reduced_motion || !confetti.paint(ui, ui.max_rect()));
        }
        if std::mem::replace(&mut self.pointed_line, pointed_line) != pointed_line {
            ui.request_repaint();
        }
        for input in &response.inputs {
            self.controller.input(input);
        }
        match request {
            Some(PanelRequest::Comment(id)) => self.ask_for_comment(id),
            Some(PanelRequest::OpenRacks) => self.dialog = Some(dialogs::GameDialog::OpenRacks),
            None => {}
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
        self.close_dialog();
        self.flights.clear();
        self.confetti = None;
        self.is_leaving = false;
        self.sync(app);
        self.analysis.stop();
        self.file.save_again(&app.saver);
    }
}
