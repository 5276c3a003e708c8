import doctest
import inspect
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from threading import Barrier

import pytest

import wordlane
from service.app import ROUTES
from tests.processes import ROOT
from tests.support import RACK, SEED
from wordlane.bowling.index import TileIndex

OPERATIONS = {each.name: each for routes in ROUTES for each in routes.operations}
FRAME = {"rack": "J E G ?, atc-noo", "words": [" Cognaté", "", "jgg", "x"]}
VERDICTS = {"allow": ["JGG", "zq"], "deny": ["the", "cognate"], "family_safe": True}
CARDS = ["QU", " i", "z", "Th", "e"]
GOOD = [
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
]
BAD = [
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
]


def over_http(client, name, fields):
    operation, fields = OPERATIONS[name], dict(fields)
    rule = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: fields.pop(part[1]), operation.rule)
    path = operation.routes.url_prefix + rule
    if operation.method == "POST":
        return client.post(path, json=fields).json
    return client.get(path, query_string=fields).json


@pytest.mark.parametrize(("name", "fields"), GOOD)
def test_the_library_answers_as_the_api_does(client, name, fields):
    assert asdict(getattr(wordlane, name)(**fields)) == over_http(client, name, fields)


@pytest.mark.parametrize(("name", "fields", "place"), BAD)
def test_the_library_refuses_as_the_api_does(client, name, fields, place):
    with pytest.raises(wordlane.InputError) as caught:
        getattr(wordlane, name)(**fields)
    assert isinstance(caught.value, ValueError)
    detail = over_http(client, name, fields)["errors"][0]["detail"]
    assert (
        str(caught.value) == str(pickle.loads(pickle.dumps(caught.value))) == f"{place}: {detail}"
    )


@pytest.mark.parametrize("name", sorted(OPERATIONS.keys() & wordlane.__all__))
def test_a_function_takes_its_operations_fields(name):
    parameters = inspect.signature(getattr(wordlane, name)).parameters
    assert parameters.keys() == OPERATIONS[name].schema.load_fields.keys() - {"title", "spoilers"}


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
