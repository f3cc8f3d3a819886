"""Someone at the page, who acts through the mouse, fingers and keys, and reads what is drawn."""

import copy
import re

from playwright.sync_api import expect

from pencilworks.crosscheck import sat
from pencilworks.values.puzzle import Puzzle

expect.set_options(timeout=30_000)

UNIT = 40
_GRIDS = {
    "choco-banana": "6 . . ./. . . ./4 4 . ./. . 3 .",
    "heteromino": ". . . #/. . . ./# . . #",
    "tasquare": ". . 5 ./. . . ?/. . . ./1 . 2 .",
    "norinori": "0 0 1 1/0 0 0 1/0 2 0 3/0 2 3 3",
}
GENRES = list(_GRIDS)


_TIDIED = """() => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const notice of document.querySelectorAll(".notice")) notice.remove();
  const { theme, errors, timer, genre } = JSON.parse(localStorage["pencilworks:settings"] ?? "{}");
  return !theme && errors && timer && !genre;
}"""

_DROP = """texts => {
  const dataTransfer = new DataTransfer();
  texts.forEach((text, n) => dataTransfer.items.add(new File([text], `file${n + 1}.txt`)));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def example(genre):
    """A small puzzle with one answer."""
    return Puzzle.from_grid(genre, _GRIDS[genre].split("/"))


def answer_of(puzzle):
    """From the SAT engine, which the page never uses."""
    (answer,) = sat.answers(puzzle, frozenset(), 2)
    return answer


def shaded_in(rows):
    return {(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "#"}


def corners(edge):
    """The two ends of an edge, in the coordinates of cell centres."""
    (r, c), (other_r, _) = edge
    return ((r - 0.5, c + 0.5) if r == other_r else (r + 0.5, c - 0.5)), (r + 0.5, c + 0.5)


class Player:
    def __init__(self, page, site):
        self.page, self.site, self._home = page, site, site
        self._board = "main .board"
        self.complaints = []
        self.refusals_expected = False
        page.on("console", self._logged)
        page.on("pageerror", self._failed)

    def _logged(self, message):
        expected = self.refusals_expected and "Failed to load resource" in message.text
        cancelled = message.location["url"].startswith("blob:")  # How an engine hears of it.
        if message.type in ("error", "warning") and not (expected or cancelled):
            self.complaints.append(message.text)

    def _failed(self, error):
        self.complaints.append(str(error))

    def leave(self):
        """Leave the window as a new visitor would find it. Loading the page anew is slow."""
        if self.page.url.startswith(f"{self._home}#") and self.page.evaluate(_TIDIED):
            self.open(Puzzle.blank("norinori", 1, 2))
        else:
            self._unload()
        self.page.evaluate("localStorage.clear()")
        self.page.emulate_media(color_scheme="light")
        self.page.remove_listener("console", self._logged)
        self.page.remove_listener("pageerror", self._failed)

    def _unload(self):
        """Go elsewhere on the same site, since a change of fragment alone loads nothing."""
        self.page.goto(f"{self._home}static/icon.svg")

    def open(self, puzzle, mode="play"):
        """Enter its address, as one would in the address bar."""
        self.page.evaluate("document.querySelector('.board')?.classList.add('left')")
        self.page.goto(f"{self.site}#{mode}/{puzzle.link.partition('?')[2]}")
        self.page.wait_for_selector(".board:not(.left)")

    def visit(self, address):
        """Load the page afresh."""
        if self.page.url.partition("#")[0] == address.partition("#")[0]:
            self._unload()
        self.page.goto(address)
        self.page.wait_for_selector(".board")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(".board")

    def within(self, selector):
        """The same player, at the board in another part of the page."""
        other = copy.copy(self)
        other._board = f"{selector} .board"
        return other

    def spot(self, cell):
        """Where a cell's centre is on the screen."""
        return self.page.evaluate(
            """([board, x, y]) => {
              const matrix = document.querySelector(`${board} svg`).getScreenCTM();
              const point = new DOMPoint(x, y).matrixTransform(matrix);
              return [point.x, point.y];
            }""",
            [self._board, (cell[1] + 0.5) * UNIT, (cell[0] + 0.5) * UNIT],
        )

    def click(self, *cells, button="left"):
        for cell in cells:
            self.page.mouse.click(*self.spot(cell), button=button)

    def tap(self, *cells):
        for cell in cells:
            self.page.touchscreen.tap(*self.spot(cell))

    def drag(self, first, *rest, button="left"):
        mouse = self.page.mouse
        mouse.move(*self.spot(first))
        mouse.down(button=button)
        for cell in rest:
            mouse.move(*self.spot(cell))
        mouse.up(button=button)

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def layer(self, name):
        return self.page.locator(f"{self._board} path.{name}")

    def _starts(self, layer):
        data = self.layer(layer).get_attribute("d") or ""
        return [(float(x), float(y), z) for x, y, z in re.findall(r"M(\S+) ([\d.]+)(\w)", data)]

    def cells(self, layer):
        """The cells that a layer draws on."""
        return {(int(y // UNIT), int(x // UNIT)) for x, y, _ in self._starts(layer)}

    def walls(self, layer="walls"):
        found = [(int(y // UNIT), int(x // UNIT), way) for x, y, way in self._starts(layer)]
        return {((r, c - 1) if way == "v" else (r - 1, c), (r, c)) for r, c, way in found}

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    def sees_solved(self):
        self.sees("Solved", ".solved")

    def follow_hints(self):
        """Take hint after hint until the board is solved."""
        hinted, solved = self.button("Show why"), self.page.locator(".solved .card")
        while True:
            self.keys("h")
            expect(hinted.or_(solved).first).to_be_visible()
            if solved.count():
                return
            self.keys("h h")

    def drop(self, *texts):
        """Each text as a file, all dropped on the page at once."""
        self.page.evaluate(_DROP, texts)

    def is_in_sight(self, cell):
        """Whether the cell is on the screen, with nothing over it."""
        return self.page.evaluate(
            "at => !!document.elementFromPoint(...at)?.closest('.board svg, .labels')"
            "?.matches('svg')",
            self.spot(cell),
        )

    def link(self):
        """The puzzle that the address names."""
        return f"https://puzz.link/p?{self.page.url.partition('#')[2].partition('/')[2]}"

    def sees_address(self, puzzle, mode):
        expect(self.page).to_have_url(f"{self.site}#{mode}/{puzzle.link.partition('?')[2]}")
