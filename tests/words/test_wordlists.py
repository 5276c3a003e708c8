"""Reading operators' word lists."""

import json
import re
import shutil

import pytest

from service.commands.main import main
from tests import support
from tests.support import client_with
from wordlane.support.errors import InputError, SettingError
from wordlane.words.languages import shipped_language
from wordlane.words.wordlist import read_wordlist

LISTS = support.DATA / "wordlists"
WORDS = [b"cafe", b"cat", b"naive"]


@pytest.mark.parametrize(
    ("data", "skipped"),
    [
        ("café\r\ncat\r\nnaïve\r\n".encode(), 0),
        ("café\rcat\rnaïve".encode("cp1252"), 0),
        ("CAFÉ\nCAT\nNAÏVE\n".encode("utf-16"), 0),
        ("cafe\ncat\nnaive\n".encode("utf-16"), 0),
        ("cafe\n\ncat \ncat\nnaive\n".encode("utf-8-sig"), 0),
        (b"My List (2026)\n\nCAFE\ta place [n -S]\nCAT a pet\nNAIVE: simple\n", 1),
        (b'"cafe","a place"\n"cat","a pet"\n"naive","simple"\n"ice cream","cold"\n', 1),
        (b"cafe,a place\ncat,a pet\nnaive,simple\nad hoc,for this\n", 1),
        (b"[\n 'cafe',\n 'cat',\n 'naive'\n]", 2),
        (b"list of words\ncafe\nParis\ncat\nNATO\ndon't\n'tis\nice cream\nx\nnaive\nco-op\n", 8),
        (b"CAFE a place\nCAT a pet\nNAIVE simple\n", 0),
        (b"cafe small restaurant\ncat furry pet\nnaive too trusting\n", 0),
        (b"cafe,noun,place\ncat,noun,pet\nnaive,adjective,mind\n", 0),
        (b"word,count\ncafe,3\ncat,2\nnaive,1\n", 1),
        (b"pos\tlemma\tfreq\nn\tcafe\t3\nn\tcat\t2\nj\tnaive\t1\n", 1),
        (b"1. cafe\n2. cat\n3) naive\n", 0),
        (b"1\t0.5\tcafe\n2\t1e-3\tcat\n3\t0\tnaive\n", 0),
        (b"3\ncafe\ncat/S\tpo:noun\nnaive/Y\n", 1),
        (b'{"cafe": 1, "cat": 1, "naive": 1}', 0),
        (b'{"name": "ours", "words": ["cafe", "cat", "naive"]}', 0),
        (b'[{"word": "cafe", "n": 1}, {"word": "cat"}, {"word": "naive"}]', 0),
        (b'{"word": "cafe"}\n{"word": "cat"}\n\n{"word": "naive"}\n', 0),
        (b"rank,word\n1,cafe\n#N/A,cat\n3,naive\n", 1),
        (b"cafe cat naive", 0),
        (b"CAFE;CAT;NAIVE;\n", 0),
        (b"cafe\ncat\ta pet\nnaive\n", 0),
        (b"# our words\n-----\ncafe\ncat\nnaive\n", 2),
        (b"nouns:\n  - cafe\n  - cat\n  - naive\n", 1),
        (b"Our list\nrank,word\n1,cafe\n2,cat\n3,naive\n", 2),
        (b"topic,word\ntown,cafe\ntown,cat\ntown,naive\n", 1),
        (b"word=cafe,f=9\nbigram=of,f=2\nword=cat,f=8\nword=naive,f=1\n", 1),
    ],
)
def test_a_list_is_read_as_it_was_published(data, skipped):
    read = read_wordlist(data)
    assert (read.words, read.skipped) == (WORDS, skipped)


THREE = ["cafe", "cat", "naive"]


