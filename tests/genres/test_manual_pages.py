"""The examples in docs/genres and in the page on adding a genre run as they are printed."""

import doctest
import re
from pathlib import Path

import pytest

import pencilworks as pw
from pencilworks import kit
from pencilworks.values.genre import find_genre
from pencilworks.values.state import state_of
from tools.make_lessons import page_text

PAGES = sorted((Path(__file__).parents[2] / "docs" / "genres").glob("*.md"))
NEW_GENRE = Path(__file__).parents[2] / "docs" / "new-genre.md"
EXAMPLE = re.compile(r"### `(\w+)`.*?```text\n[^\n]*\n(.*?)```", re.DOTALL)
EXAMPLES = [(page.stem, *found) for page in PAGES for found in EXAMPLE.findall(page.read_text())]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_has_every_rule_rung_and_variant(page):
    kind, text = find_genre(page.stem), page.read_text()
    assert tuple(rung for genre, rung, *_ in EXAMPLES if genre == kind.name) == kind.ladder
    assert all(line in text for line in (*kind.rules, *kind.variants.values()))


@pytest.mark.parametrize(
    ("genre", "rung", "table"), EXAMPLES, ids=["/".join(each[:2]) for each in EXAMPLES]
)
def test_the_rung_advances_its_example_and_the_rungs_below_do_not(genre, rung, table):
    grid, before, after = zip(*(re.split(r" {2,}", row) for row in table.splitlines()), strict=True)
    puzzle = pw.Puzzle.from_grid(genre, grid)
    start = state_of(puzzle, before)
    ladder = puzzle.kind.ladder
    higher = ladder[ladder.index(rung) :]
    below = pw.climb(puzzle, state=start, without=higher).state
    assert below.rows == before
    reached = pw.climb(puzzle, state=start, up_to=rung)
    assert reached.state.rows == after != before
    assert rung in reached.written.values()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_teaches_the_techniques_as_they_are_declared(page):
    text = page.read_text("utf-8")
    assert all(f"### {each.technique}\n" in text for each in pw.techniques(page.stem))
    assert text == page_text(page.stem), "run `python -m tools.make_lessons`"


def test_the_example_of_rows_prints_what_it_shows():
    result = doctest.testfile(str(NEW_GENRE), module_relative=False, encoding="utf-8")
    assert result.attempted > 0 == result.failed


def test_the_manual_lists_the_whole_kit():
    table = NEW_GENRE.read_text("utf-8").partition("## What the kit holds")[2]
    assert set(re.findall(r"`(\w+)`", table)) == set(kit.__all__)
