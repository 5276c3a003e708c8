"""Each sample gives what the `expected.json` beside it says, with no other warning."""

import json
from urllib.parse import parse_qsl

import pytest

from service.commands.main import main
from tests.entries.sheets import codes
from tests.support import DATA

CASES = {
    f"{folder}/{name}": case
    for folder in ("untidy", "traps", "reported", "setters", "misread", "blind")
    for name, case in json.loads((DATA / "entries" / folder / "expected.json").read_bytes()).items()
}
# These files are read correctly, but are ambiguous enough to deserve a warning.
ALSO_WARNED = {
    "untidy/three-words.csv": ["doubtful_row"],
    "setters/10-german_csv.csv": ["legacy_encoding"],
    "setters/08-gform_season.csv": ["other_tiles"],
    "setters/21-book_stacked_weeks.xlsx": ["other_tiles"],
}


AS_CLIENT = ["--lexicon=letterpress", "--no-family-safe"]


def plain(name):
    return "".join(name.lstrip("~").casefold().split())


def by_true_name(board, case, field):
    """For each entrant who is ranked, a field of their result."""
    aliases = case.get("also_named", {})
    true = {plain(alias): plain(name) for name in aliases for alias in aliases[name]}
    may_score_0 = set(map(plain, case.get("may_score_0", [])))
    ranked = [(true.get(plain(r["id"]), plain(r["id"])), r) for r in board["results"] if r["rank"]]
    return sorted((name, r[field]) for name, r in ranked if r["total"] or name not in may_score_0)


@pytest.mark.parametrize("name", [name for name in CASES if "or_refusal" not in CASES[name]])
def test_a_sample(client, name):
    case, path = CASES[name], DATA / "entries" / name
    board = client.ask(f"/v1/{case['game']}/entries/import?{case['query']}", path.read_bytes())
    for key, field in (("totals", "total"), ("claims", "claimed")):
        if key in case:
            expected = sorted((plain(each), number) for each, number in case[key].items())
            assert by_true_name(board, case, field) == expected
    needed = [case["warning"]] if "warning" in case else ALSO_WARNED.get(name, [])
    assert set(codes(board)) == set(needed)
    if "note" in case:
        assert case["note"] in [note["code"] for r in board["results"] for note in r["notes"]]
    assert set(case.get("allowable", [])) <= set(board["allowable_words"])


@pytest.mark.parametrize("name", ["untidy/three-words.csv", "setters/37-q_whatsapp.txt"])
def test_the_command_gives_the_same_answer(client, capsys, name):
    case, path = CASES[name], DATA / "entries" / name
    board = client.ask(f"/v1/{case['game']}/entries/import?{case['query']}", path.read_bytes())
    flags = [f"--{field}={text}" for field, text in parse_qsl(case["query"])]
    capsys.readouterr()
    main(["score", str(path), *flags, "--game", case["game"], "--format", "json", *AS_CLIENT])
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err.count("warning: ")) == (board, len(codes(board)))


@pytest.mark.parametrize("name", [name for name in CASES if "or_refusal" in CASES[name]])
def test_a_sample_that_is_refused_by_name(client, name):
    case, data = CASES[name], (DATA / "entries" / name).read_bytes()
    problem = client.post(f"/v1/{case['game']}/entries/import?{case['query']}", data=data).json
    assert case["or_refusal"] in problem["detail"]
    assert "damaged" not in problem["detail"]
