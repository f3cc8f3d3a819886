"""`site`."""

import shlex
from pathlib import Path
from typing import Annotated

from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Argument, Option


def site(
    out: Annotated[Path, Option("A new or empty folder, or an earlier site.", "DIR")],
    sources: Annotated[
        list[str] | None,
        Argument("Your own puzzles, to be offered in place of the bank.", "[INPUT...]"),
    ] = None,
    engine: Annotated[
        Path | None, Option("Copy this `engine` folder of another site, and build none.", "DIR")
    ] = None,
    force: Annotated[bool, Option("Write into a folder that holds other files.")] = False,
    genre: options.Genre = None,
) -> None:
    """Write the player and the editor as plain files, which any web host can serve.

    The solver then runs in the visitor's browser, offline too. The first build fetches its tools
    with micromamba, mamba or conda, and takes a few minutes.

    Examples:
      pencilworks site --out public
      pencilworks site winter.jsonl --out public
    """
    from pencilworks.web.site.build import write_site

    puzzles = (each.puzzle for each in inputs.sound_entries(sources, genre)) if sources else None
    write_site(puzzles, out, engine, force, terminal.note)
    shown = terminal.one_line(shlex.quote(str(out)))
    terminal.note(f"Wrote {shown}. To try it: python3 -m http.server -b 127.0.0.1 -d {shown}")
