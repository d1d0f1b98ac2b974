//! The small round buttons that change how the board is looked at.

use egui::{Align2, CursorIcon, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::Settings;
use crate::locale::tr;
use crate::ui::board::paint;
use crate::ui::command::Command;
use crate::ui::theme::Colours;
use crate::ui::widgets::one_line;

/// The room for a button and its caption.
const CELL: Vec2 = vec2(66.0, 58.0);
/// Three buttons stand in one row if each can have this width.
const NARROW_CELL: f32 = 50.0;
const CAPTION_HEIGHT: f32 = 17.0;
const DIAMETER: f32 = 34.0;

/// Where they stand in a corner: at its foot, in one row or in two.
pub fn place(corner: Rect, has_threats: bool) -> Rect {
    Align2::LEFT_BOTTOM.align_size_within_rect((CELL * grid(corner, has_threats)).min(corner.size()), corner)
}

/// The numbers of columns and rows.
fn grid(room: Rect, has_threats: bool) -> Vec2 {
    if !has_threats && room.width() >= 3.0 * NARROW_CELL { vec2(3.0, 1.0) } else { vec2(2.0, 2.0) }
}

/// Gives the command of one that was clicked.
pub fn show(ui: &Ui, rect: Rect, settings: &Settings, has_threats: bool) -> Option<Command> {
    let other_view = if settings.solid_is_main { tr!("board-view-big-net") } else { tr!("board-view-big-solid") };
    let groups: [(&str, &[Command]); 4] = [
        (tr!("board-view-slide"), &[Command::RollLeft, Command::RollRight]),
        (tr!("board-view-flip"), &[Command::TurnBoard]),
        (other_view, &[Command::SwapViews]),
        (tr!("board-view-threats"), &[Command::Threats]),
    ];
    let (colours, grid) = (Colours::of(ui), grid(rect, has_threats));
    let (size, columns) = (rect.size() / grid, grid.x as usize);
    let (count, mut clicked) = (3 + usize::from(has_threats), None);
    for (index, (caption, commands)) in groups.into_iter().take(count).enumerate() {
        let is_alone = index % columns == 0 && index + 1 == count;
        let column = if is_alone { 0.5 } else { (index % columns) as f32 };
        let cell = Rect::from_min_size(rect.min + size * vec2(column, (index / columns) as f32), size);
        let caption = one_line(ui, caption, FontId::proportional(12.5), colours.weak, cell.width() - 2.0);
        let above = cell.with_max_y(cell.bottom() - CAPTION_HEIGHT);
        ui.painter().galley(above.center_bottom() - vec2(caption.size().x / 2.0, -1.0), caption, colours.weak);

        let (count, height) = (commands.len() as f32, DIAMETER.min(above.height() - 2.0));
        let width = ((0.75 * count + 0.25) * height).min(above.width() - 4.0);
        let pill = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width, height), above.translate(-Vec2::Y));
        ui.painter().rect_filled(pill, height, colours.key);
        for (index, &command) in (0_u8..).zip(commands) {
            let share = |room: Rect| {
                let size = vec2(room.width() / count, room.height());
                Rect::from_min_size(room.min + vec2(f32::from(index) * size.x, 0.0), size)
            };
            if button(ui, share(cell), share(pill), command, command == Command::Threats && settings.threats) {
                clicked = Some(command);
            }
        }
    }
    clicked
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
        paint::icon(painter, face.center(), 17.0, icon, if is_on { colours.good } else { colours.text });
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
        let keys = command.keys_in_words(ui).next().unwrap_or_default();
        ui.label(command.label());
        ui.weak(keys);
    });
    response.clicked()
}
