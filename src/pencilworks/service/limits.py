"""What one request may ask of the server, or of the engine in a browser."""

from enum import Enum, auto

MAX_BODY = 2 * 1024 * 1024
"""Bytes in a request's body."""
MAX_FILE = 64 * 1024 * 1024
"""Bytes in a file of puzzles to be read."""
MAX_SIDE = 100
MAX_GENERATED_SIDE = 20
MAX_ANSWERS = 20
MAX_PUZZLES = 200
"""Puzzles listed from a file at a time."""


class Lane(Enum):
    """A kind of work. Each waits in its own queue, so that slow work never holds up quick work."""

    QUICK = auto()
    """Work that never searches: reading, reviewing, converting."""
    ASKED = auto()
    """What a person is waiting for, and usually gets in a moment: a hint, a verdict."""
    SLOW = auto()
    """Whole explanations, grades and pictures."""
    GENERATING = auto()


SECONDS = {Lane.QUICK: 5.0, Lane.ASKED: 20.0, Lane.SLOW: 20.0, Lane.GENERATING: 120.0}
