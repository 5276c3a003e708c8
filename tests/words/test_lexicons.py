import pytest

from tests.support import client_with
from wordlane.errors import SettingError
from wordlane.words.catalog import DATA
from wordlane.words.wordlist import read_wordlist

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
        ("cafe\ncat\nnaive\n".encode("utf-16-le"), 0),
        ("cafe\n\ncat \ncat\nnaive\n".encode("utf-8-sig"), 0),
        (b"My List (2026)\n\nCAFE\ta place [n -S]\nCAT a pet\nNAIVE: simple\n", 1),
        (b'"cafe","a place"\n"cat","a pet"\n"naive","simple"\n"ice cream","cold"\n', 1),
        (b"cafe,a place\ncat,a pet\nnaive,simple\nad hoc,for this\n", 1),
        (b"[\n 'cafe',\n 'cat',\n 'naive'\n]", 2),
        (b"list of words\ncafe\nParis\ncat\nNATO\ndon't\n'tis\nice cream\nx\nnaive\nco-op\n", 8),
        (b"cafe\ncat\ta pet\nnaive\n", 0),
    ],
)
def test_a_list_is_read_as_it_was_published(data, skipped):
    assert read_wordlist(data) == (WORDS, skipped)


def test_an_operators_lexicon_serves_both_games(tmp_path, capsys):
    (tmp_path / "tiny.txt").write_bytes(b"CAT\r\nZOO\r\nParis\r\n")
    client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path), WORDLANE_DEFAULT_LEXICON="tiny")
    assert "2 words, 1 lines skipped" in capsys.readouterr().err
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
