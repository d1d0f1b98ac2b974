//! The themes of a line that mates or wins material.

use super::Theme;
use super::patterns::{XRay, attacks, behind, guards, is_kept_on_its_face, pin_on, rank, targets, wins_at_least};
use crate::cuchess::tables::tables;
use crate::cuchess::{CHESS_VALUES, Ending, Move, Position, Role, SquareSet};
use crate::geometry::Square;

/// One move of the winning side, with the answer to it.
struct Ply {
    before: Position,
    mv: Move,
    after: Position,
    reply: Option<Move>,
}

impl Ply {
    fn gain(&self) -> i32 {
        self.before.material_gain(&CHESS_VALUES, self.mv)
    }

    /// Whether it takes more than a pawn.
    fn takes_a_piece(&self) -> bool {
        self.before.role_at(self.mv.to()) > Some(Role::Pawn)
    }

    /// Where the other side's piece on `square` stood before the reply.
    fn before_reply(&self, square: Square) -> Square {
        match self.reply {
            Some(reply) if reply.to() == square => reply.from(),
            _ => square,
        }
    }
}

/// The themes of a line of legal moves of both sides, whose first move is the winner's. The most telling is first.
pub fn themes(start: &Position, line: &[Move]) -> Vec<Theme> {
    let plies = plies(start, line);
    let (Some(first), Some(last)) = (plies.first(), plies.last()) else { return Vec::new() };
    let mut found = Vec::new();
    if last.after.ending() == Some(Ending::Checkmate) {
        mate_themes(&last.after, &mut found);
    } else {
        capture_themes(&plies, &mut found);
    }
    if first.gain() == 0 && !first.after.in_check() {
        found.push(Theme::QuietKey);
    }
    if is_endgame(start) {
        found.push(Theme::Endgame);
    }
    for ply in &plies {
        if is_sacrifice(ply) {
            found.push(Theme::Sacrifice);
        }
        if ply.mv.promotion().is_some() {
            found.push(Theme::Promotion);
        }
        if ply.after.checkers().iter().any(|checker| checker != ply.mv.to()) {
            found.push(Theme::Discovery);
        }
    }
    if plies.array_windows().any(|[one, next]| one.after.in_check() && next.after.in_check() && next.reply.is_some()) {
        found.push(Theme::CheckSeries);
    }
    found.sort_unstable();
    found.dedup();
    found
}

pub(super) fn is_endgame(position: &Position) -> bool {
    (position.occupied() & !position.role(Role::Pawn)).len() <= 6
}

fn plies(start: &Position, line: &[Move]) -> Vec<Ply> {
    let mut plies = Vec::new();
    let mut position = start.clone();
    for moves in line.chunks(2) {
        let after = position.after(moves[0]);
        let reply = moves.get(1).copied();
        let next = reply.map_or_else(|| after.clone(), |reply| after.after(reply));
        plies.push(Ply { before: position, mv: moves[0], after, reply });
        position = next;
    }
    plies
}

/// A piece is taken on the square that it has just moved to, for less than its worth.
fn is_sacrifice(ply: &Ply) -> bool {
    ply.reply.is_some_and(|reply| reply.to() == ply.mv.to())
        && ply.before.role_at(ply.mv.from()) > Some(Role::Pawn)
        && rank(&ply.before, ply.mv.from()) > ply.gain()
}

fn mate_themes(mate: &Position, found: &mut Vec<Theme>) {
    let king = mate.king(mate.side_to_move());
    for checker in mate.checkers() {
        edge_themes(mate, checker, king, found);
    }
    if is_kept_on_its_face(mate) {
        found.push(Theme::FaceRule);
    }
    if has_pinned_defender(mate) {
        found.push(Theme::Pin);
    }
}

/// Whether a defender could take or block the mating piece, if it were not pinned.
fn has_pinned_defender(mate: &Position) -> bool {
    let loser = mate.side_to_move();
    let Some(checker) = mate.checkers().first() else { return false };
    let parries = tables().between(mate.king(loser), checker) | mate.checkers();
    let reach = |from| match mate.role_at(from) {
        Some(Role::Pawn) => mate.pawn_targets(tables(), loser, from),
        _ => attacks(mate, from),
    };
    !mate.checkers().more_than_one() && mate.pinned().iter().any(|from| reach(from).intersects(parries))
}

