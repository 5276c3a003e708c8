"""Take the top discard, or draw? Exact, one turn ahead.

Every draw is valued in one pass. The card drawn is discarded, or is left over, or is in a word with
some subset of the hand. What the rest of the hand can make, with a discard, does not depend on the
card: so it is worked out once for each subset, and one look-up says which subsets each card makes
a word of.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal

import numpy as np

from wordlane.errors import FieldError
from wordlane.quiddler.cards import DECK, POINTS
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.index import CARD_KEYS
from wordlane.quiddler.solver import HOPELESS, Lattice, Subsets, solve
from wordlane.words.keys import NO_WORD
from wordlane.words.subsets import as_flags, best_less_one, best_within, totals
from wordlane.words.vocabulary import LexiconEcho, Vocabulary

Course = Literal["take", "draw"]


@dataclass
class Out:
    card: str
    copies: int


@dataclass
class Draw:
    go_out_probability: float
    expected_score: float
    outs: list[Out]


@dataclass
class Advice(LexiconEcho):
    advice: Course
    take: Hand
    draw: Draw


def unseen_cards(known: Sequence[str], fields: str) -> Counter[str]:
    """The deck less the cards whose place is known. `fields` names those in an error."""
    unseen = DECK - Counter(known)
    if extra := Counter(known) - DECK:
        card = min(extra)
        fault = f"{card} is there {known.count(card)} times; a deck has {DECK[card]}"
    elif not unseen:
        fault = "every card of the deck is there, which leaves none to draw"
    else:
        return unseen
    raise FieldError(f"among {fields}, {fault}")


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
    better = score_sum > take.score * draws
    if not final_turn and out_count != take.goes_out * draws:
        better = out_count > take.goes_out * draws
    draw = Draw(out_count / draws, score_sum / draws, outs)
    return Advice(vocabulary.lexicon.name, "draw" if better else "take", take, draw)


def after_drawing(
    cards: Sequence[str], draws: Sequence[str], vocabulary: Vocabulary, go_out: bool
) -> tuple[list[int], list[bool]]:
    """For each draw, the best net and whether the hand can go out. With `go_out`, it then does."""
    hand = Subsets(cards, vocabulary, must_discard=False)
    points = [POINTS[card] for card in cards]
    drawn = np.array([POINTS[card] for card in draws])
    keys = np.array([CARD_KEYS[card] for card in draws], np.uint64)[:, None] + hand.keys
    is_word = hand.finder.ranks(keys.ravel()).reshape(keys.shape) < NO_WORD
    is_word[:, 0] = False

    # A card that is laid is worth twice its points more than one left over, and a discard once.
    worth = (2 * totals(points)).astype(np.int16)
    whole = np.where(as_flags(Lattice(hand).reach, len(worth)), worth, np.int16(HOPELESS))
    best = []
    for laid in (best_within(whole), whole):
        rest = best_less_one(laid, points)
        in_a_word = np.where(is_word, worth + rest[::-1], np.int16(HOPELESS)).max(axis=1) + drawn
        best.append(np.maximum(in_a_word, laid[-1]))
        if laid is not whole:
            best[0] = np.maximum(best[0], rest[-1] - drawn)
    can_go_out = best[1] >= 0
    nets = np.where(can_go_out & go_out, best[1], best[0]) - sum(points)
    return nets.tolist(), can_go_out.tolist()
