"""What is said when an optional library is not installed."""

import socket
import sys

from tests.cli.running import example, run


def test_export_says_how_to_get_pyarrow(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    outcome = run("export", example("norinori").link, "--out", tmp_path / "set.parquet")
    assert outcome.refused("`pip install pyarrow`, or in a clone `./run uv pip install pyarrow`")
    assert not list(tmp_path.iterdir())


def test_a_cluster_run_says_how_to_get_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        outcome = run("solve", example("norinori").link, "--scheduler", address)
    assert outcome.refused("in a clone `./run uv pip install distributed`")
