import doctest
import inspect
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, is_dataclass
from dataclasses import fields as dataclass_fields
from threading import Barrier
from typing import get_args

import pytest
from marshmallow import missing

import wordlane
from service.app import ROUTES
from tests.processes import ROOT
from tests.support import DATA, RACK, SEED, send
from wordlane.bowling.index import TileIndex

OPERATIONS = {each.name: each for routes in ROUTES for each in routes.operations}
FRAME = {"rack": "J E G ?, atc-noo", "words": [" Cognaté", "", "jgg", "x"]}
VERDICTS = {"allow": ["JGG", "zq"], "deny": ["the", "cognate"], "family_safe": True}
CARDS = ["QU", " i", "z", "Th", "e"]
ENTRIES = [{"id": "A", "frames": [["jog", "cognate"], ["zzz"]], "claimed": 1}, {"id": "a"}]
BLUFF = {"draw": "stock", "discard": "I", "words": ["GME"]}
GOOD = [
    ("check_words", {"words": ["Geese", "prutoth", "jgg", "xq"], "define": True, **VERDICTS}),
    ("find_words", {"tiles": "RE-TIN?S", "pattern": "*S", "length": "5-", "offset": 3}),
    ("rank_words", {"cards": CARDS, "prefer": "fewest_cards", "everyday": True}),
    ("get_hint", {"rack": "RI*AORBVWL", "letters": 3, "everyday": False, "min_length": 3}),
    ("solve_rack", {"rack": "JEGGATCNOO"}),
    ("solve_rack", {"rack": "RI*AORBVWL", "lexicon": "common", "min_length": 4}),
    ("score_frame", {**FRAME, **VERDICTS, "min_length": 3}),
    ("score_bowling_game", {"frames": [FRAME] * 10, **VERDICTS}),
    ("solve_bowling_game", {"racks": [FRAME["rack"]] * 10}),
    ("solve_bowling_game", {"seed": SEED, "lexicon": "web2", "min_length": 4}),
    ("deal_board", {"seed": SEED, "min_length": 5}),
    ("score_bowling_game", {"seed": SEED, "frames": [{"words": ["jog"]}]}),
    ("review_bowling_game", {"frames": [FRAME] * 10, **VERDICTS}),
    ("review_bowling_game", {"seed": SEED, "frames": [{"words": ["jog", "canto"]}] * 10}),
    ("value_word", {"word": "Quizzingly", "prefer": "fewest_cards"}),
    ("value_word", {"word": "thinking", "max_cards": 6, "supply": "deck", "lexicon": "web2"}),
    ("value_word", {"word": "zizz", "supply": "deck"}),
    ("score_hand", {"cards": CARDS, "words": ["QUIZ", "the"], **VERDICTS}),
    ("solve_hand", {"cards": CARDS}),
    ("solve_rack", {"rack": RACK, **VERDICTS}),
    ("solve_racks", {"racks": ["RI*AORBVWL", RACK], "min_length": 3, **VERDICTS}),
    ("deal_board", {"seed": SEED, "allow": ["jeggatcnoo"]}),
    ("solve_hand", {"cards": CARDS, **VERDICTS}),
    ("score_hand", {"cards": CARDS, "words": ["zi"], "allow": ["zi"]}),
    ("solve_hand", {"cards": CARDS, "must_discard": True, "goal": "longest_word"}),
    ("advise_turn", {"cards": CARDS, "top_discard": "V", "seen": ["A"], "final_turn": True}),
    ("score_bowling_entries", {"seed": SEED, "entries": ENTRIES, "detail_row": 1, **VERDICTS}),
    ("import_quiddler_entries", {"file": b"Name,Words\nA,figs zq\nA,cameo\nA,so", "seed": SEED}),
    ("replay_round", {"seed": SEED, "players": 2, "size": 3, "computers": [{"seat": 0}]}),
    ("replay_round", {"seed": SEED, "players": 2, "size": 3, "moves": [BLUFF], "bluffs": True}),
    ("score_table", {"players": ["A"], "rounds": [{"hands": [{"laid": ["(QU)IT"]}]}]}),
    ("play_turn", {"cards": CARDS, "top_discard": "A", "level": "easy", "bonuses": []}),
]
BAD = [
    ("check_word", {"word": "cat", "define": "yes"}, "define"),
    ("find_words", {"length": "5"}, "the request"),
    ("find_words", {"tiles": "a"}, "tiles"),
    ("find_words", {"tiles": "a" * 16}, "tiles"),
    ("find_words", {"tiles": "abc___"}, "tiles"),
    ("find_words", {"pattern": ""}, "pattern"),
    ("find_words", {"pattern": "c[ao]t"}, "pattern"),
    ("find_words", {"pattern": "*", "length": "5-3"}, "length"),
    ("find_words", {"pattern": "*", "limit": 0}, "limit"),
    ("rank_words", {"cards": ["a"] * 17}, "cards"),
    ("rank_words", {"offset": -1}, "offset"),
    ("get_hint", {"rack": RACK, "letters": 11}, "letters"),
    ("solve_rack", {"rack": "jegg"}, "rack"),
    ("solve_rack", {"rack": RACK, "lexicon": "x"}, "lexicon"),
    ("solve_rack", {"rack": RACK, "min_length": 0}, "min_length"),
    ("score_frame", {"rack": RACK, "words": "jog"}, "words"),
    ("score_frame", {**FRAME, "min_length": True}, "min_length"),
    ("score_frame", {**FRAME, "allow": "jog"}, "allow"),
    ("score_frame", {**FRAME, "deny": [1]}, "deny[0]"),
    ("score_bowling_game", {"frames": [FRAME, {**FRAME, "rack": 1}]}, "frames[1].rack"),
    ("score_bowling_game", {"frames": [{**FRAME, "words": ["a"] * 11}]}, "frames[0].words"),
    ("score_bowling_game", {"frames": [{"rack": RACK}]}, "frames[0].words"),
    ("score_bowling_game", {"frames": [{**FRAME, "pins": 1}]}, "frames[0].pins"),
    ("score_bowling_game", {"frames": [RACK]}, "frames[0]"),
    ("score_bowling_game", {"frames": [{"words": []}]}, "frames[0].rack"),
    ("review_bowling_game", {"frames": [FRAME] * 9}, "frames"),
    ("solve_bowling_game", {}, "the request"),
    ("solve_bowling_game", {"racks": [RACK] * 10, "seed": SEED}, "the request"),
    ("solve_bowling_game", {"racks": [RACK] * 9}, "racks"),
    ("solve_bowling_game", {"seed": "a b"}, "seed"),
    ("deal_board", {"seed": "a b"}, "seed"),
    ("value_word", {"word": "a" * 65}, "word"),
    ("value_word", {"word": "a", "max_cards": 31}, "max_cards"),
    ("value_word", {"word": "a", "prefer": "x"}, "prefer"),
    ("value_word", {"word": "a", "supply": "x"}, "supply"),
    ("score_hand", {"cards": ["a", "ch"], "words": []}, "cards[1]"),
    ("solve_hand", {"cards": ["a"] * 11}, "cards"),
    ("solve_hand", {"cards": CARDS, "family_safe": "yes"}, "family_safe"),
    ("advise_turn", {"cards": CARDS, "top_discard": "a", "final_turn": 0}, "final_turn"),
    ("solve_hand", {"cards": CARDS, "goal": "goout"}, "goal"),
    ("solve_hand", {"cards": CARDS, "must_discard": 1}, "must_discard"),
    ("advise_turn", {"cards": CARDS, "top_discard": "z", "seen": ["z"]}, "the request"),
    ("advise_turn", {"cards": CARDS, "top_discard": "zz"}, "top_discard"),
    ("list_splits", {"rack": RACK, "min_pins": 11}, "min_pins"),
    ("find_deals", {"prefix": "a", "spares": "5-3"}, "spares"),
    ("set_board", {"racks": [RACK] * 10, "hide": [["cat"]]}, "hide"),
    ("check_words", {"words": "cat"}, "words"),
    ("play_turn", {"cards": CARDS, "level": "x"}, "level"),
    ("replay_round", {"seed": SEED, "players": 2, "size": 3, "moves": [{}]}, "moves[0].draw"),
    ("score_quiddler_game", {"players": ["A"], "rounds": [{"hands": []}]}, "rounds[0].hands"),
    ("replay_round", {"seed": SEED, "players": 2, "size": 3, "bluffs": 1}, "bluffs"),
    ("score_table", {"players": ["A"], "rounds": [{"hands": [{}]}]}, "rounds[0].hands[0].laid"),
    (
        "score_table",
        {"players": ["A"], "rounds": [{"hands": [{"laid": ["ox"]}]}]},
        "rounds[0].hands[0]",
    ),
    ("score_table", {"players": ["A"], "rounds": [], "judge": "none"}, "judge"),
    ("score_bowling_entries", {"seed": SEED, "entries": []}, "entries"),
    ("import_bowling_entries", {"file": b"a", "seed": SEED, "encoding": "x"}, "encoding"),
    ("get_standings", {"rounds": [{"results": [{"id": "a"}]}]}, "rounds[0].results[0].total"),
]


