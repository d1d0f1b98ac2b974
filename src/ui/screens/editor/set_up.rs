//! The editor's first page: the tray, all of a position that is not on the board, its text and its faults.

use culica_core::cuchess::Side;
use culica_core::geometry::Heading;
use egui::{Align, Button, DragValue, Frame, Label, Layout, Rect, RichText, TextEdit, TextStyle, Ui, vec2};

use super::edit::{change, change_in};
use super::{racks, tray};
use crate::app::Settings;
use crate::app::board::cuchess_scene;
use crate::app::editor::{Draft, EditorController, UndoGroup};
use crate::content::Goal;
use crate::locale::{Word, tr};
use crate::record::GameKind;
use crate::scene::Icon;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, check_box, fill_above, group, group_in, pick, scrolling, segmented_row};

/// A page lower than this has small buttons, and no heading.
const ROOMY_HEIGHT: f32 = 405.0;
/// A page lower than this also folds away Starting position and Clear.
const CRAMPED_HEIGHT: f32 = 296.0;
/// What a page needs less when the racks stand beside the net.
const TURN_HEIGHT: f32 = 150.0;
const FIELD_WIDTH: f32 = 84.0;

/// What stands outside the panel, so that the page can leave it out.
#[derive(Clone, Copy)]
pub struct Elsewhere {
    pub has_racks: bool,
    /// Starting position and Clear.
    pub has_resets: bool,
}

/// Gives the goal, if a position was typed or pasted with one.
pub fn show(
    ui: &mut Ui,
    editor: &mut EditorController,
    shows_more: &mut bool,
    Elsewhere { has_racks: racks_are_aside, has_resets }: Elsewhere,
    settings: &Settings,
) -> Option<Goal> {
    let height = ui.available_height() + if racks_are_aside { TURN_HEIGHT } else { 0.0 };
    let is_cramped = height < CRAMPED_HEIGHT;
    let is_roomy = height >= ROOMY_HEIGHT;
    ui.spacing_mut().item_spacing.y =
        if is_roomy { ((height - ROOMY_HEIGHT) / 10.0 + 6.0).min(14.0).floor() } else { 5.0 };
    let mut goal = None;
    fill_above(
        ui,
        &mut (editor, shows_more),
        |ui, (editor, shows_more)| {
            tray::show(ui, editor, settings);
            ui.spacing_mut().scroll.floating_allocated_width = 5.0;
            let id = ui.scope_id().with("was unfolded");
            let was_open: bool = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), **shows_more));
            scrolling("set up").show(ui, |ui| {
                match editor.draft().game {
                    GameKind::CuChess if is_roomy => group_in(Frame::NONE, ui, tr!("editor-whose-turn"), |ui| {
                        ui.spacing_mut().interact_size.y = 44.0;
                        side_to_move(ui, editor);
                    }),
                    GameKind::CuChess => side_to_move(ui, editor),
                    GameKind::CuBar if !racks_are_aside => racks::show_in_panel(ui, editor),
                    GameKind::CuBar => {}
                }
                if !is_cramped && !has_resets {
                    restart_or_clear(ui, editor);
                }
                if **shows_more {
                    let top = ui.cursor().min;
                    if is_cramped && !has_resets {
                        restart_or_clear(ui, editor);
                    }
                    goal = details(ui, editor);
                    if !was_open {
                        ui.scroll_to_rect(Rect::from_pos(top), Some(Align::Min));
                    }
                }
                errors(ui, editor);
            });
        },
        |ui, (editor, shows_more)| **shows_more ^= foot(ui, editor, **shows_more),
    );
    goal
}

/// The choice of game, and the button that unfolds the rest of the page. Says whether that was clicked.
fn foot(ui: &mut Ui, editor: &mut EditorController, shows_more: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, ui.spacing().interact_size.y);
        let (game, games) = (editor.draft().game, [GameKind::CuChess, GameKind::CuBar]);
        let options = || games.map(|game| (game, game.name().to_owned())).into();
        if let Some(game) = pick(ui, (tr!("editor-game"), game.name(), size.x), &game, options) {
            change(editor, |draft| draft.game = game);
        }
        let more = Button::new(tr!("editor-more")).right_text(if shows_more { "⏶" } else { "⏷" });
        ui.add_sized(size, more).accessible_name(tr!("editor-more")).clicked()
    });
    row.inner
}

pub fn errors(ui: &mut Ui, editor: &EditorController) {
    for error in editor.errors() {
        ui.label(RichText::new(format!("⚠ {}", error.text)).size(13.0).color(Colours::of(ui).bad));
    }
}

/// What few positions need: the shifts, the text, the counters and the house rules.
fn details(ui: &mut Ui, editor: &mut EditorController) -> Option<Goal> {
    group(ui, tr!("editor-rearrange"), |ui| transformations(ui, editor));
    let goal = group(ui, tr!("editor-position-text"), |ui| {
        let goal = position_text(ui, editor);
        if editor.draft().game == GameKind::CuChess {
            en_passant(ui, editor);
            counters(ui, editor);
        }
        goal
    });
    group(ui, tr!("editor-house-rules"), |ui| change(editor, |draft| house_rules(ui, draft)));
    goal
}

