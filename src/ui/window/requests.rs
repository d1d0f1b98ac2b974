//! What the app does with its screens' requests and the menu's commands.

use culica_core::cuchess::Position;
use culica_core::geometry::Heading;
use egui::{Context, ViewportCommand};

use super::{App, AppDialog};
use crate::app::{Mode, NewGameOptions, seat_choice};
use crate::content::pages;
use crate::locale::tr;
use crate::record::{AnyPosition, Game, GameKind, Header};
use crate::ui::command::Command;
use crate::ui::context::{Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::dialogs::new_game::NewGame;
use crate::ui::dialogs::newcomer::NewcomerDialog;
use crate::ui::screens::Screen;
use crate::ui::screens::game::GameScreen;
use crate::ui::screens::games::GamesScreen;
use crate::ui::top_bar::Availability;

/// A menu lists what the game and the screen have. Only the game screen also lists what it cannot do just now.
pub fn availability(screen: &dyn Screen, tab: Tab, has_board: bool, game: GameKind, command: Command) -> Availability {
    use Command::*;
    let is_game = tab.is_game() && has_board;
    let can = match command {
        NewGame | Open | Quit | Paste | Settings | Rules | Lessons | Shortcuts | About | Mute | Larger | Smaller => {
            true
        }
        Threats | Coach | Tracker => is_game,
        RollLeft | RollRight | TurnBoard | SwapViews => has_board,
        _ => screen.can(command),
    };
    match command {
        _ if !command.suits(game) => Availability::Absent,
        _ if can => Availability::Enabled,
        Undo | Redo if has_board && tab != Tab::Learn => Availability::Disabled,
        _ if is_game => Availability::Disabled,
        _ => Availability::Absent,
    }
}

impl App {
    pub(super) fn serve_requests(&mut self, ctx: &Context, frame: &eframe::Frame) {
        loop {
            let requests = self.context.take_requests();
            if requests.is_empty() {
                return;
            }
            for request in requests {
                self.serve(request, ctx, frame);
            }
            ctx.request_repaint();
        }
    }

    fn serve(&mut self, request: Request, ctx: &Context, frame: &eframe::Frame) {
        let app = &mut self.context;
        match request {
            Request::Command(command) => self.perform(command, ctx),
            Request::Go(tab) => self.go(tab),
            Request::Close { failure } => self.close_unless(failure, ctx),
            Request::NewGame(start) => {
                app.refresh_players();
                let dialog = NewGame::new(&app.settings.new_game, start, &app.current_player(), &app.players);
                self.dialog = Some(AppDialog::NewGame(Box::new(dialog)));
            }
            Request::Start(options, start) => self.start_game(*options, start),
            Request::Play(mut game) => {
                app.players.update_names(&mut game.header_mut().seats);
                self.show_game(GameScreen::start(*game, Mode::Play, &self.context));
            }
            Request::PlayOnDevices(game, remote) => self.play_on_devices(*game, &remote),
            Request::PlayAgain(game) => self.play_again(*game),
            Request::Analyse(game) => self.show_game(GameScreen::start(*game, Mode::Analysis, &self.context)),
            Request::Edit(start) => {
                self.go(Tab::Editor);
                self.screens.editor.edit(&start);
            }
            Request::Revise(book, page, puzzle) => {
                self.go(Tab::Editor);
                self.screens.editor.revise(book, page, *puzzle);
            }
            Request::Solve(book, page) => {
                self.go(Tab::Puzzles);
                self.screens.puzzles.solve(book, page, &mut self.context);
            }
            Request::Book(book) => {
                self.go(Tab::Puzzles);
                self.screens.puzzles.adopt(book, &mut self.context);
            }
            Request::ShowBook(title) => self.screens.puzzles.show_book(title, app),
            Request::BooksChanged => self.screens.puzzles.follow_books(app),
            Request::GamesChanged(trashed) => {
                self.screens.games.follow_change(trashed, app);
                app.refresh_players();
            }
            Request::Learn(game) => {
                self.go(Tab::Learn);
                self.screens.learn.begin(game, &mut self.context);
            }
            Request::Rule(rule) => {
                let came_from = self.tab;
                self.go(Tab::Learn);
                self.screens.learn.show_rule(rule, came_from);
            }
            Request::Open(path) => self.files.open(path, false, app),
            Request::Replay(path) => self.files.open(path, true, app),
            Request::Delete(path) => {
                self.screens.game.take_if(|game| game.path() == path);
                GamesScreen::delete(path, app);
            }
            Request::ChooseFile(ask, then) => self.files.choose(ask, then, self.is_native.then_some(frame), app),
            Request::Write(path, contents) => self.files.write(path, contents, app),
            Request::Export(work) => self.files.export(work, app),
            Request::SaveGame(path) => {
                if let Some(game) = &mut self.screens.game {
                    game.save_to(path, app);
                }
            }
        }
    }

    /// Someone who plays becomes the current player, unless that one plays too.
    fn start_game(&mut self, options: NewGameOptions, start: Option<AnyPosition>) {
        let app = &mut self.context;
        if let Some(person) = options.newcomer(start.as_ref(), &app.players) {
            self.dialog = Some(AppDialog::Newcomer(Box::new(NewcomerDialog { person, options, start })));
            return;
        }
        let people: Vec<_> = seat_choice::people(options.seats(start.as_ref()), &app.players).collect();
        if !people.iter().any(|person| !person.is_guest && *person == app.current_player())
            && let Some(person) = people.iter().min_by_key(|person| person.is_guest)
        {
            app.choose_player(person);
        }
        let (game, remote) = options.game_with_devices(start, &app.players, &mut rand::rng());
        app.request(Request::PlayOnDevices(Box::new(game), remote));
    }

    fn go(&mut self, tab: Tab) {
        if tab != self.tab && !(tab.is_game() && self.tab.is_game()) {
            self.screens.get(self.tab).leave(&mut self.context);
        }
        let played = self.controller().map(|controller| controller.game().kind());
        if let Some(game) = played
            && self.tabs_to_follow.contains(&tab)
        {
            self.tabs_to_follow.retain(|&other| other != tab);
            self.screens.get(tab).follow_game(game, &mut self.context);
        }
        self.tab = tab;
        self.screens.home.set_game(self.screens.game.as_ref().map(|screen| screen.controller().game()));
        self.screens.get(tab).enter(&mut self.context);
        match (tab, &mut self.screens.game) {
            (Tab::Play, Some(game)) => game.return_to_play(),
            (Tab::Play, None) => {
                self.tab = Tab::Home;
                self.context.command(Command::NewGame);
            }
            (Tab::Analysis, Some(_)) => self.context.command(Command::Analyse),
            (Tab::Analysis, None) => {
                let game = Game::new(AnyPosition::CuChess(Position::start()), Header::new(2));
                self.context.request(Request::Analyse(Box::new(game)));
            }
            _ => {}
        }
    }

    fn perform(&mut self, command: Command, ctx: &Context) {
        let game = self.game_in_view();
        let (screen, app) = (self.screens.get(self.tab), &mut self.context);
        let is_the_screens = screen.can(command);
        match (command, screen.board()) {
            _ if let Some(switch) = command.switch(&mut app.settings) => *switch = !*switch,
            (Command::NewGame, _) => app.request(Request::NewGame(None)),
            (Command::Open, _) => {
                let ask = FileAsk {
                    title: tr!("file-open-title"),
                    kind: (tr!("file-kind-openable"), &["culica", "pgn", "txt", "json"]),
                    save_as: None,
                };
                app.request(Request::ChooseFile(ask, Box::new(Request::Open)));
            }
            (Command::Quit, _) => self.save_and_quit(),
            (Command::Paste, _) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            (Command::Settings, _) => self.dialog = Some(AppDialog::Settings),
            (Command::Rules, _) => app.request(Request::Rule(pages(game)[0].rule)),
            (Command::Lessons, _) => app.request(Request::Learn(game)),
            (Command::Shortcuts, _) => self.dialog = Some(AppDialog::Shortcuts),
            (Command::About, _) => self.dialog = Some(AppDialog::About),
            (Command::Larger | Command::Smaller, _) => app.settings.step_scale(command == Command::Larger),
            (Command::RollLeft, Some(board)) => board.roll(Heading::Left),
            (Command::RollRight, Some(board)) => board.roll(Heading::Right),
            (Command::TurnBoard, Some(board)) => board.set_turned(!board.orientation().turned),
            _ if is_the_screens => screen.perform(command, ctx, app),
            _ => {}
        }
    }
}
