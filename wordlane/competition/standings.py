"""A season's table, from the totals of its rounds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from wordlane.competition.entrants import entrant_key, is_opaque
from wordlane.competition.entry import MAX_ENTRIES
from wordlane.competition.results import Result, ResultWarning, warning
from wordlane.competition.roster import ID, Roster
from wordlane.competition.similar import similar_names
from wordlane.support.checks import Array, Integer, Record, Text, validate_field
from wordlane.support.errors import (
    FieldError,
    InputError,
    format_list,
    one_line,
    plural,
    quoted,
    wrong_type,
)
from wordlane.support.ranking import ranks

MAX_ROUNDS = 366
TOTAL = Integer(-(10**9), 10**9)
ROUND_NAME = Text()
BEST = Integer(1, MAX_ROUNDS)
_MAX_SCORES = 2_000_000
_MAX_NAMES_IN_WARNING = 100
# Row numbers may run this far past the count of rows, because of headings and skipped rows.
_ROW_NUMBER_SLACK = 5


@dataclass(slots=True)
class Score:
    id: str
    total: int


@dataclass
class SavedLeaderboard:
    results: Annotated[list[Score], "The ranked entries, ready to be a round of the standings."]


class SeasonRound(TypedDict):
    name: NotRequired[str]
    # A leaderboard's results, or dictionaries that have an `id` and a `total`.
    results: Iterable[Score | Result | Mapping[str, object]]


class _Round(NamedTuple):
    results: Sequence[Score]
    name: str = ""


@dataclass
class SeasonStanding:
    id: Annotated[str, "The entrant's name, as it was first written."]
    total: int
    rank: Annotated[int, "Ties share a rank."]
    scores: Annotated[
        list[int | None], "The entrant's highest total in each round, or null if they have none."
    ]
    counted: Annotated[list[bool], "For each of `scores`, whether the total counts it."]


@dataclass
class Standings:
    rounds: Annotated[list[str], "The name of each round."]
    standings: Annotated[list[SeasonStanding], "Best first."]
    warnings: Annotated[
        list[ResultWarning], "Such as `similar_names`. Similar names are merged only by an alias."
    ]


def _round(value: object) -> _Round:
    return _Round(**Record({"name": ROUND_NAME, "results": read_scores}, optional=["name"])(value))


def read_scores(results: object) -> list[Score]:
    """Return the id and total of each result whose status is `scored`."""
    return [score for score in RESULTS(results) if score]


def _score(result: object) -> Score | None:
    if isinstance(result, Score):
        return result
    if isinstance(result, Result):
        result = vars(result)
    if not isinstance(result, Mapping):
        raise InputError(wrong_type(result, "an object"))
    if validate_field("status", Text(), result.get("status", "scored")) != "scored":
        return None
    for name in ("id", "total"):
        if name not in result:
            raise FieldError("is missing", name)
    return Score(
        validate_field("id", ID, result["id"]), validate_field("total", TOTAL, result["total"])
    )


ROUNDS = Array(_round, 1, MAX_ROUNDS)
RESULTS = Array(_score, 0, MAX_ENTRIES)


def standings(rounds: Sequence[_Round], best: int | None, roster: Roster) -> Standings:
    """Add up each entrant's rounds, and rank the entrants."""
    names = [one_line(each.name) or f"Round {number}" for number, each in enumerate(rounds, 1)]
    written: dict[str, str] = {}
    scores: dict[str, list[int | None]] = {}
    for index, each in enumerate(rounds):
        for score in each.results:
            name = roster.resolve_alias(score.id)
            if not (key := entrant_key(name)) or roster.excludes(name):
                continue
            if key not in scores:
                if len(scores) * len(rounds) >= _MAX_SCORES:
                    raise FieldError(f"entrants times rounds may be {_MAX_SCORES:,}", "rounds")
                written[key], scores[key] = name, [None] * len(rounds)
            earlier = scores[key][index]
            scores[key][index] = score.total if earlier is None else max(earlier, score.total)
    table = [_standing(written[key], totals, best) for key, totals in scores.items()]
    rank_of = ranks(standing.total for standing in table)
    for standing in table:
        standing.rank = rank_of[standing.total]
    table.sort(key=lambda standing: standing.rank)
    warnings = [*similar_names(written), *_round_warnings(rounds, names)]
    return Standings(names, table, [*warnings, *_merged_ids(rounds, names, roster)])


def _standing(name: str, scores: list[int | None], best: int | None) -> SeasonStanding:
    """Add up the best rounds, preferring the earlier of two equal ones. The rank comes later."""
    counted = [score is not None for score in scores]
    if best is not None:
        played = [(-score, index) for index, score in enumerate(scores) if score is not None]
        for _, index in sorted(played)[best:]:
            counted[index] = False
    total = sum(score or 0 for score in compress(scores, counted))
    return SeasonStanding(name, total, 0, scores, counted)


def _round_warnings(rounds: Sequence[_Round], names: list[str]) -> Iterator[ResultWarning]:
    nameless, numbered = [], []
    for name, each in zip(names, rounds, strict=True):
        ids = [entrant_key(score.id) for score in each.results]
        if "" in ids:
            nameless.append(f"{plural(ids.count(''), 'total')} in {quoted(name)}")
        # Row numbers run from about 1 with few gaps. Membership numbers do not.
        rows = [int(key) for key in ids if key.isascii() and key.isdigit()]
        if len(rows) == len(ids) > 1 and max(rows) <= len(rows) + _ROW_NUMBER_SLACK:
            numbered.append(quoted(name))
    if empty := [quoted(n) for n, each in zip(names, rounds, strict=True) if not each.results]:
        yield ResultWarning(
            code="empty_round", detail=f"Nobody has a total in {format_list(empty)}."
        )
    if nameless:
        yield ResultWarning(
            code="skipped_row",
            detail=f"Left out because they have no name: {format_list(nameless)}.",
        )
    if numbered:
        detail = (
            f"The entrants of {format_list(numbered)} look like row numbers, which are different"
            " people in each round. If so, score the entries again, and say which column has the"
            " names."
        )
        yield ResultWarning(code="no_id_column", detail=detail)


def _merged_ids(
    rounds: Sequence[_Round], names: list[str], roster: Roster
) -> Iterator[ResultWarning]:
    """Warn of ids in one round that were merged, though their case may tell two people apart."""
    for name, each in zip(names, rounds, strict=True):
        ids = dict.fromkeys(roster.resolve_alias(score.id).strip() for score in each.results)
        has_opaque_ids = 2 * sum(map(is_opaque, ids)) > len(ids)
        spellings = defaultdict(list)
        for id_ in ids:
            if id_.isascii() and id_.isalnum() and (has_opaque_ids or not id_.isalpha()):
                spellings[entrant_key(id_)].append(id_)
        if merged := [id_ for group in spellings.values() if len(group) > 1 for id_ in group]:
            detail = (
                f"In {quoted(name)}, ids that differ only in case were taken for one entrant:"
                f" {format_list([quoted(id_) for id_ in merged], 6)}. If they are not, rename one."
            )
            yield warning("shared_name", detail, names=merged[:_MAX_NAMES_IN_WARNING])
