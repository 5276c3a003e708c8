"""Keep score: Quiddler at a table. Every name here is made up."""

import json
import random

import pytest
from playwright.sync_api import expect

import wordlane
from tests.page.setter import NASTY, press
from tests.page.steps import (
    break_calls,
    button,
    heading,
    hold_call,
    open_panel,
    problem_beside,
    settle,
)
from tests.support import DATA

KEY = "wordlane kept tables"
PLAYERS = ["Ana", "Ben", "Cy"]
# For each round, each player's words and cards left.
ROUNDS = [
    [("quit", ""), ("ox", "z"), ("", "v w j")],
    [("the", "a b"), ("jazz", ""), ("go zq", "")],
    [("c-l-o-th", "e"), ("(qu)iz we", ""), ("fox", "in er")],
    [("banjo", "k"), ("to be or", ""), ("wax", "a a a")],
    [("Mud. Pies", ""), ("Cafés", "d, d"), ("judged", "y")],
    [("sky vows", "e"), ("am up of do", ""), ("gadget", "l l")],
    [("pyjamas", "o o"), ("wolf packs", ""), ("yes no", "t t t t")],
    [("strawberry", ""), ("big bad dog", "x"), ("look out", "n n n")],
]


def start(page, names=PLAYERS, **house):
    page.goto("/#table")
    page.get_by_label("Players, one to a line").fill("\n".join(names))
    set_rules(page, **house)
    button(page, "Start the game").click()


def set_rules(page, **house):
    if not page.get_by_label("Points for a bonus").is_visible():
        page.get_by_text("House rules", exact=True).click()
    for name, value in house.items():
        page.locator(f"#house [name={name}]").select_option(str(value))


def seat(page, name):
    return page.get_by_role("group", name=name, exact=True)


def enter(page, name, laid, left=""):
    seat(page, name).get_by_label("Words").fill(laid)
    seat(page, name).get_by_label("Cards left").fill(left)
    button(seat(page, name), "Enter").press("Enter")


def play(page, hands):
    for name, hand in zip(PLAYERS, hands, strict=True):
        enter(page, name, *hand)


def tap_word(page, word, choice):
    page.get_by_role("button", name=f"{word}, ").press("Enter")
    button(page, choice).press("Enter")


def expect_totals(page, **totals):
    expect(page.locator("#totals td:nth-child(1)")).to_have_text(list(totals))
    shown = [str(total).replace("-", "\u2212") for total in totals.values()]
    expect(page.locator("#totals td:nth-child(2)")).to_have_text(shown)


@pytest.fixture
def table(page):
    """After the first round, at a phone's size."""
    page.set_viewport_size({"width": 390, "height": 720})
    start(page)
    play(page, ROUNDS[0])
    expect_totals(page, Ana=24, Ben=0, Cy=0)
    return page


def test_a_whole_game_on_a_phone_with_open_play_and_no_key(guest, client):
    page = guest
    rounds = [
        {
            "hands": [
                {"laid": laid.replace(".", "").split(), "left": left.replace(",", "").split()}
                for laid, left in hands
            ]
        }
        for hands in ROUNDS
    ]
    rounds[1]["challenges"] = [
        {"player": "Cy", "word": "zq", "by": "Ana"},
        {"player": "Ben", "word": "jazz", "by": "Cy"},
    ]
    game = client.ask("/v1/quiddler/tables/score", {"players": PLAYERS, "rounds": rounds})
    totals = {each["player"]: each["total"] for each in game["standings"]}
    page.set_viewport_size({"width": 390, "height": 720})
    start(page)
    for place, hands in enumerate(ROUNDS):
        deal = f"Deal {place + 3} cards each. {PLAYERS[place % 3]} leads."
        expect(page.locator("#round-deal")).to_have_text(deal)
        play(page, hands)
        if place == 1:
            tap_word(page, "zq", "Ana challenges")
            tap_word(page, "jazz", "Cy challenges")
            tap_word(page, "the", "Show its meaning")
            expect(page.locator("#meanings")).to_contain_text("definite article")
            page.reload()
        if place < 7:
            expect(page.locator("#winner")).to_be_empty()
            button(page, "Next round").click()
    winner = game["standings"][0]
    message = page.locator("#winner")
    expect(message).to_have_text(f"{winner['player']} wins, with {winner['total']} points.")
    expect(message).to_be_in_viewport(ratio=1)
    expect_totals(page, **totals)
    expect(button(page, "Next round")).to_be_hidden()


