import io
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pypdf import PdfReader

from pencilworks.publish.book import book
from pencilworks.reasoning.explain import explain
from pencilworks.reasoning.grade import DIFFICULTIES, grade
from pencilworks.reasoning.lessons import techniques
from pencilworks.reasoning.steps import technique_title
from pencilworks.solving.check import check
from pencilworks.values.errors import BudgetError, InputError, InputWarning
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.state import State
from tests.publish import readback
from tests.publish.shelf import NAMED, SHELF, walled

PAPERS = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595)}
ONE_GENRE = [puzzle for puzzle in NAMED if puzzle.genre == "norinori"]


def book_pdf(puzzles, **options):
    with TemporaryDirectory() as folder:
        book(puzzles, path := Path(folder, "book.pdf"), **options)
        return path.read_bytes()


@cache
def whole_book():
    return book_pdf(NAMED, title="<b>Crème & co</b>", author="Zoë", per_page=2)


def headed(content, head):
    """The pages whose running head is this one, with their numbers and text."""
    pairs = zip(readback.pages(content), readback.texts(content), strict=True)
    return [(n, page, text) for n, (page, text) in enumerate(pairs, 1) if text.startswith(head)]


def printed_order(content):
    return [NAMED[int(n)] for n in re.findall(r"Name(\d+)x", " ".join(readback.texts(content)))]


def test_every_puzzle_is_printed_once_and_each_genre_rises_in_difficulty():
    order = printed_order(whole_book())
    assert sorted(x.title for x in order) == sorted(x.title for x in NAMED)
    assert order != NAMED
    for genre in all_genres():
        grades = [grade(puzzle) for puzzle in order if puzzle.genre == genre.name]
        ranks = [(DIFFICULTIES.index(x.difficulty), x.score) for x in grades]
        assert ranks == sorted(ranks)


def test_the_nth_answer_at_the_back_solves_the_nth_puzzle():
    content = whole_book()
    back = headed(content, "ANSWERS")
    assert back[-1][0] == len(readback.pages(content))
    answers = [board for _, page, _ in back for board in readback.boards(page)]
    for puzzle, board in zip(printed_order(content), answers, strict=True):
        rows = puzzle.size.rows("".join(".#"[cell in board.shaded] for cell in puzzle.size.cells))
        walls = frozenset(board.walls if puzzle.kind.marks == "pieces" else ())
        assert check(puzzle, State(rows, walls)).valid


def test_the_puzzle_pages_show_the_clues_and_no_answers():
    content = whole_book()
    pages = [page for x in all_genres() for page in headed(content, x.title.upper())]
    boards = [board for _, page, _ in sorted(pages) for board in readback.boards(page)]
    for puzzle, board in zip(printed_order(content), boards, strict=True):
        assert board.shaded == {cell for cell, x in puzzle.clues.items() if x == BLACK}
        assert board.walls == puzzle.walls
        if puzzle.kind.clues == "numbers":
            assert board.numbers == {cell: x for cell, x in puzzle.clues.items() if x >= 0}


@pytest.mark.parametrize("genre", all_genres(), ids=lambda genre: genre.name)
def test_the_contents_lead_to_the_rules_and_a_worked_example(genre):
    texts = readback.texts(whole_book())
    page = int(re.search(rf"{genre.title} \d+ puzzles?[a-z, ]* (\d+)", texts[0])[1])
    steps = explain(Puzzle.from_grid(genre.name, genre.example)).steps
    for sentence in (*genre.rules, *(step.text for step in steps)):
        assert sentence in texts[page - 1]


def test_pages_are_numbered_and_point_to_their_answers():
    texts = readback.texts(whole_book())
    for number, text in enumerate(texts[1:], 2):
        assert re.search(f" {number} ?<b>Crème & co</b>", text)
    pointing = [re.search(r"Puzzles? (\d+).*Answers: page (\d+)", text) for text in texts]
    assert sum(map(bool, pointing)) >= len(NAMED) / 2
    for puzzle, page in (map(int, found.groups()) for found in pointing if found):
        first, last = re.match(r"ANSWERS Puzzles? (\d+)–?(\d*)", texts[page - 1]).groups()
        assert int(first) <= puzzle <= int(last or first)


