"""The library's functions for words, lexicons and languages."""

from collections.abc import Iterable
from typing import Literal, Unpack, overload

from wordlane.support.checks import flag, validate_field, validate_optional
from wordlane.support.errors import FieldError
from wordlane.support.messages import field, message
from wordlane.words.answers import (
    CheckedWord,
    CheckedWords,
    DefinedVerdict,
    DefinedWord,
    DefinedWords,
    FoundWords,
    Languages,
    Lexicons,
    ListedLanguage,
    ListedLexicon,
    TileCount,
)
from wordlane.words.catalog import Catalog
from wordlane.words.definitions import definitions_of
from wordlane.words.inputs import (
    PAGE_SIZE,
    PATTERN,
    TILES,
    WORD,
    WORD_LIST,
    Range,
    in_language,
    read_field,
)
from wordlane.words.languages import Language
from wordlane.words.listing import page_of
from wordlane.words.options import WordOptions, vocabulary_of
from wordlane.words.tiers import has_everyday_list
from wordlane.words.word_search import length_scorer

# Unicode's Latin-1 Supplement and Latin Extended-A, which cover most European keyboards.
_ACCENTED_LETTERS = "".join(map(chr, range(0xDF, 0x180)))


def list_lexicons() -> Lexicons:
    """List the lexicons that ship, with each one's language, size, source and licence."""
    return lexicons_in(Catalog())


def list_languages() -> Languages:
    """List the languages that ship, with each one's bag of tiles and its lexicons."""
    return languages_in(Catalog())


def lexicons_in(catalog: Catalog) -> Lexicons:
    listed = [
        ListedLexicon(
            name=lexicon.name,
            language=lexicon.language.code,
            word_count=len(lexicon),
            sha256=lexicon.sha256,
            source=lexicon.source,
            license=lexicon.license,
            default=lexicon.name == catalog.default,
            skipped=lexicon.skipped,
            has_offensive_list=lexicon.language.has_offensive_list,
            has_everyday_list=has_everyday_list(lexicon.language),
        )
        for lexicon in catalog.all()
    ]
    return Lexicons(listed)


def languages_in(catalog: Catalog) -> Languages:
    listed = [
        ListedLanguage(
            code=language.code,
            name=language.name,
            tiles=[TileCount(tile, count) for tile, count in language.bag.items()],
            lexicons=[lexicon.name for lexicon in catalog.all() if lexicon.language is language],
            folding=_folding_table(language),
        )
        for language in catalog.languages()
    ]
    return Languages(listed)


def _folding_table(language: Language) -> dict[str, str]:
    letters = filter(str.islower, [*_ACCENTED_LETTERS, *language.definition.folding])
    return {letter: folded for letter in letters if (folded := language.fold(letter)) != letter}


@overload
def check_word(
    word: str, *, define: Literal[True], **options: Unpack[WordOptions]
) -> DefinedWord: ...
@overload
def check_word(
    word: str, *, define: bool = False, **options: Unpack[WordOptions]
) -> CheckedWord: ...
def check_word(word: str, *, define: bool = False, **options: Unpack[WordOptions]) -> CheckedWord:
    """Check whether one word is valid, and optionally define it.

    Use this to settle a single word, with no tiles involved. The answer has the word as it was
    folded, whether it is valid and an everyday word, and with `define` up to three definitions.
    To check many words in one call, use check_words.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    word = read_field("word", WORD, word, vocabulary.language)
    name, verdict = vocabulary.lexicon.name, vars(vocabulary.verdict(word))
    if validate_field("define", flag, define):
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
    """Check up to 10,000 words, and optionally define them.

    Use this in place of many calls to check_word. The answer has a result for each word, in the
    order sent: the word as it was folded, whether it is valid and an everyday word, and with
    `define` up to three definitions.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    words = read_field("words", WORD_LIST, words, vocabulary.language)
    name, verdicts = vocabulary.lexicon.name, list(map(vocabulary.verdict, words))
    if not validate_field("define", flag, define):
        return CheckedWords(name, verdicts)
    # In alphabetical order, each block of the shipped definitions is unpacked about once.
    definitions = {word: definitions_of(word, vocabulary) for word in sorted(set(words))}
    defined = [
        DefinedVerdict(**vars(verdict), definitions=definitions[word])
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

    Use this for anagrams and crosswords, with 2 to 15 tiles or with none. For the ten tiles of a
    bowling rack, list_rack_words is quicker. The answer has the number of matching words and one
    page of them, longest first and then alphabetically.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    language = vocabulary.language
    tiles = validate_optional("tiles", in_language(TILES, language), tiles)
    pattern = validate_optional("pattern", in_language(PATTERN, language), pattern)
    if not (tiles or pattern):
        detail = message("has neither ", field("tiles"), " nor ", field("pattern"), ", needs one")
        raise FieldError(detail)
    scorer = length_scorer(tiles, pattern, language)
    page = page_of(vocabulary, scorer, length, everyday, limit, offset)
    return FoundWords(vocabulary.lexicon.name, *page)
