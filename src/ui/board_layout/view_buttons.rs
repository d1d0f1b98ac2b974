//! The small round buttons that change how the board is looked at.

use std::sync::Arc;

use egui::{Align2, CursorIcon, FontId, Galley, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::Settings;
use crate::locale::tr;
use crate::ui::board::paint;
use crate::ui::command::Command;
use crate::ui::theme::Colours;
use crate::ui::widgets::{one_line, text_width};

const FONT: FontId = FontId::proportional(12.0);
const DIAMETER: f32 = 32.0;
/// Of the two arrows together, as a share of the diameter.
const PAIR_WIDTH: f32 = 1.6;
/// Of a button over its caption.
const HEIGHT: f32 = 56.0;
const GAP: f32 = 7.0;
const LIST_WIDTH: f32 = 130.0;

/// One button or two on a pill, with a caption.
struct Group {
    commands: &'static [Command],
    /// The pill and the caption together.
    cell: Rect,
    pill: Rect,
    caption: (Rect, Arc<Galley>),
}

type Captioned = (&'static str, &'static [Command]);

/// The buttons, laid out at the foot of a corner.
pub struct ViewButtons(Vec<Group>);

impl ViewButtons {
    /// In one row if they fit, or else in two. In a small corner they are a list, with the captions beside them.
    pub fn new(ui: &Ui, corner: Rect, settings: &Settings, has_threats: bool) -> ViewButtons {
        let other_view = if settings.solid_is_main { tr!("board-view-big-net") } else { tr!("board-view-big-solid") };
        let all: [Captioned; 4] = [
            (tr!("board-view-slide"), &[Command::RollLeft, Command::RollRight]),
            (tr!("board-view-flip"), &[Command::TurnBoard]),
            (other_view, &[Command::SwapViews]),
            (tr!("board-view-threats"), &[Command::Threats]),
        ];
        let groups = &all[..3 + usize::from(has_threats)];
        let fitting = [groups.len(), 2].into_iter().find_map(|columns| grid(ui, corner, groups, columns));
        ViewButtons(fitting.unwrap_or_else(|| list(ui, corner, groups)))
    }

    pub fn place(&self) -> Rect {
        self.0.iter().fold(Rect::NOTHING, |all, group| all | group.cell)
    }

    /// Gives the command of one that was clicked.
    pub fn show(self, ui: &Ui, settings: &Settings) -> Option<Command> {
        let (colours, mut clicked) = (Colours::of(ui), None);
        for Group { commands, cell, pill, caption: (place, caption) } in self.0 {
            ui.painter().galley(place.min, caption, colours.weak);
            ui.painter().rect_filled(pill, pill.height(), colours.key);
            let [faces, targets] = [pill, cell].map(|whole| match commands {
                [_] => [whole; 2],
                _ => whole.split_left_right_at_x(pill.center().x).into(),
            });
            for ((&command, face), target) in commands.iter().zip(faces).zip(targets) {
                if button(ui, target, face, command, command == Command::Threats && settings.threats) {
                    clicked = Some(command);
                }
            }
        }
        clicked
    }
}

fn pill_size(commands: &[Command], diameter: f32) -> Vec2 {
    vec2(if commands.len() > 1 { PAIR_WIDTH * diameter } else { diameter }, diameter)
}

/// With the captions under the buttons, if that fits.
fn grid(ui: &Ui, corner: Rect, groups: &[Captioned], columns: usize) -> Option<Vec<Group>> {
    let needed = |&(caption, commands): &Captioned| text_width(ui, caption, FONT).max(pill_size(commands, DIAMETER).x);
    let widest = |column| groups.iter().skip(column).step_by(columns).map(needed).fold(0.0, f32::max);
    let widths: Vec<f32> = (0..columns).map(widest).collect();
    let spare = corner.width() - widths.iter().sum::<f32>();
    let gap = (spare / (columns - 1) as f32).min(2.0 * GAP);
    let top = corner.bottom() - groups.len().div_ceil(columns) as f32 * HEIGHT;
    let lay_out = |(index, &(caption, commands)): (usize, &Captioned)| {
        let (row, column) = (index / columns, index % columns);
        let left = corner.left() + widths[..column].iter().map(|width| width + gap).sum::<f32>();
        let cell = Rect::from_min_size(egui::pos2(left, top + row as f32 * HEIGHT), vec2(widths[column], HEIGHT));
        let pill =
            Align2::CENTER_TOP.align_size_within_rect(pill_size(commands, DIAMETER), cell.shrink2(vec2(0.0, 4.0)));
        let caption = ui.painter().layout_no_wrap(caption.to_owned(), FONT, Colours::of(ui).weak);
        let place = Align2::CENTER_TOP.anchor_size(pill.center_bottom() + vec2(0.0, 3.0), caption.size());
        Group { commands, cell, pill, caption: (place, caption) }
    };
    (gap >= GAP && top >= corner.top()).then(|| groups.iter().enumerate().map(lay_out).collect())
}

fn list(ui: &Ui, corner: Rect, groups: &[Captioned]) -> Vec<Group> {
    let size = vec2(corner.width().min(LIST_WIDTH), (corner.height() / groups.len() as f32).min(28.0));
    let lay_out = |(index, &(caption, commands)): (usize, &Captioned)| {
        let cell = Rect::from_min_size(corner.left_bottom() - vec2(0.0, (groups.len() - index) as f32 * size.y), size);
        let pill = Align2::LEFT_CENTER.align_size_within_rect(pill_size(commands, size.y - 2.0), cell);
        let caption = one_line(ui, caption, FONT, Colours::of(ui).weak, cell.right() - pill.right() - 4.0);
        let place = Align2::LEFT_CENTER.anchor_size(pill.right_center() + vec2(4.0, 0.0), caption.size());
        Group { commands, cell, pill, caption: (place, caption) }
    };
    groups.iter().enumerate().map(lay_out).collect()
}

/// It takes clicks in all of `target`, which includes its caption. Says whether it was clicked.
fn button(ui: &Ui, target: Rect, face: Rect, command: Command, is_on: bool) -> bool {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let response = ui.interact(target, ui.scope_id().with(command), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, command.label()));
    if is_on || response.hovered() {
        painter.rect_filled(face, face.height(), if is_on { colours.chosen } else { colours.hover });
    }
    if is_on || response.has_focus() {
        let colour = if response.has_focus() { colours.text } else { colours.outline };
        painter.rect_stroke(face, face.height(), Stroke::new(1.5, colour), StrokeKind::Inside);
    }
    if let Some(icon) = command.icon() {
        paint::icon(
            painter,
            face.center(),
            (0.62 * face.height()).min(17.0).round(),
            icon,
            if is_on { colours.good } else { colours.text },
        );
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
        let keys = command.keys_in_words(ui).next().unwrap_or_default();
        ui.label(command.label());
        ui.weak(keys);
    });
    response.clicked()
}
