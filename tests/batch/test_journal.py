import pytest

from pencilworks.batch.journal import Journal
from pencilworks.values.errors import InputError

LINES = b'{"a": 1}\n{"a": 2}\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.mark.parametrize("torn", [b"", b"{", b'{"a": 3', b'{"a": 3}', b"\0" * 99, b"{\0\0"])
def test_resuming_keeps_whole_lines_and_cuts_a_torn_end(path, torn):
    path.write_bytes(LINES + torn)
    with Journal(path, "resume") as journal:
        assert b"".join(journal.earlier()) == LINES
        journal.append('{"a": 3}')
    assert path.read_bytes() == LINES + b'{"a": 3}\n'


def test_a_foreign_file_is_not_taken_for_a_torn_line(path):
    path.write_bytes(b"my notes")
    with pytest.raises(InputError, match="does not end like"), Journal(path, "resume") as journal:
        list(journal.earlier())
    assert path.read_bytes() == b"my notes"


def test_an_existing_file_needs_force_and_lasts_until_there_is_something_to_write(path):
    path.write_bytes(LINES)
    with pytest.raises(InputError, match=r"--resume.*--force"):
        Journal(path, "new")
    with Journal(path, "force") as journal:
        assert path.read_bytes() == LINES
        journal.append("{}")
    assert path.read_bytes() == b"{}\n"


@pytest.mark.parametrize("mode", ["new", "force", "resume"])
def test_two_runs_cannot_write_one_file(path, mode):
    with Journal(path, "new") as first:
        with pytest.raises(InputError, match="another run"):
            Journal(path, mode)
        first.append("{}")
    assert path.read_bytes() == b"{}\n"
    with Journal(path, "resume") as later:
        assert list(later.earlier()) == [b"{}\n"]


def test_a_run_that_made_nothing_leaves_no_file(path):
    with Journal(path, "new"):
        assert path.exists()
    assert not path.exists()


def test_an_unwritable_place_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot write .*missing"):
        Journal(tmp_path / "missing" / "run.jsonl", "new")
