"""Puts a solve's advances into words and pictures, as steps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pencilworks.reasoning.steps import ASSUMPTION, Case, Step
from pencilworks.reasoning.techniques.declaring import Option
from pencilworks.reasoning.techniques.player import Line
from pencilworks.reasoning.techniques.position import Position
from pencilworks.reasoning.techniques.solve import Advance
from pencilworks.reasoning.techniques.summing_up import summed_up
from pencilworks.reasoning.techniques.trials import Refutation
from pencilworks.reasoning.techniques.view import View
from pencilworks.reasoning.techniques.words import Words, say, spoken
from pencilworks.values.bitboard import bits
from pencilworks.values.facts import Facts
from pencilworks.values.phrases import as_sentence

_MOST_WORDS = 35

_SHADED = "{cells:cells} {cells:is|are} shaded"
_WHITE = "{cells:cells} {cells:is|are} white"
_SAME_SHADED = "{cells:it is|they are} shaded"
_SAME_WHITE = "{cells:it is|they are} white"
_JOIN = "{cells:cells} are in one piece"
_WALLS = "there {walls:is a wall|are walls} {walls:edges}"
_CLASH = "{line}; but {mark}"
_BUT = "but {line}"
_SUPPOSE = "suppose {mark}"
_SO = "so {so}"
_AT_ONCE = "if {mark}, then {end}"
_LATER = "if {mark}, then after {moves:#forced move|forced moves} {end}"
_LATER_IN_SHORT = "if {mark}, then a rule is broken after {moves:#forced move|forced moves}"
_NESTED = "if {mark}, then a rule is broken after {trials:#further assumption|further assumptions}"


class Teller:
    """Tells the advances of one solve, in the order that they were made."""

    def __init__(self, view: View, start: Position) -> None:
        self._view, self._now = view, start

    def step(self, advance: Advance, rung: str) -> Step:
        lead, before = advance.lead, self._now
        self._now = before.marked(advance.on, advance.off)
        substeps: tuple[Step, ...] = ()
        cases: tuple[Case, ...] = ()
        if isinstance(lead, Refutation):
            lead = lead if lead.lines else summed_up(self._view, before, lead)
            sentences = [self._summary(lead), self._so(lead)]
            substeps, name = tuple(self._substeps(lead, before, rung, 0)), ASSUMPTION
        else:
            sentences = [self._clause(lead)]
            cases, name = self._cases(lead.finding.cases), lead.technique.name
        for line in advance.afterwords:
            words = Words(line.technique.afterword, line.finding.words.slots)
            sentences.append(self._spoken(words, line.on, line.off))
        text = " ".join(map(as_sentence, dict.fromkeys(sentences)))
        parts = [lead, *advance.afterwords]
        step = self._step(rung, name, text, parts, before, self._now)
        return replace(step, substeps=substeps, cases=cases)

    def _substeps(self, trial: Refutation, now: Position, rung: str, depth: int) -> Iterator[Step]:
        text = as_sentence(self._spoken(say(_SUPPOSE, mark=self._marks(trial.off, trial.on))))
        before, now = now, now.marked(trial.off, trial.on)
        yield replace(
            self._step(rung, ASSUMPTION, text, [], before, now), kind="assume", depth=depth
        )
        for line in trial.lines:
            before = now
            if isinstance(line, Refutation):
                yield from self._substeps(line, now, rung, depth + 1)
                name, clause, cases, fails = ASSUMPTION, self._so(line), tuple[Case, ...](), False
            else:
                name, clause, fails = line.technique.name, self._clause(line), line.fails
                cases = self._cases(line.finding.cases)
                if line.finding.fails:
                    clause = self._spoken(say(_BUT, line=clause))
                elif not fails:
                    # Lines that are left out may have drawn a part of the piece that this places.
                    now = now.marked(line.finding.joins, line.finding.walls)
            now = now if fails else now.marked(line.on, line.off)
            step = self._step(rung, name, as_sentence(clause), [line], before, now)
            yield replace(
                step, kind="contradiction" if fails else "deduce", depth=depth, cases=cases
            )

    def _summary(self, trial: Refutation) -> str:
        mark, (*moves, last) = self._marks(trial.off, trial.on), trial.lines
        if trial.is_nested:
            return self._spoken(say(_NESTED, mark=mark, trials=_assumptions(trial) - 1))
        assert isinstance(last, Line)
        end = self._clause(last)
        whole = self._spoken(
            say(_LATER if moves else _AT_ONCE, mark=mark, moves=len(moves), end=end)
        )
        if moves and len(f"{whole} {self._so(trial)}".split()) > _MOST_WORDS:
            return self._spoken(say(_LATER_IN_SHORT, mark=mark, moves=len(moves)))
        return whole

    def _so(self, trial: Refutation) -> str:
        return self._spoken(say(_SO), trial.on, trial.off)

    def _clause(self, line: Line) -> str:
        finding = line.finding
        if not line.clash:
            return self._spoken(finding.words, line.on, line.off)
        on = line.clash & (finding.shaded | finding.joins)
        clause = self._spoken(finding.words, on, line.clash ^ on)
        return self._spoken(say(_CLASH, line=clause, mark=self._marks(line.clash ^ on, on)))

    def _spoken(self, words: Words, on: int = 0, off: int = 0) -> str:
        """A slot named `it` holds cells that the sentence has just named, so `so` need not."""
        return spoken(words, self._view, lambda: self._marks(on, off, words.slots.get("it", 0)))

    def _marks(self, on: int, off: int, just_named: int = 0) -> str:
        board, parts = self._view.board, []
        if just_named and on | off == just_named and not (on and off):
            parts.append(say(_SAME_SHADED if on else _SAME_WHITE, cells=just_named))
        else:
            colours = (_SHADED, on & board.all), (_WHITE, off & board.all)
            parts += [say(template, cells=cells) for template, cells in colours if cells]
        joins = on ^ on & board.all
        while joins:
            cells = self._joined(joins & -joins, joins)
            parts.append(say(_JOIN, cells=cells))
            joins ^= joins & board.within(cells)
        if walls := off ^ off & board.all:
            parts.append(say(_WALLS, walls=walls))
        return ", and ".join(spoken(each, self._view) for each in parts)

    def _joined(self, edge: int, joins: int) -> int:
        """The cells of an edge, and those that one more of these joins links to them."""
        board = self._view.board
        return board.spots(edge | board.touching(board.spots(edge)) & joins)

    def _letters(self, made: int, now: Position) -> tuple[list[tuple[int, int, str]], int]:
        """The letters of the pieces whose last join or wall is among these marks; their joins."""
        board, letters, joins = now.board, set[tuple[int, int, str]](), 0
        near = bits(board.touching(board.spots(made)) & now.joins)
        for piece in {self._joined(join, now.joins) for join in near}:
            is_walled = not board.touching(piece) & ~(board.within(piece) | now.walls)
            cells = self._view.cells(piece)
            if is_walled and (letter := self._view.kind.letter_of(cells)):
                letters.update((*cell, letter) for cell in cells)
                joins |= board.within(piece)
        return list(letters), joins

    def _cases(self, options: Sequence[Option]) -> tuple[Case, ...]:
        edges = self._view.edges
        return tuple(
            Case(
                as_sentence(
                    self._spoken(each.words, each.shaded | each.joins, each.white | each.walls)
                ),
                tuple(self._view.marks(each.shaded, each.white)),
                tuple(edges(each.walls)),
                tuple(edges(each.joins)),
                each.possible,
            )
            for each in options
        )

    def _step(
        self,
        rung: str,
        name: str,
        text: str,
        parts: Sequence[Line | Refutation],
        before: Position,
        after: Position,
    ) -> Step:
        view, board = self._view, before.board
        on, off = after.on ^ before.on, after.off ^ before.off
        letters, cites = self._letters(on | off, after) if after.joins else ([], 0)
        clues = covers = 0
        for part in parts:
            cites |= part.cites
            for line in [part] if isinstance(part, Line) else part.all_lines():
                clues, covers = clues | line.finding.clues, covers | line.finding.covers
        cites &= before.on | before.off
        grounds = Facts(
            shaded=tuple(view.cells(cites & before.shaded)),
            white=tuple(view.cells(cites & before.white)),
            walls=tuple(view.edges(cites & before.walls)),
            joins=tuple(view.edges(cites & before.joins)),
            clues=tuple(view.clues(clues)),
            covers=tuple(view.cells(covers)),
        )
        clues &= board.clues
        whole = sum({board.region(cell) for cell in bits(clues)}) if board.regions else clues
        because = tuple(view.cells(board.spots(cites) | whole | covers))
        marks = (
            tuple(sorted(self._view.marks(on, off) + letters)),
            tuple(view.edges(off)),
            tuple(view.edges(on)),
        )
        return Step(rung, text, because, *marks, grounds=grounds, technique=name)


def _assumptions(trial: Refutation) -> int:
    return 1 + sum(_assumptions(each) for each in trial.lines if isinstance(each, Refutation))
