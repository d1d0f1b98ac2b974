//! A rating after each game, as a line.

use egui::{Align2, FontId, Pos2, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, remap, vec2};
use jiff::civil::Date;

use crate::locale::{self, tr};
use crate::ui::theme::Colours;

const HEIGHT: f32 = 150.0;
/// With more games than this, the line has no dots.
const MOST_DOTS: usize = 40;

/// `ratings` starts with the rating before the first game, and `days` are those of the first and the last game.
pub fn show(ui: &mut Ui, ratings: &[u16], days: [Date; 2]) {
    let (Some(first), Some(last)) = (ratings.first(), ratings.last()) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Image, true, tr!("players-rating-graph", first = *first, last = *last))
    });
    let (colours, painter, font) = (Colours::of(ui), ui.painter(), FontId::proportional(11.0));
    let plot = rect.with_min_x(rect.left() + 40.0).with_max_y(rect.bottom() - 16.0).shrink(6.0);
    let lines = grid_lines(ratings);
    let range = lines[0] as f32..=lines[lines.len() - 1] as f32;
    let height_of = |rating: u32| remap(rating as f32, range.clone(), plot.bottom()..=plot.top());
    for rating in lines {
        painter.hline(plot.x_range(), height_of(rating), Stroke::new(1.0, colours.card));
        painter.text(
            pos2(plot.left() - 8.0, height_of(rating)),
            Align2::RIGHT_CENTER,
            rating,
            font.clone(),
            colours.weak,
        );
    }
    for (day, x, align) in [(days[0], plot.left(), Align2::LEFT_BOTTOM), (days[1], plot.right(), Align2::RIGHT_BOTTOM)]
    {
        painter.text(pos2(x, rect.bottom()), align, locale::date(day), font.clone(), colours.weak);
    }
    let games = (ratings.len() - 1).max(1);
    let point =
        |game: usize| pos2(plot.left() + plot.width() * game as f32 / games as f32, height_of(ratings[game].into()));
    let stride = games.div_ceil(plot.width().max(2.0) as usize / 2);
    let points: Vec<Pos2> = (0..ratings.len()).rev().step_by(stride).map(point).collect();
    for &dot in points.iter().take(if games <= MOST_DOTS { usize::MAX } else { 1 }) {
        painter.circle_filled(dot, 3.5, colours.good);
    }
    painter.add(Shape::line(points, Stroke::new(2.0, colours.good)));
}

/// Round numbers, at least two, from under the lowest rating to over the highest.
fn grid_lines(ratings: &[u16]) -> Vec<u32> {
    let ratings = || ratings.iter().map(|&rating| u32::from(rating));
    let (low, high) = (ratings().min().unwrap_or(0), ratings().max().unwrap_or(0));
    let step = [50, 100, 200, 500].into_iter().find(|step| high - low < 4 * step).unwrap_or(1000);
    (low / step..=high / step + 1).map(|line| line * step).collect()
}
