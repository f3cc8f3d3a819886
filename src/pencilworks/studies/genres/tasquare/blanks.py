"""The answers of a blank board, under the real rules and others."""

from pencilworks.studies.figures import percent, text, whole
from pencilworks.studies.lab import Lab
from pencilworks.studies.results import Plot, Result, Row, Table
from pencilworks.studies.shared.blanks import swept
from pencilworks.studies.study import study
from pencilworks.values.grid import Grid

# The first terms of two sequences in the OEIS, for squares from 1x1.
_A059525 = (
    1, 13, 218, 11506, 2301877, 1732082741, 4872949974666, 51016818604894742,
    1980555831431088025753, 284374318545830329487309785, 150730745416633777472365437495914,
    294516896499779486414143877573183893666,
)  # fmt: skip
_A006506 = (
    2, 7, 63, 1234, 55447, 5598861, 1280128950, 660647962955, 770548397261707,
    2030049051145980050,
)  # fmt: skip
_CLAUSES = (
    "",
    "any-shape",
    "split-white",
    "any-shape split-white",
    "singles",
    "singles split-white",
)


@study(sizes=(range(1, 13), (2, 4, 6, 8)))
def clauses(lab: Lab) -> Result:
    """How much does each rule cut down the answers of a blank board?

    Exact counts with a rule dropped or tightened; `factor` is the count over that of the real
    rules. Three have a known value: with both rules dropped, 2^cells - 1; under `any-shape`, OEIS
    A059525; and under `singles` with `split-white`, OEIS A006506 less the empty shading.
    """
    found = {name: swept(lab, lab.sizes, name.split()) for name in _CLAUSES}
    rows: list[Row] = []
    for place, size in enumerate(lab.sizes):
        for name in _CLAUSES:
            number, known = found[name][place].count, _known(name, size)
            rows.append(
                {
                    "size": str(size),
                    "cells": size.area,
                    "variants": name or "none",
                    "answers": whole(number),
                    "factor": _factor(number, found[""][place].count),
                    "known value": None if known is None else ("differs", "equal")[known == number],
                }
            )
    checks = [row["known value"] for row in rows if row["known value"]]
    factors = ", ".join(
        f"{text(x['factor'])} under `{x['variants']}`" for x in rows[1 - len(found) :]
    )
    return Result(
        f"On {lab.sizes[-1]} the count is multiplied by {factors}. "
        f"{checks.count('equal')} of the {len(checks)} counts with a known value equal it.",
        [
            _factors("shape", "Factors without the rule of squares", rows, any_shape=True),
            _factors("white", "Factors of the other variants", rows, any_shape=False),
            Table("answers", "Blank boards under each variant", "exhaustive", rows),
        ],
    )


def _factors(name: str, title: str, counts: list[Row], *, any_shape: bool) -> Table:
    """The two kinds of factor are too far apart to share an axis."""
    variants = [each for each in _CLAUSES[1:] if ("any-shape" in each) == any_shape]
    rows: dict[str, Row] = {}
    for each in counts:
        row = rows.setdefault(str(each["size"]), {"size": each["size"], "cells": each["cells"]})
        if each["variants"] in variants:
            row[str(each["variants"])] = each["factor"]
    plot = Plot("cells", variants, "factor on the count", log=any_shape)
    return Table(name, title, "exhaustive", [*rows.values()], plot)


def _factor(number: int, base: int) -> float | None:
    """None past what a float holds."""
    return number / base if base and number.bit_length() - base.bit_length() < 1000 else None


def _known(variants: str, size: Grid) -> int | None:
    if variants == "any-shape split-white":
        return (1 << size.area) - 1
    terms = {"any-shape": _A059525, "singles split-white": [n - 1 for n in _A006506]}.get(variants)
    side = size.height
    return terms[side - 1] if terms and side == size.width and side <= len(terms) else None


@study(sizes=((4, 6, 8, 10, 12), (4, 6, 8)))
def typical(lab: Lab) -> Result:
    """What does the average answer of a blank board look like?

    The sweep that counts the answers also totals their shaded cells and their squares of each
    side, so every mean is exact.
    """
    means, sides = list[Row](), list[Row]()
    for size, found in zip(lab.sizes, swept(lab, lab.sizes, stats=True), strict=True):
        shaded, squares = found.means["shaded"], found.means["squares"]
        means.append(
            {
                "size": str(size),
                "mean shaded": float(shaded),
                "shaded": percent(shaded, size.area),
                "mean squares": float(squares),
            }
        )
        sides += [
            {
                "size": str(size),
                "side": side,
                "total": whole(found.totals[name]),
                "mean": float(found.means[name]),
                "share": percent(found.shares[name]),
            }
            for side in range(1, min(size) + 1)
            if (name := f"{side}x{side}") in found.totals
        ]
    table = Table("means", "The mean answer", "exhaustive", means)
    plot = Plot("side", ["total"], "squares in all answers", by="size", log=True)
    return Result(
        f"The mean {table.last('size')} answer shades {table.last('mean shaded')} cells "
        f"({table.last('shaded')}) in {table.last('mean squares')} squares.",
        [table, Table("sides", "Squares of each side", "exhaustive", sides, plot)],
    )