/// How the deciding attack, of the piece on `from`, goes round an edge.
fn edge_themes(position: &Position, from: Square, to: Square, found: &mut Vec<Theme>) {
    if from.face() == to.face() {
        return;
    }
    found.push(Theme::Edge);
    if from.face().is_base() || to.face().is_base() {
        found.push(Theme::Base);
    }
    match position.role_at(from) {
        Some(Role::Knight) => found.push(Theme::KnightLeap),
        Some(Role::Bishop | Role::Queen) if tables().reach(from).bishop.contains(to) => found.push(Theme::BentDiagonal),
        _ => {}
    }
}

fn capture_themes(plies: &[Ply], found: &mut Vec<Theme>) {
    let Some(prize) = plies.iter().max_by_key(|ply| ply.gain()) else { return };
    if prize.takes_a_piece() {
        edge_themes(&prize.before, prize.mv.from(), prize.mv.to(), found);
        found.extend(simple_capture(&plies[0], prize));
    }
    for ply in plies {
        if let Some(pin) = pinned_guard(ply) {
            push_x_ray(Theme::Pin, pin, found);
        }
    }
    for [ply, next] in plies.array_windows() {
        if is_kept_on_its_face(&ply.after) {
            found.push(Theme::FaceRule);
        }
        if threatens_mate(ply) {
            found.push(Theme::MateThreat);
        }
        if next.takes_a_piece() {
            preparation_themes(ply, next, found);
        }
    }
}

/// How `ply` prepares the capture `next`.
fn preparation_themes(ply: &Ply, next: &Ply, found: &mut Vec<Theme>) {
    if let Some(forked) = fork(ply, next) {
        found.push(Theme::Fork);
        let taken = ply.before_reply(next.mv.to()).face();
        if forked.iter().any(|other| other.face() != taken) {
            found.push(Theme::TwoFaceFork);
        }
        if forked.iter().any(|other| other.face().normal() == -taken.normal()) {
            found.push(Theme::FarSideFork);
        }
    }
    if let Some(skewer) = skewer(ply, next) {
        push_x_ray(Theme::Skewer, skewer, found);
    }
    if let Some(pin) = attack_on_pinned_piece(ply, next) {
        push_x_ray(Theme::Pin, pin, found);
    }
    let rules = [
        (Theme::Discovery, is_discovered_attack as fn(&Ply, &Ply) -> bool),
        (Theme::TrappedPiece, is_trap),
        (Theme::Deflection, is_deflection),
        (Theme::RemovingDefender, removes_the_defender),
        (Theme::InBetween, is_in_between),
    ];
    for (theme, holds) in rules {
        if holds(ply, next) {
            found.push(theme);
        }
    }
}

fn push_x_ray(theme: Theme, x_ray: XRay, found: &mut Vec<Theme>) {
    found.push(theme);
    if x_ray.is_bent() {
        found.push(Theme::BentLine);
    }
}

/// The first move takes the prize, with nothing to prepare.
fn simple_capture(first: &Ply, prize: &Ply) -> Option<Theme> {
    let Ply { before, mv, after, .. } = first;
    if !first.takes_a_piece() || first.gain() < prize.gain() {
        None
    } else if after.attackers(mv.to(), after.side_to_move()).is_empty() {
        Some(Theme::HangingPiece)
    } else if rank(before, mv.from()) < rank(before, mv.to()) {
        Some(Theme::GoodTrade)
    } else {
        None
    }
}

/// A piece checks or takes on a guarded square, and is safe there because the guard is pinned to its king.
fn pinned_guard(ply: &Ply) -> Option<XRay> {
    let Ply { mv, after, .. } = ply;
    let is_forcing = ply.gain() > 0 || after.in_check();
    if !is_forcing || after.legal_moves().iter().any(|reply| reply.to() == mv.to()) {
        return None;
    }
    pin_on(after, (after.attackers(mv.to(), after.side_to_move()) & after.pinned()).first()?)
}

fn threatens_mate(ply: &Ply) -> bool {
    ply.after.after_null_move().is_some_and(|again| again.mating_move().is_some())
}

