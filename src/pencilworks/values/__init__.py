"""Grids, puzzles, marks and the other immutable values, with limits and randomness."""
