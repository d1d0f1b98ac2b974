//! The Puzzles screen: the trainer, with the shipped puzzles and the users' books.

mod books;
mod list;
mod panel;

use std::time::Duration;

use culica_core::geometry::Solid;
use egui::{Context, Ui};

use super::Screen;
use crate::app::StatusMessage;
use crate::app::puzzles::{Collection, Progress, Source, Trainer, Training, sheet};
use crate::content::Book;
use crate::record::{Game, Header};
use crate::scene::Scene;
use crate::storage::Store;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::move_box::MoveBox;
use crate::ui::{board_layout, diagram, promotion};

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
    pub fn new(app: &mut AppContext) -> PuzzlesScreen {
        let loaded = Store::<Progress>::load(app.folders.data(PROGRESS_FILE));
        loaded.notice.into_iter().for_each(|notice| app.banners.error(notice));
        PuzzlesScreen {
            training: Training::new(Collection::default(), &app.preferences.learner, &loaded.value, &app.waker),
            progress: loaded.value,
            board: Board::default(),
            move_box: MoveBox::default(),
            scrolled_to: None,
            dialog: None,
        }
    }

    /// Opens a book from outside, and keeps a copy.
    pub fn open(&mut self, book: Book, app: &mut AppContext) {
        match app.book_store.adopt(book.clone()) {
            Ok(title) => self.choose(&Source::Book(title), app),
            Err(fault) => {
                app.banners.error(fault);
                self.train(Collection::of_book(&book), app);
            }
        }
        if let [first, rest @ ..] = &self.training.collection.faults[..] {
            let more = if rest.is_empty() { String::new() } else { format!(" The panel names {} more.", rest.len()) };
            app.banners.error(format!("{first}{more} The rest of the book is open."));
        }
    }

    /// Begins the puzzle on a page of a book.
    pub fn solve(&mut self, book: String, page: usize, app: &mut AppContext) {
        self.choose(&Source::Book(book), app);
        let index = self.training.collection.cards.iter().position(|card| card.number == page + 1);
        index.into_iter().for_each(|index| self.training.begin(index));
    }

    fn choose(&mut self, source: &Source, app: &mut AppContext) {
        let collection = Collection::of(source, &app.book_store).unwrap_or_else(Collection::cuchess);
        if self.progress.collection != collection.source {
            self.progress.collection = collection.source.clone();
            self.save_progress(app);
        }
        self.train(collection, app);
    }

    fn train(&mut self, collection: Collection, app: &AppContext) {
        self.training = Training::new(collection, &app.preferences.learner, &self.progress, &app.waker);
        self.scrolled_to = None;
    }

    /// The file is read again first, since another window may have written to it.
    fn save_progress(&mut self, app: &AppContext) {
        let loaded = Store::<Progress>::load(app.folders.data(PROGRESS_FILE));
        self.progress.absorb(loaded.value);
        loaded.store.save(&app.saver, &self.progress);
    }

    /// Passes on all that the trainer has to show, and keeps its result.
    fn sync(&mut self, app: &mut AppContext) {
        if self.training.player != app.preferences.learner {
            let collection = std::mem::take(&mut self.training.collection);
            self.train(collection, app);
        }
        let Some(trainer) = self.training.trainer_mut() else { return };
        let (is_fresh, effects, result) = (trainer.take_freshness(), trainer.take_effects(), trainer.take_result());
        let Some(card) = self.training.card() else { return };
        if is_fresh {
            self.move_box = MoveBox::default();
            self.board.set_turned(sheet::picture(&card.puzzle.task).1.turned);
        }
        board_layout::act(effects, &mut self.board, app);
        if let Some(is_solved) = result {
            self.progress.record(&self.training.player, &card.id, is_solved);
            self.save_progress(app);
        }
    }

    fn picture(&self) -> (Scene, StatusMessage) {
        match self.training.trainer() {
            Some(trainer) => trainer.picture(self.board.pointing(), &self.board.net(Solid::Tower)),
            None => {
                (Scene::empty(Solid::Tower), StatusMessage::plain("This book has no puzzles. Make one in the Editor"))
            }
        }
    }

    /// The puzzle as a game, with the moves made so far.
    fn game(&self) -> Option<Game> {
        let start = self.training.card()?.puzzle.task.start();
        let mut game = Game::new(start, Header { revealed: true, ..Header::new(2) });
        if let Game::CuChess(record) = &mut game {
            // A game may end by a draw that a puzzle ignores.
            _ = self.training.trainer()?.line().0.iter().try_for_each(|&mv| record.play(mv).map(drop));
        }
        Some(game)
    }
}

