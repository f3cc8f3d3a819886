"""The whole application as plain files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from contextvars import copy_context
from datetime import date
from importlib import resources
from pathlib import Path

from pencilworks.formats.dates import date_of, read_date
from pencilworks.formats.entry import Entry
from pencilworks.formats.files import PathName
from pencilworks.formats.reading import standard_board
from pencilworks.formats.results import Fields, record
from pencilworks.publish.prose import read_prose
from pencilworks.reasoning.grade import rate
from pencilworks.service import collection
from pencilworks.service.bodies import check_side
from pencilworks.values.errors import InputError, warn
from pencilworks.values.genre import ENTRY_POINT, all_genres, built_in_genres
from pencilworks.values.phrases import counted
from pencilworks.web.site import engine as engines
from pencilworks.web.site import folder, pages
from pencilworks.web.site.engine import Files
from pencilworks.web.site.feed import FEED, feed
from pencilworks.web.site.masthead import Masthead, check_until, checked_url
from pencilworks.web.site.prepared import prepared_replies
from pencilworks.web.site.tools import Say


def site(
    puzzles: Iterable[Entry] | None,
    out: PathName,
    *,
    name: str = "",
    introduction: PathName | None = None,
    url: str = "",
    until: date | str | None = None,
    engine: PathName | None = None,
    force: bool = False,
) -> None:
    """Write the page and its solver into the folder `out`, for any static host.

    The site offers `puzzles`, which must be unique, or the bank if they are None. Those whose
    records have a `date` appear on that day, but can be read from the files before it, unless
    `until` leaves them out. `introduction` is a text file, and `url` is where the site will be.

    `engine` is the `engine` folder of another site, to be copied rather than built. A folder that
    holds anything but an earlier site is refused unless `force`.
    """
    words = read_prose(Path(introduction)) if introduction else ""
    masthead = Masthead(name, words, checked_url(url), None if until is None else read_date(until))
    copied = Path(engine) if engine else None
    write_site(puzzles, Path(out), masthead, copied, force, lambda _: None)


def write_site(
    entries: Iterable[Entry] | None,
    out: Path,
    masthead: Masthead,
    engine: Path | None,
    force: bool,
    say: Say,
) -> None:
    folder.check(out, force)
    if entries is None and (masthead.introduction or masthead.until):
        raise InputError("an introduction and --until go with puzzles of your own; name their file")
    own = None if entries is None else _graded(entries, masthead.until)
    dates = [each["date"] for each in own or () if "date" in each]
    solver = engines.copied(engine) if engine else engines.built(say)
    files = {
        **{f"engine/{name}": content for name, content in solver.items()},
        "genres.zip": engines.zipped(_added_genres()),
        "collection.json": json.dumps(own).encode(),
        **copy_context().run(_prepared, own),
        **pages.page_files(masthead, has_feed=bool(dates)),
    }
    # The feed is not for use offline, and a change to it alone is no new version.
    files["service-worker.js"] = pages.service_worker(files)
    today = date.today()
    if own and dates:
        files[FEED] = feed(own, masthead, masthead.until or today)
    folder.write(out, files, force)
    if not masthead.until and (ahead := sum(each > str(today) for each in dates)):
        warn(
            f"the site holds {counted(ahead, 'puzzle')} dated after today. The page hides each "
            "until its day, but anyone can read it from the files; --until DATE leaves later "
            "ones out. The feed ends today, and grows only when the site is written again"
        )


def _graded(entries: Iterable[Entry], until: date | None) -> list[Fields]:
    records, days = [], []
    for place, entry in enumerate(entries, 1):
        try:
            days.append(day := date_of(entry))
            if not (day and until and day > until):
                check_side(entry.puzzle.size, what="the page’s limit")
                fields = {"difficulty": rate(standard_board(entry)).difficulty}
                records.append(record(entry.puzzle, fields | ({"date": str(day)} if day else {})))
        except InputError as error:
            raise InputError(f"puzzle {place} of the input: {error}") from None
    if until:
        check_until(until, days)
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
