import json

import pytest

from pencilworks.formats import penpa_coding as penpa
from pencilworks.formats.writing import write
from pencilworks.solving.check import check
from pencilworks.values.errors import InputError
from pencilworks.values.grid import HALF_TURN, MIRROR, QUARTER_TURN, Symmetry
from tests.formats.boards import (
    BANANA,
    BOARDS,
    PIECES,
    PIECES_ANSWER,
    REGIONS,
    SQUARES,
    SQUARES_ANSWER,
    read,
)


def edited(puzzle, changes, **marks):
    """Our link, with some of its lines passed through functions."""
    link = write(puzzle, "penpa", **marks)
    data = penpa.link_fields(link)["p"]
    lines = penpa.lengthened(penpa.unpacked(data, "p")).split("\n")
    for number, change in changes.items():
        lines[number] = change(lines[number]) if callable(change) else change
    return link.replace(data, penpa.packed(penpa.shortened("\n".join(lines))))


def drawing(**tools):
    def change(line):
        layer = json.loads(line)
        for tool, marks in tools.items():
            layer[tool] = layer[tool] | marks if isinstance(marks, dict) else marks
        return json.dumps(layer)

    return {3: change}


UNNAMED = {17: "[]", 0: lambda header: ",".join(header.split(",")[:15])}


@pytest.mark.parametrize("puzzle", BOARDS, ids=lambda puzzle: puzzle.genre)
def test_the_rules_name_the_genre_when_the_tag_is_dropped(puzzle):
    entry = read(edited(puzzle, {17: "[]"}))
    assert (entry.puzzle, entry.warnings) == (puzzle, ())


@pytest.mark.parametrize("puzzle", [SQUARES, REGIONS], ids=lambda puzzle: puzzle.genre)
def test_the_only_genre_that_fits_is_taken_with_a_warning(puzzle):
    entry = read(edited(puzzle, UNNAMED))
    assert entry.puzzle == puzzle
    assert puzzle.kind.title in entry.warnings[0]


def test_there_is_no_guess_between_two_genres():
    with pytest.raises(InputError, match=r"--genre \(choco-banana or tasquare\)"):
        read(edited(BANANA, UNNAMED))
    assert read(edited(BANANA, UNNAMED), "cbanana").puzzle == BANANA
    with pytest.raises(InputError, match="tagged 'star battle'"):
        read(edited(REGIONS, {17: '["star battle"]'}))


def test_decorations_get_a_warning():
    outside, inside = "0", str(penpa.Points.of(3, 4).index((2, 0)))
    numbers = {outside: ["5", 1, "1"], inside: ["A", 1, "1"]}
    changes = drawing(number=numbers, surface={inside: 5}, thermo=[[18, 19]])
    entry = read(edited(BANANA, changes))
    assert entry.puzzle == BANANA
    assert entry.warnings == (
        "Penpa+ decorations were ignored: 1 × coloured cell, 2 × text, 1 × thermo",
    )


def test_a_cell_cut_out_is_black_or_an_error():
    without_r3c1 = {5: "[18,1,1,1,5,1,1,1,6,1,1]"}
    assert read(edited(PIECES, without_r3c1)).puzzle.grid[2] == "# . . #"
    with pytest.raises(InputError, match="r3c1 is cut out"):
        read(edited(BANANA, without_r3c1))


def test_an_answer_with_alternatives_is_ignored():
    changes = {0: lambda header: header.removesuffix("false") + "true"}
    entry = read(edited(SQUARES, changes, answer=SQUARES_ANSWER))
    assert entry.answer is None
    assert "alternatives" in entry.warnings[0]


def test_padding_may_be_lost_and_data_may_be_escaped():
    link = write(SQUARES, "penpa", answer=SQUARES_ANSWER)
    head, _, data = link.partition("&p=")
    for spoiled in (data.rstrip("="), data.replace("+", "%2B").replace("/", "%2F")):
        assert read(f"{head}&p={spoiled}").answer.rows == SQUARES_ANSWER


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({0: lambda header: header.replace("square", "hex")}, "'hex' grid"),
        ({0: "square,x,y"}, "size or list of cells"),
        ({3: "[]"}, "problem layer is damaged"),
        ({3: "[" * 100_000}, "problem layer is damaged"),
        ({5: "[18,1.5]"}, "size or list of cells"),
        ({5: "[18,99999999]"}, "limit of 200x200"),
    ],
)
def test_refusals(changes, cause):
    with pytest.raises(InputError, match=cause):
        read(edited(SQUARES, changes))


def viewed(turn, across=1, down=1):
    return {0: lambda header: header.replace(",38,0,1,1,", f",38,{turn},{across},{down},")}


@pytest.mark.parametrize("puzzle", BOARDS, ids=lambda puzzle: puzzle.genre)
def test_a_board_is_read_as_it_is_shown(puzzle):
    turned = puzzle.moved(QUARTER_TURN)
    for view, shown in [
        (viewed(90), turned),
        (viewed(180), puzzle.moved(HALF_TURN)),
        (viewed(270), turned.moved(HALF_TURN)),
        (viewed(0, across=-1), puzzle.moved(MIRROR)),
        (viewed(90, down=-1), turned.moved(Symmetry(flip_rows=True))),
    ]:
        answer = {SQUARES: SQUARES_ANSWER, PIECES: PIECES_ANSWER}.get(puzzle)
        entry = read(edited(puzzle, view, answer=answer))
        assert (entry.puzzle, entry.warnings) == (shown, ())
        assert answer is None or check(shown, entry.answer).valid


def test_a_solve_in_progress_is_judged_and_its_key_is_kept():
    for drawn in ("", '{"surface":{"24":1},"symbol":{"20":[8,"ox_B",2]}}'):
        entry = read(edited(SQUARES, {4: drawn}, answer=SQUARES_ANSWER) + "&l=solvedup")
        assert entry.answer.rows == SQUARES_ANSWER
        assert not check(SQUARES, entry.marks).valid
    assert entry.state.rows[0] == ".??.#"


def problem_layer(puzzle):
    data = penpa.link_fields(write(puzzle, "penpa"))["p"]
    return json.loads(penpa.lengthened(penpa.unpacked(data, "p")).split("\n")[3])


def test_edges_of_black_cells_are_given_so_that_the_answer_check_ignores_them():
    assert list(problem_layer(PIECES)["lineE"].values()) == [2] * 6


def test_a_number_that_may_be_shaded_stands_on_white():
    assert {style for _, style, _ in problem_layer(BANANA)["number"].values()} == {5}
