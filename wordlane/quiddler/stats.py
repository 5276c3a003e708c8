"""Statistics of a lexicon's word values: by length, the top words, and the best hands."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from wordlane.quiddler.best_hand import COPIES, best_hand
from wordlane.quiddler.cards import DECK, POINTS
from wordlane.quiddler.hand import Laid, spellings
from wordlane.quiddler.index import all_spellings
from wordlane.quiddler.value import Supply, Value, value_of
from wordlane.words.keys import OFFENSIVE, Numbers
from wordlane.words.tiers import tiers_of
from wordlane.words.vocabulary import AnswerWithLexicon, Vocabulary


@dataclass
class LengthStats:
    length: int
    word_count: int
    playable: Annotated[int, "Words worth more than 0."]
    min: int
    q1: Annotated[float, "Quartiles are interpolated linearly over all words, zeros included."]
    median: float
    q3: float
    max: int
    top_words: Annotated[
        list[Value], "Every word that reaches `max`, alphabetically; none when it is 0."
    ]


@dataclass
class BestHand:
    card_count: int
    value: Annotated[
        int, "The highest total of a hand of this size that uses every card; 0 if there is none."
    ]
    laid: list[Laid]


@dataclass
class Stats(AnswerWithLexicon):
    by_length: list[LengthStats]
    top_words: list[Value]
    best_hands: list[BestHand]


def stats(vocabulary: Vocabulary, max_cards: int, supply: Supply) -> Stats:
    """Value every word. `supply` says whether a spelling is limited to one deck's cards."""
    words = vocabulary.lexicon.words
    if vocabulary.family_safe:
        words = words[tiers_of(words, vocabulary.language) != OFFENSIVE]
    lengths = np.strings.str_len(words).astype(np.uint8)
    table = all_spellings(words, max_cards)
    # Each spelling has a row: its word's index, and how many of each card it uses.
    word_indexes, counts = table.numbers, table.counts()
    if supply == "deck":
        fits_deck = (counts <= COPIES).all(axis=1)
        word_indexes, counts = word_indexes[fits_deck], counts[fits_deck]
    points = (counts @ np.array(list(POINTS.values()), np.uint8)).astype(np.int16)
    values = np.zeros(len(words), np.int16)
    np.maximum.at(values, word_indexes, points)

    def top_words(indexes: Numbers) -> list[Value]:
        # With `initial=1`, a word that is worth 0 is never a top word.
        best = indexes[values[indexes] == values[indexes].max(initial=1)]
        return [value_of(w.decode(), vocabulary, max_cards, supply=supply) for w in words[best]]

    def row(length: int) -> LengthStats:
        indexes = np.flatnonzero(lengths == length)
        low, q1, median, q3, high = np.percentile(values[indexes], range(0, 101, 25)).tolist()
        playable = int(np.count_nonzero(values[indexes]))
        return LengthStats(
            length, len(indexes), playable, int(low), q1, median, q3, int(high), top_words(indexes)
        )

    def laid_word(spelling: int) -> Laid:
        cards = tuple(np.repeat(list(DECK), counts[spelling]).tolist())
        in_order, _ = next(spellings(words[word_indexes[spelling]].decode(), cards))
        return Laid.of(in_order)

    def hand(size: int) -> BestHand:
        laid = [
            laid_word(spelling) for spelling in best_hand(counts, points, size, supply == "deck")
        ]
        laid.sort(key=lambda each: (-len(each.word), each.word))
        return BestHand(size, sum(each.points for each in laid), laid)

    return Stats(
        lexicon=vocabulary.lexicon.name,
        by_length=[row(length) for length in np.unique(lengths).tolist()],
        top_words=top_words(np.arange(len(words))),
        best_hands=[hand(size) for size in range(3, max_cards + 1)],
    )
