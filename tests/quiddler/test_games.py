import pytest

from tests.support import SEED


def hand(cards, *words, **more):
    return {"cards": cards.split(), "words": list(words), **more}


def score(client, *rounds, **rules):
    players = list("ABCDEFGH")[: len(rounds[0])]
    game = {"players": players, "rounds": [{"hands": hands} for hands in rounds], **rules}
    return client.ask("/v1/quiddler/games/score", game)


def bonuses(game, number=-1):
    return [each["bonuses_won"] for each in game["rounds"][number]["hands"]]


OX, CAT, THING = hand("o x v", "ox"), hand("c a t", "cat"), hand("th in g", "thing")


def test_a_tie_between_short_words_does_not_cancel_a_longer_one(client):
    assert bonuses(score(client, [CAT, CAT, THING])) == [[], [], ["longest_word"]]


@pytest.mark.parametrize(
    ("hands", "rules", "won"),
    [
        ([CAT], {}, [[]]),
        ([CAT], {"bonuses": ["most_words"]}, [["most_words"]]),
        ([hand("v v q", "vv")], {"bonuses": ["most_words", "longest_word"]}, [[]]),
        ([CAT, hand("v v q")], {}, [["longest_word"], []]),
        ([CAT, CAT], {}, [[], []]),
        ([CAT, OX], {"bonuses": []}, [[], []]),
        ([CAT, hand("v v q"), hand("v v q")], {}, [["most_words", "longest_word"], [], []]),
    ],
)
def test_who_wins_a_bonus(client, hands, rules, won):
    assert bonuses(score(client, hands, **rules)) == won


def test_totals_run_on_and_only_a_challenge_goes_below_zero(client):
    game = score(
        client,
        [CAT, CAT, hand("v v q", "vvq", challenge_penalty=7)],
        [
            hand("o x q i", "ox", "qi"),
            hand("j a z z", "jazz", challenge_penalty=12),
            hand("o x v v", "ox"),
        ],
    )
    totals = [
        [(h["total"], h["running_total"]) for h in played["hands"]] for played in game["rounds"]
    ]
    assert totals == [[(13, 13), (13, 13), (-7, -7)], [(41, 54), (41, 54), (0, -7)]]
    assert [(s["player"], s["rank"]) for s in game["standings"]] == [("A", 1), ("B", 1), ("C", 3)]
    assert not game["complete"]


def test_eight_rounds_are_complete(client):
    cards = client.ask(f"/v1/quiddler/deals/{SEED}")["hands"][0]["cards"]
    assert score(client, *([hand(" ".join(cards[:size]))] for size in range(3, 11)))["complete"]
