"""Lexicons and word look-ups."""

from schemas.common import WithVerdicts
from schemas.fields import Array, Checked
from wordlane.words.inputs import WORD, WORD_LIST


class WordRequest(WithVerdicts):
    word = Checked(WORD, "Any case; accents are dropped.")


class WordsRequest(WithVerdicts):
    words = Array(WORD_LIST)
