"""Checks and defines words, finds them by tiles or a pattern, or ranks them for Quiddler.

wordlane words cognate geese --define
wordlane words --tiles retinas --length 7
wordlane words --pattern 'c_g*e' --everyday
wordlane words --cards qu,i,z,th,e,v --limit 5
wordlane words --game quiddler --length 5
"""

import argparse
import re
from collections.abc import Iterator, Sequence

import wordlane
from schemas.quiddler import RankRequest, ValuesRequest
from schemas.words import FindRequest, WordsRequest
from service.commands import flags, output
from wordlane.quiddler.value import Value
from wordlane.support.errors import InputError, one_line, plural
from wordlane.support.tables import Cell, text_table
from wordlane.words.vocabulary import Verdict

_MASKED = re.compile(r"\w\*{2,}")
_FIELDS = {
    "define": "show what each word means",
    "tiles": "find the words in 2 to 15 tiles, with _ for a blank",
    "pattern": "find the words like this: _ is one letter, and * any run",
    "cards": "rank the words in 2 to 16 Quiddler cards, comma-separated",
    "length": "a range for the letters in a word, such as 5, 3-5 or 7-",
    "everyday": "list only everyday words",
    "limit": "how many to list (100)",
    "offset": "how many to pass over first (0)",
    "max_cards": "for Quiddler: the most cards in a spelling (10)",
    "prefer": "for Quiddler: points (default) or fewest_cards",
    "supply": "for Quiddler: unlimited (default) or deck",
    **{name: doc for name, doc in flags.WORDS.items() if name != "min_length"},
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORD", nargs="*", help="a word to check")
    parser.add_argument(
        "--game", choices=("bowling", "quiddler"), help="quiddler gives words their values"
    )
    flags.add_fields(parser, _FIELDS)
    parser.add_argument("--format", choices=("table", "json"), default="table")


def run(arguments: argparse.Namespace) -> None:
    given = flags.as_parameters(arguments) + [("words", word) for word in arguments.words]
    is_quiddler = arguments.game == "quiddler" or arguments.cards
    answer: object
    if arguments.words and is_quiddler:
        answer = valued = wordlane.value_words(
            **flags.load_fields(ValuesRequest(), given, "a value")
        )
        lines = _values(valued.results)
    elif arguments.words:
        answer = checked = wordlane.check_words(
            **flags.load_fields(WordsRequest(), given, "a check")
        )
        lines = [line for result in checked.results for line in _verdict(result)]
    elif is_quiddler:
        answer = ranked = wordlane.rank_words(**flags.load_fields(RankRequest(), given, "Quiddler"))
        lines = _warn_if_incomplete(
            _values(ranked.results), len(ranked.results), ranked.total_count
        )
    elif arguments.tiles or arguments.pattern:
        answer = found = wordlane.find_words(**flags.load_fields(FindRequest(), given, "a search"))
        lines = _warn_if_incomplete(found.words, len(found.words), found.total_count)
    else:
        raise InputError("give a word, --tiles, --pattern or --cards; see wordlane words --help")
    if arguments.format == "json":
        output.write_json(answer)
    else:
        output.write_text("".join(f"{line}\n" for line in lines))


def _verdict(result: Verdict) -> Iterator[str]:
    verdict = "valid, everyday" if result.everyday else "valid" if result.valid else "not valid"
    if not result.valid and _MASKED.fullmatch(result.word):
        verdict += ", because it is not family-safe"
    yield f"{one_line(result.word)}: {verdict}"
    if isinstance(result, wordlane.DefinedVerdict) and result.valid:
        for each in result.definitions:
            part = f" ({each.part_of_speech})" if each.part_of_speech else ""
            yield f"  {each.lemma}{part}: {each.text}"
        if not result.definitions:
            yield "  (no definition)"


def _values(values: Sequence[Value]) -> list[str]:
    rows: list[list[Cell]] = [
        [each.word, each.value, "-".join(each.cards), "" if each.valid else "not valid"]
        for each in values
    ]
    return text_table([["Word", "Value", "Cards", ""], *rows]) if rows else []


def _warn_if_incomplete(lines: list[str], shown: int, total: int) -> list[str]:
    """Warn on standard error if the list is empty or cut short, and return its lines."""
    if not total:
        output.warn("no word fits")
    elif shown < total:
        output.warn(f"{shown:,} of {plural(total, 'word')} are listed; see --limit and --offset")
    return lines
