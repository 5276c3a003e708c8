"""Whether a lexicon is English, as the lists and rules that ship all are."""

from fractions import Fraction

from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import SHIPPED, shipped

_SAMPLE = 500
# A lexicon is English if it has this share of the everyday words, whatever else it has,
_EVERYDAY_WORDS_HELD = Fraction(1, 3)
# or if this share of its words are in a shipped lexicon.
_WORDS_KNOWN = Fraction(2, 3)

NOT_ENGLISH = (
    "does not look like English. Family-safe, everyday words, hints, the shipped definitions, the"
    " bag, the deck and the folding of letters (ñ is n, and ö is o) are all for English"
)


def is_english(lexicon: Lexicon) -> bool:
    everyday = _sample(shipped("common"))
    if sum(word in lexicon for word in everyday) >= _EVERYDAY_WORDS_HELD * len(everyday):
        return True
    own = _sample(lexicon)
    return sum(map(_is_known, own)) >= _WORDS_KNOWN * len(own)


def _is_known(word: str) -> bool:
    """The shortest list is asked first, so that the others may not need loading."""
    return word in shipped("common") or any(word in shipped(name) for name in SHIPPED)


def _sample(lexicon: Lexicon) -> list[str]:
    return [word.decode() for word in lexicon.words[:: 1 + len(lexicon) // _SAMPLE]]
