import csv
import io

import pytest

import wordlane
from tests.support import FRAME_HEADERS, RACK, SEED
from wordlane.competition import export

BOWLING = "/v1/bowling/entries/score"
GOOD = {"id": "good", "frames": [["cognate", "jog"], ["curried"]], "claimed": 24}


def results(client, *entries, **options):
    return client.ask(BOWLING, {"seed": SEED, "entries": list(entries), **options})["results"]


def entry(name, word):
    return {"id": name, "frames": [[word]]}


@pytest.mark.parametrize(
    ("bad", "detail"),
    [
        ({"frames": []}, "id is missing"),
        ({"id": 7, "frames": []}, "id is a number"),
        ({"id": "x" * 201, "frames": []}, "201 characters"),
        ({"id": "x"}, "frames is missing"),
        ({"id": "x", "frames": [[]] * 11}, "11 frames"),
        ({"id": "x", "frames": [[], "jog"]}, "frame 2 is 'jog'"),
        ({"id": "x", "frames": [[], [], [7]]}, "frame 3 has a word that is a number"),
        ({"id": "x", "frames": [[["jog"]]]}, "frame 1 has a word that is an array"),
        ({"id": "x", "frames": [["go"] * 11]}, "more than 10 words"),
        ({"id": "x", "frames": [["o" * 65]]}, "64 characters"),
        ({"id": "x", "frames": [], "claimed": True}, "claimed is a boolean"),
        ({"id": "x", "frames": [], "score": 1}, "'score' is not known"),
        (None, "the entry is null"),
    ],
)
def test_a_bad_entry_fails_alone(client, bad, detail):
    board = client.ask(BOWLING, {"seed": SEED, "entries": [bad, GOOD], "detail": True})
    failed, good = board["results"]
    assert (board["count"], board["failed"]) == (2, 1)
    assert (failed["status"], failed["total"], failed["rank"]) == ("failed", None, None)
    assert detail in failed["error"]["detail"]
    assert (good["row"], good["total"], good["rank"], good["claim_correct"]) == (2, 24, 1, True)
    assert failed.keys() == good.keys()


def test_an_entry_is_scored_as_its_game(client):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    words = [["Cognate", "jog"], ["", "qq"], *[[]] * 7, ["lipemia", "gie"]]
    frames = [{"rack": rack, "words": each} for rack, each in zip(racks, words, strict=True)]
    game = client.ask("/v1/bowling/games/score", {"frames": frames})
    (result,) = results(client, {"id": "", "frames": words}, detail=True)
    assert (result["total"], result["game"]["frames"]) == (game["total"], game["frames"])
    assert result["marks"] == [frame["mark"] for frame in game["frames"]]
    assert result["rejected"] == [
        {"frame": 2, "index": 1, "word": "qq", "reason": "not_in_lexicon"}
    ]


@pytest.mark.parametrize(
    ("duplicates", "ranks"),
    [
        ("all", [3, 1, 1, 6, 3, 3]),
        ("first", [1, None, None, None, 1, 1]),
        ("last", [None, None, None, 3, 1, 1]),
        ("best", [None, 1, None, None, 2, 2]),
    ],
)
def test_duplicates(client, duplicates, ranks):
    names = ["Éa", " éA ", "E\u0301a", "éa", "", " "]
    words = ["cat", "tango", "canto", "go", "cat", "cat"]
    found = results(client, *map(entry, names, words), {"id": "éa"}, duplicates=duplicates)[:-1]
    assert [result["rank"] for result in found] == ranks
    assert [r["status"] for r in found] == ["scored" if rank else "superseded" for rank in ranks]
    assert [result["total"] for result in found] == list(map(len, words))


def test_the_setters_loop(client):
    batch = {
        "seed": SEED,
        "entries": [entry("a", "jgg"), entry("b", "Tangoe"), entry("c", "tangoe")],
    }
    before = client.ask(BOWLING, batch)
    assert before["rejected_words"] == [{"word": "tangoe", "count": 2}, {"word": "jgg", "count": 1}]
    after = client.ask(BOWLING, {**batch, "allow": ["tangoe"], "deny": ["coagent", "cognate"]})
    assert [result["total"] for result in after["results"]] == [0, 6, 6]
    assert (after["best_total"], after["racks"][0]) == (before["best_total"], RACK)


