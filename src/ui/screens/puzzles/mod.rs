//! The Puzzles screen: the trainer, with the shipped puzzles and the users' books.

mod books;
mod list;
mod panel;

use culica_core::geometry::Solid;
use egui::{Context, Ui};

use super::Screen;
use crate::app::board::{Headline, Picture};
use crate::app::puzzles::{
    Collection, CollectionId, PuzzleController, PuzzleProgress, PuzzleQueue, PuzzleStatus, sheet,
};
use crate::app::{Phase, StatusMessage};
use crate::content::Book;
use crate::record::{Game, GameKind, Header};
use crate::scene::Scene;
use crate::storage::Persisted;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::move_box::MoveBox;
use crate::ui::{board_layout, diagram};

/// The Puzzles tab.
pub struct PuzzlesScreen {
    queue: PuzzleQueue,
    progress: Persisted<PuzzleProgress>,
    board: Board,
    move_box: MoveBox,
    /// The puzzle that the list was last scrolled to.
    scrolled_to: Option<usize>,
    dialog: Option<books::BookDialog>,
    /// The open book is from outside, and has no stored copy yet.
    is_adopting: bool,
}

impl PuzzlesScreen {
    /// It holds no puzzles until it is entered.
    pub fn new(app: &mut AppContext) -> PuzzlesScreen {
        let progress = app.load::<PuzzleProgress>();
        PuzzlesScreen {
            queue: PuzzleQueue::new(Collection::default(), app.current_player(), &progress, &app.waker),
            progress,
            board: Board::default(),
            move_box: MoveBox::default(),
            scrolled_to: None,
            dialog: None,
            is_adopting: false,
        }
    }

    /// Opens a book from outside, and keeps a copy.
    pub fn adopt(&mut self, book: Book, app: &mut AppContext) {
        // It can be solved at once, and even if no copy can be kept.
        self.train(Collection::of_book(&book), app);
        self.is_adopting = true;
        app.on_disk(|books| books.adopt(book), |app, title| app.request(Request::ShowBook(title)));
        if let [first, rest @ ..] = &self.queue.collection.errors[..] {
            let more = if rest.is_empty() { String::new() } else { format!(" The panel names {} more.", rest.len()) };
            app.banners.error(format!("{first}{more} The rest of the book is open."));
        }
    }

    pub fn show_book(&mut self, title: String, app: &AppContext) {
        self.choose(&CollectionId::Book(title), app);
    }

    /// Opens the collection anew, if it is not as it was last read.
    pub fn follow_books(&mut self, app: &AppContext) {
        let open = &self.queue.collection;
        let is_stale = match &open.source {
            CollectionId::Book(title) => app.books.book(title).is_none_or(|book| Collection::of_book(book) != *open),
            _ => open.cards.is_empty(),
        };
        if is_stale && !self.is_adopting {
            self.choose(&self.progress.collection.clone(), app);
        }
    }

    /// Begins the puzzle on a page of a book.
    pub fn solve(&mut self, book: String, page: usize, app: &mut AppContext) {
        self.choose(&CollectionId::Book(book), app);
        let index = self.queue.collection.cards.iter().position(|card| card.number == page + 1);
        if let Some(index) = index {
            self.queue.begin(index);
        }
    }

    fn choose(&mut self, source: &CollectionId, app: &AppContext) {
        let collection = Collection::of(source, &app.books).unwrap_or_else(Collection::cuchess);
        self.progress.collection = collection.source.clone();
        self.is_adopting = false;
        self.train(collection, app);
    }

    fn train(&mut self, collection: Collection, app: &AppContext) {
        self.queue = PuzzleQueue::new(collection, app.current_player(), &self.progress, &app.waker);
        self.scrolled_to = None;
    }

    /// Passes on all that the trainer has to show, and keeps its result.
    fn sync(&mut self, app: &mut AppContext) {
        self.progress.pull(&app.saver);
        if self.queue.player != app.current_player() {
            let collection = std::mem::take(&mut self.queue.collection);
            self.train(collection, app);
        }
        let Some(trainer) = self.queue.trainer_mut() else { return };
        let (is_fresh, effects, result) = (trainer.take_freshness(), trainer.take_effects(), trainer.take_result());
        let Some(card) = self.queue.card() else { return };
        if is_fresh {
            self.move_box = MoveBox::default();
            self.board.set_turned(sheet::picture(&card.puzzle.task).1.turned);
            self.board.reset_view();
        }
        board_layout::apply_effects(effects, &mut self.board, app);
        if let Some(is_solved) = result {
            self.progress.record(&self.queue.player, &card.id, is_solved);
            self.progress.save(&app.saver);
        }
    }

