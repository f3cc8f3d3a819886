import io
import sys

import pytest

from pencilworks.cli import progress, terminal


class Screen(io.TextIOWrapper):
    def __init__(self, encoding="utf-8", tty=True):
        super().__init__(io.BytesIO(), encoding)
        self.isatty = lambda: tty

    def text(self):
        self.flush()
        return self.buffer.getvalue().decode(self.encoding)


@pytest.fixture(autouse=True)
def capable_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.mark.parametrize(
    ("encoding", "tty", "no_color", "expected"),
    [
        ("utf-8", True, "", "\x1b[31m┃█\x1b[0m\n"),
        ("utf-8", True, "1", "┃█\n"),
        ("latin-1", True, "", "\x1b[31m|#\x1b[0m\n"),
        ("utf-8", False, "", "|#\n"),
    ],
)
def test_text_is_as_plain_as_its_destination_needs(monkeypatch, encoding, tty, no_color, expected):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys, "stdout", screen := Screen(encoding, tty))
    terminal.show(terminal.paint("┃█", "red"))
    assert screen.text().replace("\r", "") == expected


@pytest.mark.parametrize("tty", [True, False])
def test_progress_shows_rate_and_time_left_only_on_a_terminal(monkeypatch, tty):
    clock = iter([0, 10])
    monkeypatch.setattr(progress, "time", type("Clock", (), {"monotonic": clock.__next__}))
    monkeypatch.setattr(sys, "stderr", screen := Screen(tty=tty))
    with progress.Progress(1500, done=100) as bar:
        bar.advance(200)
    shown = screen.text()
    assert ("300/1,500 puzzles" in shown and "20.0/s, 0:01:00 left" in shown) if tty else not shown


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_a_table_keeps_every_character_however_narrow_the_screen(monkeypatch, term):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr(sys, "stdout", Screen())
    rows = [["", "total"], ["[red]:star:", 10**299], ["易しい", 1]]
    _, long, wide = terminal.table(rows).split("\n")
    assert long == f"[red]:star:  {10**299}"
    assert wide == "易しい" + " " * 306 + "1"
