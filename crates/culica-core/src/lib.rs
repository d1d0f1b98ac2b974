//! The rules of CuChess and CuBar, two peg games on the surface of a cube.

pub mod cubar;
pub mod cuchess;
pub mod geometry;
