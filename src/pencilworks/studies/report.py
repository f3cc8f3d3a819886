"""`index.html`: every study in a directory, on one page that needs no other file."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from pencilworks.studies.records import Record
from pencilworks.studies.results import Table
from pencilworks.values.genre import find_genre

KEY = (
    "An exhaustive table covers every case, and is exact. In a sampled table, brackets hold a 95% "
    "interval, and the sample's size is `n` or else the row's `boards` or `draws`. A figure after "
    "≥ or ≤ is only a bound. A dash stands where there was nothing to measure."
)

_LONG_TABLE = 24
_STYLE = Path(__file__).with_name("report.css")


def page(directory: Path, records: Sequence[Record]) -> str:
    grouped = groupby(records, lambda record: record.setup.study.partition("/")[0])
    by_genre = {find_genre(name).title: list(each) for name, each in grouped}
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>Pencilworks studies</title>\n<style>\n{_STYLE.read_text()}</style>",
        f"<h1>Pencilworks studies</h1>\n<p>{_prose(KEY)}</p>\n<nav>",
    ]
    for title, studies in by_genre.items():
        parts += [f"<div><b>{escape(title)}</b><ul>", *map(_contents_line, studies), "</ul></div>"]
    parts.append("</nav>")
    for title, studies in by_genre.items():
        parts.append(f"<h2>{escape(title)}</h2>")
        parts += [part for record in studies for part in _section(directory, record)]
    return "\n".join([*parts, "</html>\n"])


def source(record: Record) -> str:
    """What to cite beside a figure."""
    setup = record.setup
    return (
        f"Pencilworks {setup.pencilworks}; seed {setup.seed}; {parameters_text(setup.parameters)}"
    )


def parameters_text(parameters: Mapping[str, object]) -> str:
    parts = (
        f"{name} {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in parameters.items()
    )
    return f"{'; '.join(parts)}."


def _contents_line(record: Record) -> str:
    name = escape(record.setup.study)
    return f'<li><a href="#{name}">{name.partition("/")[2]}</a>: {_prose(record.question)}</li>'


def _section(directory: Path, record: Record) -> Iterator[str]:
    name = escape(record.setup.study)
    yield f'<section id="{name}">\n<h3><small>{name}</small>{_prose(record.question)}</h3>'
    yield f'<p class="summary">{_prose(record.results.summary)}</p>'
    yield f'<p class="method">{_prose(record.method)}</p>'
    plots = {table.name: file for file, table in record.plots().items()}
    for table in record.results.tables:
        if table.name in plots:
            yield f"<figure>{_image(directory / plots[table.name], table.title)}</figure>"
        yield _table(table)
    if boards := record.boards():
        yield '<div class="boards">'
        for file, board in boards.items():
            image = _image(directory / file, board.caption)
            yield f"<figure>{image}<figcaption>{_prose(board.caption)}</figcaption></figure>"
        yield "</div>"
    yield f'<p class="source"><code>{escape(record.command)}</code><br>{escape(source(record))}</p>'
    yield "</section>"


def _table(table: Table) -> str:
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in table.columns)
    rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in table.texts())
    body = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return (
        f"<details{' open' if len(table.rows) <= _LONG_TABLE else ''}>"
        f"<summary>{_prose(table.title)} <span>{escape(table.basis)}</span></summary>"
        f'<div class="table"><table>\n<tr>{head}</tr>\n{body}\n</table></div></details>'
    )


def _image(path: Path, description: str) -> str:
    data = base64.b64encode(path.read_bytes()).decode()
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}">'


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
