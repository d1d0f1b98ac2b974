//! The app: its screens and dialogs, and one frame of them.

mod closing;
mod devices;
mod dialogs;
mod requests;
mod settings;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Live;
use egui::{CentralPanel, Context, Event, Frame, Id, Ui};

use self::dialogs::AppDialog;
use super::board::Board;
use super::command::Command;
use super::context::{AppContext, Request, Tab};
use super::devices::Devices;
use super::files::{Files, LoadedGame};
use super::input::InputQueue;
use super::language::WindowLanguage;
use super::screens::Screen;
use super::screens::editor::EditorScreen;
use super::screens::game::GameScreen;
use super::screens::games::GamesScreen;
use super::screens::home::HomeScreen;
use super::screens::learn::LearnScreen;
use super::screens::players::PlayersScreen;
use super::screens::puzzles::PuzzlesScreen;
use super::sound::Speaker;
use super::window_size::WindowSize;
use super::{theme, top_bar};
use crate::app::{GameController, Mode, Waker};
use crate::content::Book;
use crate::locale::tr;
use crate::record::{Error, Game, GameKind, Games};
use crate::storage::{Folders, OpeningMarker};

/// What the window opens with.
pub enum Launch {
    /// The last game, or with none the choice of games.
    Resume,
    /// A game, and the file that it was read from.
    Game(Box<Game>, Option<PathBuf>),
    /// A file of many, to pick from.
    Pick(Games),
    /// As `Resume`, with a puzzle book open.
    Book(Book),
    /// As `Resume`, with the reason that something else could not be opened.
    Error(Error),
}

struct Screens {
    home: HomeScreen,
    game: Option<GameScreen>,
    editor: EditorScreen,
    puzzles: PuzzlesScreen,
    learn: LearnScreen,
    games: GamesScreen,
    players: PlayersScreen,
}

impl Screens {
    fn get(&mut self, tab: Tab) -> &mut dyn Screen {
        match (tab, &mut self.game) {
            (Tab::Play | Tab::Analysis, Some(game)) => game,
            (Tab::Home, _) | (Tab::Play | Tab::Analysis, None) => &mut self.home,
            (Tab::Editor, _) => &mut self.editor,
            (Tab::Puzzles, _) => &mut self.puzzles,
            (Tab::Learn, _) => &mut self.learn,
            (Tab::Games, _) => &mut self.games,
            (Tab::Players, _) => &mut self.players,
        }
    }
}

/// The window: its screens, the dialog over them, and what they share.
pub struct App {
    context: AppContext,
    tab: Tab,
    /// The tabs that have not been opened since a game was.
    tabs_to_follow: Vec<Tab>,
    screens: Screens,
    dialog: Option<AppDialog>,
    files: Files,
    devices: Devices,
    input: InputQueue,
    size: WindowSize,
    language: WindowLanguage,
    /// The time of the latest input. Unlike egui's own, it advances while the window is hidden.
    input_time: Option<f64>,
    /// Whether there is a real window, with the system's dialogs and sound. Tests have none.
    is_native: bool,
    /// Marks the resumed game as being opened, until it has been drawn.
    opening: Option<OpeningMarker>,
    may_close: bool,
}

impl App {
    pub fn new(ctx: &Context, folders: Folders, launch: Launch, is_native: bool) -> App {
        let language = WindowLanguage::start(&folders, is_native);
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let repainter = ctx.clone();
        let waker = Waker::new(move || repainter.request_repaint());
        let mut app = AppContext::new(folders, waker, is_native.then(Speaker::default));
        let learn = LearnScreen::new(&mut app);
        let (editor, puzzles) = (EditorScreen::new(&mut app), PuzzlesScreen::new(&mut app));
        let mut this = App {
            context: app,
            tab: Tab::Home,
            tabs_to_follow: Vec::new(),
            screens: Screens {
                home: HomeScreen::default(),
                game: None,
                editor,
                puzzles,
                learn,
                games: GamesScreen::default(),
                players: PlayersScreen::default(),
            },
            dialog: None,
            files: Files::default(),
            devices: Devices::new(is_native),
            input: InputQueue::default(),
            size: WindowSize::default(),
            language,
            input_time: None,
            is_native,
            opening: None,
            may_close: false,
        };
        #[cfg(unix)]
        if is_native {
            closing::close_on_signals(ctx);
        }
        this.begin(launch);
        this.context.refresh_players();
        this.apply_settings(ctx);
        this
    }

    /// The open game, for tests and benchmarks.
    pub fn controller(&self) -> Option<&GameController> {
        self.screens.game.as_ref().map(GameScreen::controller)
    }

    /// The current screen's board, for tests and benchmarks.
    pub fn board(&mut self) -> Option<&mut Board> {
        self.screens.get(self.tab).board()
    }

    /// Waits for the work on the folders of games and books, as the window does before it closes.
    pub fn finish_disk_work(&mut self) {
        self.context.poll_disk(true);
    }

