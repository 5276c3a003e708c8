"""Lexicons and word look-ups."""

from schemas.common import Answer, LexiconEcho, WithVerdicts, said
from schemas.fields import Array, Checked
from wordlane.words.inputs import WORD, WORD_LIST


class WordRequest(WithVerdicts):
    word = Checked(WORD, "Any case; accents are dropped.")


class WordsRequest(WithVerdicts):
    words = Array(WORD_LIST)


class Lexicon(Answer):
    name = said(str)
    word_count = said(int)
    sha256 = said(str, "Of the sorted words, each followed by a line feed.")
    source = said(str, "Null for an operator's own.", null=True)
    license = said(str, "Null for an operator's own.", null=True)
    default = said(bool)
    skipped = said(int, "The lines of an operator's file that gave no word.")


class Lexicons(Answer):
    lexicons = said([Lexicon])


class Verdict(Answer):
    word = said(str)
    valid = said(bool)
    everyday = said(bool, "It is valid, and is in the lexicon `common` too.")


class CheckedWord(LexiconEcho, Verdict):
    pass


class CheckedWords(LexiconEcho):
    results = said([Verdict])