@pytest.fixture
def client(default_client):
    """The library has no settings, so it is compared with a service that has none."""
    return default_client


def over_http(client, name, fields):
    return send(client, OPERATIONS[name], fields).json


def without_unset(answer):
    """Convert an answer to plain data, less the optional fields that were never set."""
    if is_dataclass(answer):
        answer = {
            each.name: getattr(answer, each.name)
            for each in dataclass_fields(answer)
            if each.init or each.name in vars(answer)
        }
    if isinstance(answer, dict):
        return {key: without_unset(value) for key, value in answer.items()}
    return list(map(without_unset, answer)) if isinstance(answer, list) else answer


@pytest.mark.parametrize(("name", "fields"), GOOD)
def test_the_library_answers_as_the_api_does(client, name, fields):
    assert without_unset(getattr(wordlane, name)(**fields)) == over_http(client, name, fields)


@pytest.mark.parametrize("name", [name for name, each in OPERATIONS.items() if not each.is_live])
def test_every_operation_has_a_function_that_gives_its_example(client, name):
    operation = OPERATIONS[name]
    answer, fields = send(client, operation, operation.example), dict(operation.example)
    if operation.upload:
        fields["file"] = fields["file"].encode()
    if answer.is_json:
        assert name in wordlane.__all__
        assert without_unset(getattr(wordlane, name)(**fields)) == answer.json
    else:
        draw, format = operation.function.func, operation.rule.rpartition(".")[2]
        assert draw.__name__ in wordlane.__all__
        assert draw(**fields, format=format) == answer.data


