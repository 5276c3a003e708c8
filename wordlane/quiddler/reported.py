"""Turns the words that players report into cards, or into an error that says what to retype."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, NotRequired, TypedDict

from wordlane.quiddler.cards import DECK, MIN_CARDS_IN_WORD, PAIRS, fits_deck, points_of
from wordlane.quiddler.hand import shown_cards
from wordlane.quiddler.notation import (
    ParsedWord,
    Spelling,
    as_cards,
    card_counts,
    read_word,
    spellings_with_card_count,
    unbracketed,
)
from wordlane.support.errors import FieldError, one_line, plural, quoted
from wordlane.support.messages import fact, joined, message
from wordlane.words.masking import mask_quoted_text
from wordlane.words.vocabulary import Vocabulary


class ReportedHand(TypedDict):
    laid: list[str]
    left: NotRequired[list[str]]


class SpelledHand(NamedTuple):
    # By each word's place in `laid`, which may have empty strings too.
    words: dict[int, Spelling]
    left: list[str]
    as_typed: dict[int, ParsedWord]

    @property
    def cards(self) -> list[str]:
        return [*chain(*self.words.values()), *self.left]


@dataclass(frozen=True)
class RoundContext:
    """What is needed to read a round's hands and to word its errors."""

    index: int
    size: int
    players: Sequence[str]
    vocabulary: Vocabulary

    def error(self, place: Sequence[str | int], *texts: str) -> FieldError:
        detail = message("in round ", fact("round", self.index + 1), ", ", *texts)
        return FieldError(detail, "rounds", self.index, *place)

    def name(self, seat: int) -> str:
        return fact("player", one_line(self.players[seat]))

    def quote(self, word: str) -> str:
        return message("'", fact("word", quoted(self.vocabulary.mask(word))[1:-1]), "'")

    def list_spellings(self, spellings: Sequence[Spelling]) -> str:
        """Describe the different ways in which one word may have been laid."""
        distinct: dict[tuple[int, int], Spelling] = {}
        for spelling in spellings:
            distinct.setdefault((points_of(spelling), len(spelling)), spelling)
        choices = [
            message(fact("spelling", as_cards(shown_cards(each, self.vocabulary))), f" ({points})")
            for (points, _), each in distinct.items()
        ]
        word = self.quote("".join(spellings[0]))
        return message(word, ", which may be ", joined(" or ", choices))


def spelled_hands(hands: Sequence[ReportedHand], context: RoundContext) -> list[SpelledHand]:
    if len(hands) != len(context.players):
        found = f"the table has {plural(len(hands), 'hand')}, needs {len(context.players)}"
        raise context.error(["hands"], found, ": one for each player, in their order")
    return _fitting_deck([_HandReader(context, seat).ways(hand) for seat, hand in enumerate(hands)])


class _HandReader(NamedTuple):
    context: RoundContext
    seat: int

    def ways(self, hand: ReportedHand) -> list[SpelledHand]:
        """List each spelling of the hand that has the round's size. They all score the same."""
        written = {index: read_word(text) for index, text in enumerate(hand["laid"])}
        written = {index: word for index, word in written.items() if word.cards}
        for index, word in written.items():
            self._check_word(word, index)
        left = list(map(unbracketed, hand.get("left", ())))
        for index, card in enumerate(left):
            self._check_card(card, ("left", index), "give each card by itself")
        words = list(written.values())
        self._check_size(words, left)
        spelled = spellings_with_card_count(words, self.context.size - len(left))
        ways = [SpelledHand(dict(zip(written, way, strict=True)), left, written) for way in spelled]
        self._check_points(ways)
        return ways

    def _error(self, place: Sequence[str | int], *texts: str) -> FieldError:
        return self.context.error(
            ["hands", self.seat, *place], self.context.name(self.seat), *texts
        )

    def _check_word(self, word: ParsedWord, index: int) -> None:
        for card in word.cards:
            advice = "give each word by itself, as quit or with all its cards, as qu-i-t"
            self._check_card(card, ("laid", index), advice)
        if len(word.cards) < MIN_CARDS_IN_WORD:
            why = ", which is one card; a word takes two or more, so put it with the cards left"
            raise self._error(("laid", index), " laid ", self.context.quote(word.word), why)

    def _check_card(self, card: str, place: tuple[str, int], advice: str) -> None:
        if card not in DECK:
            shown = fact("card", mask_quoted_text(quoted(card), self.context.vocabulary)[1:-1])
            why = f"', which is no card; a card is a letter or {', '.join(PAIRS)}: {advice}"
            raise self._error(place, " has '", shown, why)

    def _check_size(self, words: Sequence[ParsedWord], left: Sequence[str]) -> None:
        counts, size = card_counts(words), self.context.size
        if size - len(left) in counts:
            return
        if (count := counts[0] + len(left)) > size:
            bound = "at least "
            advice = f"take out {count - size}: the discard is not counted, and qu-i-t is 3 cards"
        else:
            bound, count = "at most ", counts[-1] + len(left)
            advice = f"add {size - count} to the words or to the cards left"
        laid = joined(", ", [self.context.quote(word.word) for word in words]) or "no word"
        raise self._error(
            (),
            f" has {bound if len(counts) > 1 else ''}",
            fact("count", count),
            f" {'card' if count == 1 else 'cards'} (",
            laid,
            f" and {len(left)} left), needs ",
            fact("size", size),
            f"; {advice}",
        )

    def _check_points(self, ways: Sequence[SpelledHand]) -> None:
        spellings = {index: [way.words[index] for way in ways] for index in ways[0].words}
        ambiguous = {
            index: self.context.list_spellings(each)
            for index, each in spellings.items()
            if len(set(map(points_of, each))) > 1
        }
        if ambiguous:
            advice = (
                f"; write {'it' if len(ambiguous) == 1 else 'them'} as the cards that were laid"
            )
            choices = joined(", and ", ambiguous.values())
            raise self._error(("laid", min(ambiguous)), " laid ", choices, advice)


def _fitting_deck(ways: Sequence[Sequence[SpelledHand]]) -> list[SpelledHand]:
    """Choose a spelling for each hand, so that one deck holds them all if that is possible."""
    # The letters are fixed, so the choice of two-letter cards determines the other cards.
    by_pairs: dict[Spelling, list[SpelledHand]] = {(): []}
    for own in ways:
        own_by_pairs = {_pairs(way.cards): way for way in reversed(own)}
        before, by_pairs = by_pairs, {}
        for pairs, chosen in before.items():
            for more, way in reversed(own_by_pairs.items()):
                if fits_deck(pairs + more):
                    by_pairs.setdefault(_pairs(pairs + more), [*chosen, way])
    for chosen in by_pairs.values():
        if fits_deck(card for way in chosen for card in way.cards):
            return chosen
    return [next((way for way in own if fits_deck(way.cards)), own[0]) for own in ways]


def _pairs(cards: Iterable[str]) -> Spelling:
    return tuple(sorted(card for card in cards if card in PAIRS))
