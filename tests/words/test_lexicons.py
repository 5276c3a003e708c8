"""The shipped lexicons, everyday words and offensive words, and the command that lists them."""

import gzip
import re
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest

import wordlane
from service.commands.main import main
from wordlane.words.languages import DATA, shipped_language
from wordlane.words.shipped import SHIPPED, shipped
from wordlane.words.tiers import is_everyday

ROOT = Path(__file__).parents[2]
# A released lexicon never changes.
RELEASED = {
    "en-2026": ("en", 277_920, "4cd03bd485be"),
    "letterpress": ("en", 274_926, "1b8bb49e4b55"),
    "common": ("en", 63_154, "9fc95e9929cd"),
    "web2": ("en", 210_654, "369247e683f0"),
    "es-2026": ("es", 530_849, "c0f1d3467852"),
    "fr-2026": ("fr", 412_979, "61cf2772b6e8"),
    "nl-2026": ("nl", 347_860, "142c3cb70723"),
}
OTHER_LANGUAGES = ("es", "fr", "nl")


def file_text(code, name):
    return gzip.decompress((DATA / code / f"{name}.txt.gz").read_bytes()).decode()


def test_the_service_lists_every_shipped_lexicon(default_client):
    listed = default_client.ask("/v1/lexicons")["lexicons"]
    found = {x["name"]: (x["language"], x["word_count"], x["sha256"][:12]) for x in listed}
    assert found == RELEASED
    assert [x["name"] for x in listed if x["default"]] == ["en-2026"]


@pytest.mark.parametrize("name", RELEASED)
def test_a_lexicons_file_has_the_released_words(name):
    code, count, checksum = RELEASED[name]
    text = file_text(code, name)
    assert (text.count("\n"), sha256(text.encode()).hexdigest()) == (count, SHIPPED[name].sha256)
    assert re.fullmatch(f"(?:[{shipped_language(code).letters}]{{2,}}\n)++", text)
    row = f"| {count:,} | `{checksum}` |"
    assert re.search(
        rf"\| `{name}` \|.*{re.escape(row)}", (ROOT / "docs/lexicons.md").read_text("utf-8")
    )


def test_every_data_file_has_a_licence():
    lists = {path.with_name(path.name.split(".")[0]) for path in DATA.glob("*/*.gz")}
    assert lists == {path.with_suffix("") for path in DATA.glob("*/*.LICENSE")}


def test_the_default_lexicon_has_all_of_letterpress():
    assert set(file_text("en", "letterpress").split()) < set(file_text("en", "en-2026").split())


@pytest.mark.parametrize(
    ("lexicon", "words", "others"),
    [
        (
            "en-2026",
            "emoji emojis selfie selfies zen ok vaped hangry livestreaming sudoku mansplained",
            "ms dystopi xviii nasa html situ hashtaged",
        ),
        (
            "es-2026",
            "año chorro pingüino cantábamos ñu fe converse",
            "kiwi tirármela cantarse dándole dame etc km sr dcha aprox madrid",
        ),
        (
            "fr-2026",
            "été cœur mangeassions kilomètres ou wu",
            "km cf px etc janv marseille yoctomètre priori",
        ),
        ("nl-2026", "ijs fietsen één ui zij", "km btw tv wc vmbo amsterdam facto"),
    ],
)
def test_a_lexicon_has_words_and_no_abbreviations_or_names(lexicon, words, others):
    results = wordlane.check_words([*words.split(), *others.split()], lexicon=lexicon).results
    assert [x.valid for x in results] == [True] * len(words.split()) + [False] * len(others.split())


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_every_short_word_was_reviewed(code):
    review = tomllib.loads((ROOT / f"scripts/reviews/{code}/lexicon.toml").read_text("utf-8"))
    words = re.findall(r"^\w{1,6}$", file_text(code, f"{code}-2026"), re.MULTILINE)
    short = {word for word in words if shipped_language(code).length(word) <= 3}
    assert short == set(review["short"].split())


@pytest.mark.parametrize(
    ("code", "offensive", "innocent"),
    [
        ("en", "shitstorms sexter stripteasing", "ballboy cornhole demisexual"),
        ("es", "coño ano putas jodieron gilipollas pija", "cono año concha huevo anillo anales"),
        ("fr", "merde enculaient salopes putes", "baiser chatte queue fous tronche pinasse"),
        (
            "nl",
            "kut neukte hoeren klootzakken moffen bosnegerdorp",
            "pot hoera negeren skutsje geillustreerd",
        ),
    ],
)
def test_offensive_words_include_inflections_but_no_innocent_words(code, offensive, innocent):
    words = [*offensive.split(), *innocent.split()]
    assert all(word in shipped(f"{code}-2026") for word in words)
    assert [word for word in words if word in shipped_language(code).offensive] == offensive.split()


@pytest.mark.parametrize(
    ("code", "everyday", "rare"),
    [
        ("es", "casa casas hablamos estaban sol", "abadernar zascandil fol"),
        ("fr", "maison mangeons ail", "mangeassions kyu"),
        ("nl", "huis fietsen aap", "fosfaatplan aam"),
    ],
)
def test_each_language_has_everyday_words(code, everyday, rare):
    words = [*everyday.split(), *rare.split()]
    assert all(word in shipped(f"{code}-2026") for word in words)
    assert [w for w in words if is_everyday(w, shipped_language(code))] == everyday.split()


def test_the_command_writes_a_lexicon_with_its_checksum(capfdbinary):
    main(["lexicons", "es-2026"])
    assert sha256(capfdbinary.readouterr().out).hexdigest() == SHIPPED["es-2026"].sha256


@pytest.mark.parametrize(
    ("only", "words"),
    [("everyday", "año"), ("offensive", "coño"), ("inoffensive", "año zascandil")],
)
def test_the_command_writes_part_of_a_list(tmp_path, monkeypatch, capfd, only, words):
    (tmp_path / "es").mkdir()
    (tmp_path / "es/club.txt").write_text("zascandil\naño\ncoño\n", "utf-8")
    monkeypatch.setenv("WORDLANE_LEXICON_DIR", str(tmp_path))
    main(["lexicons", "club", "--only", only])
    written = capfd.readouterr().out.split()
    assert written == words.split()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["collins"], "no lexicon is named 'collins'"), (["--only", "everyday"], "needs a lexicon")],
)
def test_the_command_refuses_an_unknown_or_missing_name(arguments, message):
    with pytest.raises(SystemExit, match=message):
        main(["lexicons", *arguments])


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
