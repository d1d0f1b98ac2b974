//! The bar that shows who leads. Each side's share of the point grows from that side's end.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui};

use crate::locale::{decimal, signed_decimal, tr};
use crate::ui::theme::{self, Colours};

/// White's colour and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [theme::hex(0xece7da), theme::hex(0x0b0c0f)];
const RADIUS: u8 = 8;

/// It lies along the longer side of its place. With no evaluation it is an empty track.
pub fn show(ui: &Ui, rect: Rect, evaluation: Option<Evaluation>, turned: bool) {
    let painter = ui.painter();
    let Some(evaluation) = evaluation else {
        painter.rect_filled(rect, RADIUS, Colours::of(ui).well);
        return;
    };
    let response = ui.interact(rect, ui.scope_id().with("evaluation"), Sense::hover());
    let words = tr!("analysis-evaluation", score = shown_evaluation(evaluation));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Meter, true, &words));

    let near = if turned { Side::Black } else { Side::White };
    let [own, other] = [near.index(), 1 - near.index()].map(|side| SIDE_COLOURS[side]);
    // Some of each colour always shows, or it would not look like a scale.
    let target = evaluation.chances(near).clamp(0.04, 0.96);
    let share = ui.animate_value_with_time(response.id, target, 2.0 * ui.style().animation_time);
    painter.rect_filled(rect, RADIUS, other);
    let is_upright = rect.height() > rect.width();
    let (own_part, ends, across) = if is_upright {
        (
            rect.split_top_bottom_at_fraction(1.0 - share).1,
            [Align2::CENTER_BOTTOM, Align2::CENTER_TOP],
            [rect.left_center(), rect.right_center()],
        )
    } else {
        (
            rect.split_left_right_at_fraction(share).0,
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER],
            [rect.center_top(), rect.center_bottom()],
        )
    };
    ui.painter_at(own_part).rect_filled(rect, RADIUS, own);
    painter.line_segment(across, (1.0, Color32::GRAY));
    painter.rect_stroke(rect, RADIUS, Stroke::new(1.0, Color32::from_gray(110)), StrokeKind::Inside);
    let (end, ink) = if share >= 0.5 { (ends[0], other) } else { (ends[1], own) };
    let (text, size) =
        if is_upright { (size_of_lead(evaluation.score), 11.0) } else { (shown_evaluation(evaluation), 13.5) };
    painter.text(end.pos_in_rect(&rect.shrink(8.0)), end, text, theme::strong(size), ink);
    response.on_hover_text(words);
}

/// For White, with the language's decimal sign.
pub fn shown_evaluation(evaluation: Evaluation) -> String {
    let Score::Centipawns(centipawns) = evaluation.score else { return evaluation.to_string() };
    let for_white = if evaluation.side_to_move == Side::White { centipawns } else { -centipawns };
    signed_decimal(f64::from(for_white) / 100.0, 2)
}

/// In three characters and with no sign, since its place on the bar says whose lead it is.
fn size_of_lead(score: Score) -> String {
    match score {
        Score::Mate(0) => "#".to_owned(),
        Score::Mate(moves) => format!("#{}", moves.abs()),
        Score::Centipawns(centipawns) if centipawns.abs() < 995 => decimal(f64::from(centipawns.abs()) / 100.0, 1),
        Score::Centipawns(centipawns) => decimal(f64::from(centipawns.abs()) / 100.0, 0),
    }
}
