//! The Learn screen: the list of lessons, an exercise, the explorer, and the rules over any of them.

mod controls;
mod exercise;
mod explorer;
mod menu;
mod rules;

use std::time::Duration;

use egui::{Context, Ui};

use super::Screen;
use crate::content::Rule;
use crate::play::learn::{Place, Progress};
use crate::record::Kind;
use crate::storage::Store;
use crate::ui::board::Board;
use crate::ui::command::Command;
use crate::ui::desk::{Desk, Request, Tab};
use crate::ui::{stage, widgets};
use exercise::ExercisePage;
use explorer::ExplorerPage;
use rules::RulePage;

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
    game: Kind,
    page: Page,
    /// Lies over the page, with the tab whose refusal led to it.
    rule: Option<(RulePage, Tab)>,
    progress: Progress,
    asks_to_reset: bool,
}

impl Default for LearnScreen {
    fn default() -> LearnScreen {
        let progress = Progress::default();
        LearnScreen { game: Kind::CuChess, page: Page::Menu, rule: None, progress, asks_to_reset: false }
    }
}

impl LearnScreen {
    /// Opens a game's first exercise that the player has not solved, or else its list of lessons.
    pub fn begin(&mut self, game: Kind, desk: &mut Desk) {
        self.game = game;
        let first = self.progress.first_open(&desk.preferences.learner, Place::all(game));
        self.go(first.map_or(Go::Menu, Go::Exercise), desk);
    }

    pub fn show_rule(&mut self, rule: Rule, came_from: Tab) {
        let came_from = self.rule.as_ref().map_or(came_from, |(_, tab)| *tab);
        self.rule = Some((RulePage::new(rule), came_from));
    }

    fn go(&mut self, to: Go, desk: &mut Desk) {
        match to {
            Go::Menu => self.page = Page::Menu,
            Go::Exercise(place) => {
                (self.game, self.rule) = (place.game, None);
                self.page = Page::Exercise(Box::new(ExercisePage::new(place, desk)));
            }
            Go::Explorer => self.page = Page::Explorer(Box::default()),
            Go::Rule(rule) => self.show_rule(rule, Tab::Learn),
            Go::Back => self.rule.take().into_iter().for_each(|(_, tab)| desk.request(Request::Go(tab))),
            Go::Reset => self.asks_to_reset = true,
        }
        desk.waker.wake();
    }

    /// Reads the file anew, since another window may have added to it.
    fn reload(&mut self, desk: &mut Desk) -> Store<Progress> {
        desk.saver.flush();
        let loaded = Store::<Progress>::load(desk.folders.data(Progress::FILE));
        match loaded.notice {
            Some(notice) => desk.banners.fault(notice),
            // What could not be saved is still known while this window is open.
            None if desk.saver.failure().is_some() => {}
            None => self.progress = loaded.value,
        }
        loaded.store
    }

    fn change_progress(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Progress, &str)) {
        let store = self.reload(desk);
        change(&mut self.progress, &desk.preferences.learner);
        store.save(&desk.saver, &self.progress);
    }

    fn keep_stars(&mut self, desk: &mut Desk) {
        if let Page::Exercise(page) = &mut self.page
            && let Some((exercise, stars)) = page.take_stars()
        {
            self.change_progress(desk, |progress, player| progress.record(player, exercise, stars));
        }
    }

    fn ask_to_reset(&mut self, ctx: &Context, desk: &mut Desk) {
        let (game, player) = (self.game, crate::record::printable(&desk.preferences.learner));
        let question = format!("All of {player}'s stars in {} will be forgotten.", game.name());
        if let Some(agreed) = widgets::confirm(ctx, "Start again?", question, ["Reset", "Keep them"]) {
            self.asks_to_reset = false;
            if agreed {
                self.change_progress(desk, |progress, player| progress.reset(player, game));
            }
        }
    }

    fn exercise(&self) -> Option<&ExercisePage> {
        let (Page::Exercise(page), None) = (&self.page, &self.rule) else { return None };
        Some(page)
    }
}

impl Screen for LearnScreen {
    fn enter(&mut self, desk: &mut Desk) {
        self.reload(desk);
    }

    fn tick(&mut self, ctx: &Context, desk: &mut Desk) {
        if let Page::Exercise(page) = &mut self.page
            && let Some(wait) = page.tick(Duration::from_secs_f64(ctx.input(|input| input.time)), desk)
        {
            ctx.request_repaint_after(wait);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let to = match (&mut self.rule, &mut self.page) {
            (Some((page, tab)), under) => {
                let back = match (tab, under) {
                    (Tab::Play | Tab::Analysis, _) => "← Back to the game",
                    (Tab::Learn, Page::Menu) => "← Lessons",
                    _ => "← Back",
                };
                page.show(ui, desk, back)
            }
            (None, Page::Menu) => menu::show(ui, desk, &mut self.game, &self.progress),
            (None, Page::Exercise(page)) => page.show(ui, desk, &self.progress),
            (None, Page::Explorer(page)) => page.show(ui, desk),
        };
        self.keep_stars(desk);
        to.into_iter().for_each(|to| self.go(to, desk));
        if self.asks_to_reset {
            self.ask_to_reset(ui, desk);
        }
        stage::repaint_after_input(ui);
    }

    fn can(&self, command: Command) -> bool {
        command == Command::Hint && self.exercise().is_some_and(ExercisePage::can_hint)
    }

    fn perform(&mut self, _: Command, _: &Context, _: &mut Desk) {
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

    fn leave(&mut self, _: &mut Desk) {
        (self.rule, self.asks_to_reset) = (None, false);
    }
}
