"""A table's plot as SVG. Series differ in marker, dash or hatching, so grey print loses nothing."""

from __future__ import annotations

import io
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pencilworks.studies.figures import PERCENT, Value, kind_of, magnitude, text
from pencilworks.studies.grids import grid_figure
from pencilworks.studies.results import Plot, Table

_COLOURS = ("#14375e", "#c8571b", "#3d8f7a", "#6d4c9f", "#8a7300", "#555555", "#b03060")
_FILLS = ("#5f86b3", "#f0b48a", "#ffffff", "#9a86bd", "#e3d27a", "#bbbbbb", "#e7a6bc")
_HATCHES = ("", "", "////", "....", "\\\\\\\\", "xxxx", "----")
_MARKERS = ("o", "s", "D", "v", "P", "X", "*")
_DASHES = ("-", "--", ":", "-.")
_BOUNDS = {"at_least": ("^", "lower bound"), "at_most": ("v", "upper bound")}
_SPANS = {"bars": 0.8, "dots": 0.5, "lines": 0.24}
_WIDEST_BAR = 0.55
_CROWDED = 24
_MOST_POWERS = 7
_LINE_OF_TICKS = 56  # Characters that fit side by side under the axis.
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "svg.fonttype": "none",
    "svg.hashsalt": "pencilworks",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "hatch.linewidth": 0.5,
}


class _Point(NamedTuple):
    x: float
    y: float
    low: float
    high: float
    bound: str
    """`at_least` or `at_most`, if it is only that."""


def plot_svg(table: Table) -> str:
    with matplotlib.rc_context():
        # A user's own Matplotlib settings must not change the output.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        drawing = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        plot_figure(table).savefig(drawing, format="svg", metadata=metadata)
    document = drawing.getvalue()
    return re.sub(r'(?<= d=")[^"]+', _shorter_path, document[document.index("<svg") :])


def _shorter_path(path: re.Match[str]) -> str:
    """Two decimals of a point are past what any screen shows."""
    return " ".join(re.sub(r"(\.\d\d)\d+", r"\1", path[0]).split())


def plot_figure(table: Table) -> Figure:
    plot = table.plot
    assert plot is not None, "only a table with a plot can be drawn"
    if plot.style == "grid":
        return grid_figure(table, plot)
    figure = Figure(figsize=(6.4, 3.1), layout="constrained")
    axes = figure.add_subplot()
    xs = [row[plot.x] for row in table.rows]
    numeric = plot.style == "lines" and all(isinstance(x, int | float) for x in xs)
    ticks = [] if numeric else list(dict.fromkeys(map(text, xs)))
    series = _series(table, plot, ticks)
    crowded = numeric and max(map(len, series.values()), default=0) > _CROWDED
    # At a named tick the series stand side by side, so that none hides another's interval.
    gap = 0 if numeric else min(_SPANS[plot.style] / max(len(series), 1), _WIDEST_BAR)
    for place, (name, points) in enumerate(series.items()):
        shift = (place - (len(series) - 1) / 2) * gap
        shifted = [point._replace(x=point.x + shift) for point in points]
        if plot.style == "bars":
            _bars(axes, name, shifted, place, gap)
        else:
            _marks(axes, name, shifted, place, joined=plot.style == "lines", crowded=crowded)
    every = [point for points in series.values() for point in points]
    for kind, (marker, label) in _BOUNDS.items():
        if any(point.bound == kind for point in every):
            axes.plot([], [], marker, color="black", markerfacecolor="white", label=label)
    _horizontal(axes, plot, ticks)
    _vertical(axes, table, plot, every)
    if len(axes.get_legend_handles_labels()[0]) > 1 or (plot.by and series):
        figure.legend(loc="outside right upper", frameon=False, title=plot.by, alignment="left")
    return figure


def _series(table: Table, plot: Plot, ticks: Sequence[str]) -> dict[str, list[_Point]]:
    series: dict[str, list[_Point]] = {}
    for row in table.rows:
        x = ticks.index(text(row[plot.x])) if ticks else magnitude(row[plot.x])
        for column in plot.y:
            names = [text(row[plot.by])] if plot.by else []
            name = ", ".join(names if names and len(plot.y) == 1 else [*names, column])
            if x is not None and (point := _point(x, row.get(column), plot.log)):
                series.setdefault(name, []).append(point)
    return {name: sorted(points) for name, points in series.items()}


