"""Take the top discard, or draw? Exact, one turn ahead."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.errors import InputError
from wordlane.quiddler.cards import DECK
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.solver import Lattice, solve
from wordlane.words.lexicon import Lexicon


@dataclass(frozen=True)
class Out:
    card: str
    copies: int


@dataclass(frozen=True)
class Draw:
    go_out_probability: float
    expected_score: float
    outs: list[Out]


@dataclass(frozen=True)
class Advice:
    advice: str
    take: Hand
    draw: Draw


def unseen_cards(known: Sequence[str]) -> Counter[str]:
    """The deck less the cards whose place is known."""
    if extra := Counter(known) - DECK:
        card = min(extra)
        raise InputError(f"{card} is there {known.count(card)} times; a deck has {DECK[card]}")
    unseen = DECK - Counter(known)
    if not unseen:
        raise InputError("every card of the deck is there, which leaves none to draw")
    return unseen


def advise(
    cards: Sequence[str], top_discard: str, seen: Sequence[str], final_turn: bool, lexicon: Lexicon
) -> Advice:
    unseen = unseen_cards([*cards, top_discard, *seen])
    taken = [*cards, top_discard]
    take = play(taken, *solve(taken, lexicon, True, "points" if final_turn else "go_out"))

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
    return Advice("draw" if better else "take", take, draw)
