"""What each frame of a full game might have scored, with the other nine left as they are.

A total never falls as a frame's pins or its first roll rise, so a frame's best change is one of its
rack's options. Each is tried by scoring the whole game again, which takes care of the wraparound.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import Play, play, rolls_of
from wordlane.bowling.game import Frame, Game, Words, scores
from wordlane.bowling.solver import BoardOptions
from wordlane.words.shipped import tier_of


@dataclass
class Review:
    best: Annotated[Play | None, "The play that gains most, or null where none gains."]
    gain: Annotated[int, "The most that the total would rise if this frame alone were changed."]
    everyday: Annotated[Play | None, "The same as `best`, in everyday words."]
    everyday_gain: int
    swap_gain: Annotated[int, "The rise, or 0, from rolling its two words in the other order."]


@dataclass
class ReviewedFrame(Frame):
    review: Review


def review(game: Game, options: BoardOptions) -> list[ReviewedFrame]:
    reviewed = []
    for place, frame in enumerate(game.frames):
        best = _best_change(game, place, options.whole[place])
        everyday = _best_change(game, place, options.everyday[place])
        _, swap_gain = _best_change(game, place, [frame.words[::-1]])
        reviewed.append(ReviewedFrame(**vars(frame), review=Review(*best, *everyday, swap_gain)))
    return reviewed


def _best_change(game: Game, place: int, plays: Sequence[Words]) -> tuple[Play | None, int]:
    """The play that gains most in this frame, and its gain. The more presentable wins a tie."""
    rolls: list[Sequence[int]] = [frame.rolls for frame in game.frames]

    def gain(words: Words) -> int:
        return sum(scores([*rolls[:place], rolls_of(words), *rolls[place + 1 :]])) - game.total

    best = max(plays, key=lambda words: (gain(words), -max(map(tier_of, words), default=0)))
    return (play(game.frames[place].rack, best), gain(best)) if gain(best) > 0 else (None, 0)
