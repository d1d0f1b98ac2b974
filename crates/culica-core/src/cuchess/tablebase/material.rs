//! The endings that have a table, and which tables each one leads to.

use std::fmt;

use super::placement::Placement;
use crate::cuchess::{Piece, Position, Role, Side};

const ROLES: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The one or two men that an ending has besides the kings. An ending and its twin with the colours swapped are one
/// material, in which White has the strongest man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    /// The weaker man, and so a pawn if there is any.
    pub(super) first: Piece,
    pub(super) second: Option<Piece>,
}

impl Material {
    /// More than any [`Material::index`].
    pub(super) const INDICES: usize = Piece::COUNT * Role::ALL.len();

    /// None for two kings alone, and for more than four men.
    pub fn of(position: &Position) -> Option<Material> {
        Placement::of(position)?.normalised().material()
    }

    /// The endings that a search from `position` is likely to meet: those of any one or two of its men, with each pawn
    /// as it is or as a queen.
    pub fn within_reach(position: &Position) -> Vec<Material> {
        let forms =
            |piece: Piece| [piece, if piece.role == Role::Pawn { Piece::new(piece.side, Role::Queen) } else { piece }];
        let men = Vec::from_iter(position.pieces().map(|(_, piece)| piece).filter(|piece| piece.role != Role::King));
        let mut reached = Vec::new();
        for (index, &man) in men.iter().enumerate() {
            for one in forms(man) {
                let others = men[..index].iter().flat_map(|&other| forms(other));
                reached.push(Material::against_lone_king(one.role));
                reached.extend(others.map(|other| Material::with_pieces(one, Some(other))));
            }
        }
        distinct(reached)
    }

    /// The five endings of three men and the thirty of four, each after those that it leads to.
    pub fn all() -> Vec<Material> {
        let mut all = Vec::from(ROLES.map(Material::against_lone_king));
        for (rank, &stronger) in ROLES.iter().enumerate() {
            for &weaker in &ROLES[..=rank] {
                let second = Some(Piece::new(Side::White, stronger));
                all.extend(Side::ALL.map(|side| Material { first: Piece::new(side, weaker), second }));
            }
        }
        all.sort_by_key(|material| (material.men(), material.pawns()));
        all
    }

    /// King and one man against king.
    pub(crate) const fn against_lone_king(role: Role) -> Material {
        Material { first: Piece::new(Side::White, role), second: None }
    }

    /// How many men there are, with the kings.
    pub fn men(self) -> usize {
        2 + self.pieces().count()
    }

    pub fn pawns(self) -> usize {
        self.pieces().filter(|piece| piece.role == Role::Pawn).count()
    }

    /// The other endings that one move can lead to. Their tables are needed to build this one's.
    pub fn successors(self) -> Vec<Material> {
        let pieces = Vec::from_iter(self.pieces());
        let mut successors = Vec::new();
        for (index, &piece) in pieces.iter().enumerate() {
            let other = pieces.get(1 - index).copied();
            if other.is_some() {
                successors.push(Material::against_lone_king(piece.role));
            }
            if piece.role != Role::Pawn {
                continue;
            }
            for role in Role::PROMOTIONS {
                successors.push(Material::with_pieces(Piece::new(piece.side, role), other));
                if other.is_some_and(|other| other.side != piece.side && other.role != Role::Pawn) {
                    successors.push(Material::against_lone_king(role));
                }
            }
        }
        distinct(successors)
    }

    fn with_pieces(one: Piece, other: Option<Piece>) -> Material {
        let Some(other) = other else { return Material::against_lone_king(one.role) };
        let side = if one.side == other.side { Side::White } else { Side::Black };
        Material {
            first: Piece::new(side, one.role.min(other.role)),
            second: Some(Piece::new(Side::White, one.role.max(other.role))),
        }
    }

    /// The men besides the kings, the strongest first.
    fn pieces(self) -> impl Iterator<Item = Piece> {
        self.second.into_iter().chain([self.first])
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.first.index() * Role::ALL.len() + self.second.map_or(Role::King, |piece| piece.role).index()
    }
}

fn distinct(mut materials: Vec<Material>) -> Vec<Material> {
    materials.sort_by_key(|material| (material.men(), material.index()));
    materials.dedup();
    materials
}

/// White's men and then Black's, as in `KRKN`.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        for side in Side::ALL {
            name.push(Role::King.letter());
            name.extend(self.pieces().filter(|piece| piece.side == side).map(|piece| piece.role.letter()));
        }
        f.pad(&name)
    }
}
