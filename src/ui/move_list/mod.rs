//! The list of moves with their variations and comments. Only the rows in sight are laid out.

pub mod figurine;
pub mod marks;
mod rows;

use culica_core::cubar::Turn;
use culica_core::cuchess::{Piece, Side};

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Popup, Pos2, Rect, Response, ScrollArea, Sense, Stroke, Ui, pos2, vec2};
use rows::{ListRow, ROW_HEIGHT, RowKind, Rows};

use super::theme::{self, Colours};
use super::widgets::{badge, one_line, peg_row};
use crate::app::board::cubar_scene;
use crate::app::game::LineEdit;
use crate::app::{GameController, Mode};
use crate::locale::tr;
use crate::record::{GameKind, Nag, NodeId, printable, shortened};
use crate::scene::PieceSet;

const INDENT: f32 = 9.0;
const MENU_WIDTH: f32 = 240.0;
/// Variations deeper than this are indented no further.
const DEEPEST_INDENT: usize = 5;
/// More of a comment than this is left to its dialog.
const LONGEST_COMMENT: usize = 2000;

/// What was asked of a move in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveAction {
    View,
    Edit(LineEdit),
    Comment,
    /// Gives it a person's own mark, or takes that away.
    Mark(Nag),
}

/// What the list is drawn from.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    pub controller: &'a GameController,
    /// A review's sign for a move. It is shown on a badge, and a person's own mark as part of the move.
    pub sign: &'a dyn Fn(NodeId) -> Option<&'static str>,
    /// Whether CuBar's turns are in notation, and not in words and pegs.
    pub notation: bool,
}

/// What the rows of one frame share.
struct Pass {
    colours: Colours,
    is_menu_open: bool,
    /// The pieces to paint before their moves.
    figures: Vec<(Pos2, Piece)>,
}

/// Keeps a lit move clear of the scroll bar.
const BAR_ROOM: f32 = 6.0;

/// The list's rows, and how far it is scrolled.
#[derive(Debug, Default)]
pub struct MoveList {
    rows: Rows,
    built_for: Option<u64>,
    /// The move last brought into sight, and the list's height then.
    scrolled_to: Option<(NodeId, f32)>,
    frames_to_scroll: u8,
    offset: f32,
}

impl MoveList {
    pub fn show(&mut self, ui: &mut Ui, moves: Moves) -> Option<(NodeId, MoveAction)> {
        let (game, shown) = (moves.controller.game(), moves.controller.state().shown());
        if self.built_for.replace(game.revision()) != Some(game.revision()) {
            self.rows.rebuild(game);
        }
        let room = ui.available_rect_before_wrap();
        if self.rows.is_empty() && room.height() > ROW_HEIGHT {
            let words = if game.kind() == GameKind::CuBar { tr!("moves-no-turns") } else { tr!("moves-no-moves") };
            let font = FontId::proportional(13.0);
            ui.painter().text(room.center(), Align2::CENTER_CENTER, words, font, Colours::of(ui).weak);
        }
        // Whole rows only, so that none is cut in half at either end.
        let height = room.height().min((room.height() / ROW_HEIGHT).floor().max(1.0) * ROW_HEIGHT);
        let mut area =
            ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0).max_height(height);
        ui.spacing_mut().scroll.fade.strength = 0.0;
        if self.scrolled_to.replace((shown, height)) != Some((shown, height)) {
            // The scroll area limits its offset by its size in the frame before, so it is told twice.
            self.frames_to_scroll = 2;
        }
        let is_following = self.frames_to_scroll > 0;
        if is_following {
            self.frames_to_scroll -= 1;
            ui.request_repaint();
            let top = self.rows.top_of_move(shown);
            let last = (self.rows.height() - height).max(0.0);
            let ahead = (3.0 * ROW_HEIGHT).min(height.max(ROW_HEIGHT));
            area = area.vertical_scroll_offset(self.offset.max(top + ahead - height).min(top).clamp(0.0, last));
        }

