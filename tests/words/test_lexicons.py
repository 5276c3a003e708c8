import re
import shutil

import pytest

from service.commands.main import main
from tests import support
from tests.support import client_with
from wordlane.support.errors import SettingError
from wordlane.words.shipped import DATA
from wordlane.words.wordlist import read_wordlist

LISTS = support.DATA / "wordlists"
WORDS = [b"cafe", b"cat", b"naive"]


def test_the_shipped_lexicons_never_change(client):
    listed = client.ask("/v1/lexicons")["lexicons"]
    assert [(x["name"], x["word_count"], x["sha256"][:12], x["default"]) for x in listed] == [
        ("letterpress", 274_926, "1b8bb49e4b55", True),
        ("common", 63_154, "9fc95e9929cd", False),
        ("web2", 210_654, "369247e683f0", False),
    ]
    assert all((DATA / f"{x['name']}.LICENSE").stat().st_size for x in listed)


def test_words_are_folded_and_anything_else_is_a_verdict(client):
    given = [
        " Café ",
        "CAFE\u0301",
        "don't",
        "ab\n",
        "straße",
        "a",
        "",
        "zzzs",
        "aa",
        "cat\0",
        "z" * 64,
    ]
    results = client.ask("/v1/words", {"words": given})["results"]
    assert [each["word"] for each in results if each["valid"]] == [
        "cafe",
        "cafe",
        "ab",
        "zzzs",
        "aa",
    ]
    assert len(results) == len(given)


@pytest.mark.parametrize("word", ["and%2For", "a%0Ab", "%3Cb%3E", "%FF"])
def test_any_word_in_a_path_gets_a_verdict(client, word):
    assert client.ask(f"/v1/words/{word}")["valid"] is False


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
        (b"cafe cat naive", 0),
        (b"CAFE;CAT;NAIVE;\n", 0),
        (b"cafe\ncat\ta pet\nnaive\n", 0),
    ],
)
def test_a_list_is_read_as_it_was_published(data, skipped):
    read = read_wordlist(data)
    assert (read.words, read.skipped) == (WORDS, skipped)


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
