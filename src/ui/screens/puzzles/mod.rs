//! The Puzzles screen: the trainer, with the shipped puzzles and the users' books.

mod books;
mod list;
mod panel;

use std::time::Duration;

use egui::{Context, Ui};

use super::Screen;
use crate::content::Book;
use crate::play::puzzles::{Collection, Progress, Source, Trainer, Training, sheet};
use crate::play::{Notice, Start};
use crate::record::{Game, Header};
use crate::scene::Scene;
use crate::storage::Store;
use crate::surface::Solid;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::desk::{Desk, Request};
use crate::ui::move_box::MoveBox;
use crate::ui::{diagram, promotion, stage};

const PROGRESS_FILE: &str = "puzzle-progress.json";

pub struct PuzzlesScreen {
    training: Training,
    progress: Progress,
    board: Board,
    move_box: MoveBox,
    /// The puzzle that the list was last scrolled to.
    scrolled_to: Option<usize>,
    dialog: Option<books::Dialog>,
}

impl PuzzlesScreen {
    /// It holds no puzzles until it is entered.
    pub fn new(desk: &mut Desk) -> PuzzlesScreen {
        let loaded = Store::<Progress>::load(desk.folders.data(PROGRESS_FILE));
        loaded.notice.into_iter().for_each(|notice| desk.banners.fault(notice));
        PuzzlesScreen {
            training: Training::new(Collection::default(), &desk.preferences.learner, &loaded.value, &desk.waker),
            progress: loaded.value,
            board: Board::default(),
            move_box: MoveBox::default(),
            scrolled_to: None,
            dialog: None,
        }
    }

    /// Opens a book from outside, and keeps a copy.
    pub fn open(&mut self, book: Book, desk: &mut Desk) {
        match desk.shelf.adopt(book.clone()) {
            Ok(title) => self.choose(&Source::Book(title), desk),
            Err(fault) => {
                desk.banners.fault(fault);
                self.train(Collection::of_book(&book), desk);
            }
        }
        if let [first, rest @ ..] = &self.training.collection.faults[..] {
            let more = if rest.is_empty() { String::new() } else { format!(" The panel names {} more.", rest.len()) };
            desk.banners.fault(format!("{first}{more} The rest of the book is open."));
        }
    }

    /// Begins the puzzle on a page of a book.
    pub fn solve(&mut self, book: String, page: usize, desk: &mut Desk) {
        self.choose(&Source::Book(book), desk);
        let index = self.training.collection.cards.iter().position(|card| card.number == page + 1);
        index.into_iter().for_each(|index| self.training.begin(index));
    }

    fn choose(&mut self, source: &Source, desk: &mut Desk) {
        let collection = Collection::of(source, &desk.shelf).unwrap_or_else(Collection::cuchess);
        if self.progress.collection != collection.source {
            self.progress.collection = collection.source.clone();
            self.save_progress(desk);
        }
        self.train(collection, desk);
    }

    fn train(&mut self, collection: Collection, desk: &Desk) {
        self.training = Training::new(collection, &desk.preferences.learner, &self.progress, &desk.waker);
        self.scrolled_to = None;
    }

    /// The file is read again first, since another window may have written to it.
    fn save_progress(&mut self, desk: &Desk) {
        let loaded = Store::<Progress>::load(desk.folders.data(PROGRESS_FILE));
        self.progress.absorb(loaded.value);
        loaded.store.save(&desk.saver, &self.progress);
    }

    /// Passes on all that the trainer has to show, and keeps its result.
    fn catch_up(&mut self, desk: &mut Desk) {
        if self.training.player != desk.preferences.learner {
            let collection = std::mem::take(&mut self.training.collection);
            self.train(collection, desk);
        }
        let Some(trainer) = self.training.trainer_mut() else { return };
        let (is_fresh, cues, result) = (trainer.take_freshness(), trainer.take_cues(), trainer.take_result());
        let Some(card) = self.training.card() else { return };
        if is_fresh {
            self.move_box = MoveBox::default();
            self.board.set_turned(sheet::picture(&card.puzzle.task).1.turned);
        }
        stage::act(cues, &mut self.board, desk);
        if let Some(is_solved) = result {
            self.progress.record(&self.training.player, &card.id, is_solved);
            self.save_progress(desk);
        }
    }

    fn picture(&self) -> (Scene, Notice) {
        match self.training.trainer() {
            Some(trainer) => trainer.picture(self.board.pointing(), &self.board.net(Solid::Tower)),
            None => (Scene::empty(Solid::Tower), Notice::plain("This book has no puzzles. Make one in the Editor")),
        }
    }

