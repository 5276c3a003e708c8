"""Take the top discard, or draw? Exact, one turn ahead."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wordlane.errors import FieldError
from wordlane.quiddler.cards import DECK
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.solver import Lattice, solve
from wordlane.words.lexicon import LexiconEcho, Vocabulary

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
    lexicon = vocabulary.lexicon
    taken = [*cards, top_discard]
    take = play(taken, *solve(taken, vocabulary, True, "points" if final_turn else "go_out"))

    held = Lattice(cards, lexicon)
    outs = []
    score_sum = 0
    for card, copies in unseen.items():
        hand = Lattice([*cards, card], lexicon, held.reach)
        score_sum += copies * max(0, hand.best(must_discard=True, go_out=not final_turn).net)
        if hand.going_out(must_discard=True):
            outs.append(Out(card, copies))

    # Compared as whole numbers, so that a tie is a tie.
    draws, out_count = unseen.total(), sum(out.copies for out in outs)
    better = score_sum > take.score * draws
    if not final_turn and out_count != take.goes_out * draws:
        better = out_count > take.goes_out * draws
    draw = Draw(out_count / draws, score_sum / draws, outs)
    return Advice(lexicon.name, "draw" if better else "take", take, draw)
