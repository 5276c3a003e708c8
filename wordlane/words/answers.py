"""The types of the answers about words, lexicons and languages."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.words.definitions import Definition
from wordlane.words.vocabulary import AnswerWithLexicon, Verdict


@dataclass
class ListedLexicon:
    name: str
    language: Annotated[str, "Its language's code."]
    word_count: int
    sha256: Annotated[str, "The checksum of the sorted words, each followed by a line feed."]
    source: Annotated[str | None, "Null for an operator's own lexicon."]
    license: Annotated[str | None, "Null for an operator's own lexicon."]
    default: bool
    skipped: Annotated[int, "The number of lines in an operator's file that gave no word."]
    has_offensive_list: Annotated[bool, "If false, `family_safe` filters nothing in this lexicon."]
    has_everyday_list: Annotated[bool, "If false, none of its words is an everyday word."]


@dataclass
class Lexicons:
    lexicons: list[ListedLexicon]


@dataclass
class TileCount:
    tile: Annotated[str, "Its letter or letters, or `_` for a blank."]
    count: Annotated[int, "How many are in the bag. At 0, only a blank can stand for it."]


@dataclass
class ListedLanguage:
    code: str
    name: str
    tiles: Annotated[list[TileCount], "In dealing order, with the blank last."]
    lexicons: Annotated[list[str], "The names of the lexicons that use these tiles."]
    folding: Annotated[
        dict[str, str],
        "What the common lower-case letters that are not tiles are read as, such as `é` as `e`."
        " It lets a client preview input; the service folds every word itself.",
    ]


@dataclass
class Languages:
    languages: list[ListedLanguage]


@dataclass
class CheckedWord(Verdict, AnswerWithLexicon):
    pass


@dataclass
class CheckedWords(AnswerWithLexicon):
    results: list[Verdict]


@dataclass
class DefinedVerdict(Verdict):
    definitions: Annotated[
        list[Definition],
        "With `define`: up to three, the most common first. An invalid word has none.",
    ]


@dataclass
class DefinedWord(DefinedVerdict, CheckedWord):
    pass


@dataclass
class DefinedWords(CheckedWords):
    results: list[DefinedVerdict]  # type: ignore[assignment]


@dataclass
class FoundWords(AnswerWithLexicon):
    total_count: int
    words: list[str]
