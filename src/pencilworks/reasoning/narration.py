"""Puts the kernel's moves into words, as steps."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace

from pencilworks.engine.deduction import Deduction
from pencilworks.engine.explainer import Explainer, Link, Move
from pencilworks.reasoning.steps import Grounds, Step
from pencilworks.values.facts import Facts
from pencilworks.values.genre import SEARCH
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import (
    as_sentence,
    clue_name,
    counted,
    listed,
    names,
    piece_name,
    verdict,
)
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import OPEN, State


class Narrator:
    """Tells the moves of one explainer, in the order that it made them."""

    def __init__(self, puzzle: Puzzle, variants: frozenset[str], start: State) -> None:
        self._puzzle, self._variants, self._regions = puzzle, variants, puzzle.regions
        kind = puzzle.kind
        self._sentence = kind.part("wording").sentence if kind.has("wording") else _plain_sentence
        self._board = {cell: start[cell] for cell in puzzle.size.cells if start[cell] != OPEN}

    def step(self, explainer: Explainer, move: Move) -> Step:
        last, links, grounds = explainer.links(move)
        substeps = self._substeps(links)
        if last.rule is not None:
            text = as_sentence(self._clause(last, self._board))
            if struck := [link.sets for link in links if link.depth == 0]:
                refuted = listed([piece_name(*facts.struck[0]) for facts in struck], most=4)
                verb = "fails" if len(struck) == 1 else "each fail"
                text = f"{as_sentence(f'{refuted} {verb} when tried')} So {_lower(text)}"
        else:
            text = _refutation_text(move, last, links, substeps)
        self._board.update(((r, c), mark) for r, c, mark in move.sets.marks)
        return replace(self._step(move.rung, text, move.sets, grounds), substeps=substeps)

    def _substeps(self, links: list[Link]) -> tuple[Step, ...]:
        boards: list[ChainMap[Cell, str]] = [ChainMap({}, self._board)]
        steps = []
        for link in links:
            _drop_marked(link.sets, boards[-1])
            if link.kind == "assume":
                boards.append(boards[-1].new_child())
                clause = f"suppose {verdict(link.sets)}"
            elif link.rule is None:
                clause = f"so {verdict(link.sets)}"
            else:
                clause = self._clause(link, boards[-1])
            if link.kind == "contradiction":
                clause = f"but {clause}"
                boards.pop()
            link.sets.letters += [(cell, x) for x, cells in link.sets.placed for cell in cells]
            boards[-1].update(((r, c), mark) for r, c, mark in link.sets.marks)
            step = self._step(link.rung, as_sentence(clause), link.sets, link.cites)
            steps.append(replace(step, kind=link.kind, depth=link.depth))
        # The outermost refutation is depth 0, unless something outside it is told too.
        outermost = min((step.depth for step in steps), default=0)
        return tuple(replace(step, depth=step.depth - outermost) for step in steps)

    def _clause(self, link: Link, board: Mapping[Cell, str]) -> str:
        assert link.rule is not None
        fails = link.kind == "contradiction"
        deduction = Deduction(
            self._puzzle,
            self._variants,
            link.rule,
            link.about,
            fails,
            link.sets,
            link.cites,
            link.via,
            board,
            self._regions,
        )
        return self._sentence(deduction) or _plain_sentence(deduction)

    def _step(self, rung: str, text: str, sets: Facts, cites: Facts) -> Step:
        cells = {(r, c) for r, c, _ in cites.marks}.union(cites.covers, *cites.walls, *cites.joins)
        cells.update(*(piece for _, piece in cites.placed + cites.struck))
        for clue in cites.clues:
            cells.update(self._regions[self._puzzle[clue]] if self._regions else [clue])
        grounds = Grounds(
            tuple(cites.marks),
            tuple(cites.walls),
            tuple(cites.joins),
            tuple(cites.clues),
            tuple(cites.covers),
        )
        marks = tuple(sets.marks), tuple(sets.walls), tuple(sets.joins)
        return Step(rung, text, tuple(sorted(cells)), *marks, grounds=grounds)


def _drop_marked(sets: Facts, board: Mapping[Cell, str]) -> None:
    """A refutation may derive a mark again rather than cite it; that is not news to a reader."""
    shaded, white = ([c for c in cells if c not in board] for cells in (sets.shaded, sets.white))
    if shaded or white:
        sets.shaded, sets.white = shaded, white


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]


def _refutation_text(move: Move, last: Link, links: list[Link], substeps: tuple[Step, ...]) -> str:
    so = f"so {verdict(last.sets)}"
    if last.sets.joins and move.sets.letters:
        cells = sorted(cell for cell, _ in move.sets.letters)
        so = f"{so}, which completes {piece_name(move.sets.letters[0][1], cells)}"
    if not links:
        return f"Case split: a full search finds no answer otherwise, {so}."
    assumed = [link for link in links if link.kind == "assume" and link.depth == 1]
    supposing = verdict(assumed[-1].sets)
    if move.rung == SEARCH:
        cases = counted(sum(link.kind == "assume" for link in links) - 1, "further trial")
        return f"Case split: if {supposing}, every way on fails, after {cases}. {as_sentence(so)}"
    ending = substeps[-1].text.removeprefix("But ")
    forced = len(links) - 2 - links.index(assumed[-1])
    after = f" then after {counted(forced, 'forced move')}" if forced else ""
    first = f"Trials rule out {counted(len(assumed) - 1, 'piece')}. " if len(assumed) > 1 else ""
    return f"{first}If {supposing},{after} {ending} {as_sentence(so)}"


def _plain_sentence(deduction: Deduction) -> str:
    """For a constraint that its genre has no words for."""
    cites = deduction.cites
    given = [clue_name(deduction.puzzle, clue) for clue in cites.clues]
    given += [f"the shading at {names(cites.shaded)}"] if cites.shaded else []
    given += [f"the white at {names(cites.white)}"] if cites.white else []
    grounds = f"given {listed(given)}, " if given else ""
    if deduction.fails:
        return f"{grounds}the {deduction.rule} rule is broken"
    return f"{grounds}the {deduction.rule} rule means that {verdict(deduction.sets)}"
