"""A genre's modules, each checked against a protocol when a job first needs it.

A protocol names a part's hooks, and gives a default for each optional one. It lives beside the
code that calls them. `tests/genres/hooks.py` has mypy hold the built-in genres to all of them.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import Any, Generic, TypeVar, cast, get_args, get_origin

from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre

Hooks = TypeVar("Hooks")


class Part(Generic[Hooks]):
    """The module of this name in a genre's package, seen through a protocol."""

    def __init__(self, name: str, protocol: type) -> None:
        self.name, self.protocol = name, protocol

    def of(self, kind: Genre) -> Hooks:
        """`InputError` if the genre lacks the part."""
        return cast(Hooks, _hooks(kind.part(self.name), self.protocol))

    def find(self, kind: Genre) -> Hooks | None:
        return self.of(kind) if kind.has(self.name) else None


@cache
def declared(protocol: type) -> dict[str, Any]:
    """The type of each hook, by name."""
    bases = reversed(protocol.__mro__)
    return {name: hint for base in bases for name, hint in inspect.get_annotations(base).items()}


@cache
def _hooks(module: ModuleType, protocol: type) -> SimpleNamespace:
    return SimpleNamespace(**{name: _hook(module, protocol, name) for name in declared(protocol)})


def _hook(module: ModuleType, protocol: type, name: str) -> object:
    optional = hasattr(protocol, name)
    if hasattr(module, name):
        if not (fault := _misfit(name, getattr(module, name), declared(protocol)[name])):
            return getattr(module, name)
        if optional and _is_used(module, name):
            fault = ""  # It is the genre's own function, and only shares a hook's name.
    else:
        fault = _misspelling(module, name, declared(protocol))
        fault = fault or ("" if optional else f"`{name}` is missing")
    if fault:
        raise InputError(f"in {module.__name__}, {fault}")
    return getattr(protocol, name)


def _misfit(name: str, value: Any, hint: Any) -> str:
    """Why a value cannot be called as its hook is, if the hook is a function."""
    calls = [each for each in (hint, *get_args(hint)) if get_origin(each) is Callable]
    for arguments, _ in map(get_args, calls):
        try:
            inspect.signature(value).bind(*arguments)
        except TypeError:
            return f"`{name}` must be a function of {len(arguments)} argument(s)"
    return ""


def _misspelling(module: ModuleType, hook: str, hooks: dict[str, Any]) -> str:
    """Blames a name that is like an absent hook's, and that the genre itself has no use for."""
    for name in vars(module):
        alike = not name.startswith("_") and name not in hooks and _is_near(name, hook)
        if alike and not _is_used(module, name):
            return f"`{name}` is not a hook, and nothing uses it; did you mean `{hook}`?"
    return ""


def _is_near(name: str, hook: str) -> bool:
    """Equal but for case, or after dropping a letter from either or both."""
    one, other = ({x, *(x[:i] + x[i + 1 :] for i in range(len(x)))} for x in (name, hook))
    return name.lower() == hook.lower() or not one.isdisjoint(other)


def _is_used(module: ModuleType, name: str) -> bool:
    """Whether the code of the genre's package reads this name anywhere."""
    import ast
    from pathlib import Path

    if Path(module.__file__ or "").suffix == ".pyc":  # As in the static site: no source to read.
        return True
    files = Path(module.__file__ or "").parent.rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    reads = (x for x in nodes if isinstance(x, ast.Name | ast.Attribute))
    return any(
        isinstance(x.ctx, ast.Load) and name == (x.id if isinstance(x, ast.Name) else x.attr)
        for x in reads
    )
