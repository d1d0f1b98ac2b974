//! The computer's tile on a seat's card, and the gallery of characters and levels that it opens.

use egui::{Label, Popup, PopupCloseBehavior, RichText, Ui};

use crate::app::players::Avatar;
use crate::app::{ComputerChoice, levels};
use crate::locale::tr;
use crate::record::GameKind;
use crate::ui::avatar::Tile;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, section};

const ACROSS: usize = 7;
/// Wide enough for the longest name.
const PICTURE: f32 = 54.0;

/// Gives the computer that was chosen. A click on the tile itself chooses the even one for a person's seat.
pub fn tile(
    ui: &mut Ui,
    title: &str,
    kind: GameKind,
    current: Option<ComputerChoice>,
    (side, width): (f32, f32),
) -> Option<ComputerChoice> {
    let (avatar, name) = match current {
        None => (Avatar::COMPUTER, tr!("name-computer").to_owned()),
        Some(ComputerChoice::Even) => (Avatar::EVEN, tr!("level-even-short").to_owned()),
        Some(ComputerChoice::Character(character)) => (Avatar::character(character.id), character.name.to_owned()),
        Some(ComputerChoice::Level(level)) if level == levels::strongest(kind) => {
            (Avatar::COMPUTER, tr!("level-full-short").to_owned())
        }
        Some(ComputerChoice::Level(level)) => (Avatar::COMPUTER, tr!("level-label", level = level)),
    };
    let text = if current.is_some() { format!("{name} ⏷") } else { name };
    let button = Tile {
        name: tr!("new-game-computer-for", seat = title),
        selected: current.is_some(),
        side,
        width,
        ..Tile::new(avatar, &text)
    }
    .show(ui);
    let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.align(egui::RectAlign::BOTTOM).show(|ui| {
        let chosen = gallery(ui, kind, current);
        if chosen.is_some() {
            ui.close();
        }
        chosen
    });
    shown.and_then(|shown| shown.inner).or((button.clicked() && current.is_none()).then_some(ComputerChoice::Even))
}

fn gallery(ui: &mut Ui, kind: GameKind, current: Option<ComputerChoice>) -> Option<ComputerChoice> {
    let characters = levels::characters(kind).into_iter().map(ComputerChoice::Character);
    let choices: Vec<ComputerChoice> = std::iter::once(ComputerChoice::Even).chain(characters).collect();
    let (mut chosen, mut described) = (None, current);
    ui.spacing_mut().item_spacing = egui::vec2(0.0, 3.0);
    for row in choices.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for &choice in row {
                let response = character_tile(ui, kind, choice, current == Some(choice));
                if response.hovered() || response.has_focus() {
                    described = Some(choice);
                }
                if response.clicked() {
                    chosen = Some(choice);
                }
            }
        });
    }
    ui.set_width(choices.len().min(ACROSS) as f32 * Tile::width(PICTURE));
    let description = match described {
        Some(ComputerChoice::Character(character)) => character.description(),
        Some(ComputerChoice::Level(_)) => tr!("level-plain-description"),
        Some(ComputerChoice::Even) | None => tr!("level-even-description"),
    };
    ui.vertical_centered(|ui| {
        ui.set_min_height(34.0);
        ui.add(Label::new(RichText::new(description).size(13.0).color(Colours::of(ui).weak)).wrap());
    });
    if kind == GameKind::CuChess { plain_levels(ui, current).or(chosen) } else { chosen }
}

fn character_tile(ui: &mut Ui, kind: GameKind, choice: ComputerChoice, selected: bool) -> egui::Response {
    let ComputerChoice::Character(character) = choice else {
        return Tile {
            detail: tr!("level-even-detail"),
            selected,
            side: PICTURE,
            ..Tile::new(Avatar::EVEN, tr!("level-even"))
        }
        .show(ui);
    };
    let detail = match character.rating {
        Some(rating) => rating.to_string(),
        None => levels::name(kind, character.level),
    };
    Tile { detail: &detail, selected, side: PICTURE, ..Tile::new(Avatar::character(character.id), character.name) }
        .show(ui)
}

fn plain_levels(ui: &mut Ui, current: Option<ComputerChoice>) -> Option<ComputerChoice> {
    section(ui, tr!("level-plain"));
    let strongest = levels::strongest(GameKind::CuChess);
    let words = |level: u8| {
        if level == strongest {
            [tr!("level-full-short"), tr!("level-full")].map(str::to_owned)
        } else {
            [level.to_string(), tr!("level-label", level = level)]
        }
    };
    let words: Vec<[String; 2]> = (1..=strongest).map(words).collect();
    let choices = words.iter().zip((1..).map(ComputerChoice::Level));
    button_row(
        ui,
        choices.map(|([text, name], level)| Choice::new(text, level).named(name).selected(current == Some(level))),
    )
}
