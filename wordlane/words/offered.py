"""The library's functions for words."""

from collections.abc import Iterable
from typing import Unpack

from wordlane.checks import at
from wordlane.words.answers import CheckedWord, CheckedWords, Lexicons, ListedLexicon
from wordlane.words.catalog import Catalog
from wordlane.words.inputs import WORD, WORD_LIST
from wordlane.words.options import WordOptions, vocabulary_of


def list_lexicons() -> Lexicons:
    """List the lexicons that ship."""
    return lexicons_in(Catalog())


def lexicons_in(catalog: Catalog) -> Lexicons:
    listed = [
        ListedLexicon(
            name=lexicon.name,
            word_count=len(lexicon),
            sha256=lexicon.sha256,
            source=lexicon.source,
            license=lexicon.license,
            default=lexicon.name == catalog.default,
            skipped=lexicon.skipped,
        )
        for lexicon in catalog.all()
    ]
    return Lexicons(listed)


def check_word(word: str, **options: Unpack[WordOptions]) -> CheckedWord:
    """Check a word."""
    vocabulary = vocabulary_of(options, WordOptions)
    verdict = vocabulary.verdict(at("word", WORD, word))
    return CheckedWord(vocabulary.lexicon.name, **vars(verdict))


def check_words(words: Iterable[str], **options: Unpack[WordOptions]) -> CheckedWords:
    """Check up to 10,000 words."""
    vocabulary = vocabulary_of(options, WordOptions)
    verdicts = [vocabulary.verdict(word) for word in at("words", WORD_LIST, words)]
    return CheckedWords(vocabulary.lexicon.name, verdicts)
