"""The `pencilworks` command. Only the module of the command named is imported.

A command is a function with the command's name, and an `Argument` or `Option` annotating each
parameter, or each field of one that is a dataclass. Its docstring is its help, and ends with a
paragraph that opens with "Example". It raises `SystemExit` for a status that is not an error's.
"""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pencilworks.cli import exits, terminal
from pencilworks.cli.parsing import Parser
from pencilworks.values.errors import InputError
from pencilworks.values.version import VERSION

# Under each heading of the help: a command's name, its module and its summary.
_SECTIONS = {
    "Solve": (
        ("solve", "solving", "Find a puzzle's answer, and prove whether it is the only one"),
        ("check", "checking", "Check answers against the rules, and score a file of attempts"),
        ("explain", "explaining", "Solve step by step, with the reason for each"),
        ("hint", "explaining", "Show the mistakes on a half-done board, or the next step"),
        ("techniques", "teaching", "Teach the techniques that hints and explanations use"),
        ("play", "play", "Play and set puzzles in the browser"),
    ),
    "Set": (
        ("generate", "generating", "Make new puzzles, each with one answer"),
        ("themes", "themes", "List the looks that a new puzzle can be given"),
        ("grade", "grading", "Rate a puzzle easy, medium, hard or expert"),
        ("suggest", "setting", "Find single edits that make a draft unique"),
        ("minimise", "setting", "Remove spare clues"),
        ("bank", "bank", "List the puzzles that come with Pencilworks"),
    ),
    "Publish": (
        ("convert", "converting", "Write puzzles in another format"),
        ("render", "publishing", "Draw a puzzle as SVG, PNG, PDF or a playable page"),
        ("book", "publishing", "Make a PDF booklet with rules and answers"),
        ("site", "site", "Write the player and the editor as a static web site"),
        ("edition", "edition", "Make a whole book or daily site from one plan"),
        ("verify", "verifying", "Prove a file of puzzles again with the SAT engine"),
        ("export", "exporting", "Write puzzles as Parquet, whole or as train and test sets"),
    ),
    "Study": (
        ("count", "counting", "Count the answers of a puzzle or a blank board"),
        ("sample", "sampling", "Draw answers of a puzzle or a blank board at random"),
        ("ladder", "ladder", "Show what each rung of inference settles"),
        ("study", "study", "Run the experiments, with tables and plots"),
        ("soak", "soak", "Compare the engines on random boards"),
    ),
}
COMMANDS = {name: module for section in _SECTIONS.values() for name, module, _ in section}


def main() -> NoReturn:
    gc.set_threshold(50_000)  # Loading modules makes many objects and no garbage.
    status = run(sys.argv[1:])
    gc.freeze()  # Or Python searches every module for garbage as it exits, which takes some ms.
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status."""
    terminal.prepare()
    return exits.guarded(lambda: _dispatch(list(arguments)))


def parser(name: str) -> Parser:
    if name not in COMMANDS:
        raise InputError(_unknown(name))
    return Parser(getattr(import_module(f"{__name__}.{COMMANDS[name]}"), name))


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        case ["--version", *_]:
            terminal.show(f"pencilworks {VERSION}")
        case [] | ["-h" | "--help" | "help"]:
            terminal.show(_overview())
        case ["-h" | "--help" | "help", name, *_]:
            parser(name).run(["--help"])
        case [name, *rest]:
            parser(name).run(rest)


def _unknown(name: str) -> str:
    from difflib import get_close_matches

    if name.startswith("-") or "/" in name:
        return "a command comes first, as in `pencilworks solve LINK` (see `pencilworks --help`)"
    close = get_close_matches(name[:40].lower(), COMMANDS, n=1)
    advice = f"did you mean `{close[0]}`?" if close else "`pencilworks --help` lists them"
    return f"there is no command {name[:40]!r}; {advice}"


def _overview() -> str:
    lines = ["Usage: pencilworks COMMAND [OPTIONS] [ARGUMENTS]", ""]
    lines += ["  A workbench for pencil puzzles. `pencilworks COMMAND --help` describes a command."]
    for heading, section in _SECTIONS.items():
        lines += ["", terminal.paint(f"{heading}:", "bold")]
        lines += [f"  {name:12}{summary}" for name, _, summary in section]
    lines += ["", terminal.paint("Options:", "bold")]
    lines += ["  --version   Show the version and exit", "  -h, --help  Show this message and exit"]
    lines += ["", terminal.paint("Examples:", "bold")]
    lines += ["  pencilworks generate tasquare --size 8 --json | pencilworks explain -"]
    lines += ["  pencilworks play"]
    return "\n".join(lines)
