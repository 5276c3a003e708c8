"""The `wordlane` command. Each command imports only what it needs, and only when it is ready."""

import argparse
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence

from service import __version__
from service.settings import Settings, whole_number
from wordlane.errors import InputError, SettingError

_SCORE_FLAGS = {
    "seed": "the seed that dealt the board or hand",
    "racks": "a bowling board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated; implies --game quiddler",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    "lexicon": "the word list (letterpress)",
    "min_length": "the shortest bowling word (2)",
    "allow": "words to accept, comma-separated",
    "deny": "words to refuse, comma-separated",
    "duplicates": "which of an entrant's entries are ranked: all (default), first, last or best",
    "id_column": "the header over the entrants",
    "claimed_column": "the header over the claimed totals",
    "word_columns": "a header over Quiddler words; repeat it for each column",
}


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    # We multiply no floats, and each idle thread of the library would hold memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments.run(arguments)
    except (InputError, SettingError) as error:
        sys.exit(f"wordlane: {error}")
    except BrokenPipeError:  # as in `wordlane score ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordlane", description="Judges, scores and solves word bowling and Quiddler."
    )
    parser.add_argument("--version", action="version", version=f"wordlane {__version__}")
    commands = parser.add_subparsers(required=True, dest="command")

    serve = commands.add_parser("serve", help="run the HTTP service", allow_abbrev=False)
    serve.set_defaults(run=_serve)
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    serve.add_argument("--port", help="the port ($PORT, or 8000)")
    serve.add_argument("--workers", help="processes ($WEB_CONCURRENCY, or one for each core)")

    score = commands.add_parser("score", help="score a CSV file of entries", allow_abbrev=False)
    score.set_defaults(run=_score)
    score.add_argument("file", metavar="FILE", help="a spreadsheet's CSV export, or - for stdin")
    score.add_argument("--game", choices=("bowling", "quiddler"), help="bowling by default")
    for name, doc in _SCORE_FLAGS.items():
        score.add_argument(f"--{name.replace('_', '-')}", action="append", default=[], help=doc)
    score.add_argument(
        "--detail",
        action="append_const",
        const="true",
        default=[],
        help="with --format json, add each entry's whole game or hand",
    )
    score.add_argument("--format", choices=("table", "csv", "json"), default="table")
    return parser


def _serve(arguments: argparse.Namespace) -> None:
    def number(flag: str | None, name: str, variable: str, default: int, most: int) -> int:
        if flag is not None:
            return whole_number(name, flag, 1, most)
        return whole_number(variable, os.environ.get(variable, "").strip() or str(default), 1, most)

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    port = number(arguments.port, "--port", "PORT", 8000, 65535)
    workers = number(arguments.workers, "--workers", "WEB_CONCURRENCY", cores, 1024)
    # gunicorn reads these two as it is imported, and would choke on an empty one.
    os.environ.update(PORT=str(port), WEB_CONCURRENCY=str(workers))

    from gevent import monkey

    # Before anything imports them, or Redis would get sockets that block the worker.
    monkey.patch_socket()
    monkey.patch_ssl()
    settings = Settings.from_environment()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until gunicorn sets its own
    # prometheus-client reads this as it is imported. A new folder starts every count at zero.
    counts = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="wordlane-")
    master = os.getpid()
    try:
        from service.serving import logs, server

        logs.send_to_stderr()
        server.serve(settings, arguments.host, port, workers)
    finally:
        if os.getpid() == master:  # a worker leaves through here too
            shutil.rmtree(counts, ignore_errors=True)


def _score(arguments: argparse.Namespace) -> None:
    from service.commands.score import score_file

    game = arguments.game or ("quiddler" if arguments.cards else "bowling")
    flags = [(name, text) for name in (*_SCORE_FLAGS, "detail") for text in vars(arguments)[name]]
    sys.stdout.buffer.write(score_file(arguments.file, game, flags, arguments.format))
    sys.stdout.flush()
