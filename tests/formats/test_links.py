import base64
import textwrap
import zlib
from urllib.parse import quote

import pytest

from pencilworks.formats.writing import write
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from tests.formats.boards import BANANA, REGIONS, SQUARES, SQUARES_LINK, outcomes, read

BODY = "5/3/i1g4i.i4g"


@pytest.mark.parametrize(
    "text",
    [
        SQUARES_LINK,
        f"HTTPS://PUZZ.LINK/p?Tasquare/{BODY}/",
        f"puzz.link/p?tasquare_edit/{BODY}",
        f"http://pzv.jp/p.html?type=editor&amp;tasquare/{BODY}&fbclid=9",
        f"https://puzz.link/p?embed&tasquare/{BODY}",
        f"?tasquare/{BODY}",
        f"http://localhost:8470/#edit/tasquare/{BODY}",
        f"Mine is http://localhost:8470/#play/tasquare/{BODY}, try it",
        f"https://www.google.com/url?q=https://puzz.link/p%3Ftasquare/{BODY}&sa=D",
        f"See https://l.example.com/l.php?u={quote(SQUARES_LINK, safe='')}&h=1.",
        "https://a.example/?to=" + quote(f"https://b.example/?u={quote(SQUARES_LINK, '')}", ""),
        f"{SQUARES_LINK}&from=https://example.com/?a=1",
        f"[puzz.link/p?tasquare/5/3/i1...]({SQUARES_LINK})",
        f"<a class=x href='{SQUARES_LINK}' rel=y><b>puzz.link/p?tasquare/5/3/…g</b></a>",
        f"[url={SQUARES_LINK}]puzz.link/p?tasquare/5/3/i1…[/url]",
        f"<{SQUARES_LINK}|puzz.link/p?tasquare/5/3/i1…>",
        f">> {SQUARES_LINK[:30]}\n>> {SQUARES_LINK[30:]}",
        f"tasquare%2F{quote(BODY, safe='')}",
        f'"{SQUARES_LINK}"',
        f"<{SQUARES_LINK}>",
        f"{SQUARES_LINK}%20%22",
        f"Try {SQUARES_LINK}.",
        f"これ{SQUARES_LINK}です。",
        f"- [**Mine**]({SQUARES_LINK} 'a title'), see https://example.com/a/1/2",
        f"[{SQUARES_LINK}]({SQUARES_LINK})",
        f'<a href="{SQUARES_LINK}">{SQUARES_LINK}</a>',
        f"**{SQUARES_LINK}**",
        f"`tasquare/{BODY}` and/or 12/25/2024",
        f"id,link\n7,{SQUARES_LINK}\n",
        f"Hello,\n\nhere it is:\n{SQUARES_LINK}\nhttps://example.com\nThanks\nSam",
        "\n".join(textwrap.wrap(SQUARES_LINK, 36)),
        "\r\n".join(textwrap.wrap(SQUARES_LINK, 9)),
        "\n".join(textwrap.wrap(write(SQUARES, "penpa"), 72, break_on_hyphens=False)),
        "https://puzz.link/p?" + quote(write(SQUARES, "pzprv3").replace("\n", "/")),
        f"https://swaroopg92.github.io/penpa-edit/#m=solve&p={SQUARES_LINK}",
        f"https://swaroopg92.github.io/penpa-edit/#m=solve&p={quote(SQUARES_LINK, safe='')}",
    ],
)
def test_wild_spellings(text):
    for given in (text, text.encode()):
        entry = read(given)
        assert entry.puzzle == SQUARES
        assert all(x.startswith("skipped line") for x in entry.warnings)
        assert bool(entry.warnings) == text.startswith(("id,", "Hello"))


def test_several_links_in_a_line():
    assert outcomes(f"{SQUARES.link}, {BANANA.link} or ({REGIONS.link})!") == [
        SQUARES,
        BANANA,
        REGIONS,
    ]


def test_a_full_stop_is_a_clue_only_where_it_completes_the_board():
    assert read("See puzz.link/p?cbanana/3/1/2.").puzzle.grid == ("2 . .",)
    assert read("See puzz.link/p?cbanana/3/1/2g..").puzzle.grid == ("2 . ?",)


def test_an_escaped_prefix_is_restored():
    assert read("cbanana/2/1/%2B100%2D10").puzzle.cells == (256, 16)


def test_a_short_body_is_read_with_a_warning():
    entry = read("https://puzz.link/p?cbanana/2/2/3")
    assert entry.puzzle == Puzzle.from_grid("cbanana", ["3 .", ". ."])
    assert "cut short" in entry.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p", "not a puzzle link"),
        ("https://t.co/abc", "open it and paste the long address"),
        ("https://puzz.link/p?", "not a puzzle link"),
        ("https://puzz.link/p?tasquare", "cut short before its size"),
        ("https://puzz.link/p?tasquare/4/", "cut short before its size"),
        ("https://puzz.link/p?cbanana/4/4/g-1", "cut short inside the number at r1c2"),
        ("https://puzz.link/p?cbanana/4/4/g+1x", "at r1c2, which is no clue"),
        ("https://puzz.link/p?heteromino/3/3/a5", "'5' at r1c2"),
        ("https://puzz.link/p?norinori/3/3/0z", "'z' among its walls"),
        ("https://puzz.link/p?nurikabe/4/4/g", "unknown genre 'nurikabe'"),
        ("Try https://puzz.link/p?nurikabe/4/4/g today", "unknown genre 'nurikabe'"),
        ("https://example.com/watch?v=1", "not a puzzle link"),
        ("https://puzz.link/p?tasquare/0/4/", "at least 1 row"),
        ("https://puzz.link/p?tasquare/-3/4/5/", "at least 1 row"),
        ("https://puzz.link/p?tasquare/4/x/5", "width and height"),
        ("https://puzz.link/p?tasquare/4.5/4/5", "width and height"),
        ("https://puzz.link/p?tasquare/201/4/", "limit of 200x200"),
        ("https://puzz.link/p?tasquare/99999999999999999999999/4/", "limit of 200x200"),
        pytest.param(SQUARES_LINK + "g" * (1 << 20), "limit of 1 MB", id="long"),
        pytest.param(write(SQUARES, "penpa")[:-30], "cut short or damaged", id="penpa"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve", "no `p=` data"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert "\n" not in str(caught.value)


def test_the_genre_asked_for_must_agree():
    assert read(SQUARES_LINK, "TASQUARE").puzzle == SQUARES
    with pytest.raises(InputError, match="a Tasquare puzzle, not Norinori"):
        read(SQUARES_LINK, "norinori")


@pytest.mark.parametrize("text", [b"\n" * (17 << 20), b"z8" * (2 << 20)], ids=["deflate", "codes"])
def test_a_link_may_not_inflate_past_the_limit(text):
    data = base64.b64encode(zlib.compress(text, 1, wbits=-15)).decode()
    with pytest.raises(InputError, match="limit of 16 MB"):
        read(f"m=edit&p={data}")
