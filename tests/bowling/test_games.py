import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import RACK, SEED, cases
from tests.words.seeds import seeds
from wordlane.bowling.frame import rolls_of
from wordlane.bowling.game import best_game, judge_game, scores, total_of
from wordlane.bowling.solver import solve
from wordlane.bowling.splits import splits
from wordlane.bowling.tiles import deal
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.vocabulary import Vocabulary

STRIKE = {"rack": "aehilmpstu", "words": ["multiphase"]}
SPARE = {"rack": RACK, "words": ["cognate", "jog"]}
OPEN = {"rack": RACK, "words": ["cogent", "jog"]}
ONE_WORD = {"rack": RACK, "words": ["cogent"]}
NOTHING = {"rack": RACK, "words": []}
ROLLS = [(10,), *((a, b) for a in range(10) for b in range(11 - a) if b < 10)]


def score(client, *frames):
    return client.ask("/v1/bowling/games/score", {"frames": list(frames)})


def column(game, name):
    return [frame[name] for frame in game["frames"]]


@cases("bowling-games")
def test_known_games(client, case):
    game = score(client, *case["frames"])
    assert (column(game, "score"), game["total"]) == (case["scores"], case["total"])
    assert [[r["reason"] for r in each] for each in column(game, "rejected")] == case["reasons"]


@cases("bowling-boards")
def test_known_boards(client, case):
    dealt = client.ask(f"/v1/bowling/deals/{case['seed']}")
    assert (dealt["racks"], dealt["best_total"]) == (case["racks"], case["best_total"])
    best = client.ask("/v1/bowling/games/solve", {"racks": case["racks"]})
    assert best == client.ask("/v1/bowling/games/solve", {"seed": case["seed"]})
    assert (best["total"], best["standard_bag"]) == (case["best_total"], True)
    plays = [client.ask(f"/v1/bowling/racks/{rack}") for rack in case["racks"]]
    greedy = score(client, *({"rack": play["rack"], "words": play["words"]} for play in plays))
    assert greedy["total"] == case["frame_by_frame_total"]
    kinds = column(greedy, "classification")
    assert (dealt["strikes"], dealt["spares"]) == (kinds.count("strike"), kinds.count("spare"))


def test_the_published_seed():
    assert deal(SEED)[0] == RACK


def test_ten_strikes_score_300_though_no_bag_holds_them(client):
    game = score(client, *[STRIKE] * 10)
    assert (game["total"], game["complete"], game["standard_bag"]) == (300, True, False)


def test_strikes_in_frames_9_and_10_wrap_around(client):
    game = score(client, OPEN, *[NOTHING] * 7, STRIKE, STRIKE)
    assert column(game, "score")[8:] == [26, 19]
    assert column(game, "wraps") == [False] * 8 + [True, True]


def test_strikes_in_frames_10_and_1_reach_frame_2(client):
    assert column(score(client, STRIKE, OPEN, *[NOTHING] * 7, STRIKE), "bonus")[9] == 16


def test_a_spare_followed_by_a_strike_and_a_roll_of_zero(client):
    game = score(client, SPARE, STRIKE, ONE_WORD, OPEN)
    assert column(game, "score") == [20, 16, 6, 9]
    assert column(game, "mark") == ["7/", "X", "6-", "63"]


def test_an_unfinished_game_waits_and_does_not_wrap(client):
    game = score(client, SPARE, STRIKE, STRIKE)
    assert column(game, "pending") == [False, True, True]
    assert (column(game, "running_total"), game["complete"]) == ([20, 40, 50], False)


@given(
    st.lists(st.sampled_from(ROLLS + [(10,), (6, 4)] * 20), min_size=10, max_size=10),
    st.integers(1, 9),
)
def test_rotating_a_game_rotates_its_scores(frames, turn):
    before = scores(frames)
    assert total_of(frames, list(map(sum, frames))) == sum(before)
    assert scores(frames[turn:] + frames[:turn]) == before[turn:] + before[:turn]


@seeds(quick=3, total=25)
def test_no_played_game_beats_the_solved_one(lexicon, seed):
    racks, rng = deal(str(seed)), random.Random(seed)
    options = solve(racks, Vocabulary(lexicon))
    best = best_game(racks, options, ENGLISH).total
    plays = [
        splits(rack, Vocabulary(lexicon), 1, 0, 30)[1] + each
        for rack, each in zip(racks, options, strict=True)
    ]
    for _ in range(20):
        words = [rng.choice(each)[:: rng.choice([1, 1, -1])] for each in plays]
        assert judge_game(racks, words, Vocabulary(lexicon)).total <= best


OPTIONS = [
    [(10,)],
    [(5, 5), (9, 0)],
    [(6, 4), (7, 2), (8, 0)],
    [(5, 4), (8, 0)],
    [(8, 2)],
    [(0, 0)],
]


@seeds(quick=50, total=150)
def test_the_best_game_equals_trying_every_choice(seed):
    board = random.Random(seed).choices(OPTIONS, k=10)
    options = [[["a" * roll for roll in rolls if roll] for rolls in frame] for frame in board]
    totals = (
        sum(scores([rolls_of(words, ENGLISH) for words in choice])) for choice in product(*options)
    )
    assert best_game(["a" * 10] * 10, options, ENGLISH).total == max(totals)


def test_only_a_frame_that_lacks_a_roll_waits_or_wraps(client):
    assert column(score(client, OPEN, SPARE, STRIKE), "pending") == [False, False, True]
    assert column(score(client, OPEN, OPEN, STRIKE, OPEN), "pending") == [False] * 4
    assert column(score(client, *[OPEN] * 8, SPARE, SPARE), "wraps") == [False] * 9 + [True]


@pytest.mark.parametrize("letters", ["az", "za"])
def test_the_best_game_ends_in_a_spare_only_if_that_scores_more(letters):
    # After two strikes a first roll counts three times, and a second twice.
    long, short = letters
    last = [[long * 5, short * 5], [short * 9]]
    options = [*[[[]]] * 7, [[long * 10]], [[long * 10]], last]
    racks = [long * 10] * 9 + [long * 5 + short * 9]
    assert best_game(racks, options, ENGLISH).frames[9].mark == "9-"
    assert best_game(racks, [[[long * 9]], *options[1:]], ENGLISH).frames[9].mark == "5/"