    fn picture(&self) -> Picture {
        match self.queue.trainer() {
            Some(trainer) => Picture {
                headline: self.headline(trainer),
                ..trainer.picture(self.board.pointing(), &self.board.net(Solid::Tower))
            },
            None => Picture::new(
                Scene::empty(Solid::Tower),
                StatusMessage::plain("This book has no puzzles. Make one in the Editor"),
            ),
        }
    }

    fn headline(&self, trainer: &PuzzleController) -> Headline {
        let was_missed =
            self.queue.index().is_some_and(|index| self.queue.status(index, &self.progress) == PuzzleStatus::Missed);
        Headline::new(match trainer.phase() {
            Phase::Solved if was_missed => "Solved, but not at first try".to_owned(),
            Phase::Solved => "✓ Solved".to_owned(),
            Phase::Wrong => "✗ That is not it".to_owned(),
            _ => self.queue.card().map(|card| card.puzzle.task.to_string()).unwrap_or_default(),
        })
    }

    /// The puzzle as a game, with the moves made so far.
    fn game(&self) -> Option<Game> {
        let start = self.queue.card()?.puzzle.task.start();
        let mut game = Game::new(start, Header { revealed: true, ..Header::new(2) });
        if let Game::CuChess(record) = &mut game {
            // A game may end by a draw that a puzzle ignores.
            for &mv in self.queue.trainer()?.line().0 {
                if record.play(mv).is_err() {
                    break;
                }
            }
        }
        Some(game)
    }
}

impl Screen for PuzzlesScreen {
    fn game_kind(&self) -> Option<GameKind> {
        self.queue.card().map(|card| card.puzzle.task.kind())
    }

    /// A book stays open, since it may hold both games.
    fn follow_game(&mut self, game: GameKind, app: &mut AppContext) {
        let wanted = match game {
            GameKind::CuChess => CollectionId::CuChess,
            GameKind::CuBar => CollectionId::CuBar,
        };
        if wanted != self.progress.collection && !matches!(self.progress.collection, CollectionId::Book(_)) {
            self.choose(&wanted, app);
        }
    }

    fn enter(&mut self, app: &mut AppContext) {
        app.refresh_books();
        self.progress.refresh(&app.saver);
        if !matches!(self.progress.collection, CollectionId::Book(_)) {
            self.follow_books(app);
        }
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some(wait) = self.queue.trainer_mut().and_then(|trainer| trainer.tick(app.now)) {
            ctx.request_repaint_after(wait);
        }
        self.sync(app);
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);
        let (picture, shown) = (self.picture(), self.queue.card().map(|card| card.id.clone()));
        let mut board = std::mem::take(&mut self.board);
        let response = board_layout::show(ui, app, &mut board, picture, |ui, app| self.panel(ui, app));
        self.board = board;
        let is_the_same = shown.as_ref() == self.queue.card().map(|card| &card.id);
        if is_the_same && let Some(trainer) = self.queue.trainer_mut() {
            for input in &response.inputs {
                trainer.input(input);
            }
        }
        self.show_dialog(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        let trainer = |can: fn(&PuzzleController) -> bool| self.queue.trainer().is_some_and(can);
        match command {
            Command::SaveAs => matches!(self.queue.collection.source, CollectionId::Book(_)),
            Command::Hint => trainer(PuzzleController::can_help),
            Command::Undo => trainer(PuzzleController::can_take_back),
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
        let card = self.queue.card().cloned();
        match (command, self.queue.trainer_mut().zip(card)) {
            (Command::SaveAs, _) => self.save_a_copy(app),
            (Command::Analyse, _) => {
                if let Some(game) = self.game() {
                    app.request(Request::Analyse(game.into()));
                }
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
            (Command::EditPosition, Some((_, card))) => app.request(match &self.queue.collection.source {
                CollectionId::Book(title) => Request::Revise(title.clone(), card.number - 1, Box::new(card.puzzle)),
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
