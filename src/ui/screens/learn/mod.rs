//! The Learn screen: the list of lessons, an exercise, the explorer, and the rules over any of them.

mod controls;
mod exercise;
mod explorer;
mod menu;
mod rules;

use std::time::Duration;

use egui::{Context, Ui};
use exercise::ExercisePage;
use explorer::ExplorerPage;
use rules::RulePage;

use super::Screen;
use crate::app::learn::{Place, Progress};
use crate::content::Rule;
use crate::record::GameKind;
use crate::storage::Store;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::{board_layout, widgets};

enum Page {
    Menu,
    Exercise(Box<ExercisePage>),
    Explorer(Box<ExplorerPage>),
}

/// Where a page asks to go.
#[derive(Clone, Copy)]
enum Go {
    Menu,
    Exercise(Place),
    Explorer,
    Rule(Rule),
    /// From the rules to wherever they were opened from.
    Back,
    /// To the question whether to forget the player's stars.
    Reset,
}

pub struct LearnScreen {
    game: GameKind,
    page: Page,
    /// Lies over the page, with the tab whose refusal led to it.
    rule: Option<(RulePage, Tab)>,
    progress: Progress,
    asks_to_reset: bool,
}

impl Default for LearnScreen {
    fn default() -> LearnScreen {
        let progress = Progress::default();
        LearnScreen { game: GameKind::CuChess, page: Page::Menu, rule: None, progress, asks_to_reset: false }
    }
}

impl LearnScreen {
    /// Opens a game's first exercise that the player has not solved, or else its list of lessons.
    pub fn begin(&mut self, game: GameKind, app: &mut AppContext) {
        self.game = game;
        let first = self.progress.first_open(&app.preferences.learner, Place::all(game));
        self.go(first.map_or(Go::Menu, Go::Exercise), app);
    }

    pub fn show_rule(&mut self, rule: Rule, came_from: Tab) {
        let came_from = self.rule.as_ref().map_or(came_from, |(_, tab)| *tab);
        self.rule = Some((RulePage::new(rule), came_from));
    }

    fn go(&mut self, to: Go, app: &mut AppContext) {
        match to {
            Go::Menu => self.page = Page::Menu,
            Go::Exercise(place) => {
                (self.game, self.rule) = (place.game, None);
                self.page = Page::Exercise(Box::new(ExercisePage::new(place, app)));
            }
            Go::Explorer => self.page = Page::Explorer(Box::default()),
            Go::Rule(rule) => self.show_rule(rule, Tab::Learn),
            Go::Back => self.rule.take().into_iter().for_each(|(_, tab)| app.request(Request::Go(tab))),
            Go::Reset => self.asks_to_reset = true,
        }
        app.waker.wake();
    }

    /// Reads the file anew, since another window may have added to it.
    fn reload(&mut self, app: &mut AppContext) -> Store<Progress> {
        app.saver.flush();
        let loaded = Store::<Progress>::load(app.folders.data(Progress::FILE));
        match loaded.notice {
            Some(notice) => app.banners.error(notice),
            // What could not be saved is still known while this window is open.
            None if app.saver.failure().is_some() => {}
            None => self.progress = loaded.value,
        }
        loaded.store
    }

    fn change_progress(&mut self, app: &mut AppContext, change: impl FnOnce(&mut Progress, &str)) {
        let store = self.reload(app);
        change(&mut self.progress, &app.preferences.learner);
        store.save(&app.saver, &self.progress);
    }

    fn keep_stars(&mut self, app: &mut AppContext) {
        if let Page::Exercise(page) = &mut self.page
            && let Some((exercise, stars)) = page.take_stars()
        {
            self.change_progress(app, |progress, player| progress.record(player, exercise, stars));
        }
    }

    fn ask_to_reset(&mut self, ctx: &Context, app: &mut AppContext) {
        let (game, player) = (self.game, crate::record::printable(&app.preferences.learner));
        let question = format!("All of {player}'s stars in {} will be forgotten.", game.name());
        if let Some(agreed) = widgets::confirm(ctx, "Start again?", question, ["Reset", "Keep them"]) {
            self.asks_to_reset = false;
            if agreed {
                self.change_progress(app, |progress, player| progress.reset(player, game));
            }
        }
    }

    fn exercise(&self) -> Option<&ExercisePage> {
        let (Page::Exercise(page), None) = (&self.page, &self.rule) else { return None };
        Some(page)
    }
}

impl Screen for LearnScreen {
    fn enter(&mut self, app: &mut AppContext) {
        self.reload(app);
    }

    fn tick(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Page::Exercise(page) = &mut self.page
            && let Some(wait) = page.tick(Duration::from_secs_f64(ctx.input(|input| input.time)), app)
        {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let to = match (&mut self.rule, &mut self.page) {
            (Some((page, tab)), under) => {
                let back = match (tab, under) {
                    (Tab::Play | Tab::Analysis, _) => "← Back to the game",
                    (Tab::Learn, Page::Menu) => "← Lessons",
                    _ => "← Back",
                };
                page.show(ui, app, back)
            }
            (None, Page::Menu) => menu::show(ui, app, &mut self.game, &self.progress),
            (None, Page::Exercise(page)) => page.show(ui, app, &self.progress),
            (None, Page::Explorer(page)) => page.show(ui, app),
        };
        self.keep_stars(app);
        to.into_iter().for_each(|to| self.go(to, app));
        if self.asks_to_reset {
            self.ask_to_reset(ui, app);
        }
        board_layout::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        command == Command::Hint && self.exercise().is_some_and(ExercisePage::can_hint)
    }

    fn perform(&mut self, _: Command, _: &Context, _: &mut AppContext) {
        if let Page::Exercise(page) = &mut self.page {
            page.hint();
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        match (&mut self.rule, &mut self.page) {
            (Some((page, _)), _) => Some(&mut page.board),
            (None, Page::Menu) => None,
            (None, Page::Exercise(page)) => Some(&mut page.board),
            (None, Page::Explorer(page)) => Some(&mut page.board),
        }
    }

    fn leave(&mut self, _: &mut AppContext) {
        (self.rule, self.asks_to_reset) = (None, false);
    }
}
