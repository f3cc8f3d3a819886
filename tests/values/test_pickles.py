import pickle
from pathlib import Path

import pencilworks as pw


def test_values_pickled_by_the_first_release_load():
    stored = Path(__file__).parents[1] / "fixtures" / "values-v1.pickle"
    answer, state = pickle.loads(stored.read_bytes())
    puzzle = pw.Puzzle.from_grid("heteromino", [". . . #", ". . . .", "# . . #"])
    assert answer == pw.Answer(puzzle, ("---#", "77FF", "#7F#"))
    assert state == pw.State(("???#", "????", "#??#"))
