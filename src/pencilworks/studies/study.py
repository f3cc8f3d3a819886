"""A study is a function from a `Lab` to a `Result`, with its parameters for full and quick runs."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pencilworks.studies.lab import Lab
from pencilworks.studies.results import Result
from pencilworks.studies.shelves import Maker

Choice = tuple[int, int] | tuple[Sequence[int | str], Sequence[int | str]]
"""A parameter's value in a full run, and in a quick one."""

_BANK_PARAMETERS: dict[str, Choice] = {"sizes": ((), ()), "boards": (40, 6)}


@dataclass(frozen=True)
class Study:
    name: str
    question: str
    method: str
    run: Callable[[Lab], Result]
    choices: Mapping[str, Choice]
    with_crafted: bool = False
    """Whether it looks at the bank's crafted puzzles too."""

    @property
    def on_bank(self) -> bool:
        return "boards" in self.choices

    def at(self, **choices: Choice) -> Study:
        """The same study, with a genre's own parameters."""
        return replace(self, choices={**self.choices, **choices})

    def beside(self, *makers: Maker) -> Study:
        """The same study, with a shelf from each of these makers too."""
        method = " ".join([self.method, *(maker.about for maker in makers)])
        return replace(self, method=method, run=lambda lab: self.run(replace(lab, makers=makers)))


def study(
    *, on_bank: bool = False, with_crafted: bool = False, **choices: Choice
) -> Callable[[Callable[[Lab], Result]], Study]:
    """Make a study named after its function, whose docstring is the question, then the method.

    `sizes` is a list of sizes, and every other parameter a positive whole number. A study
    `on_bank` also has `boards`, and by default the sizes that the bank has.
    """

    def declare(run: Callable[[Lab], Result]) -> Study:
        question, _, method = inspect.cleandoc(run.__doc__ or "").partition("\n\n")
        name = run.__name__.strip("_").replace("_", "-")
        every = {**_BANK_PARAMETERS, **choices} if on_bank else choices
        return Study(name, question, " ".join(method.split()), run, every, with_crafted)

    return declare
