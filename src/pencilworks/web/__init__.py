"""The page for playing and setting puzzles, its server, and the page that needs no server."""
