"""Adds up a season from its saved leaderboards.

wordlane standings week-1.csv week-2.csv week-3.json
wordlane standings week-*.csv --alias "Entrant Be=Entrant B"
wordlane standings week-*.csv --best 3 --format markdown
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import wordlane
from schemas.loading import from_text
from schemas.standings import StandingsFlags
from service.commands import flags
from service.commands.output import warn, write, write_json, write_text
from service.commands.progress import spinner
from wordlane.competition import export
from wordlane.competition.standings import ROUND_NAME, Score
from wordlane.support.errors import quoted

_Totals = frozenset[tuple[str, int]]


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a leaderboard that `score` saved, as CSV or JSON"
    )
    flags.add_fields(
        parser, {"best": "count only this number of each entrant's best rounds", **flags.ROSTER}
    )
    parser.add_argument("--format", choices=("table", "csv", "markdown", "json"), default="table")


def run(arguments: argparse.Namespace) -> None:
    schema = StandingsFlags()
    options = schema.load(from_text(schema, flags.as_parameters(arguments)))
    saved: dict[tuple[Path, _Totals], tuple[str, list[Score]]] = {}
    with spinner("Reading the leaderboards"):
        for path in arguments.files:
            with flags.read_files(path) as (file,):
                scores = wordlane.import_leaderboard(file).results
            # A pattern such as `week-*` can match a week's CSV and its JSON. That is one round.
            saved.setdefault(
                (Path(path).resolve().with_suffix(""), _totals(scores)), (path, scores)
            )
    rounds = list(saved.values())
    if len({Path(path).stem for path, _ in rounds}) == len(rounds):
        rounds = [(Path(path).stem, scores) for path, scores in rounds]
    season = wordlane.get_standings(
        ({"name": name[-ROUND_NAME.max_length :], "results": s} for name, s in rounds), **options
    )
    if arguments.format == "table":
        write_text(export.standings_as_table(season))
    elif arguments.format == "json":
        write_json(season)
    else:
        write(export.export_chunks(season, arguments.format))
    warn(*season.warnings, *_repeats(rounds))


def _totals(scores: list[Score]) -> _Totals:
    return frozenset((score.id, score.total) for score in scores)


def _repeats(rounds: list[tuple[str, list[Score]]]) -> Iterator[str]:
    """Warn of rounds with different names and the same totals, since one may be a copy."""
    first_with: dict[_Totals, str] = {}
    for name, scores in rounds:
        totals = _totals(scores)
        if totals and totals in first_with:
            first = first_with[totals]
            yield f"{quoted(first)} and {quoted(name)} have the same totals, and both are counted."
        first_with.setdefault(totals, name)
