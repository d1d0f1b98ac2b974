//! Finds the rule that forbids a move. It walks the surface itself, so it also checks the move generator.

use glam::IVec2;

use super::tables::{DIRECTIONS, pawn_diagonals, pawn_step, tables};
use super::{Arrangement, IllegalMove, Move, Piece, Position, Role, SquareSet};
use crate::geometry::{Edge, Solid, Square};

impl Position {
    /// Why the side to move may not go from one square to another; none if it may.
    ///
    /// ```
    /// use culica_core::cuchess::{IllegalMove, Position};
    ///
    /// let position: Position = "3/1k1/3/12/12/12/12/12/R11/3/3/1K1 w".parse()?;
    /// assert_eq!(position.why_not("a1".parse()?, "f1".parse()?), None);
    /// let reason = position.why_not("a1".parse()?, "g1".parse()?);
    /// assert!(matches!(reason, Some(IllegalMove::TwoEdges { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_not(&self, from: Square, to: Square) -> Option<IllegalMove> {
        movement_error(self, from, to)
            .or_else(|| self.king_safety_error(self.piece_at(from)?, Move::new(from, to, None)))
    }

    /// Each neighbour of the mover's king that it may not go to, with the reason. After checkmate that is all of them.
    #[doc(hidden)]
    pub fn barred_escapes(&self) -> Vec<(Square, IllegalMove)> {
        let king = self.king(self.side_to_move());
        tables().reach(king).king.iter().filter_map(|to| Some((to, self.why_not(king, to)?))).collect()
    }

    fn king_safety_error(&self, piece: Piece, mv: Move) -> Option<IllegalMove> {
        let is_king = piece.role == Role::King;
        if is_king
            && mv.crosses_edge()
            && let Some(attacker) = self.checkers().first()
        {
            return Some(IllegalMove::LeavesFace { king: mv.from(), to: mv.to(), attacker });
        }
        let king = if is_king { mv.to() } else { self.king(piece.side) };
        let attackers = self.attackers_with(tables(), king, !piece.side, self.occupied_after(mv));
        let attacker = (attackers & !SquareSet::of(mv.to())).first()?;
        let role = self.role_at(attacker)?;
        Some(if self.checkers().contains(attacker) {
            IllegalMove::StillInCheck { king, attacker, role }
        } else {
            IllegalMove::IntoCheck { king, attacker, role }
        })
    }
}

/// Why the side to move may not go from one square to another, whatever becomes of its king.
pub(super) fn movement_error(pieces: &impl Arrangement, from: Square, to: Square) -> Option<IllegalMove> {
    let Some(piece) = pieces.piece_at(from) else { return Some(IllegalMove::NoPiece { from }) };
    if piece.side != pieces.side_to_move() {
        return Some(IllegalMove::NotYourPiece { from, piece });
    }
    if from == to {
        return Some(IllegalMove::NoMove { from });
    }
    let Some(by) = Solid::Tower.displacement(from, to).filter(|&by| has_shape(piece, from, by)) else {
        return Some(shape_error(piece, from, to));
    };
    let mv = Move::new(from, to, None);
    obstacle(pieces, piece, mv, by).or_else(|| pawn_error(pieces, piece, mv, by))
}

fn obstacle(pieces: &impl Arrangement, mover: Piece, mv: Move, by: IVec2) -> Option<IllegalMove> {
    let from = mv.from();
    let to = mv.to();
    let passed = if mover.role == Role::Knight { 0 } else { by.abs().max_element() as usize - 1 };
    for blocker in Solid::Tower.line(from, by.signum()).take(passed) {
        if let Some(Piece { role, .. }) = pieces.piece_at(blocker) {
            return Some(IllegalMove::Blocked { from, to, blocker, role });
        }
    }
    pieces.piece_at(to).filter(|piece| piece.side == mover.side).map(|piece| IllegalMove::OwnPiece { to, piece })
}

fn pawn_error(pieces: &impl Arrangement, piece: Piece, mv: Move, by: IVec2) -> Option<IllegalMove> {
    let role = piece.role;
    let from = mv.from();
    let to = mv.to();
    if role != Role::Pawn {
        None
    } else if by.x != 0 {
        pieces.captured(mv).is_none().then_some(IllegalMove::NothingToTake { from, to })
    } else if pawn_diagonals(piece.side).iter().any(|&diagonal| Solid::Tower.offset(from, diagonal).is_none()) {
        pieces.piece_at(to).map(|_| IllegalMove::CornerNeighbour { role, from, to })
    } else {
        pieces.piece_at(to).map(|_| IllegalMove::CannotTakeAhead { from, to })
    }
}

