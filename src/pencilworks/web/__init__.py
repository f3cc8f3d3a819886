"""The page for playing and setting puzzles, and its server."""
