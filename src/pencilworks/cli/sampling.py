"""`pencilworks sample`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Annotated

from pencilworks.cli import inputs, options, reports
from pencilworks.cli.board import draw
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Report
from pencilworks.cli.sweeping import Boards, check_boards, sweep_progress
from pencilworks.counting import sample as sampling
from pencilworks.engine.sweep.resources import parse_memory
from pencilworks.engine.sweep.upright import Upright
from pencilworks.formats import results
from pencilworks.formats.entry import Entry, unmarked
from pencilworks.formats.variants import honouring
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import Answer

# A generated puzzle's recipe would be false beside another seed and index.
_REPLACED = ("answer", "seed", "index", "recipe", "generator", "draw")


def sample(
    sources: Boards,
    size: options.OptionalSize = None,
    count: Annotated[int, Option("How many to draw, of each board.", "N", min=1)] = 1,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    memory: Annotated[str | None, Option("For the tables, such as 8G. Default: 2G.", "M")] = None,
    genre: options.Genre = None,
    timeout: Annotated[float | None, Option("Give up on the tables after S seconds.", "S")] = None,
    as_json: options.Json = False,
) -> None:
    """Draw answers of a blank board, or of a puzzle, each with exactly equal chance.

    A record's variants are followed. Its marks are not, and a warning says so.

    Examples:
      pencilworks sample tasquare --size 8 --seed 1
      pencilworks sample heteromino --size 6x9 --count 1000 --json
      pencilworks sample 'https://puzz.link/p?tasquare/4/4/h5j.j1i' --count 3
    """
    check_boards(sources, size)
    cap = None if memory is None else parse_memory(memory)

    def answers_of(entry: Entry) -> Iterator[Answer]:
        with sweep_progress(with_bar=size is not None) as progress:
            return sampling.sample(
                entry.puzzle,
                count=count,
                seed=seed,
                variants=entry.variants,
                memory=cap,
                timeout=timeout,
                progress=progress,
            )

    def total() -> int | None:
        return count if size else count * (inputs.estimate(sources) or 0) or None

    if size is None:
        each_of = partial(_of_puzzle, answers_of, variants or (), seed, as_json)
        drawn = (x for entry in inputs.entries(sources, genre) for x in each_of(entry))
    else:
        blank = Upright.blank(sources[0], size, variants or ())
        entry = honouring(Entry(blank.puzzle), blank.variants)
        drawn = (Report(text) for text in _texts(entry, answers_of(entry), seed, as_json))
    raise SystemExit(reports.print_all(drawn, as_json, total))


def _of_puzzle(
    answers_of: Callable[[Entry], Iterator[Answer]],
    variants: Iterable[str],
    seed: int,
    as_json: bool,
    entry: Entry | InputError,
) -> Iterator[Report]:
    if isinstance(entry, InputError):
        yield reports.failure(as_json, None, entry)
        return
    try:
        entry = honouring(entry, variants)
        texts = _texts(entry, answers_of(entry), seed, as_json)
    except (InputError, BudgetError) as error:
        yield reports.failure(as_json, entry, error)
        return
    heading = "" if as_json else f"{reports.heading(entry)}\n"
    yield Report(heading + next(texts), warnings=inputs.warnings_of(unmarked(entry)))
    yield from map(Report, texts)


def _texts(entry: Entry, answers: Iterable[Answer], seed: int, as_json: bool) -> Iterator[str]:
    board = results.record(entry.puzzle, {}, reports.carried(entry, _REPLACED))
    for index, answer in enumerate(answers):
        drawn = {"answer": list(answer), "seed": seed, "index": index}
        yield results.line(board | drawn) if as_json else draw(entry.puzzle, answer.rows)
