//! Where the parts of a board screen go. They depend on the window's size and the settings alone, so the board never
//! moves under the pointer.

use culica_core::geometry::Solid;
use egui::{Rect, Vec2, pos2, vec2};

use super::PanelNeeds;
use crate::app::Settings;
use crate::scene::{Camera, Net, Orientation};
use crate::ui::board::paint;

pub const GAP: f32 = 12.0;
/// Between the tower's net and the side column, where the evaluation bar stands.
const GUTTER: f32 = 36.0;
const EVALUATION_WIDTH: f32 = 24.0;
const PANEL_WIDTH: f32 = 300.0;
/// Of a panel beside the tower whose buttons are in the bar.
const SLIM_PANEL_WIDTH: f32 = 272.0;
pub const BAR_HEIGHT: f32 = 52.0;
/// In less height than this, the buttons stay in the panel.
const HEIGHT_FOR_BAR: f32 = 610.0;
/// In less height than this, the engine stands in a corner of the net.
const HEIGHT_FOR_ENGINE: f32 = 734.0;
/// A column of this height has room for a card under the tower.
const TALL_COLUMN: f32 = 500.0;
const UNDER_TOWER_HEIGHT: f32 = 132.0;
const BRIEF_PANEL: f32 = 310.0;
const WIDEST_SIDE: f32 = 660.0;
/// The main view gives up width to the second view only down to this.
const ROOMY_BOARD: f32 = 480.0;
const SMALLEST_NET: Vec2 = vec2(200.0, 200.0);
const PROMPT_HEIGHT: f32 = 112.0;
/// Above the engine's card.
const LOW_PROMPT_HEIGHT: f32 = 102.0;
/// Above the board the prompt is wider, and needs fewer lines.
const WIDE_PROMPT_HEIGHT: f32 = 92.0;
/// The engine's card across the whole side, and its switch alone.
const ENGINE_HEIGHT: f32 = 160.0;
const SWITCH_HEIGHT: f32 = 46.0;
/// The engine's best moves, and two rows for the line of one of them.
const LINES_HEIGHT: f32 = 108.0;

/// The prompt must fit into half of a corner, since a ghost can take the other half.
const ROOMY_CORNER: Vec2 = vec2(300.0, 165.0);
/// From the faces to what stands beside them, in squares.
const CLEARANCE: f32 = 0.68;

/// The room between the arms of the cross. The right-hand corners are twice as wide as the left-hand ones.
#[derive(Clone, Copy, Debug)]
pub struct Corners {
    pub top_left: Rect,
    pub top_right: Rect,
    pub bottom_left: Rect,
    pub bottom_right: Rect,
}

/// The parts of a board screen.
#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub main: Rect,
    pub corners: Corners,
    /// The headline and the status.
    pub prompt: Rect,
    /// Whether the prompt is a card above both the tower and the panel.
    pub has_prompt_card: bool,
    /// None if it is off, or would be too small to read.
    pub second: Option<Rect>,
    /// The place at the foot of the side for a screen's buttons, if it is asked for and there is room.
    pub bar: Option<Rect>,
    /// A card under the tower, if it is asked for and there is room.
    pub under_tower: Option<Rect>,
    pub panel: Rect,
    /// Whether the panel has only the height that [`CardNeeds`](super::CardNeeds) asks for it when folded.
    pub is_folded: bool,
    /// The players' cards in order, where no ghost can lie. None in an analysis of CuChess.
    pub cards: Option<[Rect; 4]>,
    /// A place at the side for the engine's lines, if they are asked for and there is room.
    pub lines: Option<Rect>,
    /// Under the main view. It has no height unless the screen asks for it.
    pub rack: Rect,
    /// The place for the evaluation bar beside the main view. None if it is to go on the engine's card.
    pub evaluation: Option<Rect>,
}

/// The ways to share a window that is wider than it is high.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// The second view stands between the board and the panel.
    SideBySide,
    /// The second view stands above the panel.
    Stacked,
    /// The same, with the prompt above the board, which leaves a small window's side column to those two.
    Compact,
}

/// All that the areas depend on besides the window's size.
pub struct Plan<'a> {
    pub solid: Solid,
    pub needs: PanelNeeds,
    pub settings: &'a Settings,
}

