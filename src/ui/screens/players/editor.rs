//! The dialogs that add a player, change a name and picture, and merge two players.

use egui::{Context, Key, TextEdit, Ui, vec2};

use crate::app::players::{Avatar, COLOURS, NameError, PICTURES, Person, Players};
use crate::record::printable;
use crate::ui::avatar::{self, Tile};
use crate::ui::context::AppContext;
use crate::ui::dialogs::file::Answer;
use crate::ui::player_chooser::name_error;
use crate::ui::theme;
use crate::ui::widgets::{dialog, primary, section};

const WIDTH: f32 = 400.0;

/// Asks for a name, a picture and a colour.
pub struct PlayerEditor {
    /// None for a new player.
    person: Option<Person>,
    name: String,
    avatar: Avatar,
    error: Option<NameError>,
    is_entered: bool,
}

impl PlayerEditor {
    pub fn new(person: Option<Person>, players: &Players) -> PlayerEditor {
        let (name, avatar) = match &person {
            Some(person) if !person.is_guest => (person.name.clone(), person.avatar),
            _ => (String::new(), players.list().free_avatar()),
        };
        PlayerEditor { person, name, avatar, error: None, is_entered: false }
    }

    pub fn show(&mut self, ctx: &Context, app: &mut AppContext) -> Answer<()> {
        let title = if self.person.is_some() { "Name and picture" } else { "A new player" };
        let buttons = |ui: &mut Ui, _: &mut _| (ui.add(primary(ctx, "Keep")).clicked(), ui.button("Cancel").clicked());
        let ((kept, cancelled), dismissed) = dialog(ctx, (title, WIDTH), self, |ui, this| this.body(ui), buttons);
        if cancelled || dismissed {
            return Answer::Cancelled;
        }
        if kept || std::mem::take(&mut self.is_entered) {
            self.error = self.keep(app).err();
            if self.error.is_none() {
                return Answer::Chosen(());
            }
            ctx.request_repaint();
        }
        Answer::Waiting
    }

    /// The first player to be added takes the guest's place as the current one.
    fn keep(&self, app: &mut AppContext) -> Result<(), NameError> {
        if let Some(person) = &self.person {
            return app.players.edit(|list| list.change(&person.id, &self.name, self.avatar));
        }
        let id = app.players.edit(|list| list.add(&self.name, self.avatar))?;
        if app.current_player().is_guest {
            app.choose_player(&app.players.person(&id));
        }
        Ok(())
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 64.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                avatar::show(ui, 64.0, self.avatar);
                let field =
                    TextEdit::singleline(&mut self.name).hint_text("Name").font(theme::strong(18.0)).char_limit(1000);
                let field = ui.add(field.margin(8).desired_width(f32::INFINITY)).accessible_name("Name");
                self.is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
                if field.changed() {
                    self.error = None;
                }
            },
        );
        name_error(ui, self.error.as_ref());
        if self.person.as_ref().is_some_and(|person| person.is_guest) {
            ui.label("The new player keeps the guest's games, rating, stars and puzzles.");
        }
        let (picture, colour) = (self.avatar.picture(), self.avatar.colour_name());
        section(ui, "Picture");
        for row in PICTURES.chunks(6) {
            self.avatar_row(ui, 52.0, row.iter().map(|&picture| (picture, Avatar::person(picture, colour))));
        }
        section(ui, "Colour");
        self.avatar_row(ui, 36.0, COLOURS.into_iter().map(|colour| (colour, Avatar::person(picture, colour))));
    }

    fn avatar_row<'a>(&mut self, ui: &mut Ui, side: f32, choices: impl Iterator<Item = (&'a str, Avatar)>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (name, avatar) in choices {
                let tile =
                    Tile { name: name.to_owned(), selected: avatar == self.avatar, side, ..Tile::new(avatar, "") };
                if tile.show(ui).clicked() {
                    self.avatar = avatar;
                }
            }
        });
    }
}

/// Asks which other player someone really is.
pub struct MergeDialog {
    person: Person,
}

impl MergeDialog {
    pub fn new(person: Person) -> MergeDialog {
        MergeDialog { person }
    }

    pub fn show(&self, ctx: &Context, players: &mut Players) -> Answer<()> {
        let body = |ui: &mut Ui, chosen: &mut Option<Person>| {
            let name = printable(&self.person.name);
            ui.label(format!("Choose who gets the games, stars and puzzles of {name}. This can be taken back."));
            ui.horizontal_wrapped(|ui| {
                for other in players.list().people().into_iter().filter(|other| other.id != self.person.id) {
                    let name = format!("Merge into {name}", name = other.name);
                    if (Tile { name, side: 52.0, ..Tile::new(other.avatar, &other.name) }).show(ui).clicked() {
                        *chosen = Some(other);
                    }
                }
            });
        };
        let mut chosen = None;
        let cancel = |ui: &mut Ui, _: &mut _| ui.button("Cancel").clicked();
        let (cancelled, dismissed) = dialog(ctx, ("Merge two players", WIDTH), &mut chosen, body, cancel);
        match chosen {
            Some(other) => {
                players.edit(|list| list.merge(&self.person.id, &other.id));
                Answer::Chosen(())
            }
            None if cancelled || dismissed => Answer::Cancelled,
            None => Answer::Waiting,
        }
    }
}
