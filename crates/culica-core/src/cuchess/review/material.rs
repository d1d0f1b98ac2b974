//! What a move costs in material: its line's captures, beside those of the better move's line.

use crate::cuchess::tables::tables;
use crate::cuchess::{CHESS_VALUES, Move, Position, Role};
use crate::geometry::Square;

pub const PAWN: i32 = CHESS_VALUES[Role::Pawn.index()];
/// The lengths at which two lines are compared. The shortest that shows the difference is the easiest to follow.
const HORIZONS: [usize; 4] = [2, 4, 6, 8];

/// How a move ends up with less material than the better one.
pub enum Cost {
    Lost(Loss),
    /// The better move would have won material.
    Missed,
}

/// Material that the other side wins.
pub struct Loss {
    /// In centipawns, net of what is won in return.
    pub amount: i32,
    /// The largest of the other side's gains.
    pub gain: Gain,
    /// The best piece that the mover gets for it.
    pub in_return: Option<Role>,
}

/// A capture or a promotion.
#[derive(Clone, Copy)]
pub struct Gain {
    /// Its place in the line, from 0.
    pub ply: usize,
    pub mv: Move,
    pub mover: Role,
    /// None for a promotion that takes less than it makes.
    pub victim: Option<(Square, Role)>,
    pub value: i32,
}

/// The gains of both sides along a line, without those that are traded evenly.
#[derive(Default)]
pub struct Trade {
    /// By the side that moves first.
    won: Vec<Gain>,
    lost: Vec<Gain>,
    /// The other side's first move, if it gains anything.
    reply: Option<Gain>,
}

impl Trade {
    /// Follows a legal line for `plies`, and on until its captures and checks are answered.
    fn along(start: &Position, line: &[Move], plies: usize) -> Trade {
        let mut trade = Trade::default();
        let mut position = start.clone();
        let mut last = None;
        for ply in 0.. {
            let next = match line.get(ply) {
                Some(&mv) => (ply < plies || position.in_check() || position.is_tactical(mv)).then_some(mv),
                // A search's line may end in the middle of an exchange.
                None => last.and_then(|square| winning_capture_on(&position, square)),
            };
            let Some(mv) = next else { break };
            if let Some(gain) = Gain::of(&position, mv, ply) {
                trade.add(gain);
            }
            position = position.after(mv);
            last = Some(mv.to());
        }
        trade
    }

    /// Follows the whole of a legal line.
    pub fn of_line(start: &Position, line: &[Move]) -> Trade {
        Trade::along(start, line, line.len())
    }

    fn add(&mut self, gain: Gain) {
        if gain.ply == 1 {
            self.reply = Some(gain);
        }
        let (own, other) =
            if gain.ply.is_multiple_of(2) { (&mut self.won, &mut self.lost) } else { (&mut self.lost, &mut self.won) };
        // The latest, since a recapture answers the capture just before it.
        match other.iter().rposition(|earlier| earlier.value == gain.value) {
            Some(index) => _ = other.remove(index),
            None => own.push(gain),
        }
    }

    fn net(&self) -> i32 {
        total(&self.won) - total(&self.lost)
    }

    /// The first mover's largest gain, if that side comes out ahead.
    pub fn profit(&self) -> Option<Gain> {
        if self.net() >= PAWN { largest(&self.won) } else { None }
    }

    fn loss(&self, amount: i32) -> Option<Loss> {
        let largest_lost = largest(&self.lost)?;
        // Of two pawns lost for one, the first is the one that the player can see.
        let gain = self.reply.filter(|reply| reply.value == largest_lost.value).unwrap_or(largest_lost);
        let in_return = largest(&self.won).filter(|won| won.value < gain.value).and_then(|won| won.victim);
        Some(Loss { amount, gain, in_return: in_return.map(|(_, role)| role) })
    }
}

impl Gain {
    fn of(position: &Position, mv: Move, ply: usize) -> Option<Gain> {
        let value = position.material_gain(&CHESS_VALUES, mv);
        if value == 0 {
            return None;
        }
        let victim = position.captured(mv).map(|(square, piece)| (square, piece.role));
        let victim = victim.filter(|(_, role)| 2 * CHESS_VALUES[role.index()] >= value);
        Some(Gain { ply, mv, mover: position.role_at(mv.from())?, victim, value })
    }
}

/// Compares two legal lines from one position. None if the played one keeps as much material.
pub fn cost(position: &Position, played: &[Move], better: &[Move]) -> Option<Cost> {
    let trades = HORIZONS.map(|plies| [played, better].map(|line| Trade::along(position, line, plies)));
    let deficit = |[played, better]: &[Trade; 2]| better.net() - played.net();
    let lasting = deficit(trades.last()?);
    if lasting < PAWN {
        return None;
    }
    let pair @ [played, better] = trades.iter().find(|pair| deficit(pair) >= PAWN.max(lasting / 2))?;
    let extra_losses = total(&played.lost) - total(&better.lost);
    let missed_gains = total(&better.won) - total(&played.won);
    if played.net() < 0 && (extra_losses > 0 || played.net() < -PAWN) || extra_losses > missed_gains {
        return played.loss(deficit(pair).min(total(&played.lost))).map(Cost::Lost);
    }
    Some(Cost::Missed)
}

/// What a move loses to its reply and the exchange that follows, whatever else could have been played.
pub fn loss_at_once(position: &Position, played: &[Move]) -> Option<Loss> {
    let trade = Trade::along(position, played, HORIZONS[0]);
    if trade.net() < 0 { trade.loss(-trade.net()) } else { None }
}

fn total(gains: &[Gain]) -> i32 {
    gains.iter().map(|gain| gain.value).sum()
}

/// Of equals, the earliest.
fn largest(gains: &[Gain]) -> Option<Gain> {
    gains.iter().rev().max_by_key(|gain| gain.value).copied()
}

/// The capture on a square by the least piece, if it pays.
fn winning_capture_on(position: &Position, square: Square) -> Option<Move> {
    let pays = |&mv: &Move| mv.to() == square && position.see_at_least(tables(), &CHESS_VALUES, mv, 1);
    position.legal_moves().into_iter().filter(pays).min_by_key(|mv| position.role_at(mv.from()))
}