        let mut picked = None;
        let mut measured = Vec::new();
        let output = area.show_viewport(ui, |ui, viewport| {
            ui.set_height(self.rows.height());
            let mut pass = Pass { colours: Colours::of(ui), is_menu_open: Popup::is_any_open(ui), figures: Vec::new() };
            for (index, row) in self.rows.between(viewport.top(), viewport.bottom()) {
                let corner = ui.max_rect().min + vec2(0.0, row.top);
                let rect =
                    indent(ui, Rect::from_min_size(corner, vec2(ui.available_width() - BAR_ROOM, row.height)), row);
                match row.content {
                    RowKind::Moves { number, ids } => {
                        picked = moves.show_row(ui, &mut pass, rect, number, ids).or(picked)
                    }
                    RowKind::Comment { id, before } => {
                        let response = moves.show_comment(ui, rect, id, before);
                        measured.push((index, response.rect.height().round()));
                        if response.clicked() {
                            picked = Some((id, MoveAction::Comment));
                        }
                    }
                }
            }
            figurine::paint(ui.painter(), pass.figures);
        });
        self.offset = output.state.clamped_offset().y;
        if self.rows.set_heights(&measured) {
            ui.request_repaint();
            if is_following {
                self.frames_to_scroll = 2;
            }
        }
        picked
    }
}

/// Draws a line for each level of variation, and gives the room beside them.
fn indent(ui: &Ui, mut rect: Rect, row: &ListRow) -> Rect {
    let depth = row.depth.min(DEEPEST_INDENT);
    for level in 1..=depth {
        let top = if level == depth && row.opens_variation { rect.top() + 7.0 } else { rect.top() };
        ui.painter().vline(rect.left() + 4.0, top..=rect.bottom(), Stroke::new(1.5, Colours::of(ui).weak));
        rect.min.x += INDENT;
    }
    rect
}

