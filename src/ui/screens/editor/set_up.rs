//! The editor's first page: the palette, all of a position that is not on the board, its text and its faults.

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role, Side};
use culica_core::geometry::Heading;
use egui::{Button, CollapsingHeader, DragValue, RichText, TextEdit, TextStyle, Ui, Vec2, vec2};

use super::edit::{change, change_in};
use super::racks;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::editor::{Brush, Draft, EditorController, UndoGroup};
use crate::content::Goal;
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::{PegArt, PieceSet};
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, peg_button, pick, scrolling, segmented};

const GAP: f32 = 3.0;

/// Gives the goal, if a position was typed or pasted with one.
pub fn show(ui: &mut Ui, editor: &mut EditorController, piece_set: PieceSet) -> Option<Goal> {
    let mut goal = None;
    ui.spacing_mut().scroll.floating_allocated_width = 5.0;
    scrolling("set up").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let games = [GameKind::CuChess, GameKind::CuBar].map(|game| (game, game.name()));
        change(editor, |draft| segmented(ui, &mut draft.game, &games));
        palette(ui, editor, piece_set);
        tools(ui, editor);
        transformations(ui, editor);
        match editor.draft().game {
            GameKind::CuChess => turn_and_counters(ui, editor),
            GameKind::CuBar => racks::show(ui, editor),
        }
        goal = position_text(ui, editor);
        errors(ui, editor);
        CollapsingHeader::new(tr!("editor-house-rules"))
            .id_salt("house rules")
            .show(ui, |ui| change(editor, |draft| house_rules(ui, draft)));
    });
    goal
}

pub fn errors(ui: &mut Ui, editor: &EditorController) {
    for error in editor.errors() {
        ui.label(RichText::new(format!("⚠ {}", error.text)).size(13.0).color(Colours::of(ui).bad));
    }
}

fn palette(ui: &mut Ui, editor: &mut EditorController, piece_set: PieceSet) {
    let pegs = |arts: &[PegArt]| arts.iter().map(|&art| Brush::Peg(art)).collect::<Vec<_>>();
    let pieces = |side| pegs(&Role::ALL.map(|role| cuchess_scene::art(Piece::new(side, role))));
    let rows = match editor.draft().game {
        GameKind::CuChess => {
            vec![[vec![Brush::Move], pieces(Side::White)].concat(), [vec![Brush::Erase], pieces(Side::Black)].concat()]
        }
        GameKind::CuBar => vec![[vec![Brush::Move, Brush::Erase], pegs(&Colour::ALL.map(cubar_scene::art))].concat()],
    };
    for row in rows {
        let count = row.len() as f32;
        let side = ((ui.available_width() - GAP * (count - 1.0)) / count).floor().min(40.0);
        let gap = ((ui.available_width() - side * count) / (count - 1.0)).floor();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = gap;
            ui.spacing_mut().button_padding = Vec2::ZERO;
            for brush in row {
                let is_chosen = editor.brush() == brush;
                let tool = |ui: &mut Ui, sign: &str, name: &str| {
                    let button = Button::new(RichText::new(sign).size(19.0)).selected(is_chosen);
                    ui.add_sized(Vec2::splat(side), button).accessible_name(name).on_hover_text(name)
                };
                let response = match brush {
                    Brush::Move => tool(ui, "✋", tr!("editor-move-pegs")),
                    Brush::Erase => tool(ui, "🗑", tr!("editor-erase-pegs")),
                    Brush::Peg(art) => {
                        let name = match cuchess_scene::piece_of(art) {
                            Some(piece) => tr!("editor-paint-piece", piece = piece),
                            None => tr!("editor-paint-peg", colour = cubar_scene::colour_of(art)),
                        };
                        peg_button(ui, art, side, &name, is_chosen, piece_set).on_hover_text(name)
                    }
                };
                if response.clicked() {
                    editor.choose(if is_chosen { Brush::Move } else { brush });
                }
            }
        });
    }
}

fn tools(ui: &mut Ui, editor: &mut EditorController) {
    let [start, clear, swap] = match editor.draft().game {
        GameKind::CuChess => [tr!("editor-start-cuchess"), tr!("editor-clear-cuchess"), tr!("editor-swap-cuchess")],
        GameKind::CuBar => [tr!("editor-start-cubar"), tr!("editor-clear-cubar"), tr!("editor-swap-cubar")],
    };
    let tool = |text, name, change: fn(&mut Draft)| Choice::new(text, change).named(name);
    let tools = [
        tool(tr!("editor-start"), start, Draft::restart),
        tool(tr!("editor-clear"), clear, Draft::clear),
        tool(tr!("editor-swap-colours"), swap, Draft::swap_colours),
    ];
    if let Some(change) = button_row(ui, tools) {
        editor.edit(change);
    }
}

