"""The service as the static site's engine calls it, against the server's own replies."""

import json

import pytest

from pencilworks.service import direct, playing
from pencilworks.values import budget
from tests.web.player import example

LINK = {"link": example("tasquare").link}
PIECES = {"link": example("heteromino").link, "walls": [[[0, 0], [0, 1]]], "unknown": 1}


@pytest.mark.parametrize(
    ("address", "body", "status"),
    [
        ("genres", None, 200),
        ("bank?genre=norinori&size=8x8&difficulty=easy", None, 200),
        ("techniques/tasquare", None, 200),
        ("read?genre=tasquare", ". . 5\n. . .", 200),
        ("read?skip=1", f"{LINK['link']}\n{PIECES['link']}", 200),
        ("review", PIECES, 200),
        ("hint", PIECES, 200),
        ("export/pzprv3", {**LINK, "with_answer": True}, 200),
        ("export/svg", {**LINK, "title": "\u65e5\u672c"}, 200),
        ("generate", {"genre": "tasquare", "size": 5, "seed": 3}, 200),
        ("bank", None, 400),
        ("read?skip=x", LINK["link"], 400),
        ("export/gif", LINK, 400),
        ("solve", [], 400),
        ("solve", {**LINK, "limit": 21}, 400),
        ("solve", {**LINK, "title": "x" * 1001}, 400),
        ("generate", {"genre": "tasquare"}, 400),
        ("generate", {"genre": "tasquare", "size": 21}, 400),
        ("nothing", None, 404),
    ],
)
def test_a_reply_is_the_server_s(api, address, body, status):
    method = "GET" if body is None else "POST"
    text = body if isinstance(body, str) else json.dumps(body)
    served = api.request(
        method, address, content=text, headers={"Content-Type": "application/json"}
    )
    reply = direct.answer(method, address, text.encode())
    assert reply.status == served.status_code == status
    assert served.headers["Content-Type"].startswith(reply.headers["Content-Type"])
    if status != 200:
        assert json.loads(reply.content)["error"]
    elif address.startswith("export"):
        assert reply.content == served.content
    else:
        assert json.loads(reply.content) == served.json()


def test_a_job_ends_once_it_is_cancelled(monkeypatch):
    def endless(*_, **__):
        while True:
            budget.check()

    monkeypatch.setattr(playing, "explain", endless)
    reply = direct.answer("POST", "explain", json.dumps(LINK).encode(), lambda: True)
    assert (reply.status, json.loads(reply.content)["error"]) == (422, "cancelled")