impl Plan<'_> {
    pub fn areas(&self, window: Rect) -> Areas {
        // The tower needs all the height for twelve moves.
        let down = if self.solid == Solid::Cube { air(window) } else { 0.0 };
        let all = window.shrink2(Vec2::splat(GAP) + vec2(air(window), down));
        let mut areas = if all.width() < all.height() * 0.95 { self.portrait(all) } else { self.landscape(all) };
        self.place_cards(&mut areas);
        areas
    }

    /// The first arrangement that has room for the second view, if any has.
    fn landscape(&self, all: Rect) -> Areas {
        use Arrangement::{Compact, SideBySide, Stacked};
        let has_width = all.width() - self.gutter() - self.side_by_side_width() >= ROOMY_BOARD;
        let order: &[Arrangement] = match (has_width, self.has_tall_second()) {
            (true, true) => &[SideBySide],
            (true, false) => &[Stacked, SideBySide],
            (false, _) => &[Stacked, Compact],
        };
        let mut tried = order.iter().map(|&arrangement| self.columns(all, arrangement));
        let Some(mut areas) = tried.find(|areas| self.settings.second_view && areas.second.is_some()) else {
            return self.columns(all, Stacked);
        };
        // The extra height comes and goes, so it has no say in the arrangement, which would move the board.
        let wanted = self.panel_height(&areas) + self.needs.extra_height;
        let cards = if self.has_tall_second() { 0.0 } else { self.cards_height() };
        if let Some(second) = areas.second
            && second.bottom() < areas.panel.top()
            && areas.panel.height() - cards < wanted - 1.0
        {
            areas.panel.min.y = second.top();
            areas.second = None;
            if self.needs.lines && areas.panel.height() >= wanted + LINES_HEIGHT {
                areas.lines = Some(take_top(&mut areas.panel, LINES_HEIGHT));
            }
        }
        areas
    }

    fn columns(&self, all: Rect, arrangement: Arrangement) -> Areas {
        let side_by_side = arrangement == Arrangement::SideBySide;
        let least_side = if side_by_side { self.side_by_side_width() } else { PANEL_WIDTH };
        let widths = all.width() - self.gutter() - air(all);
        let above_board = if arrangement == Arrangement::Compact { WIDE_PROMPT_HEIGHT } else { 0.0 };
        let bleed = 2.0 * self.bleed(air(all));
        let board_height = all.height() - above_board - self.rack_height(all);
        let board_width = (widths - least_side).min((board_height + bleed.y) * self.aspect() - bleed.x);
        let side_width = (widths - board_width).min(if side_by_side { WIDEST_SIDE } else { 0.75 * WIDEST_SIDE });
        let all = all.shrink2(vec2((widths - board_width - side_width) / 2.0, 0.0));
        let mut side = all.with_min_x(all.right() - side_width);
        let board = all.with_max_x(all.left() + board_width);
        let mut areas = self.board(board.with_min_y(board.top() + above_board), self.rack_height(all), air(all));
        let is_beside_tower = side_by_side && self.has_tall_second();
        let has_bar = self.needs.bar && all.height() >= HEIGHT_FOR_BAR;
        let has_wide_engine = is_beside_tower && self.needs.lines && has_bar && all.height() >= HEIGHT_FOR_ENGINE;
        if has_wide_engine || is_beside_tower && !self.needs.lines {
            // With no evaluation bar in it, the gutter goes to the side.
            side.min.x = board.right() + GAP + air(all);
        }
        let is_above_cube =
            arrangement == Arrangement::Stacked && self.solid == Solid::Cube && side.width() > PANEL_WIDTH;
        if has_bar && (is_beside_tower || is_above_cube) {
            areas.bar = Some(take_bottom(&mut side, BAR_HEIGHT));
        }

        let corner = areas.corners.top_right;
        let is_roomy = corner.width() >= ROOMY_CORNER.x && corner.height() >= ROOMY_CORNER.y;
        let wants_corner = self.needs.rack || self.needs.prompt_in_corner;
        if arrangement == Arrangement::Compact {
            areas.prompt = board.with_max_y(board.top() + WIDE_PROMPT_HEIGHT);
        } else if wants_corner && is_roomy && !self.settings.solid_is_main {
            areas.prompt = corner.shrink2(vec2(10.0, 0.0));
        } else {
            areas.prompt = take_top(&mut side, if has_wide_engine { LOW_PROMPT_HEIGHT } else { PROMPT_HEIGHT });
            areas.has_prompt_card = is_beside_tower;
        }

        if has_wide_engine {
            areas.lines = Some(take_top(&mut side, if self.settings.engine { ENGINE_HEIGHT } else { SWITCH_HEIGHT }));
        }
        if side_by_side {
            let panel_width = if areas.bar.is_some() { SLIM_PANEL_WIDTH } else { PANEL_WIDTH };
            let width = (side.width() - panel_width - GAP).min(0.5 * side.width());
            let mut column = take_left(&mut side, width);
            if self.needs.card_under_tower && is_beside_tower && areas.bar.is_some() && column.height() >= TALL_COLUMN {
                areas.under_tower = Some(take_bottom(&mut column, UNDER_TOWER_HEIGHT));
            }
            areas.second = Some(column);
        } else if self.settings.second_view {
            // A panel gives way to the solid if it has little to say, or if the cards tell of the latest turns.
            let is_brief = self.needs.cards.count > 0 || self.needs.height <= BRIEF_PANEL;
            let share = if is_brief && !self.settings.solid_is_main { 0.6 } else { 0.42 };
            let largest = (share * all.height()).min(1.1 * side.width()).max(self.smallest_second().y);
            let cards = if self.has_tall_second() { 0.0 } else { self.cards_height() };
            let spare = side.height() - self.panel_height(&areas) - cards - GAP;
            if spare >= self.smallest_second().y {
                let height = (spare - self.needs.extra_height).clamp(self.smallest_second().y, largest);
                areas.second = Some(take_top(&mut side, height));
            }
        }
        Areas { panel: side, evaluation: areas.evaluation.filter(|_| !has_wide_engine), ..areas }
    }

    fn portrait(&self, mut all: Rect) -> Areas {
        let (whole, rack_height) = (all, self.rack_height(all));
        let mut prompt = take_top(&mut all, WIDE_PROMPT_HEIGHT.max(self.cards_height() - GAP));
        let mut cards = None;
        if self.cards_height() > 0.0 {
            let width = (0.42 * prompt.width()).max(PANEL_WIDTH);
            cards = Some(self.cards_in_pairs(prompt.with_min_x(prompt.right() - width)));
            prompt.max.x -= width + GAP;
        }
        let width = all.width() - if self.solid == Solid::Tower { GUTTER } else { 0.0 };
        let below = self.needs.height.max(self.smallest_second().y) + GAP;
        let height = (width / self.aspect() + rack_height).min((all.height() - below).max(0.45 * whole.height()));
        let board = take_top(&mut all, height);
        let areas = self.board(board.with_max_x(board.left() + width), rack_height, 0.0);
        let mut second = None;
        if self.settings.second_view && all.height() >= self.smallest_second().y {
            second = Some(take_left(&mut all, 0.38 * whole.width()));
        }
        Areas { prompt, second, cards, panel: all, ..areas }
    }

    /// The least that the panel needs, which is less when its buttons are in the bar.
    fn panel_height(&self, areas: &Areas) -> f32 {
        self.needs.height - areas.bar.map_or(0.0, |bar| bar.height() + GAP)
    }

    pub fn has_tall_second(&self) -> bool {
        self.solid == Solid::Tower && !self.settings.solid_is_main
    }

    /// The main view with its corners, the rack and the evaluation bar. The other areas are left empty.
    fn board(&self, room: Rect, rack_height: f32, air: f32) -> Areas {
        let height = (1.15 * room.width() / self.aspect() + rack_height).min(room.height());
        let room = Rect::from_center_size(room.center(), vec2(room.width(), height));
        let (mut main, rack) = room.split_top_bottom_at_y(room.bottom() - rack_height);
        let in_gutter = main.right_center() + vec2(self.gutter() / 2.0 - 2.0, 0.0);
        let evaluation = Rect::from_center_size(in_gutter, vec2(EVALUATION_WIDTH, 0.47 * main.height()));
        let corners =
            if self.settings.solid_is_main { corners_beside(&mut main) } else { self.corners_of_net(main, air) };

        Areas {
            main: main.expand2(self.bleed(air)),
            corners,
            prompt: Rect::NOTHING,
            has_prompt_card: false,
            second: None,
            bar: None,
            under_tower: None,
            panel: Rect::NOTHING,
            is_folded: false,
            cards: None,
            lines: None,
            rack: rack.with_min_y((rack.top() + 8.0 + air).min(rack.bottom())),
            evaluation: Some(evaluation),
        }
    }

    fn corners_of_net(&self, main: Rect, air: f32) -> Corners {
        let orientation = Orientation::default();
        let (corner, size) = paint::corner_and_size(main.expand2(self.bleed(air)));
        let net = Net::new(self.solid, orientation).project(corner, size, None);
        let face = paint::to_pos(self.solid.size(orientation.middle).as_vec2() * net.unit).to_vec2();
        let middle = Rect::from_center_size(paint::to_pos(net.panel(orientation.middle).centre()), face);
        let (inner, outer) = (middle.expand(CLEARANCE * net.unit), main.shrink2(vec2(0.1 * net.unit, 0.0)));
        Corners {
            top_left: Rect::from_two_pos(inner.left_top(), outer.left_top()),
            top_right: Rect::from_two_pos(inner.right_top(), outer.right_top()),
            bottom_left: Rect::from_two_pos(inner.left_bottom(), outer.left_bottom()),
            bottom_right: Rect::from_two_pos(inner.right_bottom(), outer.right_bottom()),
        }
    }

    /// The net's margin may lie in the gaps round the main view: always in CuBar, which seldom writes there, and
    /// else in what a large room adds to them.
    fn bleed(&self, air: f32) -> Vec2 {
        match (self.settings.solid_is_main, self.needs.rack) {
            (true, _) => Vec2::ZERO,
            (false, true) => Vec2::splat(GAP),
            (false, false) => Vec2::splat(air),
        }
    }

    fn aspect(&self) -> f32 {
        let size = Net::size(self.solid);
        size.x / size.y
    }

    fn gutter(&self) -> f32 {
        if self.solid == Solid::Tower { GUTTER } else { GAP }
    }

    fn rack_height(&self, all: Rect) -> f32 {
        if self.needs.rack { (0.135 * all.size().min_elem()).clamp(80.0, 132.0) + air(all) } else { 0.0 }
    }

    pub fn smallest_second(&self) -> Vec2 {
        if self.settings.solid_is_main {
            SMALLEST_NET
        } else {
            paint::to_pos(Camera::smallest_size(self.solid)).to_vec2()
        }
    }

    fn side_by_side_width(&self) -> f32 {
        1.2 * self.smallest_second().x + GAP + PANEL_WIDTH
    }
}

