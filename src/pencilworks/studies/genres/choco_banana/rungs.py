"""What each rung is worth, and the rule that rejects against the rule that fills."""

from collections.abc import Collection, Sequence
from functools import partial

from pencilworks.studies.estimates import Tally, ratio, share
from pencilworks.studies.genres.choco_banana.makers import MAKERS
from pencilworks.studies.lab import Lab
from pencilworks.studies.measures import heading
from pencilworks.studies.results import Plot, Result, Row, Table, recite
from pencilworks.studies.shared import rungs
from pencilworks.studies.shelves import Shelf
from pencilworks.studies.study import study
from pencilworks.values.genre import PROBE

_LARGEST_LIFTED = 64
_HOPELESS = 2000
_MOST_PROBING = 20_000
_PROBING_COST = 100  # About so many plain branch points take as long as one that probes.


def _is_small(shelf: Shelf) -> bool:
    return all(board.puzzle.size.area <= _LARGEST_LIFTED for board in shelf.boards)


def _probing_cap(lab: Lab, shelf: Shelf) -> int:
    lifted = lab["lifted"] // _PROBING_COST if _is_small(shelf) else 0
    return max(lifted, min(lab["cap"], _MOST_PROBING))


def _cap(lab: Lab, shelf: Shelf, running: Collection[str]) -> int:
    if "size" in running:
        return lab["lifted" if _is_small(shelf) else "cap"]
    # No number is read until the board is full, so no cap would be enough.
    made = shelf.name.startswith(tuple(maker.name for maker in MAKERS))
    return min(lab["cap"], _HOPELESS) if made else lab["cap"]


@study(on_bank=True, cap=(20_000, 500), lifted=(20_000_000, 500))
def ladder(lab: Lab) -> Result:
    """How much does each rung settle, and how much search does it leave?

    The rungs up to each one run to their fixpoint. `settled` is the mean share of a board's open
    cells, and `written` the rung's own part of what the whole ladder writes. Branch points are
    those of a plain search for two answers. With `size` it stops at `lifted`, or past 64 cells at
    `cap`. Without, it stops at `cap`, or at 2,000 on `uniform` and `probed` boards. The change is
    from the rung below, over the boards that neither search capped.
    """
    return rungs.up_to_each_rung(lab, partial(_cap, lab))


@study(on_bank=True, cap=(50_000, 500), lifted=(100_000_000, 500))
def ablation(lab: Lab) -> Result:
    """How many assumptions does the search need with each rung taken out?

    A plain search for two answers runs every rung below `probe` but one. With `size` it stops at
    `lifted` branch points, or past 64 cells at `cap`. Without, it stops at `cap`, or at 2,000 on
    `uniform` and `probed` boards. The change is from the search with every rung, over the boards
    that neither search capped. `settled` and `finished` are what the whole ladder, `probe`
    included, does without the rung. Then `rect` and `anti` are taken out of a search that is
    `probing`: it runs `probe` between branches too, and stops at 20,000 or a lower `cap`, or up to
    64 cells at a hundredth of `lifted` if that is more. `ratio` is the total without `anti` over
    the total without `rect`.
    """
    found, points = rungs.without_each_rung(lab, partial(_cap, lab))
    rows = list[Row]()
    for shelf in lab.shelves():
        plain = [points[shelf.name, rung] for rung in ("rect", "anti")]
        cap = _probing_cap(lab, shelf)
        probing = [
            lab.map(partial(rungs.assumptions, cap, PROBE, [rung]), shelf.boards)
            for rung in ("rect", "anti")
        ]
        rows.append({**heading(shelf), "search": "plain", **_compared(*plain)})
        rows.append({**heading(shelf), "search": "probing", **_compared(*probing)})
    plot = Plot("set", ["ratio"], "losing anti over losing rect", "search", "dots")
    summary = (
        f"On {rows[-1]['set']}, losing `anti` costs "
        f"{recite(rows[-2:], 'ratio', 'times as much as losing `rect` in a {search} search')}."
    )
    table = Table("rivals", "Losing `anti` against losing `rect`", "sampled", rows, plot)
    return found.plus(Result(summary, [table]))


def _compared(no_rect: Sequence[Tally], no_anti: Sequence[Tally]) -> Row:
    row: Row = {}
    for rung, points in (("rect", no_rect), ("anti", no_anti)):
        columns = rungs.branching_columns(points, ())
        row |= {f"{name} without {rung}": columns[name] for name in ("median", "total")}
    pairs = list(zip(no_anti, no_rect, strict=True))
    unequal = [(a, b) for a, b in pairs if a != b]
    return row | {
        "capped": sum(a.capped or b.capped for a, b in pairs),
        "ratio": ratio(pairs),
        "anti dearer, if they differ": share(a > b for a, b in unequal),
    }
