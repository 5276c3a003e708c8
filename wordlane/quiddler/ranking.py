"""Computes the values of many words at once, with the method that `value.py` explains."""

from string import ascii_lowercase

import numpy as np

from wordlane.quiddler.cards import MIN_CARDS_IN_WORD, PAIRS, POINTS
from wordlane.quiddler.value import LOSS, Copies, Preference
from wordlane.words.lexicon import WordArray
from wordlane.words.listing import Scorer, Scores, letter_counts


def by_value(max_cards: int, prefer: Preference, copies: Copies) -> Scorer:
    def score(words: WordArray) -> Scores:
        sizes = np.strings.str_len(words).astype(np.int16)
        may_pair = sizes > MIN_CARDS_IN_WORD
        values = np.zeros(len(words), np.int16)
        # How many of each letter a word needs beyond the single cards.
        short = {}
        counted = letter_counts(words, ascii_lowercase.encode())
        for letter, counts in zip(ascii_lowercase, counted, strict=True):
            needs = counts.astype(np.int16)
            values += needs * POINTS[letter]
            short[letter] = needs * 0 if copies is None else (needs - copies[letter]).clip(0)

        fits = np.ones(len(words), bool)
        optional = {}
        for pair in PAIRS:
            most = np.strings.count(words, pair.encode()).astype(np.int16) * may_pair
            most = most if copies is None else most.clip(max=copies[pair])
            required = np.maximum(short.pop(pair[0]), short.pop(pair[1]))
            fits &= required <= most
            optional[pair] = most - required
            values -= required * LOSS[pair]
            sizes -= required
        for pair in sorted(PAIRS, key=LOSS.__getitem__):
            used = optional[pair]
            if prefer == "points":
                used = np.minimum(used, (sizes - max_cards).clip(0))
            values -= used * LOSS[pair]
            sizes -= used
        fits &= (sizes <= max_cards) & ~np.any(list(short.values()), axis=0)
        return values * fits

    return score