/// Whether the piece makes this step on a flat, empty board, taking if it needs to.
fn has_shape(piece: Piece, from: Square, by: IVec2) -> bool {
    let size = by.abs();
    let straight = size.min_element() == 0;
    let diagonal = size.x == size.y;
    let shaped = match piece.role {
        Role::Pawn => {
            let step = pawn_step(piece.side);
            let unmoved = from.row() == piece.side.row(1);
            by == step || by == step * 2 && unmoved || pawn_diagonals(piece.side).contains(&by)
        }
        Role::Knight => return size.x * size.y == 2,
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen => straight || diagonal,
        Role::King => size.max_element() == 1,
    };
    shaped && Solid::Tower.line(from, by.signum()).nth(size.max_element() as usize - 1).is_some()
}

/// Says what the player most likely had in mind, for a move that the piece could never make.
fn shape_error(piece: Piece, from: Square, to: Square) -> IllegalMove {
    let role = piece.role;
    let diagonals = pawn_diagonals(piece.side);
    let (directions, range) = match role {
        Role::Pawn => (&diagonals[..], 1),
        Role::Knight => return jump_over_two_edges(from, to).unwrap_or(IllegalMove::WrongShape { role, from, to }),
        Role::Bishop => (&DIRECTIONS[4..], usize::MAX),
        Role::Rook => (&DIRECTIONS[..4], usize::MAX),
        Role::Queen => (&DIRECTIONS[..], usize::MAX),
        Role::King => (&DIRECTIONS[..0], 0),
    };
    let attempts =
        directions.iter().filter_map(|&direction| SurfaceWalk::new(from, direction).towards(role, to, range));
    attempts.min_by_key(|&(steps, _)| steps).map_or(IllegalMove::WrongShape { role, from, to }, |(_, reason)| reason)
}

fn jump_over_two_edges(from: Square, to: Square) -> Option<IllegalMove> {
    let jumps = DIRECTIONS[..4].iter().flat_map(|&way| [(way, 1, 1), (way, 1, -1), (way, 2, 1), (way, 2, -1)]);
    jumps.into_iter().find_map(|(direction, turn_after, hand)| {
        let mut walk = SurfaceWalk::new(from, direction);
        for step in 0..3 {
            if step == turn_after {
                walk.direction = walk.direction.perp() * hand;
            }
            walk.advance()?;
        }
        walk.two_edges(to)
    })
}

/// A line that goes on over any number of edges, as no move may.
struct SurfaceWalk {
    from: Square,
    at: Square,
    direction: IVec2,
    edges: Vec<Edge>,
}

impl SurfaceWalk {
    fn new(from: Square, direction: IVec2) -> SurfaceWalk {
        SurfaceWalk { from, at: from, direction, edges: Vec::new() }
    }

    /// Takes a step; none at a corner.
    fn advance(&mut self) -> Option<()> {
        let face = self.at.face();
        let next = Solid::Tower.offset(self.at, self.direction)?;
        if let Some(side) = face.heading_to(next.face()) {
            self.direction = Solid::Tower.hinge(face, side).turn.inverse().rotate(self.direction);
            self.edges.push(Edge::of(face, side));
        }
        self.at = next;
        Some(())
    }

    fn two_edges(&self, to: Square) -> Option<IllegalMove> {
        let edges: [Edge; 2] = self.edges[..].try_into().ok()?;
        (self.at == to && edges[0] != edges[1]).then_some(IllegalMove::TwoEdges { from: self.from, to, edges })
    }

    /// The rule that this line breaks on its way to `to`, and after how many steps; none if it leads elsewhere.
    fn towards(mut self, role: Role, to: Square, range: usize) -> Option<(usize, IllegalMove)> {
        for steps in 0..range {
            if self.advance().is_none() {
                return Some((steps, self.through_corner(role, to, range > 1)?));
            }
            if let Some(reason) = self.two_edges(to) {
                return Some((steps, reason));
            }
            if self.edges.len() > 2 {
                break;
            }
        }
        None
    }

    /// With the walk stopped at a corner, whether `to` is on a diagonal that leaves that corner by another face.
    fn through_corner(&self, role: Role, to: Square, slides: bool) -> Option<IllegalMove> {
        let [one, two] = [IVec2::X, IVec2::Y].map(|axis| Solid::Tower.offset(self.at, self.direction * axis));
        let from = self.from;
        let corner = [self.at, one?, two?];
        let exit = corner[1..].iter().copied().find(|exit| exit.face() == to.face())?;
        let onward = Solid::Tower.displacement(exit, to)?.abs();
        if exit == to && self.at == from {
            Some(IllegalMove::CornerNeighbour { role, from, to })
        } else {
            (slides && onward.x == onward.y).then_some(IllegalMove::ThroughCorner { from, to, corner })
        }
    }
}
