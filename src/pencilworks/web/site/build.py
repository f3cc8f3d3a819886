"""The whole application as plain files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from contextvars import copy_context
from importlib import resources
from pathlib import Path

from pencilworks.formats.files import PathName
from pencilworks.reasoning.grade import grade
from pencilworks.reasoning.records import Fields, record
from pencilworks.service import collection
from pencilworks.service.bodies import check_side
from pencilworks.values.errors import InputError
from pencilworks.values.genre import ENTRY_POINT, all_genres, built_in_genres
from pencilworks.values.puzzle import Puzzle
from pencilworks.web.site import engine as engines
from pencilworks.web.site import folder, pages
from pencilworks.web.site.engine import Files
from pencilworks.web.site.prepared import prepared_replies
from pencilworks.web.site.tools import Say


def site(
    puzzles: Iterable[Puzzle] | None,
    out: PathName,
    *,
    engine: PathName | None = None,
    force: bool = False,
) -> None:
    """Write the page and its solver into the folder `out`, for any static host.

    The site offers `puzzles`, which must be unique, or the bank if they are None. `engine` is the
    `engine` folder of another site, to be copied rather than built. A folder that holds anything
    but an earlier site is refused unless `force`.
    """
    write_site(puzzles, Path(out), Path(engine) if engine else None, force, lambda _: None)


def write_site(
    puzzles: Iterable[Puzzle] | None, out: Path, engine: Path | None, force: bool, say: Say
) -> None:
    folder.check(out, force)
    own = None if puzzles is None else _graded(puzzles)
    solver = engines.copied(engine) if engine else engines.built(say)
    files = {
        **{f"engine/{name}": content for name, content in solver.items()},
        "genres.zip": engines.zipped(_added_genres()),
        "collection.json": json.dumps(own).encode(),
        **copy_context().run(_prepared, own),
        **pages.page_files(),
    }
    folder.write(out, files | {"service-worker.js": pages.service_worker(files)}, force)


def _graded(puzzles: Iterable[Puzzle]) -> list[Fields]:
    records = []
    for place, puzzle in enumerate(puzzles, 1):
        try:
            check_side(puzzle.size, what="the page’s limit")
            records.append(record(puzzle, {"difficulty": grade(puzzle).difficulty}))
        except InputError as error:
            raise InputError(f"puzzle {place} of the input: {error}") from None
    if not records:
        raise InputError("a collection needs at least one puzzle")
    return records


def _prepared(own: Sequence[Fields] | None) -> Files:
    collection.own.set(own)
    return prepared_replies()


def _added_genres() -> Files:
    """The packages of the genres that are plugged in here, registered as pip would have it."""
    files: Files = {}
    points = [f"[{ENTRY_POINT}]"]
    for genre in all_genres()[len(built_in_genres()) :]:
        found = engines.files_under(Path(str(resources.files(genre.package))))
        files |= {f"{genre.package.replace('.', '/')}/{x}": text for x, text in found.items()}
        points.append(f"{genre.name} = {genre.package}:GENRE")
    return files | {"genres-0.dist-info/entry_points.txt": "\n".join(points).encode()}
