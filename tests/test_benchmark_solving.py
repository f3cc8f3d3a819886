import pytest

from benchmarks.report import Figure, print_figures
from tests.formats.boards import SQUARES

solving = pytest.importorskip("benchmarks.solving", reason="it needs the resource module")


def test_a_missed_target_is_shown_and_returned(capsys):
    met, missed = Figure("quick", 1.5, "ms", at_most=2), Figure("far", 3, "×", at_least=4)
    assert print_figures("Targets", [met, Figure("untargeted", 1)])
    assert not print_figures("Targets", [met, missed])
    assert capsys.readouterr().out.count("MISSED") == 1


def test_ratios_leave_out_what_a_rival_did_not_finish():
    times = [(1, 10), (2, 40), (1, 30), (100, None)]
    timings = [solving.Timing("", SQUARES, kernel, 1, peer) for kernel, peer in times]
    assert solving.ratios(timings, "peer") == (20, 20)
    assert solving.ratios(timings, "outside") == (None, None)


def test_a_wrong_verdict_is_not_timed():
    with pytest.raises(SystemExit, match="is wrong"):
        solving.engine_ms(SQUARES, "kernel", 1, {"status": "none"})