/// The buttons that replace the whole position.
pub fn resets(game: GameKind) -> [Choice<'static, fn(&mut Draft)>; 2] {
    let [start, clear] = match game {
        GameKind::CuChess => [tr!("editor-start"), tr!("editor-clear-cuchess")],
        GameKind::CuBar => [tr!("editor-start-cubar"), tr!("editor-clear-cubar")],
    };
    [
        tool(tr!("editor-start"), start, Draft::restart).icon(Icon::Again),
        tool(tr!("editor-clear"), clear, Draft::clear).icon(Icon::Bin),
    ]
}

fn restart_or_clear(ui: &mut Ui, editor: &mut EditorController) {
    if let Some(change) = button_row(ui, resets(editor.draft().game)) {
        editor.edit(change);
    }
}

fn tool<'a>(text: &'a str, name: &'a str, change: fn(&mut Draft)) -> Choice<'a, fn(&mut Draft)> {
    Choice::new(text, change).named(name)
}

/// Changes the whole position at once.
fn transformations(ui: &mut Ui, editor: &mut EditorController) {
    let swap = match editor.draft().game {
        GameKind::CuChess => tr!("editor-swap-cuchess"),
        GameKind::CuBar => tr!("editor-swap-cubar"),
    };
    let symmetries = [
        tool(tr!("editor-swap-colours"), swap, Draft::swap_colours),
        tool(tr!("editor-mirror"), tr!("editor-mirror-name"), Draft::mirror),
    ];
    if let Some(change) = button_row(ui, symmetries) {
        editor.edit(change);
    }

    let draft = editor.draft();
    let shift = |sign, name, heading| {
        let shifted = draft.shifted(heading);
        let is_possible = shifted.is_some();
        Choice::new(sign, shifted).named(name).enabled(is_possible)
    };
    let mut rolled = draft.clone();
    rolled.roll();
    let shifts = [
        Choice::new(tr!("editor-roll"), Some(rolled)).named(tr!("editor-roll-name")),
        shift("←", tr!("editor-shift-left"), Heading::Left),
        shift("↑", tr!("editor-shift-up"), Heading::Up),
        shift("↓", tr!("editor-shift-down"), Heading::Down),
        shift("→", tr!("editor-shift-right"), Heading::Right),
    ];
    if let Some(changed) = button_row(ui, shifts).flatten() {
        editor.edit(|draft| *draft = changed);
    }
}

fn side_to_move(ui: &mut Ui, editor: &mut EditorController) {
    let current = editor.draft().cuchess.side_to_move;
    let [white, black] = Side::ALL.map(Word::label);
    let choice = |text, name, side| {
        Choice::new(text, side).named(name).peg(cuchess_scene::king_art(side)).selected(side == current)
    };
    let sides = [
        choice(&white, tr!("editor-white-to-move"), Side::White),
        choice(&black, tr!("editor-black-to-move"), Side::Black),
    ];
    if let Some(side) = segmented_row(ui, sides).filter(|&side| side != current) {
        change(editor, |Draft { cuchess: setup, .. }| (setup.side_to_move, setup.en_passant) = (side, None));
    }
}

/// A line with a label at its left and a field at its right.
fn labelled(ui: &mut Ui, label: &str, field: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        field(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(label).wrap()));
    });
}

fn en_passant(ui: &mut Ui, editor: &mut EditorController) {
    let name = tr!("editor-en-passant-square");
    labelled(ui, name, |ui| {
        let draft = editor.draft();
        let text = draft.cuchess.en_passant.map_or_else(|| "–".to_owned(), |square| square.to_string());
        let options = || {
            let squares = draft.en_passant_squares().into_iter().map(|square| (Some(square), square.to_string()));
            [(None, tr!("editor-no-en-passant").to_owned())].into_iter().chain(squares).collect()
        };
        if let Some(square) = pick(ui, (name, &text, FIELD_WIDTH), &draft.cuchess.en_passant, options) {
            change(editor, |draft| draft.cuchess.en_passant = square);
        }
    });
}

fn counters(ui: &mut Ui, editor: &mut EditorController) {
    let mut counter = |value: &mut u32, range, label: &str, name: &str| {
        labelled(ui, label, |ui| {
            let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2);
            let size = vec2(FIELD_WIDTH, ui.spacing().interact_size.y);
            ui.add_sized(size, field.clip_text(true)).accessible_name(name).on_hover_text(name);
        });
    };
    change_in(editor, Some(UndoGroup::Number(0)), |draft| {
        counter(&mut draft.cuchess.fifty_count, 0..=100, tr!("editor-fifty-count"), tr!("editor-fifty-count-name"));
    });
    change_in(editor, Some(UndoGroup::Number(1)), |draft| {
        let name = tr!("editor-move-number-name");
        counter(&mut draft.cuchess.move_number, 1..=9999, name, name);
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
        GameKind::CuChess => _ = check_box(ui, &mut draft.chess_fifty_moves, tr!("editor-rule-fifty-moves")),
        GameKind::CuBar => {
            check_box(ui, &mut draft.may_draw_freely, tr!("editor-rule-draw-freely"));
            check_box(ui, &mut draft.limit_counts_any_colour, tr!("editor-rule-any-colour"));
        }
    }
}
