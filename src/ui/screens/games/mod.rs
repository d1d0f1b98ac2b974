//! The Games screen: every stored game, to sort, search, resume, replay, export or delete.

mod game_card;
mod seats;

use std::path::PathBuf;

use egui::{Align, Button, Context, Layout, Rect, RichText, TextEdit, Ui, UiBuilder, Vec2, vec2};

use self::game_card::{CardAction, GameCard};
use super::Screen;
use crate::app::Job;
use crate::app::listing::{Listed, Listing, SortBy};
use crate::locale::{Language, tr};
use crate::storage::Trashed;
use crate::ui::context::{AppContext, Request};
use crate::ui::theme::Colours;
use crate::ui::widgets::{button_width, centred_column, confirm_writing_racks, label_width, scrolling, strong};

const WIDEST: f32 = 1500.0;
const GAP: f32 = 14.0;
/// In this width the ways to sort stand beside the title.
const ONE_ROW: f32 = 1150.0;

/// The stored games, as cards.
#[derive(Default)]
pub struct GamesScreen {
    /// None until the folder has been read.
    listing: Option<Listing>,
    reading: Option<Job<Vec<Listed>>>,
    /// The language of the last reading.
    language: Option<Language>,
    search: String,
    /// The last is the next to come back.
    trashed: Vec<Trashed>,
    /// An export that waits for a yes, since the game has hidden racks.
    held_export: Option<Request>,
}

impl GamesScreen {
    /// Reads the folder again, once what is waiting has been saved.
    fn refresh(&mut self, app: &AppContext) {
        let (game_store, saved) = (app.game_store.clone(), app.saver.clone());
        self.language = Some(Language::current());
        self.reading = Some(Job::spawn(&app.waker, move |_| {
            saved.flush();
            game_store.list().into_iter().map(Listed::from).collect()
        }));
    }

    pub fn delete(path: PathBuf, app: &mut AppContext) {
        let (games, saver) = (app.game_store.clone(), app.saver.clone());
        app.on_disk(
            move |_| games.delete(&path, &saver),
            |app, trashed| app.request(Request::GamesChanged(Some(trashed))),
        );
    }

    /// The folder has changed, perhaps by a deletion that can be undone.
    pub fn follow_change(&mut self, trashed: Option<Trashed>, app: &AppContext) {
        self.trashed.extend(trashed);
        self.refresh(app);
    }

    fn heading(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut restore_fits = true;
        let is_one_row = ui.available_width() >= ONE_ROW && self.trashed.is_empty();
        ui.horizontal(|ui| {
            ui.label(strong(tr!("games-title"), 28.0));
            if let Some(listing) = &mut self.listing {
                ui.label(RichText::new(tr!("games-count", count = listing.game_count())).color(Colours::of(ui).weak));
                if is_one_row {
                    ui.add_space(48.0);
                    ui.horizontal(|ui| sort_buttons(ui, listing));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let search = TextEdit::singleline(&mut self.search)
                    .hint_text(tr!("games-search-hint"))
                    .margin(egui::Margin::symmetric(12, 7));
                let width = (label_width(ui, tr!("games-search-hint")) + 28.0).max(230.0);
                ui.add(search.desired_width(width)).accessible_name(tr!("games-search"));
                restore_fits = ui.available_width() > button_width(ui, tr!("games-restore"));
                if restore_fits {
                    self.restore_button(ui, app);
                }
            });
        });
        if !restore_fits {
            self.restore_button(ui, app);
        }
        if let Some(listing) = self.listing.as_mut().filter(|_| !is_one_row) {
            ui.horizontal_wrapped(|ui| sort_buttons(ui, listing));
        }
        ui.add_space(10.0);
    }

    fn restore_button(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if !self.trashed.is_empty()
            && ui.button(tr!("games-restore")).clicked()
            && let Some(trashed) = self.trashed.pop()
        {
            let games = app.game_store.clone();
            app.on_disk(move |_| games.restore(&trashed), |app, _| app.request(Request::GamesChanged(None)));
        }
    }
}

impl Screen for GamesScreen {
    fn enter(&mut self, app: &mut AppContext) {
        self.refresh(app);
    }

