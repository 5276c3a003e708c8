import random
from collections import Counter

import pytest

from tests.support import SEED, client_with
from wordlane.quiddler.cards import DECK, deal
from wordlane.quiddler.hand import words_of
from wordlane.quiddler.opponent import Opponent
from wordlane.quiddler.round import RoundInPlay
from wordlane.words.vocabulary import Vocabulary

# Seat 0 holds i e g, and seat 1 f a s. The top discard is c, and the stock begins m o o.
ROUND = {"seed": SEED, "players": 2, "size": 3}
OUT = {"draw": "stock", "discard": "i", "words": ["Gem"]}
PASS = {"draw": "stock", "discard": "m"}


def replay(client, *moves, **fields):
    return client.ask("/v1/quiddler/rounds/replay", {**ROUND, "moves": moves, **fields})


def computers(*levels):
    return [{"seat": seat, "level": level} for seat, level in enumerate(levels)]


def test_a_round_step_by_step(client):
    start = replay(client, viewer=1)
    assert (start["turn"], start["top_discard"], start["stock_count"]) == (0, "c", 111)
    assert start["hands"] == [{"cards": None, "words": None}, {"cards": [*"fas"], "words": None}]
    drawn = replay(client, {"draw": "discard"})
    assert (drawn["turn"], drawn["top_discard"], drawn["hands"][0]["cards"]) == (0, None, [*"iegc"])
    out = replay(client, OUT, viewer=1)
    assert (out["turn"], out["final_turn"], out["complete"]) == (1, True, False)
    assert out["hands"][0] == {"cards": [*"egm"], "words": ["gem"], "laid": ["g-e-m"], "left": []}
    end = replay(client, OUT, {"draw": "discard", "discard": "f", "words": ["zzz", "as"]}, viewer=0)
    assert (end["turn"], end["final_turn"], end["complete"], end["illegal"]) == (
        None,
        False,
        True,
        None,
    )
    assert end["hands"][1] == {
        "cards": [*"asi"],
        "words": ["zzz", "as"],
        "laid": ["a-s"],
        "left": ["i"],
    }
    assert replay(client, OUT, {"draw": "stock", "discard": "o"})["hands"][1]["words"] == []
    assert replay(client, first=1)["turn"] == 1


@pytest.mark.parametrize(
    ("moves", "reason", "said"),
    [
        ([{"draw": "stock", "discard": "c"}], "not_in_hand", "no C card"),
        ([PASS, {"draw": "stock", "discard": "f", "words": ["as"]}], "does_not_go_out", "leave 1"),
        ([{**OUT, "words": ["gme"]}], "does_not_go_out", "'gme' is not in the lexicon"),
        ([{**OUT, "discard": "m"}], "does_not_go_out", "'gem' is not in the hand"),
        ([{**OUT, "words": ["gem", "hello"]}], "does_not_go_out", "'hello' is not in the hand"),
        ([{**PASS, "call": True}], "does_not_go_out", "after 100 moves"),
        ([{"draw": "stock", "words": ["gem"]}], "unfinished_move", "Discard a card"),
        ([{"draw": "stock"}], "unfinished_move", "Discard a card"),
        ([OUT, {"draw": "stock", "discard": "o"}, {"draw": "stock"}], "round_over", "is over"),
    ],
)
def test_the_replay_stops_at_the_first_illegal_move_and_keeps_its_draw(client, moves, reason, said):
    answer = replay(client, *moves, PASS, computers=computers("hard", "hard"))
    illegal = answer["illegal"]
    assert (illegal["index"], illegal["reason"]) == (len(moves) - 1, reason)
    assert said in illegal["detail"]
    draw = [] if reason == "round_over" else [{"draw": moves[-1]["draw"]}]
    assert answer["moves"][len(moves) - 1 :] == draw
    assert answer == {**replay(client, *moves[:-1], *draw), "illegal": illegal}


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"first": 2}, "/first"),
        ({"viewer": 2}, "/viewer"),
        ({"computers": [{"seat": 2}]}, "/computers/0/seat"),
        ({"computers": [{"seat": 1}, {"seat": 1}]}, "/computers/1/seat"),
        ({"moves": [{"draw": "top"}]}, "/moves/0/draw"),
        ({"moves": [PASS] * 1001}, "/moves"),
        ({"players": 1}, "/players"),
    ],
)
def test_a_bad_field_is_pointed_at(client, fields, pointer):
    problem = client.post("/v1/quiddler/rounds/replay", json=ROUND | fields).json
    assert problem["errors"][0]["pointer"] == pointer


