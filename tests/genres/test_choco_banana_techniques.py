"""Choco Banana's techniques see all that its rungs do, and solve what people set."""

import pencilworks as pw
from pencilworks.genres.choco_banana import GENRE
from pencilworks.genres.choco_banana.techniques import TECHNIQUES
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.solve import Solve
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.bitboard import any_bit, bits
from pencilworks.values.rng import Rng
from pencilworks.values.state import untouched
from tests.conformance import random_boards
from tests.shared import corpus, needs_shared


def positions():
    """The examples as they stand, and with a few more marks, right or wrong."""
    for technique in TECHNIQUES:
        puzzle, state = technique.example.board(GENRE.name)
        view, rng = View(puzzle), Rng(0, technique.name)
        for _ in range(2):
            now = view.position(state)
            for _ in range(5):
                yield view, now, rng
                cell = any_bit(now.open, rng)
                now = now.marked(*rng.choice([(cell, 0), (0, cell)]))


def test_the_techniques_find_whatever_the_rungs_do():
    broken = settled = 0
    for puzzle, variants, rng in random_boards(GENRE, "rungs", 400, 36):
        view = View(puzzle, variants)
        now = view.position(untouched(puzzle))
        for cell in rng.shuffled(bits(now.open))[: rng.below(puzzle.size.area // 2 + 1)]:
            now = now.marked(*rng.choice([(cell, 0), (0, cell)]))
        end = pw.climb(puzzle, up_to="anti", state=view.state(now), variants=variants)
        player = Player([x for x in TECHNIQUES if x.cost <= 2.5], now)
        while (lines := player.round()) and not lines[-1].fails:
            pass
        if not lines:
            told = puzzle.link, variants, view.state(now).rows
            assert not end.contradiction, told
            assert not player.now.open & ~view.position(end.state).open, told
            settled += player.now.open != now.open
        broken += end.contradiction
    assert min(broken, settled) > 50


@needs_shared
def test_published_puzzles_are_solved_without_assumptions():
    rows = [row for row in corpus(GENRE.name) if row["status"] == "unique"]
    solved = 0
    for row in rows:
        puzzle = pw.load(row["link"])
        solve = Solve(puzzle, frozenset(), untouched(puzzle))
        list(solve.advances(direct=True))
        marks = "".join(solve.view.state(solve.player.now).rows)
        assert all(a in ("?", b) for a, b in zip(marks, "".join(row["answer"]), strict=True))
        solved += "?" not in marks
    assert solved >= 0.9 * len(rows)


def test_a_chain_of_three_finished_groups_is_not_told_in_one_step():
    puzzle = pw.load("https://puzz.link/p?cbanana/8/8/g2h1g2h2r5g1g1g62g1g3g8y1n")
    steps = pw.explain(puzzle, direct=True).steps
    assert max(step.text.count("That finishes") for step in steps) == 2
