"""Arguments and options that several commands share, as annotations for their parameters."""

from typing import Annotated, Literal

from pencilworks.cli.parsing import Argument, Option

_INPUT = "A link, a file in any supported format, or - for standard input."

Difficulty = Literal["easy", "medium", "hard", "expert"]
Style = Literal["plain", "crafted"]
Symmetry = Literal["none", "rotate", "mirror"]

Inputs = Annotated[list[str], Argument(_INPUT, "INPUT...")]
Genre = Annotated[str | None, Option("The genre, where the input does not name it.", "GENRE")]
Json = Annotated[bool, Option("Print one JSON object a line.", flag="--json")]
Timeout = Annotated[
    float | None, Option("Give up on a puzzle after S seconds.", "S", positive=True)
]
RunTimeout = Annotated[float | None, Option("Stop the run after S seconds.", "S", positive=True)]
Variants = Annotated[
    list[str] | None, Option("Change the rules. May be repeated.", "V", flag="--variant")
]
UpTo = Annotated[str | None, Option("Use no rung above this one.", "RUNG")]
Without = Annotated[list[str] | None, Option("Switch a rung off. May be repeated.", "RUNG")]
OptionalSize = Annotated[str | None, Option("8, or 6x9 with rows first.", "S")]
Count = Annotated[int, Option("How many to make.", "N", min=1)]
Seed = Annotated[int, Option("The same seed gives the same output anywhere.", "K")]
Jobs = Annotated[int, Option("Worker processes; 0 for one a core.", "J", short="-j", min=0)]
Scheduler = Annotated[str | None, Option("Send the work to this Dask cluster.", "ADDRESS")]
Force = Annotated[bool, Option("Overwrite the output file if it exists.")]
