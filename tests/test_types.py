"""Mistakes that `mypy --strict` must catch, in our code and in a user's."""

import re
import subprocess
import sys

import pytest

from tests.processes import ROOT

PROGRAM = """
import wordlane

def mistakes(board: wordlane.BowlingImport) -> None:
    print(board.results[0].total, board.results[0].marks, board.warnings[0].remedy)
    print(board.results[0].totl)  # fails
    print(board.results[0].hand)  # fails
    print(board.results[0].status == "scord")  # fails
    wordlane.solve_rack("jeggatcnoo", min_length=3, allow=["ox"], family_safe=True)
    wordlane.solve_rack("jeggatcnoo", min_lenght=3)  # fails
    wordlane.solve_rack("jeggatcnoo", family_safe="yes")  # fails
    wordlane.solve_hand(["o", "x"], min_length=3)  # fails
    wordlane.draw_hand(seed="a", format="txt")  # fails
    wordlane.get_standings([{"name": "Week 1", "results": board.results}])
    wordlane.score_bowling_game([{"rack": "jeggatcnoo", "words": ["jog"]}]).frames[0].mark.lower()
    wordlane.score_bowling_game(1, 2, 3)  # fails
    wordlane.score_bowling_game([{"rak": "jeggatcnoo", "words": []}])  # fails
    wordlane.solve_hand(["o", "x"], goal="go_out")
    wordlane.solve_hand(["o", "x"], goal="goout")  # fails
    print(wordlane.solve_rack("jeggatcnoo").classification == "strke")  # fails
    print(wordlane.solve_rack("jeggatcnoo").pinz)  # fails
"""


@pytest.mark.slow
def test_each_mistake_fails_and_nothing_else(tmp_path):
    (tmp_path / "mistakes.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", tmp_path / "mistakes.py"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    failed = set(map(int, re.findall(r"mistakes.py:(\d+): error", printed)))
    assert failed == {n for n, line in enumerate(PROGRAM.split("\n"), 1) if "# fails" in line}
