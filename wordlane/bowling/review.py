"""Finds what each frame of a full game could have scored, with the other nine unchanged.

A total never falls as a frame's pins or its first roll rise, so a frame's best change is one of its
rack's options. Each is tried by scoring the whole game again, which takes care of the wraparound.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import Play, play, rolls_of
from wordlane.bowling.game import Frame, Game, Words, scores, worst_tier
from wordlane.bowling.solver import BoardOptions
from wordlane.words.languages import Language


@dataclass
class Review:
    best: Annotated[Play | None, "The play that gains most, or null where none gains."]
    gain: Annotated[int, "The most that the total would rise if this frame alone were changed."]
    everyday: Annotated[Play | None, "Like `best`, but using only everyday words."]
    everyday_gain: int
    swap_gain: Annotated[int, "The rise, or 0, from rolling its two words in the other order."]


@dataclass
class ReviewedFrame(Frame):
    review: Review


def review(game: Game, options: BoardOptions, language: Language) -> list[ReviewedFrame]:
    """Add to each frame the changes that would have raised the game's total most."""
    reviewed = []
    for index, frame in enumerate(game.frames):
        best = _best_change(game, index, options.whole[index], language)
        everyday = _best_change(game, index, options.everyday[index], language)
        _, swap_gain = _best_change(game, index, [frame.words[::-1]], language)
        reviewed.append(ReviewedFrame(**vars(frame), review=Review(*best, *everyday, swap_gain)))
    return reviewed


def _best_change(
    game: Game, index: int, plays: Sequence[Words], language: Language
) -> tuple[Play | None, int]:
    """Return the play that gains most in one frame, and its gain. Tiers break a tie."""
    rolls: list[Sequence[int]] = [frame.rolls for frame in game.frames]

    def gain(words: Words) -> int:
        changed = [*rolls[:index], rolls_of(words, language), *rolls[index + 1 :]]
        return sum(scores(changed)) - game.total

    best = max(plays, key=lambda words: (gain(words), -worst_tier(words, language)))
    if gain(best) <= 0:
        return None, 0
    return play(game.frames[index].rack, best, language), gain(best)
