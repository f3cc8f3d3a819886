import io
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import font_manager
from PIL import Image

from pencilworks.publish.render import picture
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from tests.publish import readback


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    """The machine's only font folder, empty at first."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(
        font_manager, "findSystemFonts", partial(font_manager.findSystemFonts, [folder])
    )
    return folder


def block_font(path, characters, *, rights=0, blank=False, family=None, weight=400):
    """An OpenType font with PostScript outlines, in which every character is a solid block."""
    glyphs = {}
    for name in (".notdef", "block"):
        pen = T2CharStringPen(1000, None)
        if not blank:
            pen.moveTo((0, 0))
            for point in ((1000, 0), (1000, 800), (0, 800)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    builder.setupCFF("Block", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family or path.stem, "styleName": "Regular"})
    builder.setupOS2(fsType=rights, usWeightClass=weight)
    builder.setupPost()
    builder.save(path)
    return path


def titled(title, author=""):
    return Puzzle.from_grid("tasquare", ["1 ."], title, author)


def black_pixels(content):
    return Image.open(io.BytesIO(content)).convert("L").histogram()[0]


def test_accents_need_no_system_font():
    content = picture(titled("Cre\u0300me brûlée Łódź", "Ångström Ψ Ж"), "pdf")
    assert "Crème brûlée Łódź Ångström Ψ Ж" in readback.texts(content)[0]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in readback.fonts(content))


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_missing_glyph_is_refused_and_a_font_is_named(format):
    with pytest.raises(InputError, match=r"'日' \(U\+65E5.*--font FILE, such as Noto Sans JP"):
        picture(titled("No. 1 日本"), format)


@pytest.mark.parametrize("supplied", [True, False])
def test_japanese_is_embedded_from_a_supplied_or_system_font(supplied, system, tmp_path):
    path = block_font((tmp_path if supplied else system) / "Gothic.otf", "日本")
    font = path if supplied else None
    content = picture(titled("A 日本", "本"), "pdf", font=font)
    assert "A 日本 本" in readback.texts(content)[0]
    embedded = [x for x in readback.fonts(content) if "Gothic" in x["/BaseFont"]]
    assert embedded and all("/FontFile2" in x["/FontDescriptor"] for x in embedded)
    # Each block is 34 pixels wide and 27 high.
    one, two = (black_pixels(picture(titled(x), "png", font=font)) for x in ("A 日", "A 日本"))
    assert two - one == pytest.approx(34 * 27, rel=0.08)


def test_a_supplied_font_sets_the_title_but_not_the_clues(tmp_path):
    typesetter = Typesetter(block_font(tmp_path / "Own.otf", "A1"))
    assert [font.bundled for font, _ in typesetter.runs("A1B", "title")] == [False, True]
    assert [font.bundled for font, _ in typesetter.runs("A1B", "regular")] == [True]


def test_unusable_system_fonts_are_passed_over(system):
    (system / "NotoSansCJK.ttc").write_bytes(b"not a font")
    block_font(system / "NotoSansJP.otf", "日", rights=2)
    block_font(system / "SourceHanSans.otf", "日", blank=True)
    block_font(system / "LastResort.otf", "日")
    with pytest.raises(InputError, match="no font found"):
        picture(titled("日"), "pdf")
    block_font(system / "Plain.otf", "日")
    assert Typesetter().runs("日", "title")[0][0].path.name == "Plain.otf"


def test_a_system_font_is_chosen_by_its_family_and_weight_not_its_file_name(system):
    block_font(system / "NotoSansJP-Bold.otf", "日本語", family="Song", weight=700)
    block_font(system / "a.otf", "日", family="Noto Sans JP", weight=100)
    block_font(system / "b.otf", "日", family="Noto Sans JP", weight=700)
    block_font(system / "c.otf", "日", family="Noto Sans JP", weight=400)
    assert Typesetter().runs("日", "title")[0][0].path.name == "b.otf"
    assert Typesetter().runs("日", "byline")[0][0].path.name == "c.otf"


def test_an_unusable_supplied_font_is_refused_with_the_cause(tmp_path):
    (tmp_path / "text.ttf").write_text("text")
    for path, cause in [
        (tmp_path / "absent.ttf", "there is no font file"),
        (tmp_path / "text.ttf", "not a TrueType or OpenType font"),
        (block_font(tmp_path / "locked.otf", "日", rights=2), "forbid embedding"),
        (block_font(tmp_path / "whole.otf", "日", rights=0x0104), "forbid embedding"),
        (block_font(tmp_path / "bitmap.otf", "日", rights=0x0208), "forbid embedding"),
        (block_font(tmp_path / "other.otf", "本"), "neither other.otf nor any font"),
    ]:
        with pytest.raises(InputError, match=cause):
            picture(titled("日"), "pdf", font=path)


def test_a_script_that_would_print_backwards_is_refused():
    with pytest.raises(InputError, match="right-to-left"):
        picture(titled("שלום"), "pdf")


def test_documents_made_at_the_same_time_keep_their_own_glyphs(system):
    titles = ["日", "本", "日本", "é"] * 2
    block_font(system / "Gothic.otf", "日本")
    with ThreadPoolExecutor(4) as pool:
        contents = list(pool.map(lambda title: picture(titled(title), "pdf"), titles))
    assert [readback.texts(content)[0] for content in contents] == [f"{x} 1" for x in titles]
    assert contents[:4] == contents[4:]


@settings(max_examples=60)
@given(st.text("ai W日本。", max_size=80), st.integers(15, 200))
def test_lines_fit_and_lose_nothing(text, width):
    typesetter, style = Typesetter(embed=False), Style(10)
    lines = typesetter.lines(text, style, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(typesetter.width(line, style) <= width + 1e-6 for line in lines)


def test_a_long_title_shrinks_before_it_is_cut():
    typesetter, title = Typesetter(), "A title of some length"
    style, lines = typesetter.fitted(title, Style(20), 150, 1, 8)
    assert lines == [title] and style.size < 20
    style, (line,) = typesetter.fitted(title, Style(20), 60, 1, 8)
    assert line.endswith("…") and style.size == 8 and typesetter.width(line, style) <= 60


def test_a_japanese_line_never_starts_with_a_full_stop():
    assert Typesetter(embed=False).lines("日本語。本", Style(10), 31) == ["日本", "語。本"]
