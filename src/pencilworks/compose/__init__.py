"""All that makes or mends puzzles. See docs/generating.md."""