@pytest.mark.parametrize(("name", "fields", "place"), BAD)
def test_the_library_refuses_as_the_api_does(client, name, fields, place):
    with pytest.raises(wordlane.InputError) as caught:
        getattr(wordlane, name)(**fields)
    assert isinstance(caught.value, ValueError)
    detail = over_http(client, name, fields)["errors"][0]["detail"]
    assert (
        str(caught.value) == str(pickle.loads(pickle.dumps(caught.value))) == f"{place}: {detail}"
    )


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_function_takes_its_requests_fields_with_the_same_defaults(name):
    operation = OPERATIONS[name]
    parameters = dict(inspect.signature(operation.function).parameters)
    options = parameters.pop("options", None)
    keywords = {*parameters, *(get_args(options.annotation)[0].__annotations__ if options else ())}
    fields = {n: f for n, f in operation.schema.load_fields.items() if n not in operation.withheld}
    fields = {"aliases" if name == "alias" else name: field for name, field in fields.items()}
    # A file is the request's body, and a picture's format is in its path.
    assert keywords - {"file", "format"} <= fields.keys() <= keywords
    for name in parameters.keys() & fields.keys():
        default, field = parameters[name].default, fields[name]
        assert field.required or default is not inspect.Parameter.empty
        assert field.load_default in (missing, default)


def test_a_misspelled_option_is_a_type_error():
    with pytest.raises(TypeError, match="min_lenght"):
        wordlane.solve_rack(RACK, min_lenght=3)
    with pytest.raises(TypeError, match="min_length"):
        wordlane.solve_hand(CARDS, min_length=3)


