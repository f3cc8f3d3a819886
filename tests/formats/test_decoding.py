import pytest

from pencilworks.formats.reading import entries, load
from pencilworks.values.errors import InputError, InputWarning
from tests.formats.boards import SQUARES, read

WESTERN = ["Frédéric", "Zoë", "Hélène Müller", "José Ñuñez", "“Monday” – it’s", "Søren"]
JAPANESE = ["佐藤花子", "月曜日のパズル", "たろう", "初級", "ニコリ", "山田", "鈴木", "問題1"]


def signed(name):
    return f"tasquare\nauthor: {name}\n{SQUARES}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_is_read_with_no_warning(encoding):
    for name in WESTERN + JAPANESE:
        entry = read(signed(name).encode(encoding))
        assert (entry.puzzle, entry.puzzle.author, entry.warnings) == (SQUARES, name, ())


@pytest.mark.parametrize(("encoding", "names"), [("cp1252", WESTERN), ("cp932", JAPANESE)])
def test_any_other_encoding_is_named(encoding, names):
    for name in names:
        entry = read(signed(name).encode(encoding))
        assert entry.puzzle.author == name
        assert f"({encoding}); pass --encoding" in entry.warnings[0]


def test_a_given_encoding_is_taken_with_no_warning(tmp_path):
    (path := tmp_path / "one.txt").write_bytes(signed("Łódź").encode("cp1250"))
    with pytest.warns(InputWarning, match="pass --encoding"):
        assert load(path) == SQUARES
    assert load(path, encoding="cp1250").author == "Łódź"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    path = tmp_path / "long.txt"
    path.write_bytes(
        (f"# comment{' ' * 65_000}\n{SQUARES.link}\n" * 3 + signed("Zoë")).encode(encoding)
    )
    assert [entry.puzzle.author for entry in entries(path)] == ["", "", "", "Zoë"]


def test_a_refusal_names_the_encoding_too():
    with pytest.raises(InputError, match=r"r1c2 holds .*\(cp1252\); pass --encoding"):
        read("tasquare\n. zéro 1\n4 . .\n".encode("cp1252"))


def test_an_encoding_can_be_given(tmp_path):
    path = tmp_path / "one.txt"
    path.write_bytes(signed("Анна").encode("koi8-r"))
    assert load(path, encoding="koi8-r").author == "Анна"
    with pytest.warns(InputWarning, match="line 2 cannot all be decoded"):
        load(path, encoding="utf-8")
    for name in ("klingon", "base64", ""):
        with pytest.raises(InputError, match="unknown encoding"):
            load(path, encoding=name)
