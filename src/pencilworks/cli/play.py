"""`play`."""

import threading
import webbrowser
from typing import Annotated

from pencilworks.cli import inputs, options, terminal
from pencilworks.cli.parsing import Argument, Option

PORT = 8470  # The browser keeps saved games by port, so the default never varies.


def play(
    source: Annotated[
        str | None,
        Argument("The puzzle to open: a link, a file in any supported format, or -.", "[INPUT]"),
    ] = None,
    port: Annotated[int, Option("0 takes any free port.", "P", min=0, max=65535)] = PORT,
    host: Annotated[str, Option("0.0.0.0 lets other devices connect.", "ADDRESS")] = "127.0.0.1",
    no_browser: Annotated[bool, Option("Print the address without opening it.")] = False,
    genre: options.Genre = None,
) -> None:
    """Play and set puzzles in the browser, from a server on this machine. Ctrl-C stops it.

    Examples:
      pencilworks play
      pencilworks play "https://puzz.link/p?tasquare/4/4/h5j.j1g2g"
      pencilworks play saved.txt --port 9000 --no-browser
    """
    from pencilworks.web import server

    entry = None
    if source is not None:
        found = inputs.sound_entries([source], genre)
        entry = next(found)
        if next(found, None):
            terminal.note("Opening the first puzzle. Drop the file on the page to choose another.")
    with server.listen(host, port) as listening:
        address = server.page_address(listening, entry)
        if not server.is_private(listening):
            terminal.warn("anyone who can reach this machine can use the server; it has no login")
        terminal.show(f"Pencilworks is at {address}")
        terminal.note("Press Ctrl-C to stop.")
        if not no_browser:
            # A browser in the terminal would not return, so it gets a thread of its own.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve(listening, host)
