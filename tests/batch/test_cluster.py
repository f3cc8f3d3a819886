"""A real Dask scheduler and workers, on loopback only."""

import json
import pickle
import socket
import subprocess
from contextlib import ExitStack

import pytest

from pencilworks.batch import chunks, cluster
from pencilworks.batch.workers import Workers
from pencilworks.values.errors import InputError
from tests.batch.processes import pencilworks, python, wait_until
from tests.cli.running import run

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
REQUEST = ("generate", "norinori", "--size", 5, "--count", 120, "--seed", 9)


def start_cluster(stack, folder):
    contact = folder / "scheduler.json"
    flags = (*LOOPBACK, "--port", 0, "--scheduler-file", contact)
    scheduler = stack.enter_context(python("-m", "dask", "scheduler", *flags, **QUIET))
    wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
    address = json.loads(contact.read_text())["address"]
    flags = (*LOOPBACK, "--no-nanny", "--nthreads", 1, "--local-directory", folder)
    workers = [
        stack.enter_context(python("-m", "dask", "worker", address, *flags, **QUIET))
        for _ in range(2)
    ]
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    return address, scheduler, workers


def test_a_cluster_that_loses_a_worker_gives_the_bytes_of_a_local_run(tmp_path):
    local, remote = tmp_path / "local.jsonl", tmp_path / "remote.jsonl"
    assert run(*REQUEST, "--out", local).status == 0
    with ExitStack() as stack:
        address, scheduler, workers = start_cluster(stack, tmp_path)
        with pencilworks(*REQUEST, "--out", remote, "--scheduler", address) as process:
            wait_until(lambda: remote.exists() and remote.stat().st_size)
            workers[0].kill()
            assert remote.stat().st_size < local.stat().st_size
            assert process.wait() == 0
        assert remote.read_bytes() == local.read_bytes()

        few = "".join(local.read_text().splitlines(keepends=True)[:10])
        for command in ("grade", "explain"):
            here = run(command, "-", "--json", stdin=few)
            assert run(command, "-", "--json", "--scheduler", address, stdin=few) == here

        with Workers(scheduler=address) as remote_workers:
            results = remote_workers.map(abs, range(10**9))
            assert next(results) == 0
            scheduler.kill()
            with pytest.raises(InputError, match="lost the connection"):
                for _ in results:
                    pass


def test_an_absent_scheduler_is_one_line(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        assert run("solve", "-", "--scheduler", address).refused(address)


def test_a_worker_of_another_version_refuses(monkeypatch):
    chunk = chunks.pack(abs, [-1])
    assert pickle.loads(chunks.run(chunk)).results == [1]
    monkeypatch.setattr(chunks, "VERSION", "0.0.1")
    assert "has Pencilworks 0.0.1" in str(pickle.loads(chunks.run(chunk)).error)
