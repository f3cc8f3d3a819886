import pytest

from pencilworks.publish.book import book
from pencilworks.publish.booklet.lineup import Listing
from pencilworks.publish.design import Design
from pencilworks.publish.paperback.cover import cover
from pencilworks.publish.pdf import pdf
from pencilworks.publish.typesetter import Typesetter
from pencilworks.values.errors import InputError, InputWarning
from tests.publish import ink, readback
from tests.publish.shelf import SHELF


def sheet(pages, **settings):
    design, typesetter = Design(**{"title": "Éclair gypsy", **settings}), Typesetter()
    drawing = cover([Listing(SHELF[-1], None, "easy")], pages, design, typesetter)
    return readback.pages(pdf([drawing], typesetter))[0]


def test_the_cover_is_sized_by_its_own_book(tmp_path):
    with pytest.warns(InputWarning, match="binds from 24 to 828"):
        book(SHELF[-1:], tmp_path / "b.pdf", paper="6x9in", cover=tmp_path / "c.pdf", blurb="<a>")
    count = len(readback.pages((tmp_path / "b.pdf").read_bytes()))
    (page,) = readback.pages(content := (tmp_path / "c.pdf").read_bytes())
    width = (12.25 + count * 0.002252) * 72
    assert tuple(page.mediabox) == pytest.approx((0, 0, width, 666), abs=0.01)
    assert tuple(page.trimbox) == pytest.approx((9, 9, width - 9, 657), abs=0.01)
    assert ink.margins(page) == pytest.approx([0] * 4, abs=0.001) and "<a>" in page.extract_text()
    assert all("/FontFile2" in x["/FontDescriptor"] for x in readback.fonts(content))


@pytest.mark.parametrize(
    ("pages", "settings", "spine", "lines"),
    [
        (98, {}, 0.2207, 0),
        (100, {"author": "Ann"}, 0.2252, 2),
        (200, {"stock": "cream", "author": "Ann " * 99, "subtitle": "Sub " * 99}, 0.5, 1),
        (828, {"title": "Long " * 99, "publisher": "Press " * 99}, 1.8647, 0),
        (78, {"stock": "0.01in", "blurb": "Word " * 350}, 0.78, 0),
    ],
)
def test_words_keep_clear_of_the_trim_the_folds_and_the_barcode(pages, settings, spine, lines):
    page = sheet(pages, paper="6x9in", **settings)
    assert page.mediabox.width / 72 == pytest.approx(12.25 + spine, abs=0.0001)
    folds, found = (441, 441 + spine * 72), ink.inks(page)
    (barcode,) = (x for x in found if x.fill == (1,) and not x.size and x.right < folds[0])
    assert barcode[:4] == pytest.approx((441 - 18 - 144, 27, 441 - 18, 27 + 86.4), abs=0.01)
    words = [x for x in found if x.size]
    on_spine = [x for x in words if x.right > folds[0] - 18 and x.left < folds[1] + 18]
    assert len(on_spine) == lines
    for x in on_spine:
        assert folds[0] + 4.49 <= x.left < x.right <= folds[1] - 4.49 and x.size >= 6
    for x in words:
        assert min(x.left, x.bottom, page.mediabox.width - x.right, 666 - x.top) >= 27
        assert x.right < barcode.left or x.left > barcode.right or x.bottom > barcode.top


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("c.png", {}, "a cover is a PDF"),
        ("b.pdf", {}, "need a file each"),
        ("absent/c.pdf", {}, "cannot write"),
        ("c.pdf", {"blurb": "Word " * 2000}, "blurb does not fit"),
    ],
)
def test_neither_file_is_written_without_the_other(name, settings, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        book(SHELF[-1:], tmp_path / "b.pdf", cover=tmp_path / name, lessons=False, **settings)
    assert not list(tmp_path.iterdir())
