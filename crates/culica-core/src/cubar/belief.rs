//! Inference: which racks another seat may hold, and how likely each is, from what it placed and when it drew.

use super::rules::StepFinder;
use super::{Colour, Cube, HouseRules, PublicTurn, Rack, Seat, SeatView, Turn};

/// How often a player is taken to keep back a peg that he could place. Never zero, so no legal rack is ruled out.
const KEEPS_BACK: f64 = 0.03;

/// The racks that one seat may hold, each with its chance.
pub struct Belief(pub Vec<(Rack, f64)>);

/// For each colour, the most pegs that a rack can hold and yet have no place for any; `None` if any number.
pub(super) fn most_unplaceable(cube: &Cube, rules: HouseRules) -> [Option<u8>; 4] {
    Colour::ALL.map(|colour| StepFinder::new(cube, colour, rules).need().map(|need| need - 1))
}

/// The cube as it stood after each turn of the history.
pub(super) fn cubes_after(view: &SeatView, history: &[PublicTurn]) -> Vec<Cube> {
    let undo = |cube: &mut Cube, seen: &PublicTurn| Some(std::mem::replace(cube, *cube - seen.placed()));
    let mut cubes: Vec<Cube> = history.iter().rev().scan(view.cube, undo).collect();
    cubes.reverse();
    cubes
}

impl Belief {
    /// What the viewer can work out about another seat. A history that does not fit the view is ignored.
    pub fn about(seat: Seat, view: &SeatView, history: &[PublicTurn]) -> Belief {
        Belief::following(seat, view, history)
            .or_else(|| Belief::following(seat, view, &[]))
            .unwrap_or(Belief(Vec::new()))
    }

    /// Follows each rack that the seat may have begun with. A weight counts the orders in which the pegs may have
    /// come, so the chance of any one order, which depends only on what is unseen now, is applied once at the end.
    fn following(seat: Seat, view: &SeatView, history: &[PublicTurn]) -> Option<Belief> {
        let turns = || history.iter().filter(|seen| seen.seat() == seat);
        let placed = turns().fold(Rack::EMPTY, |placed, seen| placed + seen.placed().counts());
        let draws = turns().filter(|seen| matches!(seen.turn(), Turn::Draw(_))).count();
        let first_size = (view.rack_sizes()[seat.index()] + placed.len()).checked_sub(draws)?;
        let mut belief = Belief::dealt(first_size, view.unseen() + placed);
        for (seen, cube) in history.iter().zip(cubes_after(view, history)).filter(|(seen, _)| seen.seat() == seat) {
            belief.observe(seen, &cube, view.rules);
        }
        let unseen = view.unseen();
        belief.weigh(|rack| Colour::ALL.into_iter().map(|colour| ways_to_take(rack[colour], unseen[colour])).product());
        let total: f64 = belief.0.iter().map(|&(_, weight)| weight).sum();
        belief.weigh(|_| 1.0 / total);
        (total > 0.0).then_some(belief)
    }

    fn dealt(size: usize, pool: Rack) -> Belief {
        let mut racks = vec![(Rack::EMPTY, 1.0)];
        for colour in Colour::ALL {
            let extend = |(rack, orders): (Rack, f64)| {
                let space = (size - rack.len()).min(u8::MAX.into()) as u8;
                let fewest = if colour == Colour::Blue { space } else { 0 };
                (fewest..=space.min(pool[colour]))
                    .map(move |count| (rack.with(colour, count), orders / ways_to_take(count, count)))
            };
            racks = racks.into_iter().flat_map(extend).collect();
        }
        Belief(racks)
    }

    fn observe(&mut self, seen: &PublicTurn, after: &Cube, rules: HouseRules) {
        let placed = seen.placed().counts();
        let limits = most_unplaceable(after, rules);
        self.0.retain(|&(rack, _)| (placed - rack).is_empty());
        for (rack, _) in &mut self.0 {
            *rack = *rack - placed;
        }
        let was_free = !placed.is_empty() || (rules.may_draw_freely && *seen.turn() != Turn::Pass);
        self.weigh(|rack| {
            let can_place = |colour: &Colour| limits[colour.index()].is_some_and(|most| rack[*colour] > most);
            let kept = Colour::ALL.iter().filter(|colour| can_place(colour)).count();
            if was_free { KEEPS_BACK.powi(kept as i32) } else { f64::from(kept == 0) }
        });
        if let Turn::Draw(_) = seen.turn() {
            let grown = |&(rack, weight): &(Rack, f64)| Colour::ALL.map(|colour| (rack.with(colour, 1), weight));
            self.0 = self.0.iter().flat_map(grown).collect();
            self.0.sort_by_key(|&(rack, _)| rack);
            self.0.dedup_by(|next, kept| {
                kept.1 += if next.0 == kept.0 { next.1 } else { 0.0 };
                next.0 == kept.0
            });
        }
    }

    fn weigh(&mut self, factor: impl Fn(Rack) -> f64) {
        self.0.retain_mut(|(rack, weight)| {
            *weight *= factor(*rack);
            *weight > 0.0
        });
    }

    /// The chance that the rack is of a kind.
    pub fn chance(&self, predicate: impl Fn(Rack) -> bool) -> f64 {
        self.0.iter().filter(|&&(rack, _)| predicate(rack)).map(|&(_, chance)| chance).sum()
    }
}

/// The ways to take so many pegs from a pool, in order.
fn ways_to_take(count: u8, pool: u8) -> f64 {
    (0..count).map(|taken| f64::from(pool.saturating_sub(taken))).product()
}
