"""Advises whether to take the top discard or draw, by looking exactly one turn ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Annotated, Literal

import numpy as np

from wordlane.quiddler.cards import points_of
from wordlane.quiddler.draws import Draws, unseen_cards, where_possible, words_with
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.solver import ReachableSubsets, Subsets, solve
from wordlane.words.subsets import as_flags
from wordlane.words.vocabulary import AnswerWithLexicon, Vocabulary

AdviceKind = Literal["take", "draw"]


@dataclass
class Out:
    card: str
    copies: Annotated[int, "How many copies of the card have not been seen."]


@dataclass
class Draw:
    go_out_probability: float
    expected_score: float
    outs: Annotated[list[Out], "The unseen cards that let the hand go out."]


@dataclass
class Advice(AnswerWithLexicon):
    advice: AdviceKind
    take: Hand
    draw: Draw


def advise(
    cards: Sequence[str],
    top_discard: str,
    seen: Sequence[str],
    final_turn: bool,
    vocabulary: Vocabulary,
) -> Advice:
    unseen = unseen_cards([*cards, top_discard, *seen], "cards, top_discard and seen")
    taken = [*cards, top_discard]
    take = play(taken, *solve(taken, vocabulary, True, "points" if final_turn else "go_out"))

    nets, can_go_out = after_drawing(cards, list(unseen), vocabulary, go_out=not final_turn)
    score_sum = sum(n * max(0, net) for n, net in zip(unseen.values(), nets, strict=True))
    outs = [Out(*each) for each in compress(unseen.items(), can_go_out)]

    # Compared as whole numbers, so that a tie is a tie.
    draws, out_count = unseen.total(), sum(out.copies for out in outs)
    out_count_to_beat = draws if take.goes_out else 0
    if final_turn or out_count == out_count_to_beat:
        drawing_is_better = score_sum > take.score * draws
    else:
        drawing_is_better = out_count > out_count_to_beat
    draw = Draw(out_count / draws, score_sum / draws, outs)
    return Advice(vocabulary.lexicon.name, "draw" if drawing_is_better else "take", take, draw)


def after_drawing(
    cards: Sequence[str], draws: Sequence[str], vocabulary: Vocabulary, go_out: bool
) -> tuple[list[int], list[bool]]:
    """Return, for each possible draw, the best net score and whether the hand can go out.

    With `go_out`, a hand that can go out does, even if staying in has the better net score.
    """
    hand, ahead = Subsets(cards, vocabulary, must_discard=False), Draws(cards, draws)
    whole = where_possible(as_flags(ReachableSubsets(hand).family, len(hand.keys)), ahead.of_cards)
    word = where_possible(words_with(hand, draws), ahead.of_cards)
    best, going_out = (ahead.best(whole, word, whole, out) for out in (False, True))
    can_go_out = going_out >= 0
    nets = np.where(can_go_out & go_out, going_out, best) - points_of(cards)
    return nets.tolist(), can_go_out.tolist()
