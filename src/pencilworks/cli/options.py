"""Arguments and options that several commands share, as annotations for their parameters."""

from typing import Annotated

from pencilworks.cli.parsing import Argument, Option

_INPUT = "A link, a file in any supported format, or - for standard input."
_SIZE = Option("--size", metavar="S", help="8, or 6x9 with rows first.")

Inputs = Annotated[list[str], Argument(metavar="INPUT...", help=_INPUT)]
Input = Annotated[str, Argument(metavar="INPUT", help=_INPUT)]
GenreArgument = Annotated[str, Argument(metavar="GENRE", help="A genre's name.")]
Genre = Annotated[
    str | None,
    Option("--genre", metavar="GENRE", help="The genre, where the input does not name it."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Timeout = Annotated[
    float | None,
    Option("--timeout", metavar="S", positive=True, help="Give up on a puzzle after S seconds."),
]
RunTimeout = Annotated[
    float | None,
    Option("--timeout", metavar="S", positive=True, help="Stop the run after S seconds."),
]
Variants = Annotated[
    list[str] | None,
    Option("--variant", metavar="V", help="Change the rules. May be repeated."),
]
UpTo = Annotated[str | None, Option("--up-to", metavar="RUNG", help="Use no rung above this one.")]
Without = Annotated[
    list[str] | None,
    Option("--without", metavar="RUNG", help="Switch a rung off. May be repeated."),
]
Size = Annotated[str, _SIZE]
OptionalSize = Annotated[str | None, _SIZE]
Count = Annotated[int, Option("--count", metavar="N", min=1, help="How many to make.")]
Seed = Annotated[
    int, Option("--seed", metavar="K", help="The same seed gives the same output anywhere.")
]
Jobs = Annotated[
    int,
    Option("--jobs", short="-j", metavar="J", min=0, help="Worker processes; 0 for one a core."),
]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Send the work to this Dask cluster."),
]
Force = Annotated[bool, Option("--force", help="Overwrite the output file if it exists.")]
