from pathlib import Path

import pencilworks as pw
from pencilworks.compose.generate import REVISION
from tests.cli.running import Outcome, run

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "run-v1.jsonl"
ASKED = ("generate", "tasquare", "--size", 6, "--difficulty", "easy", "--seed", 5, "--resume")


def test_a_run_of_the_first_release_keeps_its_lines_and_goes_on_with_new_puzzles(tmp_path):
    (out := tmp_path / "run.jsonl").write_bytes(FIRST_RELEASE.read_bytes())
    for count in 3, 5, 6:
        assert run(*ASKED, "--count", count, "--out", out).status == 0
    assert out.read_bytes().startswith(FIRST_RELEASE.read_bytes())
    made = Outcome(0, out.read_text(), "").records
    assert [each["generator"] for each in made] == [1] * 3 + [REVISION] * 3
    assert len({puzzle.canonical() for puzzle in pw.load_all(out)}) == 6
    assert run("verify", out).status == 0
