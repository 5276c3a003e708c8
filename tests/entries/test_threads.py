import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, codes, totals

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