@pytest.mark.parametrize(
    "value",
    [
        {"title": "ours", "author": "nobody", "version": 2, "tags": ["ab", "cd"], "nouns": THREE},
        {"meta": {"name": "ours"}, "data": {"nouns": THREE}},
        {"name": "ours", "counts": dict.fromkeys(THREE, 1)},
        {"name": "ours", "data": {"easy": THREE[:2], "hard": THREE[2:]}},
        {"name": "ours", "entries": [{"word": word, "level": "easy"} for word in THREE]},
        {"easy": THREE[:1], "hard": THREE[1:]},
        {"4": THREE[:1], "3": THREE[1:2], "5": THREE[2:]},
        {"c": {"cafe": "a place", "cat": "a pet"}, "n": {"naive": "simple"}},
        {str(n): {"word": word, "level": "easy"} for n, word in enumerate(THREE)},
        {word: {"pos": "noun", "level": "easy", "count": 1} for word in THREE},
        [{"name": word, "id": 7} for word in THREE],
        [{"Word": word, "level": "easy"} for word in THREE],
        [{"topic": "all", "items": THREE}],
        [[word, "noun"] for word in THREE],
        [[7, word] for word in THREE],
    ],
    ids=json.dumps,
)
def test_json_gives_its_words_and_not_its_field_names(value):
    read = read_wordlist(json.dumps(value).encode())
    assert (read.words, read.warnings) == (WORDS, [])


def test_a_large_json_object_may_be_keyed_by_words_or_by_category():
    names = [a + b for a in "bcdfg" for b in "aeiou"]
    synonyms = {name: [f"{name}x", f"{name}y"] for name in names}
    categories = {name: [name + ending for ending in "stuvwxyz"] for name in names}
    assert read_wordlist(json.dumps(synonyms).encode()).words == [name.encode() for name in names]
    assert len(read_wordlist(json.dumps(categories).encode()).words) == 25 * 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"en": "cat", "fr": "chat"}]', "has an object with the fields 'en'.*'fr'"),
        ("noun,cat\nnoun,dog\nverb,run\nverb,eat\nnoun,hen\n", "5 lines give only 2 words.*labels"),
        ("".join(f"entry: {word}\n" for word in THREE * 2), "only 1 word, such as 'entry'"),
        ("words\n" + "<cat>\n" * 20, "loses 20 of 21 lines: 20 with characters"),
        ("comet\n" + "Saturn\n" * 20, "loses 20 of 21.*WORDLANE_LEXICON_ANY_CASE"),
        ("# nothing yet\n", "has no words"),
        ("Rank,Word,Count\n", "has no words"),
        ('{\n"title": "ours",\n"nouns": ["cat",]\n}', "is not valid JSON: line 3"),
        pytest.param("[" * 100_000, "too deep a nesting", id="nested"),
    ],
)
def test_a_list_of_which_almost_nothing_is_read_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_wordlist(text.encode())


@pytest.mark.parametrize(
    "text", ['const words = ["cafe", "cat", "naive"];', "words: [cafe, cat, dog, hen]\n"]
)
def test_a_tiny_lexicon_from_a_file_with_more_words_gets_a_warning(text):
    (warning,) = read_wordlist(text.encode()).warnings
    assert warning.startswith("gives only 1 word")


@pytest.mark.parametrize(
    ("code", "data", "words", "skipped"),
    [
        ("es", "AÑO\nANO\nCAMIÓN\nKIWI\nCH\n".encode(), "ano año camion", 2),
        ("es", "an\u0303o\n".encode(), "año", 0),
        ("de", "Haus\nÄpfel\nStraße\ngehen\nADAC\nGmbH\n".encode(), "gehen haus strasse äpfel", 2),
        ("sv", "åka\nidé\nÖland\n".encode("latin-1"), "ide åka", 1),
        ("pl", "żółć\nłoś\nŁódź\nquiz\n".encode(), "łoś żółć", 2),
    ],
)
def test_a_list_is_read_in_its_language(code, data, words, skipped):
    read = read_wordlist(data, language=shipped_language(code))
    assert (b" ".join(read.words).decode(), read.skipped) == (words, skipped)


def test_a_polish_list_in_an_old_encoding_is_refused():
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_wordlist("ręka\nkot\n".encode("iso-8859-2"), language=shipped_language("pl"))