/// Moves the whole position round the solid.
fn transformations(ui: &mut Ui, editor: &mut EditorController) {
    let draft = editor.draft();
    let shift = |sign, name, heading| {
        let shifted = draft.shifted(heading);
        let is_possible = shifted.is_some();
        Choice::new(sign, shifted).named(name).enabled(is_possible)
    };
    let symmetry = |text, name, change: fn(&mut Draft)| {
        let mut changed = draft.clone();
        change(&mut changed);
        Choice::new(text, Some(changed)).named(name)
    };
    let choices = [
        shift("←", tr!("editor-shift-left"), Heading::Left),
        shift("↑", tr!("editor-shift-up"), Heading::Up),
        shift("↓", tr!("editor-shift-down"), Heading::Down),
        shift("→", tr!("editor-shift-right"), Heading::Right),
        symmetry(tr!("editor-roll"), tr!("editor-roll-name"), Draft::roll),
        symmetry(tr!("editor-mirror"), tr!("editor-mirror-name"), Draft::mirror),
    ];
    if let Some(changed) = button_row(ui, choices).flatten() {
        editor.edit(|draft| *draft = changed);
    }
}

fn turn_and_counters(ui: &mut Ui, editor: &mut EditorController) {
    change(editor, |Draft { cuchess: setup, .. }| {
        let before = setup.side_to_move;
        segmented(
            ui,
            &mut setup.side_to_move,
            &[(Side::White, tr!("editor-white-to-move")), (Side::Black, tr!("editor-black-to-move"))],
        );
        if setup.side_to_move != before {
            setup.en_passant = None;
        }
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 5.0;
        let size = vec2(((ui.available_width() - 8.0) / 3.0).floor(), ui.spacing().interact_size.y);
        change(editor, |draft| {
            let text = draft.cuchess.en_passant.map_or(tr!("editor-en-passant-none").to_owned(), |square| {
                tr!("editor-en-passant-at", square = square)
            });
            let options = || {
                let squares = draft.en_passant_squares().into_iter().map(|square| (Some(square), square.to_string()));
                [(None, tr!("editor-no-en-passant").to_owned())].into_iter().chain(squares).collect()
            };
            if let Some(square) =
                pick(ui, (tr!("editor-en-passant-square"), &text, size.x), &draft.cuchess.en_passant, options)
            {
                draft.cuchess.en_passant = square;
            }
        });
        let mut counter = |value: &mut u32, range, prefix: &str, name: &str| {
            let field = DragValue::new(value)
                .range(range)
                .clamp_existing_to_range(false)
                .prefix(format!("{prefix} "))
                .speed(0.2);
            ui.add_sized(size, field.clip_text(true)).accessible_name(name).on_hover_text(name);
        };
        change_in(editor, Some(UndoGroup::Number(0)), |draft| {
            counter(&mut draft.cuchess.fifty_count, 0..=100, tr!("editor-fifty-count"), tr!("editor-fifty-count-name"));
        });
        change_in(editor, Some(UndoGroup::Number(1)), |draft| {
            counter(
                &mut draft.cuchess.move_number,
                1..=9999,
                tr!("editor-move-number"),
                tr!("editor-move-number-name"),
            );
        });
    });
}

fn position_text(ui: &mut Ui, editor: &mut EditorController) -> Option<Goal> {
    let (mut text, colours) = (editor.text().to_owned(), Colours::of(ui));
    let font = egui::FontId { size: 11.5, ..TextStyle::Monospace.resolve(ui.style()) };
    // Position text has no blank to break at until its end.
    let mut anywhere = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
        let mut job = egui::text::LayoutJob::simple(text.as_str().to_owned(), font.clone(), colours.text, width);
        job.wrap.break_anywhere = true;
        ui.painter().layout_job(job)
    };
    let field = TextEdit::multiline(&mut text).font(font.clone()).layouter(&mut anywhere).return_key(None);
    let field = field
        .desired_rows(2)
        .desired_width(f32::INFINITY)
        .char_limit(1000)
        .margin(5)
        .hint_text(tr!("editor-position-text"));
    if !ui.add(field).accessible_name(tr!("editor-position-text")).changed() {
        return None;
    }
    editor.type_text(text)
}

fn house_rules(ui: &mut Ui, draft: &mut Draft) {
    match draft.game {
        GameKind::CuChess => _ = ui.checkbox(&mut draft.chess_fifty_moves, tr!("editor-rule-fifty-moves")),
        GameKind::CuBar => {
            ui.checkbox(&mut draft.may_draw_freely, tr!("editor-rule-draw-freely"));
            ui.checkbox(&mut draft.limit_counts_any_colour, tr!("editor-rule-any-colour"));
        }
    }
}
