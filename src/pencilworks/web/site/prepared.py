"""Replies worked out in advance, so that a puzzle on offer opens before the engine has loaded."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import product
from urllib.parse import urlencode

from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.service.collection import offered
from pencilworks.service.direct import answer
from pencilworks.values.genre import all_genres

_FILES = 32
"""As in `js/site/prepared.js`, which finds a request's file by the same sum."""


def prepared_replies() -> dict[str, bytes]:
    shelves: list[dict[str, object]] = [{} for _ in range(_FILES)]
    for method, address, body in _requests():
        reply = answer(method, address, body.encode())
        if reply.status == 200:
            key = f"{address} {body}"
            shelves[sum(key.encode()) % _FILES][key] = json.loads(reply.content)
    texts = (json.dumps(each, separators=(",", ":")) for each in shelves)
    return {f"prepared/{number}.json": text.encode() for number, text in enumerate(texts)}


def _requests() -> Iterator[tuple[str, str, str]]:
    """Queries are in alphabetical order."""
    yield "GET", "genres?", ""
    for genre in all_genres():
        records = offered(genre.name)
        sizes = sorted({f"{each['height']}x{each['width']}" for each in records})
        for size, difficulty in product(sizes, DIFFICULTIES):
            query = urlencode({"difficulty": difficulty, "genre": genre.name, "size": size})
            yield "GET", f"bank?{query}", ""
        for each in records:
            yield "POST", "read?", each["link"]
