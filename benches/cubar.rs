//! Times the CuBar opponent on hard set-ups, and hunts for the rack of twelve whose way out is hardest to settle.
//!
//! Run it with `cargo bench --no-default-features --bench cubar`.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use culica_core::cubar::player::{self, LEVELS, Limits};
use culica_core::cubar::{Budget, Colour, HouseRules, Rack, Seat, SeatView, Setup, State, solver};
use culica_core::geometry::Solid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

const SET_UPS: [(&str, &str); 5] = [
    ("first turn", "3/3/3/12/12/12/3/3/3 rrrgggb,rryygbb,rryyggb,yyygbbb 1"),
    ("11 pegs, open cube", "3/3/3/12/12/12/3/3/3 rrryyygggbb,rryygbb,rryyggb,yyygbbb 1"),
    ("12 pegs, tight cube", "1bb/y1b/g2/rb2g1r1yyy1/y1b1bgr1y1y1/1r1gyg1b1b1b/rr1/r1r/bb1 rryyyyyyggbb,b 1"),
    ("28 pegs", "b2/ggy/gg1/3yb1r1yr2/3r1r2g1g1/yry1ygy3b1/r1b/r2/bb1 rrrrrrryyyyyyygggggggbbbbbbb,b 1"),
    ("55 pegs", "3/3/3/12/12/12/3/3/3 rrrrrrrrrrrrrryyyyyyyyyyyyyyggggggggggggggbbbbbbbbbbbbb,b 1"),
];
const CLIMBS: usize = 20;
const CHANGES_A_CLIMB: usize = 1500;

fn main() {
    for (name, text) in SET_UPS {
        let setup = text.parse().expect("a position");
        let view = view(&setup).expect("a playable position");
        let times: Vec<String> =
            (1..=LEVELS).map(|level| format!("level {level} {:.1?}", time(&view, level))).collect();
        println!("{name}: {}", times.join(", "));
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (nodes, setup) = (0..CLIMBS).map(|_| climb(&mut rng)).max_by_key(|&(nodes, _)| nodes).expect("a climb");
    let taken = time(&view(&setup).expect("a playable position"), LEVELS);
    println!("hardest way out found: {nodes} nodes, level {LEVELS} {taken:.1?}, {setup}");
}

fn view(setup: &Setup) -> Option<SeatView> {
    let state = State::from_setup_with_bag(setup, HouseRules::default(), setup.bag().pegs().collect()).ok()?;
    Some(state.view(Seat::FIRST))
}

/// The best of five, since other work on the machine can only add time.
fn time(view: &SeatView, level: u8) -> Duration {
    let once = |_| {
        let began = Instant::now();
        black_box(player::choose(view, &[], level, Limits::default(), &AtomicBool::new(false)));
        began.elapsed()
    };
    (0..5).map(once).min().unwrap_or_default()
}

/// Changes a set-up a peg at a time, keeping each change that makes the search no shorter.
fn climb(rng: &mut Xoshiro256PlusPlus) -> (u64, Setup) {
    let racks = vec![(0..12).map(|_| any_colour(rng)).collect(), Rack::EMPTY.with(Colour::Blue, 1)];
    let mut hardest = (0, Setup { racks, ..Setup::empty(2) });
    for change in 0..CHANGES_A_CLIMB {
        let mut setup = hardest.1.clone();
        let slot = Solid::Cube.squares().choose(rng).expect("a slot");
        match rng.random_range(0..5) {
            0 => _ = setup.cube.remove(slot),
            1 => {
                let given_up = setup.racks[0].pegs().choose(rng).into_iter().collect();
                setup.racks[0] = (setup.racks[0] - given_up).with(any_colour(rng), 1);
            }
            _ => setup.cube.insert(slot, any_colour(rng)),
        }
        let Some(view) = view(&setup) else { continue };
        let mut budget = Budget::of(u64::MAX);
        solver::way_out(&view, &mut budget);
        // An open cube is easy however it is changed, so the first changes only fill it.
        if budget.spent() >= hardest.0 || change < 60 {
            hardest = (budget.spent(), setup);
        }
    }
    hardest
}

fn any_colour(rng: &mut Xoshiro256PlusPlus) -> Colour {
    *Colour::ALL.choose(rng).expect("a colour")
}
