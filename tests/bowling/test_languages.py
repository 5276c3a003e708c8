"""Word bowling in every language, with the solvers checked against the brute force."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

import wordlane
from service.commands.main import main
from tests import brute_force
from tests.support import SEED, cases
from wordlane.bowling.game import scores
from wordlane.bowling.index import blanks_table
from wordlane.bowling.solver import best_kinds
from wordlane.bowling.tiles import deal
from wordlane.words.keys import MAX_TILE_KINDS
from wordlane.words.language_file import LanguageFile
from wordlane.words.languages import Language, shipped_languages
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

# A made-up language with as many kinds of tile as are allowed. `zs` and `sz` overlap in `zsz`.
_TILES = [*"abcdefghijklmnopqrstuvwxyzáéíóöőúüűçñßþðæ", "cs", "dzs", "ny", "sz", "zs"]
LARGEST = Language("xx", LanguageFile(1, "Largest", dict.fromkeys(_TILES, 3), blanks=2))
LANGUAGES = {language.code: language for language in [*shipped_languages(), LARGEST]}
# The brute force is slowest on the largest alphabet, and French and Dutch have the letters a-z.
QUICK_AND_SLOW_CODES = [
    pytest.param(code, marks=[pytest.mark.slow] if code in ("fr", "nl", "xx") else [])
    for code in LANGUAGES
]
SPANISH = LANGUAGES["es"]
SPANISH_WORDS = "año ano carro caro chorro coche hola mar roca tic llave la al ocho"
SMALL = wordlane.Lexicon("small", SPANISH_WORDS.split(), language=SPANISH)
UNSAFE = {"family_safe": False}


@cache
def random_case(code):
    """Return made-up words, and racks with the language's rarest tiles and up to two blanks."""
    language, rng = LANGUAGES[code], random.Random(code)
    unusual = [tile for tile in language.tiles if len(tile) > 1 or not tile.isascii()]
    unusual += [language.tiles[-1], *"chlr"]
    bag = [tile for tile in language.dealing_order if tile != "_"]
    racks, words = [], set()
    for blanks in (0, 0, 0, 1, 1, 2):
        tiles = [*rng.choices(unusual, k=3), *rng.sample(bag, 7)]
        words |= {"".join(rng.sample(tiles, rng.randint(2, 9))) for _ in range(10)}
        racks.append(language.write_tiles([*tiles[blanks:], *"_" * blanks]))
    words |= {"".join(rng.choices(language.tiles, k=rng.randint(2, 5))) for _ in range(120)}
    return sorted(word for word in words if language.length(word) > 1), racks


def check_rack(rack, lexicon, expected_lexicon=None, min_length=2, **rules):
    rules |= {"lexicon": lexicon, "min_length": min_length, **UNSAFE}
    expected = brute_force.rack_options(rack, expected_lexicon or lexicon, min_length)
    best = wordlane.solve_rack(rack, **rules)
    assert [(sum(each.rolls), each.rolls[0]) for each in best.options] == expected
    for option in best.options:
        judged = wordlane.score_frame(rack, option.words, **rules)
        assert (judged.rolls, judged.rejected) == (option.rolls, [])
    return best


@cases("languages")
def test_each_bag_and_its_deal(default_client, case):
    listed = {each["code"]: each for each in default_client.ask("/v1/languages")["languages"]}
    tiles = listed[case["language"]]["tiles"]
    assert [(each["tile"], each["count"]) for each in tiles] == list(case["bag"].items())
    lexicon = wordlane.Lexicon("tiny", ["ab"], language=LANGUAGES[case["language"]])
    board = wordlane.set_board(seed=case["seed"], lexicon=lexicon)
    assert (board.racks, board.standard_bag, board.extra) == (case["racks"], True, "")
    assert len(board.missing) == sum(case["bag"].values()) - 100


def test_the_largest_alphabet_uses_every_key():
    assert len(LARGEST.tiles) == MAX_TILE_KINDS


@pytest.mark.parametrize("has_blanks_table", [False, True])
@pytest.mark.parametrize("code", QUICK_AND_SLOW_CODES)
def test_racks_equal_the_brute_force(code, has_blanks_table):
    words, racks = random_case(code)
    lexicon = wordlane.Lexicon("random", words, language=LANGUAGES[code])
    if has_blanks_table:
        lexicon.index(blanks_table)
    min_length = 1 if has_blanks_table else 2
    kinds = [check_rack(rack, lexicon, min_length=min_length).classification for rack in racks]
    assert best_kinds(racks, Vocabulary(lexicon, min_length, **UNSAFE)) == kinds

    allow, deny = words[::3], words[1::3]
    partial = wordlane.Lexicon("partial", set(words) - set(allow), language=lexicon.language)
    left = wordlane.Lexicon("left", set(words) - set(deny), language=lexicon.language)
    if has_blanks_table:
        partial.index(blanks_table)
    for rack in racks[2:5]:
        check_rack(rack, partial, left, allow=allow, deny=deny)


