"""Write docs/findings from the output of a full run, for every genre or for those named.

pencilworks study all --out results --jobs 0
python -m tools.make_findings results [GENRE...]
"""

import shutil
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from pencilworks.studies import records
from pencilworks.studies.catalogue import studies_of
from pencilworks.studies.records import Record
from pencilworks.values.genre import Genre, built_in_genres, find_genre
from pencilworks.values.version import VERSION
from tools.findings import pages
from tools.findings.output import Output
from tools.findings.tables import TABLES, tables_page

PAGES = Path(__file__).parents[1] / "docs" / "findings"

_DIGEST_SHOWN = 12


def source(kind: Genre) -> str:
    digests = {x: y for each in studies_of(kind) for x, y in each.digests().items()}
    banks = ", ".join(f"{name} `{digest[:_DIGEST_SHOWN]}`" for name, digest in digests.items())
    return f"Pencilworks {VERSION}, seed 0 and the bank ({banks})"


def full_run(directory: Path, kind: Genre) -> list[Record]:
    """A genre's studies, as today's version and bank give them with no flags."""
    found = []
    for each in studies_of(kind):
        record = records.read(directory, each.name)
        if record is None or not record.is_whole(directory):
            raise SystemExit(f"{directory} does not hold {each.name}")
        bank = {**each.digests(), "own": None} if each.study.on_bank else None
        usual = records.Setup(each.name, VERSION, 0, each.parameters(), bank)
        if (record.setup, record.method) != (usual, each.study.method):
            raise SystemExit(
                f"{each.name} was run with another version, method, bank, seed or parameters"
            )
        found.append(record)
    return found


def files_of(directory: Path, kind: Genre) -> dict[str, str]:
    """A genre's pages and pictures, by their paths from docs/findings."""
    output = Output(full_run(directory, kind))
    words = import_module(f"tools.findings.{kind.name.replace('-', '_')}")
    headlines = [each(output) for each in words.HEADLINES]
    found = {
        f"{kind.name}.md": _page(pages.findings_page(kind, output, words, headlines)),
        f"{kind.name}/{TABLES}": _page(tables_page(kind, output, source(kind))),
    }
    for place, headline in enumerate(headlines, 1):
        found[pages.picture_file(kind, place)] = pages.picture(headline)
    for record in output.records.values():
        for name in (*record.plots(), *record.boards()):
            found[name] = (directory / name).read_text(encoding="utf-8")
    return found


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"


def main(arguments: list[str]) -> None:
    if not arguments:
        raise SystemExit(__doc__)
    kinds = list(map(find_genre, arguments[1:])) or built_in_genres()
    made = {kind: files_of(Path(arguments[0]), kind) for kind in kinds}
    for kind, files in made.items():
        shutil.rmtree(PAGES / kind.name, ignore_errors=True)
        (PAGES / kind.name).mkdir(parents=True)
        for name, content in files.items():
            (PAGES / name).write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
