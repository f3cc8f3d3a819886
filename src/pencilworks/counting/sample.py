"""Exactly uniform answers of a blank board or of a puzzle."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator

from pencilworks.counting.numbered import Sampler, numbered
from pencilworks.engine.parts import SWEEP
from pencilworks.engine.sweep import resources
from pencilworks.engine.sweep.forecast import Forecast
from pencilworks.engine.sweep.running import Progress
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Size
from pencilworks.values.puzzle import Answer, Puzzle
from pencilworks.values.rng import Rng

DEFAULT_MEMORY = 2 << 30
"""Fixed, so that the same sizes can be sampled on every machine that has that much."""

_KEPT_BYTES = 512 << 20
_MOST_KEPT = 32

_Draw = Callable[[int], tuple[str, ...]]
"""From an index to its answer."""

_kept: dict[tuple[Puzzle, frozenset[str]], Sampler] = {}
_kept_lock = threading.Lock()


def sampler(
    genre: str,
    size: Size,
    variants: Iterable[str] = (),
    *,
    memory: resources.Memory | None = None,
    progress: Callable[[float], None] | None = None,
) -> Sampler:
    """Built once and kept. `InputError` if the board has no answer, or its tables cannot fit.

    A `memory` is lowered to what the machine has free. Generators, whose boards are small, give
    none, and so ask nothing of the machine.
    """
    board = Upright.blank(genre, size, variants)
    asked = DEFAULT_MEMORY if memory is None else resources.parse_memory(memory)
    key = board.puzzle, board.variants
    found = _kept.get(key)
    if found is None or found.peak_bytes > asked:
        cap = asked if memory is None else resources.memory_cap(asked)
        board.refuse_unless_it_fits("sampling", Forecast.ranking_bytes, cap)
        found = Sampler(board, cap, progress)
    _keep(key, found)
    if not found.total:
        raise InputError(f"a blank {board.puzzle.size} {board.kind.title} board has no answers")
    return found


def _keep(key: tuple[Puzzle, frozenset[str]], latest: Sampler) -> None:
    """The latest always stays, and older ones as far as there is room."""
    with _kept_lock:
        _kept.pop(key, None)
        while len(_kept) >= _MOST_KEPT or sum(x.peak_bytes for x in _kept.values()) > _KEPT_BYTES:
            del _kept[next(iter(_kept))]
        _kept[key] = latest


def sample(
    genre: str | Puzzle,
    size: Size | None = None,
    *,
    count: int = 1,
    seed: int = 0,
    variants: Iterable[str] = (),
    memory: int | str | None = None,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Iterator[Answer]:
    """`count` independent answers, each drawn with exactly equal chance.

    Give a genre and a size for a blank board, or else a puzzle. Answer `i` of a seed is the same
    on any machine. The tables are built by this call, within `timeout` seconds and `memory` (bytes,
    or text such as `"4G"`); a blank board's are kept for the next. A board that has no answer, or
    is too large, is an `InputError`.
    """
    if isinstance(genre, Puzzle) != (size is None):
        raise InputError("sample takes a puzzle, or a genre and a size")
    if type(count) is not int or count < 0:
        raise InputError(f"a count is a whole number that is not negative, not {count!r}")
    if type(seed) is not int:
        raise InputError(f"a seed is a whole number, not {seed!r}")
    memory = DEFAULT_MEMORY if memory is None else memory
    with budget.limit(timeout):
        if isinstance(genre, Puzzle):
            puzzle, draw = genre, _of_puzzle(Upright(genre, variants), seed, memory, progress)
        else:
            assert size is not None
            blank = Upright.blank(genre, size, variants)
            puzzle, draw = blank.puzzle, _of_blank(blank, seed, memory, progress)

    def drawn(index: int) -> Answer:
        budget.check()
        return Answer(puzzle, draw(index))

    return (drawn(index) for index in range(count))


def _of_blank(board: Upright, seed: int, memory: int | str, progress: Progress | None) -> _Draw:
    genre, size = board.kind.name, board.puzzle.size
    tables = sampler(genre, size, board.variants, memory=memory, progress=progress)
    return lambda index: tables.draw(Rng(seed, index))


def _of_puzzle(board: Upright, seed: int, memory: int | str, progress: Progress | None) -> _Draw:
    sweep = SWEEP.find(board.kind)
    if sweep and board.is_blank and board.variants.issuperset(sweep.BLANK_VARIANTS):
        return _of_blank(board, seed, memory, progress)
    total, answer = numbered(board, resources.memory_cap(memory), progress)
    if not total:
        raise InputError("the puzzle has no answer to draw; `solve` shows why")
    # Each puzzle has its own stream, or the draws of a file's puzzles would not be independent.
    label = "/".join(board.puzzle.grid)
    return lambda index: answer(Rng(seed, index, label).below(total))
