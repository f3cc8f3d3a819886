"""What every reader owes to any input. The property tests and the fuzzer both check it."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.reading import entries_in_text
from pencilworks.formats.record import given_marks
from pencilworks.formats.sources import text_lines
from pencilworks.formats.writing import FORMATS, write, write_entry
from pencilworks.solving.check import check
from pencilworks.values.errors import InputError
from pencilworks.values.state import state_of
from tests.formats.boards import BOARDS, PIECES, PIECES_ANSWER, SQUARES, SQUARES_ANSWER, read

GENRES = (None, *(puzzle.genre for puzzle in BOARDS))
_ANSWERS = {SQUARES: SQUARES_ANSWER, PIECES: PIECES_ANSWER}

SAMPLES = [
    write(replace(puzzle, title="T", author="A"), format, answer=_ANSWERS.get(puzzle))
    for puzzle in BOARDS
    for format in FORMATS
]
PENPA_TEXTS = [
    penpa.unpacked(penpa.link_fields(text)["p"], "p") for text in SAMPLES if "penpa" in text
]


def as_penpa_link(text):
    """Mangling a link itself only breaks its compression, so its contents are mangled instead."""
    data, _, answer = text.partition("\f")
    return f"m=solve&p={penpa.packed(data)}" + (f"&a={penpa.packed(answer)}" if answer else "")


def exercise(data, genre=None, formats=FORMATS):
    """It gives puzzles that survive being written out, or errors of one printable line."""
    found = list(islice(entries_in_text(data, genre), 20))
    assert found
    for entry in found:
        if isinstance(entry, InputError):
            assert "\n" not in str(entry)
            assert 0 < len(str(entry).encode()) < 2000
        elif entry.puzzle.size.area <= 100:
            if entry.marks is not None:
                check(entry.puzzle, entry.marks)
            for format in formats:
                text = write_entry(entry, format).encode()
                assert read(text, entry.puzzle.genre).puzzle == entry.puzzle, format


def exercise_marks(data, puzzle):
    with suppress(InputError):
        text = "\n".join(line.text for line in text_lines(data).following())
        marks = given_marks(puzzle, text, "answer")
        assert len(state_of(puzzle, marks).rows) == puzzle.height
