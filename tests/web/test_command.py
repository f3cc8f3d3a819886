"""`pencilworks play`, as a process."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from pencilworks import cli
from pencilworks.formats.writing import write
from pencilworks.web import server
from tests.web import browser
from tests.web.player import answer_of, example, shaded_in

NORINORI = example("norinori")

# Norinori under another name, with only the parts that a genre must have.
_PLUG_IN = {
    "twofold/__init__.py": """
from dataclasses import replace
from pencilworks.genres import norinori
names = {"name": "twofold", "title": "Twofold", "link_id": "twofold"}
GENRE = replace(norinori.GENRE, package=__name__, **names)
""",
    "twofold/rules.py": "from pencilworks.genres.norinori.rules import check",
    "twofold/model.py": "from pencilworks.genres.norinori.model import *",
    "twofold-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: twofold\nVersion: 1",
    "twofold-1.dist-info/entry_points.txt": "[pencilworks.genres]\ntwofold = twofold:GENRE",
}


@contextmanager
def playing(player, *arguments, env=None):
    """Runs the command and opens the address that it prints. Ctrl-C ends it without a fuss."""
    command = [sys.executable, "-m", "pencilworks", "play", *arguments, "--port=0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=env, **pipes) as process:
        try:
            address = process.stdout.readline().split()[-1]
            player.site = address.partition("#")[0]
            player.visit(address)
            yield
        finally:
            player.refusals_expected = True
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_a_saved_file_opens_and_work_outlives_the_server(player, tmp_path):
    first, *rest = sorted(shaded_in(answer_of(NORINORI)))
    path = tmp_path / "saved.txt"
    path.write_text(write(NORINORI, "pzprv3", state=["#???", *["????"] * 3]))
    with playing(player, str(path)):
        assert player.site.startswith("http://127.0.0.1:")
        player.sees_address(NORINORI, "play")
        assert player.cells("shaded") == {first}
    player.click(*rest)
    expect(player.page.get_by_role("alert")).to_contain_text("The server is not answering")
    with browser.serving(urlsplit(player.site).port):
        player.sees_solved()
        expect(player.page.get_by_role("alert")).to_be_hidden()
        player.reload()
        assert player.cells("shaded") == {first, *rest}


def test_a_genre_from_another_package_plays(player, tmp_path):
    for name, text in _PLUG_IN.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    link = NORINORI.link.replace("norinori", "twofold")
    with playing(player, link, env={**os.environ, "PYTHONPATH": paths}):
        player.sees("Twofold", "h1")
        for r in range(4):
            player.drag((r, 0), (r, 3), button="right")
        player.sees("has 0 shaded cells", ".errors")
        player.press("Clear the board")
        player.follow_hints()
        assert player.cells("shaded") == shaded_in(answer_of(NORINORI))


def test_a_busy_port_gets_a_clear_message(capsys):
    with server.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert cli.run(["play", "--port", str(port), "--no-browser"]) == 2
    assert f"port {port} is in use" in capsys.readouterr().err


def test_replies_are_not_held_back_to_fill_a_packet():
    with server.listen("127.0.0.1", 0) as ours, socket.create_connection(ours.getsockname()):
        accepted, _ = ours.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
