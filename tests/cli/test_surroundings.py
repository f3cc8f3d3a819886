"""Commands under other encodings and limits."""

import os
import subprocess
import sys

import pytest

from tests.cli.running import example, run

GRID = f"tasquare\nauthor: Анна\n{example('tasquare')}\n"


def test_every_reader_takes_an_encoding(tmp_path):
    path, marks = tmp_path / "one.txt", tmp_path / "answer.txt"
    path.write_bytes(GRID.encode("koi8-r"))
    outcome = run("solve", path, "--json", "--encoding", "koi8-r")
    assert (outcome.records[0]["author"], outcome.err) == ("Анна", "")
    assert "--encoding" in run("convert", path, "--to", "link").err
    marks.write_bytes("\n".join(outcome.records[0]["answers"][0]).encode("cp500"))
    link = example("tasquare").link
    assert run("check", link, "--answer", marks, "--encoding", "cp500").status == 0
    assert "unknown encoding" in run("grade", path, "--encoding", "klingon").err


def test_a_pipe_gets_utf8_whatever_the_locale():
    command = [sys.executable, "-m", "pencilworks", "convert", "-", "--to", "pzprv3"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    output = subprocess.check_output(command, input=GRID.encode(), env=environment)
    assert '"Анна"' in output.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_a_cap_on_the_address_space_is_named():
    script = 'ulimit -v 900000; exec "$0" -m pencilworks count tasquare --size 30'
    outcome = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)
    assert "MB, in an address space capped at 879 MB" in outcome.stderr