impl Moves<'_> {
    /// The response is as high as the wrapped text.
    fn show_comment(&self, ui: &Ui, rect: Rect, id: NodeId, before: bool) -> Response {
        let colours = Colours::of(ui);
        let notes = self.controller.game().node(id).notes();
        let comment = shortened(if before { &notes.comment_before } else { &notes.comment }, LONGEST_COMMENT);
        let text = comment.split_whitespace().collect::<Vec<_>>().join(" ");
        let job = LayoutJob::simple(text.clone(), FontId::proportional(13.0), colours.weak, rect.width() - 22.0);
        let galley = ui.painter().layout_job(job);
        let rect = rect.with_max_y(rect.top() + galley.size().y + 12.0);
        let response = ui.interact(rect, ui.scope_id().with((id, before)), Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &text));
        let fill = if response.hovered() { colours.hover } else { colours.card };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 6, fill);
        ui.painter().galley(rect.min + vec2(8.0, 6.0), galley, colours.weak);
        response
    }

    fn show_row(
        &self,
        ui: &Ui,
        pass: &mut Pass,
        mut rect: Rect,
        number: u64,
        ids: [Option<NodeId>; 2],
    ) -> Option<(NodeId, MoveAction)> {
        if number.is_multiple_of(2) {
            ui.painter().rect_filled(rect, 6, pass.colours.well.gamma_multiply(0.55));
        }
        let (at, font) = (rect.left_center() + vec2(7.0, 0.0), FontId::proportional(12.5));
        let label = ui.painter().text(at, Align2::LEFT_CENTER, number, font, pass.colours.weak);
        rect.min.x = (label.right() + 4.0).max(rect.left() + 28.0);
        let share = if self.controller.game().kind() == GameKind::CuBar { 1.0 } else { 0.5 };
        let mut picked = None;
        for (id, cell) in ids.into_iter().zip(<[Rect; 2]>::from(rect.split_left_right_at_fraction(share))) {
            if let Some(id) = id
                && let Some(action) = self.show_move(ui, pass, cell, id)
            {
                picked = Some((id, action));
            }
        }
        picked
    }

    /// The moves are not stops for Tab, since the arrow keys step through them.
    fn show_move(&self, ui: &Ui, pass: &mut Pass, rect: Rect, id: NodeId) -> Option<MoveAction> {
        let (controller, colours) = (self.controller, pass.colours);
        let (game, state) = (controller.game(), controller.state());
        let node = game.node(id);
        let own_sign = node.notes().mark().map(|mark| mark.to_string()).unwrap_or_default();
        let review_sign = (self.sign)(id).unwrap_or_default();
        let mut text = if self.notation { controller.text_of(id).to_owned() } else { controller.name_of(id) };
        text.push_str(&own_sign);
        if node.notes().draw_offer {
            text.push_str(" (=)");
        }
        let is_shown = id == state.shown();

        let response = ui.interact(rect, ui.scope_id().with(id), Sense::CLICK);
        let name = || match review_sign {
            sign if sign.is_empty() || own_sign.is_empty() && !node.notes().draw_offer => format!("{text}{sign}"),
            sign => tr!("moves-reviewed-as", notation = &text, sign = sign),
        };
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_shown, name()));
        if is_shown || response.hovered() {
            ui.painter().rect_filled(rect, 6, if is_shown { colours.chosen } else { colours.card });
        }
        let mut room = rect.shrink2(vec2(6.0, 0.0));
        let turn = controller.visible_turn(id);
        if turn.is_some() {
            badge(ui, room.left_center() + vec2(8.0, 0.0), 9.0, controller.badge(game.mover(id)));
            room.min.x += 24.0;
        }
        if let Some(turn) = turn
            && !self.notation
        {
            room.max.x = paint_pegs(ui, room, &turn) - 4.0;
        }
        let is_notation = self.notation || turn.is_none();
        let mut rest = text.as_str();
        if game.kind() == GameKind::CuChess {
            let role;
            (role, rest) = figurine::split(rest);
            pass.figures.push((room.left_center(), Piece::new(Side::ALL[game.mover(id)], role)));
            room.min.x += figurine::WIDTH;
        }
        let painted =
            if is_notation { theme::legible_notation(&printable(rest)) } else { printable(rest).into_owned() };
        let is_undone = state.mode() == Mode::Play && node.ply() > game.node(game.current()).ply();
        let plain = if node.nesting() > 0 || is_undone { colours.weak } else { colours.text };
        let mark = colours.of_sign(review_sign);
        let colour = colours.of_sign(&own_sign).unwrap_or(plain);
        let font = if is_shown { theme::strong(14.0) } else { FontId::proportional(14.0) };
        let galley = one_line(ui, &painted, font, colour, room.width() - if mark.is_some() { 22.0 } else { 0.0 });
        let (is_cut_short, size) = (galley.elided, galley.size());
        ui.painter().galley(room.left_center() - vec2(0.0, size.y / 2.0), galley, colour);
        if let Some(mark) = mark {
            paint_sign(ui, room.left_center() + vec2(size.x + 14.5, 0.0), review_sign, mark);
        }

        let response = if is_cut_short { response.on_hover_text(printable(&text)) } else { response };
        let mut picked = response.clicked().then_some(MoveAction::View);
        // Even a closed menu takes time, and there are dozens of moves.
        if !pass.is_menu_open && !response.secondary_clicked() {
            return picked;
        }
        response.context_menu(|ui| {
            if let Some(mark) = marks::show(ui, node.notes().mark(), MENU_WIDTH) {
                picked = Some(MoveAction::Mark(mark));
            }
            let in_variation = state.can_edit_lines() && node.nesting() > 0;
            for (label, action, is_offered) in [
                (tr!("moves-comment"), MoveAction::Comment, true),
                (tr!("moves-promote"), MoveAction::Edit(LineEdit::Promote), in_variation),
                (tr!("moves-make-main-line"), MoveAction::Edit(LineEdit::MakeMainLine), in_variation),
                (tr!("moves-delete"), MoveAction::Edit(LineEdit::Delete), state.can_edit_lines()),
            ] {
                if is_offered && ui.button(label).clicked() {
                    picked = Some(action);
                }
            }
        });
        picked
    }
}

/// A turn's pegs at the right of its row. Gives their left end.
fn paint_pegs(ui: &Ui, room: Rect, turn: &Turn) -> f32 {
    let pegs: Vec<_> = match *turn {
        Turn::Place(pegs) => pegs.counts().pegs().map(|colour| Some(cubar_scene::art(colour))).collect(),
        Turn::Draw(colour) => vec![colour.map(cubar_scene::art)],
        Turn::Pass => Vec::new(),
    };
    let place = Rect::from_min_max(pos2(room.right() - 0.36 * room.width(), room.top()), room.max).shrink(3.5);
    peg_row(ui, place, egui::Align::Max, &pegs, PieceSet::default()).left()
}

fn paint_sign(ui: &Ui, centre: Pos2, sign: &str, fill: Color32) {
    ui.painter().rect_filled(Rect::from_center_size(centre, vec2(19.0, 16.0)), 8, fill);
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, theme::strong(11.5), Colours::of(ui).panel);
}
