"""Warnings, notes, who is one entrant, and the leaderboard as people read it."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.entries.sheets import IMPORT, ROWS, A, B, codes, sheet, totals
from tests.support import SEED

SCORE = "/v1/bowling/entries/score"
GAME = [frame.split() for frame in A]


def scored(client, *games, names="ABCD", **options):
    entries = [{"id": name, "frames": game} for name, game in zip(names, games, strict=False)]
    return client.ask(SCORE, {"entries": entries, **(options or {"seed": SEED})})


@pytest.mark.parametrize("word", ["fl\u200bea", "f\u00adlea", "ﬂea", "ｆｌｅａ", "FŁÉA\u2060"])
def test_every_way_in_folds_alike(client, word):
    by_json = scored(client, [[], [], ["tibiae", word]])["results"][0]
    by_csv = client.ask(IMPORT, sheet([ROWS[0], ["A", "", "", f"tibiae {word}"]]))["results"][0]
    assert by_json["marks"][2] == by_csv["marks"][2] == "6/"
    assert client.ask(f"/v1/words/{word}")["word"] == "flea"


def test_letters_that_unicode_does_not_take_apart(client):
    results = client.ask("/v1/words", {"words": ["STRAẞE", "Œuf", "Ærø", "đı"]})["results"]
    assert [each["word"] for each in results] == ["strasse", "oeuf", "aero", "di"]
    assert client.ask("/v1/bowling/racks/ri.aorbvwl")["rack"] == "ri_aorbvwl"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["Entrant O’A", " entrant\u00a0 o'a"], "repeated_entrants"),
        (["Entrant O`A", "Entrant O' A\u200b"], "repeated_entrants"),
        (["A. Entrant", "A.Entrant"], "repeated_entrants"),
        (["Équipe A", "Equipe A"], "similar_names"),
        (["Entrant A", "EntrantA"], "similar_names"),
        (["Entrant O'A", "Entrant OA"], "similar_names"),
        (["North Team", "Team, North"], "similar_names"),
        (["North Team", "Nroth Team"], "similar_names"),
        (["North Team", "N. Team"], "similar_names"),
        (["Entrant 1", "Entrant 11"], None),
        (["Entrant A", "Entrant B"], None),
        (["", " "], None),
    ],
)
def test_one_entrant_or_perhaps_one(client, names, code):
    assert codes(scored(client, GAME, GAME, names=names)) == ([code] if code else [])


@pytest.mark.parametrize(
    ("later", "earlier", "is_conclusive"),
    [
        ("13/01/2027 09:00", "31/12/2026 23:00", True),
        ("1/13/2027 9:00:00", "12/31/2026 9:00:00", True),
        ("04/12/2026", "03/12/2026", True),
        ("2026/12/21 1:10:00 PM GMT+1", "2026/12/21 11:10:00 AM GMT+1", True),
        ("2026-12-21T09:30:00Z", "2026-12-21T10:00:00+01:00", True),
        ("Jan 2, 2027 12:05 pm", "2 January 2027 12:05 am", True),
        ("02.01.27 10:00", "02.01.27 09:00", True),
        ("46378.25", "46377.5", True),
        ("01/02/2027", "02/01/2027", False),
        ("2026-12-21", "2026-12-21", False),
        ("2 janvier", "31 décembre", True),
    ],
)
def test_first_and_last_go_by_time_where_it_is_clear(client, later, earlier, is_conclusive):
    file = sheet([ROWS[0], ["A", *A], ["A", *B]], Timestamp=[later, earlier])
    for duplicates, is_later in (("last", is_conclusive), ("first", not is_conclusive)):
        board = client.ask(f"{IMPORT}&duplicates={duplicates}", file)
        assert totals(board) == {"A": 125 if is_later else 115}
        assert codes(board) == ([] if is_conclusive else ["doubtful_column"])
    same = sheet([ROWS[0], ["A", *A], ["A", *A]], Timestamp=[later, earlier])
    assert codes(client.ask(f"{IMPORT}&duplicates=last", same)) == []


FRAMES = [["multiphase"], ["tape", "mulish"], ["mulish", "tape"], ["the", "plums"], ["heat"], []]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(FRAMES), min_size=10, max_size=10))
def test_a_swaps_gain_is_what_swapping_gains(client, game):
    swaps = [[*game[:n], game[n][::-1], *game[n + 1 :]] for n in range(10)]
    board = scored(client, game, *swaps, names="ABCDEFGHIJK", racks=["aehilmpstu"] * 10)
    first, *others = board["results"]
    gains = {n: each["total"] - first["total"] for n, each in enumerate(others, 1)}
    noted = {note["frame"]: int(note["detail"].split()[-2]) for note in first["notes"]}
    assert noted == {n: gain for n, gain in gains.items() if gain > 0}


def test_the_house_rule_holds_in_the_detail_too(client):
    game = [words[::-1] for words in GAME]
    (result,) = scored(client, game, seed=SEED, order="longest_first", detail=True)["results"]
    assert (result["total"], result["game"]["total"], result["notes"]) == (125, 125, [])


def test_one_entry_for_other_tiles_is_a_note_and_one_wrong_rack_a_warning(client):
    other = [f["words"] for f in client.ask("/v1/bowling/games/solve", {"seed": "x"})["frames"]]
    board = scored(client, GAME, GAME, other)
    assert (codes(board), board["results"][2]["notes"][0]["code"]) == ([], "wrong_puzzle")
    racks = [board["racks"][0].replace("c", "x"), *board["racks"][1:]]
    wrong, bag = scored(client, GAME, GAME, GAME, racks=racks)["warnings"]
    assert (wrong["code"], "frame 1." in wrong["detail"]) == ("wrong_puzzle", True)
    assert (bag["code"], "X too many, and lack C" in bag["detail"]) == ("not_standard_bag", True)


def test_a_fault_in_racks_names_the_rack(client):
    racks = ",".join(["aehilmpstu"] * 6 + ["abc"] + ["aehilmpstu"] * 3)
    problem = client.post(f"/v1/bowling/entries/import?racks={racks}", data=sheet()).json
    assert "racks: rack 7 has 3 tiles" in problem["detail"]


def test_only_what_allow_can_accept_is_offered(client):
    game = [["tangoe", "don't"], ["zzzq", "cry"]]
    board = scored(client, game, seed=SEED, deny=["cry"])
    assert [each["word"] for each in board["rejected_words"]] == ["tangoe", "zzzq"]
    assert board["allowable_words"] == ["tangoe"]


NASTY = "<b>|*x*_[a](http://b.c) `@everyone`\n# \\"
FILE = sheet([ROWS[0], [NASTY, "cognate qqq", *A[1:]]], Total=[99], Class=["=5B"])


def test_the_csv_adds_plain_notes_and_kept_columns_after_the_released_ones(client):
    answer = client.post(f"{IMPORT}&format=csv&keep_columns=class", data=FILE)
    (row,) = csv.DictReader(io.StringIO(answer.data.decode("utf-8-sig")))
    assert ",".join(row) == "rank,id,total,claimed,marks,rejected,status,error,notes,Class"
    assert row["notes"] == "A wrong claim: 99, not 115. Frame 1: 'qqq' is not in the lexicon."
    assert (row["rejected"], row["Class"]) == ("qqq (not_in_lexicon)", "'=5B")


def test_a_users_text_stays_text_in_markdown(client):
    header, rule, row = client.post(f"{IMPORT}&format=markdown", data=FILE).text.splitlines()
    assert (header.split()[1::2][:3], rule[:13]) == (["Rank", "Entrant", "Total"], "| ---: | --- ")
    shown = r"&lt;b&gt;\|\*x\*\_\[a\](http\://b\.c) \`@" + "\u200b" + r"everyone\` # \\"
    assert row.startswith(f"| 1 | {shown} | 115 | 99 |")


@pytest.mark.parametrize("format", ["csv", "markdown"])
def test_a_leaderboard_to_publish_carries_its_warnings(client, format):
    answer = client.post(f"{IMPORT.lower()}&format={format}", data=sheet())
    assert answer.headers["Wordlane-Warnings"] == "wrong_puzzle"
    assert "case matters" in answer.text
