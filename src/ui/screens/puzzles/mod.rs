//! The Puzzles screen: the trainer, with the shipped puzzles, the player's own mistakes and the users' books.

mod books;
mod commands;
mod list;
mod modes;
mod panel;
mod picture;
mod results;
mod standing;
mod task;
mod themes;
mod worksheet;

use culica_core::geometry::Solid;
use egui::{Context, Ui};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Screen;
use crate::app::board::{Headline, Picture};
use crate::app::puzzles::{
    Collection, CollectionId, ListedPuzzle, OpenPuzzle, PuzzleProgress, TimedRun, Trainer, TrainingMode, sheet,
};
use crate::app::words::sentence;
use crate::app::{Phase, StatusMessage};
use crate::content::{Book, Task};
use crate::locale::{Language, sentences, tr};
use crate::record::GameKind;
use crate::scene::{Finish, Scene};
use crate::storage::Persisted;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::move_box::MoveBox;

/// What lies over the screen.
enum PuzzleDialog {
    Book(books::BookDialog),
    Themes,
    List(list::ListDialog),
    Worksheet(Box<worksheet::WorksheetDialog>),
}

/// The Puzzles tab.
pub struct PuzzlesScreen {
    trainer: Trainer,
    progress: Persisted<PuzzleProgress>,
    board: Board,
    move_box: MoveBox,
    dialog: Option<PuzzleDialog>,
    /// The day on which the screen was entered, and the player's mistakes that are due on it.
    today: Date,
    due_mistakes: Vec<ListedPuzzle>,
    /// The language of those mistakes' titles and notes, and of a book's faults.
    language: Language,
    /// The puzzle that a book's list was last scrolled to.
    scrolled_to: Option<usize>,
    /// The open book is from outside, and has no stored copy yet.
    is_adopting: bool,
}

impl PuzzlesScreen {
    /// It holds no puzzles until it is entered.
    pub fn new(app: &mut AppContext) -> PuzzlesScreen {
        let progress = app.load::<PuzzleProgress>();
        PuzzlesScreen {
            trainer: Trainer::new(Collection::default(), app.current_player(), &progress, &app.waker),
            progress,
            board: Board::default(),
            move_box: MoveBox::default(),
            dialog: None,
            today: Date::default(),
            due_mistakes: Vec::new(),
            language: Language::current(),
            scrolled_to: None,
            is_adopting: false,
        }
    }

    /// Opens a book from outside, and keeps a copy.
    pub fn adopt(&mut self, book: Book, app: &mut AppContext) {
        // It can be solved at once, and even if no copy can be kept.
        self.train(Collection::of_book(&book), app);
        self.is_adopting = true;
        app.on_disk(|books| books.adopt(book), |app, title| app.request(Request::ShowBook(title)));
        if let [first, rest @ ..] = &self.trainer.collection().errors[..] {
            let more = if rest.is_empty() { String::new() } else { tr!("puzzle-book-more-faults", count = rest.len()) };
            app.banners.error(sentences([sentence(first).as_str(), more.as_str(), tr!("puzzle-book-rest-open")]));
        }
    }

    pub fn show_book(&mut self, title: String, app: &mut AppContext) {
        self.choose(CollectionId::Book(title), app);
    }

    /// Opens the chosen collection, if it is not open as it was last read.
    pub fn follow_books(&mut self, app: &mut AppContext) {
        let open = self.trainer.collection();
        let is_stale = match &self.progress.collection {
            CollectionId::Book(title) => app.books.book(title).is_none_or(|book| Collection::of_book(book) != *open),
            shipped => open.source != *shipped || open.puzzles.is_empty(),
        };
        if is_stale && !self.is_adopting {
            self.choose(self.progress.collection.clone(), app);
        }
    }

    /// Begins the puzzle on a page of a book.
    pub fn solve(&mut self, book: String, page: usize, app: &mut AppContext) {
        self.choose(CollectionId::Book(book), app);
        if let Some(index) = self.trainer.collection().puzzles.iter().position(|listed| listed.number == page + 1) {
            self.trainer.choose(index, &self.progress);
        }
    }

