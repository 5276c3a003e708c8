"""Plain solvers, written straight from the rules, that the fast ones are checked against."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from wordlane.quiddler.cards import POINTS
from wordlane.words.languages import Language
from wordlane.words.lexicon import Lexicon


def one_character_tiles(text: str, language: Language, is_rack: bool = False) -> str:
    """Replace each tile of several letters with a digit, so that a tile is one character."""
    if not (long := sorted(language.multi_letter_tiles, key=len, reverse=True)):
        return text
    pattern = rf"\[({'|'.join(long)})\]" if is_rack else f"({'|'.join(long)})"
    return re.sub(pattern, lambda found: str(long.index(found[1])), text)


@lru_cache(4)
def anagrams(lexicon: Lexicon) -> dict[str, list[str]]:
    """Group a lexicon's words by their sorted tiles."""
    by_tiles: dict[str, list[str]] = {}
    for word in [*lexicon.all_words(), *lexicon.language.one_letter_words]:
        tiles = one_character_tiles(word, lexicon.language)
        by_tiles.setdefault("".join(sorted(tiles)), []).append(word)
    return by_tiles


def words_of(tiles: str, lexicon: Lexicon) -> list[str]:
    """Return the words that use exactly these sorted one-character tiles."""
    known, language = anagrams(lexicon), lexicon.language
    if "_" not in tiles:
        return known.get(tiles, [])
    alphabet = [one_character_tiles(tile, language) for tile in language.tiles]
    fills = combinations_with_replacement(alphabet, tiles.count("_"))
    letters = tiles.replace("_", "")
    return [w for fill in fills for w in known.get("".join(sorted(letters + "".join(fill))), [])]


def rack_words(rack: str, lexicon: Lexicon, min_length: int = 2) -> list[str]:
    """Return every word in a rack, longest first and then in the alphabet's order."""
    language = lexicon.language
    tiles = sorted(one_character_tiles(rack, language, is_rack=True))
    subsets = {"".join(s) for size in range(min_length, 11) for s in combinations(tiles, size)}
    alphabet = [one_character_tiles(tile, language) for tile in language.tiles]

    def order(word: str) -> tuple[int, list[int]]:
        spelling = one_character_tiles(word, language)
        return -len(spelling), [alphabet.index(tile) for tile in spelling]

    return sorted({word for subset in subsets for word in words_of(subset, lexicon)}, key=order)


def rack_plays(rack: str, lexicon: Lexicon, min_length: int = 2) -> list[list[str]]:
    """Return every play of a rack, ordered by pins, then first roll, then alphabetically."""
    words = rack_words(rack, lexicon, min_length)
    tiles = {word: one_character_tiles(word, lexicon.language) for word in words}
    supply = Counter(one_character_tiles(rack, lexicon.language, is_rack=True))
    plays = [[word] for word in words] + [
        [first, second]
        for first, second in combinations_with_replacement(words, 2)
        if len(both := tiles[first] + tiles[second]) <= 10
        and (Counter(both) - supply).total() <= supply["_"]
    ]
    return sorted(plays, key=lambda play: (-sum(len(tiles[w]) for w in play), -len(tiles[play[0]])))


def rack_options(rack: str, lexicon: Lexicon, min_length: int = 2) -> list[tuple[int, int]]:
    """Return each option as (pins, first roll), best first."""
    tiles = "".join(sorted(one_character_tiles(rack, lexicon.language, is_rack=True)))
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
    """Return a word's spellings, including those of one card, which the rules do not allow."""
    if not word:
        return [()]
    firsts = {word[:1], word[:2]} & POINTS.keys()
    return [(card, *rest) for card in firsts for rest in all_spellings(word[len(card) :])]


def all_plays(
    cards: list[str], lexicon: Lexicon, with_anagrams: bool = False
) -> Iterator[list[tuple[str, ...]]]:
    """Yield every set of spellings that can be laid from a hand together."""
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
    """Return how good a play is at a goal."""
    longest = max(map(len, words), default=0)
    return {"points": net, "go_out": goes_out, "most_words": len(words), "longest_word": longest}[
        goal
    ]
