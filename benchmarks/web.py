"""The page and its server: hints, input on a large board, and many clients at once.

    python -m benchmarks.web

The figures for the page need `chromium` on the PATH.
"""

import http.client
import json
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import quote, urlsplit

from benchmarks.report import Figure, machine, print_figures
from pencilworks.compose.bank import bank
from pencilworks.formats.record import state_record
from pencilworks.reasoning.explain import explain
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng
from pencilworks.values.state import State, untouched
from tests.web import browser
from tests.web.player import Player

FRAME_MS = 16.7
CLIENTS = 50

# The page's own work for an input: its handlers, then style, layout and paint for the next frame.
_TIME_INPUT = """() => {
  const listening = "costs" in window;
  window.costs = [];
  if (listening) return;
  for (const type of ["pointerdown", "pointerup"]) {
    let start;
    addEventListener(type, () => (start = performance.now()), true);
    addEventListener(type, () => {
      const handling = performance.now() - start;
      requestAnimationFrame(() => {
        const frame = performance.now();
        const painted = () => costs.push(handling + performance.now() - frame);
        scheduler.postTask(painted, { priority: "user-blocking" });
      });
    });
  }
}"""

_TIME_HINT = """() => new Promise((done) => {
  const start = performance.now();
  const shown = () => document.querySelector(".help .said p") && done(performance.now() - start);
  new MutationObserver(shown).observe(document.querySelector(".help .said"), { childList: true });
  document.querySelector(".help .primary").click();
})"""


@contextmanager
def running_server():
    command = [sys.executable, "-m", "pencilworks", "play", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()


class Client:
    def __init__(self, site):
        self.connection = http.client.HTTPConnection(urlsplit(site).netloc)

    def post(self, route, body):
        """The status, and the milliseconds taken."""
        text, started = json.dumps(body).encode(), time.perf_counter()
        self.connection.request("POST", f"/api/{route}", text, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        response.read()
        return response.status, (time.perf_counter() - started) * 1000


def spread(name, times, at_most=None):
    return [
        Figure(f"{name}, median", statistics.median(times), "ms", at_most),
        Figure(f"{name}, 95th percentile", statistics.quantiles(times, n=20)[-1], "ms", at_most),
    ]


def positions():
    """Positions on the way through eight 10×10 bank puzzles of each genre."""
    found = []
    for kind in all_genres():
        for made in Rng(0).shuffled(bank(kind.name, size=10))[:8]:
            puzzle, state = made.puzzle, untouched(made.puzzle)
            for step in explain(puzzle).steps:
                found.append({"link": puzzle.link, **state_record(state)})
                state = step.applied(puzzle, state)
    return Rng(0).shuffled(found)[:600]


def hints(site, asked):
    client = Client(site)
    statuses, times = zip(*(client.post("hint", each) for each in asked), strict=True)
    assert set(statuses) == {200}
    name = f"10×10 hint from the API, {len(times):,} positions"
    return [*spread(name, times, 100), Figure(f"{name}, slowest", max(times), "ms")]


def many_clients(site, asked):
    def visit(number):
        client, rng = Client(site), Rng(number)
        routes = ["review", "review", "hint", "solve"] * 5
        return [client.post(route, rng.choice(asked)) for route in routes]

    started = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        results = [each for visited in pool.map(visit, range(CLIENTS)) for each in visited]
    rate = len(results) / (time.perf_counter() - started)
    name = f"{CLIENTS} clients, {len(results):,} requests"
    return [
        Figure(f"{name}, errors", sum(status != 200 for status, _ in results), at_most=0),
        Figure(f"{name}, rate", rate, "a second"),
        *spread(name, [ms for _, ms in results]),
    ]


def beside_slow_work(site, asked):
    done = threading.Event()

    def generate():
        order = {"genre": "choco-banana", "size": 15, "difficulty": "expert", "seed": 0}
        with suppress(OSError):  # The server is stopped under the last one.
            while not done.is_set():
                Client(site).post("generate", order)

    threading.Thread(target=generate, daemon=True).start()
    client = Client(site)
    times = [client.post("hint", each)[1] for each in asked[:200]]
    done.set()
    return spread("10×10 hint while a puzzle is generated", times, 100)


def opened(player, position):
    player.page.evaluate("document.querySelector('.board')?.remove()")
    player.page.goto(f"{player.site}#open/{quote(json.dumps(position))}")
    player.page.wait_for_selector(".view:has(.board) .grade:not(:empty)")


def hints_in_page(player, asked):
    times = []
    for position in asked[:30]:
        opened(player, position)
        times.append(player.page.evaluate(_TIME_HINT))
    return spread("10×10 hint in the page, click to words", times, 100)


def crowded(kind, rng):
    """A 30×30 board with a clue in a fifth of its cells and marks all over."""
    size = Puzzle.blank(kind.name, 30, 30).size
    clue = {"numbers": lambda: 1 + rng.below(9), "blocks": lambda: BLACK}.get(kind.clues)
    if clue:
        cells = [clue() if rng.below(5) == 0 else EMPTY for _ in size.cells]
    else:
        cells = [r // 2 * 30 + c // 3 for r, c in size.cells]
    puzzle = Puzzle(kind.name, 30, 30, tuple(cells))
    blank = "".join(untouched(puzzle).rows)
    if kind.marks == "pieces":
        state = State(size.rows(blank), frozenset(x for x in size.edges if rng.below(2)))
    else:
        state = State(size.rows("".join(rng.choice("#..?") if x == "?" else x for x in blank)))
    return {"link": puzzle.link, **state_record(state)}


def input_in_page(player):
    figures, rng = [], Rng(0)
    meter = player.page.context.new_cdp_session(player.page)
    meter.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms():
        metrics = meter.send("Performance.getMetrics")["metrics"]
        return 1000 * next(x["value"] for x in metrics if x["name"] == "TaskDuration")

    for kind in all_genres():
        opened(player, crowded(kind, rng))
        player.page.evaluate(_TIME_INPUT)
        shift = 0.5 if kind.marks == "pieces" else 0
        mouse, spent = player.page.mouse, []
        for _ in range(20):
            mouse.move(*player.spot((rng.below(30), rng.below(29) + shift)))
            player.page.wait_for_timeout(150)
            for half in (mouse.down, mouse.up):
                before, frames = busy_ms(), player.page.evaluate("costs.length")
                half()
                player.page.wait_for_function("frames => costs.length > frames", arg=frames)
                spent.append(busy_ms() - before)
        # CPU time also counts this script's own polling, but not the load on the machine.
        name = f"input on 30×30, {kind.title}"
        figures.append(Figure(f"{name}, mean CPU", statistics.mean(spent), "ms", FRAME_MS))
        figures += spread(f"{name}, elapsed", player.page.evaluate("costs"), FRAME_MS)
    return figures


def main():
    print(machine())
    asked = positions()
    with running_server() as site:
        print_figures("The API", [*hints(site, asked), *many_clients(site, asked)])
        if browser.CHROMIUM:
            with browser.chromium() as chromium:
                player = Player(chromium.new_page(viewport={"width": 1440, "height": 900}), site)
                print_figures("The page", [*hints_in_page(player, asked), *input_in_page(player)])
        else:
            print("There is no `chromium` on the PATH, so the page is not measured.")
        print_figures("Beside slow work", beside_slow_work(site, asked))


if __name__ == "__main__":
    main()