def test_the_discards_are_turned_over_unshuffled_for_a_thousand_moves(client):
    dealt = deal(SEED, 8, 10)
    # Each card is thrown back, so the cards outside the hands go round in one order.
    outside = [dealt.top_discard, *dealt.stock]
    moves = [{"draw": "stock", "discard": outside[n % len(outside)]} for n in range(1, 1001)]
    answer = replay(client, *moves, players=8, size=10)
    assert (answer["illegal"], answer["moves"], answer["turn"]) == (None, moves, 0)
    assert [sorted(hand["cards"]) for hand in answer["hands"]] == list(map(sorted, dealt.hands))


@pytest.mark.parametrize("seed", range(20))
def test_any_legal_moves_conserve_the_deck_and_end_in_hands_that_score(client, lexicon, seed):
    chance, vocabulary = random.Random(seed), Vocabulary(lexicon)
    players, size = chance.randint(2, 8), 3 + seed % 8
    first, idle = chance.randrange(players), chance.choice([0, 30, 300])
    table = RoundInPlay(str(seed), players, size, first, vocabulary)
    while table.turn is not None:
        draw = chance.choice(["stock", "stock", "discard"])
        table.move({"draw": draw})
        assert sum(map(Counter, table.hands), Counter(table.stock + table.discards)) == DECK
        move = {"draw": draw, "discard": chance.choice(table.hands[table.turn])}
        if len(table.moves) > idle and chance.random() < 0.7:
            best = Opponent("medium", vocabulary).play(table.view(None))
            move |= {"discard": best.discard, "words": words_of(best)}
        table.move(move)
        assert sum(map(Counter, table.hands), Counter(table.stock + table.discards)) == DECK
    hands = replay(client, *table.moves, seed=str(seed), players=players, size=size, first=first)[
        "hands"
    ]
    earlier = [{"hands": [{"cards": ["e"] * n, "words": []}] * players} for n in range(3, size)]
    game = {"players": list("abcdefgh")[:players], "rounds": [*earlier, {"hands": hands}]}
    scored = client.ask("/v1/quiddler/games/score", game)["rounds"][-1]
    assert scored["fits_deck"]
    assert any(hand["goes_out"] for hand in scored["hands"])
    assert not any(hand["rejected"] for hand in scored["hands"])
    assert client.ask("/v1/quiddler/hands/score", hands[0])["laid"] == scored["hands"][0]["laid"]
    reported = [{"laid": hand["laid"], "left": hand["left"]} for hand in hands]
    game |= {"rounds": [{"hands": reported}], "first_size": size}
    at_table = client.ask("/v1/quiddler/tables/score", game)["rounds"][0]["hands"]
    assert at_table == [{**hand, "challenge_penalty": 0} for hand in scored["hands"]]


def test_history_has_what_every_seat_saw(client):
    moves = [PASS, {"draw": "discard", "discard": "f"}, {"draw": "discard"}]
    assert replay(client, *moves, viewer=1)["history"] == [
        {"seat": 0, "took": None, "discard": "m"},
        {"seat": 1, "took": "m", "discard": "f"},
        {"seat": 0, "took": "f", "discard": None},
    ]


