//! The Puzzles screen: the trainer, with the shipped puzzles and the users' books.

mod books;
mod list;
mod panel;
mod worksheet;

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
            _ => open.puzzles.is_empty(),
        };
        if is_stale && !self.is_adopting {
            self.choose(&self.progress.collection.clone(), app);
        }
    }

    /// Begins the puzzle on a page of a book.
    pub fn solve(&mut self, book: String, page: usize, app: &mut AppContext) {
        self.choose(&CollectionId::Book(book), app);
        let index = self.queue.collection.puzzles.iter().position(|listed| listed.number == page + 1);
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
        let Some(controller) = self.queue.controller_mut() else { return };
        let (is_new, effects, result) = (controller.take_is_new(), controller.take_effects(), controller.take_result());
        let Some(listed) = self.queue.current() else { return };
        if is_new {
            self.move_box = MoveBox::default();
            self.board.set_turned(sheet::picture(&listed.puzzle.task).1.turned);
            self.board.reset_view();
        }
        board_layout::apply_effects(effects, &mut self.board, app);
        if let Some(is_solved) = result {
            self.progress.record(&self.queue.player, &listed.id, is_solved);
            self.progress.save(&app.saver);
        }
    }

    fn picture(&self) -> Picture {
        match self.queue.controller() {
            Some(controller) => Picture {
                headline: self.headline(controller),
                ..controller.picture(self.board.pointing(), &self.board.net(Solid::Tower))
            },
            None => Picture::new(
                Scene::empty(Solid::Tower),
                StatusMessage::plain("This book has no puzzles. Make one in the Editor"),
            ),
        }
    }

    fn headline(&self, controller: &PuzzleController) -> Headline {
        let was_missed =
            self.queue.index().is_some_and(|index| self.queue.status(index, &self.progress) == PuzzleStatus::Missed);
        Headline::new(match controller.phase() {
            Phase::Solved if was_missed => "Solved, but not at first try".to_owned(),
            Phase::Solved => "✓ Solved".to_owned(),
            Phase::Wrong => "✗ That is not it".to_owned(),
            _ => self.queue.current().map(|listed| listed.puzzle.task.to_string()).unwrap_or_default(),
        })
    }

    /// The puzzle as a game, with the moves made so far.
    fn game(&self) -> Option<Game> {
        let start = self.queue.current()?.puzzle.task.start();
        let mut game = Game::new(start, Header { revealed: true, ..Header::new(2) });
        if let Game::CuChess(record) = &mut game {
            // A game may end by a draw that a puzzle ignores.
            for &mv in self.queue.controller()?.line().0 {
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
        self.queue.current().map(|listed| listed.puzzle.task.kind())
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
        if let Some(wait) = self.queue.controller_mut().and_then(|controller| controller.tick(app.now)) {
            ctx.request_repaint_after(wait);
        }
        self.sync(app);
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);
        let (picture, shown) = (self.picture(), self.queue.current().map(|listed| listed.id.clone()));
        let needs = board_layout::PanelNeeds { rack: self.game_kind() == Some(GameKind::CuBar), ..Default::default() };
        let mut board = std::mem::take(&mut self.board);
        let response = board_layout::show_around(needs, ui, app, &mut board, picture, |ui, app, around| {
            self.rack(ui, around.areas.rack);
            self.panel(&mut around.panel(ui), app);
        });
        self.board = board;
        let is_the_same = shown.as_ref() == self.queue.current().map(|listed| &listed.id);
        if is_the_same && let Some(controller) = self.queue.controller_mut() {
            for input in &response.inputs {
                controller.input(input);
            }
        }
        self.show_dialog(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        let controller = |can: fn(&PuzzleController) -> bool| self.queue.controller().is_some_and(can);
        match command {
            Command::SaveAs => matches!(self.queue.collection.source, CollectionId::Book(_)),
            Command::Hint => controller(PuzzleController::can_help),
            Command::Undo => controller(PuzzleController::can_take_back),
            Command::Back | Command::First => controller(|controller| controller.can_step(-1)),
            Command::Forward | Command::Last => controller(|controller| controller.can_step(1)),
            Command::Analyse => controller(|controller| controller.phase().is_over()),
            Command::CopyPosition | Command::EditPosition | Command::ExportSvg | Command::ExportPng => {
                controller(|_| true)
            }
            _ => false,
        }
    }

    fn perform(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let listed = self.queue.current().cloned();
        match (command, self.queue.controller_mut().zip(listed)) {
            (Command::SaveAs, _) => self.save_a_copy(app),
            (Command::Analyse, _) => {
                if let Some(game) = self.game() {
                    app.request(Request::Analyse(game.into()));
                }
            }
            (Command::Hint, Some((controller, _))) => controller.hint(),
            (Command::Undo, Some((controller, _))) => controller.take_back(),
            (Command::Back, Some((controller, _))) => controller.step(-1),
            (Command::Forward, Some((controller, _))) => controller.step(1),
            (Command::First, Some((controller, _))) => controller.step(isize::MIN),
            (Command::Last, Some((controller, _))) => controller.step(isize::MAX),
            (Command::CopyPosition, Some((_, listed))) => {
                ctx.copy_text(listed.puzzle.task.position_text());
                app.banners.info("Copied the position");
            }
            (Command::EditPosition, Some((_, listed))) => app.request(match &self.queue.collection.source {
                CollectionId::Book(title) => Request::Revise(title.clone(), listed.number - 1, Box::new(listed.puzzle)),
                _ => Request::Edit(listed.puzzle.task.start()),
            }),
            (Command::ExportSvg | Command::ExportPng, Some((_, listed))) => {
                let (task, stem) = (&listed.puzzle.task, format!("puzzle-{}", listed.number));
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
