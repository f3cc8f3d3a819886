"""`pencilworks techniques`."""

from typing import Annotated

from pencilworks.cli import options, terminal
from pencilworks.cli.parsing import Argument
from pencilworks.cli.steps import STEP_KEY, step_board, step_lines
from pencilworks.formats import results
from pencilworks.reasoning import lessons, records
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre


def techniques(
    genre: Annotated[str | None, Argument("A genre's name; by default, all.", "[GENRE]")] = None,
    name: Annotated[str | None, Argument("Just this one.", "[TECHNIQUE]")] = None,
    as_json: options.Json = False,
) -> None:
    """Teach the techniques that hints and explanations use, the easiest first.

    Each has a lesson, and an example with the step that it makes there.

    Examples:
      pencilworks techniques norinori
      pencilworks techniques tasquare assumption
      pencilworks techniques --json | pencilworks hint -
    """
    found = lessons.techniques(genre)
    if genre and not found:
        raise InputError(f"{find_genre(genre).title} declares no techniques")
    if genre and name:
        lessons.checked_technique(find_genre(genre), name)
    for each in (each for each in found if name in (None, each.technique)):
        if as_json:
            terminal.emit(results.line(records.lesson_fields(each)))
        else:
            terminal.show(_described(each) + "\n")
    if not as_json:
        terminal.show(STEP_KEY)


def _described(lesson: lessons.Lesson) -> str:
    puzzle, step = lesson.puzzle, lesson.step
    name = terminal.paint(f"{puzzle.kind.title}: {lesson.technique}", "bold")
    lines = [f"{name} (cost {lesson.cost:g})", terminal.wrapped(lesson.lesson)]
    return "\n".join([*lines, step_board(puzzle, lesson.state, step), *step_lines(step)])
