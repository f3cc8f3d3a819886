"""The manual's reference and each command's examples, against the commands themselves."""

import re
import shlex
from pathlib import Path

import pytest

import pencilworks as pw
from pencilworks import cli
from tests.cli.running import AMBIGUOUS, IMPOSSIBLE, example, lines, run

REFERENCE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^### ([a-z]+)\n(.*?)(?=^##|\Z)", REFERENCE, re.M | re.S))
PIECES = example("heteromino").link
ATTEMPT = lines({"link": PIECES, "answer": ["---#", "---|", "#--#"]})


def keys_within(value):
    if isinstance(value, dict):
        return {*value, *keys_within(list(value.values()))}
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


def test_the_reference_has_every_command_and_no_other():
    assert SECTIONS.keys() == cli.COMMANDS.keys()


def test_the_table_at_the_top_links_every_command():
    linked = re.findall(r"\]\(#([a-z]+)\)", REFERENCE.partition("\n## ")[0])
    assert sorted(linked) == sorted(cli.COMMANDS)


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_each_synopsis_has_every_flag_and_no_other(name):
    synopsis = SECTIONS[name].split("```")[1]
    assert set(re.findall(r"--[a-z][a-z-]*", synopsis)) == set(cli.parser(name).flags)


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_a_usage_line_brackets_the_arguments_that_may_be_left_out(name):
    for action in cli.parser(name)._get_positional_actions():
        assert action.metavar.startswith("[") == (action.nargs in ("?", "*"))


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_each_help_has_examples_that_parse(name):
    shown = run(name, "--help")
    examples = re.findall(rf"pencilworks {name}\b([^|>\n]*)", shown.out.partition("\nExample")[2])
    assert shown.status == 0
    assert examples
    for arguments in examples:
        cli.parser(name).parse_intermixed_args(shlex.split(arguments))


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", PIECES, AMBIGUOUS, IMPOSSIBLE, "missing.txt", "--forced"),
        ("check", "-"),
        ("check", "-", "--score"),
        ("explain", PIECES, AMBIGUOUS),
        ("hint", PIECES, IMPOSSIBLE),
        ("grade", PIECES),
        ("ladder", PIECES, "--search"),
        ("verify", PIECES),
        ("suggest", AMBIGUOUS),
        ("minimise", example("tasquare").link),
        ("count", PIECES),
        ("sample", "norinori", "--size", 3),
    ],
    ids=lambda arguments: arguments[0],
)
def test_every_json_field_is_described(arguments):
    fields = keys_within(run(*arguments, "--json", stdin=ATTEMPT).records)
    fields -= {each.technique for each in pw.techniques()}  # They are the keys of a tally.
    described = SECTIONS[arguments[0]] + REFERENCE.partition("\n## Solving")[0]
    if arguments[0] == "hint":
        described += SECTIONS["explain"]
    assert fields
    assert not {name for name in fields if not re.search(f'[`"]{name}[`"]', described)}
