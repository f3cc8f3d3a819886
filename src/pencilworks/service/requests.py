"""Declaring a request, and the list of them all.

A request is one function under `@serves`. Its parameters say what it takes: a dataclass is the JSON
body, `bytes` is the body as it came, and any other is a part of the path or of the query. It
returns JSON or a `File`, and refuses with `InputError` or `BudgetError`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, Literal, TypeVar
from urllib.parse import quote

from pencilworks.service.bodies import PuzzleBody
from pencilworks.service.limits import Lane
from pencilworks.values.errors import BudgetError

Job = TypeVar("Job", bound=Callable[..., object])

_MODULES = ("puzzles", "playing", "setting", "finishing", "exports")
_declared: dict[str, list[Request]] = {}


@dataclass(frozen=True)
class File:
    content: str | bytes
    media_type: str
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    method: Literal["GET", "POST"]
    path: str
    lane: Lane | Callable[..., Lane]
    job: Callable[..., Any]

    def lane_for(self, arguments: Mapping[str, object]) -> Lane:
        return self.lane(**arguments) if callable(self.lane) else self.lane

    def reply(self, arguments: Mapping[str, object]) -> Any:
        """The job's result, with any warnings about the puzzle that it was given."""
        result = self.job(**arguments)
        bodies = [each for each in arguments.values() if isinstance(each, PuzzleBody)]
        if not (warnings := [text for body in bodies for text in body.entry().warnings]):
            return result
        if isinstance(result, File):
            said = quote("\n".join(warnings), errors="replace")
            return replace(result, headers={**result.headers, "Warnings": said})
        return {**result, "warnings": warnings}


def serves(
    method: Literal["GET", "POST"], path: str, lane: Lane | Callable[..., Lane]
) -> Callable[[Job], Job]:
    """`lane` may be a function of the job's arguments, which can also refuse before any wait."""

    def declare(job: Job) -> Job:
        _declared.setdefault(job.__module__, []).append(Request(method, path, lane, job))
        return job

    return declare


def all_requests() -> Iterator[Request]:
    """A module is imported only when it is reached, which in a browser is worth half a second."""
    for name in _MODULES:
        yield from _declared[import_module(f"{__package__}.{name}").__name__]


def status_of(error: Exception) -> int:
    """Work past its limit is the request's fault too, but the same one may succeed elsewhere."""
    return 422 if isinstance(error, BudgetError) else 400


def refusal_fields(reason: str) -> dict[str, str]:
    """Every error has this shape, as a bad line has in the command's output."""
    return {"status": "error", "error": reason.encode(errors="replace").decode()}
