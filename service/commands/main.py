"""The `wordlane` command: finds the verb, and makes each failure one line."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> None:
    # Before NumPy loads. We multiply no floats, and each of its idle threads would hold memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from service.commands import lexicons, score, serve
    from wordlane import __version__
    from wordlane.errors import InputError, SettingError

    parser = argparse.ArgumentParser(
        prog="wordlane", description="Judges, scores and solves word bowling and Quiddler."
    )
    parser.add_argument("--version", action="version", version=f"wordlane {__version__}")
    verbs = parser.add_subparsers(required=True, dest="command")
    for name, verb in {"serve": serve, "score": score, "lexicons": lexicons}.items():
        own = verbs.add_parser(name, help=verb.__doc__, allow_abbrev=False)
        own.set_defaults(run=verb.run)
        verb.add_flags(own)
    arguments = parser.parse_args(argv)
    warnings = logging.StreamHandler()
    warnings.setFormatter(logging.Formatter("wordlane: warning: %(message)s"))
    warnings.setLevel(logging.WARNING)
    logging.getLogger("wordlane").handlers = [warnings]
    try:
        arguments.run(arguments)
    except (InputError, SettingError) as error:
        sys.exit(f"wordlane: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
