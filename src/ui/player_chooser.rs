//! Asks who is playing: a row of pictures, with a menu for the others and for a new name.

use egui::{
    Align, Button, Id, Key, Layout, Modifiers, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit,
    TextWrapMode, Ui, Vec2, vec2,
};

use super::avatar::{self, Tile};
use super::context::AppContext;
use super::theme;
use super::theme::Colours;
use super::widgets::{focus_by_default, label_width, text_width};
use crate::app::players::{NameError, Person, Players};
use crate::locale::{shown_name, tr};
use crate::record::printable;

const GAP: f32 = 2.0;
const SMALL_PICTURE: f32 = 22.0;

/// What has been typed into the menu's box, and what was wrong with it.
#[derive(Clone, Default)]
struct NewName {
    text: String,
    error: Option<NameError>,
    /// Whether the new player takes over from the guest. None until the box for that is clicked.
    keeps_guest: Option<bool>,
}

/// The room for a row of tiles.
#[derive(Clone, Copy)]
pub struct TileRow {
    pub width: f32,
    /// Of each picture.
    pub side: f32,
    /// How many more tiles the caller adds, with which these share the whole width.
    pub others: usize,
}

impl TileRow {
    /// How many people have a tile of their own.
    fn room(self) -> usize {
        ((self.width / (Tile::width(self.side) + GAP)) as usize).saturating_sub(self.others + 1).max(1)
    }

    /// The width of each tile.
    pub fn share(self, players: &Players) -> f32 {
        let count = everyone(players).len().min(self.room()) + 1 + self.others;
        ((self.width + GAP) / count as f32 - GAP).floor()
    }
}

/// Chooses the current player with large pictures, in a row of at most this width.
pub fn large(ui: &mut Ui, app: &mut AppContext, width: f32) {
    let current = app.current_player();
    let count = (app.players.list().people().len() + 2) as f32;
    let size = vec2(width.min(count * (Tile::width(Tile::USUAL_SIDE) + GAP)), 0.0);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
        tiles(
            ui,
            &mut app.players,
            Some(&current),
            current.is_guest,
            TileRow { width: size.x, side: Tile::USUAL_SIDE, others: 0 },
            |name| match name {
                Some(name) => tr!("players-play-as", name = name),
                None => tr!("players-play-as-other").to_owned(),
            },
        )
    });
    if let Some(person) = row.inner {
        app.choose_player(&person);
    }
}

/// Chooses the current player in one line of a panel: a button with the name, and as many other pictures as fit.
pub fn small(ui: &mut Ui, app: &mut AppContext, width: f32) {
    const STEP: f32 = SMALL_PICTURE + 8.0 + GAP;
    let usual_width = (label_width(ui, tr!("name-guest")) + 70.0).max(124.0);
    let current = app.current_player();
    let mut others: Vec<Person> = everyone(&app.players).into_iter().filter(|person| *person != current).collect();
    others.truncate(((width - usual_width) / STEP) as usize);
    let (button_width, height) = (width.min(usual_width), SMALL_PICTURE + 8.0);
    let size = vec2(button_width + STEP * others.len() as f32, height);
    let mut chosen = None;
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding = vec2(5.0, 2.0);
        let button = named_button(ui, &current, vec2(button_width, height), "⏷", false);
        let button =
            button.accessible_name(tr!("players-current", name = printable(&shown_name(&current.name)).into_owned()));
        chosen = menu(
            &button.on_hover_text(tr!("players-progress-note")),
            &mut app.players,
            Some(&current),
            current.is_guest,
        );
        for person in others {
            let name = tr!("players-play-as", name = printable(&shown_name(&person.name)).into_owned());
            let tile = Tile { name: name.clone(), side: SMALL_PICTURE, ..Tile::new(person.avatar, "") };
            if tile.show(ui).on_hover_text(name).clicked() {
                chosen = Some(person);
            }
        }
    });
    if let Some(person) = chosen {
        app.choose_player(&person);
    }
}

/// A tile for each person who fits the width, and one that opens the menu.
///
/// `label` names them for screen readers. It is given a name, or none for the menu's tile. With `offers_guest`,
/// a new player may keep the guest's games and progress.
pub fn tiles(
    ui: &mut Ui,
    players: &mut Players,
    selected: Option<&Person>,
    offers_guest: bool,
    row: TileRow,
    label: impl Fn(Option<&str>) -> String,
) -> Option<Person> {
    ui.spacing_mut().item_spacing.x = GAP;
    let mut people = everyone(players);
    let (room, side, width) = (row.room(), row.side, row.share(players));
    let last_text = if people.len() > room { tr!("players-more") } else { tr!("players-new") };
    if let Some(index) = people.iter().position(|person| Some(person) == selected).filter(|&index| index >= room) {
        people.swap(room - 1, index);
    }
    people.truncate(room);
    let mut chosen = None;
    for person in people {
        let name = shown_name(&person.name);
        let tile = Tile {
            name: label(Some(&name)),
            selected: Some(&person) == selected,
            side,
            width,
            ..Tile::new(person.avatar, &name)
        };
        if tile.show(ui).clicked() {
            chosen = Some(person);
        }
    }
    let more = Tile { name: label(None), side, width, ..Tile::plus(last_text) }.show(ui);
    menu(&more, players, selected, offers_guest).or(chosen)
}

