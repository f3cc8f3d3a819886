import os
import sys

import pytest

from pencilworks.formats import files
from pencilworks.values.errors import InputError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_text_is_written_as_utf8_and_no_draft_is_left(tmp_path):
    files.write(tmp_path / "a.txt", "のり\n")
    assert (tmp_path / "a.txt").read_bytes() == "のり\n".encode()
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


@pytest.mark.parametrize("stop", [RuntimeError, KeyboardInterrupt])
def test_a_stopped_write_keeps_the_old_file(tmp_path, stop):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(stop), files.replacing(path) as file:
        file.write(b"half")
        raise stop
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["missing/a.txt", "."])
def test_a_failure_names_the_path(tmp_path, name):
    with pytest.raises(InputError, match="cannot write") as caught:
        files.write(tmp_path / name, "x")
    assert str(tmp_path / name) in str(caught.value)


@posix
def test_links_and_permissions_survive(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    files.write(link, b"new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)


@posix
def test_a_pipe_is_written_through(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    files.write(tmp_path / "pipe", "through")
    assert os.read(reader, 20) == b"through"
    os.close(reader)


@posix
def test_a_read_only_file_is_kept(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(InputError, match=r"a\.txt: it is read-only"):
        files.write(path, "new")
    assert path.read_text() == "old"


@posix
def test_unfinished_work_has_no_name_and_dead_drafts_are_removed(tmp_path):
    living = tmp_path / f".a[1].txt.0badf00d.{os.getpid():x}.part"
    for path in (living, tmp_path / ".a[1].txt.0badf00d.7ffffff0.part"):
        path.touch()
    (tmp_path / ".a[1].txt.fbadf00d.part").touch()
    with files.replacing(tmp_path / "a[1].txt") as file:
        file.write(b"half")
        assert list(tmp_path.iterdir()) == [living]
