from functools import partial

import pytest

from pencilworks.engine.sweep import resources
from pencilworks.engine.sweep.forecast import Forecast
from pencilworks.engine.sweep.running import Ranking, summed
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values.errors import InputError


@pytest.mark.parametrize(
    ("text", "size"),
    [("512M", 512 << 20), ("1.5gb", 3 << 29), (" 2 GiB", 2 << 30), (1 << 20, 1 << 20)],
)
def test_memory_is_read(text, size):
    assert resources.parse_memory(text) == size


@pytest.mark.parametrize("text", ["", "lots", "-1G", "0", "4", "1e9", "nan", "9" * 400, 1.5, True])
def test_bad_memory_is_refused(text):
    with pytest.raises(InputError, match="written like 512M"):
        resources.parse_memory(text)


def test_memory_is_written():
    sizes = (900, 3 << 19, 2 << 30, 150 << 30, 1e40)
    texts = ["900 B", "1.5 MB", "2 GB", "150 GB", "10^40 bytes"]
    assert [resources.memory_text(size) for size in sizes] == texts


def test_the_cap_stays_within_a_containers_memory(tmp_path, monkeypatch):
    (tmp_path / "memory.max").write_text(f"{120 << 20}\n")
    (tmp_path / "memory.stat").write_text(f"anon {20 << 20}\nfile {90 << 20}\n")
    monkeypatch.setattr(resources, "_CONTROL_GROUPS", tmp_path)
    caps = [resources.memory_cap(asked) >> 20 for asked in (None, "1T", "10M")]
    assert caps == [75, 90, 10]


def test_forecasts_are_near_the_truth():
    board = Upright.blank("norinori", (30, 13))
    counting = board.bytes_if_blank(partial(Forecast.counting_bytes, stats=True))
    assert 0.4 < counting / summed(board.packed, 1 << 30, stats=True).peak_bytes < 1.2
    board = Upright.blank("tasquare", 11)
    ranking = board.bytes_if_blank(Forecast.ranking_bytes)
    assert 0.7 < ranking / Ranking(board.packed, 1 << 30).peak_bytes < 1.3
