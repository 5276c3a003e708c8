"""Saved mail, chats' JSON, and the encodings of text."""

import io
import json
from email.message import EmailMessage

import pytest

from service.commands.main import main
from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, codes, sheet, totals
from tests.entries.test_workbooks import cells, opened, zipped
from tests.support import SEED

GAMES = {
    name: "\n".join(f"{n}. {words}" for n, words in enumerate(frames, 1))
    for name, *frames in ROWS[1:]
}


def mail(name, text, hour=9, subtype="plain", **encoding):
    message = EmailMessage()
    message["From"] = f"{name} <{name[-1].encode().hex()}@example.org>"
    message["Date"] = f"Mon, 21 Dec 2026 {hour:02}:00:00 +0000"
    message.set_content(text, subtype=subtype, **encoding)
    return message.as_bytes()


def mailbox(*mails):
    return b"".join(b"From - Mon Dec 21 09:00:00 2026\n" + each + b"\n" for each in mails)


def read(client, data, query=""):
    board = client.ask(IMPORT + query, data)
    return totals(board), codes(board)


def test_a_mailbox_and_a_zip_of_mails(client):
    mails = [mail(name, f"Hello,\n\n{game}\n\n{name}") for name, game in GAMES.items()]
    files = {f"{n}.eml": each for n, each in enumerate(mails)}
    assert read(client, mailbox(*mails)) == read(client, zipped(files)) == (TOTALS, [])


@pytest.mark.parametrize(
    "data",
    [
        mail("Équipe É", GAMES["Entrant A"] + "\nÀ bientôt", charset="latin-1", cte="base64"),
        mail("Équipe É", GAMES["Entrant A"].replace("\n", "<br>"), subtype="html"),
        mail("Équipe É", GAMES["Entrant A"]).replace(b"\n", b"\r\n"),
    ],
    ids=["base64", "html", "crlf"],
)
def test_one_mail(client, data):
    assert read(client, data) == ({"Équipe É": 125}, [])


def test_a_reply_does_not_play_what_it_quotes(client):
    quoted = "".join(f"> {line}\n" for line in GAMES["Entrant A"].split("\n"))
    reply = f"Well played!\n\nOn Mon, 21 Dec 2026 at 09:00, Entrant A wrote:\n{quoted}"
    mails = mailbox(mail("Entrant A", GAMES["Entrant A"]), mail("Entrant B", reply, 10))
    assert read(client, mails) == ({"Entrant A": 125}, [])


def test_mails_go_by_their_dates(client):
    mails = (
        mail("Entrant A", GAMES[game], hour) for game, hour in zip(GAMES, (11, 9, 10), strict=True)
    )
    assert read(client, mailbox(*mails), "&duplicates=last") == ({"Entrant A": 125}, [])


def test_a_digest_is_one_mail_with_everyones_entries(client):
    digest = "".join(
        f"Message: {n}\nDate: Mon, 21 Dec 2026 {n:02}:10:00 +0000\nFrom: {name} <{n}@example.org>\n"
        f"To: list@example.org\nSubject: Re: Bowling\n\n{game}\n\n{'-' * 30}\n\n"
        for n, (name, game) in enumerate(GAMES.items(), 8)
    )
    assert read(client, mail("The List", digest)) == (TOTALS, [])


RECORDS = [
    {"name": f"t1_{n}x7k{n}q", "author": name, "body": game, "created_utc": 1_797_840_000 + n}
    for n, (name, game) in enumerate(GAMES.items())
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({"chat": {"messages": [{"data": each} for each in RECORDS]}}, indent=1),
        json.dumps([{**RECORDS[0], "replies": RECORDS[1:]}]),
    ],
    ids=["list", "lines", "wrapped", "replies"],
)
def test_json_names_its_authors_and_not_their_ids(client, text):
    assert read(client, text) == (TOTALS, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (json.dumps(RECORDS)[:-9], "invalid JSON"),
        ('{"a":' * 100_000, "invalid JSON"),
        ('{"a": [' + "{}," * 1_000_000 + "0]}", "too many values"),
    ],
    ids=["cut short", "deep", "large"],
)
def test_json_that_cannot_be_read(client, text, said):
    answer = client.post(IMPORT, data=text)
    assert (answer.status_code, said in answer.json["detail"]) == (422, True)