@pytest.mark.parametrize("blanks", [0, 1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("code", LANGUAGES)
def test_words_and_splits_equal_the_brute_force(code, blanks):
    words, racks = random_case(code)
    lexicon = wordlane.Lexicon("random", words, language=LANGUAGES[code])
    rules = {"lexicon": lexicon, "limit": 1000, **UNSAFE}
    for rack in (rack for rack in racks if rack.count("_") == blanks):
        expected = brute_force.rack_words(rack, lexicon)
        assert wordlane.list_rack_words(rack, **rules).words == expected != []
        assert wordlane.find_words(rack, **rules).words == expected
        plays = brute_force.rack_plays(rack, lexicon)
        found = wordlane.list_splits(rack, min_pins=1, **rules)
        assert found.total_count == len(plays)
        assert [play.words for play in found.splits] == plays[:1000]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_best_game_its_review_and_a_search_agree(code):
    words, racks = random_case(code)
    rules = {"lexicon": wordlane.Lexicon("random", words, language=LANGUAGES[code]), **UNSAFE}
    racks = (racks * 2)[:10]
    options = [[o.rolls for o in wordlane.solve_rack(rack, **rules).options] for rack in racks]
    best = wordlane.solve_bowling_game(racks, **rules)
    assert best.total == max(sum(scores(choice)) for choice in product(*options))
    frames = [{"rack": frame.rack, "words": frame.words} for frame in best.frames]
    review = wordlane.review_bowling_game(frames, **rules)
    assert review.total == review.best_total == best.total
    assert [frame.review.gain for frame in review.frames] == [0] * 10

    dealt = wordlane.deal_board("p-3", **rules)
    found = wordlane.find_deals("p", start=3, best_total=dealt.best_total, **rules).deals
    assert found == [dealt]


@pytest.mark.parametrize("code", LANGUAGES)
def test_hidden_words_are_in_one_bag(code):
    language = LANGUAGES[code]
    rules = {"lexicon": wordlane.Lexicon("tiny", ["ab"], language=language)}
    words = [language.tiles[-1] + "a" + language.tiles[-2], "e" + language.tiles[-3] + "i"]
    board = wordlane.set_board(seed="theme", hide=[words], allow=words, **rules)
    assert Counter(language.rack_tiles("".join(board.racks))) <= language.bag
    assert [len(language.rack_tiles(rack)) for rack in board.racks] == [10] * 10
    rack = board.racks[board.hidden[0].frame - 1]
    assert wordlane.score_frame(rack, words, allow=words, **rules).rolls == [3, 3]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["es-2026", "fr-2026", "nl-2026"])
def test_shipped_lexicons_equal_the_brute_force(name):
    lexicon = shipped(name)
    racks = [rack for seed in (SEED, "b", "c") for rack in deal(seed, lexicon.language)]
    racks += random_case(lexicon.language.code)[1]
    without_table = [check_rack(rack, lexicon) for rack in racks]
    lexicon.index(blanks_table)
    assert [wordlane.solve_rack(rack, lexicon=name, **UNSAFE) for rack in racks] == without_table


@pytest.mark.parametrize(
    ("rack", "words", "rolls", "blanks", "unused", "missing"),
    [
        ("[ch]o[rr]oaaaaaa", ["chorro"], [4, 0], [], "aaaaaa", []),
        ("[CH] O _ O [LL] Ñ z a n c", ["CHORRO"], [4, 0], ["rr"], "ac[ll]nñz", []),
        ("chorroaaaa", ["chorro"], [0, 0], [], "aaaachoorr", ["[ch][rr]"]),
        ("[ch]oe[ll]aaaaaa", ["coche", "la"], [0, 0], [], "aaaaaa[ch]e[ll]o", ["c", "l"]),
        # The end of one word and the start of the next do not make a tile.
        ("marrocaeee", ["mar", "roca"], [3, 4], [], "eee", []),
        ("ticholaeee", ["tic", "hola"], [3, 4], [], "eee", []),
        ("anoeeeeeee", ["an\u0303o", "áno"], [3, 0], [], "eeeeeee", ["ñ"]),
    ],
)
def test_judging_spanish_tiles(rack, words, rolls, blanks, unused, missing):
    frame = wordlane.score_frame(rack, words, lexicon=SMALL, **UNSAFE)
    assert (frame.rolls, frame.blanks, frame.unused) == (rolls, blanks, unused)
    assert [each.missing for each in frame.rejected] == missing


def test_lengths_and_patterns_count_tiles():
    def found(**fields):
        return wordlane.find_words(lexicon=SMALL, **fields).words

    assert found(pattern="[ch]o__") == found(pattern="CHO__") == ["chorro"]
    assert found(pattern="ca_o") == ["caro", "carro"]
    assert found(pattern="c*", length=4) == ["caro", "carro", "coche"]
    short = wordlane.score_frame("o[ch]oaaaaaaa", ["ocho"], lexicon=SMALL, min_length=4)
    assert short.rejected[0].reason == "too_short"
    hint = wordlane.get_hint("[ch]o[rr]ozzzzzz", letters=2, lexicon=SMALL, everyday=False)
    assert (hint.patterns, hint.clues) == (["[ch]o__"], [None])


def test_a_language_with_no_everyday_words_still_gets_hints():
    german = wordlane.Lexicon("german", ["hat", "größe"], language="de")
    assert wordlane.get_hint("grösseqqqq", letters=3, lexicon=german).patterns == ["grö___"]
    assert not wordlane.check_word("hat", lexicon=german).everyday


def test_the_api_reads_every_field_in_the_lexicons_language(default_client):
    frame = {"rack": "AÑO [ch] ñu_ [RR] zz", "words": ["Año", "ñurr"], "lexicon": "es-2026"}
    play = default_client.ask("/v1/bowling/frames/score", {**frame, "allow": ["ÑURR"]})
    assert (play["rack"], play["words"]) == ("año[ch]ñu_[rr]zz", ["año", "ñurr"])
    assert default_client.ask("/v1/words/AÑO", lexicon="es-2026")["word"] == "año"
    assert default_client.ask("/v1/words/AÑO")["word"] == "ano"
    found = default_client.ask("/v1/words", lexicon="es-2026", tiles="ño[ch]a", pattern="_ñ_")
    assert "año" in found["words"]


@pytest.mark.parametrize(
    ("lexicon", "rack", "detail"),
    [
        ("es-2026", "kiwiaaaaaa", "has 'k', which is not a tile in Spanish"),
        ("es-2026", "icheeasbmoo", "has 11 tiles, needs 10; a tile of several letters goes in"),
        ("es-2026", "[cl]aaaaaaaaa", "has '[cl]', which is not a tile in Spanish"),
        ("es-2026", "[chaaaaaaa", "has '['; a tile is a letter"),
        ("en-2026", "[ch]aaaaaaaaa", "has '[ch]', which is not a tile in English"),
    ],
)
def test_a_bad_rack_is_explained(default_client, lexicon, rack, detail):
    answer = default_client.get(f"/v1/bowling/racks/{rack}?lexicon={lexicon}&min_length=9")
    errors = {each["parameter"]: each["detail"] for each in answer.json["errors"]}
    assert errors.keys() == {"rack", "min_length"}
    assert errors["rack"].startswith(detail)


def test_pictures_show_a_tile_of_two_letters_as_one():
    board = wordlane.draw_board(SEED, lexicon=SMALL, format="txt").decode()
    assert "\nI CH E E    T V C Q " in board
    assert "Write CH, LL and RR with one tile" in board
    assert wordlane.draw_board(SEED, lexicon=SMALL).count(b">RR</text>") == 1
    frames = [{"rack": "[ch]o_oaaaaaa", "words": ["chorro", "ñu"]}]
    assert b">rr</tspan>" in wordlane.draw_sheet(frames, lexicon=SMALL)
    assert "x ñu: not in" in wordlane.draw_sheet(frames, lexicon=SMALL, format="txt").decode()


def test_the_command_reads_boards_and_links_in_the_lexicons_language(tmp_path, monkeypatch, capsys):
    (tmp_path / "es").mkdir()
    (tmp_path / "es/small.txt").write_text(SPANISH_WORDS.replace(" ", "\n"), "utf-8")
    monkeypatch.setenv("WORDLANE_LEXICON_DIR", str(tmp_path))

    def printed(*arguments):
        main(list(arguments))
        return capsys.readouterr().out

    best = printed("solve", "--seed", SEED, "--lexicon", "small")
    assert printed("solve", *deal(SEED, SPANISH), "--lexicon", "small") == best
    assert printed("solve", "--seed", f"https://example.org/?seed={SEED}&lexicon=small") == best
    assert "CH O RR O" in printed("solve", "[ch]o[rr]ozzzzzz", "--lexicon", "small")

    # The theme's words are `wordlane` and `ñandú`.
    theme = "209e2811fb38f6677791cf5686e9c2d3c2d68d59"
    link = f"https://example.org/?racks={','.join(['ñanduzzzzz'] * 10)}&lexicon=web2&theme={theme}"
    assert "ñandu" in printed("solve", "--racks", link, "--lexicon", "small")
    with pytest.raises(SystemExit, match="theme is damaged"):
        printed("solve", "--racks", link[:-2])
