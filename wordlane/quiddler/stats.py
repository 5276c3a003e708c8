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
        int, "The highest total of a hand of this size that is all laid; 0 if there is none."
    ]
    laid: list[Laid]


@dataclass
class Stats(AnswerWithLexicon):
    by_length: list[LengthStats]
    top_words: list[Value]
    best_hands: list[BestHand]


def stats(vocabulary: Vocabulary, max_cards: int, supply: Supply) -> Stats:
    words = vocabulary.lexicon.words
    if vocabulary.family_safe:
        words = words[tiers_of(words, vocabulary.language) != OFFENSIVE]
    lengths = np.strings.str_len(words).astype(np.uint8)
    table = all_spellings(words, max_cards)
    numbers, counts = table.numbers, table.counts()
    if supply == "deck":
        fit = (counts <= COPIES).all(axis=1)
        numbers, counts = numbers[fit], counts[fit]
    points = (counts @ np.array(list(POINTS.values()), np.uint8)).astype(np.int16)
    values = np.zeros(len(words), np.int16)
    np.maximum.at(values, numbers, points)

    def top_words(among: Numbers) -> list[Value]:
        best = among[values[among] == values[among].max(initial=1)]
        return [value_of(w.decode(), vocabulary, max_cards, supply=supply) for w in words[best]]

    def row(length: int) -> LengthStats:
        among = np.flatnonzero(lengths == length)
        low, q1, median, q3, high = np.percentile(values[among], range(0, 101, 25)).tolist()
        playable = int(np.count_nonzero(values[among]))
        return LengthStats(
            length, len(among), playable, int(low), q1, median, q3, int(high), top_words(among)
        )

    def lay(spelling: int) -> Laid:
        cards = tuple(np.repeat(list(DECK), counts[spelling]).tolist())
        return Laid.of(next(spellings(words[numbers[spelling]].decode(), cards))[0])

    def hand(size: int) -> BestHand:
        laid = [lay(spelling) for spelling in best_hand(counts, points, size, supply == "deck")]
        laid.sort(key=lambda each: (-len(each.word), each.word))
        return BestHand(size, sum(each.points for each in laid), laid)

    return Stats(
        lexicon=vocabulary.lexicon.name,
        by_length=[row(length) for length in np.unique(lengths).tolist()],
        top_words=top_words(np.arange(len(words))),
        best_hands=[hand(size) for size in range(3, max_cards + 1)],
    )
