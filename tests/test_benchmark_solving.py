import shlex
import sys

import pytest

from benchmarks import drafts, peers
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
    assert solving.ratios(timings[-1:], "peer") == (None, None)


def test_a_wrong_verdict_is_not_timed():
    with pytest.raises(SystemExit, match="is wrong"):
        solving.engine_ms(SQUARES, "kernel", {"status": "none"})


def peer(reply):
    code = f"import sys\nfor link in sys.stdin: {reply}"
    return peers.Peer(shlex.join([sys.executable, "-S", "-u", "-c", code]))


def test_the_fastest_peer_that_finishes_sets_the_time():
    rivals = [peer("print('unique 7.5')"), peer("print('unique 2')")]
    assert [peers.fastest(rivals, SQUARES, "unique", 60) for _ in range(2)] == [2, 2]
    assert peers.fastest([peer("pass")], SQUARES, "unique", 0.01) is None


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        ("print('none 1')", "says none and we say unique"),
        ("print('unique')", "answered 'unique'"),
        ("break", "ended without answering"),
    ],
)
def test_a_peer_that_disagrees_or_fails_stops_the_run(reply, complaint):
    with pytest.raises(SystemExit, match=complaint):
        peer(reply).ms(SQUARES, "unique", 60)


def test_a_draft_without_a_verdict_is_never_in_time():
    timings = [drafts.Timing(1, status, SQUARES) for status in ("none", "timeout")]
    assert drafts.within(timings, 100) == 50
