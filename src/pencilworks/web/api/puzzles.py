"""Where puzzles come from: the genres, the bank, the generator, and what people paste or drop."""

from __future__ import annotations

from itertools import islice

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from pencilworks.compose.bank import bank
from pencilworks.compose.generate import generate
from pencilworks.formats.entry import Entry
from pencilworks.formats.reading import entries_in_text
from pencilworks.formats.record import state_record
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.reasoning.records import Fields, record
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.genre import all_genres
from pencilworks.values.grid import parse_size
from pencilworks.web import lanes, limits
from pencilworks.web.api.bodies import check_side
from pencilworks.web.traits import traits

router = APIRouter(tags=["puzzles"])

_ANY_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Generating(BaseModel):
    genre: str
    size: str | int = Field(description="`8`, or `6x9` with rows first.")
    difficulty: str | None = None
    style: str = "crafted"
    seed: int = Field(0, ge=0, lt=2**63)


@router.get("/genres")
@lanes.QUICK.serves
def genres() -> Fields:
    """Each genre's rules, traits, rungs and example; the difficulties; the limits on size."""
    return {
        "genres": list(map(traits, all_genres())),
        "difficulties": list(DIFFICULTIES),
        "max_side": limits.MAX_SIDE,
        "max_generated_side": limits.MAX_GENERATED_SIDE,
    }


@router.get("/bank")
@lanes.QUICK.serves
def banked(genre: str, size: str | None = None, difficulty: str | None = None) -> Fields:
    """`puzzles`: the shipped puzzles of this kind, as `pencilworks bank --json` prints them."""
    return {"puzzles": [x.record() for x in bank(genre, size=size, difficulty=difficulty)]}


@router.post("/generate")
async def generated(request: Request, order: Generating) -> Fields:
    """One fresh puzzle, as `pencilworks generate --json` prints it."""
    size = parse_size(order.size)
    check_side(size, limits.MAX_GENERATED_SIDE, "the server’s limit for generating")

    def job() -> Fields:
        (made,) = generate(
            order.genre, size, seed=order.seed, difficulty=order.difficulty, style=order.style
        )
        return made.record()

    return await lanes.GENERATING.run(request, job)


@router.post("/read", openapi_extra={"requestBody": {"required": True, "content": _ANY_BYTES}})
async def read(request: Request, genre: str | None = None) -> Fields:
    """The body is a link, text or a file in any format.

    Gives `puzzles` (records, with any progress and `warnings`), `errors` for the parts that could
    not be read, and `more` if the list was cut short. Input with no puzzle in it is refused.
    """
    body = await request.body()
    return await lanes.QUICK.run(request, lambda: _listing(body, genre))


def _listing(body: bytes, genre: str | None) -> Fields:
    puzzles, errors = [], []
    found = entries_in_text(body, genre)
    for each in islice(found, limits.MAX_PUZZLES):
        budget.check()
        try:
            puzzles.append(_listed(each))
        except InputError as error:
            errors.append(str(error))
    if not puzzles:
        raise InputError(errors[0] if errors else "the input holds no puzzle")
    return {"puzzles": puzzles, "errors": errors, "more": next(found, None) is not None}


def _listed(entry: Entry | InputError) -> Fields:
    if isinstance(entry, InputError):
        raise entry
    check_side(entry.puzzle.size)
    # An answer that came with a puzzle is left out: whoever opens it means to solve it.
    progress = state_record(entry.progress) if entry.progress else {}
    return record(entry.puzzle, {**progress, "warnings": list(entry.warnings)})