def test_an_operators_lexicon_serves_both_games(tmp_path, capsys):
    (tmp_path / "tiny.txt").write_bytes(b"CAT\r\nZOO\r\nParis\r\n")
    client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path), WORDLANE_DEFAULT_LEXICON="tiny")
    assert "2 words, 1 line skipped" in capsys.readouterr().err
    own = client.ask("/v1/lexicons")["lexicons"][-1]
    assert (own["name"], own["source"], own["license"], own["default"]) == (
        "tiny",
        None,
        None,
        True,
    )
    assert sorted(client.ask("/v1/bowling/racks/catzo_qqqq")["words"]) == ["cat", "zoo"]
    hands = client.ask("/v1/quiddler/stats", supply="deck")["best_hands"]
    assert [hand["value"] for hand in hands] == [18, 0, 0, 36, 0, 0, 49, 0]


def test_a_lexicon_with_no_playable_word_still_answers(tmp_path):
    (tmp_path / "long.txt").write_text("antidisestablishmentarianism\n")
    client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path), WORDLANE_DEFAULT_LEXICON="long")
    assert client.ask("/v1/bowling/deals/a")["best_total"] == 0
    assert client.ask("/v1/bowling/racks/abcdefgh__/splits")["total_count"] == 0
    assert client.ask("/v1/quiddler/deals/a")["hands"][0]["best_total"] == 0
    assert client.ask("/v1/quiddler/stats")["top_words"] == []
    assert "none can be laid" in client.get("/v1/quiddler/stats/boxplot.svg").text


@pytest.mark.parametrize(
    ("name", "data"), [("empty.txt", b"\n"), ("Web2.txt", b"cat\n"), ("book.txt", b"PK\x03\x04")]
)
def test_a_bad_file_stops_the_start_by_name(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(SettingError, match=name):
        client_with(WORDLANE_LEXICON_DIR=str(tmp_path))


PUBLISHED = {
    "equals-definitions.dic": (
        "ale an bravo canoe dryer duos eagle fake her hunt ice lane noose pi studios tempo tibiae"
        " tog whirl wont",
        None,
    ),
    "flagged.dic": ("cat dog house zounds", "stems without their inflections"),
    "rank-first.csv": ("cat dog", None),
    "weight-first.txt": ("cat dog", None),
    "packed.txt.gz": ("cat dog", None),
    "array.json": ("cat dog", None),
    "other-letters.txt": ("coeur gehen strasse weiss", None),
    "several-a-line.txt": ("cognate curried flea jog tibiae ye", None),
    "wrapped.json": ("anchor basket candle harbour ladder meadow", None),
    "two-lists.json": ("aahed crane slate toast xylem zonal", None),
    "keyboard.txt": ("anchor basket candle ladder meadow", None),
    "capitalised.txt": ("gehen laufen", "loses 3 of 5 lines.*'Baum'.*WORDLANE_LEXICON_ANY_CASE"),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_forms(name):
    words, warning = PUBLISHED[name]
    read = read_wordlist((LISTS / name).read_bytes())
    assert b" ".join(read.words).decode() == words
    assert [bool(re.search(warning, each)) for each in read.warnings] == [True] * bool(warning)


def test_every_file_is_loaded_or_named(tmp_path, monkeypatch, capsys):
    shutil.copytree(LISTS, tmp_path, dirs_exist_ok=True)
    strangers = {"flagged.aff": "SET", "array.csv": "ox", "package.json": "[1]", "web2.dic": "ox"}
    for name, text in strangers.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("WORDLANE_LEXICON_DIR", str(tmp_path))
    monkeypatch.setenv("WORDLANE_LEXICON_ANY_CASE", "capitalised, misspelt")
    main(["lexicons"])
    printed = capsys.readouterr()
    for line in ("capitalised: 5 words, 0 lines", "packed: 2 words", "1 as a heading, such as '4'"):
        assert line in printed.out
    named = ["flagged.aff", "array.json", "package.json", "web2.dic", "flagged.dic", "'misspelt'"]
    named += ["capitalised.txt does not look like English", "other-letters.txt does not"]
    assert [printed.err.count(name) for name in named] == [1] * printed.err.count("warning: ")
    listed = client_with(WORDLANE_LEXICON_DIR=str(tmp_path)).ask("/v1/lexicons")["lexicons"]
    assert {each["name"]: each["skipped"] for each in listed}["capitalised"] == 3
