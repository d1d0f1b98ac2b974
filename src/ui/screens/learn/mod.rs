//! The Learn screen: the list of lessons, an exercise, the timed drill, the explorer, and the rules over any of them.

mod cards;
mod controls;
mod drill;
mod exercise;
mod explorer;
mod goal;
mod hand;
mod legend;
mod menu;
mod move_diagram;
mod rules;
mod table;

use drill::DrillPage;
use egui::{Context, Ui};
use exercise::ExercisePage;
use explorer::ExplorerPage;
use menu::MenuChoice;
use rules::RuleScreen;

use super::Screen;
use crate::app::lessons::{CourseIndex, ExerciseIndex, LessonProgress};
use crate::content::Rule;
use crate::locale::{shown_name, tr};
use crate::record::{GameKind, printable};
use crate::storage::Persisted;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::{board_layout, widgets};

enum LearnPage {
    Menu,
    Exercise(Box<ExercisePage>),
    TimedDrill(Box<DrillPage>),
    Explorer(Box<ExplorerPage>),
}

/// Where a page asks to go.
#[derive(Clone, Copy)]
enum Destination {
    Menu,
    Exercise(ExerciseIndex),
    TimedDrill,
    Explorer,
    Rule(Rule),
    /// From the rules to wherever they were opened from.
    Back,
    /// To the question whether to forget the player's stars.
    Reset,
}

/// The Learn tab.
pub struct LearnScreen {
    choice: MenuChoice,
    page: LearnPage,
    /// Lies over the page, with the tab whose refusal led to it.
    rule: Option<(RuleScreen, Tab)>,
    progress: Persisted<LessonProgress>,
    asks_to_reset: bool,
}

impl LearnScreen {
    pub fn new(app: &mut AppContext) -> LearnScreen {
        LearnScreen {
            choice: MenuChoice { game: GameKind::CuChess, course: None },
            page: LearnPage::Menu,
            rule: None,
            progress: app.load(),
            asks_to_reset: false,
        }
    }

    /// Opens the exercise that the player should do next. A newcomer with two ways in gets the list, to choose one.
    pub fn begin(&mut self, game: GameKind, app: &mut AppContext) {
        self.choice = MenuChoice { game, course: None };
        self.rule = None;
        let player = app.current_player();
        let is_newcomer = self.progress.solved(&player, ExerciseIndex::all(game)) == 0;
        match self.progress.suggestion(&player, game) {
            Some(next) if !is_newcomer || CourseIndex::shortcut(game).is_none() => {
                self.go(Destination::Exercise(next), app);
            }
            _ => self.go(Destination::Menu, app),
        }
    }

    pub fn show_rule(&mut self, rule: Rule, came_from: Tab) {
        let came_from = self.rule.as_ref().map_or(came_from, |(_, tab)| *tab);
        self.rule = Some((RuleScreen::new(rule), came_from));
        self.pause_drill();
    }

    fn pause_drill(&mut self) {
        if let LearnPage::TimedDrill(page) = &mut self.page {
            page.drill.pause();
        }
    }

    fn go(&mut self, to: Destination, app: &mut AppContext) {
        match to {
            Destination::Menu => self.page = LearnPage::Menu,
            Destination::Exercise(index) => {
                self.choice = MenuChoice { game: index.course.game, course: Some(index.course) };
                self.rule = None;
                self.page = LearnPage::Exercise(Box::new(ExercisePage::new(index, app)));
            }
            Destination::TimedDrill => {
                self.page = LearnPage::TimedDrill(Box::new(DrillPage::new(&app.current_player())))
            }
            Destination::Explorer => self.page = LearnPage::Explorer(Box::default()),
            Destination::Rule(rule) => self.show_rule(rule, Tab::Learn),
            Destination::Back => {
                if let Some((_, tab)) = self.rule.take() {
                    app.request(Request::Go(tab));
                }
            }
            Destination::Reset => self.asks_to_reset = true,
        }
        app.waker.wake();
    }

    fn keep_stars(&mut self, app: &mut AppContext) {
        if let LearnPage::Exercise(page) = &mut self.page
            && let Some((exercise, stars)) = page.take_stars()
        {
            self.progress.record(&app.current_player(), exercise, stars);
            // The count of stars was drawn before this.
            app.waker.wake();
        }
    }

    fn ask_to_reset(&mut self, ctx: &Context, app: &mut AppContext) {
        let game = self.choice.game;
        let player = printable(&shown_name(&app.current_player().name)).into_owned();
        let question = tr!("learn-reset-question", player = player, game = game.name());
        if let Some(agreed) = widgets::confirm_irreversible(
            ctx,
            tr!("learn-reset-title"),
            question,
            [tr!("learn-reset-agree"), tr!("learn-reset-refuse")],
        ) {
            self.asks_to_reset = false;
            if agreed {
                self.progress.reset(&app.current_player(), game);
            }
        }
    }

    fn exercise(&self) -> Option<&ExercisePage> {
        let (LearnPage::Exercise(page), None) = (&self.page, &self.rule) else { return None };
        Some(page)
    }
}

impl Screen for LearnScreen {
    fn game_kind(&self) -> Option<GameKind> {
        Some(self.choice.game)
    }

    fn follow_game(&mut self, game: GameKind, _: &mut AppContext) {
        if game != self.choice.game {
            self.choice.game = game;
            self.page = LearnPage::Menu;
        }
    }

    fn enter(&mut self, app: &mut AppContext) {
        self.progress.refresh(&app.saver);
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        let wait = match &mut self.page {
            LearnPage::Exercise(page) => page.tick(app.now, app),
            LearnPage::TimedDrill(page) if self.rule.is_none() => page.drill.tick(app.now),
            _ => None,
        };
        if let Some(wait) = wait {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let to = match (&mut self.rule, &mut self.page) {
            (Some((page, tab)), under) => {
                let back = match (tab, under) {
                    (Tab::Play | Tab::Analysis, _) => tr!("learn-back-to-game"),
                    (Tab::Learn, LearnPage::Menu) => tr!("learn-back-to-lessons"),
                    _ => tr!("learn-back"),
                };
                page.show(ui, app, back)
            }
            (None, LearnPage::Menu) => menu::show(ui, app, &mut self.choice, &self.progress),
            (None, LearnPage::Exercise(page)) => page.show(ui, app, &self.progress),
            (None, LearnPage::TimedDrill(page)) => page.show(ui, app, &mut self.progress),
            (None, LearnPage::Explorer(page)) => page.show(ui, app),
        };
        self.keep_stars(app);
        if let Some(to) = to {
            self.go(to, app);
        }
        if self.asks_to_reset {
            self.ask_to_reset(ui, app);
        }
        self.progress.pull(&app.saver);
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        command == Command::Hint && self.exercise().is_some_and(ExercisePage::can_hint)
    }

    fn perform(&mut self, _: Command, _: &Context, _: &mut AppContext) {
        if let LearnPage::Exercise(page) = &mut self.page {
            page.hint();
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        match (&mut self.rule, &mut self.page) {
            (Some((page, _)), _) => Some(&mut page.board),
            (None, LearnPage::Menu) => None,
            (None, LearnPage::Exercise(page)) => Some(&mut page.board),
            (None, LearnPage::TimedDrill(page)) => Some(&mut page.board),
            (None, LearnPage::Explorer(page)) => Some(&mut page.board),
        }
    }

    fn leave(&mut self, _: &mut AppContext) {
        self.rule = None;
        self.asks_to_reset = false;
        self.pause_drill();
    }
}
