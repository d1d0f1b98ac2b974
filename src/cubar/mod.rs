//! CuBar: rows of pegs on one cube, from hidden racks.
