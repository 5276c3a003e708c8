"""Names that may be one person, and the setter's aliases and exclusions. The names are made up."""

import pytest

import wordlane
from service.commands.main import main
from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, codes, sheet, totals
from tests.entries.test_threads import SECOND, chat
from tests.support import SEED
from wordlane.competition.entrants import entrant_key


def season(*rounds, **options):
    results = [[{"id": name, "total": total} for name, total in each.items()] for each in rounds]
    return {"rounds": [{"results": each} for each in results], **options}


def groups(*names):
    answer = wordlane.get_standings(season(*({name: 1} for name in names))["rounds"])
    return [warning.names for warning in answer.warnings]


@pytest.mark.parametrize(
    "names",
    [
        ["Quillon Marblegate", "Quillon Marblegait"],
        ["Quillon Marblegate", "Quillon Marbelgate"],
        ["Quillon Marblegate", "Quillan Marblegate"],
        ["Jon Noodleman", "John Noodleman"],
        ["Ann Smyth-Wobble", "Ann Smith Wobble"],
        ["Quillon", "Quillan"],
        ["zibby_42", "ziby_42"],
        ["Quillon Marblegate", "Quillon"],
        ["Quillon Marblegate", "Q. Marblegate"],
        ["Quillon Marblegate", "Quillon M"],
        ["Quillon Marblegate", "Quill Marblegate"],
        ["Quillon J Marblegate", "Quillon Marblegate"],
        ["Marblegate, Quillon", "Quillon Marblegate", "Quillon Marblegat", "Quillon"],
        ["007", "7"],
        ["Philippa", "Phillipa"],
        ["Philippa Wobble", "Phillipa Wobble"],
        ["Quillon Marblegate", "Marblegate"],
        ["Müllner", "Muellner"],
        ["Jörg Müllner", "Joerg Muellner", "Jorg Mullner"],
        ["Quillon Marblegate", "Quillon Marblegate 🎳", "Quillon Marblegate👍🏽"],
        ["Quillon Marblegate", "Dr. Quillon Marblegate", "Quillon Marblegate, PhD"],
        ["Quillon Marblegate", "Mr Marblegate"],
        ["Quillon", "Quillon (she/her)", "Quillon they/them"],
        ["aB3x", "Ab3X"],
    ],
    ids=" / ".join,
)
def test_these_may_be_one_person(names):
    assert groups("Trixa Fizzlebury", *names) == [names]


@pytest.mark.parametrize(
    "names",
    [
        ["Entrant A", "Entrant B"],
        ["Team 11", "Team 12", "Team 1", "Team 21"],
        ["solver_101", "solver_102"],
        ["Tim Noodleman", "Tom Noodleman"],
        ["Mark Noodleman", "Mary Noodleman"],
        ["Paul Noodleman", "Paula Noodleman"],
        ["Mario Noodleman", "Maria Noodleman"],
        ["Daniel Noodleman", "Danielle Noodleman"],
        ["Quillon Noodleman", "Quillon Fizzlebury"],
        ["Quillon N", "Quillon F"],
        ["Tim", "Tom"],
        ["Mr Noodleman", "Mrs Noodleman"],
        ["Sam (5B)", "Sam (6A)"],
        ["Sam Wobble (1)", "Sam Wobble (2)"],
        ["🎳", "👍"],
        ["Alexander Noodleman", "Alexandra Noodleman"],
    ],
    ids=" / ".join,
)
def test_these_are_not_alike(names):
    assert groups(*names) == []


def test_an_initial_does_not_make_two_of_a_family_alike():
    assert groups("John Wobble", "Jane Wobble", "J Wobble") == [
        ["J Wobble", "Jane Wobble"],
        ["J Wobble", "John Wobble"],
    ]


def test_a_name_with_no_label_may_be_any_of_its_namesakes(client):
    answer = client.ask("/v1/standings", season({"Sam (482)": 1, "Sam (117)": 2}, {"Sam": 3}))
    aliases = [each["remedy"]["aliases"] for each in answer["warnings"]]
    assert aliases == [{"Sam": "Sam (482)"}, {"Sam": "Sam (117)"}]


def test_nobody_is_merged_unasked_and_the_remedies_name_the_right_winner(client):
    weeks = [
        {"Quillon Marblegate": 100, "Trixa Fizzlebury": 110, "Orlo": 120},
        {"Quillon": 100, "Trixa Fizzelbury": 50, "Orlo": 110},
        {"Q Marblegate": 100},
    ]
    before = client.ask("/v1/standings", season(*weeks))
    assert (len(before["standings"]), codes(before)) == (6, ["similar_names"] * 2)
    aliases = {k: v for each in before["warnings"] for k, v in each["remedy"]["aliases"].items()}
    after = client.ask("/v1/standings", season(*weeks, aliases=aliases, exclude=["ORLO"]))
    assert ([(each["id"], each["total"]) for each in after["standings"]], codes(after)) == (
        [("Quillon Marblegate", 300), ("Trixa Fizzlebury", 160)],
        [],
    )


def test_the_rounds_that_count_are_marked(client):
    weeks = [{"A": 5}, {"B": 1}, {"A": 9}, {"A": 5}]
    for best, counted in ((2, [True, False, True, False]), (9, [True, False, True, True])):
        assert (
            client.ask("/v1/standings", season(*weeks, best=best))["standings"][0]["counted"]
            == counted
        )


