"""The engine of a static site, in a browser: its verdicts, its puzzles and its cancelling."""

import io
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from pencilworks.formats.reading import load
from pencilworks.service import direct
from tests.shared import corpus, needs_shared
from tests.web import browser
from tests.web.player import GENRES, UNIT, answer_of, example, shaded_in

ENDLESS = {"genre": "choco-banana", "size": 20, "difficulty": "expert"}

_ASK = """async ([address, bodies]) => {
  const { send } = await import("./static/js/page/server.js");
  const replies = [];
  for (const body of bodies) replies.push(await (await send(address, body)).text());
  return replies;
}"""

_READ = """async (bytes) => {
  const { read } = await import("./static/js/page/server.js");
  return read(new Blob([new Uint8Array(bytes)]));
}"""

# The first job would take minutes. No worker may be started or ended to get the second done.
_CANCEL = """async ([endless, link]) => {
  const { ask } = await import(new URL("static/js/site/engines.js", location.href));
  const post = async (address, body, signal) =>
    (await ask(address, { method: "POST", body: JSON.stringify(body), signal })).json();
  await post("solve", { link });
  const { postMessage } = Worker.prototype;
  const stop = new AbortController();
  const replied = new Promise((done) => {
    Worker.prototype.postMessage = function (question, ...rest) {
      postMessage.call(this, question, ...rest);
      if (question.address !== "generate") return;
      Worker.prototype.postMessage = postMessage;
      this.addEventListener("message", ({ data }) => done(new Response(data.content).json()));
      setTimeout(() => stop.abort(), 200);
    };
  });
  const first = await post("generate", endless, stop.signal).catch((error) => error.name);
  const late = new Promise((done) => setTimeout(done, 20_000, {}));
  const { error } = await Promise.race([replied, late]);
  return [first, error, (await post("solve", { link })).status, crossOriginIsolated];
}"""
CANCELLED = ["AbortError", "cancelled", "unique", False]

_SPOT = """const matrix = document.querySelector("main .board svg").getScreenCTM();
const { x, y } = new DOMPoint(arguments[0], arguments[1]).matrixTransform(matrix);
return [x, y];"""


@pytest.fixture
def ask(built, player):
    player.open(example("tasquare"))
    return lambda address, *bodies: player.page.evaluate(_ASK, [address, list(bodies)])


@needs_shared
def test_every_verdict_of_the_corpus(ask):
    rows = corpus()
    replies = list(map(json.loads, ask("solve", *({"link": row["link"]} for row in rows))))
    assert [each["status"] for each in replies] == [row["status"] for row in rows]
    for row, reply in zip(rows, replies, strict=True):
        assert row["status"] != "unique" or reply["answers"] == [row["answer"]], row["id"]


@pytest.mark.parametrize("genre", GENRES)
def test_a_seed_gives_the_puzzle_that_it_gives_natively(ask, genre):
    orders = [{"genre": genre, "size": 6, "seed": 7, "style": x} for x in ("crafted", "plain")]
    for order, made in zip(orders, map(json.loads, ask("generate", *orders)), strict=True):
        assert tuple(made["answer"]) == answer_of(load(made["link"]))
        native = direct.answer("POST", "generate", json.dumps(order).encode())
        assert made["link"] == json.loads(native.content)["link"]


@pytest.mark.parametrize("format", ["svg", "html"])
def test_an_export_is_the_native_one(ask, format):
    body = {"link": example("norinori").link, "title": "A title that wraps, naïvely \u65e5\u672c"}
    native = direct.answer("POST", f"export/{format}", json.dumps(body).encode())
    assert ask(f"export/{format}", body) == [native.content.decode()]


def test_a_file_reads_as_it_does_natively_in_every_encoding(built, player):
    player.open(example("tasquare"))
    names = {"utf-8": "Zoë", "utf-16": "Zoë", "cp1252": "Frédéric", "cp932": "月曜日のパズル"}
    for encoding, name in names.items():
        file = f"tasquare\nauthor: {name}\n{example('tasquare')}\n".encode(encoding)
        listing = player.page.evaluate(_READ, list(file))
        assert listing == json.loads(direct.answer("POST", "read", file).content)
        assert name in str(listing)


def test_the_browser_paints_png_and_pdf(built, player):
    puzzle = example("tasquare")
    player.open(puzzle)
    player.press("Export")
    player.page.get_by_label("With the answer").check()
    files = []
    for name in ("PNG", "PDF"):
        with player.page.expect_download() as saving:
            player.press(name)
        files.append(io.BytesIO(saving.value.path().read_bytes()))
    (page,) = PdfReader(files[1], strict=True).pages
    for image in (Image.open(files[0]), page.images[0].image):
        cells = image.convert("L").resize((8 * 4 + 2, 8 * 4 + 2))  # With a margin of about 1.
        dark = {divmod(n, 4) for n in range(16) if _ink(cells, *divmod(n, 4))}
        assert dark == shaded_in(answer_of(puzzle))


def _ink(image, row, column):
    return image.getpixel((3 + 8 * column, 3 + 8 * row)) < 128


def test_a_cancelled_job_stops_and_its_worker_goes_on(built, player):
    player.open(example("tasquare"))
    outcome = player.page.evaluate(_CANCEL, [ENDLESS, example("tasquare").link])
    assert outcome == CANCELLED


@pytest.mark.filterwarnings("ignore:.*telnetlib")
def test_a_game_in_firefox(built, site, tmp_path):
    if browser.FIREFOX is None:
        pytest.skip("this needs `firefox-esr` or `firefox` on the PATH")
    puzzle = example("tasquare")

    def text_of(selector):
        return window.find_element("css selector", selector).get_property("textContent")

    with browser.firefox(tmp_path) as window:
        window.navigate(f"{site}#play/{puzzle.link.partition('?')[2]}")
        window.find_element("css selector", ".help .primary").click()
        assert text_of(".help .said p")
        mouse = window.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        for cell in shaded_in(answer_of(puzzle)):
            x, y = window.execute_script(_SPOT, [(z + 0.5) * UNIT for z in reversed(cell)])
            mouse.pointer_move(round(x), round(y)).pointer_down().pointer_up()
        mouse.perform()
        assert "Solved" in text_of(".solved .card")
        window.refresh()
        assert "Solved" in text_of(".solved .card")
        script = f"({_CANCEL})(arguments[0]).catch(String).then(arguments[1])"
        outcome = window.execute_async_script(script, [[ENDLESS, puzzle.link]], sandbox=None)
        assert outcome == CANCELLED
