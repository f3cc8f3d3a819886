"""Arguments and options that several commands share, as annotations for their parameters."""

import math
from typing import Annotated

import typer


def _seconds(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter(f"a timeout is a positive number of seconds, not {value:g}")
    return value


_INPUT = "A link, a file in any supported format, or - for standard input."

Inputs = Annotated[list[str], typer.Argument(metavar="INPUT...", help=_INPUT, show_default=False)]
Input = Annotated[str, typer.Argument(metavar="INPUT", help=_INPUT, show_default=False)]
GenreArgument = Annotated[
    str, typer.Argument(metavar="GENRE", help="A genre's name.", show_default=False)
]
Genre = Annotated[
    str | None,
    typer.Option("--genre", metavar="GENRE", help="The genre, where the input does not name it."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Timeout = Annotated[
    float | None,
    typer.Option(
        "--timeout", metavar="S", callback=_seconds, help="Give up on a puzzle after S seconds."
    ),
]
Variants = Annotated[
    list[str] | None,
    typer.Option("--variant", metavar="V", help="Change the rules. May be repeated."),
]
UpTo = Annotated[
    str | None, typer.Option("--up-to", metavar="RUNG", help="Use no rung above this one.")
]
Without = Annotated[
    list[str] | None,
    typer.Option("--without", metavar="RUNG", help="Switch a rung off. May be repeated."),
]
Size = Annotated[
    str, typer.Option("--size", metavar="S", help="8, or 6x9 with rows first.", show_default=False)
]
Count = Annotated[int, typer.Option("--count", metavar="N", min=1, help="How many to make.")]
Seed = Annotated[
    int, typer.Option("--seed", metavar="K", help="The same seed gives the same output anywhere.")
]
Jobs = Annotated[
    int,
    typer.Option("--jobs", "-j", metavar="J", min=0, help="Worker processes; 0 for one a core."),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Send the work to this Dask cluster."),
]
Force = Annotated[bool, typer.Option("--force", help="Overwrite the output file if it exists.")]
