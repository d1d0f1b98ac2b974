//! The dialogs that add a player, change a name and picture, and merge two players.

use egui::{Context, Key, TextEdit, Ui, vec2};

use crate::app::players::{Avatar, COLOURS, NameError, PICTURES, Person, Players};
use crate::locale::tr;
use crate::record::printable;
use crate::ui::avatar::{self, Tile};
use crate::ui::context::AppContext;
use crate::ui::player_chooser::name_error;
use crate::ui::theme;
use crate::ui::widgets::{Answer, check_box, chooser, focus_by_default, form, section};

const WIDTH: f32 = 400.0;

/// Asks for a name, a picture and a colour.
pub struct PlayerEditor {
    /// None for a new player.
    person: Option<Person>,
    name: String,
    avatar: Avatar,
    error: Option<NameError>,
    is_entered: bool,
    /// Whether a new player takes over from the guest. Only the first player is asked.
    keeps_guest: Option<bool>,
}

impl PlayerEditor {
    pub fn new(person: Option<Person>, players: &Players) -> PlayerEditor {
        let (name, avatar) = match &person {
            Some(person) if !person.is_guest => (person.name.clone(), person.avatar),
            _ => (String::new(), players.list().free_avatar()),
        };
        let is_first = person.is_none() && players.list().people().is_empty();
        PlayerEditor { person, name, avatar, error: None, is_entered: false, keeps_guest: is_first.then_some(true) }
    }

    pub fn show(&mut self, ctx: &Context, app: &mut AppContext) -> Answer<()> {
        let title = if self.person.is_some() { tr!("players-edit-title") } else { tr!("players-add-title") };
        let answer = form(ctx, (title, WIDTH), tr!("players-keep"), |ui| self.body(ui));
        if matches!(answer, Answer::Cancelled) {
            return answer;
        }
        if matches!(answer, Answer::Chosen(())) || std::mem::take(&mut self.is_entered) {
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
        let guest = (self.keeps_guest == Some(true)).then(|| app.players.list().guest());
        if let Some(person) = self.person.as_ref().or(guest.as_ref()) {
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
                let field = TextEdit::singleline(&mut self.name)
                    .hint_text(tr!("players-name"))
                    .font(theme::strong(18.0))
                    .char_limit(1000);
                let field = ui.add(field.margin(8).desired_width(f32::INFINITY)).accessible_name(tr!("players-name"));
                self.is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                focus_by_default(&field);
                if field.changed() {
                    self.error = None;
                }
            },
        );
        name_error(ui, self.error.as_ref());
        if self.person.as_ref().is_some_and(|person| person.is_guest) {
            ui.label(tr!("players-guest-note"));
        }
        if let Some(keeps_guest) = &mut self.keeps_guest {
            check_box(ui, keeps_guest, tr!("players-keep-guest"));
        }
        let (picture, colour) = (self.avatar.picture(), self.avatar.colour_name());
        section(ui, tr!("players-picture"));
        for row in PICTURES.chunks(6) {
            self.avatar_row(ui, 52.0, row.iter().map(|picture| Avatar::person(picture, colour)), Avatar::picture_label);
        }
        section(ui, tr!("players-colour"));
        self.avatar_row(
            ui,
            36.0,
            COLOURS.into_iter().map(|colour| Avatar::person(picture, colour)),
            Avatar::colour_label,
        );
    }

    fn avatar_row(
        &mut self,
        ui: &mut Ui,
        side: f32,
        choices: impl Iterator<Item = Avatar>,
        label: fn(Avatar) -> &'static str,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for avatar in choices {
                let tile = Tile {
                    name: label(avatar).to_owned(),
                    selected: avatar == self.avatar,
                    side,
                    ..Tile::new(avatar, "")
                };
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
        let answer = chooser(ctx, (tr!("players-merge-title"), WIDTH), |ui| {
            let mut chosen = None;
            let name = printable(&self.person.name);
            ui.label(tr!("players-merge-note", name = name));
            ui.horizontal_wrapped(|ui| {
                for other in players.list().people().into_iter().filter(|other| other.id != self.person.id) {
                    let name = tr!("players-merge-into", name = &other.name);
                    if (Tile { name, side: 52.0, ..Tile::new(other.avatar, &other.name) }).show(ui).clicked() {
                        chosen = Some(other);
                    }
                }
            });
            chosen
        });
        answer.map(|other| {
            players.edit(|list| list.merge(&self.person.id, &other.id));
        })
    }
}
