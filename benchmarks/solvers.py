"""Times the solvers in process, with nothing cached. English is measured on letterpress."""

import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from statistics import median
from typing import Any, get_args

from multiword_anagram_fast import AnagramSolver

import wordlane
from benchmarks.common import REPEATS, new_hands, new_racks, table, verdict
from tests.brute_force import rack_options
from wordlane.bowling.index import blanks_table
from wordlane.bowling.solver import solve
from wordlane.bowling.tiles import BLANK, deal
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.advice import advise
from wordlane.words.alphabet import MAX_BLANKS
from wordlane.words.languages import DEFAULT_LANGUAGE
from wordlane.words.shipped import DEFAULT_LEXICON, SHIPPED, shipped
from wordlane.words.vocabulary import Vocabulary


def microseconds(work: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    started = time.perf_counter()
    for each in inputs:
        work(each)
    return (time.perf_counter() - started) / len(inputs) * 1e6


def compare_languages() -> None:
    """Time dealt racks, blanks included, in each other language against the same in English."""
    others = [name for name, each in SHIPPED.items() if each.language != DEFAULT_LANGUAGE.code]
    times: dict[str, list[float]] = {name: [] for name in (DEFAULT_LEXICON, *others)}
    for name in times:
        shipped(name).index(blanks_table)
    for repeat in range(REPEATS):
        for name, results in times.items():
            seeds = (f"languages-{repeat}-{number}" for number in range(100))
            racks = [rack for seed in seeds for rack in deal(seed, shipped(name).language)]
            results.append(microseconds(partial(wordlane.solve_rack, lexicon=name), racks))
    rows = []
    for name in others:
        ratio = median(a / b for a, b in zip(times[name], times[DEFAULT_LEXICON], strict=True))
        rows.append((name, f"{median(times[name]):,.0f}", f"{ratio:.2f}", verdict(ratio, 2, True)))
    table(["A dealt rack", "µs", f"Ratio to {DEFAULT_LEXICON}", "Target"], rows)


def run() -> None:
    lexicon = shipped("letterpress")
    vocabulary = Vocabulary(lexicon)
    with tempfile.NamedTemporaryFile() as words:
        words.write(b"\n".join(lexicon.words.tolist()))
        words.flush()
        rival = AnagramSolver(words.name)
    racks = list(islice(new_racks(), 300_000))
    plain = [rack for rack in racks if BLANK not in rack]
    doubles = [rack for rack in racks if rack.count(BLANK) == MAX_BLANKS]
    hands = list(islice(new_hands(), 300))

    def ours(rack: str) -> object:
        return solve([rack], vocabulary)

    works: dict[str, tuple[Callable[[Any], object], list[Any]]] = {
        "A rack with no blank": (ours, plain),
        "A rack with two blanks": (ours, doubles),
        "The brute-force solver": (partial(rack_options, lexicon=lexicon), plain),
        "multiword-anagram-fast": (
            partial(rival._solve, max_words=2, min_word_length=2, max_solutions=10**6),
            plain,
        ),
    }
    # Each repeat uses different racks, so that the processor's caches cannot learn them.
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
            ratio("The brute-force solver", 10),
            ratio("multiword-anagram-fast", 50),
            ratio("A rack with two blanks", 1.5, at_most=True),
        ],
    )
    compare_languages()
