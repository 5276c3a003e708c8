import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.commands.main import main
from tests.entries.sheets import ROWS, TOTALS, A, sheet
from tests.support import DATA, SEED
from wordlane.support.tables import csv_chunks, unescape_formulas

IMPORT = "/v1/leaderboards/import"
RELEASED = {"Zoë O’Example": 26, "=Formula": 8, "Twice": 3, "Comma, Name": 4}
SAVED = (DATA / "released/bowling.csv").read_text("utf-8-sig")


def season(client, *weeks, **fields):
    rounds = [{"results": [{"id": id_, "total": n} for id_, n in week]} for week in weeks]
    return client.post("/v1/standings", json={"rounds": rounds, **fields})


def read(client, data):
    return {each["id"]: each["total"] for each in client.ask(IMPORT, data)["results"]}


def test_totals_ranks_and_the_best_rounds(client):
    weeks = [[("A", 5), ("B", 9), ("b ", 7)], [("C", 14), ("a", 9)], [("A", 0), ("B", 1)]]
    answer = season(client, *weeks).json
    assert [list(each.values())[:4] for each in answer["standings"]] == [
        ["A", 14, 1, [5, 9, 0]],
        ["C", 14, 1, [None, 14, None]],
        ["B", 10, 3, [9, None, 1]],
    ]
    assert (answer["rounds"], answer["warnings"]) == (["Round 1", "Round 2", "Round 3"], [])
    best = season(client, *weeks, best=1).json["standings"]
    assert [(each["id"], each["total"], each["rank"]) for each in best] == [
        ("C", 14, 1),
        ("A", 9, 2),
        ("B", 9, 2),
    ]


@pytest.mark.parametrize(
    ("weeks", "code", "count"),
    [
        ([[("Zoë Example", 1)], [("Zoe Example", 2)]], "similar_names", 2),
        ([[("Sample Player", 1)], [("Player, Sample", 2)]], "similar_names", 2),
        ([[("2", 1), ("3", 1)], [("2", 2), ("3", 1)]], "no_id_column", 2),
        ([[("A", 1), (" ", 2)]], "skipped_row", 1),
    ],
)
def test_doubtful_names_are_warned_of_and_never_merged(client, weeks, code, count):
    answer = season(client, *weeks).json
    assert ([each["code"] for each in answer["warnings"]], len(answer["standings"])) == (
        [code],
        count,
    )
    for format in ("csv", "markdown"):
        table = season(client, *weeks, format=format)
        assert table.headers["Wordlane-Warnings"] == code
        assert answer["warnings"][0]["detail"][:15] in table.text


def test_an_entries_answers_results_are_taken_as_they_are(client):
    entries = [{"id": "A", "frames": [["cat"]]}, {"id": "a", "frames": [["gone"]]}, 5]
    batch = {"seed": SEED, "entries": entries, "duplicates": "first", "detail": True}
    results = client.ask("/v1/bowling/entries/score", batch)["results"]
    # Long enough to be parsed as a large body is.
    rounds = [{"name": "One", "results": results * 300}]
    answer = client.ask("/v1/standings", {"rounds": rounds})
    assert answer["standings"] == [
        {"id": "A", "total": 3, "rank": 1, "scores": [3], "counted": [True]}
    ]


@pytest.mark.parametrize(
    ("result", "pointer"),
    [
        ({"id": "A"}, "/total"),
        ({"id": None, "total": 1}, "/id"),
        ({"id": "A", "total": "1"}, "/total"),
        (3, ""),
    ],
)
def test_a_bad_result_is_pointed_at(client, result, pointer):
    problem = client.post("/v1/standings", json={"rounds": [{"results": [result]}]}).json
    assert problem["errors"][0]["pointer"] == f"/rounds/0/results/0{pointer}"


def test_names_stay_text_in_the_tables(client):
    body = {"rounds": [{"name": "=Week|1", "results": [{"id": "@all", "total": 1}]}]}
    as_csv, as_markdown = (
        client.post("/v1/standings", json={**body, "format": f}).text for f in ("csv", "markdown")
    )
    assert as_csv == "\ufeffrank,id,total,'=Week|1\r\n1,'@all,1,1\r\n"
    assert "=Week\\|1" in as_markdown
    assert "@all" not in as_markdown


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_the_releases_leaderboards_open_whole(client, kind):
    assert read(client, (DATA / f"released/bowling.{kind}").read_bytes()) == RELEASED
    assert read(client, (DATA / f"released/quiddler.{kind}").read_bytes()) == {
        "Twice": 36,
        "Other": 14,
    }


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_a_released_leaderboard_with_notes_and_warnings_opens_whole(client, kind):
    saved = (DATA / f"released/warned.{kind}").read_bytes()
    assert read(client, saved) == {**TOTALS, "entrant  b.": 109}


