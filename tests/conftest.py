import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# A run in a shell's background starts with Ctrl-C ignored, which the tests of it would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def stand_in(tmp_path):
    """A static site's engine of one file, since the real one takes minutes to build."""
    from pencilworks.web.site import engine

    path = tmp_path / "engine"
    path.mkdir()
    (path / "python.bin").write_text("engine")
    (path / "engine.json").write_bytes(engine.stamp(["python.bin"]))
    return path
