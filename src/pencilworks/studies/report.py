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
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff;
  max-width: 64rem; margin: 0 auto; padding: 1rem 1rem 4rem }
h2 { border-bottom: 2px solid #14375e; margin-top: 3rem }
h3 { margin: 2.5rem 0 .5rem }
h3 small { display: block; font: 400 .85rem ui-monospace, monospace; color: #566070 }
a { color: #14508c }
code { background: #eef0f3; border-radius: .2em; padding: 0 .2em }
p { max-width: 48rem; overflow-wrap: anywhere }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }
nav ul { list-style: none; padding: 0 1rem 0 0; margin: .25rem 0 1rem; font-size: .85rem }
.summary { border-left: 4px solid #c8571b; padding: .25rem .75rem; background: #faf6f1 }
.method, .source, figcaption { color: #465060; font-size: .9rem }
.boards { display: flex; flex-wrap: wrap; gap: 1rem }
.boards figcaption { width: 0; min-width: max(100%, 9rem) }
figure { margin: 1rem 0 }
img { max-width: 100% }
.table { overflow-x: auto; margin: .5rem 0 1rem }
summary { cursor: pointer; font-weight: 600; margin-top: 1rem }
summary span { font-weight: 400; font-size: .8rem; border: 1px solid #98a0ac;
  border-radius: 1rem; padding: 0 .5rem; margin-left: .5rem }
table { border-collapse: collapse; font-size: .82rem; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .55rem; text-align: right; border-bottom: 1px solid #dde1e6 }
td { white-space: nowrap }
th { vertical-align: bottom; border-color: #566070 }
th:first-child, td:first-child { text-align: left }
"""


def page(directory: Path, records: Sequence[Record]) -> str:
    by_genre = {title: list(each) for title, each in groupby(records, _genre_title)}
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>Pencilworks studies</title>\n<style>{_STYLE}</style>",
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


def _genre_title(record: Record) -> str:
    return find_genre(record.setup.study.partition("/")[0]).title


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
