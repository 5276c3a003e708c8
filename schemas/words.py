"""Lexicons and word look-ups."""

from schemas.common import MAX_LIST_WORDS, Answer, LexiconEcho, WithLexicon, said
from schemas.fields import Array, Word


class WordRequest(WithLexicon):
    word = Word("Any case; accents are dropped.")


class WordsRequest(WithLexicon):
    words = Array(Word(), 0, MAX_LIST_WORDS)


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