@pytest.mark.parametrize("mark", "\u200b\u200e\u00ad\u202f\u2068\ufe0f")
def test_utf8_is_utf8_however_odd_its_one_mark(client, mark):
    text = sheet([ROWS[0], ["Entrant A", f"cognate {mark}jog", *A[1:]]])
    assert read(client, text) == ({"Entrant A": 125}, [])


POLISH = sheet([ROWS[0], ["Drużyna Łódź", *A]]).encode("cp1250")


def test_a_code_page_is_named_in_the_query_or_as_a_charset(client):
    typed = "text/csv; charset=windows-1250"
    answers = [
        client.post(f"{IMPORT}&encoding=windows-1250", data=POLISH),
        client.post(IMPORT, data=POLISH, content_type=typed),
        client.post(IMPORT, data={"file": (io.BytesIO(POLISH), "a.csv", typed)}),
        client.post(
            f"{IMPORT}&encoding=cp1250", data=POLISH, content_type="text/csv; charset=utf-8"
        ),
    ]
    assert [(totals(a.json), codes(a.json)) for a in answers] == [({"Drużyna Łódź": 125}, [])] * 4


@pytest.mark.parametrize(
    "data",
    [POLISH, "Résultats\n".encode("cp1252") + POLISH.decode("cp1250").replace("Ł", "É").encode()],
)
def test_a_name_in_an_unnamed_code_page_is_shown_as_it_was_read(client, data):
    board = client.ask(IMPORT, data)
    (warning,) = board["warnings"]
    assert (warning["code"], warning["names"]) == ("legacy_encoding", list(totals(board)))


@pytest.mark.parametrize(("encoding", "status"), [("klingon", 422), ("idna", 422), ("utf-8", 400)])
def test_an_unknown_or_wrong_encoding_is_refused(client, encoding, status):
    answer = client.post(f"{IMPORT}&encoding={encoding}", data=POLISH)
    assert (answer.status_code, "encoding" in answer.json["detail"]) == (status, True)


def test_a_slack_export_has_a_sheet_for_each_channel_with_its_members_names():
    users = [
        {"id": "U1", "name": "ada", "profile": {"real_name": "Ada Tarn"}},
        {"id": "U2", "name": "sam", "real_name": "Sam"},
        {"id": "U3", "name": "sam2", "real_name": "Sam"},
    ]
    files = {
        "users.json": users,
        "channels.json": [{"id": "C1", "name": "bowling"}],
        "bowling/2026-03-03.json": [{"user": "U3", "ts": "2", "text": "<@U1>cat &amp; jog"}],
        "bowling/2026-03-02.json": [{"user": "U1", "ts": "1", "text": "jog"}],
        "random/2026-03-02.json": [],
    }
    bowling, random = opened(zipped({name: json.dumps(each) for name, each in files.items()}))
    assert (bowling.name, random.name) == ("bowling", "random")
    assert cells(bowling)[1:] == [["Ada Tarn", "1", "jog"], ["Sam (sam2)", "2", "cat & jog"]]


def test_a_spanish_entry_is_explained_and_exported_in_its_own_tiles(capsys, tmp_path):
    (path := tmp_path / "a.csv").write_text(
        sheet([ROWS[0], ["Íñigo", "chorro año", "llano ch", *["chorro"] * 8]]), "utf-8"
    )
    command = [
        "score",
        str(path),
        "--lexicon=es-2026",
        "--racks=" + ",".join(["[ch]o[rr]oañostn"] * 10),
    ]
    main([*command, "--explain", "íñigo"])
    text = capsys.readouterr().out
    assert "[ch]o[rr]oañostn  43" in text
    assert "'llano' is not in the rack: the tiles left lack LL." in text
    assert "'ch' is too short: a word needs 2 tiles." in text
    main([*command, "--format", "csv"])
    assert "1,Íñigo,39,,43 -- 4- 4-" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("format", "headers"),
    [
        ("csv", "rank,id,total,claimed,marks,rejected,status,error,notes"),
        ("markdown", "| Rank | Entrant | Total | Claimed | Marks | Notes |"),
        ("table", "Rank  Entrant  Total  Claimed  Marks  Notes"),
    ],
)
def test_a_leaderboard_whose_entries_were_all_late_has_its_headers(
    capsys, tmp_path, format, headers
):
    (path := tmp_path / "a.csv").write_text(sheet(Timestamp=["2026-12-21 09:00"] * 3))
    main(["score", str(path), f"--seed={SEED}", "--closes=2026-12-20T09:00", f"--format={format}"])
    assert headers in capsys.readouterr().out.lstrip("\ufeff").splitlines()
