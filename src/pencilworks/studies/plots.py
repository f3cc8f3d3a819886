"""A table's plot as SVG. Series differ in marker, dash or hatching, so grey print loses nothing."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from pencilworks.studies.figures import PERCENT, Value, kind_of, magnitude, text
from pencilworks.studies.results import Plot, Table

_COLOURS = ("#14375e", "#c8571b", "#3d8f7a", "#6d4c9f", "#8a7300", "#555555", "#b03060")
_FILLS = ("#2f5580", "#f0b48a", "#ffffff", "#9a86bd", "#e3d27a", "#bbbbbb", "#e7a6bc")
_HATCHES = ("", "", "////", "....", "\\\\\\\\", "xxxx", "----")
_MARKERS = ("o", "s", "D", "v", "P", "X", "*")
_DASHES = ("-", "--", ":", "-.")
_CROWDED = 24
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
    is_bound: bool


def plot_svg(table: Table) -> str:
    with matplotlib.rc_context():
        # A user's own Matplotlib settings must not change the output.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        drawing = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        plot_figure(table).savefig(drawing, format="svg", metadata=metadata)
    document = drawing.getvalue()
    return document[document.index("<svg") :]


def plot_figure(table: Table) -> Figure:
    plot = table.plot
    assert plot is not None, "only a table with a plot can be drawn"
    figure = Figure(figsize=(6.4, 3.1), layout="constrained")
    axes = figure.add_subplot()
    xs = [row[plot.x] for row in table.rows]
    numeric = plot.style == "lines" and all(isinstance(x, int | float) for x in xs)
    ticks = [] if numeric else list(dict.fromkeys(map(text, xs)))
    series = _series(table, plot, ticks)
    for place, (name, points) in enumerate(series.items()):
        _draw(axes, plot, name, points, place, len(series))
    every = [point for points in series.values() for point in points]
    if any(point.is_bound for point in every):
        axes.plot([], [], "^", color="black", markerfacecolor="white", label="lower bound")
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
    return _Point(x, scale(y), scale(low), scale(high), kind_of(figure) == "at_least")


def _logarithm(number: float) -> float:
    """Linear from 0 to 1, so that a count of 0 has a place: one step below 1."""
    return math.log10(number) if number >= 1 else number - 1


def _draw(axes: Axes, plot: Plot, name: str, points: list[_Point], place: int, of: int) -> None:
    look, crowded = place % len(_COLOURS), len(points) > _CROWDED
    width = {"bars": 0.8, "dots": 0.5, "lines": 0}[plot.style] / of
    xs = [point.x + (place - (of - 1) / 2) * width for point in points]
    ys, lows, highs = ([point[field] for point in points] for field in (1, 2, 3))
    colour = "black" if plot.style == "bars" else _COLOURS[look]
    if plot.style == "bars":
        fill, hatch = _FILLS[look], _HATCHES[look]
        axes.bar(xs, ys, width, label=name, color=fill, hatch=hatch, edgecolor=colour, lw=0.6)
    else:
        marked = [i for i, point in enumerate(points) if not point.is_bound]
        axes.plot(
            xs,
            ys,
            label=name,
            color=colour,
            marker=_MARKERS[look],
            markersize=4.5,
            markevery=marked[:: 4 if crowded else 1],
            linewidth=1.3,
            linestyle=_DASHES[place % len(_DASHES)] if plot.style == "lines" else "none",
        )
    if crowded and plot.style == "lines":
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.15, linewidth=0)
    elif lows != highs:
        axes.vlines(xs, lows, highs, color=colour, linewidth=0.9)
    if bounds := [(x, point.y) for x, point in zip(xs, points, strict=True) if point.is_bound]:
        axes.plot(*zip(*bounds, strict=True), "^", color=colour, markerfacecolor="white", zorder=3)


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
        axes.yaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(FuncFormatter(_power_of_ten))
    else:
        bottom, top = 0, 100 if in_percent and top > 60 else top or 1
    margin = (top - bottom) * 0.04
    axes.set_ylim(bottom if plot.style == "bars" else bottom - margin, top + margin)


def _power_of_ten(power: float, _: object) -> str:
    if power < 6:
        return {-1: "0"}.get(round(power), "") if power < 0 else f"{10 ** round(power):,}"
    return "10" + str(round(power)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
