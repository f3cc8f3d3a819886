"""The manual's examples run as printed, and no link in the manual is broken."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from pencilworks import cli
from tests.cli.running import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_commands_in_the_readme_succeed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^(?:\./run|pencilworks) (?!test)(.+)$", PAGES[0].read_text(), re.MULTILINE)
    assert [cli.run(shlex.split(line)) for line in lines] == [0] * 6
    assert "946392348293841287" in capsys.readouterr().out.replace(",", "")
    assert (tmp_path / "booklet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("name", ["commands", "crosschecks", "glossary", "setters"])
def test_a_command_prints_what_is_shown_under_it(name, tmp_path, monkeypatch):
    """An ellipsis stands for anything, and times may differ."""
    monkeypatch.chdir(tmp_path)
    Path("draft.txt").write_text("tasquare\n. . 5 .\n. . . ?\n. . . .\n1 . . .\n")
    text = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ pencilworks (.*)\n((?:[^$`].*\n)+)", text, re.MULTILINE)
    assert examples
    for command, shown in examples:
        parts = re.split(r"…|[\d.]+(?= ms)", shown)
        printed = run(*shlex.split(command)).out
        assert re.fullmatch(".*".join(map(re.escape, parts)), printed, re.DOTALL), printed


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_print_what_they_show(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0 == result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r'(?:\]\(|<img src=")(?!\w+:|#)([^)"#]+)', prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
