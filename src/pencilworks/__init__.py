"""A workbench for Choco Banana, Heteromino, Tasquare and Norinori.

The names here, and `pencilworks.kit` for authors of genres, are the public surface. Every other
module is private. Names load on first use, so that the command starts quickly; `__init__.pyi`
shows them to type checkers.
"""

from importlib import import_module

from pencilworks.version import VERSION

__version__ = VERSION

_HOMES = {
    "errors": ("BudgetError", "InputError", "InputWarning"),
    "puzzle": ("Answer", "Puzzle"),
    "state": ("State",),
    "violation": ("Violation",),
    "formats.reading": ("load", "load_all"),
    "formats.writing": ("write",),
    "jobs.solve": ("Conflict", "Solution", "solve"),
    "jobs.check": ("Verdict", "check"),
    "jobs.steps": ("Step",),
    "jobs.explain": ("Explanation", "Hint", "explain", "hint"),
    "jobs.grade": ("Grade", "grade"),
    "jobs.ladder": ("Fixpoint", "Search", "climb", "search"),
    "jobs.count": ("Count", "count"),
    "jobs.sample": ("sample",),
    "jobs.generate": ("Generated", "generate"),
    "jobs.bank": ("bank",),
    "jobs.suggest": ("Suggestion", "suggest"),
    "jobs.minimise": ("minimise",),
    "publish.render": ("render",),
    "publish.book": ("book",),
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names}
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> object:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'pencilworks' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"pencilworks.{_HOME_OF[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
