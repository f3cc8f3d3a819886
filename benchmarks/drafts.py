"""Time the verdict on drafts: boards with a few clues at random, as the editor meets them.

    python -m benchmarks.drafts [GENRE ...] [--count N] [--peer COMMAND]

Times are CPU time for one call of `solve`, with and without `forced`.
"""

from __future__ import annotations

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import peers
from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.formats.reading import load
from pencilworks.solving.solve import solve
from pencilworks.values.genre import built_in_genres
from pencilworks.values.puzzle import BLACK, Puzzle
from pencilworks.values.rng import Rng

SLOW_DRAFTS = Path(__file__).resolve().parents[2] / "shared" / "inputs" / "slow-drafts.jsonl"

SIDES = 10, 17
NUMBERS = {"tasquare": (1, 1, 2, 3, 4, 4, 5, 8, 9, 10, 16, 25)}
"""With any number up to 29, nearly every Tasquare would be impossible at a glance."""
SHARES = {100: 99.0, 1000: 99.9}
"""For a time in ms, the percentage of drafts that should be decided within it."""
FORCED_SHARE = 5
"""`forced` is timed on one draft in so many."""


class Timing(NamedTuple):
    ms: float
    status: str
    puzzle: Puzzle


def draft(genre: str, side: int, index: int) -> Puzzle:
    """Two to eight numbers, or up to one black cell or region for every six cells."""
    rng, blank = Rng(index, "draft", genre, side), Puzzle.blank(genre, side, side)
    cells = rng.shuffled(blank.size.cells)
    if blank.kind.clues == "numbers":
        numbers = NUMBERS.get(genre, range(1, 30))
        return blank.with_cells({cell: rng.choice(numbers) for cell in cells[: 2 + rng.below(7)]})
    count = 2 + rng.below(len(cells) // 6 - 1)
    if blank.kind.clues == "blocks":
        # With any other count the area alone would settle it.
        return blank.with_cells(dict.fromkeys(cells[: count + (len(cells) - count) % 3], BLACK))
    growing = cells[:count]
    regions = {cell: number for number, cell in enumerate(growing)}
    while growing:
        cell = growing.pop(rng.below(len(growing)))
        if free := [other for other in blank.size.neighbours(cell) if other not in regions]:
            regions[other := rng.choice(free)] = regions[cell]
            growing += [cell, other]
    return blank.with_cells(regions)


def timed(puzzle: Puzzle, timeout: float, forced: bool = False) -> Timing:
    started = time.process_time()
    status = solve(puzzle, timeout=timeout, forced=forced, conflict=False).status
    return Timing((time.process_time() - started) * 1000, status, puzzle)


def within(timings: Sequence[Timing], ms: float) -> float:
    """The percentage that got a verdict in this time."""
    return 100 * sum(x.ms <= ms and x.status != "timeout" for x in timings) / len(timings)


def summary(name: str, timings: Sequence[Timing]) -> list[object]:
    times, shares = [x.ms for x in timings], [within(timings, ms) for ms in SHARES]
    met = all(share >= target for share, target in zip(shares, SHARES.values(), strict=True))
    impossible = sum(x.status == "none" for x in timings)
    figures = median(times), max(times), *(f"{share:.2f}%" for share in shares)
    return [name, len(timings), impossible, *figures, "met" if met else "MISSED"]


def beside_peers(timings: Sequence[Timing], options: argparse.Namespace) -> list[Figure]:
    """Only whether a peer is quicker matters, so it gets ten times our time and a little more."""
    leads, lost = [], []
    for ours in timings:
        allowed = min(options.timeout, 0.05 + ours.ms / 100)
        theirs = peers.fastest(options.peers, ours.puzzle, ours.status, allowed)
        if theirs is not None:
            leads.append(theirs / ours.ms)
            if theirs < ours.ms or ours.status == "timeout":
                lost.append((ours.puzzle.link, ours.ms, theirs))
    if lost:
        print_table("Slower than a peer", ("draft", "our ms", "peer ms"), lost)
    figures = [
        Figure("drafts put to the peers", len(timings)),
        Figure("of those, decided by a peer before it was stopped", len(leads)),
        Figure("slower than a peer", len(lost), at_most=0),
    ]
    return [*figures, Figure("least lead on a peer", min(leads), "×")] if leads else figures


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("genres", nargs="*", default=[each.name for each in built_in_genres()])
    parser.add_argument("--count", type=int, default=1000, help="drafts of each genre and size")
    parser.add_argument("--compared", type=int, default=20, help="of the first, and of the slowest")
    peers.add_options(parser, timeout=5)
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error("--count is at least 1")

    print(machine())
    rows, compared, figures, everything = [], [], [], []
    for genre in options.genres:
        solve(Puzzle.blank(genre, 3, 3), forced=True)  # Loads the genre's code.
        for side in SIDES:
            boards = [draft(genre, side, index) for index in range(options.count)]
            plain = [timed(each, options.timeout) for each in boards]
            forced = [timed(each, options.timeout, True) for each in boards[::FORCED_SHARE]]
            name = f"{genre} {side}x{side}"
            rows += [summary(name, plain), summary(f"{name}, forced", forced)]
            rest = sorted(plain[options.compared :], key=lambda each: -each.ms)
            compared += plain[: options.compared] + rest[: options.compared]
            everything += plain + forced
    targets = [f"in {ms} ms (target {share:g}%)" for ms, share in SHARES.items()]
    print_table("Drafts", ["", "count", "no answer", "median ms", "most ms", *targets, ""], rows)
    slowest = sorted(everything, key=lambda each: -each.ms)[:5]
    print_table("Slowest", ("draft", "verdict", "ms"), [(p.link, s, ms) for ms, s, p in slowest])

    if SLOW_DRAFTS.exists():
        links = [json.loads(line)["link"] for line in SLOW_DRAFTS.read_text().splitlines() if line]
        known = [timed(load(link), options.timeout) for link in links]
        figures.append(Figure("slowest known hard draft", max(x.ms for x in known), "ms", 1000))
        compared += known
    else:
        print(f"\nThere are no known hard drafts at {SLOW_DRAFTS}.")
    if options.peers:
        figures += beside_peers(compared, options)
    print_figures("Targets", figures)


if __name__ == "__main__":
    main()
