import io
import re
import warnings
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pypdf import PdfReader

from pencilworks.publish.book import book
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.grade import DIFFICULTIES, grade
from pencilworks.reasoning.lessons import techniques
from pencilworks.reasoning.steps import technique_title
from pencilworks.values.errors import InputError, InputWarning
from tests.publish import ink, readback
from tests.publish.shelf import NAMED, walled

PUZZLES = NAMED[4:]
WORDS = [f"w{n}" for n in range(700)]
pytestmark = pytest.mark.filterwarnings("ignore:in the input, counting rotations")


class Book:
    def __init__(self, puzzles, text=None, **settings):
        with TemporaryDirectory() as folder:
            if text:
                settings["introduction"] = Path(folder, "in.txt")
                settings["introduction"].write_bytes(text)
            book(puzzles, path := Path(folder, "book.pdf"), **settings)
            self.content = path.read_bytes()
        self.reader = PdfReader(io.BytesIO(self.content))
        self.pages = self.reader.pages

    @cached_property
    def texts(self):
        return readback.texts(self.content)

    def headed(self, head):
        return {n: text for n, text in enumerate(self.texts, 1) if text.startswith(head)}

    def order(self):
        text = " ".join(x for x in self.texts if not x.startswith("WALKTHROUGHS"))
        return [NAMED[int(n)] for n in re.findall(r"Name(\d+)x", text)]

    def marks(self):
        tops = (x for x in self.reader.outline if not isinstance(x, list))
        return {x.title: self.reader.get_destination_page_number(x) + 1 for x in tops}


@cache
def whole():
    with warnings.catch_warnings(action="ignore"):
        return Book(
            PUZZLES,
            f"> <i>Zoë</i> & (co)\r\n\r\n{' '.join(WORDS)}".encode("utf-16"),
            paper="6x9in",
            title="T",
            author="Ann",
            publisher="Press",
            isbn="978-0-306-40615-7",
            hints=True,
            walkthrough_of=[4],
        )


def test_each_part_starts_on_a_right_hand_page_that_the_contents_and_a_bookmark_name():
    marks, texts = whole().marks(), whole().texts
    parts = ["Introduction", "Tasquare", "Norinori", "Hints", "Walkthroughs", "Answers"]
    assert list(marks) == ["Title", "Contents", *parts]
    assert len(texts) % 2 == 0 and {page % 2 for page in marks.values()} == {1}
    for name in parts:
        assert re.search(rf"{name} (\d+ puzzles[a-z, ]*|Step by step )?{marks[name]}\b", texts[2])
        assert name.lower() in texts[marks[name] - 1][:30].lower()
    assert all("/FontFile2" in x["/FontDescriptor"] for x in readback.fonts(whole().content))


def test_the_front_matter_has_the_users_words_whole_and_as_text():
    assert "Copyright © Ann Published by Press ISBN 978-0-306-40615-7" in whole().texts[1]
    text = " ".join(whole().headed("INTRODUCTION").values())
    assert "> <i>Zoë</i> & (co)" in text and re.findall(r"w\d+", text) == WORDS


def assert_margins(pages, size, inside):
    for number, page in enumerate(pages, 1):
        assert tuple(page.mediabox) == pytest.approx((0, 0, *size), abs=0.01)
        if found := ink.margins(page):
            assert min(found) >= 0.25, number
            assert found[0 if number % 2 else 2] >= inside - 0.01, number


def test_no_ink_is_in_the_margins():
    assert_margins(whole().pages, (432, 648), 0.625)


@pytest.mark.parametrize(
    ("settings", "size", "inside"),
    [
        ({"paper": "3x3in"}, (216, 216), 0.625),
        ({"paper": "297x210mm", "inside_margin": "30mm"}, (841.89, 595.28), 1.18),
        ({"paper": "5x8in", "large_print": True, "inside_margin": "1.25in"}, (360, 576), 1.25),
    ],
)
def test_odd_trims_and_long_words_keep_the_margins(settings, size, inside):
    words = dict.fromkeys(("title", "subtitle", "author", "publisher"), "Wide words " * 12)
    made = Book(NAMED[-1:], sections=[("Long " * 40, 1)], hints=True, **words, **settings)
    assert_margins(made.pages, size, inside)


def test_in_large_print_the_example_stays_with_the_rules():
    puzzle = next(x for x in NAMED if x.genre == "tasquare")
    made = Book([puzzle], paper="6x9in", large_print=True, lessons=False)
    assert "RULES" in made.texts[4] and len(readback.boards(made.pages[4])) == 2


def test_the_inside_margin_follows_the_page_count_or_is_warned_of():
    thick = {"sections": [("S", 1)] * 74, "paper": "6x9in", "lessons": False}
    pages = Book(NAMED[-1:] * 74, **thick).pages
    assert 150 < len(pages) <= 300
    assert ink.margins(pages[0])[0] == pytest.approx(0.75, abs=0.01)
    with pytest.warns(InputWarning, match=r"at least 0\.375 in at \d+ pages, and 5mm is less"):
        Book(NAMED[-1:], inside_margin="5mm", lessons=False)


def test_sizes_rise_within_each_difficulty_unless_the_order_is_kept():
    order = [x for x in whole().order() if x.genre == "norinori"]
    ranks = [(DIFFICULTIES.index(grade(x).difficulty), x.size.area) for x in order]
    assert ranks == sorted(ranks) and len(ranks) == 7
    mixed = [NAMED[9], NAMED[4], NAMED[7]]
    for settings in ({}, {"lessons": False}):
        assert Book(mixed, keep_order=True, **settings).order() == mixed


