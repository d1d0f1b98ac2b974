//! Where each piece reaches from each square, worked out once from the surface.

use std::array::from_fn;
use std::sync::LazyLock;

use glam::IVec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cpu::Cpu;
use super::{Piece, Role, Side, SquareSet};
use crate::geometry::{Solid, Square, Symmetry};

/// The classes of square that no symmetry joins: two in each row, and three on each base.
pub(super) const SQUARE_CLASSES: usize = 18;

/// A rook's four directions, then a bishop's. Each is followed by its opposite.
pub(super) const DIRECTIONS: [IVec2; 8] =
    [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y, IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];

pub(super) const fn pawn_step(side: Side) -> IVec2 {
    [IVec2::Y, IVec2::NEG_Y][side.index()]
}

pub(super) const fn pawn_diagonals(side: Side) -> [IVec2; 2] {
    [IVec2::new(-1, pawn_step(side).y), IVec2::new(1, pawn_step(side).y)]
}

/// Two opposite rays from a square. The pieces that stand on them index the squares that a slider reaches.
#[derive(Clone, Copy, Default)]
struct SliderLine {
    /// The squares where a piece can shorten the line, as the low and high halves of a set.
    masks: [u64; 2],
    low_bits: u32,
    first_entry: u32,
}

/// Everything about one square.
#[derive(Clone, Default)]
pub(super) struct SquareAttacks {
    pub knight: SquareSet,
    pub king: SquareSet,
    /// With nothing in the way.
    pub rook: SquareSet,
    pub bishop: SquareSet,
    pub pawn_push: [SquareSet; 2],
    pub pawn_captures: [SquareSet; 2],
    /// Where a pawn of each side attacks this square from.
    pub pawn_attackers: [SquareSet; 2],
    pub face: SquareSet,
    lines: [SliderLine; 4],
    rays: [SquareSet; 8],
}

/// Precomputed attacks, distances and Zobrist keys.
pub(super) struct AttackTables {
    pub cpu: Cpu,
    reach: Box<[SquareAttacks; Square::COUNT]>,
    between: Box<[[SquareSet; Square::COUNT]; Square::COUNT]>,
    distances: Box<[[u8; Square::COUNT]; Square::COUNT]>,
    square_classes: [[u8; Square::COUNT]; 2],
    /// For each line and each way to fill it, a place in `line_reaches`. The two steps keep the tables in the cache.
    line_entries: Vec<u16>,
    line_reaches: Vec<SquareSet>,
    piece_keys: [[u64; Piece::COUNT]; Square::COUNT],
    en_passant_keys: [u64; Square::COUNT],
    pub side_key: u64,
}

static TABLES: LazyLock<AttackTables> = LazyLock::new(AttackTables::derive);

#[inline(always)]
pub(super) fn tables() -> &'static AttackTables {
    &TABLES
}

impl AttackTables {
    #[inline(always)]
    pub fn reach(&self, from: Square) -> &SquareAttacks {
        &self.reach[from.index()]
    }

    /// The squares strictly between two that a line joins; else none.
    #[inline(always)]
    pub fn between(&self, from: Square, to: Square) -> SquareSet {
        self.between[from.index()][to.index()]
    }

    /// The steps that a king needs from one square to another.
    #[inline(always)]
    pub fn distance(&self, from: Square, to: Square) -> usize {
        self.distances[from.index()][to.index()].into()
    }

    /// Equal for squares that are alike to `side`, however the solid is turned or mirrored. Below [`SQUARE_CLASSES`].
    #[inline(always)]
    pub fn square_class(&self, side: Side, square: Square) -> usize {
        self.square_classes[side.index()][square.index()].into()
    }

    /// The whole ray from `from` on which `through` lies.
    #[inline]
    pub fn ray(&self, from: Square, through: Square) -> SquareSet {
        self.reach(from).rays.into_iter().find(|ray| ray.contains(through)).unwrap_or_default()
    }

    #[inline(always)]
    pub fn rook(&self, from: Square, occupied: SquareSet) -> SquareSet {
        let lines = &self.reach(from).lines;
        self.along(&lines[0], occupied) | self.along(&lines[1], occupied)
    }

