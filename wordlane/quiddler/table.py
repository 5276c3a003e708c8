"""Scores a game played with real cards, with challenges and house rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.challenges import Challenge, resolve_challenges
from wordlane.quiddler.game import QuiddlerGame, Round, RoundHand, Scoresheet, check_names
from wordlane.quiddler.hand import JudgedHand, play, rejection_reason, shown_cards
from wordlane.quiddler.reported import ReportedHand, RoundContext, SpelledHand, spelled_hands
from wordlane.support.errors import FieldError, one_line, plural
from wordlane.support.messages import fact, field, message
from wordlane.words.vocabulary import Rejection, Vocabulary

Judge = Literal["challenged", "all"]


class ReportedRound(TypedDict):
    hands: list[ReportedHand]  # in the players' order
    challenges: NotRequired[list[Challenge]]


@dataclass(frozen=True)
class HouseRules:
    first_size: int
    last_size: int
    floor: bool
    judge: Judge

    @property
    def sizes(self) -> range:
        step = 1 if self.first_size <= self.last_size else -1
        return range(self.first_size, self.last_size + step, step)


@dataclass(slots=True)
class FallenWord(Rejection):
    """A word that was laid and then rejected."""

    cards: Annotated[list[str], "The word's cards, which are also listed in `unused`."]


@dataclass
class TableHand(RoundHand):
    score: Annotated[int, "`net`, or with `floor` the greater of `net` and 0."]
    rejected: list[FallenWord]  # type: ignore[assignment]
    challenge_penalty: Annotated[int, "The points of the good words that this player challenged."]


@dataclass
class TableRound(Round):
    hands: list[TableHand]  # type: ignore[assignment]


@dataclass
class NextRound:
    size: Annotated[int, "The cards to deal to each player."]
    lead: Annotated[str, "The player who moves first."]


@dataclass
class TableGame(QuiddlerGame):
    rounds: list[TableRound]  # type: ignore[assignment]
    complete: Annotated[bool, "True if the last round has been played."]
    next: Annotated[
        NextRound | None, "The seat that moves next, or null when the round is complete."
    ]


def score_rounds(
    rounds: Sequence[ReportedRound], sheet: Scoresheet, rules: HouseRules, vocabulary: Vocabulary
) -> TableGame:
    players, sizes = sheet.players, rules.sizes
    _check_names(players)
    _check_length(len(rounds), sizes)
    scored = [
        _score_round(each, RoundContext(index, sizes[index], players, vocabulary), sheet, rules)
        for index, each in enumerate(rounds)
    ]
    complete = len(rounds) == len(sizes)
    next_round = (
        None if complete else NextRound(sizes[len(rounds)], players[len(rounds) % len(players)])
    )
    name = vocabulary.lexicon.name
    return TableGame(name, scored, sheet.standings(), complete, sheet.bonuses, next_round)


def _score_round(
    reported: ReportedRound, context: RoundContext, sheet: Scoresheet, rules: HouseRules
) -> TableRound:
    spelled = spelled_hands(reported["hands"], context)
    challenged: list[set[str]] = [set() for _ in spelled]
    penalties = [0] * len(spelled)
    for challenge in resolve_challenges(reported.get("challenges", ()), spelled, context):
        challenged[challenge.seat].add(challenge.word)
        if challenge.challenger is not None:
            penalties[challenge.challenger] += challenge.penalty
    judged = [
        _judged(*each, rules, context.vocabulary) for each in zip(spelled, challenged, strict=True)
    ]
    hands = [
        TableHand(**vars(hand), challenge_penalty=penalty)
        for hand, penalty in zip(sheet.add_round(judged, penalties), penalties, strict=True)
    ]
    return TableRound(hands, fits_deck(card for hand in spelled for card in hand.cards))


def _judged(
    hand: SpelledHand, challenged: Collection[str], rules: HouseRules, vocabulary: Vocabulary
) -> JudgedHand:
    standing = []
    rejected: list[Rejection] = []
    for place, cards in hand.words.items():
        word = "".join(cards)
        if fault := rejection_reason(word, vocabulary, rules.judge == "all" or word in challenged):
            shown = shown_cards(cards, vocabulary)
            rejected.append(FallenWord(place, "".join(shown), fault, shown))
        else:
            standing.append(cards)
    judged = JudgedHand(**vars(play(hand.cards, standing, None)), rejected=rejected)
    if not rules.floor:
        judged.score = judged.net
    return judged


def _check_names(players: Sequence[str]) -> None:
    """Refuse blank and repeated names. `Sam` and `Sam ` count as the same name."""
    seen = list(map(one_line, players))
    if "" in seen:
        raise FieldError("is blank; each player needs a name", "players", seen.index(""))
    check_names(seen)


def _check_length(played: int, sizes: range) -> None:
    if played > len(sizes):
        detail = message(
            "round ",
            fact("round", len(sizes) + 1),
            f" is too many: from {sizes[0]} cards to {sizes[-1]}, the game has",
            f" {plural(len(sizes), 'round')}; take it out, or change ",
            field("first_size"),
            " or ",
            field("last_size"),
        )
        raise FieldError(detail, "rounds", len(sizes))