@pytest.mark.parametrize("format", ["csv", "json"])
def test_todays_leaderboards_open_whole(client, format):
    path = f"/v1/bowling/entries/import?seed={SEED}&keep_columns=Your total&format={format}"
    saved = client.post(path, data=(DATA / "../../examples/entries.csv").read_bytes()).data
    totals = [each["total"] for each in client.ask(IMPORT, saved)["results"]]
    assert sorted(totals) == [74, 90, 103, 125]


def resaved(separator=",", encoding="utf-8", change=lambda rows: rows):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(change(list(csv.reader(io.StringIO(SAVED)))))
    return file.getvalue().encode(encoding)


def as_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(SAVED)):
        book.active.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        resaved(";", "cp1252"),
        resaved("\t", "utf-16"),
        resaved(change=lambda rows: [["Week 1"], [], *rows, [], ["Well done, all"]]),
        resaved(change=lambda rows: [[f" {cell.upper()} " for cell in rows[0]], *rows[:0:-1]]),
        resaved(change=lambda rows: [row[::-1] for row in rows]),
        resaved(change=lambda rows: [row[:3] for row in rows]),
        as_workbook(),
    ],
    ids=["semicolons", "utf-16", "title", "capitals", "reversed", "cut", "workbook"],
)
def test_a_leaderboard_that_was_saved_again_reads_the_same(client, data):
    assert read(client, data) == RELEASED


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Frame 1,Total\nA,cat,3", "Score the entries first"),
        (SAVED.replace('"Comma, Name"', "Comma, Name"), "row 4 has the"),
        (SAVED.replace(",26,", ",26.5,"), "'26.5', needs a whole number"),
        (SAVED + ",Average,10\n", "no rank or status"),
        ('{"results": [{"id": "A"', "invalid JSON"),
        ('{"results": [{"word": "cat"}]}', "results[0].id: is missing"),
        ('[{"id": "A", "total": 1, "status": "Scored."}]', "results[0].status is none of"),
        ("| Rank | Entrant | Total |\n| ---: | --- | ---: |\n", "Markdown is for publishing"),
        ("rank,id,total\n1,A,9\n,Late,8\n", "row 3 has no rank"),
        ("rank,id,total,status\n1,A,9,failed\n", "has a total but the status failed"),
        ("rank,id,total,status\n1,A,9,ok\n", "none of scored"),
        ('{"deals": []}', "no results"),
        ("", "not a saved leaderboard"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(client, text, said):
    assert said in client.post(IMPORT, data=text.encode()).json["detail"]


def test_a_round_with_no_total_is_warned_of(client):
    (warning,) = season(client, [("A", 5)], []).json["warnings"]
    assert warning == {"code": "empty_round", "detail": "Nobody has a total in 'Round 2'."}


def test_an_id_that_a_spreadsheet_made_a_number_is_warned_of(client):
    (warning,) = season(client, [("007", 5)], [("7", 6)]).json["warnings"]
    assert warning["names"] == ["007", "7"]


def as_csv(*cells):
    return b"".join(csv_chunks([cells])).decode("utf-8-sig")


@given(st.text(";,\t\n\r\"' =+-@a\x1b\u202e", max_size=8))
def test_no_separator_makes_a_formula_of_a_name(name):
    text = as_csv(1, name, 5)
    assert text.removesuffix("\r\n").isprintable()
    for separator in ",;\t":
        (cells,) = csv.reader([text], delimiter=separator)
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@given(st.text(";,\"' =-a", max_size=8))
def test_escaped_text_round_trips(name):
    ((_, cell),) = csv.reader([as_csv(1, name)])
    assert unescape_formulas(cell) == name


def test_names_with_separators_survive_a_saved_leaderboard(client):
    names = ["a;=1+1;b", "Ada\u202e\x1bTarn"]
    file = sheet([ROWS[0], *([name, *A] for name in names)])
    saved = client.post(f"/v1/bowling/entries/import?seed={SEED}&format=csv", data=file)
    assert "a;'=1+1;b" in saved.text
    assert read(client, saved.data) == {"a;=1+1;b": 125, "Ada Tarn": 125}
    assert read(client, b"rank,id,total\n1,a;=1+1;b,9\n2,'\tb,8") == {"a;=1+1;b": 9, "\tb": 8}


def test_the_command_counts_a_week_saved_in_two_formats_once(capsys, tmp_path):
    (tmp_path / "a.csv").write_text("id,total\nAda,5\n")
    (tmp_path / "a.json").write_text('[{"id": "Ada", "total": 5}]')
    (tmp_path / "b.csv").write_text("id,total\nAda,7\n")
    main(["standings", *map(str, sorted(tmp_path.iterdir()))])
    assert capsys.readouterr().out.split()[3:] == ["a", "b", "1", "Ada", "12", "5", "7"]
