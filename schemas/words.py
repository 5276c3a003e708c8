"""Lexicons and word look-ups."""

from schemas.common import Answer, LexiconEcho, WithLexicon, said
from schemas.fields import Array, Checked
from wordlane.words.inputs import WORD, WORD_LIST


class WordRequest(WithLexicon):
    word = Checked(WORD, "Any case; accents are dropped.")


class WordsRequest(WithLexicon):
    words = Array(WORD_LIST)


class Lexicon(Answer):
    name = said(str)
    word_count = said(int)
    sha256 = said(str, "Of the sorted words, each followed by a line feed.")
    source = said(str, "Null for an operator's own.", null=True)
    license = said(str, "Null for an operator's own.", null=True)
    default = said(bool)


class Lexicons(Answer):
    lexicons = said([Lexicon])


class Verdict(Answer):
    word = said(str)
    valid = said(bool)


class CheckedWord(LexiconEcho, Verdict):
    pass


class CheckedWords(LexiconEcho):
    results = said([Verdict])
