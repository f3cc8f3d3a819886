"""Every technique, on its example and on random positions, judged by the SAT engine.

Set PENCILWORKS_ROUNDS to a number above 1 to try so many times as many positions.
"""

import os
from collections import Counter

import pytest

import pencilworks as pw
from pencilworks.reasoning.steps import ASSUMPTION
from pencilworks.reasoning.techniques.player import Player
from pencilworks.reasoning.techniques.solve import Advance, Solve
from pencilworks.reasoning.techniques.telling import Teller
from pencilworks.reasoning.techniques.view import View
from pencilworks.values.bitboard import any_bit, bits
from pencilworks.values.genre import all_genres
from pencilworks.values.rng import Rng
from pencilworks.values.state import state_of, untouched
from tests.conformance import follows, is_refuted, judged, random_boards

ROUNDS = int(os.environ.get("PENCILWORKS_ROUNDS", "1"))
MOST_CASES = 6
TAUGHT = [kind for kind in all_genres() if kind.has("techniques")]

every_taught_genre = pytest.mark.parametrize("kind", TAUGHT, ids=lambda kind: kind.name)


def techniques_of(kind):
    return kind.part("techniques").TECHNIQUES


every_technique = pytest.mark.parametrize(
    ("kind", "technique"),
    [pytest.param(k, x, id=f"{k.name}-{x.name}") for k in TAUGHT for x in techniques_of(k)],
)


@every_technique
def test_a_hint_on_its_example_uses_it(kind, technique):
    puzzle, state = technique.example.puzzle(kind.name), technique.example.state(kind.name)
    assert len(judged(puzzle, frozenset(), 2)) == 1
    step = pw.hint(puzzle, state).step
    assert step.technique == technique.name, step.text
    assert follows(puzzle, frozenset(), step)
    assert technique.lesson.endswith(".")
    bare = pw.hint(puzzle, state.rows).step
    assert technique.name in [each.technique for each in (bare, *bare.substeps)], "from rows alone"


@every_taught_genre
def test_names_are_distinct_and_the_last_resort_is_listed(kind):
    names = [each.name for each in techniques_of(kind)]
    assert len(set(names)) == len(names) and names[-1] == ASSUMPTION


@every_technique
def test_it_is_barred_only_under_variants_that_exist(kind, technique):
    assert kind.checked_variants(list(technique.unless)) == set(technique.unless)


def boards(kind):
    """Small random boards under any variants, and real puzzles."""
    for puzzle, variants, rng in random_boards(kind, "techniques", 60 * ROUNDS, 36):
        if answers := judged(puzzle, variants, 1):
            yield puzzle, variants, answers[0], rng
    shelf = [each for each in pw.bank(kind.name) if each.puzzle.size.area <= 64]
    examples = [each.example.puzzle(kind.name) for each in techniques_of(kind)]
    for index in range(20 * ROUNDS):
        rng = Rng(0, kind.name, "bank", index)
        made = rng.choice(shelf)
        yield made.puzzle, frozenset(), made.answer.rows, rng
    for index, puzzle in enumerate(examples * ROUNDS):
        yield puzzle, frozenset(), judged(puzzle, frozenset(), 1)[0], Rng(0, kind.name, index)


def positions(kind, view, answer, rng):
    """Scattered marks of an answer, points of a solve, and each of those with a wrong mark."""
    start, end = view.position(untouched(view.puzzle)), view.position(state_of(view.puzzle, answer))
    share = rng.fraction() * 0.7
    some = sum(mark for mark in bits(start.open) if rng.fraction() < share)
    solve = Solve(view.puzzle, view.board.variants, untouched(view.puzzle))
    passed = [start, *(solve.player.now for _ in solve.advances(direct=True))]
    for now in start.marked(end.on & some, end.off & some), rng.choice(passed), passed[-1]:
        now = start.marked(now.on, now.off)
        yield now
        if now.open:
            wrong = any_bit(now.open, rng)
            player = Player(techniques_of(kind)[:-1], now.marked(end.off & wrong, end.on & wrong))
            yield player.now
            player.round()
            yield player.now


@every_taught_genre
def test_whatever_a_technique_finds_follows_from_what_it_cites_alone(kind):
    found = {}
    for puzzle, variants, answer, rng in boards(kind):
        view = View(puzzle, variants)
        for now in positions(kind, view, answer, rng):
            for technique in techniques_of(kind):
                for line in Player([technique], now).easiest(any_bit(now.board.all, rng)):
                    assert len(line.finding.cases) <= MOST_CASES, technique.name
                    key = technique.name, line.fails, bool(variants)
                    found.setdefault(key, []).append((view, now, line))
    for key, lines in found.items():
        for view, now, line in Rng(0).shuffled(lines)[: 8 * ROUNDS]:
            made = (0, 0) if line.fails else (line.on, line.off)
            step = Teller(view, now).step(Advance(line, [], 1, *made), kind.ladder[0])
            judge = is_refuted if line.fails else follows
            told = view.puzzle.link, view.board.variants, step
            assert judge(view.puzzle, view.board.variants, step), (key, told)
    assert {key[0] for key in found} == {x.name for x in techniques_of(kind)} - {ASSUMPTION}


@every_taught_genre
def test_a_player_who_remembers_sees_as_much_as_a_fresh_one(kind, monkeypatch):
    """A technique that asks to be left in peace must name every cell that could change its mind."""
    monkeypatch.setattr("pencilworks.reasoning.techniques.player._CELLS_A_BAND", 8)
    compared = Counter()
    for puzzle, variants, answer, rng in boards(kind):
        view = View(puzzle, variants)
        start, end = view.position(untouched(puzzle)), view.position(state_of(puzzle, answer))
        players = {each: Player([each], start) for each in techniques_of(kind)}
        marks = rng.shuffled(bits(start.open))
        for first in range(0, len(marks), 4):
            some = sum(marks[first : first + 4])
            for technique, player in players.items():
                fresh = Player([technique], player.now).easiest(1)
                assert bool(player.easiest(1)) == bool(fresh), (technique.name, puzzle.link)
                compared[bool(fresh)] += 1
                player.mark(end.on & some, end.off & some)
    assert min(compared[True], compared[False]) > 100


@every_taught_genre
def test_some_technique_objects_to_every_wrong_full_board(kind):
    wrong = 0
    for puzzle, variants, answer, rng in boards(kind):
        view = View(puzzle, variants)
        start, end = view.position(untouched(puzzle)), view.position(state_of(puzzle, answer))
        for _ in range(4 if start.open else 0):
            flips = any_bit(start.open, rng) | any_bit(start.open, rng)
            now = start.marked(end.on ^ flips, end.off ^ flips)
            if not pw.check(puzzle, view.state(now), variants=variants):
                wrong += 1
                lines = Player(techniques_of(kind), now).round()
                assert lines and lines[-1].fails, (puzzle.link, variants, view.state(now))
    assert wrong > 50
