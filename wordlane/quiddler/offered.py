"""The library's functions for Quiddler. Each checks its input, and gives the API's answer."""

from collections.abc import Iterable

from wordlane.checks import at, flag
from wordlane.quiddler import answers, inputs
from wordlane.quiddler.advice import Advice, advise
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.hand import play
from wordlane.quiddler.solver import Goal, solve
from wordlane.quiddler.value import Preference, Supply
from wordlane.words.inputs import PLAYED_WORDS, WORD, vocabulary_of
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import DEFAULT_LEXICON


def value_word(
    word: str,
    *,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.WordValue:
    """A word's value and its cards."""
    return answers.valued_word(
        at("word", WORD, word),
        at("max_cards", inputs.MAX_CARDS, max_cards),
        at("prefer", inputs.PREFERENCE, prefer),
        at("supply", inputs.SUPPLY, supply),
        vocabulary_of(lexicon, allow, deny, family_safe),
    )


def score_hand(
    cards: Iterable[str],
    words: Iterable[str],
    *,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.ScoredHand:
    """The words claimed from a hand, judged. One that breaks a rule is listed in `rejected`."""
    return answers.scored_hand(
        at("cards", inputs.HAND, cards),
        at("words", PLAYED_WORDS, words),
        vocabulary_of(lexicon, allow, deny, family_safe),
    )


def solve_hand(
    cards: Iterable[str],
    *,
    must_discard: bool = False,
    goal: Goal = "points",
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.SolvedHand:
    """A hand's best play."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe)
    hand = at("cards", inputs.HAND_TO_SOLVE, cards)
    inputs.check_hand_to_solve(hand, at("must_discard", flag, must_discard))
    best = solve(hand, vocabulary, must_discard, at("goal", inputs.GOAL, goal))
    return answers.solved_hand(play(hand, *best), vocabulary)


def advise_turn(
    cards: Iterable[str],
    top_discard: str,
    *,
    seen: Iterable[str] = (),
    final_turn: bool = False,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> Advice:
    """Whether to take the top discard or draw: exact, one turn ahead."""
    return advise(
        at("cards", inputs.HAND_BEFORE_DRAWING, cards),
        at("top_discard", inputs.CARD, top_discard),
        at("seen", inputs.SEEN, seen),
        at("final_turn", flag, final_turn),
        vocabulary_of(lexicon, allow, deny, family_safe),
    )
