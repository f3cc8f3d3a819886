"""Write each genre's techniques into its page of the manual: `python -m tools.make_lessons`."""

import re
import textwrap
from pathlib import Path

import pencilworks as pw
from pencilworks.cli.steps import step_board, step_lines
from pencilworks.cli.terminal import unpainted
from pencilworks.values.genre import built_in_genres

PAGES = Path(__file__).parents[1] / "docs" / "genres"
SECTION = re.compile(r"^## Techniques\n.*?(?=^## )", re.MULTILINE | re.DOTALL)

INTRODUCTION = """\
## Techniques

<!-- Written from the declarations by `python -m tools.make_lessons`. -->

Hints and explanations are made of these, the easiest first. The *cost* of each feeds the
[grade](../explaining.md#grades). In the examples `░` is undecided, `█` is shaded or black,
`[ ]` marks what the step rests on, and `( )` what it decides.
"""


def lesson_text(lesson: pw.Lesson) -> str:
    step = lesson.step
    example = [step_board(lesson.puzzle, lesson.state, step, cases=False), *step_lines(step)]
    words = textwrap.fill(f"Cost {lesson.cost:g}. {lesson.lesson}", 100)
    shown = unpainted("\n".join(example))
    return "\n".join([f"### {lesson.technique}", "", words, "", "```text", shown, "```", ""])


def page_text(genre: str) -> str:
    section = "\n".join([INTRODUCTION, *map(lesson_text, pw.techniques(genre)), ""])
    return SECTION.sub(lambda _: section, (PAGES / f"{genre}.md").read_text("utf-8"))


if __name__ == "__main__":
    for kind in built_in_genres():
        (PAGES / f"{kind.name}.md").write_text(page_text(kind.name), "utf-8")
