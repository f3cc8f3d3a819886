"""Running a command in this process, and the small puzzles that the command tests share."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from unittest import mock

from pencilworks import cli
from pencilworks.crosscheck import sat
from pencilworks.values.puzzle import Puzzle

_UNIQUE = {
    "choco-banana": ("4 . . 1", ". . . .", ". 8 . 2", "1 . . 2"),
    "heteromino": (". . . #", ". . . .", "# . . #"),
    "tasquare": (". . 5 .", ". . . ?", ". . . .", "1 . 2 ."),
    "norinori": ("0 0", "0 1", "1 1"),
}
GENRES = tuple(_UNIQUE)
AMBIGUOUS = Puzzle.from_grid("norinori", ["0 0 1 1", "2 1 1 1", "2 2 1 1"]).link
IMPOSSIBLE = Puzzle.from_grid("tasquare", ["2 . .", "1 . .", ". . ."]).link


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        [only] = self.records
        return only

    def refused(self, words):
        """Whether it ended with status 2 and one line that holds these words."""
        return self.status == 2 and self.err.count("\n") == 1 and words in self.err


def run(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    source = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", source):
        status = cli.run([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def lines(*records):
    return "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in records)


def example(genre):
    return Puzzle.from_grid(genre, _UNIQUE[genre])


@cache
def answer_of(genre):
    """The example's answer, by an engine that the commands do not use."""
    [only] = sat.answers(example(genre), frozenset(), 2)
    return list(only)
