"""Languages as data: folding, language files, an operator's folders and extension files."""

import pickle
import subprocess
import sys
from hashlib import sha256

import pytest

import wordlane
from tests.support import SEED, client_with
from wordlane.support.errors import SettingError
from wordlane.words.catalog import Catalog
from wordlane.words.folding import fold
from wordlane.words.languages import DATA, DEFAULT_LANGUAGE, shipped_language
from wordlane.words.operations import languages_in
from wordlane.words.shipped import shipped

MADE_UP = """\
version = 1
name = "Made-up"
blanks = 1
one_letter_words = ["ŋ"]

[tiles]
o = 40
a = 30
"ŋ" = 15
th = 15
t = 5

[folding]
"þ" = "th"
"""


def folder_with(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("code", "text", "folded"),
    [
        ("es", " PINGÜINO Año an\u0303o can\u00adción ", "pinguino año año cancion"),
        ("de", "STRAẞE Größe Café \uff2fl", "strasse grösse cafe ol"),
        ("sv", "RÄKSMÖRGÅS idé müsli \u212b", "räksmörgås ide musli å"),
        ("pl", "ŻÓŁĆ Źdźbło é", "żółć źdźbło e"),
        ("fr", "Œuf Ça Noël", "oeuf ca noel"),
        ("nl", "Ĳs reünie", "ijs reunie"),
    ],
)
def test_a_languages_own_letters_never_fold(code, text, folded):
    language = shipped_language(code)
    assert language.fold(text) == language.fold(folded) == folded


def test_english_folds_as_the_neutral_rule_does():
    characters = [f"a{chr(code)}z" for code in (*range(0x2200), *range(0xFB00, 0xFF80))]
    assert [each for each in characters if DEFAULT_LANGUAGE.fold(each) != fold(each)] == []


def test_the_listing_lets_a_client_fold_and_find_lexicons(default_client):
    listed = {each["code"]: each for each in default_client.ask("/v1/languages")["languages"]}
    assert list(listed) == ["de", "en", "es", "fr", "nl", "pl", "sv"]
    assert (listed["es"]["lexicons"], listed["de"]["lexicons"]) == (["es-2026"], [])
    assert (listed["en"]["folding"]["ñ"], "ñ" in listed["es"]["folding"]) == ("n", False)
    assert listed["de"]["folding"]["ß"] == "ss"


