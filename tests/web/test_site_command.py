"""`site`, as far as it goes without its tools: an engine of one file stands in for the real one."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pencilworks
from pencilworks.values.puzzle import Puzzle
from pencilworks.web.site import engine, folder, kernel
from tests.cli.running import run
from tests.web.player import example

LINK = example("tasquare").link


@pytest.fixture
def out(tmp_path):
    return tmp_path / "public"


def contents(path):
    return {x.relative_to(path).as_posix(): x.read_bytes() for x in path.rglob("*") if x.is_file()}


def test_a_site_holds_what_it_names_and_only_its_own_puzzles(stand_in, out):
    pencilworks.site([example("tasquare")], out, engine=stand_in)
    files = contents(out)
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    kept = re.findall(r'"([^"]+)": "sha256-', files["service-worker.js"].decode())
    assert "static/js/site/main.js" in named
    assert set(named) < set(kept) == set(files) - {"service-worker.js", folder.LIST}
    prepared = b"".join(text for name, text in files.items() if name.startswith("prepared/"))
    offered = {x["link"] for x in json.loads(files["collection.json"])}
    assert offered == {LINK} == set(re.findall(r'"read\? ([^"]+)"', prepared.decode()))
    assert run("site", LINK, "--out", out, "--engine", stand_in).status == 0
    assert contents(out) == files


def test_a_folder_that_is_not_ours_needs_force(stand_in, out):
    out.mkdir()
    (out / "index.html").write_text("mine")
    (out / "CNAME").write_text("mine")
    assert "--force" in run("site", LINK, "--out", out, "--engine", stand_in).err
    assert contents(out) == {"index.html": b"mine", "CNAME": b"mine"}
    assert run("site", LINK, "--out", out, "--engine", stand_in, "--force").status == 0
    assert contents(out)["CNAME"] == b"mine" != contents(out)["index.html"]
    assert "is a file" in run("site", "--out", out / "CNAME", "--force").err


def test_a_rebuild_touches_only_the_files_of_the_last(out):
    outside = out.with_name("outside.txt")
    outside.write_text("mine")
    folder.write(out, {"a/old.js": b"1", "index.html": b"1"}, force=False)
    (out / "notes.txt").write_text("mine")
    listed = json.loads((out / folder.LIST).read_text())
    listed["files"]["../outside.txt"] = [hashlib.sha256(b"mine").hexdigest()]
    (out / folder.LIST).write_text(json.dumps(listed))
    with pytest.raises(pencilworks.InputError, match=r"notes\.txt is not ours"):
        folder.write(out, {"index.html": b"2", "notes.txt": b"2"}, force=False)
    folder.write(out, {"index.html": b"2"}, force=False)
    assert set(contents(out)) == {"index.html", "notes.txt", folder.LIST}
    assert outside.read_text() == (out / "notes.txt").read_text() == "mine"


def test_a_file_of_the_site_that_was_edited_needs_force(stand_in, out):
    folder.write(out, {"old.css": b"1", "index.html": b"1"}, force=False)
    for name in ("old.css", "index.html"):
        (out / name).write_text("mine")
    assert run("site", LINK, "--out", out, "--engine", stand_in).refused("has been changed")
    assert contents(out)["index.html"] == b"mine"
    folder.write(out, {"index.html": b"2"}, force=True)
    assert (contents(out)["index.html"], contents(out)["old.css"]) == (b"2", b"mine")


def test_a_folder_of_version_1_is_known_as_ours(out):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "site-v1", out)
    folder.write(out, {"new.html": b""}, force=False)
    assert set(contents(out)) == {"new.html", folder.LIST}


def test_a_list_of_a_newer_version_is_not_acted_on(out):
    folder.write(out, {"old.js": b"1"}, force=False)
    listed = json.loads((out / folder.LIST).read_text())
    (out / folder.LIST).write_text(json.dumps(listed | {"version": folder.LIST_VERSION + 1}))
    before = contents(out)
    with pytest.raises(pencilworks.InputError, match="from a newer Pencilworks"):
        folder.write(out, {"new.js": b"2"}, force=False)
    assert contents(out) == before
    folder.write(out, {"new.js": b"2"}, force=True)
    assert set(contents(out)) == {"old.js", "new.js", folder.LIST}


def test_a_flawed_puzzle_is_named_and_nothing_is_written(stand_in, out):
    blank = Puzzle.blank("tasquare", 3, 3).link
    assert "puzzle 2 of the input" in run("site", LINK, blank, "--out", out).err
    assert not out.exists()


def test_what_is_missing_is_named(stand_in, out, tmp_path, monkeypatch):
    monkeypatch.setenv("PENCILWORKS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    if kernel.SOURCES.is_dir():
        assert "needs micromamba" in run("site", "--out", out).err
    monkeypatch.setattr(kernel, "SOURCES", tmp_path / "absent")
    assert "--engine" in run("site", "--out", out).err
    assert "not the whole" in run("site", "--out", out, "--engine", tmp_path).err
    (stand_in / "engine.json").write_text('{"source": "other"}')
    assert "another version" in run("site", "--out", out, "--engine", stand_in).err
    assert not out.exists()


def test_requests_import_only_what_the_engine_carries():
    code = """
import sys
before = set(sys.modules)
from pencilworks.service.direct import answer
for genre in ("choco-banana", "heteromino", "tasquare", "norinori"):
    made = answer("POST", "generate", b'{"genre": "%s", "size": 5}' % genre.encode())
    for address in ("read", "hint", "grade", "export/html", "export/penpa"):
        assert answer("POST", address, made.content).status == 200
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    carried = set(sys.stdlib_module_names).difference(engine.UNUSED_LIBRARY)
    assert loaded - carried - {"chardet"} == {"pencilworks"}
