"""The types of the answers about words and lexicons."""

from dataclasses import dataclass
from typing import Annotated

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
