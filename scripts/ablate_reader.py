"""Finds the reader's weights and heuristics that no sample depends on.

    python -m scripts.ablate_reader tests/data/entries/*/

Each folder needs an `expected.json`. Everything is turned off at once. Whenever a sample's result
changes, a binary search finds a cause, which is turned back on. What is still off at the end has
changed no result, and is a candidate for deletion.
"""

import json
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import parse_qsl

import wordlane
from wordlane.reading import weights
from wordlane.reading.files.opening import Opener
from wordlane.reading.messages import names

# Each heuristic's function, under `wordlane.reading`, and what it returns when it is turned off:
# a constant, or the argument at an index.
RETURNING: dict[str, object] = {
    "messages.threads._Thread._induced": [],
    "messages.shapes.BoardProposer._reordered": [],
    "messages.shapes.BoardProposer._best_columns": [],
    "messages.shapes.BoardProposer._best_run": [],
    "messages.shapes.HandProposer._ever_scores": True,
    "messages.choosing.Chooser._rearranged": [],
    "messages.choosing._rival": None,
    "messages.choosing._lines": [],
    "messages.choosing._is_aside": False,
    "messages.layout.Layout._may_interleave": False,
    "messages.layout.Layout._may_run_over": False,
    "messages.table.Table._is_subheader": False,
    "messages.table._cells_same_as_below": set(),
    "messages.roles._are_ids": False,
    "messages.warnings._are_alike": False,
    "words.cells.CellReader._stressed": set(),
    "words.dividing._listings_in": [],
    "words.board.BoardStrategy._left_out": [],
    "words.dividing._continues": False,
    "entries.classifying._lists_other_racks": False,
    "entries.classifying._names_answer_key": False,
    "entries.combining._is_correction": False,
    "entries.combining._Combiner._questions": [],
    "messages.quotations._starts_history": False,
    "messages.quotations._QuotationFinder._quoted_lines": 0,
    "messages.quotations._QuotationFinder._is_reaction": False,
}
PASSING_ON = {
    "messages.threads._Thread._without_platform_lines": 1,
    "words.dividing._without_chance": 0,
    "words.board._without_label_words": 0,
    "entries.classifying._without_repeated_remarks": 0,
    "entries.classifying._without_signature": 0,
    "entries.combining._Combiner._with_fragments_joined": 1,
    "entries.screening.set_aside_answer_keys": 0,
    "entries.screening.set_aside_copies": 0,
    "pipeline.apply_audit": 0,
}
# A factor is turned off with 1, and these costs and thresholds with 0.
_OFF_AT_ZERO = ("COST", "GAIN", "_LETTER", "WITHIN", "MARKS", "TO_REMARK", "TO_SPELLED", "VARIETY")
Sample = tuple[Path, str, dict[str, Any]]


def samples(folders: list[str]) -> Iterator[Sample]:
    for folder in map(Path, folders):
        for name, case in json.loads((folder / "expected.json").read_bytes()).items():
            fields: dict[str, Any] = dict(parse_qsl(case["query"]))
            fields |= {key: fields[key].split(",") for key in fields.keys() & {"racks", "cards"}}
            fields |= {key: int(fields[key]) for key in fields.keys() & {"size", "min_length"}}
            fields |= {"lexicon": "letterpress", "family_safe": False}
            yield folder / name, case["game"], fields


def outcome(sample: Sample, turned_off: list[tuple[str, object]]) -> object:
    path, game, fields = sample
    names.likeness.cache_clear()
    with ExitStack() as patches:
        for name, replacement in turned_off:
            patches.enter_context(patch(f"wordlane.reading.{name}", replacement))
        try:
            board = getattr(wordlane, f"import_{game}_entries")(path, **fields)
        except (ValueError, LookupError) as error:  # a refusal, or the effect of an absurd weight
            return type(error)
    results = [(each.id, each.total, each.rank, each.claimed) for each in board.results]
    return results, {each.code for each in board.warnings}


def first_cause(sample: Sample, usual: object, turned_off: list[tuple[str, object]]) -> int:
    """Return the index at which turning things off starts to change a sample's result."""
    indexes = range(len(turned_off))
    return bisect_left(indexes, True, key=lambda n: outcome(sample, turned_off[: n + 1]) != usual)


def ablations() -> Iterator[tuple[str, object]]:
    def constant(value: object) -> Callable[..., object]:
        return lambda *_: value

    def argument(index: int) -> Callable[..., object]:
        return lambda *arguments: arguments[index]

    for name, value in RETURNING.items():
        yield name, value if name.endswith("interleave") else constant(value)
    yield from ((name, argument(index)) for name, index in PASSING_ON.items())
    for name in filter(str.isupper, vars(weights)):
        yield f"weights.{name}", 0 if name.endswith(_OFF_AT_ZERO) else 1


def main(folders: list[str]) -> None:
    # Opening a file does not depend on any guess, so it is done once.
    open_once = cache(lambda *key, sheets_in=Opener.sheets_in: sheets_in(Opener(), *key))
    with patch.object(Opener, "sheets_in", lambda _, *key: open_once(*key)):
        turned_off = list(ablations())
        for sample in samples(folders):
            usual = outcome(sample, [])
            while outcome(sample, turned_off) != usual:
                name, _ = turned_off.pop(first_cause(sample, usual, turned_off))
                print(f"{name:60} {sample[0].name}", flush=True)
    print("No sample depends on:", *(name for name, _ in turned_off), sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
