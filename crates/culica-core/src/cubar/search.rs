//! A walk over a rack's distinct whole turns that skips those too small to matter, and the budget that bounds it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::rules::{LONGEST_ROW, Room};
use super::{Colour, Placement, SeatView, Slots};

/// The clock and the stop flag are read once in so many nodes.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// How long a colour is tried alone, and how many ways to lay it count as a free choice.
const PROBE_NODES: u64 = 2000;
const PLENTY_OF_WAYS: usize = 100;

/// Layouts of one colour that a walk remembers. Past this it may meet one twice, so it gives up instead.
const MOST_REMEMBERED: usize = 3_000_000;

static NEVER: AtomicBool = AtomicBool::new(false);

/// What a search may still spend. A node is one whole turn looked at.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    nodes: u64,
    spent: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// The time runs from now.
    pub fn new(nodes: u64, time: Option<Duration>, stop: &'a AtomicBool) -> Budget<'a> {
        Budget { nodes, spent: 0, deadline: time.and_then(|time| Instant::now().checked_add(time)), stop }
    }

    /// A budget of nodes alone.
    pub fn of(nodes: u64) -> Budget<'static> {
        Budget::new(nodes, None, &NEVER)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// A fresh count of nodes under the same deadline and stop flag.
    fn with_nodes(&self, nodes: u64) -> Budget<'a> {
        Budget { nodes, spent: 0, ..*self }
    }

    /// A fresh count of nodes under the same stop flag, with no deadline.
    pub(super) fn untimed(&self, nodes: u64) -> Budget<'a> {
        Budget::new(nodes, None, self.stop)
    }

    /// Takes one node, or breaks if there is none to take.
    #[inline]
    pub(super) fn spend(&mut self) -> ControlFlow<()> {
        self.spent += 1;
        if self.spent.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end))
        {
            self.nodes = 0;
        }
        if self.spent > self.nodes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Shows `visit` every legal turn of at least `floor` pegs, once each. It answers with the floor from then on, which
/// may only rise; one above the rack's size ends the walk. Returns whether the budget lasted.
pub(super) fn walk(view: &SeatView, floor: usize, budget: &mut Budget, visit: impl FnMut(&Placement) -> usize) -> bool {
    let fits = |&colour: &Colour| Room::new(&view.cube, colour, view.rules).fits(view.rack[colour]);
    let mut shares: Vec<Share> =
        view.rack.colours().filter(fits).map(|colour| Share { colour, pegs: view.rack[colour].into() }).collect();
    if shares.len() > 1 && shares.iter().map(|share| share.pegs).sum::<usize>() >= floor {
        // The colour with least choice goes first, where it fails soonest.
        let mut probed: Vec<(usize, Share)> = shares.iter().map(|&share| probe(view, share, budget)).collect();
        probed.sort_by_key(|&(ways, share)| (ways, share.pegs));
        shares = probed.into_iter().map(|(_, share)| share).collect();
    }
    Walk::run(view, &shares, floor, budget, visit)
}

/// A colour, and no fewer pegs than a turn can hold of it.
#[derive(Clone, Copy)]
struct Share {
    colour: Colour,
    pegs: usize,
}

/// Tries one colour alone, which other colours can only hinder. Gives the ways to lay its most, and that most.
fn probe(view: &SeatView, share: Share, budget: &Budget) -> (usize, Share) {
    let (mut most, mut ways) = (0, 0);
    let is_proved = Walk::run(view, &[share], 1, &mut budget.with_nodes(PROBE_NODES), |turn| {
        (most, ways) = (turn.len(), if turn.len() > most { 1 } else { ways + 1 });
        most + usize::from(ways == PLENTY_OF_WAYS)
    });
    let pegs = if is_proved { most } else { share.pegs };
    (if most == pegs { ways } else { 0 }, Share { pegs, ..share })
}

/// Any turn can be laid a colour at a time, so the walk takes the colours in a fixed order.
struct Walk<'a, 'b, F> {
    view: &'a SeatView,
    shares: &'a [Share],
    /// The sum of the shares.
    ceiling: usize,
    floor: usize,
    /// For each share, the slots that it has filled since an earlier one last changed.
    seen: [FxHashSet<Slots>; 4],
    budget: &'a mut Budget<'b>,
    visit: F,
}

impl<F: FnMut(&Placement) -> usize> Walk<'_, '_, F> {
    fn run(view: &SeatView, shares: &[Share], floor: usize, budget: &mut Budget, visit: F) -> bool {
        let ceiling = shares.iter().map(|share| share.pegs).sum();
        let mut walk = Walk { view, shares, ceiling, floor, seen: Default::default(), budget, visit };
        walk.extend(Placement::NONE, 0, 0).is_continue() || walk.floor > ceiling
    }

    /// Tries each further step in the share `first` or a later one, after `shed` pegs.
    fn extend(&mut self, placed: Placement, shed: usize, first: usize) -> ControlFlow<()> {
        let cube = self.view.cube | placed;
        let mut open = [None; 4];
        for (open, share) in open.iter_mut().zip(self.shares).skip(first) {
            let left = share.pegs - placed[share.colour].len();
            let room = (left > 0).then(|| Room::new(&cube, share.colour, self.view.rules));
            *open = room.filter(|room| room.fits(left as u8)).map(|room| (room, left));
        }
        let mut within_reach: usize = open.iter().flatten().map(|&(_, left)| left).sum();
        let space = if within_reach > LONGEST_ROW { space(&open) } else { within_reach };
        for (index, (room, left)) in open.into_iter().enumerate().filter_map(|(index, open)| Some((index, open?))) {
            if index > first {
                self.seen[index].clear();
            }
            for size in (1..=LONGEST_ROW.min(left)).rev() {
                for gaps in room.steps_of(size) {
                    if shed + within_reach.min(space) < self.floor {
                        return ControlFlow::Continue(());
                    }
                    self.enter(placed.with(self.shares[index].colour, gaps), shed + size, index)?;
                }
            }
            within_reach -= left;
        }
        ControlFlow::Continue(())
    }

    fn enter(&mut self, placed: Placement, shed: usize, share: usize) -> ControlFlow<()> {
        if !self.seen[share].insert(placed[self.shares[share].colour]) {
            return ControlFlow::Continue(());
        }
        self.budget.spend()?;
        if shed >= self.floor {
            self.floor = (self.visit)(&placed);
        }
        if self.floor > self.ceiling || self.seen[share].len() > MOST_REMEMBERED {
            return ControlFlow::Break(());
        }
        self.extend(placed, shed, share)
    }
}

/// How many slots the colours could fill between them, given pegs enough.
fn space(open: &[Option<(Room, usize)>]) -> usize {
    open.iter().flatten().fold(Slots::NONE.places(), |all, (room, _)| all | room.reach()).slots().len()
}
