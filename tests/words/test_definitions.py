import gzip
import json
import re
import subprocess
import sys

import pytest

import wordlane
from tests.support import DATA, client_with
from wordlane.words import wordnet
from wordlane.words.languages import DEFAULT_LANGUAGE
from wordlane.words.shipped import shipped
from wordlane.words.wordlist import read_wordlist

COMMON = shipped("common").all_words()


def meanings(word, **options):
    return wordlane.check_word(word, define=True, **options).definitions


def texts(word, **options):
    return " | ".join(each.text for each in meanings(word, **options))


def loaded(tmp_path, text):
    (tmp_path / "own.txt").write_text(text, "utf-8")
    return wordlane.load_lexicon(tmp_path / "own.txt")


def test_both_checks_define_only_when_asked(client):
    words = ["Cats", "prutoth", "xqx", "cats", "dog"]
    results = client.ask("/v1/words", {"words": words, "define": True, "deny": ["dog"]})["results"]
    assert [len(each["definitions"]) for each in results] == [3, 0, 0, 3, 0]
    first = client.ask("/v1/words/cats", define=True)["definitions"][0]
    assert first == results[0]["definitions"][0]
    assert (first["lemma"], first["part_of_speech"]) == ("cat", "noun")
    assert first["text"].startswith("feline mammal")
    assert "definitions" not in client.ask("/v1/words/cats")
    assert "definitions" not in client.ask("/v1/words", {"words": words})["results"][0]
    assert client.get("/v1/quiddler/words/cats?define=true").status_code == 422


@pytest.mark.parametrize(
    "pair",
    re.findall(
        r"\w+ \w+",
        "geese goose, tibiae tibia, boxes box, flies fly, firemen fireman, curried curry, ran run,"
        " hoped hope, hopped hop, piled pile, dying die, was be, happiest happy, nicer nice,"
        " lenses lens, crosses cross, pinches pinch, singed singe, singeing singe,"
        " syringes syringe, synapses synapse, lures lure, emojis emoji, vaping vape",
    ),
)
def test_an_inflection_has_its_lemmas_senses(pair):
    word, lemma = pair.split()
    assert meanings(word)[0].lemma == lemma


@pytest.mark.parametrize(
    ("word", "lemmas"),
    [
        ("leaves", {"leave", "leaf"}),
        ("saw", {"see", "saw"}),
        ("bed", {"bed"}),
        ("broker", {"broker"}),
        ("hoping", {"hope"}),
        ("swinging", {"swinging", "swing"}),
        ("singing", {"singing", "sing"}),
        ("axes", {"axe", "axis"}),
        ("routed", {"route", "rout"}),
        ("imagines", {"imagine"}),
        ("his", {"his"}),
        ("is", {"is"}),
    ],
)
def test_each_true_lemma_has_a_place_and_no_false_one_has(word, lemmas):
    assert {each.lemma for each in meanings(word)} == lemmas


def test_the_commonest_sense_is_first_and_names_and_examples_are_left_out():
    assert meanings("run")[0].part_of_speech == "verb"
    assert meanings("dog")[0].part_of_speech == "noun"
    assert meanings("china")[0].text.startswith("high quality porcelain")
    assert meanings("emergent")[1].text == "coming into existence"


@pytest.mark.parametrize(
    ("word", "part_of_speech"),
    [
        ("he", "pronoun"),
        ("it", "pronoun"),
        ("who", "pronoun"),
        ("at", "preposition"),
        ("in", "preposition"),
        ("the", "determiner"),
        ("or", "conjunction"),
        ("may", "auxiliary verb"),
        ("oh", "interjection"),
    ],
)
def test_a_function_word_has_a_written_definition(word, part_of_speech):
    assert meanings(word)[0].part_of_speech == part_of_speech
    assert not re.search("Hebrew|Laos|helium|shrub", texts(word))


def test_a_function_words_sense_is_not_given_to_other_words():
    assert texts("cans").startswith("a sealed metal container")
    assert "able to" not in texts("canned")


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("jog", "run for exercise"),
        ("jogs", "run for exercise"),
        ("kite", "plaything"),
        ("van", "a truck"),
        ("tiger", "large feline"),
        ("emoji", "a small picture"),
    ],
)
def test_a_clue_is_the_usual_sense(word, clue):
    hint = wordlane.get_hint(word.ljust(10, "q"), everyday=False, min_length=len(word))
    assert (hint.rolls, hint.clues[0][: len(clue)]) == ([len(word), 0], clue)


