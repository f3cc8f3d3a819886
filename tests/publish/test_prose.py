import pytest

from pencilworks.publish.prose import paragraphs

LONG = "Each of these puzzles has one answer, and you"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{LONG}\ncan find it.\nTry.\n \nNext", [f"{LONG} can find it. Try.", "Next"]),
        (f"{LONG} “win.”\r\n{LONG} lose.\r\n", [f"{LONG} “win.”", f"{LONG} lose."]),
        ("Best wishes,\nAnn", ["Best wishes,", "Ann"]),
        (f"- {LONG}\n  win\n- lose\n2. draw", [f"- {LONG} win", "- lose", "2. draw"]),
        ("あ" * 50 + "。\nい", ["あ" * 50 + "。", "い"]),
    ],
    ids=["wrapped", "a paragraph to a line", "short lines", "a list", "Japanese"],
)
def test_lines_are_joined_only_where_they_were_wrapped(text, expected):
    assert paragraphs(text) == expected
