"""`site`."""

import shlex
from datetime import date
from pathlib import Path
from typing import Annotated

from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.formats.dates import read_date
from pencilworks.values.errors import InputError

Engine = Annotated[
    Path | None, Option("Copy this `engine` folder of another site, and build none.", "DIR")
]
Until = Annotated[str | None, Option("Leave puzzles with a later date out of the site.", "DATE")]


def until_date(given: str | None) -> date | None:
    try:
        return None if given is None else read_date(given)
    except InputError as error:
        raise InputError(f"--until: {error}") from None


def site(
    out: Annotated[Path, Option("A new or empty folder, or an earlier site.", "DIR")],
    sources: Annotated[
        list[str] | None,
        Argument("Your own puzzles, to be offered in place of the bank.", "[INPUT...]"),
    ] = None,
    name: Annotated[str, Option("The site's name, in place of Pencilworks.", "TEXT")] = "",
    introduction: Annotated[Path | None, Option("Plain text for the front page.", "FILE")] = None,
    url: Annotated[str, Option("Where the site will be, for the links of its feed.", "URL")] = "",
    until: Until = None,
    engine: Engine = None,
    force: Annotated[bool, Option("Write among other files, and over edited ones.")] = False,
    genre: options.Genre = None,
) -> None:
    """Write the player and the editor as plain files, which any web host can serve.

    The solver then runs in the visitor's browser, offline too. The first build fetches its tools
    with micromamba, mamba or conda, and takes a few minutes.

    Puzzles whose records have a `date` make a daily site, with an archive and a feed. Future ones
    are hidden, but anyone can read them from the files unless --until leaves them out.

    Examples:
      pencilworks site --out public
      pencilworks site winter.jsonl --out public
      pencilworks site year.jsonl --name "The Daily Square" --until 2027-01-31 --out public
    """
    from pencilworks.publish.prose import read_prose
    from pencilworks.web.site.build import write_site
    from pencilworks.web.site.masthead import Masthead, checked_url

    words = read_prose(introduction) if introduction else ""
    masthead = Masthead(name, words, checked_url(url), until_date(until))
    entries = inputs.sound_entries(sources, genre) if sources else None
    write_site(entries, out, masthead, engine, force, terminal.note)
    shown = terminal.one_line(shlex.quote(str(out)))
    terminal.note(f"Wrote {shown}. To try it: python3 -m http.server -b 127.0.0.1 -d {shown}")
