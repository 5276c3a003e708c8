"""Parses the command line, runs the subcommand, and prints any error as one line."""

import argparse
import logging
import sys
import textwrap
from collections.abc import Sequence
from typing import NoReturn

from service.commands import deal, lexicons, score, serve, solve, standings, words
from service.commands.flags import field_errors_as_flag_errors
from wordlane import __version__
from wordlane.support.errors import InputError, SettingError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"wordlane: {' '.join(message.split())}; see {self.prog} --help\n")


def run(argv: Sequence[str] | None) -> None:
    parser = _Parser(
        prog="wordlane", description="Judges, scores and solves word bowling and Quiddler."
    )
    parser.add_argument("--version", action="version", version=f"wordlane {__version__}")
    subcommands = parser.add_subparsers(required=True, dest="command")
    for subcommand in (serve, deal, solve, score, standings, words, lexicons):
        summary, _, examples = (subcommand.__doc__ or "").partition("\n\n")
        subparser = subcommands.add_parser(
            subcommand.__name__.rpartition(".")[2],
            help=summary,
            description=summary,
            epilog="examples:\n" + textwrap.indent(textwrap.dedent(examples), "  "),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        subparser.set_defaults(run=subcommand.run)
        subcommand.add_flags(subparser)
    arguments = parser.parse_args(argv)
    warnings = logging.StreamHandler()
    warnings.setFormatter(logging.Formatter("wordlane: warning: %(message)s"))
    warnings.setLevel(logging.WARNING)
    logging.getLogger("wordlane").handlers = [warnings]
    try:
        with field_errors_as_flag_errors():
            arguments.run(arguments)
    except (InputError, SettingError, OSError) as error:
        sys.exit(f"wordlane: {error}")
