import random

import pytest

import wordlane
from tests.support import RACK, SEED
from tests.words.seeds import seeds
from wordlane.bowling.splits import splits
from wordlane.bowling.tiles import deal
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.shipped import shipped
from wordlane.words.tiers import is_everyday
from wordlane.words.vocabulary import Vocabulary

STRIKES = ["multiphase", "background", "clipboards", "earthquake"]


def total(frames):
    """Score a game straight from the rules, given each frame's words."""
    rolls = [[10] if w and len(w[0]) == 10 else [*map(len, w), 0, 0][:2] for w in frames]
    result = 0
    for place, own in enumerate(rolls):
        later = [*rolls[(place + 1) % 10], *rolls[(place + 2) % 10]]
        result += sum(own) + sum(later[: 2 if own == [10] else sum(own) == 10])
    return result


def plays_of_every_shape(rack, name):
    _, plays = splits(rack, Vocabulary(shipped(name)), 1, 0, 10**9)
    shapes = {tuple(map(len, words)): words for words in plays}.values()
    return [[], *shapes, *(words[::-1] for words in shapes)]


@seeds(quick=3, total=12)
def test_gains_are_those_of_trying_every_play(seed):
    rng = random.Random(seed)
    # Strikes are likeliest beside the wraparound. Blanks would make too many plays to list.
    racks = [
        rng.choice(STRIKES) if rng.random() < (0.6 if n in (0, 1, 8, 9) else 0.2) else rack
        for n, rack in enumerate(each.replace("_", "s") for each in deal(f"review-{seed}"))
    ]
    plays = [plays_of_every_shape(rack, "letterpress") for rack in racks]
    played = [rng.choice(own[:3] if rng.random() < 0.6 else own) for own in plays]
    frames = [{"rack": rack, "words": words} for rack, words in zip(racks, played, strict=True)]
    game = wordlane.review_bowling_game(frames, lexicon="letterpress")
    assert game.best_total == wordlane.solve_bowling_game(racks, lexicon="letterpress").total
    assert game.everyday_total == wordlane.solve_bowling_game(racks, lexicon="common").total
    for n, review in enumerate(frame.review for frame in game.frames):

        def gain(words, n=n):
            return total([*played[:n], words, *played[n + 1 :]]) - game.total

        assert review.gain == max(map(gain, plays[n]))
        assert review.everyday_gain == max(0, *map(gain, plays_of_every_shape(racks[n], "common")))
        assert review.swap_gain == max(0, gain(played[n][::-1]))
        for play, most in ((review.best, review.gain), (review.everyday, review.everyday_gain)):
            assert (gain(play.words) if play else 0, bool(play)) == (most, most > 0)
        assert not review.everyday or all(is_everyday(w, ENGLISH) for w in review.everyday.words)


def test_a_seed_stands_for_the_racks(client):
    words = [["cognate", "jog"], ["curried", "zzz"]]
    whole = [{"rack": rack, "words": own} for rack, own in zip(deal(SEED), words, strict=False)]
    game = client.ask("/v1/bowling/games/score", {"frames": whole})
    for frames in (whole, [{"words": own} for own in words]):
        assert client.ask("/v1/bowling/games/score", {"seed": SEED, "frames": frames}) == game
    other = client.post("/v1/bowling/games/score", json={"seed": "other", "frames": whole}).json
    assert f"/frames/0/rack: is {RACK}, but the seed deals" in other["detail"]


@pytest.mark.parametrize("fields", [{"frames": []}, {"seed": SEED}, {"seed": SEED, "frames": []}])
def test_no_frames_is_a_game_of_0(client, fields):
    game = client.ask("/v1/bowling/games/score", fields)
    assert (game["frames"], game["total"], game["complete"]) == ([], 0, False)
    for kind in ("svg", "png", "txt"):
        assert client.post(f"/v1/bowling/games/sheet.{kind}", json=fields).status_code == 200