def test_quiddler_entries(client):
    entries = [{"id": "a", "words": ["thin", "the"], "claimed": 28}, {"id": "b", "words": [1]}]
    batch = {"cards": ["t", "h", "th", "i", "n", "in", "e"], "entries": entries, "detail": True}
    board = client.ask("/v1/quiddler/entries/score", batch)
    first, second = board["results"]
    assert (first["total"], first["claim_correct"], first["hand"]["points"]) == (21, False, 28)
    assert (second["status"], board["best_total"], board["fits_deck"]) == ("failed", 35, True)
    dealt = client.ask("/v1/quiddler/entries/score", {"seed": SEED, "size": 3, "entries": entries})
    assert dealt["cards"] == ["i", "e", "g"]


def test_the_largest_batch(client):
    found = results(client, *(entry(str(n), "cat" if n % 2 else "tango") for n in range(50_000)))
    assert [result["row"] for result in found] == list(range(1, 50_001))
    assert {result["rank"] for result in found} == {1, 25_001}


@pytest.mark.parametrize(("count", "options"), [(0, {}), (50_001, {}), (1_001, {"detail": True})])
def test_a_batch_over_its_limit_is_refused(client, count, options):
    answer = client.post(BOWLING, json={"seed": SEED, "entries": [GOOD] * count, **options})
    assert (answer.status_code, f"{count:,}" in answer.json["detail"]) == (422, True)


def test_the_leaderboard_opens_safely_in_a_spreadsheet(client):
    names = ["=1+1", "+1", "-1", "@A1", "É"]
    lines = [
        f"{name},{word}"
        for name, word in zip(names, ["qq", "go", "cat", "goat", "tango"], strict=True)
    ]
    long = "x" * 201 + ",cat go"
    file = "\n".join([",".join(["Name", *FRAME_HEADERS]), long, *lines, "É,qq go"])
    query = {"seed": SEED, "format": "csv", "duplicates": "first"}
    answer = client.post("/v1/bowling/entries/import", query_string=query, data=file)
    assert answer.data.startswith(
        b"\xef\xbb\xbfrank,id,total,claimed,marks,rejected,status,error,notes"
    )
    rows = list(csv.DictReader(io.StringIO(answer.data.decode("utf-8-sig"))))
    assert [row["id"] for row in rows] == ["É", "'@A1", "'-1", "'+1", "'=1+1", "É", ""]
    assert rows[4]["marks"] == "'" + " ".join(["--"] * 10)
    assert (rows[5]["rejected"], rows[5]["status"]) == ("qq (not_in_lexicon)", "superseded")


@pytest.mark.parametrize(
    ("name", "written"),
    [(" =1", "' =1"), ("\t=1", "' =1"), ("\xa0+1", "'\xa0+1"), ("＝1", "'＝1"), ("\r1", " 1")],
)
def test_a_formula_is_inert_whatever_stands_before_it(name, written):
    board = wordlane.score_quiddler_entries([{"id": name, "words": []}], cards=["o", "x"])
    file = b"".join(export.export_chunks(board, "csv")).decode("utf-8-sig")
    assert next(csv.DictReader(io.StringIO(file, newline="")))["id"] == written


def test_the_best_total_keeps_the_house_rule_and_is_never_negative(client):
    board = client.ask(BOWLING, {"seed": SEED, "entries": [GOOD], "min_length": 5})
    dealt = client.ask(f"/v1/bowling/deals/{SEED}", min_length=5)
    assert board["best_total"] == dealt["best_total"] < 154
    batch = {"cards": ["v", "q", "z"], "entries": [{"id": "a", "words": []}]}
    board = client.ask("/v1/quiddler/entries/score", batch)
    assert (board["best_total"], board["results"][0]["total"]) == (0, 0)


def test_only_unknown_words_are_listed_for_the_setter(client):
    entries = [entry("a", "zoo"), entry("b", "q"), entry("c", "jgg")]
    board = client.ask(BOWLING, {"seed": SEED, "entries": entries})
    assert board["rejected_words"] == [{"word": "jgg", "count": 1}]


def test_unknown_words_go_by_frequency_and_detail_is_for_a_thousand(client):
    entries = [entry(str(n), "tgg" if n else "zgg") for n in range(1000)]
    board = client.ask(BOWLING, {"seed": SEED, "entries": entries, "detail": True})
    assert [each["word"] for each in board["rejected_words"]] == ["tgg", "zgg"]


def test_one_row_is_detailed_in_a_batch_too_long_for_detail(client):
    found = results(client, *[entry("other", "cat")] * 1000, GOOD, detail_row=1001)
    assert [each["game"]["total"] for each in found if "game" in each] == [24]
