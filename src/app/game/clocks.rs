//! The two chess clocks.

use std::time::Duration;

use culica_core::cuchess::Side;

use crate::record::{Game, GameKind, TimeControl};

/// Below this a clock shows tenths.
const LOW_TIME: Duration = Duration::from_secs(10);

/// White's and Black's time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clocks {
    control: TimeControl,
    left: [Duration; 2],
}

impl Clocks {
    /// As they stood just after the current move. None in a game without clocks.
    pub fn after_current_move(game: &Game) -> Option<Clocks> {
        let (Some(control), GameKind::CuChess) = (game.header().time_control, game.kind()) else { return None };
        // With no base time, as in `0+1`, each side starts with its first increment.
        let start = if control.base.is_zero() { control.increment } else { control.base };
        let recorded = |side: Side| {
            let is_to_move = side.index() == game.seat_to_move(game.current());
            let mut own_moves = game.backwards(game.current()).skip(usize::from(is_to_move)).step_by(2);
            own_moves
                .find_map(|id| game.node(id).notes().clock)
                .or(game.header().seats[side.index()].odds.time)
                .unwrap_or(start)
        };
        (!start.is_zero()).then(|| Clocks { control, left: Side::ALL.map(recorded) })
    }

    /// As they stood when the game was saved.
    pub fn as_saved(game: &Game) -> Option<Clocks> {
        let clocks = Clocks::after_current_move(game)?;
        Some(Clocks { left: game.header().clocks.unwrap_or(clocks.left), ..clocks })
    }

    pub fn left(&self, side: Side) -> Duration {
        self.left[side.index()]
    }

    pub fn both(&self) -> [Duration; 2] {
        self.left
    }

    pub fn increment(&self) -> Duration {
        self.control.increment
    }

    pub fn spend(&mut self, side: Side, time: Duration) {
        self.left[side.index()] = self.left(side).saturating_sub(time);
    }

    /// Ends a side's move, and gives its time then.
    pub fn press(&mut self, side: Side) -> Duration {
        self.left[side.index()] = self.left(side).saturating_add(self.control.increment);
        self.left(side)
    }

    pub fn is_low(&self, side: Side) -> bool {
        self.left(side) < LOW_TIME
    }

    /// As in `1:05:00`, `8:41` or `0:09.5`.
    pub fn reading(&self, side: Side) -> String {
        let left = self.left(side);
        let (hours, minutes, seconds) = (left.as_secs() / 3600, left.as_secs() / 60 % 60, left.as_secs() % 60);
        match hours {
            0 if self.is_low(side) => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
            0 => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// How long a running clock keeps its reading.
    pub fn next_change(&self, side: Side) -> Duration {
        let step = if self.is_low(side) { 100 } else { 1000 };
        Duration::from_millis(u64::from(self.left(side).subsec_millis() % step + 1))
    }
}
