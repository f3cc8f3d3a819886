"""A table of shares as shaded cells, each with its figure."""

from __future__ import annotations

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pencilworks.studies.figures import Value, magnitude, text
from pencilworks.studies.results import Plot, Row, Table

_DARK_FROM = 60
_FEWEST_FOR_A_PERCENT = 10


def grid_figure(table: Table, plot: Plot) -> Figure:
    panels: dict[str, list[Row]] = {}
    for row in table.rows:
        panels.setdefault(text(row[plot.by]) if plot.by else "", []).append(row)
    lines = max(map(len, panels.values()))
    figure = Figure(
        figsize=(max(6.4, 2 + 2.2 * len(panels)), 0.9 + 0.2 * lines), layout="constrained"
    )
    every = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (name, rows) in zip(every, panels.items(), strict=True):
        _panel(axes, plot, rows)
        axes.set_title(name, fontsize="medium")
        axes.set_xlabel(f"{plot.label} (%)")
    every[0].set_ylabel(plot.x)
    return figure


def _panel(axes: Axes, plot: Plot, rows: list[Row]) -> None:
    shares = [[row.get(column) for column in plot.y] for row in rows]
    tints = [[magnitude(each) or 0 for each in line] for line in shares]
    axes.pcolormesh(tints, cmap="Blues", vmin=0, vmax=100, edgecolors="white", linewidth=0.5)
    for y, line in enumerate(shares):
        for x, each in enumerate(line):
            colour = "white" if tints[y][x] >= _DARK_FROM else "black"
            axes.text(
                x + 0.5,
                y + 0.5,
                _label(each),
                color=colour,
                ha="center",
                va="center_baseline",
                size=8,
            )
    axes.set_xticks([x + 0.5 for x in range(len(plot.y))], plot.y, size=8)
    axes.set_yticks([y + 0.5 for y in range(len(rows))], [text(row[plot.x]) for row in rows])
    axes.set_ylim(len(rows), 0)
    axes.tick_params(length=0)
    axes.set_frame_on(False)


def _label(value: Value) -> str:
    """Only none reads as 0, and only all as 100. A share of a handful reads as `1/2`."""
    if (share := magnitude(value)) is None:
        return "–"
    if isinstance(value, dict) and (n := value["n"]) < _FEWEST_FOR_A_PERCENT:
        return f"{round(share * n / 100)}/{n}"
    return f"{share if share in (0, 100) else min(max(share, 1), 99):.0f}"
