"""Finishing an idea: a search over the puzzles that keep it, for one that has one answer."""
