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

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, Ui};

use super::Screen;
use crate::cuchess::Side;
use crate::play::analysis::Analysis;
use crate::play::{Mode, Notice, Session};
use crate::record::{Kind, NodeId};
use crate::storage::GameFile;
use crate::surface::Solid;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::files::Arrival;
use crate::ui::{promotion, stage};

pub struct Table {
    session: Session,
    analysis: Analysis,
    board: Board,
    panel: panel::Panel,
    file: GameFile,
    /// The revision of the record that the library has.
    saved: Option<u64>,
    own_path: Option<PathBuf>,
    dialog: Option<dialogs::Dialog>,
    /// The end whose card has been closed.
    card_closed_at: Option<NodeId>,
    /// The side that the board was last turned for by the setting.
    turned_for: Option<usize>,
}

impl Table {
    pub fn new(session: Session, file: GameFile) -> Table {
        let mut board = Board::default();
        board.set_turned(session.game().kind() == Kind::CuChess && session.lone_person() == Some(Side::Black.index()));
        Table {
            session,
            analysis: Analysis::default(),
            board,
            panel: panel::Panel::default(),
            file,
            saved: None,
            own_path: None,
            dialog: None,
            card_closed_at: None,
            turned_for: None,
        }
    }

    pub fn opened(arrival: Arrival, desk: &Desk) -> Table {
        let mut session = Session::resumed(arrival.game, &desk.waker);
        if arrival.from_the_start {
            session.set_paused(true);
            session.view(NodeId::START);
            session.say(Notice::plain("The start of the game. The Right key steps through its moves"));
        }
        Table { own_path: arrival.own_path, ..Table::new(session, arrival.file) }
    }

    /// A board to analyse on, which enters the library only once something is done to it.
    pub fn for_analysis(mut session: Session, file: GameFile) -> Table {
        session.set_mode(Mode::Analysis);
        Table { saved: Some(session.game().revision()), ..Table::new(session, file) }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn return_to_play(&mut self) {
        self.session.set_mode(Mode::Play);
    }

    /// The least that leaves a few moves of the list in sight.
    fn panel_height(&self, has_tracker: bool) -> f32 {
        let seats = 33.0 * self.session.game().header().seats.len() as f32 + if has_tracker { 110.0 } else { 0.0 };
        match (self.session.game().kind(), self.session.mode()) {
            (Kind::CuChess, Mode::Play) => 310.0,
            (Kind::CuChess, Mode::Analysis) if self.analysis.review(&self.session).is_some() => 520.0,
            (Kind::CuChess, Mode::Analysis) => 340.0,
            (Kind::CuBar, Mode::Play) => 298.0 + seats,
            (Kind::CuBar, Mode::Analysis) => 350.0 + seats,
        }
    }

    /// Passes on all that the session has to show, and saves the record if it has changed.
    fn catch_up(&mut self, desk: &mut Desk) {
        if self.session.has_secrets() || !self.session.allows_help() {
            self.return_to_play();
        }
        self.analysis.tick(&self.session, desk.preferences.engine, &desk.waker);
        stage::act(self.session.take_cues(), &mut self.board, desk);
        let game = self.session.game();
        if self.saved.replace(game.revision()) != Some(game.revision()) {
            self.file.save(&desk.saver, game);
        }
        let mover = game.seat_to_move(game.current());
        let follows =
            desk.preferences.turn_for_mover && game.kind() == Kind::CuChess && self.session.mode() == Mode::Play;
        if !follows {
            self.turned_for = None;
        } else if !self.board.is_sliding() && self.turned_for.replace(mover) != Some(mover) {
            self.board.set_turned(mover == Side::Black.index());
        }
    }
}

impl Screen for Table {
    fn tick(&mut self, ctx: &Context, desk: &mut Desk) {
        self.session.set_coach(desk.preferences.coach);
        if let Some(wait) = self.session.tick(Duration::from_secs_f64(ctx.input(|input| input.time))) {
            ctx.request_repaint_after(wait);
        }
        self.catch_up(desk);
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let solid = if self.session.game().kind() == Kind::CuChess { Solid::Tower } else { Solid::Cube };
        let threats = desk.preferences.threats && self.session.allows_help();
        let (mut scene, mut status) = self.session.picture(self.board.pointing(), &self.board.net(solid), threats);
        if let Some(words) = self.analysis.decorate(&self.session, self.panel.pointed_line, &mut scene)
            && self.session.is_at_rest()
        {
            status = words;
        }
        let needs = stage::Needs {
            height: self.panel_height(desk.preferences.tracker),
            threats: solid == Solid::Tower && self.session.allows_help(),
        };
        let (session, panel, turned) = (&mut self.session, &mut self.panel, self.board.orientation().turned);
        let mut commented = None;
        let staged = stage::show_with(needs, ui, desk, &mut self.board, (scene, &status), |ui, desk| {
            commented = panel.show(ui, desk, (session, &mut self.analysis), turned);
        });
        staged.gestures.iter().for_each(|&gesture| self.session.gesture(gesture));
        if let Some(square) = self.session.promoting().filter(|_| staged.gestures.is_empty()) {
            let side = Side::ALL[self.session.game().seat_to_move(self.session.shown())];
            match promotion::show(ui, &self.board, (square, side), desk.preferences.figures) {
                Some(Ok(role)) => self.session.promote(role),
                Some(Err(gesture)) => self.session.gesture(gesture),
                None => {}
            }
        }
        self.result_card(ui, &staged, desk);
        self.coach_card(ui, &staged);
        commented.into_iter().for_each(|id| self.ask_for_comment(id));
        self.show_dialogs(ui, desk);
        self.catch_up(desk);
        stage::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        commands::can(&self.session, command)
    }

    fn perform(&mut self, command: Command, ctx: &Context, desk: &mut Desk) {
        self.carry_out(command, ctx, desk);
        self.catch_up(desk);
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.session.leave();
        self.dialog = None;
        self.catch_up(desk);
        self.analysis.stop();
    }
}
