"""The library's functions for words."""

from collections.abc import Iterable
from typing import Literal, Unpack, overload

from wordlane.support.checks import at, flag, if_given
from wordlane.support.errors import FieldError
from wordlane.support.messages import field, message
from wordlane.words.answers import (
    CheckedWord,
    CheckedWords,
    DefinedVerdict,
    DefinedWord,
    DefinedWords,
    FoundWords,
    Lexicons,
    ListedLexicon,
)
from wordlane.words.catalog import Catalog
from wordlane.words.definitions import definitions_of
from wordlane.words.finding import by_length
from wordlane.words.inputs import PAGE_SIZE, PATTERN, TILES, WORD, WORD_LIST, Range
from wordlane.words.listing import page_of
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


@overload
def check_word(
    word: str, *, define: Literal[True], **options: Unpack[WordOptions]
) -> DefinedWord: ...
@overload
def check_word(
    word: str, *, define: bool = False, **options: Unpack[WordOptions]
) -> CheckedWord: ...
def check_word(word: str, *, define: bool = False, **options: Unpack[WordOptions]) -> CheckedWord:
    """Check a word, and with `define` say what it means."""
    vocabulary, word = vocabulary_of(options, WordOptions), at("word", WORD, word)
    name, verdict = vocabulary.lexicon.name, vars(vocabulary.verdict(word))
    if at("define", flag, define):
        return DefinedWord(name, **verdict, definitions=definitions_of(word, vocabulary))
    return CheckedWord(name, **verdict)


@overload
def check_words(
    words: Iterable[str], *, define: Literal[True], **options: Unpack[WordOptions]
) -> DefinedWords: ...
@overload
def check_words(
    words: Iterable[str], *, define: bool = False, **options: Unpack[WordOptions]
) -> CheckedWords: ...
def check_words(
    words: Iterable[str], *, define: bool = False, **options: Unpack[WordOptions]
) -> CheckedWords:
    """Check up to 10,000 words, and with `define` say what they mean."""
    vocabulary, words = vocabulary_of(options, WordOptions), at("words", WORD_LIST, words)
    name, verdicts = vocabulary.lexicon.name, list(map(vocabulary.verdict, words))
    if not at("define", flag, define):
        return CheckedWords(name, verdicts)
    # In alphabetical order, each block of the shipped definitions is unpacked about once.
    meant = {word: definitions_of(word, vocabulary) for word in sorted(set(words))}
    defined = [
        DefinedVerdict(**vars(verdict), definitions=meant[word])
        for word, verdict in zip(words, verdicts, strict=True)
    ]
    return DefinedWords(name, defined)


def find_words(
    tiles: str | None = None,
    *,
    pattern: str | None = None,
    length: Range | None = None,
    everyday: bool = False,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    **options: Unpack[WordOptions],
) -> FoundWords:
    """Find the words that some tiles spell, that match a pattern, or both.

    Longest first, then alphabetically.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    tiles, pattern = if_given("tiles", TILES, tiles), if_given("pattern", PATTERN, pattern)
    if not (tiles or pattern):
        detail = message("has neither ", field("tiles"), " nor ", field("pattern"), ", needs one")
        raise FieldError(detail)
    page = page_of(vocabulary, by_length(tiles, pattern), length, everyday, limit, offset)
    return FoundWords(vocabulary.lexicon.name, *page)