    #[inline(always)]
    pub fn bishop(&self, from: Square, occupied: SquareSet) -> SquareSet {
        let lines = &self.reach(from).lines;
        self.along(&lines[2], occupied) | self.along(&lines[3], occupied)
    }

    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
        match piece.role {
            Role::Pawn => self.reach(from).pawn_captures[piece.side.index()],
            Role::Knight => self.reach(from).knight,
            Role::Bishop => self.bishop(from, occupied),
            Role::Rook => self.rook(from, occupied),
            Role::Queen => self.bishop(from, occupied) | self.rook(from, occupied),
            Role::King => self.reach(from).king,
        }
    }

    #[inline(always)]
    pub fn piece_key(&self, piece: Piece, square: Square) -> u64 {
        self.piece_keys[square.index()][piece.index()]
    }

    #[inline(always)]
    pub fn en_passant_key(&self, square: Option<Square>) -> u64 {
        square.map_or(0, |square| self.en_passant_keys[square.index()])
    }

    #[inline(always)]
    fn along(&self, line: &SliderLine, occupied: SquareSet) -> SquareSet {
        let low = self.cpu.pext(occupied.0 as u64, line.masks[0]);
        let high = self.cpu.pext((occupied.0 >> 64) as u64, line.masks[1]);
        let entry = line.first_entry as usize + (low | high << line.low_bits) as usize;
        self.line_reaches[usize::from(self.line_entries[entry])]
    }

    fn derive() -> AttackTables {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut tables = AttackTables {
            cpu: Cpu::detected(),
            reach: Box::new(from_fn(|_| SquareAttacks::default())),
            between: vec![[SquareSet::EMPTY; Square::COUNT]; Square::COUNT].try_into().expect("a row for each square"),
            distances: Box::new([[0; Square::COUNT]; Square::COUNT]),
            square_classes: Side::ALL.map(square_classes),
            line_entries: Vec::new(),
            line_reaches: Vec::new(),
            piece_keys: from_fn(|_| from_fn(|_| rng.random())),
            en_passant_keys: from_fn(|_| rng.random()),
            side_key: rng.random(),
        };
        for from in Solid::Tower.squares() {
            tables.add_lines(from);
            tables.add_steps(from);
        }
        for from in Solid::Tower.squares() {
            tables.add_distances(from);
        }
        tables
    }

    fn add_distances(&mut self, from: Square) {
        let mut near = SquareSet::of(from);
        while near != SquareSet::ALL {
            for far in !near {
                self.distances[from.index()][far.index()] += 1;
            }
            near = near.iter().fold(near, |near, square| near | self.reach(square).king);
        }
    }

    fn add_lines(&mut self, from: Square) {
        let rays: [Vec<Square>; 8] = DIRECTIONS.map(|direction| Solid::Tower.line(from, direction).collect());
        for ray in &rays {
            for (distance, to) in ray.iter().enumerate() {
                self.between[from.index()][to.index()] = set_of(&ray[..distance]);
            }
        }
        let lines = from_fn(|line| self.add_line(&rays[2 * line], &rays[2 * line + 1]));
        let reach = &mut self.reach[from.index()];
        reach.lines = lines;
        reach.rays = from_fn(|ray| set_of(&rays[ray]));
        reach.rook = set_of(&rays[..4].concat());
        reach.bishop = set_of(&rays[4..].concat());
        reach.king = rays.iter().filter_map(|ray| ray.first().copied()).collect();
    }

    fn add_line(&mut self, one: &[Square], other: &[Square]) -> SliderLine {
        let inner = [one, other].map(|ray| &ray[..ray.len().saturating_sub(1)]);
        let mask = set_of(inner[0]) | set_of(inner[1]);
        let first_reach = self.line_reaches.len();
        for near in 0..=inner[0].len() {
            let reach = |ray: &[Square], stop: usize| ray.iter().take(stop + 1).copied().collect::<SquareSet>();
            self.line_reaches.extend((0..=inner[1].len()).map(|far| reach(one, near) | reach(other, far)));
        }
        // Each square of the mask doubles the list: the same fillings again, with a piece on that square too.
        let mut stops = vec![inner.map(|ray| ray.len() as u8)];
        for square in mask {
            let stop = inner.map(|ray| ray.iter().position(|&other| other == square).unwrap_or(ray.len()) as u8);
            let without = stops.len();
            stops.extend_from_within(..);
            for filled in &mut stops[without..] {
                *filled = [filled[0].min(stop[0]), filled[1].min(stop[1])];
            }
        }
        let first_entry = self.line_entries.len() as u32;
        let place = |[near, far]: [u8; 2]| first_reach + usize::from(near) * (inner[1].len() + 1) + usize::from(far);
        self.line_entries.extend(stops.into_iter().map(|stop| place(stop) as u16));
        let masks = [mask.0 as u64, (mask.0 >> 64) as u64];
        SliderLine { masks, low_bits: masks[0].count_ones(), first_entry }
    }

    fn add_steps(&mut self, from: Square) {
        let landings = |steps: &[IVec2]| steps.iter().filter_map(|&by| Solid::Tower.offset(from, by)).collect();
        let jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1)].map(IVec2::from);
        self.reach[from.index()].knight = landings(jumps.map(|jump| [jump, -jump]).as_flattened());
        self.reach[from.index()].face = Solid::Tower.squares_of(from.face()).collect();
        if from.face().is_base() {
            return;
        }
        for side in Side::ALL {
            let captures = landings(&pawn_diagonals(side));
            self.reach[from.index()].pawn_push[side.index()] = landings(&[pawn_step(side)]);
            self.reach[from.index()].pawn_captures[side.index()] = captures;
            for to in captures {
                self.reach[to.index()].pawn_attackers[side.index()] |= SquareSet::of(from);
            }
        }
    }
}

/// A square's class is the rank of its first image, among the symmetries that put `side`'s base where White's is.
fn square_classes(side: Side) -> [u8; Square::COUNT] {
    let upright = Vec::from_iter(
        Symmetry::all(Solid::Tower).iter().filter(|symmetry| symmetry.swaps_ends() == (side == Side::Black)),
    );
    let images: [_; Square::COUNT] =
        from_fn(|square| upright.iter().map(|symmetry| symmetry.apply(Square::from_index(square))).min());
    let classes: SquareSet = images.into_iter().flatten().collect();
    images.map(|image| classes.iter().filter(|&class| Some(class) < image).count() as u8)
}

fn set_of(squares: &[Square]) -> SquareSet {
    squares.iter().copied().collect()
}
