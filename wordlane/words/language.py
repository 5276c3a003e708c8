"""Kept until `definitions.py` has moved to `resemblance.py`."""

from wordlane.words.lexicon import Lexicon
from wordlane.words.resemblance import resembles_its_language


def is_english(lexicon: Lexicon) -> bool:
    return lexicon.language.base_code == "en" and resembles_its_language(lexicon)
