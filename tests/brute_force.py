"""Plain solvers, written straight from the rules, that the fast ones are checked against."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from string import ascii_lowercase

from wordlane.quiddler.cards import POINTS
from wordlane.words.lexicon import Lexicon


@lru_cache(4)
def anagrams(lexicon: Lexicon) -> dict[str, list[str]]:
    by_letters: dict[str, list[str]] = {}
    for word in [*lexicon.words.astype(str).tolist(), "a", "i"]:
        by_letters.setdefault("".join(sorted(word)), []).append(word)
    return by_letters


def words_of(tiles: str, lexicon: Lexicon) -> list[str]:
    """The words that use exactly these sorted tiles."""
    known = anagrams(lexicon)
    if "_" not in tiles:
        return known.get(tiles, [])
    fills = combinations_with_replacement(ascii_lowercase, tiles.count("_"))
    letters = tiles.replace("_", "")
    return [w for fill in fills for w in known.get("".join(sorted(letters + "".join(fill))), [])]


def rack_options(rack: str, lexicon: Lexicon, min_length: int = 2) -> list[tuple[int, int]]:
    """Each option as (pins, first roll), best first."""
    tiles = "".join(sorted(rack))
    spelled = {
        subset
        for size in range(min_length, 11)
        for subset in set(map("".join, combinations(tiles, size)))
        if words_of(subset, lexicon)
    }
    plays = {(0, 0)}
    for first in spelled:
        rest = tiles
        for tile in first:
            rest = rest.replace(tile, "", 1)
        for size in range(min(len(first), len(rest)), min_length - 1, -1):
            if any("".join(second) in spelled for second in combinations(rest, size)):
                plays.add((len(first) + size, len(first)))
                break
        plays.add((len(first), len(first)))
    options: list[tuple[int, int]] = []
    for play in sorted(plays, reverse=True):
        if not options or play[1] > options[-1][1]:
            options.append(play)
    return options


def all_spellings(word: str) -> list[tuple[str, ...]]:
    """With those of one card, which the rules do not allow."""
    if not word:
        return [()]
    firsts = {word[:1], word[:2]} & POINTS.keys()
    return [(card, *rest) for card in firsts for rest in all_spellings(word[len(card) :])]


def all_plays(
    cards: list[str], lexicon: Lexicon, with_anagrams: bool = False
) -> Iterator[list[tuple[str, ...]]]:
    """Every set of spellings that can be laid from a hand together."""
    spellings = {
        spelling if with_anagrams else chosen: spelling
        for size in range(2, len(cards) + 1)
        for chosen in combinations(sorted(cards), size)
        for word in anagrams(lexicon).get("".join(sorted("".join(chosen))), [])
        for spelling in all_spellings(word)
        if tuple(sorted(spelling)) == chosen
    }

    def extend(
        left: Counter[str], choices: list[tuple[str, ...]]
    ) -> Iterator[list[tuple[str, ...]]]:
        yield []
        choices = [spelling for spelling in choices if Counter(spelling) <= left]
        for place, spelling in enumerate(choices):
            for rest in extend(left - Counter(spelling), choices[place:]):
                yield [spelling, *rest]

    return extend(Counter(cards), list(spellings.values()))


def measure(goal: str, words: list[str], net: int, goes_out: bool) -> int:
    """How good a play is at a goal."""
    longest = max(map(len, words), default=0)
    return {"points": net, "go_out": goes_out, "most_words": len(words), "longest_word": longest}[
        goal
    ]