def test_sections_take_their_puzzles_in_turn_and_a_genre_is_taught_once():
    made = Book(NAMED[5:9], sections=[("<One>", 2, "Begin."), ("Two", 2)], lessons=False)
    marks = made.marks()
    assert list(marks)[2:] in (
        [*genres, "<One>", "Two", "Answers"]
        for genres in (("Tasquare", "Norinori"), ("Norinori", "Tasquare"))
    )
    assert "Begin." in made.texts[marks["<One>"] - 1] and marks["Two"] % 2
    assert set(made.order()[:2]) == set(NAMED[5:7]) and not made.headed("HOW TO SOLVE")


@pytest.mark.parametrize("introduction", ["", "Begin."])
def test_a_section_named_for_its_genre_is_one_part_with_its_rules(introduction):
    made = Book(NAMED[-2:], sections=[("norinori", 2, introduction)], lessons=False)
    listed = r"Contents Norinori 2 puzzles[a-z, ]* 5 How to play 5 Puzzles (\d+) Answers"
    opening = made.texts[int(re.search(listed, made.texts[2])[1]) - 1]
    assert (introduction or "Name") in opening


@pytest.mark.parametrize("genre", ["tasquare", "norinori"])
def test_the_lessons_are_those_needed_in_the_order_first_needed(genre):
    needed = {}
    for number, puzzle in enumerate(whole().order(), 1):
        for step in explain(puzzle).steps if puzzle.genre == genre else ():
            for line in (step, *step.substeps):
                needed.setdefault(line.technique, number)
    pages = whole().headed(f"HOW TO SOLVE {genre.title()}")
    text = " ".join(pages.values())
    taught = sorted(
        (x for x in techniques(genre) if x.lesson in text), key=lambda x: text.index(x.lesson)
    )
    assert [x.technique for x in taught] == [name for name in needed if name]
    assert 1 < len(taught) < len(techniques(genre))
    for each in taught:
        assert f"{technique_title(each.technique)} First in puzzle {needed[each.technique]}" in text
    assert sum(len(readback.boards(whole().pages[n - 1])) for n in pages) >= len(taught)


def test_a_hint_names_the_first_and_hardest_steps_and_the_pages_of_their_lessons():
    text = " ".join(whole().headed("HINTS").values())
    hints = re.split(r"\d+ Start", text)[1:]
    for puzzle, hint in zip(whole().order(), hints, strict=True):
        steps, hardest = explain(puzzle).steps, grade(puzzle).hardest
        found = re.findall(r"at (r\d+c\d+): ([\w ]+) \(p\.(\d+)\)", hint)
        for index, (cell, name, page) in zip(sorted({0, hardest}), found, strict=True):
            assert name == technique_title(steps[index].technique) and cell in steps[index].text
            assert f"{name} First in puzzle" in whole().texts[int(page) - 1]
        assert not hardest or f"step {hardest + 1} of {len(steps)}" in hint


def test_only_the_chosen_puzzle_is_walked_through_and_only_its_page_points_there():
    pages = whole().headed("WALKTHROUGHS")
    assert {text.split()[2] for text in pages.values()} == {"4"}
    (pointing,) = (text for text in whole().texts if "Walkthroughs: page" in text)
    assert whole().order()[3].title in pointing and f"Walkthroughs: page {min(pages)}" in pointing


@pytest.mark.parametrize(
    ("settings", "counts", "least"),
    [({}, [2, 1], 6.5), ({"large_print": True}, [1, 1, 1], 11), ({"per_page": 4}, [3], 5.5)],
)
def test_the_boards_of_a_page_share_the_largest_cell_that_fits(settings, counts, least):
    puzzles = [replace(walled(side), title=str(side)) for side in (8, 9, 10)]
    made = Book(puzzles, paper="148x210mm", lessons=False, **settings)
    pages = [readback.boards(made.pages[n - 1]) for n in made.headed("HETEROMINO")]
    assert list(map(len, pages)) == counts
    for cells in ([board.cell_mm for board in page] for page in pages):
        assert least < min(cells) == pytest.approx(max(cells))


def test_a_booklet_that_asks_for_none_of_this_keeps_its_pages():
    made = Book(NAMED[-2:], paper="a5")
    assert [text.split()[0] for text in made.texts[1:]] == ["HOW", "NORINORI", "ANSWERS"]
    assert ink.margins(made.pages[2])[::2] == pytest.approx([15.3 / 25.4, 11.9 / 25.4], abs=0.01)


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        (None, {"sections": [("A", 2)]}, "has 1 puzzle, but the sections hold 2"),
        (None, {"walkthrough_of": [2]}, "no walkthrough of No. 2"),
        (None, {"introduction": "absent.txt"}, "cannot read the introduction absent.txt"),
        (None, {"copyright": "Line\n\n" * 99}, "do not fit on the copyright page"),
        (b" \n", {}, "has no text"),
        (rb"{\rtf1\ansi Hello}", {}, "is rich text"),
        (b"a " * 50_001, {}, "limit of 100,000"),
        (("a " * 2000 + "שלום").encode(), {}, "right-to-left"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_requests_are_refused(text, settings, cause):
    with pytest.raises(InputError, match=cause):
        Book(NAMED[-1:], text, **settings)
