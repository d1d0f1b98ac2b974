//! The Learn screen: the list of lessons, an exercise, the explorer, and the rules over any of them.

mod controls;
mod exercise;
mod explorer;
mod menu;
mod rules;

use egui::{Context, Ui};
use exercise::ExercisePage;
use explorer::ExplorerPage;
use rules::RuleScreen;

use super::Screen;
use crate::app::lessons::{ExerciseIndex, LessonProgress};
use crate::content::Rule;
use crate::record::GameKind;
use crate::storage::Persisted;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::{board_layout, widgets};

enum LearnPage {
    Menu,
    Exercise(Box<ExercisePage>),
    Explorer(Box<ExplorerPage>),
}

/// Where a page asks to go.
#[derive(Clone, Copy)]
enum Destination {
    Menu,
    Exercise(ExerciseIndex),
    Explorer,
    Rule(Rule),
    /// From the rules to wherever they were opened from.
    Back,
    /// To the question whether to forget the player's stars.
    Reset,
}

/// The Learn tab.
pub struct LearnScreen {
    game: GameKind,
    page: LearnPage,
    /// Lies over the page, with the tab whose refusal led to it.
    rule: Option<(RuleScreen, Tab)>,
    progress: Persisted<LessonProgress>,
    asks_to_reset: bool,
}

impl LearnScreen {
    pub fn new(app: &mut AppContext) -> LearnScreen {
        LearnScreen {
            game: GameKind::CuChess,
            page: LearnPage::Menu,
            rule: None,
            progress: app.load(),
            asks_to_reset: false,
        }
    }

    /// Opens a game's first exercise that the player has not solved, or else its list of lessons.
    pub fn begin(&mut self, game: GameKind, app: &mut AppContext) {
        self.game = game;
        let first = self.progress.first_open(&app.current_player(), ExerciseIndex::all(game));
        self.go(first.map_or(Destination::Menu, Destination::Exercise), app);
    }

    pub fn show_rule(&mut self, rule: Rule, came_from: Tab) {
        let came_from = self.rule.as_ref().map_or(came_from, |(_, tab)| *tab);
        self.rule = Some((RuleScreen::new(rule), came_from));
    }

    fn go(&mut self, to: Destination, app: &mut AppContext) {
        match to {
            Destination::Menu => self.page = LearnPage::Menu,
            Destination::Exercise(place) => {
                self.game = place.game;
                self.rule = None;
                self.page = LearnPage::Exercise(Box::new(ExercisePage::new(place, app)));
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
        }
    }

    fn ask_to_reset(&mut self, ctx: &Context, app: &mut AppContext) {
        let (game, player) = (self.game, crate::record::printable(&app.current_player().name).into_owned());
        let question = format!("All of {player}'s stars in {} will be forgotten.", game.name());
        if let Some(agreed) = widgets::confirm_irreversible(ctx, "Start again?", question, ["Reset", "Keep them"]) {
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
        Some(self.game)
    }

    fn follow_game(&mut self, game: GameKind, _: &mut AppContext) {
        if game != self.game {
            self.game = game;
            self.page = LearnPage::Menu;
        }
    }

    fn enter(&mut self, app: &mut AppContext) {
        self.progress.refresh(&app.saver);
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        if let LearnPage::Exercise(page) = &mut self.page
            && let Some(wait) = page.tick(app.now, app)
        {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let to = match (&mut self.rule, &mut self.page) {
            (Some((page, tab)), under) => {
                let back = match (tab, under) {
                    (Tab::Play | Tab::Analysis, _) => "← Back to the game",
                    (Tab::Learn, LearnPage::Menu) => "← Lessons",
                    _ => "← Back",
                };
                page.show(ui, app, back)
            }
            (None, LearnPage::Menu) => menu::show(ui, app, &mut self.game, &self.progress),
            (None, LearnPage::Exercise(page)) => page.show(ui, app, &self.progress),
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
            (None, LearnPage::Explorer(page)) => Some(&mut page.board),
        }
    }

    fn leave(&mut self, _: &mut AppContext) {
        self.rule = None;
        self.asks_to_reset = false;
    }
}
