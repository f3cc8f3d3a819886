"""`pencilworks generate`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pencilworks.batch.journal import Journal
from pencilworks.batch.workers import Workers
from pencilworks.cli import board, exits, inputs, options, reports, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.progress import Progress
from pencilworks.compose.drawn import load_answer
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.runs import Run
from pencilworks.compose.shortfall import Unfinished
from pencilworks.formats.record import read_record
from pencilworks.formats.variants import honouring
from pencilworks.formats.writing import write_entry
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import counted


def generate(
    genre: Annotated[
        str | None, Argument("A genre's name. A draft may give it instead.", "[GENRE]")
    ] = None,
    size: options.OptionalSize = None,
    count: options.Count = 1,
    seed: options.Seed = 0,
    difficulty: Annotated[options.Difficulty | None, Option("Make puzzles of this grade.")] = None,
    up_to: Annotated[str | None, Option("Make puzzles that this rung finishes.", "RUNG")] = None,
    direct: Annotated[bool, Option("Make puzzles that need no assumption.")] = False,
    needs: Annotated[
        str | None, Option("Make puzzles that need this technique.", "TECHNIQUE")
    ] = None,
    symmetry: Annotated[
        options.Symmetry | None, Option("Of clue positions, black cells or walls.")
    ] = None,
    style: Annotated[options.Style, Option("Crafted is for people to solve.")] = "plain",
    theme: Annotated[
        str | None, Option("A look to give them; see `pencilworks themes`.", "NAME")
    ] = None,
    density: Annotated[int | None, Option("Cells that are clued, or black.", "PERCENT")] = None,
    questions: Annotated[int | None, Option("Clues that are shown as ?.", "PERCENT")] = None,
    max_number: Annotated[int | None, Option("The largest number in a clue.", "N")] = None,
    large_squares: Annotated[
        int | None, Option("Shading in squares larger than a cell.", "PERCENT")
    ] = None,
    region_size: Annotated[float | None, Option("The mean size of a region.", "CELLS")] = None,
    from_answer: Annotated[
        str | None, Option("Find clues for this shading or tiling, of any size.", "FILE")
    ] = None,
    from_draft: Annotated[
        str | None, Option("Keep these clues and marks, and add as little as will do.", "INPUT")
    ] = None,
    pattern: Annotated[
        str | None, Option("Rows of # and . that show where the clues go.", "FILE")
    ] = None,
    usable: Annotated[
        str | None, Option("Rows of # and . that show where clues may be added.", "FILE")
    ] = None,
    numbers: Annotated[str | None, Option("Use only these numbers.", "3,4,6")] = None,
    variants: options.Variants = None,
    exclude: Annotated[
        list[str] | None, Option("Avoid these puzzles and their answers. May be repeated.", "FILE")
    ] = None,
    out: Annotated[Path | None, Option("Write JSON Lines here, as they are made.", "FILE")] = None,
    resume: Annotated[bool, Option("Carry on with the file of an interrupted run.")] = False,
    force: options.Force = False,
    timeout: options.RunTimeout = None,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Make new puzzles, each proved to have one answer, and no two alike.

    Ask for --style crafted when they are for people: plain ones are an unfiltered sample.

    The output depends only on the arguments and the seed, however many workers share the job. It
    is JSON Lines, unless it goes to a terminal without --json.

    Examples:
      pencilworks generate tasquare --size 8 --style crafted --difficulty hard --seed 7
      pencilworks generate norinori --size 8 --style crafted --needs dead-end
      pencilworks generate norinori --size 10 --count 5000 --jobs 8 --out set.jsonl --resume
      pencilworks generate choco-banana --from-answer picture.txt
      pencilworks generate choco-banana --pattern heart.txt --numbers 2,3,4,6
    """
    draft = None if from_draft is None else inputs.one_entry(from_draft, genre)
    if (genre := draft.puzzle.genre if draft else genre) is None:
        raise InputError("name a GENRE, or give a draft with --from-draft")
    if all(each is None for each in (size, from_answer, draft, pattern, usable)):
        raise InputError(
            "give the board's size, as in --size 8, or an answer with --from-answer, "
            "or --from-draft or --pattern"
        )
    if out == Path("-"):
        out, as_json = None, True
    if resume and (force or out is None):
        raise InputError("--resume needs --out FILE, and cannot go with --force")
    recipe = Recipe.of(
        genre,
        size,
        style=style,
        difficulty=difficulty,
        up_to=up_to,
        direct=direct,
        needs=needs,
        symmetry=symmetry,
        theme=theme,
        density=density,
        questions=questions,
        max_number=max_number,
        large_squares=large_squares,
        region_size=region_size,
        answer=None if from_answer is None else load_answer(from_answer, genre, variants or ()),
        draft=draft,
        pattern=pattern,
        usable=usable,
        numbers=numbers,
        variants=variants or (),
    )
    if style == "plain" and not variants and sys.stdout.isatty() and not as_json:
        terminal.note("These are plain puzzles. For ones that people enjoy, add --style crafted.")
    with _offering_nearest(), budget.limit(timeout), Workers(jobs, scheduler) as workers:
        run = Run(recipe, seed, workers, inputs.sound_entries(exclude or (), None, honouring))
        if out is None:
            for_a_person = sys.stdout.isatty() and not as_json
            raise SystemExit(_produce(run, seed, count, _show if for_a_person else terminal.emit))
        with Journal(out, "resume" if resume else "force" if force else "new") as journal:
            status = _fill(journal, run, seed, count)
    if not as_json:
        terminal.show(f"{out} holds {counted(run.made, 'puzzle')}.")
    raise SystemExit(status)


@contextmanager
def _offering_nearest() -> Iterator[None]:
    try:
        yield
    except Unfinished as error:
        if error.nearest and sys.stderr.isatty():
            terminal.note(terminal.unpainted(board.draw(error.nearest, flagged=error.cells)))
        raise


def _show(line: str) -> None:
    entry = read_record(json.loads(line))
    caption = "{difficulty}, seed {seed}, index {index}".format_map(entry.fields)
    terminal.show(f"{reports.heading(entry)}: {caption}\n{board.draw(entry.puzzle)}")
    terminal.show(f"{write_entry(entry, 'link')}\n")


def _fill(journal: Journal, run: Run, seed: int, count: int) -> int:
    try:
        with Progress(None, "puzzles read back") as progress:
            for _ in run.take_up(journal.earlier()):
                progress.advance()
        if run.made > count:
            raise InputError(f"it holds {run.made:,} puzzles, more than --count {count}")
    except InputError as error:
        raise InputError(f"cannot resume {journal.path}: {error}") from None
    try:
        status = _produce(run, seed, count, journal.append)
    except KeyboardInterrupt:
        if run.made:
            terminal.note(f"Stopped. To carry on with {journal.path}, run again with --resume.")
        raise
    journal.finish()
    return status


def _produce(run: Run, seed: int, count: int, deliver: Callable[[str], None]) -> int:
    status = exits.DONE
    with Progress(count, done=run.made) as progress:
        for draw in run.until(count):
            if not draw.error:
                deliver(draw.line)
                progress.advance()
                continue
            gravity, cause = exits.diagnose(draw.error)
            message = f"skipped index {draw.index} of seed {seed}: {cause}"
            if draw.foreseen:
                terminal.warn(message)
            else:
                terminal.complain(message)
                status = exits.gravest(status, gravity)
    return status
