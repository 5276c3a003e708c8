"""The totals and entrants are right, or there is a warning or a refusal."""

from collections import Counter

import pytest

from tests.entries.generator import WRITERS, competition
from tests.entries.sheets import codes


def outcome(client, kind, number, seed=None):
    made = competition(kind, number)
    answer = client.post(f"/v1/bowling/entries/import?seed={seed or made.seed}", data=made.file)
    if answer.status_code != 200:
        return "refused"
    if "wrong_puzzle" in codes(answer.json):
        return "wrong puzzle"
    ranked = [(each["id"], each["total"]) for each in answer.json["results"] if each["rank"]]
    is_right = ranked == list(made.totals.items())
    return f"{'right' if is_right else 'wrong'}, {'warned' if codes(answer.json) else 'silent'}"


@pytest.mark.parametrize("kind", WRITERS)
def test_never_wrong_in_silence_and_mostly_right_with_no_warning(client, kind):
    outcomes = {number: outcome(client, kind, number) for number in range(100)}
    assert [number for number, each in outcomes.items() if each == "wrong, silent"] == []
    counts = Counter(outcomes.values())
    assert counts["right, silent"] >= 75
    assert counts["right, silent"] + counts["right, warned"] >= 90


@pytest.mark.parametrize("kind", WRITERS)
def test_the_wrong_board_is_mostly_named_and_never_passes_in_silence(client, kind):
    counts = Counter(outcome(client, kind, number, "other") for number in range(30))
    assert counts.keys() <= {"wrong puzzle", "wrong, warned", "refused"}
    assert counts["wrong puzzle"] >= 24