def test_a_chain_of_aliases_is_followed_and_ends_as_it_is_written(client):
    body = season({"a": 1}, {"b": 2}, {"c": 4}, aliases={"A": "b", "B": "c", "c": "C"})
    assert [(s["id"], s["total"]) for s in client.ask("/v1/standings", body)["standings"]] == [
        ("C", 7)
    ]


@pytest.mark.parametrize(
    ("aliases", "said"),
    [
        ({"a": "b", "b": "a"}, "back to itself"),
        ({"a": "b", "A": "c"}, "two meanings"),
        ({"a": " "}, "empty name"),
        ({"a": 1}, "needs a string"),
        (["a"], "needs an object"),
    ],
)
def test_aliases_that_make_no_sense(client, aliases, said):
    problem = client.post("/v1/standings", json=season({"a": 1}, aliases=aliases)).json
    assert (problem["errors"][0]["pointer"][:8], said in problem["detail"]) == ("/aliases", True)


def test_an_alias_in_a_query_lets_a_correction_find_its_entry(client):
    file = chat(SECOND, ("Bee", "Oops, frame 1 should be COGNATE JOG"))
    board = client.ask(f"{IMPORT}&alias=bee=Entrant B", file)
    assert (totals(board), codes(board)) == ({"Entrant B": 125}, [])
    problem = client.post(f"{IMPORT}&alias=bee", data=file).json
    assert problem["errors"][0]["parameter"] == "alias"


def test_an_entrant_who_is_left_out_of_a_file_is_listed(client):
    board = client.ask(f"{IMPORT}&exclude=Setter, The", sheet([*ROWS, ["setter, the", *A]]))
    assert (totals(board), board["skipped"][-1]["reason"]) == (TOTALS, "excluded")
    everyone = "".join(f"&exclude={name}" for name in TOTALS)
    assert "left out" in client.post(IMPORT + everyone, data=sheet()).json["detail"]


def test_entries_as_json_take_them_too(client):
    entries = [
        {"id": name, "frames": [[word]]}
        for name, word in zip("abc", ["go", "cat", "jog"], strict=True)
    ]
    body = {"seed": SEED, "entries": entries, "duplicates": "best"}
    board = client.ask(
        "/v1/bowling/entries/score", {**body, "aliases": {"a": "B"}, "exclude": ["c"]}
    )
    assert [(r["row"], r["id"], r["rank"]) for r in board["results"]] == [
        (1, "B", None),
        (2, "B", 1),
    ]


@pytest.mark.parametrize("format", ["csv", "json"])
@pytest.mark.parametrize("options", [{}, {"best": 1}])
@pytest.mark.parametrize("count", [1, 3])
def test_a_seasons_table_is_not_taken_for_a_week(client, format, options, count):
    weeks = [{"A": 5, "B": 7}, {"A": 9}, {"B": 1, "C": 0}][:count]
    saved = client.post("/v1/standings", json=season(*weeks, format=format, **options)).data
    assert "season's standings" in client.post("/v1/leaderboards/import", data=saved).json["detail"]


def test_the_commands_advice_can_be_followed(capsys, tmp_path):
    for name, player in (("a.csv", "Quillon Marblegate"), ("b.csv", "Quillon")):
        (tmp_path / name).write_text(f"id,total\n{player},5\n")
    command = ["standings", str(tmp_path / "a.csv"), str(tmp_path / "b.csv")]
    main(command)
    assert "add --alias 'Quillon=Quillon Marblegate'" in capsys.readouterr().err
    main([*command, "--alias", "Quillon=Quillon Marblegate"])
    assert capsys.readouterr().out.split()[-4:] == ["Marblegate", "10", "5", "5"]


@pytest.mark.parametrize("name", ["aB3x", "AbCd", "ab3x", "dQw4w9WgXcQ", "001A0000006Vm9r", "71a"])
def test_an_opaque_id_keeps_its_case(name):
    assert entrant_key(name) != entrant_key(name.swapcase())


@pytest.mark.parametrize(
    "name", ["Sam", "McDonald", "AdaTarn42", "ann_li", "Team 5b", "7b", "A1b@example.org", "Zoë"]
)
def test_a_typed_name_is_one_entrant_in_any_case(name):
    assert entrant_key(name) == entrant_key(name.lower()) == entrant_key(name.upper())


def test_opaque_ids_are_not_merged_in_standings_or_superseded(client):
    answer = client.ask("/v1/standings", season({"aB3x": 5, "Ab3X": 7}, {"aB3x": 4}))
    assert [(each["id"], each["total"]) for each in answer["standings"]] == [
        ("aB3x", 9),
        ("Ab3X", 7),
    ]
    entries = [{"id": name, "frames": [["cat"]]} for name in ("aB3x", "Ab3X")]
    body = {"seed": SEED, "entries": entries, "duplicates": "last"}
    assert totals(client.ask("/v1/bowling/entries/score", body)) == {"aB3x": 3, "Ab3X": 3}


def test_ids_that_are_merged_by_case_within_a_round_get_a_warning(client):
    answer = client.ask("/v1/standings", season({"abc123": 5, "ABC123": 7, "Sam": 1, "sam": 2}))
    assert [(each["code"], each["names"]) for each in answer["warnings"]] == [
        ("shared_name", ["abc123", "ABC123"])
    ]
