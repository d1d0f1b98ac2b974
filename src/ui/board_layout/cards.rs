//! Where the players' cards go: always outside the net, so that they hide no arrow and no ghost hides them.

use egui::{Rect, Vec2, pos2, vec2};

use super::CardNeeds;
use super::areas::{Areas, GAP, Plan, take_top};

const CARD_GAP: f32 = 6.0;
/// Of a card that has a row to itself.
const ROW_HEIGHT: f32 = 62.0;
const CHESS_ROW_HEIGHT: f32 = 58.0;
const ROW_GAP: f32 = 8.0;

impl Plan<'_> {
    /// Two cards stand at the ends of the panel, or beside or under the tower, if they can. Otherwise all stand in
    /// pairs above the panel.
    pub fn place_cards(&self, areas: &mut Areas) {
        let CardNeeds { count, height, .. } = self.needs.cards;
        if count == 0 || areas.cards.is_some() || self.needs.lines {
            return;
        }
        if self.has_tall_second() && areas.bar.is_some() {
            return self.cards_at_ends(areas);
        }
        let at_foot = |room: Rect| {
            let near = room.with_min_y(room.bottom() - height);
            Some([near.translate(vec2(0.0, -height - CARD_GAP)), near, Rect::NOTHING, Rect::NOTHING])
        };
        if let Some(second) = &mut areas.second
            && self.has_tall_second()
        {
            if second.bottom() < areas.panel.top() {
                let width = (0.45 * second.width()).max(self.smallest_second().x);
                areas.cards = at_foot(second.with_min_x(second.left() + width + CARD_GAP));
                second.max.x = second.left() + width;
                return;
            }
            let above = second.with_max_y(second.bottom() - 2.0 * (height + CARD_GAP));
            if above.height() >= self.smallest_second().y {
                areas.cards = at_foot(*second);
                *second = above;
                return;
            }
        }
        if self.settings.solid_is_main {
            let [upper, lower] = [areas.corners.top_right, areas.corners.bottom_right];
            let above = count / 2;
            areas.cards = Some(std::array::from_fn(|seat| {
                let step = height + CARD_GAP;
                let from_foot = count.saturating_sub(seat) as f32 * step - CARD_GAP;
                let top = if seat < above { upper.top() + seat as f32 * step } else { lower.bottom() - from_foot };
                Rect::from_min_size(pos2(upper.left(), top), vec2(upper.width(), height))
            }));
            return;
        }
        areas.cards = self.cards_in_rows(areas).or_else(|| {
            let room = take_top(&mut areas.panel, self.cards_height() - GAP);
            Some(self.cards_in_pairs(room))
        });
    }

    /// The far player's card above the panel, and the near player's under it.
    fn cards_at_ends(&self, areas: &mut Areas) {
        let all = areas.panel;
        let [far, near] =
            [all.with_max_y(all.top() + CHESS_ROW_HEIGHT), all.with_min_y(all.bottom() - CHESS_ROW_HEIGHT)];
        areas.cards = Some([far, near, Rect::NOTHING, Rect::NOTHING]);
        areas.panel = all.shrink2(vec2(0.0, CHESS_ROW_HEIGHT + ROW_GAP));
    }

    /// One under another, between the solid and a folded panel.
    fn cards_in_rows(&self, areas: &mut Areas) -> Option<[Rect; 4]> {
        let CardNeeds { count, folded_panel, .. } = self.needs.cards;
        let second = areas.second.as_mut().filter(|second| second.bottom() < areas.panel.top())?;
        let foot = areas.panel.with_min_y(areas.panel.bottom() - folded_panel?);
        let step = ROW_HEIGHT + ROW_GAP;
        let top = foot.top() - GAP - count as f32 * step + ROW_GAP;
        if top - GAP - second.top() < self.smallest_second().y {
            return None;
        }
        second.max.y = top - GAP;
        (areas.panel, areas.is_folded) = (foot, true);
        let row =
            |seat| Rect::from_min_size(pos2(foot.left(), top + seat as f32 * step), vec2(foot.width(), ROW_HEIGHT));
        Some(std::array::from_fn(row))
    }

    pub fn cards_in_pairs(&self, room: Rect) -> [Rect; 4] {
        let CardNeeds { count, height, .. } = self.needs.cards;
        let size = vec2((room.width() - CARD_GAP) / 2.0, height);
        std::array::from_fn(|seat| {
            let corner = room.min + (size + Vec2::splat(CARD_GAP)) * vec2((seat % 2) as f32, (seat / 2) as f32);
            let is_alone = seat % 2 == 0 && seat + 1 == count;
            Rect::from_min_size(corner, if is_alone { vec2(room.width(), height) } else { size })
        })
    }

    /// The room that the cards take when they stand above the panel, with the gap under them.
    pub fn cards_height(&self) -> f32 {
        let CardNeeds { count, height, .. } = self.needs.cards;
        if count == 0 || self.settings.solid_is_main {
            return 0.0;
        }
        count.div_ceil(2) as f32 * (height + CARD_GAP) - CARD_GAP + GAP
    }
}