    /// Shipped puzzles that have not been read yet are read in the background, and `follow_books` then opens them.
    fn choose(&mut self, mut source: CollectionId, app: &mut AppContext) {
        if source.game().is_none() && app.books.book(source.title()).is_none() {
            source = CollectionId::CuChess;
        }
        self.progress.collection = source.clone();
        self.is_adopting = false;
        let collection = match source.game() {
            Some(game) if !Collection::is_read(game) => {
                app.on_disk(move |_| Ok(Collection::shipped(game)), |app, _| app.request(Request::BooksChanged));
                Collection { source, ..Collection::default() }
            }
            _ => Collection::of(&source, &app.books).unwrap_or_default(),
        };
        self.train(collection, app);
    }

    fn train(&mut self, collection: Collection, app: &AppContext) {
        self.trainer = Trainer::new(collection, app.current_player(), &self.progress, &app.waker);
        self.scrolled_to = None;
        self.find_due_mistakes(app);
    }

    fn find_due_mistakes(&mut self, app: &AppContext) {
        self.today = jiff::Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
        self.due_mistakes = app.mistakes.due(self.trainer.player(), self.today);
    }

    /// Passes on all that the trainer has to show, and keeps its result.
    fn sync(&mut self, app: &mut AppContext) {
        if self.progress.pull(&app.saver) {
            self.trainer.refresh(&self.progress);
        }
        if *self.trainer.player() != app.current_player() {
            self.train(self.trainer.collection().clone(), app);
        }
        if self.language != Language::current() {
            self.language = Language::current();
            self.trainer.refresh(&self.progress);
            self.find_due_mistakes(app);
            if matches!(self.trainer.mode(), TrainingMode::Mistakes(_)) {
                self.trainer.start_mistakes(self.due_mistakes.clone(), &self.progress);
            }
        }
        let Some(controller) = self.trainer.controller_mut() else { return };
        let is_new = controller.take_is_new();
        let effects = controller.take_effects();
        let result = self.trainer.settle(&mut self.progress);
        let Some(OpenPuzzle { listed, .. }) = self.trainer.open() else { return };
        if is_new {
            self.move_box = MoveBox::default();
            self.board.set_turned(sheet::picture(&listed.puzzle.task).1.turned);
            self.board.reset_view();
        }
        board_layout::apply_effects(effects, &mut self.board, app);
        if let (Some(is_solved), TrainingMode::Mistakes(_)) = (result, self.trainer.mode()) {
            app.mistakes.record(self.trainer.player(), &listed.id, is_solved, self.today);
            app.mistakes.save(&app.saver);
            self.find_due_mistakes(app);
        }
        if result.is_some() {
            self.progress.save(&app.saver);
        }
    }

    fn picture(&self) -> Picture {
        let Some(open) = self.trainer.open() else {
            return match self.trainer.collection().source.game() {
                Some(game) => Picture::new(Scene::empty(game.solid()), StatusMessage::default()),
                None => {
                    let status = StatusMessage::plain(tr!("puzzle-book-empty"));
                    Picture::new(Scene::empty(Solid::Tower), status)
                }
            };
        };
        let picture = open.controller.picture(self.board.pointing(), &self.board.net(Solid::Tower));
        match self.trainer.timed_run() {
            Some(run) if run.is_over() => end_of_run(run, picture.scene),
            _ => Picture { headline: headline(open), ..picture },
        }
    }

    fn show_dialog(&mut self, ctx: &Context, app: &mut AppContext) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let stays_open = match &mut dialog {
            PuzzleDialog::Book(dialog) => dialog.show(ctx, self.trainer.collection().source.title(), app),
            PuzzleDialog::Themes => themes::show(ctx, &mut self.trainer, &self.progress),
            PuzzleDialog::List(dialog) => dialog.show(ctx, &mut self.trainer, &self.progress),
            PuzzleDialog::Worksheet(dialog) => dialog.show(ctx, app),
        };
        if stays_open {
            self.dialog = Some(dialog);
        }
    }
}