def test_a_season_from_paths_bytes_and_results(tmp_path):
    path = DATA / "entries/clean.csv"
    boards = [wordlane.import_bowling_entries(file, seed=SEED) for file in (path, str(path))]
    assert boards[0] == boards[1] == wordlane.import_bowling_entries(path.read_bytes(), seed=SEED)
    saved = wordlane.import_leaderboard(b"id,total\nentrant a,5\n")
    season = wordlane.get_standings([{"results": boards[0].results}, {"results": saved.results}])
    assert (season.standings[0].id, season.standings[0].scores) == ("Entrant A", [125, 5])
    with pytest.raises(wordlane.InputError, match=r"missing\.csv: No such file"):
        wordlane.import_bowling_entries(tmp_path / "missing.csv", seed=SEED)


@pytest.mark.parametrize("count", [0, 50_001])
def test_entries_are_counted_though_they_come_one_at_a_time(count):
    entries = ({"id": "a", "words": ()} for _ in range(count))
    with pytest.raises(wordlane.InputError, match=f"entries: has {count:,} items"):
        wordlane.score_quiddler_entries(entries, cards=CARDS)


@pytest.mark.parametrize("spares", ["3-5", range(3, 6)])
def test_a_range_is_text_or_a_range(spares):
    assert (
        wordlane.find_deals("tough", strikes=0, everyday_spares=spares).deals[0].seed == "tough-2"
    )


@pytest.mark.parametrize(
    "words", [[b"jog", b"cat"], ["JOG", " Cât", "jog", "", "o'clock"], iter([b"cat", b"jog"])]
)
def test_a_lexicon_in_any_order_is_the_same_to_the_solver_and_the_judge(words):
    lexicon = wordlane.Lexicon("x", words)
    assert lexicon.sha256 == wordlane.Lexicon("x", [b"cat", b"jog"]).sha256
    best = wordlane.solve_rack(RACK, lexicon=lexicon)
    assert best.pins == wordlane.score_frame(RACK, best.words, lexicon=lexicon).pins == 6


def test_a_word_that_folding_lengthens_is_still_a_verdict(client):
    assert client.ask("/v1/words", {"words": ["ß" * 64], "deny": ["ß" * 64]})["results"] == [
        asdict(wordlane.check_words(["ß" * 64]).results[0])
    ]


def test_any_iterable_is_an_array():
    hand = wordlane.score_hand(iter(CARDS), ("quiz", "the"), deny={"the"})
    assert (hand.points, [each.word for each in hand.rejected]) == (25, ["the"])


def test_a_list_of_ones_own(tmp_path):
    (tmp_path / "tiny.txt").write_text("CAT\nGONE\n")
    tiny = wordlane.load_lexicon(str(tmp_path / "tiny.txt"))
    for lexicon in (tiny, pickle.loads(pickle.dumps(tiny))):
        best = wordlane.solve_rack(RACK, lexicon=lexicon)
        assert (best.lexicon, best.words) == ("tiny", ["gone", "cat"])
    with pytest.raises(wordlane.InputError, match=r"missing\.txt: No such file"):
        wordlane.load_lexicon(tmp_path / "missing.txt")
    with pytest.raises(wordlane.InputError, match="needs a path"):
        wordlane.load_lexicon(None)
    with pytest.raises(wordlane.InputError, match="load_lexicon"):
        wordlane.solve_rack(RACK, lexicon=tmp_path / "tiny.txt")


def test_it_loads_no_framework_and_minds_no_module_of_the_users(tmp_path):
    for name in ("service", "schemas"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "main.py").write_text(
        "import sys, wordlane\n"
        "print(wordlane.solve_rack('JEGGATCNOO').pins, wordlane.solve_hand(['o', 'x']).score)\n"
        "print({'flask', 'marshmallow', 'redis', 'gevent', 'werkzeug'} & sys.modules.keys())"
    )
    done = subprocess.run([sys.executable, "main.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "10 14\nset()\n", done.stderr


def test_an_index_is_built_once_however_many_threads_ask(monkeypatch, lexicon):
    fresh = wordlane.Lexicon("fresh", lexicon.words[::10].tolist())
    build, builds, together = TileIndex.__init__, [], Barrier(8)
    monkeypatch.setattr(TileIndex, "__init__", lambda *given: builds.append(build(*given)))

    def ask(_):
        together.wait()
        return wordlane.solve_rack(RACK, lexicon=fresh).pins

    with ThreadPoolExecutor(8) as pool:
        assert (len(set(pool.map(ask, range(8)))), len(builds)) == (1, 1)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_manuals_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
