"""A solve without techniques: the kernel's inferences, put into words.

It serves a genre that declares none, and a state with letters that techniques cannot read.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pencilworks.engine.deduction import Deduction
from pencilworks.engine.explainer import Explainer, Inference, Line
from pencilworks.engine.ladder import active_rungs
from pencilworks.engine.parts import WORDING
from pencilworks.reasoning.efforts import ASSUMPTION_COST, Effort
from pencilworks.reasoning.steps import ASSUMPTION, Kind, Step
from pencilworks.values.facts import Facts
from pencilworks.values.genre import PROBE, SEARCH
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


class Narrator(Explainer):
    """The names of the model's constraints stand in for techniques."""

    is_upright = False

    def __init__(
        self, puzzle: Puzzle, variants: frozenset[str], start: State, active: int | None
    ) -> None:
        self._whole = active is None
        rungs = active_rungs(puzzle.kind) if active is None else active
        super().__init__(puzzle, variants, rungs, start)
        kind, self._regions, self._drawn = puzzle.kind, puzzle.regions, 0
        self._sentence = WORDING.of(kind).sentence if kind.has("wording") else _plain_sentence
        self._board = {cell: start[cell] for cell in puzzle.size.cells if start[cell] != OPEN}

    @property
    def left(self) -> float:
        return len(self.state.cells(OPEN)) / (len(self._start.cells(OPEN)) or 1)

    @property
    def latest(self) -> list[Cell]:
        made = self.made[-1]
        return [*made.shaded, *made.white, *(x for edge in made.walls + made.joins for x in edge)]

    def steps(self, *, direct: bool = False) -> Iterator[Step]:
        for each in self.inferences(trim=True, probes=not direct, splits=self._whole):
            yield replace(self._told(each), technique=self._technique(each))

    def efforts(self, *, direct: bool = False, nested: bool = True) -> Iterator[Effort]:
        """A rung costs from 1 for the lowest to 3 for the highest."""
        kind, left = self.problem.puzzle.kind, self.left
        highest = max(len(kind.rungs) - 1, 1)
        for each in self.inferences(trim=False, probes=not direct, splits=nested and self._whole):
            name, height = self._technique(each), kind.rung_order(each.rung)
            cost = ASSUMPTION_COST if name == ASSUMPTION else 1 + 2 * height / highest
            yield Effort(name, cost, each.open, left, each.length, each.rung == SEARCH)
            left = self.left

    def _technique(self, inference: Inference) -> str:
        proof = inference.proof
        if isinstance(proof, Facts) or inference.length or proof.conclusion.rule is None:
            return ASSUMPTION
        return self.problem.rules[proof.conclusion.rule].name

    def _told(self, inference: Inference) -> Step:
        assert inference.sets is self.made[-1], "the board has moved on"
        for earlier in self.made[self._drawn : -1]:
            self._board.update(((r, c), mark) for r, c, mark in earlier.marks)
        self._drawn = len(self.made) - 1
        proof, describe = inference.proof, self.problem.describe
        if isinstance(proof, Facts):
            so = _so(inference.sets, inference.sets)
            text = f"Case split: a full search finds no answer otherwise, {so}."
            return self._step(SEARCH, text, inference.sets, proof.plus(describe(inference.needs)))
        lines, last = proof.lines, proof.conclusion
        substeps = self._substeps(lines) if lines else ()
        if last.rule is None:
            text = self._refutation(inference, describe(last.sets), lines, substeps[-1])
        else:
            text = self._clause(last, describe(last.sets), describe(last.cites), self._board)
            text = as_sentence(text)
            if struck := [describe(line.sets).struck[0] for line in lines if line.depth == 0]:
                refuted = listed([piece_name(*piece) for piece in struck], most=4)
                verb = "fails" if len(struck) == 1 else "each fail"
                text = f"{as_sentence(f'{refuted} {verb} when tried')} So {_lower(text)}"
        grounds = describe({*proof.cites, *inference.needs})
        return self._step(inference.rung, text, inference.sets, grounds, substeps)

    def _substeps(self, lines: list[Line]) -> tuple[Step, ...]:
        boards: list[ChainMap[Cell, str]] = [ChainMap({}, self._board)]
        # The outermost refutation is depth 0, unless something outside it is told too.
        steps, outermost = [], min(line.depth for line in lines)
        for line in lines:
            sets, cites = self._news(line, boards[-1]), self.problem.describe(line.cites)
            if line.kind == "assume":
                boards.append(boards[-1].new_child())
                clause = f"suppose {verdict(sets)}"
            elif line.rule is None:
                clause = f"so {verdict(sets)}"
            else:
                clause = self._clause(line, sets, cites, boards[-1])
            if line.kind == "contradiction":
                clause = f"but {clause}"
                boards.pop()
            if letters := tuple((cell, x) for x, cells in sets.placed for cell in cells):
                sets = sets._replace(letters=sets.letters + letters)
            text, depth = as_sentence(clause), line.depth - outermost
            step = self._step(self._rung(line), text, sets, cites, (), line.kind, depth)
            name = ASSUMPTION if line.rule is None else self.problem.rules[line.rule].name
            steps.append(replace(step, technique=name))
            boards[-1].update(((r, c), mark) for r, c, mark in steps[-1].sets)
        return tuple(steps)

    def _news(self, line: Line, board: Mapping[Cell, str]) -> Facts:
        """What a reader sees a line set."""
        literals = line.sets
        # A proof keeps only the marks that it needs, but a reader sees the whole square or bar.
        if line.rule is not None and literals and (rows := self.problem.rules[line.rule].implied):
            literals = list({literal for row in line.rows for literal in rows[row]})
        sets = self.problem.describe(literals)
        # A refutation may derive a mark again rather than cite it.
        shaded, white = ([x for x in each if x not in board] for each in (sets.shaded, sets.white))
        return sets._replace(shaded=tuple(shaded), white=tuple(white)) if shaded or white else sets

    def _rung(self, line: Line) -> str:
        if line.rule is None:
            return PROBE
        used = [line.rule, *(rule for rule, _ in line.via)]
        return self.problem.puzzle.kind.ladder[max(self.problem.rules[each].rung for each in used)]

    def _clause(self, line: Line, sets: Facts, cites: Facts, board: Mapping[Cell, str]) -> str:
        problem, rule = self.problem, line.rule
        assert rule is not None
        deduction = Deduction(
            problem.puzzle,
            problem.variants,
            problem.rules[rule].name,
            [problem.about(rule, row) for row in line.rows],
            line.kind == "contradiction",
            Facts._make(map(list, sets)),
            Facts._make(map(list, cites)),
            [(problem.rules[x].name, problem.about(x, row)) for x, row in dict.fromkeys(line.via)],
            board,
            self._regions,
        )
        return self._sentence(deduction) or _plain_sentence(deduction)

    def _refutation(self, inference: Inference, proved: Facts, lines: list[Line], end: Step) -> str:
        so = as_sentence(_so(proved, inference.sets))
        assumed = [i for i, line in enumerate(lines) if line.kind == "assume"]
        outer = [i for i in assumed if lines[i].depth == 1]
        supposing = verdict(self.problem.describe(lines[outer[-1]].sets))
        if inference.rung == SEARCH:
            cases = counted(len(assumed) - 1, "further trial")
            return f"Case split: if {supposing}, every way on fails, after {cases}. {so}"
        forced = len(lines) - 2 - outer[-1]
        after = f" then after {counted(forced, 'forced move')}" if forced else ""
        first = f"Trials rule out {counted(len(outer) - 1, 'piece')}. " if len(outer) > 1 else ""
        return f"{first}If {supposing},{after} {end.text.removeprefix('But ')} {so}"

    def _step(
        self,
        rung: str,
        text: str,
        sets: Facts,
        cites: Facts,
        substeps: tuple[Step, ...] = (),
        kind: Kind = "deduce",
        depth: int = 0,
    ) -> Step:
        cells = {*cites.shaded, *cites.white, *cites.covers, *(cell for cell, _ in cites.letters)}
        cells.update(*cites.walls, *cites.joins, *(x for _, x in cites.placed + cites.struck))
        for clue in cites.clues:
            cells.update(self._regions[self.problem.puzzle[clue]] if self._regions else [clue])
        marks = sets.marks, sets.walls, sets.joins
        return Step(rung, text, tuple(sorted(cells)), *marks, substeps, kind, depth, cites)


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]


def _so(proved: Facts, completed: Facts) -> str:
    if not (proved.joins and completed.letters):
        return f"so {verdict(proved)}"
    piece = piece_name(completed.letters[0][1], sorted(cell for cell, _ in completed.letters))
    return f"so {verdict(proved)}, which completes {piece}"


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
