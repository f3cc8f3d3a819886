"""What one request may ask of the server."""

MAX_BODY = 2 * 1024 * 1024
"""Bytes in a request's body."""
MAX_SIDE = 100
MAX_GENERATED_SIDE = 20
MAX_ANSWERS = 20
MAX_PUZZLES = 200
"""Puzzles listed from one file."""

QUICK_SECONDS = 5.0
"""For work that never searches: reading, reviewing, converting."""
SOLVING_SECONDS = 20.0
GENERATING_SECONDS = 120.0
