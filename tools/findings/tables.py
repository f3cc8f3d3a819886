"""The page of all a genre's studies, with their methods and tables."""

from collections.abc import Iterator

from pencilworks.studies import report
from pencilworks.studies.records import Record
from pencilworks.studies.results import Table
from pencilworks.values.genre import Genre
from tools.findings.markdown import filled, grid
from tools.findings.output import Output

TABLES = "tables.md"

_LONGEST_TABLE = 32


def tables_page(kind: Genre, output: Output, source: str) -> Iterator[str]:
    yield f"# {kind.title}: every study"
    yield filled(
        f"The tables behind [the findings](../{kind.name}.md), from `pencilworks study "
        f"{kind.name}` with {source}. The [researchers' guide](../../researchers.md) explains the "
        f"methods, and the [genre's page](../../genres/{kind.name}.md) its rungs and variants."
    )
    yield filled(report.KEY)
    rows = [[f"[{name}](#{name})", each.question] for name, each in output.records.items()]
    yield grid(["study", "question"], rows, "---")
    for name, record in output.records.items():
        yield f"## {name}"
        yield from _study(record)


def _study(record: Record) -> Iterator[str]:
    yield f"**{record.question}**"
    yield filled(record.results.summary)
    yield filled(record.method)
    plots = {table.name: file for file, table in record.plots().items()}
    for table in record.results.tables:
        if table.name in plots:
            yield _image(table.title, plots[table.name])
        yield from _table(record, table)
    if boards := record.boards():
        pictures = [_image(board.caption, file) for file, board in boards.items()]
        yield grid([board.caption for board in boards.values()], [pictures], ":-:")
    yield f"```sh\n{record.command}\n```"
    yield filled(report.source(record))


def _image(label: str, file: str) -> str:
    return f"![{label}]({file.partition('/')[2]})"


def _table(record: Record, table: Table) -> Iterator[str]:
    if len(table.rows) > _LONGEST_TABLE:
        yield filled(
            f"{table.title} ({table.basis}): the command writes the {len(table.rows)} rows to "
            f"`{record.table_file(table)}`."
        )
    else:
        yield f"{table.title} ({table.basis}):"
        yield grid(table.columns, table.texts(), "--:")
