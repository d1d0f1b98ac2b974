//! The tray of pieces to paint with, with the hand and the eraser at its foot.

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role, Side};
use egui::{Color32, Frame, Margin, Rect, Ui, Vec2};

use crate::app::Settings;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::editor::{Brush, EditorController};
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::{Icon, PegArt};
use crate::ui::theme;
use crate::ui::widgets::{Choice, button_row, hide_button_frames, peg_button};

const BORDER: f32 = 5.0;
const LARGEST_PEG: f32 = 60.0;
/// A page of this height has the pieces in four rows, and so larger.
const TALL_PAGE: f32 = 430.0;

pub fn show(ui: &mut Ui, editor: &mut EditorController, settings: &Settings) {
    let pieces = |side| Role::ALL.map(|role| cuchess_scene::art(Piece::new(side, role))).to_vec();
    let rows = match editor.draft().game {
        GameKind::CuChess if ui.available_height() >= TALL_PAGE => {
            [Side::White, Side::Black].map(pieces).concat().chunks(3).map(<[_]>::to_vec).collect()
        }
        GameKind::CuChess => vec![pieces(Side::White), pieces(Side::Black)],
        GameKind::CuBar => vec![Colour::ALL.map(cubar_scene::art).to_vec()],
    };
    let wood = settings.board_theme.colours();
    let (is_tall, border) = (rows.len() > 2, theme::colour(wood.border));
    Frame::new().fill(border).corner_radius(12).inner_margin(BORDER).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = BORDER;
        let inside = Frame::new().fill(theme::colour(wood.dark)).corner_radius(8);
        inside.inner_margin(Margin::symmetric(3, if is_tall { 10 } else { 3 })).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = if is_tall { 11.0 } else { 2.0 };
            for row in rows {
                let step = ui.available_width() / row.len() as f32;
                let side = step.min(LARGEST_PEG);
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = step - side;
                    ui.add_space((step - side) / 2.0);
                    for art in row {
                        peg(ui, editor, art, side, settings);
                    }
                });
            }
        });
        if is_tall {
            ui.spacing_mut().interact_size.y = 38.0;
        }
        tools(ui, editor);
    });
}

fn tools(ui: &mut Ui, editor: &mut EditorController) {
    // The tray's rim is dark in either theme.
    hide_button_frames(ui);
    ui.visuals_mut().widgets.inactive.fg_stroke.color = Color32::WHITE;
    let tool =
        |text, name, icon, brush| Choice::new(text, brush).named(name).icon(icon).selected(editor.brush() == brush);
    let tools = [
        tool(tr!("editor-move"), tr!("editor-move-pegs"), Icon::Move, Brush::Move),
        tool(tr!("editor-erase"), tr!("editor-erase-pegs"), Icon::Eraser, Brush::Erase),
    ];
    if let Some(brush) = button_row(ui, tools) {
        toggle(editor, brush);
    }
}

fn peg(ui: &mut Ui, editor: &mut EditorController, art: PegArt, side: f32, settings: &Settings) {
    let name = match cuchess_scene::piece_of(art) {
        Some(piece) => tr!("editor-paint-piece", piece = piece),
        None => tr!("editor-paint-peg", colour = cubar_scene::colour_of(art)),
    };
    let is_chosen = editor.brush() == Brush::Peg(art);
    let place = Rect::from_min_size(ui.cursor().min, Vec2::splat(side));
    if is_chosen {
        ui.painter().rect_filled(place.expand(2.0), theme::RADIUS, theme::Colours::of(ui).accent);
    } else if side == LARGEST_PEG {
        ui.painter().circle(
            place.center(),
            0.52 * side,
            Color32::from_black_alpha(45),
            (1.0, Color32::from_white_alpha(45)),
        );
    }
    if peg_button(ui, art, side, &name, is_chosen, settings.piece_set()).on_hover_text(name).clicked() {
        toggle(editor, Brush::Peg(art));
    }
}

/// A second click on a brush gives back the hand.
fn toggle(editor: &mut EditorController, brush: Brush) {
    editor.choose(if editor.brush() == brush { Brush::Move } else { brush });
}
