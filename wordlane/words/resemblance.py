"""Guesses whether a word list is really in the language that it was loaded as."""

from fractions import Fraction

from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import SHIPPED, shipped
from wordlane.words.tiers import everyday_words

_SAMPLE_SIZE = 500
# A list resembles its language if it has this share of the everyday words, whatever else it has,
_MIN_SHARE_OF_EVERYDAY_WORDS = Fraction(1, 3)
# or if this share of its own words are in one of the language's shipped lexicons.
_MIN_SHARE_KNOWN = Fraction(2, 3)


def resembles_its_language(lexicon: Lexicon) -> bool:
    """Compare a list with its language's shipped lexicons. With none, assume that it matches."""
    code = lexicon.language.base_code
    references = [shipped(name) for name, manifest in SHIPPED.items() if manifest.language == code]
    if not references or lexicon.sha256 in [each.sha256 for each in references]:
        return True
    everyday = everyday_words(lexicon.language)
    sample = _sample(everyday)
    if sum(word in lexicon for word in sample) >= _MIN_SHARE_OF_EVERYDAY_WORDS * len(sample):
        return True
    # The everyday words are searched first, so that the longer lists may not need loading.
    sample = _sample(lexicon)
    known = sum(any(word in each for each in [everyday, *references]) for word in sample)
    return known >= _MIN_SHARE_KNOWN * len(sample)


def _sample(lexicon: Lexicon) -> list[str]:
    step = 1 + len(lexicon) // _SAMPLE_SIZE
    return list(map(lexicon.language.decode, lexicon.words[::step].tolist()))
