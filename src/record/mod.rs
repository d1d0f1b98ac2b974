//! A game as a tree of moves, and its files.
