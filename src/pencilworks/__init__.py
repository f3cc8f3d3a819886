"""A workbench for Choco Banana, Heteromino, Tasquare and Norinori.

The names here, and `pencilworks.kit` for authors of genres, are the public surface. Every other
module is private. Names load on first use, so that the command starts quickly; `__init__.pyi`
shows them to type checkers.
"""

import sys
from importlib import import_module

from pencilworks.values.version import VERSION

__version__ = VERSION

_HOMES = {
    "values.errors": ("BudgetError", "InputError", "InputWarning"),
    "values.puzzle": ("Answer", "Puzzle"),
    "values.state": ("State",),
    "values.violation": ("Violation",),
    "formats.reading": ("load", "load_all"),
    "formats.writing": ("write",),
    "solving.solve": ("Conflict", "Solution", "solve"),
    "solving.check": ("Verdict", "check"),
    "reasoning.steps": ("Case", "Step"),
    "reasoning.lessons": ("Lesson", "techniques"),
    "reasoning.explain": ("Explanation", "Hint", "explain", "hint"),
    "reasoning.grade": ("Grade", "grade"),
    "reasoning.ladder": ("Fixpoint", "Search", "climb", "search"),
    "counting.count": ("Count", "count"),
    "counting.sample": ("sample",),
    "compose.generate": ("Generated", "generate"),
    "compose.shortfall": ("Unfinished",),
    "compose.themes.choosing": ("themes",),
    "compose.bank": ("bank",),
    "compose.suggest": ("Suggestion", "suggest"),
    "compose.minimise": ("minimise",),
    "service.rendering": ("render",),
    "publish.book": ("book",),
    "web.site.build": ("site",),
    "editions.making": ("Edition", "edition"),
}


def _lazily(namespace, homes, offered=lambda value: value):
    """The `__all__` and `__getattr__` of a module whose names live in these others."""
    home_of = {name: module for module, names in homes.items() for name in names}

    def load(name):
        if name not in home_of:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        namespace[name] = offered(getattr(import_module(f"pencilworks.{home_of[name]}"), name))
        return namespace[name]

    return sorted(home_of), load


def _offered(value):
    from pencilworks.arguments import accepting

    return value if isinstance(value, type) else accepting(value)


__all__, __getattr__ = _lazily(globals(), _HOMES, _offered)

# A pickle names the module of its class, and those of version 0.1 name these.
sys.modules["pencilworks.puzzle"] = sys.modules["pencilworks.state"] = sys.modules[__name__]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
