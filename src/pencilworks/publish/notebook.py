"""Steps, hints, explanations and lessons as HTML for a notebook, with no script and no ids."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from pencilworks.publish.blocks import stacked
from pencilworks.publish.board import Emphasis, board
from pencilworks.publish.captions import Captions
from pencilworks.publish.deduction import after, step_emphasis
from pencilworks.publish.drawing import INK, PAPER, Drawing
from pencilworks.publish.lettering import printable
from pencilworks.publish.svg import svg
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.explain import Explanation, Hint
from pencilworks.reasoning.lessons import Lesson
from pencilworks.reasoning.steps import Scene, Step, technique_title
from pencilworks.values.phrases import counted, edge_names, names
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

MOST_DRAWN_CELLS = 20_000
"""Over all the steps of an explanation, since a notebook stores what it shows."""

_MISTAKE = "#ff9c9c"
_WORDS_WIDTH = 460
_WIDEST_BOARD = 640
# The drawings are black on white, whatever the notebook's theme.
_SHEET = f"background:{PAPER};color:{INK};padding:8px 12px;font:14px/1.4 sans-serif"
_ROW = "display:flex;flex-wrap:wrap;gap:4px 20px;align-items:flex-start;margin:12px 0"
_NO_MATHS = "tex2jax_ignore mathjax_ignore"  # Else a title's dollar signs would start a formula.


def shown(result: object, scene: Scene | None) -> str:
    """A result with no scene, such as a line of an assumption, is told in words alone."""
    if isinstance(result, Lesson):
        scene = Scene(result.puzzle, result.state)
    parts = [_credits(scene.puzzle)] if scene else []
    match result:
        case Lesson():
            parts += [_sentence("", result.lesson), _step(result.step, scene)]
        case Explanation():
            parts += _explanation(result, scene)
        case Hint():
            parts.append(_step(result.step, scene) if result.step else _no_step(result, scene))
        case Step():
            parts.append(_step(result, scene))
    return f'<div class="{_NO_MATHS}" style="{_SHEET}">{"".join(parts)}</div>'


def _explanation(explanation: Explanation, scene: Scene | None) -> Iterator[str]:
    steps = explanation.steps
    verdict = "Solved in" if explanation.solved else "Stopped after"
    end = board(scene.puzzle, explanation.state, coordinates=True) if scene else None
    yield _row(end, _sentence(f"{verdict} {counted(len(steps), 'step')}.", explanation.note))
    drawn = MOST_DRAWN_CELLS // scene.puzzle.size.area if scene else 0
    for index, step in enumerate(steps):
        if scene and index == drawn:
            yield _sentence("", f"The rest are in words. To draw one, show `.steps[{index}]`.")
        yield _step(step, scene if index < drawn else None, f"{index + 1}. ")
        if scene and index < drawn:
            scene = Scene(scene.puzzle, step.applied(scene.puzzle, scene.start))


def _step(step: Step, scene: Scene | None, number: str = "") -> str:
    name = f"{technique_title(step.technique)}." if step.technique else ""
    sentence = _sentence(number + name, step.text)
    if scene is None:
        lines = [case.text for case in step.cases] + [line.text for line in step.substeps]
        items = "".join(f"<li>{_text(line)}</li>" for line in lines)
        return sentence + (f"<ul>{items}</ul>" if items else "")
    puzzle = scene.puzzle
    before = after(puzzle, scene.start, scene.steps[: scene.taken])
    emphasis = step_emphasis(puzzle, before, step)
    picture = board(puzzle, step.applied(puzzle, before), emphasis, coordinates=True)
    return _row(picture, sentence + _details(puzzle, before, step))


def _details(puzzle: Puzzle, before: State, step: Step) -> str:
    """Its cases and the lines of its assumption, as a book prints them."""
    if not (step.cases or step.substeps):
        return ""
    captions = Captions(puzzle, Typesetter(None, embed=False), Style(13))
    cases = captions.cases(before, step, _WORDS_WIDTH)
    return svg(stacked([*cases, *captions.trial(before, step, _WORDS_WIDTH)]))


def _no_step(hint: Hint, scene: Scene | None) -> str:
    places = [names(hint.mistakes)] if hint.mistakes else []
    places += [f"the marks {edge_names(hint.wrong_edges)}"] if hint.wrong_edges else []
    words = _sentence("Wrong:", f"{'; '.join(places)}.") if places else ""
    emphasis = Emphasis(dict.fromkeys(hint.mistakes, _MISTAKE))
    picture = board(scene.puzzle, scene.start, emphasis, coordinates=True) if scene else None
    return _row(picture, words + _sentence("", hint.note))


def _credits(puzzle: Puzzle) -> str:
    return _sentence(puzzle.title, puzzle.author and f"by {puzzle.author}")


def _row(picture: Drawing | None, words: str) -> str:
    drawn = svg(picture, min(1, _WIDEST_BOARD / picture.width)) if picture else ""
    beside = f'<div style="flex:0 1 {_WORDS_WIDTH}px">{words}</div>'
    return f'<div style="{_ROW}"><div>{drawn}</div>{beside}</div>'


def _sentence(lead: str, text: str) -> str:
    words = " ".join(filter(None, (lead and f"<b>{_text(lead)}</b>", _text(text))))
    return f'<p style="margin:6px 0">{words}</p>' if words else ""


def _text(text: str) -> str:
    return escape(printable(text))
