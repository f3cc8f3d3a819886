"""`pencilworks explain` and `pencilworks hint`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from pencilworks.cli import board, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Batch, ParallelBatch, Task, adding_marks, report_each
from pencilworks.cli.steps import STEP_KEY, step_board, step_lines
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import explain as job
from pencilworks.reasoning import records
from pencilworks.reasoning.explain import Explanation, Hint
from pencilworks.values.errors import warn
from pencilworks.values.grid import cell_name
from pencilworks.values.phrases import counted
from pencilworks.values.state import State, state_of

_State = Annotated[str | None, Option("The progress so far, where INPUT does not hold it.", "FILE")]


def explain(
    batch: ParallelBatch,
    from_state: Annotated[bool, Option("Go on from the marks of INPUT or --state.")] = False,
    state: _State = None,
    direct: Annotated[bool, Option("Stop where only an assumption would go on.")] = False,
    up_to: options.UpTo = None,
    without: options.Without = None,
    boards: Annotated[bool, Option("Draw the board after every step.")] = False,
    variants: options.Variants = None,
) -> None:
    """Solve step by step, always taking the easiest step, with the reason for each.

    Each step names its technique, which `pencilworks techniques` teaches. The cases that it goes
    through, or the lines of an assumption, follow it, indented.

    Examples:
      pencilworks explain 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g' --boards
      pencilworks explain saved.txt --from-state
      pencilworks explain puzzles.jsonl --direct --json
    """
    explainer = partial(
        job.explain,
        direct=direct,
        up_to=up_to,
        without=without or (),
        timeout=batch.timeout,
    )
    from_state = from_state or state is not None
    task = Task(
        partial(_explain, explainer, from_state),
        records.explanation_fields,
        partial(_describe_explanation, boards, from_state),
        replaces=("steps", "solved", "state", "walls", "joins", "note"),
        variants=variants or (),
        amend=adding_marks("state", state),
    )
    report_each(task, batch)


def hint(batch: Batch, state: _State = None, variants: options.Variants = None) -> None:
    """Show the mistakes on a half-done board, or else the easiest next step.

    The progress comes from a record's `state`, a saved pzprv3 file, or --state: rows of # for
    shaded, . for white and ? for undecided. With none, the hint is the first step.

    Examples:
      pencilworks hint 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks hint puzzle.txt --state progress.txt
    """
    task = Task(
        partial(_hint, batch.timeout),
        records.hint_fields,
        _describe_hint,
        replaces=("step", "mistakes", "wrong_edges", "note"),
        variants=variants or (),
        amend=adding_marks("state", state),
    )
    report_each(task, batch)


def _hint(timeout: float | None, entry: Entry) -> Hint:
    return job.hint(entry.puzzle, entry.state, variants=entry.variants, timeout=timeout)


def _explain(explainer: Callable[..., Explanation], from_state: bool, entry: Entry) -> Explanation:
    marked = state_of(entry.puzzle, entry.state) != state_of(entry.puzzle, None)
    if marked and not from_state:
        message = "its marks are ignored; add --from-state to go on from them"
        warn(message)
    return explainer(
        entry.puzzle, state=entry.state if from_state else None, variants=entry.variants
    )


def _describe_explanation(
    boards: bool, from_state: bool, entry: Entry, explanation: Explanation
) -> str:
    puzzle, steps, start = entry.puzzle, explanation.steps, entry.state if from_state else None
    outcome = ("solved in", "green") if explanation.solved else ("stopped after", "yellow")
    verdict = f"{outcome[0]} {counted(len(steps), 'step')}"
    lines = [terminal.paint(verdict, "bold", outcome[1]), board.draw(puzzle, start)]
    lines += [STEP_KEY, ""] if boards and steps else [""]
    state, widest = state_of(puzzle, start), max([len(x.technique) for x in steps], default=0)
    for number, step in enumerate(steps, 1):
        name = terminal.paint(step.technique.ljust(widest), "cyan")
        lines += step_lines(step, f"{number:>{len(str(len(steps)))}}. {name}  ")
        if boards:
            lines += [step_board(puzzle, state, step), ""]
            state = step.applied(puzzle, state)
    if steps:
        lines += [*([] if boards else [""]), board.draw(puzzle, explanation.state)]
    if steps and not explanation.solved:
        lines.append(board.undecided_key(puzzle))
    if explanation.note:
        lines.append(terminal.wrapped(explanation.note))
    return "\n".join(lines).rstrip()


def _describe_hint(entry: Entry, found: Hint) -> str:
    puzzle = entry.puzzle
    state = state_of(puzzle, entry.state)
    if found.mistakes or found.wrong_edges:
        count = len(found.mistakes) + len(found.wrong_edges)
        lines = [terminal.paint(counted(count, "mistake"), "bold", "red")]
        beside_edges = [cell for edge in found.wrong_edges for cell in edge]
        flagged = [*found.mistakes, *beside_edges]
        lines.append(board.draw(puzzle, state, flagged=flagged))
        lines.append(terminal.wrapped(", ".join(_mistake_names(state, found)), "Wrong: "))
    elif found.step:
        lines = [terminal.paint("the next step", "bold", "green")]
        lines.append(step_board(puzzle, state, found.step))
        lines += [f"{STEP_KEY}   {board.undecided_key(puzzle)}", ""]
        lines += step_lines(found.step, f"{terminal.paint(found.step.technique, 'cyan')}  ")
    else:
        lines = [terminal.paint("no step to take", "bold"), board.draw(puzzle, state)]
    return "\n".join([*lines, terminal.wrapped(found.note)] if found.note else lines)


def _mistake_names(state: State, found: Hint) -> Iterator[str]:
    yield from map(cell_name, found.mistakes)
    for a, b in found.wrong_edges:
        mark = "wall" if (a, b) in state.walls else "join"
        yield f"the {mark} between {cell_name(a)} and {cell_name(b)}"