    /// The puzzle as a game, with the moves made so far.
    fn game(&self) -> Option<Game> {
        let start = Start::of_task(&self.training.card()?.puzzle.task);
        let mut game = start.game(Header { revealed: true, ..Header::new(2) });
        if let Game::CuChess(record) = &mut game {
            // A game may end by a draw that a puzzle ignores.
            _ = self.training.trainer()?.line().0.iter().try_for_each(|&mv| record.play(mv).map(drop));
        }
        Some(game)
    }
}

impl Screen for PuzzlesScreen {
    fn enter(&mut self, desk: &mut Desk) {
        desk.refresh_shelf();
        let (source, open) = (self.progress.collection.clone(), &self.training.collection);
        let is_stale = match &open.source {
            Source::Book(title) => desk.shelf.book(title).is_none_or(|book| Collection::of_book(book) != *open),
            _ => open.cards.is_empty(),
        };
        if is_stale {
            self.choose(&source, desk);
        }
    }

    fn tick(&mut self, ctx: &Context, desk: &mut Desk) {
        let now = Duration::from_secs_f64(ctx.input(|input| input.time));
        if let Some(wait) = self.training.trainer_mut().and_then(|trainer| trainer.tick(now)) {
            ctx.request_repaint_after(wait);
        }
        self.catch_up(desk);
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.catch_up(desk);
        let ((scene, status), shown) = (self.picture(), self.training.card().map(|card| card.id.clone()));
        let mut board = std::mem::take(&mut self.board);
        let staged = stage::show(ui, desk, &mut board, (scene, &status), |ui, desk| self.panel(ui, desk));
        self.board = board;
        let is_the_same = shown.as_ref() == self.training.card().map(|card| &card.id);
        if let Some(trainer) = self.training.trainer_mut().filter(|_| is_the_same) {
            staged.gestures.iter().for_each(|&gesture| trainer.gesture(gesture));
            let asked = trainer.promoting().filter(|_| staged.gestures.is_empty());
            match asked.and_then(|asked| promotion::show(ui, &self.board, asked, desk.preferences.figures)) {
                Some(Ok(role)) => trainer.promote(role),
                Some(Err(gesture)) => trainer.gesture(gesture),
                None => {}
            }
        }
        self.show_dialog(ui, desk);
        self.catch_up(desk);
        stage::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        let trainer = |can: fn(&Trainer) -> bool| self.training.trainer().is_some_and(can);
        match command {
            Command::SaveAs => matches!(self.training.collection.source, Source::Book(_)),
            Command::Hint => trainer(Trainer::can_help),
            Command::Undo => trainer(Trainer::can_take_back),
            Command::Back | Command::First => trainer(|trainer| trainer.can_step(-1)),
            Command::Forward | Command::Last => trainer(|trainer| trainer.can_step(1)),
            Command::Analyse => trainer(|trainer| trainer.phase().is_over()),
            Command::CopyPosition | Command::EditPosition | Command::ExportSvg | Command::ExportPng => {
                trainer(|_| true)
            }
            _ => false,
        }
    }

    fn perform(&mut self, command: Command, ctx: &Context, desk: &mut Desk) {
        let card = self.training.card().cloned();
        match (command, self.training.trainer_mut().zip(card)) {
            (Command::SaveAs, _) => self.save_a_copy(desk),
            (Command::Analyse, _) => {
                self.game().into_iter().for_each(|game| desk.request(Request::Analyse(game.into())))
            }
            (Command::Hint, Some((trainer, _))) => trainer.hint(),
            (Command::Undo, Some((trainer, _))) => trainer.take_back(),
            (Command::Back, Some((trainer, _))) => trainer.step(-1),
            (Command::Forward, Some((trainer, _))) => trainer.step(1),
            (Command::First, Some((trainer, _))) => trainer.step(isize::MIN),
            (Command::Last, Some((trainer, _))) => trainer.step(isize::MAX),
            (Command::CopyPosition, Some((_, card))) => {
                ctx.copy_text(card.puzzle.task.position_text());
                desk.banners.tell("Copied the position");
            }
            (Command::EditPosition, Some((_, card))) => desk.request(match &self.training.collection.source {
                Source::Book(title) => Request::Revise(title.clone(), Box::new(card.puzzle)),
                _ => Request::Edit(Start::of_task(&card.puzzle.task)),
            }),
            (Command::ExportSvg | Command::ExportPng, Some((_, card))) => {
                let (task, stem) = (&card.puzzle.task, format!("puzzle-{}", card.number));
                diagram::export(
                    command,
                    (sheet::picture(task).0, self.board.orientation()),
                    sheet::caption(task),
                    &stem,
                    desk,
                );
            }
            _ => {}
        }
        self.catch_up(desk);
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, _: &mut Desk) {
        self.dialog = None;
    }
}
