"""Where puzzles come from: the genres, the bank, the generator, and what people paste or drop."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from itertools import islice

from pencilworks.compose.generate import generate
from pencilworks.formats.entry import Entry
from pencilworks.formats.reading import entries_in_text, sound
from pencilworks.formats.record import state_record
from pencilworks.formats.results import Fields, record
from pencilworks.formats.sources import encoded_as
from pencilworks.formats.variants import setting_aside
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.service import limits
from pencilworks.service.bodies import about, check_side
from pencilworks.service.collection import offered
from pencilworks.service.limits import Lane
from pencilworks.service.requests import serves
from pencilworks.service.traits import traits
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import all_genres
from pencilworks.values.grid import parse_size


@dataclass(kw_only=True)
class Generating:
    genre: str
    size: str | int = about(description="`8`, or `6x9` with rows first.")
    difficulty: str | None = None
    style: str = "crafted"
    theme: str | None = about(None, description="One of the genre's `themes`, or `none`.")
    seed: int = about(0, ge=0, lt=2**63)


@serves("GET", "genres", Lane.QUICK)
def genres() -> Fields:
    """Each genre's rules, traits, rungs, themes and example; the difficulties; size limits."""
    return {
        "genres": list(map(traits, all_genres())),
        "difficulties": list(DIFFICULTIES),
        "max_side": limits.MAX_SIDE,
        "max_file": limits.MAX_FILE,
        "max_listed": limits.MAX_PUZZLES,
        "max_generated_side": limits.MAX_GENERATED_SIDE,
    }


@serves("GET", "bank", Lane.QUICK)
def banked(genre: str, size: str | None = None, difficulty: str | None = None) -> Fields:
    """`puzzles`: the shipped puzzles of this kind, as `pencilworks bank --json` prints them."""
    return {"puzzles": offered(genre, size, difficulty)}


def _within_limit(order: Generating) -> Lane:
    limit = limits.MAX_GENERATED_SIDE
    check_side(parse_size(order.size), limit, "the server’s limit for generating")
    return Lane.GENERATING


@serves("POST", "generate", _within_limit)
def generated(order: Generating) -> Fields:
    """One fresh puzzle, as `pencilworks generate --json` prints it."""
    (made,) = generate(**asdict(order))
    return made.record()


@serves("POST", "read", lambda skip=0, **_: Lane.SLOW if skip else Lane.QUICK)
def read(
    body: bytes, genre: str | None = None, encoding: str | None = None, skip: int = 0
) -> Fields:
    """The body is a link, text or a file in any format, in `encoding` or a detected one.

    Gives `puzzles` (records, with any progress and `warnings`), `errors` for the parts that could
    not be read, and `more` if the list was cut short. Input with no puzzle in it is refused.
    The list starts after `skip` puzzles, and each has its `number` in the input.
    """
    if not 0 <= skip < 2**31:
        raise InputError(f"cannot skip {skip} puzzles")
    puzzles, errors, number, last = [], [], 0, skip + limits.MAX_PUZZLES
    with encoded_as(encoding):
        for number, each in enumerate(islice(entries_in_text(body, genre), last + 1), 1):
            budget.check()
            try:
                if skip < number <= last:
                    puzzles.append({**_listed(each), "number": number})
            except InputError as error:
                errors.append(str(error))
    if 0 < number <= skip:
        raise InputError(f"the input ends at puzzle {number}")
    if not puzzles and not skip:
        raise InputError(errors[0] if errors else "the input holds no puzzle")
    return {"puzzles": puzzles, "errors": errors, "more": number > last}


def _listed(entry: Entry | InputError) -> Fields:
    entry = sound(entry, setting_aside)
    check_side(entry.puzzle.size)
    # An answer that came with a puzzle is left out: whoever opens it means to solve it.
    progress = state_record(entry.progress) if entry.progress else {}
    return record(entry.puzzle, {**progress, "warnings": list(entry.warnings)})
