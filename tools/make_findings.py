"""Write docs/findings from the output of a full run.

pencilworks study all --out results --jobs 0
python -m tools.make_findings results
"""

import shutil
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from pencilworks.studies import records, report, shelves
from pencilworks.studies.catalogue import studies_of
from pencilworks.studies.records import Record
from pencilworks.studies.results import Table
from pencilworks.values.genre import Genre, all_genres
from pencilworks.values.version import VERSION

PAGES = Path(__file__).parents[1] / "docs" / "findings"

_LONGEST_TABLE = 32
_DIGEST_SHOWN = 12


def bank_mark(kind: Genre) -> str:
    return shelves.digest(shelves.shipped(kind.name))[:_DIGEST_SHOWN]


def full_run(directory: Path, kind: Genre) -> list[Record]:
    """A genre's studies, as today's version and bank give them with no flags."""
    found = []
    for each in studies_of(kind):
        record = records.read(directory, each.name)
        if record is None or not record.is_whole(directory):
            raise SystemExit(f"{directory} does not hold {each.name}")
        setup, bank = record.setup, record.setup.bank
        usual = (setup.pencilworks, setup.seed, setup.parameters) == (VERSION, 0, each.parameters())
        if not usual or (bank and (bank["own"] or not bank["shipped"].startswith(bank_mark(kind)))):
            raise SystemExit(f"{each.name} was run with another version, bank, seed or parameters")
        found.append(record)
    return found


def write_page(directory: Path, kind: Genre, found: list[Record], pages: Path) -> None:
    shutil.rmtree(pages / kind.name, ignore_errors=True)
    (pages / kind.name).mkdir(parents=True)
    for record in found:
        for name in (*record.plots(), *record.boards()):
            shutil.copyfile(directory / name, pages / name)
    blocks = [*_opening(kind, found), *(block for each in found for block in _section(each))]
    (pages / f"{kind.name}.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def _opening(kind: Genre, found: list[Record]) -> Iterator[str]:
    yield f"# Findings: {kind.title}"
    yield _filled(
        f"Written by `python -m tools.make_findings` from `pencilworks study {kind.name}`, with "
        f"Pencilworks {VERSION}, seed 0 and the bank `{bank_mark(kind)}`. The "
        "[researchers' guide](../researchers.md) explains the methods, and the "
        f"[genre's page](../genres/{kind.name}.md) its rungs and variants."
    )
    yield _filled(report.KEY)
    names = [each.setup.study.partition("/")[2] for each in found]
    rows = [[f"[{name}](#{name})", each.question] for name, each in zip(names, found, strict=True)]
    yield _markdown(["study", "question"], rows, "---")


def _section(record: Record) -> Iterator[str]:
    yield f"## {record.setup.study.partition('/')[2]}"
    yield f"**{record.question}**"
    yield _filled(record.results.summary)
    yield _filled(record.method)
    plots = {table.name: file for file, table in record.plots().items()}
    for table in record.results.tables:
        if table.name in plots:
            yield f"![{table.title}]({plots[table.name]})"
        yield from _table(record, table)
    if boards := record.boards():
        pictures = [f"![{board.caption}]({file})" for file, board in boards.items()]
        yield _markdown([board.caption for board in boards.values()], [pictures], ":-:")
    yield f"```sh\n{record.command}\n```"
    yield _filled(report.source(record))


def _table(record: Record, table: Table) -> Iterator[str]:
    if len(table.rows) > _LONGEST_TABLE:
        yield _filled(
            f"{table.title} ({table.basis}): the command writes the {len(table.rows)} rows to "
            f"`{record.table_file(table)}`."
        )
    else:
        yield f"{table.title} ({table.basis}):"
        yield _markdown(table.columns, table.texts(), "--:")


def _markdown(header: list[str], rows: list[list[str]], rule: str) -> str:
    head, *body = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in (header, *rows))
    return "\n".join([f"| {head} |", f"|{rule}" * len(header) + "|", *(f"| {x} |" for x in body)])


def _filled(text: str) -> str:
    return textwrap.fill(text, 100, break_on_hyphens=False, break_long_words=False)


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        raise SystemExit(__doc__)
    directory = Path(arguments[0])
    runs = {kind: full_run(directory, kind) for kind in all_genres() if shelves.shipped(kind.name)}
    for kind, found in runs.items():
        write_page(directory, kind, found, PAGES)


if __name__ == "__main__":
    main(sys.argv[1:])
