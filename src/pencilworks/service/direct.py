"""Answering a request with no server: how the static site's engine is called.

Its one caller is our own page, so a body's bounds are checked here, but not the types within it.
"""

from __future__ import annotations

import inspect
import json
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin
from urllib.parse import parse_qsl, unquote

from pencilworks.service import limits
from pencilworks.service.requests import File, Request, all_requests, refusal_fields, status_of
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError

_POLL_SECONDS = 0.05
_BOUNDS: dict[str, tuple[str, Callable[[Any, int], bool]]] = {
    "ge": ("be at least {}", lambda value, bound: value >= bound),
    "le": ("be at most {}", lambda value, bound: value <= bound),
    "lt": ("be less than {}", lambda value, bound: value < bound),
    "max_length": ("have at most {} characters", lambda value, bound: len(value) <= bound),
}


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    content: bytes


def answer(
    method: str, address: str, body: bytes = b"", cancelled: Callable[[], bool] = lambda: False
) -> Reply:
    """What the server would reply. `address` is what follows `api/`, with any query."""
    path, _, query = address.partition("?")
    for request in all_requests():
        named = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", request.path), path)
        if named and request.method == method:
            given = dict(parse_qsl(query, keep_blank_values=True))
            given |= {name: unquote(text) for name, text in named.groupdict().items()}
            return _served(request, given, body, _seldom(cancelled))
    return _json(404, refusal_fields("Not Found"))


def _served(
    request: Request, given: Mapping[str, str], body: bytes, cancelled: Callable[[], bool]
) -> Reply:
    try:
        arguments = {each.name: _argument(each, given, body) for each in _parameters(request)}
        with budget.limit(limits.SECONDS[request.lane_for(arguments)], cancelled):
            result = request.reply(arguments)
    except (InputError, BudgetError) as error:
        return _json(status_of(error), refusal_fields(str(error)))
    if not isinstance(result, File):
        return _json(200, result)
    content = result.content
    encoded = content.encode(errors="replace") if isinstance(content, str) else content
    return Reply(200, {"Content-Type": result.media_type, **result.headers}, encoded)


def _json(status: int, value: object) -> Reply:
    text = json.dumps(value, separators=(",", ":"))
    return Reply(status, {"Content-Type": "application/json"}, text.encode())


def _seldom(cancelled: Callable[[], bool]) -> Callable[[], bool]:
    """Asking the page takes a millisecond, and a job checks its budget far more often."""
    asked, verdict = time.monotonic(), False

    def latest() -> bool:
        nonlocal asked, verdict
        if not verdict and time.monotonic() - asked > _POLL_SECONDS:
            verdict, asked = cancelled(), time.monotonic()
        return verdict

    return latest


@cache
def _parameters(request: Request) -> list[inspect.Parameter]:
    return list(inspect.signature(request.job, eval_str=True).parameters.values())


def _argument(parameter: inspect.Parameter, given: Mapping[str, str], body: bytes) -> object:
    name, kind = parameter.name, parameter.annotation
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if kind is bytes:
        return body
    if is_dataclass(kind):
        return _body(kind, body)
    if name not in given:
        if parameter.default is parameter.empty:
            raise InputError(f"`{name}` is missing")
        return parameter.default
    text, kinds = given[name], (kind, *get_args(kind))
    if get_origin(kind) is Literal and text not in kinds:
        raise InputError(f"`{name}` must be one of: {', '.join(get_args(kind))}")
    if str in kinds or get_origin(kind) is Literal:
        return text
    try:
        return json.loads(text)
    except ValueError:
        raise InputError(f"`{name}` cannot be {text[:40]!r}") from None


def _body(kind: Any, body: bytes) -> object:
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict):
        raise InputError("the body must be a JSON object")
    for each in fields(kind):
        if each.name not in sent and each.default is each.default_factory is MISSING:
            raise InputError(f"`{each.name}` is missing")
        for word, (demand, holds) in _BOUNDS.items():
            value, bound = sent.get(each.name), each.metadata.get(word)
            if value is not None and bound is not None and not holds(value, bound):
                raise InputError(f"`{each.name}` must {demand.format(bound)}")
    return kind(**{each.name: sent[each.name] for each in fields(kind) if each.name in sent})
