"""The answers about words and lexicons, from checked input."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.words.catalog import Catalog
from wordlane.words.lexicon import LexiconEcho, Vocabulary


@dataclass
class ListedLexicon:
    name: str
    word_count: int
    sha256: str
    source: str | None
    license: str | None
    default: bool


@dataclass
class Lexicons:
    lexicons: list[ListedLexicon]


@dataclass
class Verdict:
    word: str
    valid: bool


@dataclass
class CheckedWord(Verdict, LexiconEcho):
    pass


@dataclass
class CheckedWords(LexiconEcho):
    results: list[Verdict]


def listed_lexicons(catalog: Catalog) -> Lexicons:
    return Lexicons(
        [
            ListedLexicon(x.name, len(x), x.sha256, x.source, x.license, x.name == catalog.default)
            for x in catalog.all()
        ]
    )


def checked_word(word: str, vocabulary: Vocabulary) -> CheckedWord:
    return CheckedWord(vocabulary.lexicon.name, **vars(_verdict(word, vocabulary)))


def checked_words(words: Sequence[str], vocabulary: Vocabulary) -> CheckedWords:
    return CheckedWords(vocabulary.lexicon.name, [_verdict(word, vocabulary) for word in words])


def _verdict(word: str, vocabulary: Vocabulary) -> Verdict:
    return Verdict(word, word in vocabulary.lexicon)
