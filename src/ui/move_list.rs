//! The list of moves with their variations and comments. Only the rows in sight are laid out.

use egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, Stroke, Ui, vec2};

use super::theme::{self, Colours};
use crate::app::game::LineEdit;
use crate::app::{GameController, Mode};
use crate::record::{Game, GameKind, NodeId, Visit};

const ROW_HEIGHT: f32 = 24.0;
const INDENT: f32 = 9.0;
/// Variations deeper than this are indented no further.
const DEEPEST_INDENT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum RowKind {
    Moves { number: u64, moves: [Option<NodeId>; 2] },
    Comment { id: NodeId, before: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ListRow {
    depth: usize,
    opens_variation: bool,
    content: RowKind,
}

/// What was asked of a move in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveAction {
    View,
    Edit(LineEdit),
    Comment,
}

/// A review's sign for a move, which stands in for the record's own.
pub type Sign<'a> = &'a dyn Fn(NodeId) -> Option<&'static str>;

#[derive(Debug, Default)]
pub struct MoveList {
    rows: Vec<ListRow>,
    built_for: Option<u64>,
    /// The move last brought into sight, and the list's height then.
    scrolled_to: Option<(NodeId, f32)>,
    frames_to_scroll: u8,
    offset: f32,
}

impl MoveList {
    pub fn show(&mut self, ui: &mut Ui, controller: &GameController, sign: Sign) -> Option<(NodeId, MoveAction)> {
        if self.built_for.replace(controller.game().revision()) != Some(controller.game().revision()) {
            self.rows = rows(controller.game());
        }
        let height = ui.available_height();
        let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
        if self.scrolled_to.replace((controller.state().shown(), height)) != Some((controller.state().shown(), height))
        {
            // The scroll area limits its offset by its size in the frame before, so it is told twice.
            self.frames_to_scroll = 2;
            ui.request_repaint();
        }
        if self.frames_to_scroll > 0 {
            self.frames_to_scroll -= 1;
            let holds = |row: &ListRow| matches!(row.content, RowKind::Moves { moves, .. } if moves.contains(&Some(controller.state().shown())));
            let top = self.rows.iter().position(holds).unwrap_or(0) as f32 * ROW_HEIGHT;
            let last = (self.rows.len() as f32 * ROW_HEIGHT - height).max(0.0);
            let ahead = (2.0 * ROW_HEIGHT).min(height.max(ROW_HEIGHT));
            area = area.vertical_scroll_offset(self.offset.max(top + ahead - height).min(top).clamp(0.0, last));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut picked = None;
        let output = area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, range| {
            for row in &self.rows[range] {
                picked = show_row(ui, row, controller, sign).or(picked);
            }
        });
        self.offset = output.state.clamped_offset().y;
        picked
    }
}

fn rows(tree: &Game) -> Vec<ListRow> {
    let mut rows: Vec<ListRow> = Vec::new();
    let comment = |id: NodeId, before: bool| {
        let (node, content) = (tree.node(id), RowKind::Comment { id, before });
        let text = if before { &node.notes().comment_before } else { &node.notes().comment };
        (!text.is_empty()).then_some(ListRow { depth: node.nesting(), opens_variation: false, content })
    };
    rows.extend(comment(NodeId::START, false));
    let mut previous = Visit::Close;
    for visit in tree.reading_order() {
        if let Visit::Move(id) = visit {
            let node = tree.node(id);
            let (number, column) = match tree.kind() {
                GameKind::CuChess => (tree.move_number(id), tree.mover(id)),
                GameKind::CuBar => (node.ply() as u64, 0),
            };
            rows.extend(comment(id, true));
            match rows.last_mut().map(|row| &mut row.content) {
                Some(RowKind::Moves { moves, .. }) if column == 1 && matches!(previous, Visit::Move(_)) => {
                    moves[1] = Some(id)
                }
                _ => {
                    let content = RowKind::Moves { number, moves: [0, 1].map(|own| (own == column).then_some(id)) };
                    rows.push(ListRow { depth: node.nesting(), opens_variation: previous == Visit::Open, content });
                }
            }
            rows.extend(comment(id, false));
        }
        previous = visit;
    }
    rows
}

fn show_row(ui: &mut Ui, row: &ListRow, controller: &GameController, sign: Sign) -> Option<(NodeId, MoveAction)> {
    let colours = Colours::of(ui);
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    for level in 0..row.depth.min(DEEPEST_INDENT) {
        let is_own = level + 1 == row.depth.min(DEEPEST_INDENT);
        let top = if is_own && row.opens_variation { rect.top() + 7.0 } else { rect.top() };
        ui.painter().vline(rect.left() + 4.0, top..=rect.bottom(), Stroke::new(1.5, colours.weak));
        rect.min.x += INDENT;
    }
    match row.content {
        RowKind::Comment { id, before } => {
            let notes = controller.game().node(id).notes();
            let comment = if before { &notes.comment_before } else { &notes.comment };
            let excerpt: String = comment.chars().take(600).collect();
            let one_line = excerpt.split_whitespace().collect::<Vec<_>>().join(" ");
            let (response, _) = cell(
                ui,
                rect,
                (id, 1 + u8::from(before)),
                &one_line,
                (FontId::proportional(13.0), colours.good),
                false,
            );
            response.clicked().then_some((id, MoveAction::Comment))
        }
        RowKind::Moves { number, moves } => {
            let font = FontId::proportional(13.0);
            let label = ui.painter().text(
                rect.left_center() + vec2(2.0, 0.0),
                Align2::LEFT_CENTER,
                format!("{number}."),
                font,
                colours.weak,
            );
            rect.min.x = (label.right() + 2.0).max(rect.left() + 30.0);
            let halves =
                rect.split_left_right_at_fraction(if controller.game().kind() == GameKind::CuBar { 1.0 } else { 0.5 });
            let cells = moves.into_iter().zip(<[Rect; 2]>::from(halves));
            cells.filter_map(|(id, rect)| show_move(ui, rect, id?, controller, sign)).last()
        }
    }
}

fn show_move(
    ui: &mut Ui,
    rect: Rect,
    id: NodeId,
    controller: &GameController,
    sign: Sign,
) -> Option<(NodeId, MoveAction)> {
    let (node, colours) = (controller.game().node(id), Colours::of(ui));
    let signs: String =
        node.notes().nags.iter().filter(|nag| (1..=6).contains(&nag.0)).map(ToString::to_string).collect();
    let signs = sign(id).unwrap_or(&signs);
    let font = if id == controller.state().shown() { theme::strong(14.0) } else { FontId::proportional(14.0) };
    let is_undone = controller.state().mode() == Mode::Play
        && node.ply() > controller.game().node(controller.game().current()).ply();
    let colour = if node.nesting() > 0 || is_undone { colours.weak } else { colours.text };
    let (response, text_width) = cell(
        ui,
        rect,
        (id, 0),
        &format!("{}{signs}", controller.text_of(id)),
        (font, colour),
        id == controller.state().shown(),
    );
    if controller.game().kind() == GameKind::CuBar {
        let name = controller.game().seat_name(controller.game().mover(id));
        let galley = ui.painter().layout_no_wrap(name, FontId::proportional(12.0), colours.weak);
        if galley.size().x + text_width + 16.0 < rect.width() {
            ui.painter().galley(
                rect.right_center() - vec2(galley.size().x + 8.0, galley.size().y / 2.0),
                galley,
                colours.weak,
            );
        }
    }
    let mut pick = response.clicked().then_some(MoveAction::View);
    response.context_menu(|ui| {
        let in_variation = controller.state().can_edit_lines() && node.nesting() > 0;
        for (label, choice, enabled) in [
            ("Comment…", MoveAction::Comment, true),
            ("Promote variation", MoveAction::Edit(LineEdit::Promote), in_variation),
            ("Make main line", MoveAction::Edit(LineEdit::MakeMainLine), in_variation),
            ("Delete from here", MoveAction::Edit(LineEdit::Delete), controller.state().can_edit_lines()),
        ] {
            if ui.add_enabled(enabled, egui::Button::new(label)).clicked() {
                pick = Some(choice);
            }
        }
    });
    Some((id, pick?))
}

/// Also gives the text's width. The moves are not stops for Tab, since the arrow keys step through them.
fn cell(
    ui: &Ui,
    rect: Rect,
    salt: (NodeId, u8),
    text: &str,
    (font, colour): (FontId, egui::Color32),
    chosen: bool,
) -> (Response, f32) {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, chosen, text));
    let colours = Colours::of(ui);
    if chosen || response.hovered() {
        ui.painter().rect_filled(rect, 5, if chosen { colours.chosen } else { colours.card });
    }
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 8.0);
    let galley = ui.painter().layout_job(job);
    let (is_cut_short, width) = (galley.elided, galley.size().x);
    ui.painter().galley(rect.left_center() + vec2(6.0, -galley.size().y / 2.0), galley, colour);
    (if is_cut_short { response.on_hover_text(text) } else { response }, width)
}
