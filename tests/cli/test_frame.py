import os
import select
import signal
import subprocess

import pytest

from pencilworks import cli
from pencilworks.cli import exits
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.version import VERSION
from tests.batch.processes import pencilworks, posix, python
from tests.cli.running import example, lines, run

LINK = example("tasquare").link


def test_the_overview_lists_every_command():
    assert run("--version").out == f"pencilworks {VERSION}\n"
    overview = run("--help")
    assert overview == run()
    assert all(f"\n  {name} " in overview.out for name in cli.COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solv"], "did you mean `solve`"),
        ([LINK], "a command comes first"),
        (["solve"], "INPUT"),
        (["solve", LINK, "--fast"], "--fast"),
        (["solve", LINK, "--limit", "0"], "--limit"),
        (["solve", LINK, "--timeout", "nan"], "--timeout: must be a number"),
        (["solve", LINK, "--timeout", "0"], "positive"),
        (["solve", LINK, "--engine", "z3"], "brute"),
        (["solve", LINK, LINK, "--genre", "sudoku"], "unknown genre"),
        (["solve", "no-such-file.txt"], "no-such-file.txt"),
        (["solve", "https://puzz.link/p?tasquare/201/4/"], "200"),
        (["convert", LINK], "--to"),
        (["solve", LINK, "--scheduler", ""], "tcp://HOST:8786"),
        (["solve", LINK, "--scheduler", "127.0.0.1:port"], "tcp://HOST:8786"),
        (["convert", "https://puzz.link/p?x/1/1", "--to", "link", "--jso"], "--jso"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(arguments, words):
    outcome = run(*arguments)
    assert outcome.refused(words), outcome
    assert not outcome.out


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (InputError("two\nlines \x1b[2J"), 2, "error: two lines [2J\n"),
        (BudgetError("too slow"), 3, "error: too slow\n"),
        (MemoryError(), 3, "error: the machine ran out of memory\n"),
        (OSError(28, "No space left", "a.txt"), 2, "error: a.txt: no space left\n"),
        (KeyboardInterrupt(), 130, ""),
        (BrokenPipeError(), 141, ""),
    ],
)
def test_each_exception_has_its_status_and_line(capsys, error, status, said):
    def fail():
        raise error

    assert exits.guarded(fail) == status
    assert capsys.readouterr().err == said


def loaded_by(*arguments):
    script = (
        "import sys; bare = set(sys.modules); import pencilworks.cli as c;"
        "print(c.run(sys.argv[1:]), *sys.modules.keys() - bare)"
    )
    with python("-c", script, *arguments, stdout=subprocess.PIPE, text=True) as process:
        status, *modules = process.communicate()[0].splitlines()[-1].split()
    assert status == "0"
    return set(modules)


@pytest.mark.parametrize(
    "arguments",
    [("solve", LINK), ("explain", LINK), ("generate", "tasquare", "--size", 6)],
    ids=lambda arguments: arguments[0],
)
def test_solving_explaining_and_generating_load_no_heavy_library(arguments):
    heavy = {"rich", "pysat", "numpy", "dask", "pyarrow", "reportlab", "pydantic"}
    assert not {*heavy, "matplotlib", "psutil", "scipy"}.intersection(loaded_by(*arguments))


def test_solving_a_link_loads_only_what_it_uses():
    modules = loaded_by("solve", LINK)
    assert not modules & {"json", "pathlib", "select", "string", "textwrap", "urllib", "shutil"}
    assert not modules & {"importlib.metadata", "threading", "logging", "random", "decimal"}
    ours = [name.split(".")[1:] for name in modules if name.startswith("pencilworks.")]
    unused = {"compose", "counting", "crosscheck", "publish", "reasoning", "web"}
    assert not unused.intersection(name[0] for name in ours)
    assert {name[-1] for name in ours if name[0] == "formats"} <= {
        *("formats", "decoding", "entry", "lines", "links", "puzzlink", "reading", "record"),
        *("results", "sources", "variants"),
    }
    assert len([name for name in ours if name[0] == "genres" and name[2:]]) == 1


def test_a_title_cannot_fail_to_print_or_steer_the_terminal():
    record = lines({"link": LINK, "title": "のり\x1b[2J"}).encode()
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    with pencilworks("solve", "-", stdin=subprocess.PIPE, env=environment) as process:
        out, err = process.communicate(record)
    assert (process.returncode, err) == (0, b"")
    assert "のり".encode() in out
    assert b"\x1b" not in out


@posix
def test_a_reader_that_leaves_ends_the_command_quietly(tmp_path):
    (tmp_path / "many.txt").write_text(lines(*[LINK] * 5000))
    with pencilworks("solve", tmp_path / "many.txt", "--json") as process:
        assert b"unique" in process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


@posix
def test_each_line_is_answered_as_it_comes_and_ctrl_c_is_quiet():
    with pencilworks("solve", "-", "--json", stdin=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(lines(LINK).encode())
        assert select.select([process.stdout], [], [], 60)[0]
        assert b"unique" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