@pytest.mark.parametrize("bluffs", [False, True])
def test_history_follows_the_computers_moves(client, bluffs):
    fields = {"players": 3, "size": 9, "first": 2, "bluffs": bluffs}
    answer = replay(client, computers=computers("easy", "easy", "hard"), **fields)
    top = deal(SEED, 3, 9).top_discard
    for number, (move, seen) in enumerate(zip(answer["moves"], answer["history"], strict=True)):
        took = top if move["draw"] == "discard" else None
        assert seen == {"seat": (2 + number) % 3, "took": took, "discard": move["discard"]}
        top = move["discard"]
    assert replay(client, *answer["moves"], **fields) == answer


def test_with_bluffs_any_word_that_the_cards_spell_is_laid(client):
    moves = [{**OUT, "words": ["", "GME"]}, {"draw": "stock", "discard": "o", "words": ["sf"]}]
    answer = replay(client, *moves, bluffs=True)
    assert (answer["complete"], answer["illegal"]) == (True, None)
    assert [(hand["laid"], hand["left"]) for hand in answer["hands"]] == [
        (["g-m-e"], []),
        (["s-f"], ["a"]),
    ]
    assert replay(client, moves[0], bluffs=True, computers=[{"seat": 1}])["complete"]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([{**OUT, "words": ["gum"]}], "not_in_hand"),
        ([{**OUT, "words": ["mg"]}], "does_not_go_out"),
        ([{**OUT, "words": ["mg", "e"]}], "not_in_hand"),
        ([OUT, {"draw": "stock", "discard": "o", "words": ["as", "fa"]}], "not_in_hand"),
        ([OUT, {"draw": "stock", "discard": "o", "words": ["a's"]}], "not_in_hand"),
        (
            [
                {**OUT, "discard": "g", "words": ["mie"]},
                {"draw": "discard", "discard": "s", "words": ["fag"]},
            ],
            "offensive",
        ),
    ],
)
def test_with_bluffs_no_guess_is_free(client, moves, reason):
    rules = {"bluffs": True, "family_safe": True}
    answer = replay(client, *moves, **rules)
    illegal = answer["illegal"]
    assert (illegal["index"], illegal["reason"]) == (len(moves) - 1, reason)
    assert "fag" not in illegal["detail"]
    draw = {"draw": moves[-1]["draw"]}
    assert answer == {**replay(client, *moves[:-1], draw, **rules), "illegal": illegal}


def test_computers_play_until_a_persons_turn_and_finish_a_draw(client):
    answer = replay(client, players=3, computers=computers("easy", "hard"))
    assert (answer["turn"], len(answer["moves"])) == (2, 2)
    assert replay(client, *answer["moves"], players=3) == answer
    (move,) = replay(client, {"draw": "discard"}, computers=computers("hard"))["moves"]
    assert (move["draw"], "discard" in move) == ("discard", True)


@pytest.mark.parametrize(
    "levels", [["easy"] * 2, ["hard"] * 2, ["medium", "hard", "easy", "hard"] * 2]
)
def test_computers_end_a_round_in_which_nobody_can_go_out(tmp_path, levels):
    (tmp_path / "tiny.txt").write_text("cat\ndog\n")
    client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path))
    fields = {"players": len(levels), "size": 10, "lexicon": "tiny"}
    answer = replay(client, computers=computers(*levels), **fields)
    assert (answer["complete"], len(answer["moves"])) == (True, 100 + len(levels))
    assert replay(client, *answer["moves"], **fields) == answer


def test_an_offensive_word_is_masked_and_still_replays(client):
    moves = [OUT, {"draw": "stock", "discard": "o", "words": ["shit"]}]
    answer = replay(client, *moves, family_safe=True)
    assert answer["hands"][1]["words"] == answer["moves"][1]["words"] == ["s***"]
    assert replay(client, *answer["moves"], family_safe=True) == answer


def test_four_zs_between_two_hands_do_not_fit_a_deck(client):
    hands = [{"cards": [*"zza"], "words": []}] * 2
    game = client.ask(
        "/v1/quiddler/games/score", {"players": [*"ab"], "rounds": [{"hands": hands}]}
    )
    (played,) = game["rounds"]
    assert [played["fits_deck"], *(h["fits_deck"] for h in played["hands"])] == [False, True, True]