def test_a_round_by_keyboard_alone(page):
    start(page, ["Ana", "Ben"], last_size=3)
    expect(heading(page, "Round 1 of 1")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.type("cat\n\nact\n\n")
    expect(page.locator("#winner")).to_have_text("Ana and Ben share the win, with 13 points.")


@pytest.mark.parametrize(
    ("laid", "left", "message"),
    [
        ("ox", "", "That is 2 cards, and this round has 3. Add"),
        ("cat", "s", "That is 4 cards, and this round has 3. Leave out the discard"),
        ("c4t", "", "“4” is not a card."),
        ("qu-it", "z", "“it” is not a card."),
        ("a", "b c", "“a” is one card"),
        ("in" * 30, "", "more cards than any hand has"),
    ],
)
def test_a_typing_error_is_shown_on_screen_at_its_hand_and_loses_nothing(page, laid, left, message):
    start(page, "ABCDEFGH")
    enter(page, "H", laid, left)
    expect(seat(page, "H").get_by_role("alert")).to_contain_text(message)
    expect(seat(page, "H").get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(seat(page, "H").get_by_label("Words")).to_have_value(laid)
    expect(seat(page, "H").get_by_label("Cards left")).to_have_value(left)


def test_a_word_that_two_spellings_fit_is_asked_about(page):
    start(page, ["Ana"])
    enter(page, "Ana", "thin")
    button(page, "t-h-in (17)").click()
    expect(page.locator(".cards .tile")).to_have_text(["t3", "h7", "in7"])
    expect_totals(page, Ana=17)


def test_cards_with_spaces_between_are_one_word_and_none_is_no_cards(page):
    start(page)
    play(page, [("c a t", "None"), ("none", "v w j"), ("qu i t", "nothing")])
    expect_totals(page, Cy=24, Ana=13, Ben=0)
    press(page, "Next round")
    play(page, [("c a t s", ""), ("none", "none"), ("", "none")])
    expect(seat(page, "Ana").get_by_role("alert")).to_contain_text("Is “c a t s” one word?")
    press(page, "c-a-t-s (16)")
    expect(seat(page, "Ana").locator(".cards")).to_contain_text("+16")
    expect(seat(page, "Ben").locator(".cards")).to_contain_text("+14")
    expect(seat(page, "Cy").get_by_role("alert")).to_contain_text("That is 0 cards")


@pytest.mark.parametrize(("copy", "lost"), [(0, 17), (1, 16)])
def test_a_challenger_loses_the_points_of_the_copy_that_was_tapped(page, copy, lost):
    start(page, ["Ana", "Ben"], first_size=6, bonuses="")
    enter(page, "Ana", "t-h-in th-i-n")
    enter(page, "Ben", "", "a a a a a a")
    page.get_by_role("button", name="thin, ").nth(copy).click()
    press(page, "Ben challenges")
    expect(seat(page, "Ana")).to_contain_text(f"Ben loses {lost}.")
    expect_totals(page, Ana=33, Ben=-lost)


def test_how_to_challenge_is_on_a_phones_first_screen(page):
    page.set_viewport_size({"width": 320, "height": 568})
    start(page, "ABCDEFGH")
    expect(page.get_by_text("word to challenge it")).to_be_in_viewport(ratio=1)


def test_an_english_list_is_used_when_the_header_has_another_language(page):
    page.goto("/?lexicon=es-2026#table")
    expect(page.locator("#english-only")).to_contain_text("Keep score uses letterpress")
    page.get_by_label("Players, one to a line").fill("Ana\nBen")
    press(page, "Start the game")
    enter(page, "Ana", "cat")
    tap_word(page, "cat", "Ben challenges")
    expect(seat(page, "Ana")).to_contain_text("it is a word")
    expect(button(page, "Use the one at the top")).to_be_hidden()


def test_another_word_list_shows_what_it_would_change_before_it_does(page):
    start(page, ["Ana", "Ben"], first_size=4)
    enter(page, "Ana", "zizz")
    enter(page, "Ben", "cats")
    tap_word(page, "zizz", "Ben challenges")
    expect_totals(page, Ana=44, Ben=-28)
    page.locator("#lexicon").select_option("common")
    for answer, totals in [
        ("Keep this game's list", {"Ana": 44, "Ben": -28}),
        ("Change the word list", {"Ben": 26, "Ana": 0}),
    ]:
        press(page, "Use the one at the top")
        expect(page.get_by_role("dialog")).to_contain_text("After: Ben leads, with 26 points.")
        press(page, answer)
        expect_totals(page, **totals)


def test_earlier_games_show_who_won_and_can_be_deleted(page):
    start(page, ["Ana", "Ben"], last_size=3)
    enter(page, "Ana", "cat")
    enter(page, "Ben", "zoo")
    press(page, "New game")
    press(page, "Start the game")
    press(page, "New game")
    expect(page.locator("#earlier-games")).to_contain_text("Ben wins, with 18 points.")
    page.get_by_role("button", name="Delete: Ana and Ben").click()
    expect(page.locator("#earlier-games li")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator("#earlier-games")).to_contain_text("Ben wins")


def test_cards_left_that_run_together_are_read_to_fit_or_asked_about(page):
    start(page, first_size=5)
    hands = {"Ana": ("quit", "qu"), "Ben": ("cat", "er"), "Cy": ("do", "thin")}
    for name, hand in hands.items():
        enter(page, name, *hand)
    button(page, "qu-i-t (14)").press("Enter")
    button(page, "th-i-n (16)").press("Enter")
    for name, penalty in ("Ana", 19), ("Ben", 7), ("Cy", 16):
        expect(seat(page, name).locator(".cards")).to_contain_text(f"left, \u2212{penalty}")


def test_the_page_reads_a_hand_as_the_service_does(page):
    def points(laid, left, size):
        rounds = [{"hands": [{"laid": laid, "left": left}]}]
        try:
            game = wordlane.score_table(["A"], rounds, first_size=size)
        except wordlane.InputError:
            return None
        (hand,) = game.rounds[0].hands
        return [[word.points for word in hand.laid], hand.penalty]

    def word():
        cards = chance.choices(deck, k=chance.randint(1, 4))
        marked = "".join(f"({card})" if len(card) > 1 else card for card in cards)
        return chance.choice(["".join(cards), "".join(cards), "-".join(cards), marked])

    chance = random.Random(1)
    deck = [each.card for each in wordlane.list_cards().cards] + ["th", "in", "er", "qu"] * 4
    hands = [
        ([word() for _ in range(chance.randint(0, 2))], chance.sample(deck, chance.randint(0, 2)))
        for _ in range(300)
    ]
    asked = [(laid, left, size) for laid, left in hands for size in range(2, 11)]
    page.goto("/#table")
    read = page.evaluate(
        """async (asked) => {
          const { readHand, pointsOf } = await import("/static/shared/cards.js");
          return asked
            .map(([laid, left, size]) => [{ laid: `${laid}`, left: `(${left.join(")(")})` }, size])
            .map(([typed, size]) => readHand(typed, size))
            .map(({ error, laid, left }) => (error ? null : [laid.map(pointsOf), pointsOf(left)]));
        }""",
        asked,
    )
    assert read == [points(*each) for each in asked]
    assert sum(each is not None for each in read) > 200


def test_the_pages_cards_are_the_librarys(page):
    page.goto("/#table")
    points = page.evaluate(
        "import('/static/shared/cards.js').then((cards) => [...cards.CARD_POINTS])"
    )
    assert dict(points) == {each.card: each.points for each in wordlane.list_cards().cards}


def test_a_challenge_is_settled_at_once_and_can_be_taken_back(page):
    start(page)
    enter(page, "Ana", "zqx")
    tap_word(page, "zqx", "Ben challenges")
    expect(seat(page, "Ana")).to_contain_text("Ben challenged “zqx”: it does not stand")
    expect(seat(page, "Ana")).to_contain_text("Scores 0 so far. Its cards, at \u221241, count as 0")
    enter(page, "Ben", "cat")
    enter(page, "Cy", "ox", "a")
    tap_word(page, "cat", "Cy challenges")
    expect(seat(page, "Ben")).to_contain_text("it is a word, so Cy loses 13.")
    expect(seat(page, "Ben")).to_contain_text("Scores 23, with +10 for the longest word.")
    expect_totals(page, Ben=23, Ana=0, Cy=-1)
    tap_word(page, "zqx", "Take the challenge back")
    tap_word(page, "cat", "Take the challenge back")
    expect_totals(page, Ana=41, Ben=13, Cy=12)


def test_an_earlier_hand_is_corrected_and_its_challenge_goes_with_its_word(table):
    tap_word(table, "ox", "Ana challenges")
    button(table, "Next round").click()
    play(table, ROUNDS[1])
    button(table, "Round 1").click()
    button(table, "Correct the hand of Ben").click()
    seat(table, "Ben").get_by_label("Words").fill("zo")
    button(table, "Round 2").click()
    button(table, "Go to it").click()
    button(table, "Leave it as it was").click()
    expect_totals(table, Ben=53, Cy=47, Ana=11)
    button(table, "Correct the hand of Ben").click()
    enter(table, "Ben", "zoo")
    expect_totals(table, Ben=71, Cy=47, Ana=25)
    expect(seat(table, "Ben")).to_contain_text("Ana challenged “ox”, which is no longer laid")
    button(table, "Correct the hand of Ben").press("Enter")
    enter(table, "Ben", "ox", "z")
    expect_totals(table, Ben=53, Cy=47, Ana=11)


def test_the_challenge_of_a_corrected_word_can_be_removed(table):
    tap_word(table, "ox", "Ana challenges")
    press(table, "Correct the hand of Ben")
    release = hold_call(table, "**/tables/score")
    enter(table, "Ben", "zoo")
    button(table, "Remove the challenge").focus()
    # The score arrives, and redraws the button, just before Enter is pressed.
    release()
    expect(seat(table, "Ben")).to_contain_text("Scores 18")
    table.keyboard.press("Enter")
    expect(seat(table, "Ben")).not_to_contain_text("challenged")


def test_play_goes_on_without_a_connection_and_the_totals_catch_up(table):
    table.context.set_offline(True)
    button(table, "Next round").click()
    play(table, ROUNDS[1])
    expect(table.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(table.get_by_text("These are out of date")).to_be_visible()
    button(table, "Next round").click()
    seat(table, "Ben").get_by_label("Words").fill("qui")
    table.context.set_offline(False)
    expect_totals(table, Ben=53, Cy=47, Ana=25)
    break_calls(table, "**/v1/**")
    table.reload()
    expect(seat(table, "Ben").get_by_label("Words")).to_have_value("qui")


def test_house_rules_are_changed_in_play_and_nothing_is_lost(table):
    button(table, "Players and house rules").click()
    table.get_by_label("Players, one to a line").fill(f"Ana, Ben, {NASTY}")
    table.get_by_label("never score below 0").uncheck()
    set_rules(table, first_size=5)
    button(table, "Save").click()
    expect(seat(table, NASTY).get_by_role("alert")).to_contain_text("this round has 5")
    button(table, "Players and house rules").click()
    set_rules(table, first_size=3, bonuses="")
    button(table, "Save").click()
    expect_totals(table, Ana=14, Ben=0, **{NASTY: -34})


@pytest.mark.parametrize(
    ("names", "ana", "ben"),
    [("Ben, Cy, Ana", "Ana", "Ben"), ("Ben, Anna, Cy", "Anna", "Ben"), ("Cy, Bo, Al", "Al", "Bo")],
)
def test_hands_and_challenges_move_with_their_players(table, names, ana, ben):
    tap_word(table, "quit", "Ben challenges")
    expect_totals(table, Ana=24, Cy=0, Ben=-14)
    button(table, "Players and house rules").click()
    table.get_by_label("Players, one to a line").fill(names)
    break_calls(table, "**/tables/score")
    press(table, "Save")
    expect(table.locator("#totals")).not_to_contain_text("24")
    table.unroute_all()
    press(table, "Try again")
    expect_totals(table, **{ana: 24, "Cy": 0, ben: -14})
    expect(seat(table, ana)).to_contain_text(f"{ben} challenged “quit”")


@pytest.mark.parametrize(("names", "message"), [([], "from 1 to 8"), (["Al", "al"], "Two players")])
def test_the_players_are_checked(page, names, message):
    start(page, names)
    expect(problem_beside(page.get_by_label("Players, one"))).to_contain_text(message)


def test_a_word_that_is_not_family_safe_is_masked_and_a_game_keeps_its_word_list(page):
    start(page, ["Ana"], first_size=4)
    enter(page, "Ana", "shit")
    expect(seat(page, "Ana").locator(".cards")).to_have_text("s3***not family-safe, \u221215")
    page.get_by_label("Family-safe").uncheck()
    settle(page)
    expect_totals(page, Ana=0)
    expect(button(page, "Use the one at the top")).to_be_in_viewport()
    press(page, "Use the one at the top")
    press(page, "Change the word list")
    expect_totals(page, Ana=15)


def test_a_new_game_keeps_the_old_one(table):
    button(table, "New game").click()
    button(table, "Back to the game").press("Enter")
    expect_totals(table, Ana=24, Ben=0, Cy=0)
    button(table, "New game").click()
    table.get_by_label("Players, one to a line").fill("Di")
    button(table, "Start the game").press("Enter")
    expect_totals(table, Di=0)
    table.reload()
    button(table, "New game").click()
    table.get_by_role("button", name="Bring it back: Ana, Ben and Cy").press("Enter")
    expect_totals(table, Ana=24, Ben=0, Cy=0)


def test_a_game_fits_the_screen_with_text_at_twice_the_size(page):
    store(page, (DATA / "released/tables.json").read_text().replace("Ana", "W" * 30))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for name in ("Round 2", "Round 3", "Players and house rules"):
        button(page, name).press("Enter")
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name


def test_two_tabs_keep_one_game(table):
    tab = table.context.new_page()
    tab.goto("/")
    open_panel(tab, "Keep score")
    button(tab, "Next round").click()
    enter(tab, "Ben", "jazz")
    enter(table, "Ana", *ROUNDS[1][0])
    enter(tab, "Cy", *ROUNDS[1][2])
    expect_totals(table, Ben=53, Cy=47, Ana=25)


def store(page, text):
    page.goto("/#table")
    page.evaluate("([key, text]) => (localStorage[key] = text)", [KEY, text])
    page.reload()


def test_games_in_version_1_open_whole(page):
    stored = (DATA / "released/tables.json").read_text()
    store(page, stored)
    expect(heading(page, "Round 3 of 8")).to_be_visible()
    expect_totals(page, Ben=53, Ana=25, Cy=-43)
    expect(seat(page, "Ben").get_by_label("Words")).to_have_value("qui")
    assert json.loads(page.evaluate("(key) => localStorage[key]", KEY)) == json.loads(stored)
    button(page, "New game").click()
    page.get_by_role("button", name="Bring it back: Di").press("Enter")
    expect_totals(page, Di=23)
    button(page, "Next round").press("Enter")
    expect(page.locator("#round-deal")).to_have_text("Deal 4 cards each. Di leads.")


def test_version_1_keeps_its_totals_with_none_left_and_a_word_laid_twice(page):
    store(page, json.dumps(json.loads((DATA / "released/weeks.json").read_text())["storage"][KEY]))
    expect_totals(page, Ana=44, Ben=-17)


@pytest.mark.parametrize("text", ['{"version": 1, "games": [{}]}', '{"version": 3}'])
def test_what_cannot_be_opened_is_left_as_it_is(page, text):
    store(page, text)
    start(page, ["Ana"])
    enter(page, "Ana", "cat")
    expect_totals(page, Ana=13)
    expect(page.get_by_role("alert")).to_contain_text("has been left as it is")
    assert page.evaluate("(key) => localStorage[key]", KEY) == text
