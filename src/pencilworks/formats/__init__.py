"""Puzzles as text: links, files, typed grids and JSON records."""
