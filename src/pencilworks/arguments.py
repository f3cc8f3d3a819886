"""The public functions accept what is plainly meant, and otherwise say what they want.

A parameter is converted by its name, or its type if that is entries, here at the surface. So the
package itself passes exact types.
"""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from numbers import Real
from os import PathLike
from typing import TYPE_CHECKING, Any

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

if TYPE_CHECKING:
    from pencilworks.formats.entry import Entry
    from pencilworks.formats.reading import Rules

_Convert = Callable[[Any, Any], object]

_PUZZLE = "a Puzzle, or a link, text, record or path that holds one"


def accepting(function: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(function)
    names = list(signature.parameters)

    @cache  # Binding a call takes a good part of the time of solving a small puzzle.
    def conversions(count: int, *keywords: str) -> list[tuple[str, str, _Convert, bool]]:
        """For each argument: its name, what is wanted, its conversion, and whether None will do."""
        try:
            call = signature.bind(*range(count), **dict.fromkeys(keywords))
        except TypeError as error:
            raise TypeError(f"{function.__name__}(): {error}") from None
        found = []
        for name in call.arguments:
            annotation = str(signature.parameters[name].annotation)
            key = "entries" if "Entry" in annotation else name
            key = "board" if annotation == "str | Puzzle" else key
            if key not in _CONVERSIONS:
                continue
            wanted, convert = _CONVERSIONS[key]
            if name == "puzzle" and "Iterable" in annotation:
                convert = _one_or_many
            # No marks is a matter for the function, as is leaving out what is optional.
            found.append((name, wanted, convert, name == "answer" or "None" in annotation))
        return found

    @wraps(function)
    def public(*positional: Any, **named: Any) -> Any:
        given = dict(zip(names, positional, strict=False), **named)
        if "variants" in names:
            given.setdefault("variants", ())  # A record's own are added to it.
        for name, wanted, convert, optional in conversions(len(positional), *named):
            if (value := given[name]) is None and optional:
                continue
            if (converted := convert(value, given)) is None:
                kind = type(value).__name__
                raise TypeError(f"{function.__name__}(): `{name}` must be {wanted}, not {kind}")
            given[name] = converted
        leading = [given.pop(name) for name in names[: len(positional)]]
        return function(*leading, **given)

    public.__module__ = __package__  # Where a pickle finds it.
    return public


def _entry(value: object, rules: "Rules") -> "Entry | None":
    """One puzzle, with all that came with it."""
    from pencilworks.formats.entry import Entry
    from pencilworks.formats.reading import admitted, load_entry
    from pencilworks.formats.record import read_record
    from pencilworks.formats.variants import honouring

    if isinstance(held := getattr(value, "puzzle", value), Puzzle):
        return admitted(honouring(Entry(held), getattr(value, "variants", ())), rules)
    if isinstance(value, Mapping):
        return admitted(read_record(value), rules)
    return load_entry(value, rules=rules) if isinstance(value, str | PathLike) else None


def _entries(value: object, _: object = None) -> "Iterable[Entry] | None":
    """Puzzles, each with the answer and the fields that its file or record gives it."""
    from pencilworks.formats.reading import sound_entries
    from pencilworks.formats.variants import honouring

    def item(each: object) -> "Iterable[Entry]":
        if (found := _entries(each)) is None:
            raise TypeError(f"each of the puzzles must be {_PUZZLE}, not {type(each).__name__}")
        return found

    if isinstance(value, str | PathLike):
        return sound_entries(value, rules=honouring)
    if one := _entry(value, honouring):
        return [one]
    return (x for each in value for x in item(each)) if isinstance(value, Iterable) else None


def _puzzle(value: object, given: dict[str, Any]) -> Puzzle | None:
    if isinstance(value, Puzzle):
        return value
    from pencilworks.formats.variants import honouring, setting_aside

    entry = _entry(value, honouring if "variants" in given else setting_aside)
    return _with_variants([entry], given)[0] if entry else None


def _puzzles(value: object, _: object) -> Iterable[Puzzle] | None:
    from pencilworks.formats.reading import standard_board

    entries = _entries(value)
    return None if entries is None else map(standard_board, entries)


def _one_or_many(value: object, given: dict[str, Any]) -> Puzzle | list[Puzzle] | None:
    if (entries := _entries(value)) is None:
        return None
    found = _with_variants(list(entries), given)
    return found[0] if len(found) == 1 else found


def _with_variants(entries: "list[Entry]", given: dict[str, Any]) -> list[Puzzle]:
    """The puzzles, whose variants join those of the call."""
    if len({each.variants for each in entries}) > 1:
        raise InputError("the puzzles are under different variants; pass each sort on its own")
    for entry in entries[:1]:
        if entry.variants:
            asked = entry.puzzle.kind.checked_variants(given["variants"])
            given["variants"] = entry.variants | asked
    return [each.puzzle for each in entries]


def _board(value: object, given: dict[str, Any]) -> object:
    """A genre, or a puzzle whose answers are all wanted."""
    from pencilworks.formats.entry import unmarked
    from pencilworks.formats.sources import is_text
    from pencilworks.formats.variants import honouring

    names_puzzle = isinstance(value, str) and (is_text(value) or "." in value)
    if not names_puzzle and (genre := _genre(value, given)) is not None:
        return genre
    entry = _entry(value, lambda each: unmarked(honouring(each)))
    return _with_variants([entry], given)[0] if entry else None


def _genre(value: object, _: object) -> str | None:
    return value.name if isinstance(value, Genre) else value if isinstance(value, str) else None


def _marks(wanted: Any) -> _Convert:
    def convert(value: Any, given: dict[str, Any]) -> object:
        from pencilworks.formats.reading import load_marks
        from pencilworks.formats.record import given_marks

        if isinstance(value, bool | State) or not isinstance(given.get("puzzle"), Puzzle):
            return value
        # A result stands for the answer or state that it holds.
        value = getattr(value, wanted, None) or next(iter(getattr(value, "answers", ())), value)
        puzzle = given["puzzle"]
        if variants := given.get("variants", ()):
            variants = given["variants"] = puzzle.kind.checked_variants(variants)
        if isinstance(value, PathLike) or (isinstance(value, str) and os.path.isfile(value)):  # noqa: PTH113
            return load_marks(value, puzzle, wanted, variants)
        readable = isinstance(value, Iterable | State)
        return given_marks(puzzle, value, wanted, variants) if readable else None

    return convert


def _only(*kinds: type) -> Callable[[object, object], object]:
    return lambda value, _: value if isinstance(value, kinds) else None


_MARKS = "a State, a list of rows, or a text, record or path that holds marks"
_CONVERSIONS: dict[str, tuple[str, _Convert]] = {
    "puzzle": (_PUZZLE, _puzzle),
    "puzzles": ("puzzles, or a link, text or path that holds them", _puzzles),
    "entries": ("puzzles, or links, texts or paths that hold them", _entries),
    "board": (f"a genre's name, or {_PUZZLE}", _board),
    "genre": ("a genre's name", _genre),
    "answer": (_MARKS, _marks("answer")),
    "state": (_MARKS, _marks("state")),
    **dict.fromkeys(("out", "plan"), ("a path", _only(str, PathLike))),
    "format": ("a format's name", _only(str)),
    "encoding": ("an encoding's name", _only(str)),
    "timeout": ("a number of seconds", _only(Real)),
    **dict.fromkeys(("cap", "count", "limit", "per_page", "step"), ("a number", _only(Real))),
}