def test_a_rare_sense_does_not_replace_a_clue_that_gives_the_word_away():
    hint = wordlane.get_hint("gutqqqqqqq")
    assert (hint.rolls, "strait" in str(hint.clues)) == ([3, 0], False)


def test_a_list_in_another_language_has_only_its_own_definitions(tmp_path):
    (tmp_path / "own.txt").write_text("año=doce meses\npan\n", "utf-8")
    own = wordlane.load_lexicon(tmp_path / "own.txt", language="es")
    assert (texts("año", lexicon=own), texts("pan", lexicon=own)) == ("doce meses", "")
    assert meanings("chat", lexicon="fr-2026") == []


def test_the_manual_gives_the_share_that_is_defined():
    defined = sum(1 for word in COMMON if wordnet.senses_of(word))
    assert f"| `common` | {defined / len(COMMON):.0%} |" in (
        DATA.parents[1] / "docs/lexicons.md"
    ).read_text("utf-8")


def test_every_headword_is_found_at_either_end_of_its_block():
    lines = gzip.decompress(wordnet.BLOCKS.read_bytes()).decode().splitlines()
    headwords = sorted({line.split("\t")[0] for line in lines if not line.endswith("\t")})
    assert [word for word in headwords if not wordnet.senses_of(word)] == []
    assert wordnet.senses_of("a") == wordnet.senses_of("zzzz") == []


@pytest.mark.parametrize(
    ("word", "sense"),
    [("fairy", "homosexual"), ("greaser", "slur"), ("tart", "sexual"), ("frog", "French")],
)
def test_family_safe_hides_an_innocent_words_offensive_sense(word, sense):
    assert sense in texts(word, family_safe=False)
    assert sense not in texts(word, family_safe=True)


def test_family_safe_shows_no_offensive_word():
    words = [*COMMON[::8], "chinked", "cocked", "donkey", "shit"]
    results = wordlane.check_words(words, define=True, family_safe=True).results
    shown = " ".join(f"{d.lemma} {d.text}" for each in results for d in each.definitions).lower()
    assert not DEFAULT_LANGUAGE.offensive.intersection(re.findall("[a-z]+", shown))
    assert not re.search("offensive term|ethnic slur|obscene term|vulgar slang", shown)
    assert all(texts(word, family_safe=True) for word in ("cigarette", "dike", "fairy", "tart"))


def test_nothing_is_read_until_a_word_is_defined():
    program = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, given: event == 'open' and opened.append(str(given[0])))\n"
        "import wordlane\n"
        "for define in (False, True):\n"
        "    wordlane.check_word('cat', define=define)\n"
        "    print(any('definitions.tsv' in path for path in opened))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]


PET, PLACE = "a pet, with fur", "a place"
RECORDS = [{"word": "cafe", "n": 1, "definition": PLACE}, {"word": "cat", "Meanings": [PET]}]


@pytest.mark.parametrize(
    "text",
    [
        f"CAFÉ={PLACE};1\nCAT={PET}\n",
        f"cafe = {PLACE}\ncat = {PET}\nice cream = cold\n",
        f"[Header]\nname=ours\n[Words]\ncafe={PLACE}\ncat={PET};2,3\n[Notes]\nby=nobody\n",
        f"CAFE {PLACE}\nCAT {PET}\n",
        f"cafe: {PLACE}\ncat: {PET}\nCat: a name\n",
        f"cafe - {PLACE}\ncat - {PET}\n",
        f"1\tcafe\tnoun\t{PLACE}\t7\n2\tcat\tn.\t{PET}\t9\n",
        f"cafe,{PLACE}\ncat,{PET}\n",
        f'"cafe","{PLACE}"\n"cat","{PET}"\n',
        f"word,definition\ncafe,{PLACE}\ncat,{PET}\n",
        f'Meaning,Word,Topic\n{PLACE},cafe,town\n"{PET}",cat,animals\n',
        f"word;topic;gloss;;\ncafe;town;{PLACE};;\ncat;animals;{PET};;\n",
        f"Our list\nsep=;\n\nword;definition\ncafe;{PLACE}\ncat;{PET}\n",
        f"Cafe: {PLACE}\nCat: {PET}\n",
        'Word,Definition\r\ncafe,"a\nplace"\r\ncat,"a\npet, with\nfur"\r\n',
        f"sep=,\ncafe,{PLACE}\ncat,{PET}\n",
        json.dumps({"cafe": PLACE, "cat": [PET]}),
        json.dumps({"words": RECORDS}),
    ],
)
def test_a_lists_definitions_are_read(text):
    read = read_wordlist(text.encode())
    assert (read.words, read.definitions) == ([b"cafe", b"cat"], [("cafe", PLACE), ("cat", PET)])


