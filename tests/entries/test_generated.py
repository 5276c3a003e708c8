"""Generated files give the right totals and entrants, or else a warning."""

from collections import Counter

import pytest

import wordlane
from tests.entries.generator import WRITERS, competition
from wordlane.support.errors import InputError

pytestmark = pytest.mark.slow


def outcome(kind, number, seed=None):
    made = competition(kind, number)
    try:
        board = wordlane.import_bowling_entries(
            made.file, seed=seed or made.seed, lexicon="letterpress", family_safe=False
        )
    except InputError as error:
        return "check the puzzle" if "check the puzzle" in str(error) else "refused"
    if "wrong_puzzle" in [warning.code for warning in board.warnings]:
        return "check the puzzle"
    is_right = [(x.id, x.total) for x in board.results if x.rank] == list(made.totals.items())
    return f"{'right' if is_right else 'wrong'}, {'warned' if board.warnings else 'silent'}"


@pytest.mark.parametrize("kind", WRITERS)
def test_never_wrong_in_silence_and_mostly_right_with_no_warning(kind):
    outcomes = {number: outcome(kind, number) for number in range(100)}
    counts = Counter(outcomes.values())
    assert counts.keys() <= {"right, silent", "right, warned", "wrong, warned"}, outcomes
    assert counts["right, silent"] >= 80
    assert counts["wrong, warned"] <= 5


@pytest.mark.parametrize("kind", WRITERS)
def test_the_wrong_board_is_always_named(kind):
    assert {outcome(kind, number, "other") for number in range(30)} == {"check the puzzle"}
