"""The totals and entrants are right, or there is a warning or a refusal."""

from collections import Counter

from tests.entries.generator import competition


def outcome(client, number, seed=None):
    made = competition(number)
    answer = client.post(f"/v1/bowling/entries/import?seed={seed or made.seed}", data=made.file)
    if answer.status_code != 200:
        return "refused"
    ranked = [(each["id"], each["total"]) for each in answer.json["results"] if each["rank"]]
    is_right = ranked == list(made.totals.items())
    return (
        f"{'right' if is_right else 'wrong'}, {'warned' if answer.json['warnings'] else 'silent'}"
    )


def test_never_wrong_in_silence_and_mostly_right_with_no_warning(client):
    outcomes = {number: outcome(client, number) for number in range(200)}
    assert [number for number, each in outcomes.items() if each == "wrong, silent"] == []
    counts = Counter(outcomes.values())
    assert counts["right, silent"] >= 150
    assert counts["right, silent"] + counts["right, warned"] >= 190


def test_the_wrong_board_never_passes_in_silence(client):
    assert {outcome(client, number, "other") for number in range(60)} <= {
        "refused",
        "wrong, warned",
    }
