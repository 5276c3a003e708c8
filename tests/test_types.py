"""Slips that `mypy --strict` must catch, in our code and in a user's."""

import re
import subprocess
import sys

from tests.processes import ROOT

PROGRAM = """
import wordlane
from service.api.routes.bowling import score_bowling_game
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Result

def slips(result: Result, puzzle: Puzzle) -> None:
    print(result["total"], puzzle.pieces)
    print(result["totl"])  # fails
    print(puzzle.peices)  # fails
    print(result["status"] == "scord")  # fails
    score_bowling_game(1, 2, 3)  # fails
    wordlane.score_bowling_game([{"rack": "jeggatcnoo", "words": ["jog"]}]).frames[0].mark.lower()
    wordlane.score_bowling_game(1, 2, 3)  # fails
    wordlane.score_bowling_game([{"rak": "jeggatcnoo", "words": []}])  # fails
    wordlane.solve_hand(["o", "x"], goal="go_out")
    wordlane.solve_hand(["o", "x"], goal="goout")  # fails
    print(wordlane.solve_rack("jeggatcnoo").classification == "strke")  # fails
    print(wordlane.solve_rack("jeggatcnoo").pinz)  # fails
"""


def test_each_slip_fails_and_nothing_else(tmp_path):
    (tmp_path / "slips.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", tmp_path / "slips.py"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    failed = set(map(int, re.findall(r"slips.py:(\d+): error", printed)))
    assert failed == {n for n, line in enumerate(PROGRAM.split("\n"), 1) if "# fails" in line}
