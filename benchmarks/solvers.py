"""The solvers in process, on letterpress, with nothing cached."""

import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from statistics import median
from typing import Any, get_args

from multiword_anagram_fast import AnagramSolver

from benchmarks.common import REPEATS, new_hands, new_racks, table, verdict
from tests.brute_force import rack_options
from wordlane.bowling.solver import solve
from wordlane.bowling.tiles import BAG, BLANK
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.advice import advise
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary


def microseconds(work: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    started = time.perf_counter()
    for each in inputs:
        work(each)
    return (time.perf_counter() - started) / len(inputs) * 1e6


def run() -> None:
    lexicon = shipped("letterpress")
    vocabulary = Vocabulary(lexicon)
    with tempfile.NamedTemporaryFile() as words:
        words.write(b"\n".join(lexicon.words.tolist()))
        words.flush()
        rival = AnagramSolver(words.name)
    racks = list(islice(new_racks(), 300_000))
    plain = [rack for rack in racks if BLANK not in rack]
    doubles = [rack for rack in racks if rack.count(BLANK) == BAG[BLANK]]
    hands = list(islice(new_hands(), 300))

    def ours(rack: str) -> object:
        return solve([rack], vocabulary)

    works: dict[str, tuple[Callable[[Any], object], list[Any]]] = {
        "A rack with no blank": (ours, plain),
        "A rack with two blanks": (ours, doubles),
        "The textbook solver": (partial(rack_options, lexicon=lexicon), plain),
        "multiword-anagram-fast": (
            partial(rival._solve, max_words=2, min_word_length=2, max_solutions=10**6),
            plain,
        ),
    }
    # Each repeat takes other racks, so that the processor's caches cannot learn them.
    times: dict[str, list[float]] = {name: [] for name in works}
    for repeat in range(REPEATS + 1):
        for name, (work, inputs) in works.items():
            times[name].append(microseconds(work, inputs[repeat * 400 :][:400]))
    for goal in get_args(hand_solver.Goal):
        work = partial(hand_solver.solve, vocabulary=vocabulary, must_discard=True, goal=goal)
        times[f"Eleven cards, `{goal}`"] = [microseconds(work, hands) for _ in range(REPEATS + 1)]
    times["Advice on ten cards"] = [
        microseconds(lambda hand: advise(hand[:10], hand[10], [], False, vocabulary), hands[:50])
        for _ in range(REPEATS + 1)
    ]
    # The first repeat builds the indexes.
    times = {name: each[1:] for name, each in times.items()}
    table(["In process", "µs"], [(name, f"{median(each):,.0f}") for name, each in times.items()])

    def ratio(name: str, target: float, at_most: bool = False) -> tuple[str, str, str]:
        figure = median(
            a / b for a, b in zip(times[name], times["A rack with no blank"], strict=True)
        )
        return name, f"{figure:.1f}", verdict(figure, target, at_most)

    table(
        ["Time, against a rack with no blank", "Ratio", "Target"],
        [
            ratio("The textbook solver", 10),
            ratio("multiword-anagram-fast", 50),
            ratio("A rack with two blanks", 1.5, at_most=True),
        ],
    )
