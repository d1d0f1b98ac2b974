//! The Players screen: the scoreboard of everyone, and each player's page.

mod editor;
mod graph;
mod page;
mod parts;
mod player_card;
mod podium;
mod scoreboard;

use egui::{Ui, UiBuilder, vec2};

use self::editor::{MergeDialog, PlayerEditor};
use super::Screen;
use crate::app::players::{Person, PlayerPage, Scoreboard};
use crate::locale::tr;
use crate::ui::context::AppContext;
use crate::ui::widgets::{Answer, centred_column, scrolling};

const WIDEST_PAGE: f32 = 1000.0;
const WIDEST_SCOREBOARD: f32 = 1500.0;

/// Shows the scoreboard, or the page of one player.
#[derive(Default)]
pub struct PlayersScreen {
    scoreboard: Scoreboard,
    page: Option<PlayerPage>,
    /// The revision of the players that those two were made from.
    revision: Option<u64>,
    dialog: Option<PlayersDialog>,
}

enum PlayersDialog {
    Editor(PlayerEditor),
    Merge(MergeDialog),
}

/// What a click on the scoreboard or on a page asks for.
enum PlayersAction {
    ShowScoreboard,
    ShowPage(Person),
    Add,
    Edit(Person),
    Merge(Person),
    Delete(Person),
}

impl PlayersScreen {
    /// Makes the scoreboard and the page again if anything has changed. The page of a player who is gone closes.
    fn follow_players(&mut self, app: &AppContext) {
        let players = &app.players;
        if self.revision.replace(players.revision()) != Some(players.revision()) {
            self.scoreboard = Scoreboard::new(players);
            let shown = self.page.take().map(|page| (players.person(&page.person.id), page.person.id));
            self.page =
                shown.filter(|(person, id)| person.id == *id).map(|(person, _)| PlayerPage::new(players, person));
        }
    }

    fn act(&mut self, action: PlayersAction, app: &mut AppContext) {
        match action {
            PlayersAction::ShowScoreboard => self.page = None,
            PlayersAction::ShowPage(person) => self.page = Some(PlayerPage::new(&app.players, person)),
            PlayersAction::Add => self.dialog = Some(PlayersDialog::Editor(PlayerEditor::new(None, &app.players))),
            PlayersAction::Edit(person) => {
                self.dialog = Some(PlayersDialog::Editor(PlayerEditor::new(Some(person), &app.players)));
            }
            PlayersAction::Merge(person) => self.dialog = Some(PlayersDialog::Merge(MergeDialog::new(person))),
            PlayersAction::Delete(person) => {
                app.players.edit(|list| list.delete(&person.id));
                app.banners.info(tr!("players-deleted", name = person.name));
            }
        }
    }

    fn show_dialog(&mut self, ui: &Ui, app: &mut AppContext) {
        let answer = match &mut self.dialog {
            None => return,
            Some(PlayersDialog::Editor(editor)) => editor.show(ui, app),
            Some(PlayersDialog::Merge(merge)) => merge.show(ui, &mut app.players),
        };
        if !matches!(answer, Answer::Waiting) {
            self.dialog = None;
            ui.request_repaint();
        }
    }
}

impl Screen for PlayersScreen {
    fn enter(&mut self, app: &mut AppContext) {
        self.page = None;
        app.refresh_players();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.follow_players(app);
        let name = self.page.as_ref().map_or("", |page| &page.person.id);
        let shown = scrolling(&format!("players {name}")).show(ui, |ui| {
            let room = ui.available_rect_before_wrap().shrink2(vec2(20.0, 14.0));
            let column = centred_column(room, if self.page.is_some() { WIDEST_PAGE } else { WIDEST_SCOREBOARD });
            let action = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| match &self.page {
                Some(page) => page::show(ui, app, page),
                None => scoreboard::show(ui, app, &self.scoreboard),
            });
            ui.add_space(16.0);
            action.inner
        });
        if let Some(action) = shown.inner {
            self.act(action, app);
            ui.request_repaint();
        }
        self.show_dialog(ui, app);
    }

    fn leave(&mut self, _: &mut AppContext) {
        self.dialog = None;
    }
}
