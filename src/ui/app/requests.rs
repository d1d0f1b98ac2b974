//! What the app does with its screens' requests and the menu's commands.

use egui::{Context, ViewportCommand};

use super::{App, Dialog};
use crate::cuchess::Position;
use crate::play::{Session, Start};
use crate::record::Header;
use crate::surface::Heading;
use crate::ui::command::Command;
use crate::ui::desk::{Request, Tab};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::dialogs::new_game::NewGame;
use crate::ui::screens::Screen;
use crate::ui::screens::table::Table;

pub fn can(screen: &dyn Screen, has_board: bool, command: Command) -> bool {
    use Command::*;
    match command {
        NewGame | Open | Quit | Paste | Settings | Shortcuts | About => true,
        Threats | Coach | Tracker | Mute | Larger | Smaller => true,
        RollLeft | RollRight | TurnBoard | SwapViews => has_board,
        _ => screen.can(command),
    }
}

impl App {
    pub(super) fn serve_requests(&mut self, ctx: &Context, frame: &eframe::Frame) {
        loop {
            let requests = self.desk.take_requests();
            if requests.is_empty() {
                return;
            }
            requests.into_iter().for_each(|request| self.serve(request, ctx, frame));
            ctx.request_repaint();
        }
    }

    fn serve(&mut self, request: Request, ctx: &Context, frame: &eframe::Frame) {
        let desk = &mut self.desk;
        match request {
            Request::Command(command) => self.perform(command, ctx),
            Request::Go(tab) => self.go(tab),
            Request::NewGame(start) => {
                self.dialog = Some(Dialog::NewGame(Box::new(NewGame::new(&desk.preferences.new_game, start))));
            }
            Request::Play(game) => {
                let (file, session) = (desk.library.create(&game), Session::new(*game, &desk.waker));
                self.lay_table(Table::new(session, file));
            }
            Request::Analyse(game) => {
                let (file, session) = (desk.library.create(&game), Session::new(*game, &desk.waker));
                self.lay_table(Table::for_analysis(session, file));
            }
            Request::Edit(start) => {
                self.screens.editor.edit(&start);
                self.go(Tab::Editor);
            }
            Request::Revise(book, puzzle) => {
                self.screens.editor.revise(book, *puzzle);
                self.go(Tab::Editor);
            }
            Request::Solve(book, page) => {
                self.go(Tab::Puzzles);
                self.screens.puzzles.solve(book, page, &mut self.desk);
            }
            Request::Book(book) => {
                self.go(Tab::Puzzles);
                self.screens.puzzles.open(book, &mut self.desk);
            }
            Request::Learn(game) => {
                self.go(Tab::Learn);
                self.screens.learn.begin(game, &mut self.desk);
            }
            Request::Rule(rule) => {
                let came_from = self.tab;
                self.go(Tab::Learn);
                self.screens.learn.show_rule(rule, came_from);
            }
            Request::Open(path) => self.files.open(path, false, desk),
            Request::Replay(path) => self.files.open(path, true, desk),
            Request::Delete(path) => {
                self.screens.table.take_if(|table| table.path() == path);
                self.screens.games.delete(&path, desk);
            }
            Request::ChooseFile(ask, then) => self.files.choose(ask, then, self.is_native.then_some(frame), desk),
            Request::Write(path, contents) => self.files.write(path, contents, desk),
            Request::SaveGame(path) => {
                self.screens.table.iter_mut().for_each(|table| table.save_to(path.clone(), desk))
            }
        }
    }

    fn go(&mut self, tab: Tab) {
        let is_table = |tab| matches!(tab, Tab::Play | Tab::Analysis);
        if tab != self.tab && !(is_table(tab) && is_table(self.tab)) {
            self.screens.get(self.tab).leave(&mut self.desk);
        }
        self.tab = tab;
        self.screens.get(tab).enter(&mut self.desk);
        match (tab, &mut self.screens.table) {
            (Tab::Play, Some(table)) => table.return_to_play(),
            (Tab::Analysis, Some(_)) => self.desk.command(Command::Analyse),
            (Tab::Analysis, None) => {
                let game = Start::CuChess(Box::new(Position::start())).game(Header::new(2));
                self.desk.request(Request::Analyse(Box::new(game)));
            }
            _ => {}
        }
    }

    fn perform(&mut self, command: Command, ctx: &Context) {
        let (screen, desk) = (self.screens.get(self.tab), &mut self.desk);
        let is_the_screens = screen.can(command);
        match (command, screen.board()) {
            _ if let Some(switch) = command.switch(&mut desk.preferences) => *switch = !*switch,
            (Command::NewGame, _) => desk.request(Request::NewGame(None)),
            (Command::Open, _) => {
                let ask = FileAsk {
                    title: "Open a game",
                    kind: ("Games, positions and puzzle books", &["culica", "pgn", "txt", "json"]),
                    save_as: None,
                };
                desk.request(Request::ChooseFile(ask, Box::new(Request::Open)));
            }
            (Command::Quit, _) => ctx.send_viewport_cmd(ViewportCommand::Close),
            (Command::Paste, _) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            (Command::Settings, _) => self.dialog = Some(Dialog::Settings),
            (Command::Shortcuts, _) => self.dialog = Some(Dialog::Shortcuts),
            (Command::About, _) => self.dialog = Some(Dialog::About),
            (Command::Larger | Command::Smaller, _) => desk.preferences.step_scale(command == Command::Larger),
            (Command::RollLeft, Some(board)) => board.roll(Heading::Left),
            (Command::RollRight, Some(board)) => board.roll(Heading::Right),
            (Command::TurnBoard, Some(board)) => board.set_turned(!board.orientation().turned),
            _ if is_the_screens => screen.perform(command, ctx, desk),
            _ => {}
        }
    }
}