/// What a large room adds to the margins and to the gaps between the main parts.
fn air(room: Rect) -> f32 {
    if room.width() >= 1150.0 && room.height() >= 700.0 { 8.0 } else { 0.0 }
}

/// The solid leaves no corners, so a strip beside it stands in for them.
fn corners_beside(main: &mut Rect) -> Corners {
    let (solid, strip) = main.split_left_right_at_x(main.right() - (0.42 * main.width()).clamp(200.0, 340.0));
    *main = solid.with_max_x(solid.right() - GAP);
    let height = ((strip.height() - 120.0) / 2.0).min(220.0);
    let middle = strip.shrink2(vec2(0.0, height + 6.0));
    let middle = Rect::from_center_size(middle.center(), vec2(middle.width(), middle.height().min(150.0)));
    let (top_left, bottom_left) = middle.split_left_right_at_fraction(0.44);
    Corners {
        top_left,
        bottom_left,
        top_right: strip.with_max_y(strip.top() + height),
        bottom_right: Rect::from_min_max(pos2(strip.left(), strip.bottom() - height), strip.max),
    }
}

pub fn take_top(room: &mut Rect, height: f32) -> Rect {
    let top = room.with_max_y(room.top() + height);
    room.min.y = top.bottom() + GAP;
    top
}

pub fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    let bottom = room.with_min_y(room.bottom() - height);
    room.max.y = bottom.top() - GAP;
    bottom
}

fn take_left(room: &mut Rect, width: f32) -> Rect {
    let left = room.with_max_x(room.left() + width);
    room.min.x = left.right() + GAP;
    left
}
