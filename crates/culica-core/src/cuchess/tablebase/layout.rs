//! Where each position lies in a table.
//!
//! A *group* is the 90 positions that differ only in the square of Black's king, so that one [`SquareSet`] can say
//! something of them all. Groups are ordered by the pair of White's king and the first man, and then by the second
//! man. Of the pairs that a symmetry of the solid joins, only one is stored.

use std::array::from_fn;
use std::sync::LazyLock;

use super::Material;
use super::placement::{Man, Placement};
use super::set_map::SetMap;
use crate::cuchess::{Piece, Role, Side, SquareSet};
use crate::geometry::{Solid, Square, Symmetry};

/// The place of White's king in a [`Group`].
pub(super) const WHITE_KING: usize = 0;

static WITHOUT_PAWNS: LazyLock<Pairs> = LazyLock::new(|| Pairs::new(false));
static WITH_PAWNS: LazyLock<Pairs> = LazyLock::new(|| Pairs::new(true));

/// The squares of all men but Black's king.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    /// White's king, the first man and the second. With no second man, the last square means nothing.
    pub squares: [Square; 3],
    /// As in [`Placement`].
    pub en_passant: bool,
}

impl Group {
    /// The group with one man moved. A write to `squares[index]` would keep it out of registers, at twice the cost.
    #[inline(always)]
    pub fn with_square(self, index: usize, square: Square) -> Group {
        Group { squares: from_fn(|other| if other == index { square } else { self.squares[other] }), ..self }
    }
}

/// One symmetry, between positions as they stand and as they are stored.
pub(super) struct Orientation {
    pub to_stored: [Square; Square::COUNT],
    /// None for the identity.
    from_stored: Option<SetMap>,
}

impl Orientation {
    fn new(symmetry: &Symmetry) -> Orientation {
        let mut to_stored = from_fn(Square::from_index);
        for square in SquareSet::ALL {
            to_stored[symmetry.apply(square).index()] = square;
        }
        let is_identity = SquareSet::ALL.iter().all(|square| symmetry.apply(square) == square);
        let from_stored = (!is_identity).then(|| SetMap::new(|square| SquareSet::of(symmetry.apply(square))));
        Orientation { to_stored, from_stored }
    }

    /// The squares that a stored set stands for.
    #[inline(always)]
    pub fn restore(&self, stored: SquareSet) -> SquareSet {
        match &self.from_stored {
            Some(map) => map.apply(stored),
            None => stored,
        }
    }
}

/// A pair of squares that stands for all its images.
struct StoredPair {
    squares: [Square; 2],
    images: u8,
}

#[derive(Clone, Copy)]
struct PairPlace {
    stored: u16,
    orientation: u8,
}

/// The pairs of White's king and the first man, reduced by symmetry.
struct Pairs {
    orientations: Vec<Orientation>,
    stored: Vec<StoredPair>,
    places: Vec<[Option<PairPlace>; Square::COUNT]>,
}

impl Pairs {
    /// A pawn has a direction, so it allows only the eight symmetries that keep each base where it is.
    fn new(with_pawn: bool) -> Pairs {
        let symmetries =
            Vec::from_iter(Symmetry::all(Solid::Tower).iter().filter(|symmetry| !(with_pawn && symmetry.swaps_ends())));
        let allowed = if with_pawn { !SquareSet::BASES } else { SquareSet::ALL };
        let mut stored = Vec::new();
        let mut places = vec![[None; Square::COUNT]; Square::COUNT];
        for king in SquareSet::ALL {
            for man in allowed & !SquareSet::of(king) {
                let mut images = 0;
                for (orientation, symmetry) in (0..).zip(&symmetries) {
                    let place = &mut places[symmetry.apply(king).index()][symmetry.apply(man).index()];
                    if place.is_none() {
                        *place = Some(PairPlace { stored: stored.len() as u16, orientation });
                        images += 1;
                    }
                }
                if images > 0 {
                    stored.push(StoredPair { squares: [king, man], images });
                }
            }
        }
        Pairs { orientations: symmetries.into_iter().map(Orientation::new).collect(), stored, places }
    }
}