def _point(x: float, value: Value, log: bool) -> _Point | None:
    y = magnitude(value)
    if y is None or math.isinf(y):
        return None
    figure = value if isinstance(value, dict) else {"value": y}
    low, high = (y if figure.get(end) is None else figure[end] for end in ("low", "high"))
    scale = _logarithm if log else float
    bound = kind_of(figure) if kind_of(figure) in _BOUNDS else ""
    return _Point(x, scale(y), scale(low), scale(high), bound)


def _logarithm(number: float) -> float:
    """Linear from 0 to 1, so that a count of 0 has a place: one step below 1."""
    return math.log10(number) if number >= 1 else number - 1


def _bars(axes: Axes, name: str, points: list[_Point], place: int, width: float) -> None:
    xs, ys, *_ = zip(*points, strict=True)
    fill, hatch = _FILLS[place % len(_FILLS)], _HATCHES[place % len(_HATCHES)]
    axes.bar(xs, ys, width, label=name, color=fill, hatch=hatch, edgecolor="black", linewidth=0.6)
    _intervals(axes, points, "black")
    _bounds(axes, points, "black")


def _marks(
    axes: Axes, name: str, points: list[_Point], place: int, *, joined: bool, crowded: bool
) -> None:
    xs, ys, lows, highs, _ = zip(*points, strict=True)
    colour = _COLOURS[place % len(_COLOURS)]
    marked = [index for index, point in enumerate(points) if not point.bound]
    axes.plot(
        xs,
        ys,
        label=name,
        color=colour,
        marker=_MARKERS[place % len(_MARKERS)],
        markersize=4.5,
        markevery=marked[:: 4 if crowded else 1],
        linewidth=1.3,
        linestyle=_DASHES[place % len(_DASHES)] if joined else "none",
    )
    if crowded:
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.15, linewidth=0)
    else:
        _intervals(axes, points, colour)
    _bounds(axes, points, colour)


def _intervals(axes: Axes, points: list[_Point], colour: str) -> None:
    if spans := [(point.x, point.low, point.high) for point in points if point.low < point.high]:
        xs, lows, highs = zip(*spans, strict=True)
        axes.vlines(xs, lows, highs, color=colour, linewidth=0.9)


def _bounds(axes: Axes, points: list[_Point], colour: str) -> None:
    for kind, (marker, _) in _BOUNDS.items():
        if bounds := [(point.x, point.y) for point in points if point.bound == kind]:
            xs, ys = zip(*bounds, strict=True)
            axes.plot(xs, ys, marker, color=colour, markerfacecolor="white", zorder=3)


def _horizontal(axes: Axes, plot: Plot, ticks: Sequence[str]) -> None:
    axes.set_xlabel(plot.x)
    if not ticks:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        return
    step = math.ceil(len(ticks) / _CROWDED)
    shown = ticks[::step]
    axes.set_xticks(range(0, len(ticks), step), shown)
    axes.set_xlim(-0.6, len(ticks) - 0.4)
    if len(shown) * max(map(len, shown)) > _LINE_OF_TICKS:
        for label in axes.get_xticklabels():
            label.set(rotation=35, horizontalalignment="right", rotation_mode="anchor")


def _vertical(axes: Axes, table: Table, plot: Plot, points: Sequence[_Point]) -> None:
    values = [row.get(column) for row in table.rows for column in plot.y]
    in_percent = any(isinstance(each, dict) and each.get("unit") == PERCENT for each in values)
    remarks = [PERCENT] * in_percent + ["log scale"] * plot.log
    axes.set_ylabel(plot.label + (f" ({', '.join(remarks)})" if remarks else ""))
    axes.grid(axis="y", color="#dddddd", linewidth=0.6)
    top = max((point.high for point in points), default=0)
    if plot.log:
        bottom = math.floor(min((point.low for point in points), default=0))
        top = max(math.ceil(top), bottom + 1)
        step = math.ceil((top - bottom) / _MOST_POWERS)
        powers = range(bottom, top + 1, step)
        axes.set_yticks(powers, [_power_of_ten(power, top) for power in powers])
    else:
        bottom, top = 0, 100 if in_percent and top > 60 else top or 1
    margin = (top - bottom) * 0.04
    axes.set_ylim(bottom if plot.style == "bars" else bottom - margin, top + margin)


def _power_of_ten(power: int, highest: int) -> str:
    if power < 2 or highest < _MOST_POWERS:
        return f"{10**power:,}" if power >= 0 else "0"
    return "10" + str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
