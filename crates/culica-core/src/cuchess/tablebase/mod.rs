//! Perfect play in every ending of up to four men, from tables of the distance to mate.
//!
//! A [`Value`] ignores repetition and the fifty moves; [`Value::under_fifty_moves`] applies the second.

mod group_moves;
mod layout;
mod material;
mod placement;
mod retrograde;
mod set_map;
mod statistics;
mod table;
mod value;
mod verify;

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::sync::{LazyLock, OnceLock};

pub use material::Material;
use placement::Placement;
pub use statistics::{LongestMate, Statistics};
pub use table::Tablebase;
pub use value::{MoveValue, Value};
pub use verify::WrongEntry;

use super::solver::Stopped;
use super::tables::tables;
use super::{Move, Position, Side};
use crate::NEVER;

/// The most men that a table has, with the kings.
pub const MOST_MEN: usize = 4;

/// A set of tables. Any thread may add one while others read, and none is ever removed.
pub struct Tablebases {
    by_material: [OnceLock<Tablebase>; Material::INDICES],
}

impl Default for Tablebases {
    fn default() -> Tablebases {
        Tablebases::new()
    }
}

impl Tablebases {
    /// No tables.
    pub const fn new() -> Tablebases {
        Tablebases { by_material: [const { OnceLock::new() }; Material::INDICES] }
    }

    /// The tables of three men. The first call builds them, in some hundredths of a second.
    pub fn three_men() -> &'static Tablebases {
        static THREE_MEN: LazyLock<Tablebases> = LazyLock::new(|| {
            let tablebases = Tablebases::new();
            for material in Material::all().into_iter().filter(|material| material.men() == 3) {
                tablebases.get_or_build(material);
            }
            tablebases
        });
        &THREE_MEN
    }

    #[inline]
    pub fn get(&self, material: Material) -> Option<&Tablebase> {
        self.by_material[material.index()].get()
    }

    /// Adds a table, unless its ending has one already.
    pub fn insert(&self, table: Tablebase) -> &Tablebase {
        self.by_material[table.material().index()].get_or_init(|| table)
    }

    /// Builds a table, and before it any that it needs, unless it is there. `progress` is told a rough share, from 0
    /// to 1, of the work on this table alone.
    pub fn build(
        &self,
        material: Material,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(f32),
    ) -> Result<&Tablebase, Stopped> {
        if let Some(table) = self.get(material) {
            return Ok(table);
        }
        for successor in material.successors() {
            self.build(successor, stop, &mut |_| ())?;
        }
        Ok(self.insert(Tablebase::build(material, self, stop, progress)?))
    }

    /// A [build](Tablebases::build) that nobody watches or stops.
    pub fn get_or_build(&self, material: Material) -> &Tablebase {
        self.build(material, &NEVER, &mut |_| ()).expect("nobody stops it")
    }

    /// The value for the side to move; none if the position's table is not here.
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.placement_value(Placement::of(position)?)
    }

    /// Every legal move with its value, the best first and then by plain form; none if a table is missing.
    pub fn moves(&self, position: &Position) -> Option<Vec<MoveValue>> {
        self.value(position)?;
        let mut moves = Vec::new();
        for mv in position.legal_moves() {
            moves.push(MoveValue { mv, value: self.value(&position.after(mv))?.before_move() });
        }
        moves.sort_by_cached_key(|MoveValue { mv, value }| (Reverse(*value), mv.to_string()));
        Some(moves)
    }

    /// The moves that keep the position's exact value, sorted by plain form; none if a table is missing.
    pub fn best_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let moves = self.moves(position)?;
        Some(moves.iter().take_while(|other| other.value == moves[0].value).map(|best| best.mv).collect())
    }

    /// None if the placement is not legal, or its table is not here.
    #[inline]
    fn placement_value(&self, placement: Placement) -> Option<Value> {
        let placement = placement.normalised();
        if let Some(material) = placement.material() {
            return self.get(material)?.value(&placement);
        }
        let [white, black] = Side::ALL.map(|side| placement.kings[side.index()]);
        (!tables().reach(white).king.contains(black)).then_some(Value::Draw)
    }
}
