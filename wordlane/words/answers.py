"""The types of the answers about words and lexicons."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.words.definitions import Definition
from wordlane.words.vocabulary import LexiconEcho, Verdict


@dataclass
class ListedLexicon:
    name: str
    word_count: int
    sha256: Annotated[str, "Of the sorted words, each followed by a line feed."]
    source: Annotated[str | None, "Null for an operator's own."]
    license: Annotated[str | None, "Null for an operator's own."]
    default: bool
    skipped: Annotated[int, "The lines of an operator's file that gave no word."]


@dataclass
class Lexicons:
    lexicons: list[ListedLexicon]


@dataclass
class CheckedWord(Verdict, LexiconEcho):
    pass


@dataclass
class CheckedWords(LexiconEcho):
    results: list[Verdict]


@dataclass
class DefinedVerdict(Verdict):
    definitions: Annotated[
        list[Definition],
        "With `define`: up to three, the commonest first. An invalid word has none.",
    ]


@dataclass
class DefinedWord(DefinedVerdict, CheckedWord):
    pass


@dataclass
class DefinedWords(CheckedWords):
    results: list[DefinedVerdict]  # type: ignore[assignment]


@dataclass
class FoundWords(LexiconEcho):
    total_count: int
    words: list[str]
