"""Turns watchers into the smallest tables that do the same, and finds them room in the state."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pencilworks.engine.sweep.plan import Plan, TooWideError, Watcher
from pencilworks.values import budget
from pencilworks.values.grid import Cell

DEAD = -1
MAX_ENTRIES = 20_000_000
"""In all the tables of a plan, which take some seconds to fill."""


class Automaton(NamedTuple):
    """By cell index, a table whose entry `state * marks + mark` is the next state, or `DEAD`.

    State 0 is the only one before its first cell and after its last, so its bits can be lent.
    """

    tables: dict[int, list[int]]
    bits: int


def tabulated(plan: Plan, marks_at: Mapping[Cell, Sequence[int]]) -> list[Automaton]:
    found, allowance = [], MAX_ENTRIES
    for watcher in plan.watchers:
        tables, accepted = _explored(plan, watcher, marks_at, allowance)
        allowance -= sum(map(len, tables.values()))
        found.append(_minimised(tables, accepted, len(plan.letters)))
    return [automaton for automaton in found if automaton.tables]


def _explored(
    plan: Plan, watcher: Watcher, marks_at: Mapping[Cell, Sequence[int]], allowance: int
) -> tuple[dict[int, list[int]], list[bool]]:
    """Tables over the states that can be reached, and which of the last are accepted."""
    marks = len(plan.letters)
    states: dict[Hashable, int] = {watcher.start: 0}
    tables = {}
    for cell in sorted(set(watcher.cells)):
        allowance -= len(states) * marks
        if allowance < 0:
            raise TooWideError("the rules to watch have too many states")
        table, following = [DEAD] * (len(states) * marks), dict[Hashable, int]()
        for state, number in states.items():
            budget.check()
            for mark in marks_at[cell]:
                if (after := watcher.step(state, cell, mark)) is not None:
                    table[number * marks + mark] = following.setdefault(after, len(following))
        tables[plan.size.offset(cell)], states = table, following
    return tables, [watcher.accepts(state) for state in states]


def _minimised(tables: dict[int, list[int]], accepted: list[bool], marks: int) -> Automaton:
    """From the last cell back, merge the states that have the same future; drop those with none."""
    renamed = [0 if each else DEAD for each in accepted]
    smaller, most = {}, 1
    for index, table in reversed(tables.items()):
        entries = [DEAD if after == DEAD else renamed[after] for after in table]
        rows = [tuple(entries[start : start + marks]) for start in range(0, len(entries), marks)]
        names: dict[tuple[int, ...], int] = {}
        renamed = [DEAD if max(row) == DEAD else names.setdefault(row, len(names)) for row in rows]
        smaller[index] = [after for row in names for after in row]
        most = max(most, len(names))
    if renamed == [DEAD]:
        return Automaton({0: []}, 0)
    return Automaton(smaller, (most - 1).bit_length())


def offsets(automata: Sequence[Automaton], first: int) -> list[int]:
    """A place for each from bit `first` on, within one word. Finished ones lend their bits."""
    free_after: dict[int, int] = {}
    found = [0] * len(automata)
    for number in sorted(range(len(automata)), key=lambda each: min(automata[each].tables)):
        tables, bits = automata[number]
        if not bits:
            continue
        start, offset = min(tables), first
        while offset % 64 + bits > 64 or any(
            free_after.get(bit, -1) >= start for bit in range(offset, offset + bits)
        ):
            offset += 1
        free_after.update(dict.fromkeys(range(offset, offset + bits), max(tables)))
        found[number] = offset
    return found
