"""Three made-up entrants' games, and ways to write them as files."""

import csv
import io

from tests.support import FRAME_HEADERS, SEED

IMPORT = f"/v1/bowling/entries/import?seed={SEED}"
A = [
    "cognate jog", "curried ye", "tibiae flea", "vodka safe", "anyone sloe",
    "arrival bow", "mutton pew", "hertz duh", "audios nits", "magpie lei",
]  # fmt: skip
B = ["cognate", *A[1:]]
C = [*A[:4], "sloe", *A[5:9], "magpie"]
ROWS = [["Name", *FRAME_HEADERS], ["Entrant A", *A], ["Entrant B", *B], ["Entrant C", *C]]
TOTALS = {"Entrant A": 125, "Entrant B": 115, "Entrant C": 109}


def sheet(rows=ROWS, **extra):
    """CSV, with each extra column, given as its cells, on the left."""
    columns = [[header.replace("_", " "), *cells] for header, cells in extra.items()]
    file = io.StringIO()
    csv.writer(file).writerows([*(c[n] for c in columns), *row] for n, row in enumerate(rows))
    return file.getvalue()


def numbered(frames, between="\n"):
    return between.join(f"{n}. {words}" for n, words in enumerate(frames, 1))


def chat(*messages):
    """Write (name, text) pairs as a chat's export, one minute apart from 09:00."""
    return "".join(
        f"21/12/2026, 09:{minute:02} - {name}: {text}\n"
        for minute, (name, text) in enumerate(messages)
    )


def totals(board):
    return {result["id"]: result["total"] for result in board["results"] if result["rank"]}


def codes(board):
    return [warning["code"] for warning in board["warnings"]]
