"""The static site in Chromium: its size, a cold visit, and then hints, verdicts and generating.

    python -m benchmarks.site [DIR]

Without the folder of a site, it builds one. The host is on loopback, so no download time counts.
"""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pencilworks
from benchmarks.report import Figure, machine, print_figures
from benchmarks.web import positions, spread
from pencilworks.values.genre import built_in_genres
from tests.web import browser

VISITS = 3
SEEDS = 10

# Times are from the start of the navigation. Hint is pressed as soon as there is a board.
_TIME_VISIT = """window.visit = new Promise((done) => {
  let board;
  new MutationObserver(() => {
    if (!board && document.querySelector("main .board")) {
      board = performance.now();
      document.querySelector(".help .primary").click();
    }
    if (document.querySelector(".help .said p")) done([board, performance.now()]);
  }).observe(document, { childList: true, subtree: true });
});"""

_TIME_REQUESTS = """async ([address, bodies]) => {
  const { post } = await import("./static/js/page/server.js");
  const times = [];
  for (const body of bodies) {
    const start = performance.now();
    await post(address, body);
    times.push(performance.now() - start);
  }
  return times;
}"""


def size(folder):
    files = (each.read_bytes() for each in folder.rglob("*") if each.is_file())
    return Figure("all files, gzipped", sum(len(gzip.compress(x)) for x in files) / 1e6, "MB", 8)


def cold_visits(site):
    times = []
    for _ in range(VISITS):
        with browser.chromium() as chromium:
            page = chromium.new_page()
            page.add_init_script(_TIME_VISIT)
            page.goto(site)
            times.append(page.evaluate("visit"))
    boards, hints = zip(*times, strict=True)
    return [
        Figure(f"a bank puzzle on show, slowest of {VISITS}", max(boards), "ms", 1000),
        Figure(f"the first hint, slowest of {VISITS}", max(hints), "ms", 5000),
    ]


def later_requests(site):
    with browser.chromium() as chromium:
        page = chromium.new_page()
        page.goto(site)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)

        def timed(address, bodies):
            return page.evaluate(_TIME_REQUESTS, [address, bodies])

        boards = [{"link": each.puzzle.link} for each in pencilworks.bank(size=10)]
        figures = spread("10×10 hint", timed("hint", positions()[:200]), 100)
        figures += spread("10×10 verdict", timed("solve", boards), 100)
        for genre in built_in_genres():
            orders = [{"genre": genre.name, "size": 8, "seed": seed} for seed in range(SEEDS)]
            name = f"crafted 8×8 {genre.title}, slowest of {SEEDS}"
            figures.append(Figure(name, max(timed("generate", orders)), "ms", 3000))
    return figures


def main(folder):
    print(machine())
    with browser.hosting(folder) as site:
        print_figures("The static site", [size(folder), *cold_visits(site), *later_requests(site)])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        if len(sys.argv) < 2:
            pencilworks.site(None, scratch)
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
