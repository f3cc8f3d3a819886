"""`pencilworks themes`."""

import json
from typing import Annotated

from pencilworks.cli import options, terminal
from pencilworks.cli.parsing import Argument
from pencilworks.compose.themes import choosing
from pencilworks.values.genre import all_genres, find_genre


def themes(
    genre: Annotated[str | None, Argument("A genre's name; by default, all.", "[GENRE]")] = None,
    as_json: options.Json = False,
) -> None:
    """List the looks that `generate --theme` can give a puzzle.

    Examples:
      pencilworks themes tasquare
      pencilworks generate tasquare --size 10 --style crafted --theme ring
    """
    for kind in all_genres() if genre is None else [find_genre(genre)]:
        found = choosing.themes(kind.name)
        if as_json:
            for name, text in found.items():
                terminal.emit(json.dumps({"genre": kind.name, "theme": name, "description": text}))
            continue
        width = max(map(len, found), default=0)
        lines = [f"  {name:{width}}  {text}" for name, text in found.items()]
        heading = terminal.paint(kind.title, "bold")
        terminal.show("\n".join([heading, *(lines or ["  It has no themes."])]))