impl Screen for PuzzlesScreen {
    fn enter(&mut self, app: &mut AppContext) {
        app.refresh_books();
        let (source, open) = (self.progress.collection.clone(), &self.training.collection);
        let is_stale = match &open.source {
            Source::Book(title) => app.book_store.book(title).is_none_or(|book| Collection::of_book(book) != *open),
            _ => open.cards.is_empty(),
        };
        if is_stale {
            self.choose(&source, app);
        }
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        let now = Duration::from_secs_f64(ctx.input(|input| input.time));
        if let Some(wait) = self.training.trainer_mut().and_then(|trainer| trainer.tick(now)) {
            ctx.request_repaint_after(wait);
        }
        self.sync(app);
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);
        let ((scene, status), shown) = (self.picture(), self.training.card().map(|card| card.id.clone()));
        let mut board = std::mem::take(&mut self.board);
        let response = board_layout::show(ui, app, &mut board, (scene, &status), |ui, app| self.panel(ui, app));
        self.board = board;
        let is_the_same = shown.as_ref() == self.training.card().map(|card| &card.id);
        if let Some(trainer) = self.training.trainer_mut().filter(|_| is_the_same) {
            response.gestures.iter().for_each(|&gesture| trainer.gesture(gesture));
            let asked = trainer.promoting().filter(|_| response.gestures.is_empty());
            match asked.and_then(|asked| promotion::show(ui, &self.board, asked, app.preferences.figures)) {
                Some(Ok(role)) => trainer.promote(role),
                Some(Err(gesture)) => trainer.gesture(gesture),
                None => {}
            }
        }
        self.show_dialog(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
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

    fn perform(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let card = self.training.card().cloned();
        match (command, self.training.trainer_mut().zip(card)) {
            (Command::SaveAs, _) => self.save_a_copy(app),
            (Command::Analyse, _) => {
                self.game().into_iter().for_each(|game| app.request(Request::Analyse(game.into())))
            }
            (Command::Hint, Some((trainer, _))) => trainer.hint(),
            (Command::Undo, Some((trainer, _))) => trainer.take_back(),
            (Command::Back, Some((trainer, _))) => trainer.step(-1),
            (Command::Forward, Some((trainer, _))) => trainer.step(1),
            (Command::First, Some((trainer, _))) => trainer.step(isize::MIN),
            (Command::Last, Some((trainer, _))) => trainer.step(isize::MAX),
            (Command::CopyPosition, Some((_, card))) => {
                ctx.copy_text(card.puzzle.task.position_text());
                app.banners.info("Copied the position");
            }
            (Command::EditPosition, Some((_, card))) => app.request(match &self.training.collection.source {
                Source::Book(title) => Request::Revise(title.clone(), Box::new(card.puzzle)),
                _ => Request::Edit(card.puzzle.task.start()),
            }),
            (Command::ExportSvg | Command::ExportPng, Some((_, card))) => {
                let (task, stem) = (&card.puzzle.task, format!("puzzle-{}", card.number));
                diagram::export(
                    command,
                    (sheet::picture(task).0, self.board.orientation()),
                    sheet::caption(task),
                    &stem,
                    app,
                );
            }
            _ => {}
        }
        self.sync(app);
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, _: &mut AppContext) {
        self.dialog = None;
    }
}
