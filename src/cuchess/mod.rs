//! CuChess: chess on the surface of two joined cubes.