fn headline(open: &OpenPuzzle) -> Headline {
    Headline::new(match open.controller.phase() {
        Phase::Solved if open.controller.took_hint() => tr!("puzzle-headline-solved-hinted").to_owned(),
        Phase::Solved if open.result == Some(false) => tr!("puzzle-headline-solved-late").to_owned(),
        Phase::Solved => tr!("puzzle-headline-solved").to_owned(),
        Phase::Wrong => tr!("puzzle-headline-wrong").to_owned(),
        Phase::Shown if matches!(open.listed.puzzle.task, Task::CuBar(..)) => {
            tr!("puzzle-headline-solution").to_owned()
        }
        _ => match &open.listed.puzzle.task {
            // The shipped ones begin with those for a child, who does not know what going out is.
            Task::CuBar(state, _) if open.listed.rating.is_some() => match state.rack(state.to_move()).len() {
                1 => tr!("puzzle-headline-last-peg").to_owned(),
                _ => tr!("puzzle-headline-all-pegs").to_owned(),
            },
            task => task.to_string(),
        },
    })
}

fn end_of_run(run: &TimedRun, scene: Scene) -> Picture {
    let TimedRun { solved, to_beat, .. } = *run;
    let status = if solved > to_beat {
        StatusMessage::good(tr!("run-new-best"))
    } else if to_beat > 0 {
        StatusMessage::plain(tr!("run-best-is", best = to_beat))
    } else {
        StatusMessage::plain(tr!("run-none-solved"))
    };
    let title = if run.time_left.is_zero() {
        tr!("run-time-is-up", solved = solved)
    } else {
        tr!("run-three-misses", solved = solved)
    };
    Picture { headline: Headline::new(title), ..Picture::new(scene, status) }
}

impl Screen for PuzzlesScreen {
    fn game_kind(&self) -> Option<GameKind> {
        self.trainer.open().map(|open| open.listed.puzzle.task.kind()).or(self.trainer.collection().source.game())
    }

    /// A book stays open, since it may hold both games.
    fn follow_game(&mut self, game: GameKind, _: &mut AppContext) {
        if self.progress.collection.game().is_some() {
            self.progress.collection = CollectionId::of_game(game);
        }
    }

    fn enter(&mut self, app: &mut AppContext) {
        if self.progress.collection.game().is_some() {
            self.follow_books(app);
        }
        app.refresh_books();
        self.progress.refresh(&app.saver);
        self.find_due_mistakes(app);
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some(wait) = self.trainer.tick(app.now, &self.progress) {
            ctx.request_repaint_after(wait);
        }
        self.sync(app);
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.sync(app);
        let mut picture = self.picture();
        if self.game_kind() == Some(GameKind::CuBar) && !app.settings.notation && !self.move_box.is_wanted(ui) {
            picture.scene.finish = Finish::Bare;
        }
        let shown = self.trainer.open().map(|open| open.listed.id.clone());
        let emblem = self.trainer.open().map(|open| board_layout::Emblem::Peg(task::art(&open.listed.puzzle.task)));
        let rack = self.game_kind() == Some(GameKind::CuBar);
        let mut needs = board_layout::PanelNeeds { rack, bar: true, emblem, ..Default::default() };
        if self.trainer.collection().source.game() == Some(GameKind::CuBar) {
            needs.height = panel::CUBAR_HEIGHT;
        }
        needs.card_under_tower = self.offers_modes();
        let mut board = std::mem::take(&mut self.board);
        let response = board_layout::show_around(needs, ui, app, &mut board, picture, |ui, app, around| {
            self.rack(ui, around);
            self.side(ui, around, app);
        });
        self.board = board;
        if shown.as_ref() == self.trainer.open().map(|open| &open.listed.id) {
            for input in &response.inputs {
                self.trainer.input(input);
            }
        }
        self.show_dialog(ui, app);
        self.sync(app);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        self.can_perform(command)
    }

    fn perform(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        self.perform_command(command, ctx, app);
        self.sync(app);
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn leave(&mut self, _: &mut AppContext) {
        self.dialog = None;
    }
}
