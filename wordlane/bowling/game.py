"""Scores a game, with its bonuses and the wraparound, and chooses the best game of a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import STRIKE, Play, Rolls, classify, judge, play, rolls_of
from wordlane.bowling.tiles import FRAMES, RACK_SIZE, is_standard_bag
from wordlane.words.languages import Language
from wordlane.words.tiers import tier_of
from wordlane.words.vocabulary import Rejection, Vocabulary

# The words of one play.
Words = Sequence[str]
# The plays chosen so far, one for each frame, and their total: (total, plays).
_ScoredPlays = tuple[int, tuple[Words, ...]]
# A strike or a spare scores this many rolls, starting with its own.
_ROLLS_WITH_BONUS = 3


@dataclass
class Frame(Play):
    rejected: list[Rejection]
    bonus: int
    score: int
    running_total: int
    pending: Annotated[
        bool, "True if its bonus needs a roll that has not been played, so it may still rise."
    ]
    wraps: Annotated[bool, "True if its bonus uses a roll from the start of the game."]


@dataclass
class Game:
    frames: list[Frame]
    total: int
    complete: Annotated[bool, "The game has ten frames."]
    standard_bag: Annotated[bool, "True if all the racks can be drawn from one bag."]


def scores(frames: Sequence[Sequence[int]]) -> list[int]:
    """Return each frame's score. A strike or a spare counts three rolls, starting with its own."""
    # Going backwards, the next two rolls are always at hand. They start as the wraparound's, or as
    # zeros for the rolls that an unfinished game has yet to make.
    next_roll, roll_after = (*frames[0], *frames[1])[:2] if len(frames) == FRAMES else (0, 0)
    result = []
    for rolls in reversed(frames):
        if len(rolls) == 1:  # a strike
            result.append(RACK_SIZE + next_roll + roll_after)
            next_roll, roll_after = RACK_SIZE, next_roll
        else:
            pins = rolls[0] + rolls[1]
            result.append(pins + next_roll if pins == RACK_SIZE else pins)
            next_roll, roll_after = rolls
    result.reverse()
    return result


def total_of(frames: Sequence[Rolls], pins: Sequence[int]) -> int:
    """Return a whole game's total. Batches of entries need this shortcut for `sum(scores(...))`."""
    if STRIKE in frames:
        return sum(scores(frames))
    # With no strike, each spare earns only the next frame's first roll.
    total, previous_pins = sum(pins), pins[-1]
    for index, own_pins in enumerate(pins):
        if previous_pins == RACK_SIZE:
            total += frames[index][0]
        previous_pins = own_pins
    return total


def first_roll_counts_extra(frames: Sequence[Rolls], number: int) -> bool:
    """Return whether a bonus counts the first roll of frame `number` (from 1) but not the next."""
    last, before_last = frames[number - 2], frames[number - 3]
    return classify(last) == "spare" or last == before_last == STRIKE


def score_game(
    plays: Sequence[Play],
    rejections: Sequence[Sequence[Rejection]],
    language: Language,
) -> Game:
    """Add the bonuses and running totals to frames that have been judged."""
    rolls = [each.rolls for each in plays]
    complete = len(plays) == FRAMES
    rolls_left = sum(map(len, rolls))
    frames = []
    total = 0
    for each, rejected, score in zip(plays, rejections, scores(rolls), strict=True):
        total += score
        runs_past_end = each.pins == RACK_SIZE and rolls_left < _ROLLS_WITH_BONUS
        frame = Frame(
            **vars(each),
            rejected=list(rejected),
            bonus=score - each.pins,
            score=score,
            running_total=total,
            pending=runs_past_end and not complete,
            wraps=runs_past_end and complete,
        )
        frames.append(frame)
        rolls_left -= len(each.rolls)
    return Game(frames, total, complete, is_standard_bag([each.rack for each in plays], language))


def judge_game(racks: Sequence[str], frames: Sequence[Words], vocabulary: Vocabulary) -> Game:
    """Judge a player's words on each rack, and score the game."""
    language = vocabulary.language
    verdicts = [(r, *judge(r, words, vocabulary)) for r, words in zip(racks, frames, strict=True)]
    return score_game(
        [play(rack, accepted, language) for rack, accepted, _ in verdicts],
        [rejected for _, _, rejected in verdicts],
        language,
    )


def best_game(racks: Sequence[str], options: Sequence[Sequence[Words]], language: Language) -> Game:
    """Choose the option for each rack that gives the highest total, and score that game."""
    _, chosen = _best_plays(options, language)
    plays = [play(rack, words, language) for rack, words in zip(racks, chosen, strict=True)]
    return score_game(plays, [()] * FRAMES, language)


def best_total(options: Sequence[Sequence[Words]], language: Language) -> int:
    """Return the total of the best game, given each rack's options."""
    return _best_plays(options, language)[0]


def worst_tier(words: Words, language: Language) -> int:
    """Return the tier of a play's least presentable word."""
    return max((tier_of(word, language) for word in words), default=0)


def _best_plays(options: Sequence[Sequence[Words]], language: Language) -> _ScoredPlays:
    """Choose one option for each frame, for the highest total.

    This is dynamic programming over the frames. Each bonus is credited to the frame that rolls it,
    not the frame that earned it. A rack with a strike has no other option, so strikes are fixed,
    and one frame's choice affects the next only by being a spare or not. So it is enough to track
    the best plays so far that end in a spare, and the best that do not. Because of the wraparound,
    the board is run once for each way that frame 10 may end. On equal totals, the more presentable
    words win.
    """
    frames = [[(option, rolls_of(option, language)) for option in frame] for frame in options]
    strikes = [frame[0][1] == STRIKE for frame in frames]
    best: _ScoredPlays | None = None
    for ends_in_spare in sorted({classify(rolls) == "spare" for _, rolls in frames[-1]}):
        # The best plays so far, by whether the last of them is a spare.
        so_far: dict[bool, _ScoredPlays] = {ends_in_spare: (0, ())}
        for index, frame in enumerate(frames):
            after_strike = strikes[index - 1]
            after_two_strikes = after_strike and strikes[index - 2]
            extended: dict[bool, _ScoredPlays] = {}
            for option, rolls in frame:
                pins = sum(rolls)
                is_spare = pins == RACK_SIZE and not strikes[index]
                earned = 2 * pins if after_strike else pins
                if after_two_strikes:
                    earned += rolls[0]
                for after_spare, (total, chosen) in so_far.items():
                    total += earned + rolls[0] if after_spare else earned
                    candidate = total, (*chosen, option)
                    extended[is_spare] = _better(extended.get(is_spare), candidate, language)
            so_far = extended
        best = _better(best, so_far[ends_in_spare], language)
    return best or (0, ())


def _better(old: _ScoredPlays | None, new: _ScoredPlays, language: Language) -> _ScoredPlays:
    """Return the one with the higher total or, on a tie, with the more presentable words."""
    if old is None:
        return new
    (old_total, old_plays), (new_total, new_plays) = old, new
    if new_total != old_total:
        return new if new_total > old_total else old
    differing = [pair for pair in zip(old_plays, new_plays, strict=True) if pair[0] is not pair[1]]
    old_tiers, new_tiers = (
        sorted((worst_tier(words, language) for words in plays), reverse=True)
        for plays in zip(*differing, strict=True)
    )
    return new if new_tiers < old_tiers else old
