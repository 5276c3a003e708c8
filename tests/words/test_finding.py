"""The finders, against a plain search of every word."""

import random
import re
from collections import Counter

import pytest

import wordlane
from tests.support import SEED
from wordlane.quiddler.cards import DECK, deal, points_of
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.shipped import shipped

COMMON = set(shipped("common").words.astype(str).tolist())
LONG = "retinasretinasretinasretinasretinas"
SOME = sorted(
    {*shipped("letterpress").words[::40].astype(str).tolist(), *sorted(ENGLISH.offensive)[::5]}
    | {"in", "er", "thin", "inner", "tit", "tits", "stain", "quinine", "zizz", "thither"}
)
LEXICON = wordlane.Lexicon("some", SOME)
RULES = [
    {"family_safe": False},
    {},
    {"everyday": True, "allow": ["tin", "zq"], "length": "3-6"},
    {
        "family_safe": True,
        "allow": ["Tit", "tits", "thin", "aa", "ntrs", "zzzz", "a", "it's", LONG, LONG[:-1]],
        "deny": ["tits", "stain", "inner", "nonword"],
    },
]


def counted(everyday=False, length="0-64", family_safe=True, allow=(), deny=()):
    words = set(SOME) - (ENGLISH.offensive if family_safe else set())
    words = (words | {word.lower() for word in allow}) - set(deny)
    least, most = map(int, length.split("-"))
    words = {w for w in words if w.isalpha() and max(2, least) <= len(w) <= most}
    return words & COMMON if everyday else words


def every_page(find, field, **fields):
    first = find(lexicon=LEXICON, limit=1000, **fields)
    offsets = range(1000, first.total_count, 1000)
    pages = [first, *(find(lexicon=LEXICON, limit=1000, offset=n, **fields) for n in offsets)]
    found = [item for page in pages for item in getattr(page, field)]
    assert len(found) == first.total_count
    return found


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("tiles", "pattern"),
    [
        ("retinast", None),
        ("aeiorstlndcut__", None),
        ("__", None),
        ("titsnhe_", "t*"),
        (None, "*"),
        (None, "_"),
        (None, "t_t*"),
        (None, "*e*t**a*s"),
        (None, "*_*_*in*"),
    ],
)
def test_finding_words(tiles, pattern, rules):
    def fits(word):
        lacking = Counter(word) - Counter(tiles)
        return (not tiles or lacking.total() <= tiles.count("_")) and (
            not pattern or re.fullmatch(pattern.replace("_", ".").replace("*", ".*"), word)
        )

    expected = sorted(filter(fits, counted(**rules)), key=lambda word: (-len(word), word))
    found = every_page(wordlane.find_words, "words", tiles=tiles, pattern=pattern, **rules)
    assert found == expected


def spellings(word):
    if not word:
        yield []
    for size in (2, 1):
        if len(word) >= size and word[:size] in DECK:
            yield from ([word[:size], *rest] for rest in spellings(word[size:]))


def best_spelling(word, cards=None, max_cards=10, prefer="points", supply="unlimited"):
    limits = [Counter(cards)] * bool(cards) + [DECK] * (supply == "deck")
    legal = [
        each
        for each in spellings(word)
        if 2 <= len(each) <= max_cards and all(Counter(each) <= limit for limit in limits)
    ]
    if prefer == "points":
        return max(legal, key=lambda each: (points_of(each), -len(each)), default=None)
    return max(legal, key=lambda each: (-len(each), points_of(each)), default=None)


PAIRS = ["in", "in", "er", "th", "th", "qu", "cl", "i", "n", "e", "e", "t", "h", "r", "s", "a"]
SETTINGS = [
    {},
    {"max_cards": 30, "supply": "deck"},
    {"max_cards": 6, "prefer": "fewest_cards"},
    {"cards": ["in", "er"]},
    {"cards": PAIRS},
    {"cards": PAIRS, "max_cards": 4},
    {"cards": PAIRS, "prefer": "fewest_cards", "supply": "deck"},
    {"cards": [*"zzzzzzititsn"], "supply": "deck"},
    {"cards": deal(SEED, 1, 16).hands[0]},
]


@pytest.mark.parametrize(
    "rules", [*(pytest.param(each, marks=pytest.mark.slow) for each in RULES[1:3]), RULES[3]]
)
@pytest.mark.parametrize("settings", SETTINGS)
def test_ranking_words(settings, rules):
    best = {word: best_spelling(word, **settings) for word in counted(**rules)}
    expected = sorted((-points_of(cards), word, cards) for word, cards in best.items() if cards)
    found = every_page(wordlane.rank_words, "results", **settings, **rules)
    assert [(-each.value, each.word, each.cards) for each in found] == expected


def test_the_published_top_words_lead(client):
    ranked = client.ask("/v1/quiddler/words", lexicon="web2", limit=5)["results"]
    assert [(each["word"], each["value"]) for each in ranked if each["value"] >= 69] == [
        (word, 69) for word in ("buzzerphone", "crackerjack", "quirquincho", "quizzingly")
    ]


def test_ten_tiles_give_a_racks_words(client):
    found = client.ask("/v1/words", tiles="RI?AOR BVWL", limit=1000)
    listed = client.ask("/v1/bowling/racks/ri_aorbvwl/words", limit=1000)
    assert (found["total_count"], found["words"]) == (listed["total_count"], listed["words"])


def test_a_pattern_that_would_backtrack_for_ever_is_answered():
    found = wordlane.find_words(pattern="*a" * 40 + "*b", allow=["a" * 64, "a" * 63 + "b"])
    assert found.words == ["a" * 63 + "b"]


def test_a_page_past_the_end_is_empty_and_each_request_has_its_own_cache_entry(client):
    assert client.ask("/v1/words", pattern="*", offset=10**15)["total_count"] == 274_926
    assert client.ask("/v1/quiddler/words", offset=10**15)["results"] == []
    for rules, words in [({}, ["shit"]), ({"family_safe": True}, []), ({"deny": "shit"}, [])]:
        assert client.ask("/v1/words", pattern="SHIT", **rules)["words"] == words


def test_ten_thousand_allowed_words_are_listed_in_order():
    rng = random.Random(1)
    allow = {"".join(rng.choices("aeinst", k=rng.randint(2, 9))) for _ in range(10_000)}
    found = every_page(wordlane.find_words, "words", pattern="*", allow=allow)
    assert found == sorted(allow.union(counted()), key=lambda word: (-len(word), word))


@pytest.mark.parametrize("pattern", ["CO_NAT?", " c o _ n a t . "])
def test_a_pattern_is_read_as_people_write_one(pattern):
    assert wordlane.find_words(pattern=pattern).words == ["cognate", "connate"]
