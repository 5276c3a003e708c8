"""A played hand and its score, and the judging of the words that a player claims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from wordlane.quiddler.cards import fits_deck, points_of
from wordlane.words.vocabulary import Reason, Rejection, Vocabulary

Cards = tuple[str, ...]


@dataclass
class Laid:
    word: str
    cards: list[str]
    points: int

    @classmethod
    def of(cls, spelling: Sequence[str]) -> "Laid":
        return cls("".join(spelling), list(spelling), points_of(spelling))


@dataclass
class Hand:
    laid: list[Laid]
    discard: str | None
    unused: Annotated[list[str], "The cards left over, sorted."]
    points: Annotated[int, "The points of the cards in words."]
    penalty: Annotated[int, "The points of the cards left over."]
    net: int
    score: Annotated[int, "`net`, but never below 0."]
    goes_out: bool
    fits_deck: Annotated[bool, "True if one deck has all these cards."]


@dataclass
class JudgedHand(Hand):
    rejected: list[Rejection]


def play(cards: Sequence[str], spellings: Sequence[Sequence[str]], discard: str | None) -> Hand:
    """Score a hand, given spellings and a discard that are known to fit its cards."""
    unused = sorted(cards)
    for spelling in (*spellings, [discard] if discard else []):
        for card in spelling:
            unused.remove(card)
    laid = [Laid.of(spelling) for spelling in spellings]
    points, penalty = sum(each.points for each in laid), points_of(unused)
    net = points - penalty
    return Hand(
        laid, discard, unused, points, penalty, net, max(net, 0), not unused, fits_deck(cards)
    )


def words_of(hand: Hand) -> list[str]:
    return [laid.word for laid in hand.laid]


def shown_cards(spelling: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """Mask the cards of an offensive word, which would otherwise spell it out."""
    letters = iter(vocabulary.mask("".join(spelling)))
    return ["".join(islice(letters, len(card))) for card in spelling]


def rejection_reason(word: str, vocabulary: Vocabulary, looked_up: bool) -> Reason | None:
    """Say why a word is rejected. One that is not looked up is rejected only if it is offensive."""
    return vocabulary.rejection_reason(word) if looked_up or vocabulary.mask(word) != word else None


def spellings(word: str, cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    """Yield each way to spell a word with some of the cards, and the cards that it leaves."""
    return ((spelling, left) for spelling, left in _spell(word, (), cards) if len(spelling) > 1)


def _spell(letters: str, laid: Cards, cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    if not letters:
        yield laid, cards
    for size in range(min(2, len(letters)), 0, -1):
        if (card := letters[:size]) in cards:
            place = cards.index(card)
            yield from _spell(letters[size:], (*laid, card), cards[:place] + cards[place + 1 :])


def judge(
    cards: Sequence[str], words: Sequence[str], vocabulary: Vocabulary, looked_up: bool = True
) -> JudgedHand:
    """Judge a player's folded words in order, and score the hand that the accepted ones make."""
    # Every way to spell the words accepted so far, by the cards that it leaves.
    ways: dict[Cards, tuple[Cards, ...]] = {tuple(sorted(cards)): ()}
    rejected = []
    for index, word in enumerate(words):
        if not word:
            continue
        if fault := rejection_reason(word, vocabulary, looked_up):
            rejected.append(Rejection(index, vocabulary.mask(word), fault))
            continue
        longer: dict[Cards, tuple[Cards, ...]] = {}
        for held, laid in ways.items():
            for spelling, left in spellings(word, held):
                longer.setdefault(left, (*laid, spelling))
        if not longer:
            rejected.append(Rejection(index, word, "not_in_hand"))
        ways = longer or ways
    best = min(ways, key=lambda left: (points_of(left), len(left)))
    return JudgedHand(**vars(play(cards, ways[best], None)), rejected=rejected)
