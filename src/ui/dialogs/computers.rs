//! The computer's tile in a seat's row, and the gallery of characters and levels that it opens.

use egui::{Label, Popup, PopupCloseBehavior, RichText, Ui};

use crate::app::players::Avatar;
use crate::app::{ComputerChoice, levels};
use crate::record::GameKind;
use crate::ui::avatar::Tile;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, section};

const EVEN: &str = "Even match";
const EVEN_DESCRIPTION: &str = "Whoever should give you an even game, going by your results.";
const ACROSS: usize = 7;
/// Wide enough for the longest name.
const PICTURE: f32 = 44.0;

/// Gives the computer that was chosen. A click on the tile itself chooses the even one for a person's seat.
pub fn tile(ui: &mut Ui, title: &str, kind: GameKind, current: Option<ComputerChoice>) -> Option<ComputerChoice> {
    let (avatar, text) = match current {
        None => (Avatar::COMPUTER, "Computer".to_owned()),
        Some(ComputerChoice::Even) => (Avatar::EVEN, "Even ⏷".to_owned()),
        Some(ComputerChoice::Character(character)) => {
            (Avatar::character(character.id), format!("{} ⏷", character.name))
        }
        Some(ComputerChoice::Level(level)) if level == levels::strongest(kind) => {
            (Avatar::COMPUTER, "Full ⏷".to_owned())
        }
        Some(ComputerChoice::Level(level)) => (Avatar::COMPUTER, format!("Level {level} ⏷")),
    };
    let button =
        Tile { name: format!("Computer for {title}"), selected: current.is_some(), ..Tile::new(avatar, &text) }
            .show(ui);
    let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.align(egui::RectAlign::BOTTOM_END).show(|ui| {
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
    ui.set_width(choices.len().min(ACROSS) as f32 * (Tile::WIDTH + 6.0));
    let description = match described {
        Some(ComputerChoice::Character(character)) => character.description,
        Some(ComputerChoice::Level(_)) => "A plain level moves at once, has no style, and never resigns.",
        Some(ComputerChoice::Even) | None => EVEN_DESCRIPTION,
    };
    ui.vertical_centered(|ui| {
        ui.set_min_height(34.0);
        ui.add(Label::new(RichText::new(description).size(13.0).color(Colours::of(ui).weak)).wrap());
    });
    if kind == GameKind::CuChess { plain_levels(ui, current).or(chosen) } else { chosen }
}

fn character_tile(ui: &mut Ui, kind: GameKind, choice: ComputerChoice, selected: bool) -> egui::Response {
    let ComputerChoice::Character(character) = choice else {
        return Tile { detail: "For you", selected, side: PICTURE, ..Tile::new(Avatar::EVEN, EVEN) }.show(ui);
    };
    let detail = match character.rating {
        Some(rating) => rating.to_string(),
        None => levels::name(kind, character.level),
    };
    Tile { detail: &detail, selected, side: PICTURE, ..Tile::new(Avatar::character(character.id), character.name) }
        .show(ui)
}

fn plain_levels(ui: &mut Ui, current: Option<ComputerChoice>) -> Option<ComputerChoice> {
    section(ui, "Or a plain level");
    let strongest = levels::strongest(GameKind::CuChess);
    let words = |level: u8| {
        if level == strongest {
            ["Full", "Full strength"].map(str::to_owned)
        } else {
            [level.to_string(), format!("Level {level}")]
        }
    };
    let words: Vec<[String; 2]> = (1..=strongest).map(words).collect();
    let choices = words.iter().zip((1..).map(ComputerChoice::Level));
    button_row(
        ui,
        choices.map(|([text, name], level)| Choice::new(text, level).named(name).selected(current == Some(level))),
    )
}
