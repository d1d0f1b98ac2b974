//! A search over a rack's distinct whole turns that skips those too small to matter, and the budget that bounds it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::rules::{LONGEST_ROW, StepFinder};
use super::{Colour, Placement, SeatView, Slots};
use crate::NEVER;

/// The clock and the stop flag are read once in so many nodes.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// How long a colour is tried alone, and how many ways to lay it count as a free choice.
const PROBE_NODES: u64 = 2000;
const PLENTY_OF_WAYS: usize = 100;

/// Layouts of one colour that a search remembers. Past this it may meet one twice, so it gives up instead.
const MOST_REMEMBERED: usize = 3_000_000;

/// What a search may still spend. A node is one whole turn looked at.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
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
/// may only rise; one above the rack's size ends the search. Returns whether the budget lasted.
pub(super) fn visit_turns(
    view: &SeatView,
    floor: usize,
    budget: &mut Budget,
    visit: impl FnMut(&Placement) -> usize,
) -> bool {
    let fits = |&colour: &Colour| StepFinder::new(&view.cube, colour, view.rules).fits(view.rack[colour]);
    let mut quotas: Vec<ColourQuota> =
        view.rack.colours().filter(fits).map(|colour| ColourQuota { colour, pegs: view.rack[colour].into() }).collect();
    if quotas.len() > 1 && quotas.iter().map(|quota| quota.pegs).sum::<usize>() >= floor {
        // The colour with least choice goes first, where it fails soonest.
        let mut probed: Vec<(usize, ColourQuota)> = quotas.iter().map(|&quota| probe(view, quota, budget)).collect();
        probed.sort_by_key(|&(ways, quota)| (ways, quota.pegs));
        quotas = probed.into_iter().map(|(_, quota)| quota).collect();
    }
    TurnSearch::run(view, &quotas, floor, budget, visit)
}

/// A colour, and no fewer pegs than a turn can hold of it.
#[derive(Clone, Copy)]
struct ColourQuota {
    colour: Colour,
    pegs: usize,
}

/// Tries one colour alone, which other colours can only hinder. Gives the ways to lay its most, and that most.
fn probe(view: &SeatView, quota: ColourQuota, budget: &Budget) -> (usize, ColourQuota) {
    let mut most = 0;
    let mut ways = 0;
    let is_proved = TurnSearch::run(view, &[quota], 1, &mut budget.with_nodes(PROBE_NODES), |turn| {
        ways = if turn.len() > most { 1 } else { ways + 1 };
        most = turn.len();
        most + usize::from(ways == PLENTY_OF_WAYS)
    });
    let pegs = if is_proved { most } else { quota.pegs };
    (if most == pegs { ways } else { 0 }, ColourQuota { pegs, ..quota })
}

/// Any turn can be laid a colour at a time, so the search takes the colours in a fixed order.
struct TurnSearch<'a, 'b, F> {
    view: &'a SeatView,
    quotas: &'a [ColourQuota],
    /// The sum of the quotas.
    ceiling: usize,
    floor: usize,
    /// For each quota, the slots that it has filled since an earlier one last changed.
    seen: [FxHashSet<Slots>; 4],
    budget: &'a mut Budget<'b>,
    visit: F,
}

impl<F: FnMut(&Placement) -> usize> TurnSearch<'_, '_, F> {
    fn run(view: &SeatView, quotas: &[ColourQuota], floor: usize, budget: &mut Budget, visit: F) -> bool {
        let ceiling = quotas.iter().map(|quota| quota.pegs).sum();
        let mut search = TurnSearch { view, quotas, ceiling, floor, seen: Default::default(), budget, visit };
        search.extend(Placement::NONE, 0, 0).is_continue() || search.floor > ceiling
    }

    /// Tries each further step in the quota `first` or a later one, after `shed` pegs.
    fn extend(&mut self, placed: Placement, shed: usize, first: usize) -> ControlFlow<()> {
        let cube = self.view.cube | placed;
        let mut open = [None; 4];
        for (open, quota) in open.iter_mut().zip(self.quotas).skip(first) {
            let left = quota.pegs - placed[quota.colour].len();
            let finder = (left > 0).then(|| StepFinder::new(&cube, quota.colour, self.view.rules));
            *open = finder.filter(|finder| finder.fits(left as u8)).map(|finder| (finder, left));
        }
        let mut within_reach: usize = open.iter().flatten().map(|&(_, left)| left).sum();
        let space = if within_reach > LONGEST_ROW { space(&open) } else { within_reach };
        for (index, (finder, left)) in open.into_iter().enumerate().filter_map(|(index, open)| Some((index, open?))) {
            if index > first {
                self.seen[index].clear();
            }
            for size in (1..=LONGEST_ROW.min(left)).rev() {
                for gaps in finder.steps_of(size) {
                    if shed + within_reach.min(space) < self.floor {
                        return ControlFlow::Continue(());
                    }
                    self.enter(placed.with(self.quotas[index].colour, gaps), shed + size, index)?;
                }
            }
            within_reach -= left;
        }
        ControlFlow::Continue(())
    }

    fn enter(&mut self, placed: Placement, shed: usize, quota: usize) -> ControlFlow<()> {
        if !self.seen[quota].insert(placed[self.quotas[quota].colour]) {
            return ControlFlow::Continue(());
        }
        self.budget.spend()?;
        if shed >= self.floor {
            self.floor = (self.visit)(&placed);
        }
        if self.floor > self.ceiling || self.seen[quota].len() > MOST_REMEMBERED {
            return ControlFlow::Break(());
        }
        self.extend(placed, shed, quota)
    }
}

/// How many slots the colours could fill between them, given pegs enough.
fn space(open: &[Option<(StepFinder, usize)>]) -> usize {
    open.iter().flatten().fold(Slots::NONE.places(), |all, (finder, _)| all | finder.reach()).slots().len()
}
