//! In an analysis of CuChess in a large window, the engine stands above the tower and the moves, and a review's graph
//! shares the tower's column.

use egui::Rect;

use super::areas::{Areas, GAP, Plan, take_bottom, take_top};

/// The engine's best moves and the line of one, or its switch alone.
const ENGINE_HEIGHT: f32 = 166.0;
const SWITCH_HEIGHT: f32 = 46.0;
const GRAPH_HEIGHT: f32 = 200.0;
const TABS_HEIGHT: f32 = 30.0;

/// What a reviewed game shows under the engine, where there is no room for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReviewPage {
    #[default]
    Graph,
    Solid,
}

impl Plan<'_> {
    pub fn share_column(&self, areas: &mut Areas) {
        let Some((bar, solid)) = areas.bar.zip(areas.second) else { return };
        let mut side = Rect::from_x_y_ranges(bar.x_range(), solid.y_range());
        let least = self.smallest_second().y;
        areas.lines = Some(take_top(&mut side, if self.settings.engine { ENGINE_HEIGHT } else { SWITCH_HEIGHT }));
        areas.panel.min.y = side.top();
        let mut column = side.with_max_x(areas.panel.left() - GAP);
        if let Some(page) = self.needs.review {
            if column.height() >= least + GAP + GRAPH_HEIGHT {
                areas.graph = Some(take_bottom(&mut column, GRAPH_HEIGHT));
            } else {
                areas.tabs = Some(column.with_max_y(column.top() + TABS_HEIGHT));
                areas.graph = (page == ReviewPage::Graph).then_some(column);
                column.min.y += TABS_HEIGHT;
            }
        }
        let is_covered = areas.graph.is_some_and(|graph| graph.contains_rect(column));
        areas.second = (!is_covered).then_some(column);
    }
}