fn everyone(players: &Players) -> Vec<Person> {
    players.list().people().into_iter().chain([players.list().guest()]).collect()
}

/// A button with a small picture before the name, and a sign at its end.
fn named_button(ui: &mut Ui, person: &Person, size: Vec2, end: &str, selected: bool) -> Response {
    let slot = egui::IdSalt::new("picture");
    let atoms =
        (egui::Atom::custom(slot, Vec2::splat(SMALL_PICTURE)), printable(&shown_name(&person.name)).into_owned());
    let button = Button::new(atoms).right_text(end).selected(selected).truncate().min_size(size);
    let shown = ui.allocate_ui(size, |ui| button.atom_ui(ui)).inner;
    if let Some(rect) = shown.rect(slot) {
        avatar::paint(ui, rect, person.avatar);
    }
    shown.response
}

/// Lists everyone under a button, with a box for a new player.
fn menu(button: &Response, players: &mut Players, selected: Option<&Person>, offers_guest: bool) -> Option<Person> {
    let popup = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let id = button.id.with("new name");
    if button.clicked() {
        button.ctx.data_mut(|data| data.remove::<NewName>(id));
    }
    let shown = popup.show(|ui| {
        let hint_width = label_width(ui, tr!("players-new-name-hint"));
        ui.set_width((hint_width + add_button_width(ui) + 16.0).max(220.0));
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut chosen = None;
        ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            for person in everyone(players) {
                if named_button(ui, &person, vec2(ui.available_width(), 28.0), "", Some(&person) == selected).clicked()
                {
                    chosen = Some(person);
                }
            }
        });
        let chosen = name_box(ui, id, players, offers_guest).or(chosen);
        if chosen.is_some() {
            ui.close();
        }
        chosen
    });
    shown?.inner
}

/// With the space before it.
fn add_button_width(ui: &Ui) -> f32 {
    (text_width(ui, tr!("players-add-name"), theme::strong(14.0)) + 30.0).max(60.0)
}

/// Gives the new player, once a good name is entered.
fn name_box(ui: &mut Ui, id: Id, players: &mut Players, offers_guest: bool) -> Option<Person> {
    let mut name: NewName = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let row = ui.horizontal(|ui| {
        let field =
            TextEdit::singleline(&mut name.text).hint_text(tr!("players-new-name-hint")).char_limit(1000).margin(5);
        let field = ui
            .add(field.desired_width(ui.available_width() - add_button_width(ui)))
            .accessible_name(tr!("players-new-name"));
        let is_entered = field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        focus_by_default(&field);
        if field.changed() {
            name.error = None;
        }
        ui.add(super::widgets::primary(ui, tr!("players-add-name"))).clicked() || is_entered
    });
    // The first player is nearly always the one who has been the guest so far.
    let mut keeps_guest = offers_guest && name.keeps_guest.unwrap_or_else(|| players.list().people().is_empty());
    if offers_guest {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        if ui.vertical(|ui| super::widgets::check_box(ui, &mut keeps_guest, tr!("players-keep-guest"))).inner.changed()
        {
            name.keeps_guest = Some(keeps_guest);
        }
    }
    if row.inner {
        let added = players.edit(|list| {
            let avatar = list.free_avatar();
            if keeps_guest {
                let guest = list.guest().id;
                list.change(&guest, &name.text, avatar).map(|()| guest)
            } else {
                list.add(&name.text, avatar)
            }
        });
        match added {
            Ok(id) => return Some(players.person(&id)),
            Err(error) => name.error = Some(error),
        }
    }
    name_error(ui, name.error.as_ref());
    ui.data_mut(|data| data.insert_temp(id, name));
    None
}

/// Says why a name was refused, aloud too.
pub fn name_error(ui: &mut Ui, error: Option<&NameError>) {
    if let Some(error) = error {
        let words = RichText::new(printable(&error.to_string())).size(13.0).color(Colours::of(ui).bad);
        // A menu would stretch the lines to its width.
        let label = ui.vertical(|ui| ui.add(egui::Label::new(words).wrap())).inner;
        ui.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Assertive));
    }
}
