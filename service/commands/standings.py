"""Adds up a season from its saved leaderboards.

wordlane standings week-1.csv week-2.csv week-3.json
wordlane standings week-*.csv --best 3 --format markdown
"""

import argparse
from pathlib import Path

from schemas.loading import from_text
from schemas.standings import StandingsRequest
from service.commands import flags
from service.commands.output import warn, write, write_json, write_text
from service.commands.progress import progress
from wordlane.competition import export
from wordlane.competition.standings import SeasonRound, standings
from wordlane.errors import quoted
from wordlane.reading.saved import saved_scores


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a leaderboard that `score` saved, as CSV or JSON"
    )
    flags.add_fields(parser, {"best": "count only so many of each entrant's best rounds"})
    parser.add_argument("--format", choices=("table", "csv", "markdown", "json"), default="table")


def run(arguments: argparse.Namespace) -> None:
    schema = StandingsRequest(only=["best"])
    best = schema.load(from_text(schema, flags.given(arguments))).get("best")
    stems = [Path(path).stem for path in arguments.files]
    names = stems if len(set(stems)) == len(stems) else arguments.files
    rounds: list[SeasonRound] = []
    for path, name in progress.counted(zip(arguments.files, names, strict=True), "Files read"):
        with flags.reading(path) as data:
            rounds.append(SeasonRound(saved_scores(data, names), name))
    season = standings(rounds, best)
    if arguments.format == "table":
        write_text(export.standings_as_table(season))
    elif arguments.format == "json":
        write_json(season)
    elif arguments.format == "csv":
        write(export.standings_as_csv(season))
    else:
        write(export.standings_as_markdown(season))
    warn(*season.warnings, *_repeats(rounds))


def _repeats(rounds: list[SeasonRound]) -> list[str]:
    """A pattern such as `week-*` can take in one week's CSV and its JSON."""
    first_with: dict[frozenset[tuple[str, int]], SeasonRound] = {}
    return [
        f"{quoted(first.name)} and {quoted(each.name)} have the same totals, and both are counted."
        for each in rounds
        if (totals := frozenset((score.id, score.total) for score in each.results))
        and (first := first_with.setdefault(totals, each)) is not each
    ]
