import pytest

from pencilworks.compose.bank import bank
from pencilworks.compose.generate import generate
from pencilworks.compose.suggest import MOST_COUNTED, suggest
from pencilworks.solving.check import check
from pencilworks.solving.solve import solve
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng
from tests.compose.setting import GENRES, NUMBER_GENRES, sat_answers


def spoiled(made, status):
    """Drafts with this status that are one edit away from a puzzle."""
    puzzle, size = made.puzzle, made.puzzle.size
    if puzzle.kind.clues == "numbers":
        changes = [{cell: x} for cell, n in puzzle.clues.items() for x in (EMPTY, n + 1, n + 7)]
    elif puzzle.kind.clues == "blocks":
        changes = [{old: EMPTY, new: BLACK} for old in puzzle.clues for new in size.cells]
    else:
        changes = [{cell: puzzle[x]} for cell in size.cells for x in size.neighbours(cell)]
    drafts = (puzzle.with_cells(change) for change in changes)
    alike = (x for x in drafts if len(x.regions) == len(puzzle.regions))
    return [draft for draft in alike if solve(draft, conflict=False).status == status]


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("status", ["multiple", "none"])
def test_a_draft_one_edit_from_unique_is_mended(genre, status):
    drafts = spoiled(generate(genre, 5, seed=2)[0], status)[:3]
    assert drafts
    for draft in drafts:
        found = suggest(draft, limit=3)
        assert 1 <= len({each.puzzle for each in found}) == len(found) <= 3
        for each in found:
            assert each.unique and len(sat_answers(each.puzzle)) == 1
            assert all(f"r{r + 1}c{c + 1}" in each.text for r, c in each.cells[::2][:1])


@pytest.mark.parametrize("genre", [*NUMBER_GENRES, "norinori"])
@pytest.mark.parametrize("status", ["multiple", "none"])
def test_the_intended_answer_is_kept(genre, status):
    (made,) = generate(genre, 5, seed=2)
    for draft in spoiled(made, status)[:3]:
        found = suggest(draft, made.answer)
        assert found
        assert all(sat_answers(each.puzzle) == [made.answer.rows] for each in found)


def test_an_intended_tiling_changes_by_one_piece_at_most():
    draft = Puzzle.from_grid("heteromino", [". . . #", ". . . #", "# # . #", "# # . ."])
    intended = solve(draft).answers[0]
    found = suggest(draft, intended)
    assert found
    for each in found:
        (rows,) = sat_answers(each.puzzle)
        assert sum(a != b for a, b in zip("".join(rows), "".join(intended), strict=True)) <= 4


def test_the_closest_edit_is_the_best_there_is():
    draft = Puzzle.from_grid("tasquare", ["1 . . .", ". . . .", ". . . .", ". . . ."])
    intended = (".#..", "....", "#..#", "....")
    counts = []
    for cell in draft.size.cells:
        edited = (draft.with_cells({cell: number}) for number in range(1, 10))
        counts += [len(sat_answers(x, None)) for x in edited if check(x, intended)]
    found = suggest(draft, intended, limit=3)
    assert [each.answers for each in found] == sorted(counts)[:3]
    assert not found[0].unique and found[0].record()["count"] == str(min(counts))


def test_a_count_that_stopped_is_not_passed_off_as_exact():
    (made,) = generate("tasquare", 6)
    best = suggest(Puzzle.blank("tasquare", 6, 6), made.answer)[0]
    assert (best.answers, best.exact, best.unique) == (MOST_COUNTED, False, False)
    assert "count" not in best.record() and best.record()["at_least"] == str(MOST_COUNTED)


@pytest.mark.parametrize("genre", GENRES)
def test_a_unique_draft_needs_nothing(genre):
    assert suggest(Puzzle.from_grid(genre, find_genre(genre).example)) == []


def test_an_answer_that_no_one_edit_can_keep_is_refused():
    draft = Puzzle.from_grid("tasquare", ["2 . 3", ". . .", ". . ."])
    with pytest.raises(InputError, match="no single edit"):
        suggest(draft, [".#.", "...", "..."])


@pytest.mark.parametrize("genre", NUMBER_GENRES)
def test_a_misprinted_number_is_moved_back(genre):
    rng, places = Rng(1), []
    for made in bank(genre, size=10)[:8]:
        puzzle = made.puzzle
        pairs = [(a, b) for a in puzzle.clues for b in puzzle.size.neighbours(a)]
        old, new = rng.choice([(a, b) for a, b in pairs if puzzle[b] == EMPTY])
        draft = puzzle.with_cells({old: EMPTY, new: puzzle[old]})
        if found := suggest(draft):
            places.append([each.puzzle for each in found].index(puzzle))
            assert found[places[-1]].cells == (new, old)
            assert found[places[-1]].text.startswith("Move the ")
    assert len(places) >= 5 and places.count(0) > len(places) / 2
