import random
from operator import ne

import pytest
from pyarrow import parquet

import pencilworks as pw
from pencilworks.batch.splitting import Member, split
from pencilworks.batch.twins import Twins
from pencilworks.crosscheck import sat
from pencilworks.values.grid import QUARTER_TURN, SYMMETRIES
from pencilworks.values.puzzle import QUESTION
from tests.cli.running import GENRES, lines, run


def flipped(rows, cells):
    return [
        "".join("#."[x == "#"] if (r, c) in cells else x for c, x in enumerate(row))
        for r, row in enumerate(rows)
    ]


def turns(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield from (rows, rows[::-1])


def distance(rows, other):
    same_way = (x for x in turns(rows) if len(x) == len(other))
    return min(sum(map(ne, "".join(x), "".join(other))) for x in same_way)


@pytest.mark.parametrize(
    ("size", "most"), [((5, 7), -1), ((6, 6), 0), ((8, 8), 5), ((7, 11), 6), ((10, 10), 8)]
)
def test_the_index_finds_just_what_comparing_every_pair_does(size, most):
    rng, twins, known, found = random.Random(1), Twins(), [], 0
    rows = ["".join(rng.choices("#..", k=size[1])) for _ in range(size[0])]
    for _ in range(50):
        blank = pw.Puzzle.blank("tasquare", len(rows), len(rows[0]))
        near = {(n, d) for n, x in enumerate(known) if (d := distance(rows, x)) <= most}
        every = sorted(twins.every(blank, rows), key=lambda x: -x.differences)
        assert set(dict(every).items()) == near
        found += len(near)
        if all(d for _, d in near):
            twins.add(blank, rows, len(known))
            known.append(rows)
        changed = rng.sample(blank.size.cells, rng.randrange(max(most, 0) + 3))
        rows = rng.choice(list(turns(flipped(rows, changed))))
    assert bool(found) == (most >= 0)


@pytest.mark.parametrize("genre", GENRES)
def test_an_answer_is_known_however_the_puzzle_is_turned(genre):
    made, twins = pw.bank(genre, size=6)[0], Twins()
    twins.add(made.puzzle, made.answer, "it")
    for puzzle in map(made.puzzle.moved, SYMMETRIES):
        assert twins.first(puzzle, sat.answers(puzzle, frozenset(), 1)[0]) == ("it", 0)


def twin_of(puzzle):
    """Turned, and with one clue changed or added."""
    changed = (puzzle.with_cells({x: QUESTION}) for x in puzzle.size.cells if puzzle[x] != QUESTION)
    answers = sat.answers(puzzle, frozenset(), 2)
    return next(x for x in changed if sat.answers(x, frozenset(), 2) == answers).moved(QUARTER_TURN)


@pytest.fixture(scope="module")
def trio():
    first, other = pw.bank("tasquare", size=8, difficulty="easy", style="crafted")[:2]
    return first.puzzle, other.puzzle, twin_of(first.puzzle)


def test_verify_and_book_warn(trio, tmp_path):
    text = lines(*(x.link for x in trio))
    outcome = run("verify", "-", stdin=text)
    assert outcome.status == 0
    assert "line 3: it has the same answer as standard input, line 1" in outcome.err
    assert "with 1 twin" in outcome.out
    twins = [x["twin"] for x in run("verify", "-", "--json", stdin=text).records]
    assert twins == [None, None, "standard input, line 1"]
    assert (
        "3 has the same answer as 1"
        in run("book", "-", "--out", tmp_path / "b.pdf", stdin=text).err
    )


def test_export_keeps_twins_together(trio, tmp_path):
    text = lines(*(x.link for x in trio))
    assert (
        run("export", "-", "--out", tmp_path / "s.parquet", "--split", 0.5, stdin=text).status == 0
    )
    sides = [set(parquet.read_table(x)["link"].to_pylist()) for x in tmp_path.glob("*.parquet")]
    assert sorted(sides, key=len) == [{trio[1].link}, {trio[0].link, trio[2].link}]


def test_a_late_twin_of_two_strangers_joins_them_and_the_share_holds(tmp_path):
    rng, blank = random.Random(2), pw.Puzzle.blank("tasquare", 8, 8)
    bases = [["".join(rng.choices("#.", k=8)) for _ in range(8)] for _ in range(100)]
    answers = [flipped(x, blank.size.cells[:n]) for n in (0, 10, 5) for x in bases]
    members = (Member(n, blank, b"%d" % n, x) for n, x in enumerate(answers))
    items, sides = zip(*split(members, 0.2, tmp_path), strict=True)
    assert items == tuple(range(300))
    assert sides[:100] == sides[100:200] == sides[200:]
    assert 57 <= sum(sides) <= 61


def test_generate_avoids_what_is_published_and_resumes(tmp_path):
    old, out = tmp_path / "old.txt", tmp_path / "new.jsonl"
    settings = {"style": "crafted", "difficulty": "easy"}
    made = pw.generate("tasquare", 6, count=5, **settings)
    old.write_text(lines(made[0].puzzle.moved(QUARTER_TURN).link, twin_of(made[2].puzzle).link))
    wanted = [made[1], *made[3:]]
    assert pw.generate("tasquare", 6, count=3, exclude=old, **settings) == wanted
    assert pw.generate("tasquare", 6, exclude=[made[1], old], **settings) == [made[3]]
    command = "generate", "tasquare", "--size", 6, "--style", "crafted", "--difficulty", "easy"
    command += "--out", out, "--resume", "--exclude", old
    assert [run(*command, "--count", n).status for n in (1, 3)] == [0, 0]
    assert out.read_text() == lines(*(x.record() for x in wanted))
    assert run(*command, "--count", 4, "--exclude", made[3].puzzle.link).refused(
        "line 2 is excluded"
    )
    assert run(*command, "--exclude", tmp_path / "absent.txt").refused("absent.txt")