/// The two or more pieces that the moved one attacks, if it then takes one of them.
fn fork(ply: &Ply, next: &Ply) -> Option<SquareSet> {
    let forked = targets(&ply.after, ply.mv.to());
    let takes_one = next.mv.from() == ply.mv.to() && forked.contains(ply.before_reply(next.mv.to()));
    (forked.more_than_one() && takes_one).then_some(forked)
}

/// The attacked piece steps aside, and the attacker takes one behind it that is worth no more.
fn skewer(ply: &Ply, next: &Ply) -> Option<XRay> {
    let attacker = ply.mv.to();
    let front = ply.reply?.from();
    let behind = behind(&ply.after, attacker, front)?;
    let takes_it = next.mv.from() == attacker && next.mv.to() == behind;
    (takes_it && rank(&ply.after, front) >= rank(&ply.after, behind)).then_some(XRay { attacker, behind })
}

/// The moved piece attacks a pinned one, and that or the piece behind it is then taken.
fn attack_on_pinned_piece(ply: &Ply, next: &Ply) -> Option<XRay> {
    let taken = ply.before_reply(next.mv.to());
    let attacked = attacks(&ply.after, ply.mv.to()) & ply.after.of_side(ply.after.side_to_move());
    attacked.iter().find_map(|square| {
        let pin = pin_on(&ply.after, square)?;
        let has_left = ply.reply.is_some_and(|reply| reply.from() == square);
        (taken == square || has_left && taken == pin.behind).then_some(pin)
    })
}

/// The move uncovers an attack, and one of the two pieces then takes.
fn is_discovered_attack(ply: &Ply, next: &Ply) -> bool {
    let others = ply.after.of_side(ply.before.side_to_move()) & !SquareSet::of(ply.mv.to());
    others.iter().any(|slider| {
        let uncovered = targets(&ply.after, slider) & !attacks(&ply.before, slider);
        let slider_takes = next.mv.from() == slider && uncovered.contains(next.mv.to());
        slider_takes || !uncovered.is_empty() && next.mv.from() == ply.mv.to()
    })
}

/// With no check or pin to hold it, the attacked piece is lost wherever it goes.
fn is_trap(ply: &Ply, next: &Ply) -> bool {
    let after = &ply.after;
    let victim = ply.before_reply(next.mv.to());
    let mut escapes = after.legal_moves().into_iter().filter(|mv| mv.from() == victim);
    !after.in_check()
        && targets(after, ply.mv.to()).contains(victim)
        && pin_on(after, victim).is_none()
        && escapes.all(|escape| !wins_at_least(after, escape, 0))
}

/// The reply to a check, a capture or an attack takes a guard away from the piece that is then taken.
fn is_deflection(ply: &Ply, next: &Ply) -> bool {
    let Some(reply) = ply.reply else { return false };
    let victim = next.mv.to();
    let is_forced =
        ply.after.in_check() || reply.to() == ply.mv.to() || targets(&ply.after, ply.mv.to()).contains(reply.from());
    is_forced
        && reply.to() != victim
        && guards(&ply.after, victim).contains(reply.from())
        && !guards(&next.before, victim).contains(reply.to())
        // A capture that wins in spite of the guard needs no deflection, unless the guard is lured away by an offer.
        && (reply.to() == ply.mv.to() || rank(&next.before, victim) <= rank(&next.before, next.mv.from()))
}

fn removes_the_defender(ply: &Ply, next: &Ply) -> bool {
    let victim = next.mv.to();
    ply.before_reply(victim) == victim
        && ply.before.captured(ply.mv).is_some()
        && guards(&ply.before, victim).contains(ply.mv.to())
}

/// The capture could have been made at once, but a check or another capture comes first.
fn is_in_between(ply: &Ply, next: &Ply) -> bool {
    let victim = next.mv.to();
    (ply.after.in_check() || ply.gain() > 0)
        && ply.mv.to() != victim
        && ply.before_reply(victim) == victim
        && ply.before.is_legal(next.mv)
        && wins_at_least(&ply.before, next.mv, CHESS_VALUES[Role::Pawn.index()])
}