def test_listing_lexicons_and_languages_reads_no_word_list():
    program = (
        "import gzip; gzip.decompress = None\n"
        "from wordlane.words.operations import list_languages, list_lexicons\n"
        "print(len(list_lexicons().lexicons), len(list_languages().languages))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "7 7\n", done.stderr


def test_a_made_up_language_is_one_folder(tmp_path):
    files = {"language.toml": MADE_UP, "words.txt": "thoŋa\nþata\noŋ\ntoto\ncat\ntha\n"}
    files |= {"offensive.txt": "toto\n", "everyday.txt": "oŋ\n"}
    folder_with(tmp_path, {f"xq/{name}": text for name, text in files.items()})
    client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path))

    language = client.ask("/v1/languages")["languages"][-1]
    assert (language["code"], language["name"], language["lexicons"]) == (
        "xq",
        "Made-up",
        ["words"],
    )
    lexicon = client.ask("/v1/lexicons")["lexicons"][-1]
    assert (lexicon["language"], lexicon["has_offensive_list"]) == ("xq", True)
    assert lexicon["sha256"] == sha256("oŋ\ntha\nthata\nthoŋa\ntoto\n".encode()).hexdigest()

    bag = [*"o" * 40, *"a" * 30, *"ŋ" * 15, *["[th]"] * 15, *"t" * 5, "_"]
    order = sorted(range(106), key=lambda n: sha256(f"{SEED}:{n}".encode()).digest())
    racks = client.ask(f"/v1/bowling/deals/{SEED}", lexicon="words")["racks"]
    assert "".join(racks) == "".join(bag[n] for n in order[:100])

    best = client.ask("/v1/bowling/racks/[th]oŋaoŋtttt", lexicon="words")
    assert (best["words"], best["rolls"]) == (["thoŋa", "oŋ"], [4, 2])
    results = client.ask("/v1/words", {"words": ["TOTO", "oŋ", "þata"], "lexicon": "words"})
    assert [tuple(each.values()) for each in results["results"]] == [
        ("t***", False, False),
        ("oŋ", True, True),
        ("thata", True, False),
    ]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"ŋ" = 15', "ŋ = 15", r"line 9.*needs quotes"),
        ("t = 5", "t = 5\nt = 6", "line 12"),
        ("version = 1", "version = 2\nnew = 1", "version: is '2', but this release reads"),
        ("version = 1", "", "version: is missing"),
        ('"Made-up"', '" "', "name: is empty"),
        ("blanks = 1", "blanks = 3", "blanks: is 3"),
        ("blanks = 1", "blanks = 1\nblank = 1", "blank: is not known"),
        ("t = 5", 't = "5"', "tiles.t: is '5'"),
        ("t = 5", "t = -5", "tiles.t: is -5"),
        ("t = 5", "_ = 5", "tiles._: needs to be 1 to 3 letters"),
        ("t = 5", "t = 5\nT = 1", "tiles.T: is given twice"),
        ("o = 40", "o = 4", "tiles: add up to 70"),
        ("t = 5", "\n".join(f"{a}{b} = 0" for a in "bcdfgjk" for b in "bcdfgjk"), "53 kinds"),
        ('"þ" = "th"', '"þ" = "x"', "folding.þ: is 'x'"),
        ('"þ" = "th"', '"ŋ" = "t"', "folding.ŋ: needs to be one letter that is on no tile"),
        ('["ŋ"]', '["x"]', r"one_letter_words\[0\]: is 'x'"),
    ],
)
def test_a_bad_language_file_is_named_with_its_line_or_key(tmp_path, old, new, error):
    folder_with(tmp_path, {"xq/language.toml": MADE_UP.replace(old, new)})
    with pytest.raises(SettingError, match=rf"xq.language\.toml: .*{error}"):
        Catalog(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_language_file_may_be_saved_as_notepad_saves_it(tmp_path, encoding):
    folder_with(tmp_path, {"xq/words.txt": "oŋ\n"})
    (tmp_path / "xq/language.toml").write_bytes(MADE_UP.replace("\n", "\r\n").encode(encoding))
    assert "oŋ" in Catalog(tmp_path).get("words")


def test_a_subfolder_gives_a_list_its_language(tmp_path, caplog):
    german = "Größe\nHaus\ngift\ngehen\nschön\nschon\nshit\n"
    folder_with(tmp_path, {"de/duden.txt": german, "top.txt": "café\n", "other/lost.txt": "cat\n"})
    catalog = Catalog(tmp_path)
    duden = catalog.get("duden")
    assert duden.all_words() == ["gehen", "gift", "grösse", "haus", "schon", "schön", "shit"]
    assert (catalog.get("top").language.code, "lost" in catalog.names) == ("en", False)
    assert "other: is not a language's folder" in caplog.text
    assert "duden.txt has no list of offensive words" in caplog.text
    assert not duden.language.has_offensive_list
    assert wordlane.load_lexicon(tmp_path / "de/duden.txt", language="de").sha256 == duden.sha256

    # English's offensive words, everyday words and definitions do not apply.
    results = wordlane.check_words(["shit", "gift"], define=True, lexicon=duden).results
    assert [(r.word, r.valid, r.everyday, r.definitions) for r in results] == [
        ("shit", True, False, []),
        ("gift", True, False, []),
    ]


def test_load_lexicon_takes_a_code_or_a_languages_folder(tmp_path):
    folder_with(tmp_path, {"xq/language.toml": MADE_UP, "words.txt": "thoŋa\n"})
    for language in (tmp_path / "xq", str(tmp_path / "xq/language.toml")):
        lexicon = wordlane.load_lexicon(tmp_path / "words.txt", language=language)
        copy = pickle.loads(pickle.dumps(lexicon))
        assert wordlane.solve_rack("[th]oŋatttttt", lexicon=copy).pins == 4
    with pytest.raises(wordlane.InputError, match="language: is 'xx', needs one of de, en, es"):
        wordlane.load_lexicon(tmp_path / "words.txt", language="xx")


@pytest.mark.parametrize("folder", ["es", "es-MX"])
def test_another_bag_keeps_the_offensive_words_and_changes_no_shipped_deal(tmp_path, folder):
    bag = (DATA / "es/language.toml").read_text("utf-8").replace("a = 12", "a = 11\nk = 1")
    folder_with(tmp_path, {f"{folder}/language.toml": bag, f"{folder}/own.txt": "casa\nmierda\n"})
    catalog = Catalog(tmp_path)
    assert catalog.get("es-2026") is shipped("es-2026")
    own = catalog.get("own")
    assert "k" in "".join(wordlane.deal_board(SEED, lexicon=own).racks)
    results = wordlane.check_words(["casa", "mierda"], lexicon=own).results
    assert [(each.word, each.everyday) for each in results] == [("casa", True), ("m*****", False)]
    spanish = [each.lexicons for each in languages_in(catalog).languages if each.name == "Spanish"]
    assert spanish == [["es-2026"], ["own"]]


def test_an_extension_gives_a_lexicon_the_bag_of_its_folder(tmp_path):
    bag = (DATA / "en/language.toml").read_text("utf-8").replace("z = 1", "z = 9")
    files = {"en-big/language.toml": bag, "en-big/big.toml": 'extends = "common"'}
    big = Catalog(folder_with(tmp_path, files)).get("big")
    assert (big.sha256, big.language.bag["z"]) == (shipped("common").sha256, 9)
    assert wordlane.check_word("cat", define=True, lexicon=big).definitions


def test_offensive_words_outside_a_languages_folder_are_not_taken_for_a_lexicon(tmp_path):
    (tmp_path / "offensive.txt").write_text("rotter\nblighter\n")
    with pytest.raises(SettingError, match="belongs in its language's subfolder"):
        Catalog(tmp_path)


def test_an_operators_offensive_words_add_to_the_shipped_ones(tmp_path):
    catalog = Catalog(folder_with(tmp_path, {"en/offensive.txt": "Dunce\n", "top.txt": "dunce\n"}))
    for name in ("common", "top"):
        results = wordlane.check_words(["dunce", "shit"], lexicon=catalog.get(name)).results
        assert [each.word for each in results] == ["d****", "s***"]
    assert catalog.get("common").fingerprint != shipped("common").fingerprint
    assert wordlane.check_word("dunce", lexicon="common").valid


def test_the_english_deck_refuses_another_language(default_client):
    answer = default_client.get("/v1/quiddler/hand.svg?seed=a&lexicon=fr-2026")
    assert (answer.status_code, answer.json["errors"][0]["parameter"]) == (422, "lexicon")


def test_an_extension_adds_and_removes_words(tmp_path, caplog):
    files = {
        "a-club.toml": 'extends = "common"\nadd = ["Wordlané", "cat"]\nremove = ["DOG", "zzq"]',
        "es/base.txt": "año\ncasa\n",
        "mas.toml": 'extends = "base"\nadd = ["Ñandú"]',
    }
    catalog = Catalog(folder_with(tmp_path, files))
    club = catalog.get("a-club")
    assert set(club.all_words()) ^ set(shipped("common").all_words()) == {"wordlane", "dog"}
    assert "removes 'zzq', which common lacks" in caplog.text
    assert catalog.get("mas").all_words() == ["año", "casa", "ñandu"]
    assert wordlane.load_lexicon(tmp_path / "a-club.toml").sha256 == club.sha256


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("club.toml", 'extends = "comon"', "extends: no lexicon is named 'comon'"),
        ("club.toml", 'add = ["cat"]', "extends: is missing"),
        ("club.toml", 'extends = "common"\nadd = ["ok", "ice cream"]', r"add\[1\]: is 'ice cream'"),
        ("club.toml", 'extends = "common"\nadd = "cat"', "add: is 'cat', needs an array"),
        ("club.toml", 'extends = "common"\nadd = ["ox"]\nremove = ["OX"]', "both have 'ox'"),
        ("club.toml", 'extends = "common"\nadd = [cat]', "line 2"),
        ("de/club.toml", 'extends = "common"', "extends: .* in English, not in German"),
        ("language.toml", MADE_UP, "belongs in a subfolder"),
    ],
)
def test_a_bad_extension_stops_the_start_and_is_named(tmp_path, name, text, error):
    with pytest.raises(SettingError, match=rf"\.toml: .*{error}"):
        Catalog(folder_with(tmp_path, {name: text}))