@pytest.mark.parametrize(
    "text",
    [
        "cafe 12\ncat 0.5\n",
        "cafe,noun\ncat,n\n",
        "cafe\tCSW21\ncat\tY\n",
        "word,topic\ncafe,town life\ncat,animals\n",
        "2\ncafe/S\ncat\tpo:noun\n",
        "word,pos,definition\ncafe,noun,\ncat,noun,\n",
        "cafe=\ncat=;1\n",
        "CAFE <caff=n> [n]\nCAT <kit=v>\n",
        '{"cafe": 1, "cat": "noun"}',
    ],
)
def test_counts_and_flags_are_not_definitions(text):
    read = read_wordlist(text.encode())
    assert (read.words, read.definitions) == ([b"cafe", b"cat"], [])


def test_an_operators_definitions_come_first(tmp_path):
    own = loaded(tmp_path, "cat=our pet\ncat=a shitty pet\ncats\ndog\nzq=a coinage\n")
    found = meanings("cats", lexicon=own, family_safe=False)
    assert [(d.lemma, d.part_of_speech, d.text[:12]) for d in found] == [
        ("cat", None, "our pet"),
        ("cat", None, "a shitty pet"),
        ("cat", "noun", "feline mamma"),
    ]
    assert "shitty" not in texts("cat", lexicon=own, family_safe=True)
    assert (texts("zq", lexicon=own), meanings("dog", lexicon=own)) == (
        "a coinage",
        meanings("dog"),
    )


@pytest.mark.parametrize(
    ("text", "is_shown"),
    [
        ("(offensive) a neighbour [n -S]", False),
        ("a neighbour [slang, Vulgar]", False),
        ("Derogatory: a neighbour", False),
        ("a racial slur for a neighbour", False),
        ("an offensive play in football", True),
    ],
)
def test_an_operators_offensive_sense_is_no_clue_and_not_family_safe(tmp_path, text, is_shown):
    own = loaded(tmp_path, f"zq={text}\n")
    assert texts("zq", lexicon=own, family_safe=False) == text
    assert (texts("zq", lexicon=own, family_safe=True) == text) == is_shown
    hint = wordlane.get_hint("zqzzzzzzzz", lexicon=own, everyday=False)
    assert hint.clues == [text if is_shown else None]


def test_a_demeaning_sense_is_never_a_clue():
    hint = wordlane.get_hint("womanqqqqq")
    assert (hint.rolls, "housework" in str(hint.clues)) == ([5, 0], False)


@pytest.mark.slow
def test_a_changed_definition_is_never_served_from_the_cache(tmp_path, redis_server):
    for meaning in ("our pet", "their pet"):
        (tmp_path / "own.txt").write_text(f"cat={meaning}\n")
        client = client_with(WORDLANE_LEXICON_DIR=str(tmp_path), REDIS_URL=redis_server.url)
        hint = client.ask("/v1/bowling/racks/catqqqqqqq/hint", lexicon="own")
        checked = client.ask("/v1/words/cat", lexicon="own", define=True)
        assert hint["clues"] == [checked["definitions"][0]["text"]] == [meaning]


def test_another_languages_list_gets_a_warning_and_no_english_meanings(tmp_path, caplog):
    stems = ["schön", "größ", "klein", "schnell", "müd", "freundlich", "weiß", "früh", "spät"]
    endings = [a + b for a in ("", "er", "st") for b in ("e", "en", "er", "es", "em")]
    german = loaded(tmp_path, "\n".join(["gift", *(s + e for s in stems for e in endings)]))
    assert re.search("own.txt does not look like English.*Family-safe.*ñ", caplog.text)
    assert wordlane.check_word("gift", lexicon=german).valid
    assert meanings("gift", lexicon=german) == []


@pytest.mark.parametrize(
    "words",
    [
        ["café", "naïve", "cat", "wordlane"],
        shipped("web2").all_words()[::300],
        [*COMMON[::2], *(f"{word}q" for word in COMMON)],
    ],
    ids=["small", "obscure", "padded"],
)
def test_an_english_list_gets_no_warning(tmp_path, caplog, words):
    loaded(tmp_path, "\n".join(words))
    assert "English" not in caplog.text