    fn tick(&mut self, _: &Context, app: &mut AppContext) {
        if self.language != Some(Language::current()) {
            self.refresh(app);
        }
        if let Some(games) = self.reading.as_mut().and_then(Job::poll) {
            self.listing.get_or_insert_default().replace(games);
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let all = ui.available_rect_before_wrap();

        let room = all.shrink2(vec2(20.0, 0.0)).with_min_y(all.top() + 14.0);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(centred_column(room, WIDEST)));
        // The cards leave this much to the scroll bar.
        ui.scope_builder(
            UiBuilder::new().max_rect(ui.max_rect().with_max_x(ui.max_rect().right() - GAP + 2.0)),
            |ui| self.heading(ui, app),
        );
        let Some(listing) = &mut self.listing else { return };
        listing.search(&self.search);
        if listing.is_empty() {
            let words = if self.search.is_empty() { tr!("games-none") } else { tr!("games-none-found") };
            ui.add_space(80.0);
            ui.vertical_centered(|ui| ui.label(RichText::new(words).size(18.0).color(Colours::of(ui).weak)));
        } else {
            match grid(ui, app, listing) {
                Some((_, CardAction::Request(request))) => app.request(request),
                Some((_, CardAction::ExportRacks(request))) => self.held_export = Some(request),
                Some((index, CardAction::ToggleRounds)) => listing.toggle_rounds(index),
                None => {}
            }
        }
        if self.held_export.is_some()
            && let Some(agreed) = confirm_writing_racks(ui)
            && let Some(request) = self.held_export.take()
            && agreed
        {
            app.request(request);
        }
    }
}

fn sort_buttons(ui: &mut Ui, listing: &mut Listing) {
    let sorts = [
        (SortBy::Date, tr!("games-sort-date"), tr!("games-sort-date-name")),
        (SortBy::Players, tr!("games-sort-players"), tr!("games-sort-players-name")),
        (SortBy::Result, tr!("games-sort-result"), tr!("games-sort-result-name")),
        (SortBy::Game, tr!("games-sort-game"), tr!("games-sort-game-name")),
    ];
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.label(RichText::new(tr!("games-sort-by")).color(Colours::of(ui).weak));
    ui.add_space(4.0);
    for (by, title, name) in sorts {
        let direction = listing.direction(by);
        let arrow = direction.map_or("", |rising| if rising { " ↑" } else { " ↓" });
        let button = Button::selectable(direction.is_some(), format!("{title}{arrow}")).corner_radius(14);
        if ui.add(button).accessible_name(name).clicked() {
            listing.sort(by);
        }
    }
}

/// Only the rows in sight are laid out. Gives what was asked of a card, with its place in the listing.
fn grid(ui: &mut Ui, app: &AppContext, listing: &Listing) -> Option<(usize, CardAction)> {
    let width = ui.available_width() - GAP;
    let columns = (((width + GAP) / (game_card::LEAST_WIDTH + GAP)) as usize).max(1);
    let size = vec2(((width + GAP) / columns as f32 - GAP).floor(), game_card::HEIGHT);
    let step = size + Vec2::splat(GAP);
    let mut chosen = None;
    scrolling("games").show_viewport(ui, |ui, viewport| {
        ui.set_height(listing.len().div_ceil(columns) as f32 * step.y - GAP + 4.0);
        let corner = ui.max_rect().min + Vec2::splat(2.0);
        // With a row more at each end, Tab can go on to a card that is out of sight.
        let first = ((viewport.top() / step.y) as usize).saturating_sub(1) * columns;
        let end = (((viewport.bottom() / step.y) as usize + 2) * columns).min(listing.len());
        for index in first..end {
            let rect =
                Rect::from_min_size(corner + step * vec2((index % columns) as f32, (index / columns) as f32), size);
            let card = GameCard { listed: listing.get(index), is_round: listing.is_round(index), app };
            let id = ui.scope_id().with((&card.listed.entry.path, card.is_round));
            if let Some(action) = card.show(&mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect))) {
                chosen = Some((index, action));
            }
        }
    });
    chosen
}
