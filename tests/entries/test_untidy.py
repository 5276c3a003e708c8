"""Ordinary files, each of a kind that is easy to misread."""

import json
from urllib.parse import parse_qsl

import pytest

from service.commands.main import main
from tests.support import DATA

UNTIDY = DATA / "entries/untidy"
EXPECTED = json.loads((UNTIDY / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_over_http_and_by_the_command(client, capsys, name):
    case = EXPECTED[name]
    path = f"/v1/{case['game']}/entries/import?{case['query']}"
    board = client.ask(path, (UNTIDY / name).read_bytes())
    ranked = [result for result in board["results"] if result["rank"]]
    warnings = [warning["code"] for warning in board["warnings"]]
    for field, each in (("totals", "total"), ("claims", "claimed")):
        if field in case:
            assert sorted((r["id"], r[each]) for r in ranked) == sorted(case[field].items())
    unasked = {"class-average.csv": "skipped_row", "comments.txt": "pasted_text"}
    expected = case.get("warning") or case.get("or_warning") or unasked.get(name)
    assert warnings == ([expected] if expected else [])
    if "note" in case:
        assert case["note"] in [note["code"] for result in ranked for note in result["notes"]]

    flags = [f"--{field}={text}" for field, text in parse_qsl(case["query"])]
    capsys.readouterr()
    main(["score", str(UNTIDY / name), *flags, "--format", "json"])
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err.count("warning: ")) == (board, len(warnings))
