import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, chat, codes, totals
from tests.support import SEED

GAMES = {
    "numbered": lambda frames: "\n".join(f"{n}. {words}" for n, words in enumerate(frames, 1)),
    "lines": "\n".join,
    "one line": "; ".join,
    "commas": ", ".join,
}
THREADS = {
    "plain": "{name}\n{game}\n\n",
    "tight": "{name}:\n{game}\n",
    "chat": "{name}: {game}\n",
    "forum": "{name} • {n} days ago\nFun one this week!\n\n{game}\n\nTotal: {total}\nReply\n\n",
    "blog": "{name} says:\nDecember 2{n}, 2026 at 9:10 am\n{game}\nReply\n\n",
    "social": "{name}\nTricky, but here goes\n{game}\nLike Reply\n\nOnlooker {n}\nWell done!\n\n",
    "phone": "[2{n}/12/2026, 09:10] {name}: {game}\n[2{n}/12/2026, 09:11] Onlooker: Well done!\n",
    "posts": "#{n} | Posted by {name}\n{game}\n\n",
    "letter": "From: {name}\n\nHello, here is my entry for this week.\n\n{game}\n\nThanks!\n\n",
}


def thread(kind, game):
    return "".join(
        THREADS[kind].format(name=name, game=GAMES[game](frames), n=n, total=TOTALS[name])
        for n, (name, *frames) in enumerate(ROWS[1:], 1)
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", THREADS)
def test_comments(client, kind, game):
    board = client.ask(IMPORT, thread(kind, game))
    assert (totals(board), codes(board)) == (TOTALS, [])
    assert board["results"][0]["read"] == [frame.split() for frame in ROWS[1][1:]]
    assert {result["claim_correct"] for result in board["results"]} == {kind == "forum" or None}


def test_comments_on_the_wrong_board(client):
    assert codes(client.ask(IMPORT.lower(), thread("forum", "numbered")))[0] == "wrong_puzzle"


def test_comments_are_ordered_by_their_age(client):
    text = thread("forum", "numbered").replace("Entrant C", "Entrant A")
    assert totals(client.ask(f"{IMPORT}&duplicates=last", text))["Entrant A"] == 125


def test_a_game_with_no_name_is_scored_with_a_warning(client):
    board = client.ask(IMPORT, GAMES["numbered"](ROWS[1][1:]))
    assert (totals(board), codes(board)) == ({"1": 125}, ["no_id_column"])


def test_spaces_copied_from_a_web_page(client):
    assert totals(client.ask(IMPORT, thread("forum", "numbered").replace(" ", "\u00a0"))) == TOTALS


FIRST = ("Entrant A", GAMES["numbered"](A))
SECOND = ("Entrant B", GAMES["numbered"](B))


@pytest.mark.parametrize("duplicates", ["all", "last", "best"])
@pytest.mark.parametrize(
    "said",
    [
        "1. cognate jog",
        "Oops, frame 1 should be COGNATE JOG",
        "Can I change 1 to cognate + jog please",
        "Just spotted JOG in frame 1 as well",
    ],
)
def test_a_correction_changes_the_entry(client, said, duplicates):
    board = client.ask(
        f"{IMPORT}&duplicates={duplicates}", chat(SECOND, FIRST, ("Entrant B", said))
    )
    assert (totals(board), codes(board)) == ({"Entrant A": 125, "Entrant B": 125}, [])
    assert [note["code"] for note in board["results"][0]["notes"]] == ["corrected"]


@pytest.mark.parametrize(
    "said",
    [
        "good luck all",
        "Wish I had seen JOG",
        "Is JOG allowed in frame 1?",
        "> 1. cognate jog\nWell played",
        "~~1. cognate jog~~ never mind",
    ],
)
def test_a_remark_supersedes_and_corrects_nothing(client, said):
    board = client.ask(f"{IMPORT}&duplicates=last", chat(SECOND, FIRST, ("Entrant B", said)))
    assert (totals(board), codes(board)) == ({"Entrant A": 125, "Entrant B": 115}, [])
    assert [(each["row"], each["id"], each["reason"]) for each in board["skipped"]] == [
        (21, "Entrant B", "remark")
    ]


def test_a_game_may_come_in_halves(client):
    lines = FIRST[1].split("\n")
    halves = [("Entrant A", "\n".join(half)) for half in (lines[:5], lines[5:])]
    board = client.ask(IMPORT, chat(halves[0], SECOND, halves[1]))
    assert (totals(board), codes(board)) == ({"Entrant A": 125, "Entrant B": 115}, [])


@pytest.mark.parametrize("seed", [SEED, "last-week"])
def test_a_post_of_racks_is_set_aside_however_like_a_table_its_lines_are(client, seed):
    racks = GAMES["numbered"](client.ask(f"/v1/bowling/deals/{seed}")["racks"]).upper()
    post = ("The Setter", f"\n{racks}\nUp to two words a rack, ? is a blank")
    board = client.ask(IMPORT, chat(post, FIRST, SECOND))
    assert totals(board) == {"Entrant A": 125, "Entrant B": 115}
    assert [(each["id"], each["reason"]) for each in board["skipped"]] == [("The Setter", "puzzle")]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Top contributor\n{name}", "2d\nLike\nReply\nEdited"),
        ("[21/12 09:10] {name}", " like 1"),
        ("{name}\nActive member\nJoined\tJan 2, 2020\nMessages\t1,60{n}\nDec 21, 2026", "Report"),
    ],
)
def test_what_a_platform_adds_is_neither_a_name_nor_a_word(client, above, below):
    text = "\n\n".join(
        "\n".join([above.format(name=name, n=n), GAMES["numbered"](frames), below])
        for n, (name, *frames) in enumerate(ROWS[1:])
    )
    board = client.ask(IMPORT, text)
    assert (totals(board), codes(board)) == (TOTALS, [])


@pytest.mark.parametrize("word", ["vote", "wrote", "test"])
def test_a_word_that_platforms_use_too_is_played_within_a_game(client, word):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    racks[4] = "wrotevsthu"
    game = "\n".join([*A[:4], word, *A[5:]])
    path = f"/v1/bowling/entries/import?racks={','.join(racks)}"
    board = client.ask(path, chat(("Entrant A", game), ("Entrant B", game)))
    assert [result["read"][4:6] for result in board["results"]] == [[[word], A[5].split()]] * 2


@pytest.mark.slow
def test_a_chat_that_is_too_long_is_refused(client):
    text = chat(FIRST, SECOND) + "21/12/2026, 10:00 - Entrant A: thanks\n" * 200_000
    assert "200,000 lines" in client.post(IMPORT, data=text).json["detail"]


def test_a_thread_with_one_entrant_under_a_forums_header(client):
    board = client.ask(IMPORT, f"#1 | Posted by Ada\nGood luck all\n#2 | Posted by Ivo\n{FIRST[1]}")
    assert (totals(board), codes(board)) == ({"Ivo": 125}, [])


@pytest.mark.parametrize("badge", [" (Moderator)", " [MOD]", " · Top contributor", " (she/her)"])
def test_a_badge_after_a_name_is_dropped(client, badge):
    text = chat(SECOND, FIRST, (f"Entrant B{badge}", "1. cognate jog"))
    assert totals(client.ask(IMPORT, text)) == {"Entrant A": 125, "Entrant B": 125}
