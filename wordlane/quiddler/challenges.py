"""Matches a table's challenges to the words that were laid, and works out the penalties."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict

from wordlane.quiddler.cards import points_of
from wordlane.quiddler.notation import Spelling, read_word
from wordlane.quiddler.reported import RoundContext, SpelledHand
from wordlane.support.errors import one_line, quoted
from wordlane.support.messages import joined, message
from wordlane.words.folding import fold


class Challenge(TypedDict):
    player: str
    word: str
    by: NotRequired[str | None]


class ResolvedChallenge(NamedTuple):
    seat: int
    word: str
    challenger: int | None
    # What the challenger loses: the word's points if it is good, and otherwise nothing.
    penalty: int


def resolve_challenges(
    challenges: Sequence[Challenge], hands: Sequence[SpelledHand], context: RoundContext
) -> list[ResolvedChallenge]:
    found: list[ResolvedChallenge] = []
    for index, challenge in enumerate(challenges):
        seat, by = _seat(challenge["player"], (index, "player"), context), challenge.get("by")
        copies = _matching_copies(challenge["word"], hands[seat], seat, index, context)
        word = "".join(copies[0])
        whose = message(context.name(seat), "'s ", context.quote(word))
        if any((each.seat, each.word) == (seat, word) for each in found):
            why = " is challenged twice; a word may be challenged once, so keep the first"
            raise context.error(["challenges", index, "word"], whose, why)
        challenger = None if by is None else _seat(by, (index, "by"), context)
        if challenger == seat:
            why = " is challenged by its own player; name another, or nobody"
            raise context.error(["challenges", index, "by"], whose, why)
        is_lost = challenger is not None and not context.vocabulary.rejection_reason(word)
        if is_lost and len(set(map(points_of, copies))) > 1:
            advice = "; it was laid both ways, so write the cards of the one that was challenged"
            which = message(
                "a challenge names ", context.name(seat), "'s ", context.list_spellings(copies)
            )
            raise context.error(["challenges", index, "word"], which, advice)
        penalty = points_of(copies[0]) if is_lost else 0
        found.append(ResolvedChallenge(seat, word, challenger, penalty))
    return found


def _seat(name: str, place: tuple[int, str], context: RoundContext) -> int:
    """Find a player's seat. Case, accents and spaces matter only if two names differ by them."""
    if name in context.players:
        return context.players.index(name)
    alike = [seat for seat, each in enumerate(context.players) if _plain(each) == _plain(name)]
    if len(alike) == 1:
        return alike[0]
    players = joined(", ", map(context.name, range(len(context.players))))
    found = f"a challenge names {quoted(name)}, who is not a player; give one of "
    raise context.error(["challenges", *place], found, players)


def _plain(name: str) -> str:
    return one_line(fold(name))


def _matching_copies(
    text: str, hand: SpelledHand, seat: int, index: int, context: RoundContext
) -> list[Spelling]:
    """Find the laid words that a challenge may mean. A player can lay a word more than once."""
    written = read_word(text)
    same_text = [hand.words[place] for place, typed in hand.as_typed.items() if typed == written]
    same_word = [cards for cards in hand.words.values() if "".join(cards) == written.word]
    same_cards = [cards for cards in same_word if cards == written.cards and not written.is_plain]
    if same_word:
        return same_text or same_cards or same_word
    others = joined(" or ", map(context.quote, dict.fromkeys(map("".join, hand.words.values()))))
    advice = message("challenge ", others, ", or ") if others else ""
    found = message(context.name(seat), " did not lay ", context.quote(written.word))
    raise context.error(
        ["challenges", index, "word"], found, "; ", advice, "take the challenge out"
    )
