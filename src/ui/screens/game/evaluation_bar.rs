//! The upright bar that shows who leads. Each side's share of the point grows from that side's end.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::locale::{decimal, signed_decimal, tr};
use crate::ui::theme::{self, Colours};

/// White's colour and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [theme::hex(0xece7da), theme::hex(0x0b0c0f)];
const RADIUS: u8 = 8;

/// With no evaluation it is an empty track.
pub fn show(ui: &Ui, rect: Rect, evaluation: Option<Evaluation>, turned: bool) {
    let painter = ui.painter();
    let Some(evaluation) = evaluation else {
        painter.rect_filled(rect, RADIUS, Colours::of(ui).panel);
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
    ui.painter_at(rect.split_top_bottom_at_fraction(1.0 - share).1).rect_filled(rect, RADIUS, own);
    for quarter in [0.25, 0.5, 0.75] {
        let inset = if quarter == 0.5 { 0.0 } else { 8.0 };
        painter.hline(rect.x_range().shrink(inset), rect.lerp_inside(vec2(0.0, quarter)).y, (1.0, Color32::GRAY));
    }
    painter.rect_stroke(rect, RADIUS, Stroke::new(1.0, Color32::from_gray(110)), StrokeKind::Inside);
    let (end, ink) = if share >= 0.5 { (Align2::CENTER_BOTTOM, other) } else { (Align2::CENTER_TOP, own) };
    painter.text(end.pos_in_rect(&rect.shrink(7.0)), end, size_of_lead(evaluation.score), theme::strong(11.0), ink);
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