    fn begin(&mut self, launch: Launch) {
        let game_store = self.context.game_store.clone();
        match launch {
            Launch::Game(game, path) => match path.as_deref().and_then(|path| game_store.find(path)) {
                Some(own) => self.show_loaded(game_store.open(&own).map(LoadedGame::from)),
                None => self.show_loaded(Ok(LoadedGame::adopted(*game, &game_store, path.as_deref()))),
            },
            Launch::Pick(games) => self.files.pick_from(Arc::new(games), &self.context),
            Launch::Resume => {
                if let Some(mut opened) = game_store.resume() {
                    self.opening = opened.as_mut().ok().and_then(|opened| opened.marker.take());
                    self.show_loaded(opened.map(LoadedGame::from));
                    // Work in the editor may be newer than the game.
                    if self.screens.editor.has_work() {
                        self.tabs_to_follow.retain(|&tab| tab != Tab::Editor);
                    }
                }
            }
            Launch::Book(book) => {
                self.begin(Launch::Resume);
                self.context.request(Request::Book(book));
            }
            Launch::Error(error) => {
                self.context.banners.error(error);
                self.begin(Launch::Resume);
            }
        }
    }

    fn show_loaded(&mut self, loaded: Result<LoadedGame, String>) {
        match loaded {
            Ok(loaded) => {
                if loaded.is_copy {
                    self.context.banners.info(tr!("window-plays-a-copy"));
                }
                self.show_game(GameScreen::opened(loaded, &self.context));
                self.resume_devices();
            }
            Err(error) => self.context.banners.error(error),
        }
    }

    fn show_game(&mut self, game: GameScreen) {
        self.devices.stop();
        self.put_on_table(game);
    }

    fn put_on_table(&mut self, game: GameScreen) {
        self.files.cancel_reading();
        self.leave_screens();
        self.context.settings.new_game.game = game.controller().game().kind();
        self.tabs_to_follow = vec![Tab::Learn, Tab::Puzzles, Tab::Editor];
        self.screens.game = Some(game);
        self.tab = Tab::Play;
        self.context.waker.wake();
    }

    /// Shortcuts, pasted text and dropped files.
    fn take_input(&mut self, ctx: &Context) {
        if self.dialog.is_some() || self.files.has_dialog() || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        super::board::take_first_tab(ctx);
        let arrows_are_taken = self.board().is_some_and(|board| board.has_focus()) || super::promotion::is_open(ctx);
        for command in Command::pressed(ctx, arrows_are_taken) {
            self.context.command(command);
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if !ctx.text_edit_focused()
            && let Some(text) = ctx.input(|input| input.events.iter().find_map(pasted))
            && !self.screens.get(self.tab).paste(&text)
            && !super::screens::editor::solve_pasted(&text, &mut self.context)
        {
            self.files.paste(text, &self.context);
        }
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.context.request(Request::Open(path));
        }
    }

    /// The game that the current screen shows, or else the one last played.
    fn game_in_view(&mut self) -> GameKind {
        let played = self.controller().map(|controller| controller.game().kind());
        self.screens.get(self.tab).game_kind().or(played).unwrap_or(self.context.settings.new_game.game)
    }

    /// Counts the open game, saves any change to the players, and has it shown.
    fn sync_players(&mut self, ctx: &Context) {
        let players = &mut self.context.players;
        if let Some(game) = &self.screens.game {
            players.follow(game.path(), game.controller().game());
        }
        if players.sync(&self.context.saver) {
            ctx.request_repaint();
        }
    }

    /// The two tabs of the game screen are its two modes.
    fn follow_mode(&mut self) {
        if let (Tab::Play | Tab::Analysis, Some(controller)) = (self.tab, self.controller()) {
            self.tab = if controller.state().mode() == Mode::Play { Tab::Play } else { Tab::Analysis };
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.context.now =
            Duration::from_secs_f64(self.input_time.take().unwrap_or_else(|| ctx.input(|input| input.time)));
        self.context.poll_disk(false);
        if let Some(loaded) = self.files.poll(&mut self.context) {
            self.show_loaded(Ok(loaded));
        }
        self.screens.get(self.tab).tick(ctx, &mut self.context);
        self.tick_devices(ctx);
        self.guard_closing(ctx);
        self.serve_requests(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.input.begin_pass(ui);
        self.language.follow(ui, &self.context.settings, &mut self.context.banners);
        if self.is_native {
            self.size.update(ui, &mut self.context.settings);
        }
        self.fit_scale(ui);
        self.take_input(ui);
        self.serve_requests(ui, frame);
        self.follow_mode();
        let game = self.game_in_view();
        let screen = self.screens.get(self.tab);
        let has_board = screen.board().is_some();
        top_bar::show(ui, &mut self.context, self.tab, &mut self.devices, |command| {
            requests::availability(screen, self.tab, has_board, game, command)
        });
        let background = Frame::new().fill(ui.visuals().panel_fill);
        CentralPanel::default().frame(background).show(ui, |ui| screen.show(ui, &mut self.context));
        self.show_devices(ui);
        self.show_dialog(ui);
        self.files.show(ui, &mut self.context);
        self.serve_requests(ui, frame);
        self.context.banners.show(ui, self.context.saver.failure());
        announce(ui, self.context.announced());
        self.sync_players(ui);
        self.apply_settings(ui);
        if let Some(marker) = self.opening.take() {
            self.context.on_disk(
                |_| {
                    drop(marker);
                    Ok(())
                },
                |_, ()| {},
            );
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.input_time = input.time;
        self.input.pace(input);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.leave_screens();
        self.finish_disk_work();
        self.context.saver.flush();
        self.files.finish_writing();
    }
}

/// A node with no place on the screen, whose changes a screen reader speaks.
fn announce(ui: &Ui, words: &str) {
    let id = ui.interact(egui::Rect::ZERO, Id::unique("announcement"), egui::Sense::hover()).id;
    ui.accesskit_node_builder(id, |node| {
        node.set_role(egui::Role::Status);
        node.set_label(words);
        node.set_live(Live::Polite);
    });
}
