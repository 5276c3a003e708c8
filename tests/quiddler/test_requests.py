"""What every Quiddler operation must refuse."""

import pytest

import wordlane
from service.api.routes.quiddler import routes
from tests.support import send

WITH_A_LEXICON = [each for each in routes.operations if "lexicon" in each.schema.load_fields]


@pytest.mark.parametrize("operation", WITH_A_LEXICON, ids=lambda operation: operation.name)
def test_a_lexicon_in_another_language_is_refused(client, operation):
    answer = send(client, operation, {**operation.example, "lexicon": "nl-2026"})
    assert answer.status_code == 422
    assert "'nl-2026' is in Dutch, but the deck is for English" in answer.json["detail"]


@pytest.mark.parametrize(
    ("typed", "shown"), [("SHIT", "'s***'"), ("xxshitxx", "'xxs***xx'"), ("Class", "'Class'")]
)
def test_an_offensive_word_in_place_of_a_card_is_masked(default_client, typed, shown):
    table = {"players": ["A"], "rounds": [{"hands": [{"laid": [], "left": [typed]}]}]}
    hand = default_client.post("/v1/quiddler/hands/solve", json={"cards": ["a", typed]})
    assert f"{shown} is no card" in hand.json["detail"]
    assert shown.lower() in default_client.post("/v1/quiddler/tables/score", json=table).text
    with pytest.raises(wordlane.InputError) as caught:
        wordlane.solve_hand(["a", typed])
    assert shown in str(caught.value)