/// The numbering of one material's groups and entries.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub material: Material,
    pairs: &'static Pairs,
    /// A group for each square of the second man. Pawn against pawn has two more, for en passant on either side.
    groups_per_pair: usize,
    pieces: [Piece; 3],
}

impl Layout {
    pub fn new(material: Material) -> Layout {
        let Material { first, second } = material;
        let groups_per_pair = match second {
            None => 1,
            Some(second) if second.role == Role::Pawn && second.side != first.side => Square::COUNT + 2,
            Some(_) => Square::COUNT,
        };
        Layout {
            material,
            pairs: if first.role == Role::Pawn { &WITH_PAWNS } else { &WITHOUT_PAWNS },
            groups_per_pair,
            pieces: [Piece::new(Side::White, Role::King), first, second.unwrap_or(first)],
        }
    }

    pub fn group_count(&self) -> usize {
        self.pairs.stored.len() * self.groups_per_pair
    }

    pub fn entry_count(&self) -> usize {
        self.group_count() * Side::ALL.len() * Square::COUNT
    }

    /// The pieces on a group's squares.
    #[inline(always)]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..if self.material.second.is_some() { 3 } else { 2 }]
    }

    #[inline(always)]
    pub fn occupied(&self, group: Group) -> SquareSet {
        let [king, first, second] = group.squares.map(SquareSet::of);
        if self.material.second.is_some() { king | first | second } else { king | first }
    }

    /// The group with this number, unless two of its men share a square or a pawn stands on a base.
    #[inline(always)]
    pub fn group(&self, number: usize) -> Option<Group> {
        let [king, first] = self.pairs.stored[number / self.groups_per_pair].squares;
        let Some(piece) = self.material.second else {
            return Some(Group { squares: [king, first, first], en_passant: false });
        };
        let slot = number % self.groups_per_pair;
        let second = match slot.checked_sub(Square::COUNT) {
            None => Square::from_index(slot),
            Some(0) => SquareSet::of(first).leftward().first()?,
            Some(_) => SquareSet::of(first).rightward().first()?,
        };
        let is_possible = second != king && second != first && !(piece.role == Role::Pawn && second.face().is_base());
        is_possible.then_some(Group { squares: [king, first, second], en_passant: slot >= Square::COUNT })
    }

    /// How many groups the one with this number stands for.
    pub fn images(&self, number: usize) -> u8 {
        self.pairs.stored[number / self.groups_per_pair].images
    }

    /// The number of the stored group that stands for `group`, and the symmetry between the two.
    #[inline(always)]
    pub fn locate(&self, group: Group) -> (usize, &'static Orientation) {
        let [king, first, second] = group.squares.map(Square::index);
        let place = self.pairs.places[king][first].expect("the men stand on different squares");
        let orientation = &self.pairs.orientations[usize::from(place.orientation)];
        let second = orientation.to_stored[second];
        let slot = if group.en_passant {
            Square::COUNT + usize::from(SquareSet::of(orientation.to_stored[first]).rightward().contains(second))
        } else if self.material.second.is_some() {
            second.index()
        } else {
            0
        };
        (usize::from(place.stored) * self.groups_per_pair + slot, orientation)
    }

    /// Where the entry of a normalised placement of this material is.
    #[inline(always)]
    pub fn entry_index(&self, placement: &Placement) -> usize {
        let [white_king, black_king] = placement.kings;
        let [first, second] = placement.men.map(|man| man.map_or(white_king, |man| man.square));
        let (number, orientation) =
            self.locate(Group { squares: [white_king, first, second], en_passant: placement.en_passant });
        entry_index(number, placement.side_to_move, orientation.to_stored[black_king.index()])
    }

    #[inline(always)]
    pub fn placement(&self, group: Group, side_to_move: Side, black_king: Square) -> Placement {
        let [white_king, first, second] = group.squares;
        Placement {
            kings: [white_king, black_king],
            men: [
                Some(Man { piece: self.material.first, square: first }),
                self.material.second.map(|piece| Man { piece, square: second }),
            ],
            side_to_move,
            en_passant: group.en_passant,
        }
    }
}

#[inline(always)]
pub(super) fn entry_index(group_number: usize, side_to_move: Side, black_king: Square) -> usize {
    (group_number * Side::ALL.len() + side_to_move.index()) * Square::COUNT + black_king.index()
}