def test_it_is_vector_with_embedded_fonts_metadata_and_bookmarks():
    reader = PdfReader(io.BytesIO(whole_book()))
    assert (reader.metadata.title, reader.metadata.author) == ("<b>Crème & co</b>", "Zoë")
    assert not any(page.images for page in reader.pages)
    assert all("/FontFile2" in x["/FontDescriptor"] for x in readback.fonts(whole_book()))
    marks = {x.title: reader.get_destination_page_number(x) + 1 for x in reader.outline}
    assert marks["Answers"] == headed(whole_book(), "ANSWERS")[0][0]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_layout_fills_its_pages_and_keeps_its_margins(paper, per_page):
    content = book_pdf(ONE_GENRE, paper=paper, per_page=per_page)
    counts = [len(readback.boards(page)) for _, page, _ in headed(content, "NORINORI")]
    assert sum(counts) == len(ONE_GENRE) > 6 and set(counts[:-1]) == {per_page}
    width, height = PAPERS[paper]
    for page in readback.pages(content):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == (width, height)
        for left, bottom, right, top in (board.box for board in readback.boards(page)):
            assert min(left, bottom, width - right, height - top) > 30


def test_a_large_board_gets_more_room_and_a_huge_one_a_warning():
    ((_, page, _),) = headed(book_pdf([walled(30)], per_page=6), "HETEROMINO")
    assert readback.boards(page)[0].cell_mm >= 3.5
    with pytest.warns(InputWarning, match=r"cells under 3\.5 mm in No\. 1"):
        book_pdf([walled(40)], paper="a5")


def test_a_walkthrough_has_every_step_and_ends_on_the_answer():
    puzzle = techniques("norinori")[-1].puzzle
    steps = explain(puzzle).steps
    assert any(step.substeps for step in steps)
    pages = headed(book_pdf([puzzle], walkthrough=True, paper="a5"), "WALKTHROUGHS")
    text = " ".join(text for _, _, text in pages)
    for number, step in enumerate(steps, 1):
        assert f"{number} {technique_title(step.technique)}. {step.text}" in text
        assert all(case.text in text for case in step.cases)
        assert len(step.substeps) < 3 or all(line.text in text for line in step.substeps)
    last = readback.boards(pages[-1][1])[-1]
    assert last.shaded == set(explain(puzzle).state.cells("#"))


def test_flawed_puzzles_are_refused_unless_allowed_and_then_labelled(tmp_path):
    puzzles = [ONE_GENRE[0], Puzzle.blank("norinori", 2, 2), Puzzle.blank("norinori", 1, 1)]
    with pytest.raises(InputError, match=r"puzzle 2 .*several answers.*unique: 3.*--allow-flawed"):
        book(puzzles, tmp_path / "book.pdf")
    assert not list(tmp_path.iterdir())
    with pytest.warns(InputWarning, match="not unique"):
        book(puzzles, tmp_path / "book.pdf", allow_flawed=True)
    *_, front, back = readback.texts((tmp_path / "book.pdf").read_bytes())
    assert "SEVERAL ANSWERS" in front and "NO ANSWER" in front
    assert "One of several answers" in back and "This puzzle has no answer" in back


def test_a_turned_copy_is_pointed_out():
    turned = Puzzle.from_grid("norinori", SHELF[-1].grid[::-1])
    with pytest.warns(InputWarning, match="2 repeats 1"):
        book_pdf([SHELF[-1], turned])


def test_the_same_puzzles_give_the_same_bytes():
    assert book_pdf(ONE_GENRE[:2]) == book_pdf(iter(ONE_GENRE[:2]))


@pytest.mark.parametrize(
    ("puzzles", "name", "settings", "cause"),
    [
        ([], "b.pdf", {}, "at least one puzzle"),
        (SHELF[:1] * 2001, "b.pdf", {}, "limit of 2,000"),
        (SHELF[:1], "b.png", {}, "must end in .pdf"),
        (SHELF[:1], "absent/b.pdf", {}, "cannot write"),
        (SHELF[:1], "b.pdf", {"paper": "a3"}, "a4, letter or a5"),
        (SHELF[:1], "b.pdf", {"per_page": 3}, "1, 2, 4 or 6"),
    ],
)
def test_bad_requests_are_refused(puzzles, name, settings, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        book(puzzles, tmp_path / name, **settings)


def test_running_out_of_time_writes_nothing(tmp_path):
    with pytest.raises(BudgetError):
        book(SHELF, tmp_path / "book.pdf", timeout=1e-9)
    assert not list(tmp_path.iterdir())
