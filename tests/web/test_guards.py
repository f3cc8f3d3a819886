"""The checks on Host, Origin, size and work. Every request goes to the test's own server."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pencilworks.service import limits, playing
from pencilworks.values import budget
from pencilworks.web import lanes
from pencilworks.web.app import create_app
from tests.web import browser
from tests.web.player import answer_of, example

PUZZLE = example("tasquare")
BODY = {"link": PUZZLE.link}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "other.example"}, 400),
        ({"Host": "localhost.other.example"}, 400),
        ({"Host": "192.0.2.1"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_host_and_origin(api, headers, status):
    assert api.post("review", json=BODY, headers=headers).status_code == status


def test_a_shared_server_answers_to_addresses_and_its_own_name_only():
    transport = httpx.ASGITransport(create_app(["desk"], any_address=True))

    async def statuses():
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            hosts = ("192.0.2.1:8470", "Desk:8470", "other.example")
            return [(await client.get("/", headers={"Host": x})).status_code for x in hosts]

    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop in this one.
        assert thread.submit(asyncio.run, statuses()).result() == [200, 200, 400]


def test_the_page_may_load_only_from_its_server(api, site):
    response = api.get(site, headers={"Sec-Fetch-Site": "cross-site"})
    assert response.status_code == 200
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(("route", "megabytes"), [("read", 64), ("solve", 2)])
def test_a_large_body_is_refused_whether_or_not_it_says_its_length(api, route, megabytes):
    body = b" " * (megabytes * 2**20 + 1)
    for content in (body, iter([body])):
        response = api.post(route, content=content)
        assert (response.status_code, f"{megabytes} MB" in response.text) == (413, True)


@pytest.fixture
def endless(monkeypatch):
    """Makes an explanation run until it is stopped, and counts those that start and stop."""
    started, stopped, release = threading.Semaphore(0), threading.Semaphore(0), threading.Event()
    explain = playing.explain

    def slow(puzzle, **options):
        started.release()
        try:
            while not release.is_set():
                budget.check()
                time.sleep(0.005)
        finally:
            stopped.release()
        return explain(puzzle, **options)

    monkeypatch.setattr(playing, "explain", slow)
    monkeypatch.setattr(lanes.QUEUES[limits.Lane.SLOW], "seconds", 600)
    yield started, stopped, release
    release.set()


def test_work_past_its_limit_is_refused(api, endless, monkeypatch):
    monkeypatch.setattr(lanes.QUEUES[limits.Lane.SLOW], "seconds", 0.05)
    response = api.post("explain", json=BODY)
    assert (response.status_code, "time limit" in response.json()["error"]) == (422, True)


def test_work_stops_when_its_client_goes(api, endless):
    _, stopped, _ = endless
    with pytest.raises(httpx.ReadTimeout):
        api.post("explain", json=BODY, timeout=httpx.Timeout(30, read=1))
    assert stopped.acquire(timeout=30)


def test_work_ends_when_the_server_stops(endless):
    started, _, _ = endless
    with ThreadPoolExecutor() as clients, browser.serving() as site:
        asking = clients.submit(
            httpx.post, f"{site}api/explain", json=BODY, trust_env=False, timeout=60
        )
        assert started.acquire(timeout=30)
    assert asking.result().json()["error"] == "cancelled"


def test_fifty_clients_are_answered_while_slow_requests_wait(api, endless):
    started, _, release = endless
    with ThreadPoolExecutor(58) as clients:
        slow = [clients.submit(api.post, "explain", json=BODY) for _ in range(8)]
        assert started.acquire(timeout=30)
        routes = ["solve", "hint", "review", "climb", "export/link"] * 10
        quick = list(clients.map(lambda route: api.post(route, json=BODY), routes))
        assert not any(each.done() for each in slow)
        release.set()
    assert {response.status_code for response in (*quick, *(x.result() for x in slow))} == {200}
    assert {tuple(each.json()["answers"][0]) for each in quick[::5]} == {answer_of(PUZZLE)}


def test_a_full_queue_is_refused(api, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_WAITING", 0)
    assert api.post("hint", json=BODY).status_code == 429
