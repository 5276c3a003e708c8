"""The answers about words and lexicons, from checked input."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.words.catalog import Catalog
from wordlane.words.vocabulary import LexiconEcho, Verdict, Vocabulary


@dataclass
class ListedLexicon:
    name: str
    word_count: int
    sha256: str
    source: str | None
    license: str | None
    default: bool
    skipped: int


@dataclass
class Lexicons:
    lexicons: list[ListedLexicon]


@dataclass
class CheckedWord(Verdict, LexiconEcho):
    pass


@dataclass
class CheckedWords(LexiconEcho):
    results: list[Verdict]


def listed_lexicons(catalog: Catalog) -> Lexicons:
    return Lexicons(
        [
            ListedLexicon(
                x.name, len(x), x.sha256, x.source, x.license, x.name == catalog.default, x.skipped
            )
            for x in catalog.all()
        ]
    )


def checked_word(word: str, vocabulary: Vocabulary) -> CheckedWord:
    return CheckedWord(vocabulary.lexicon.name, **vars(vocabulary.verdict(word)))


def checked_words(words: Sequence[str], vocabulary: Vocabulary) -> CheckedWords:
    return CheckedWords(vocabulary.lexicon.name, [vocabulary.verdict(word) for word in words])
