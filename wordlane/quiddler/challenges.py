"""Which words a table's challenges are of, and who made each."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict

from wordlane.quiddler.notation import read_word
from wordlane.quiddler.reported import RoundAtTable, SpelledHand
from wordlane.support.errors import one_line, quoted
from wordlane.support.messages import joined, message
from wordlane.words.folding import fold


class Challenge(TypedDict):
    player: str
    word: str
    by: NotRequired[str | None]


class Challenged(NamedTuple):
    seat: int
    word: str
    # The word's place in `laid`.
    place: int
    challenger: int | None


def challenged_words(
    challenges: Sequence[Challenge], hands: Sequence[SpelledHand], at: RoundAtTable
) -> list[Challenged]:
    found: list[Challenged] = []
    for index, challenge in enumerate(challenges):
        seat, by = _seat(challenge["player"], (index, "player"), at), challenge.get("by")
        word, place = _word(challenge["word"], hands[seat], seat, index, at)
        whose = message(at.name(seat), "'s ", at.quote(word))
        if any((each.seat, each.word) == (seat, word) for each in found):
            why = " is challenged twice; a word may be challenged once, so keep the first"
            raise at.mistake(["challenges", index, "word"], whose, why)
        challenger = None if by is None else _seat(by, (index, "by"), at)
        if challenger == seat:
            why = " is challenged by its own player; name another, or nobody"
            raise at.mistake(["challenges", index, "by"], whose, why)
        found.append(Challenged(seat, word, place, challenger))
    return found


def _seat(name: str, place: tuple[int, str], at: RoundAtTable) -> int:
    """Case, accents and spaces matter only where they tell two players apart."""
    if name in at.players:
        return at.players.index(name)
    alike = [seat for seat, each in enumerate(at.players) if _plain(each) == _plain(name)]
    if len(alike) == 1:
        return alike[0]
    players = joined(", ", map(at.name, range(len(at.players))))
    found = f"a challenge names {quoted(name)}, who is not a player; give one of "
    raise at.mistake(["challenges", *place], found, players)


def _plain(name: str) -> str:
    return one_line(fold(name))


def _word(text: str, hand: SpelledHand, seat: int, index: int, at: RoundAtTable) -> tuple[str, int]:
    """Of a word that was laid twice, it is the first, unless the cards given are the other's."""
    written = read_word(text)
    laid = {place: "".join(cards) for place, cards in hand.words.items()}
    if places := [place for place, word in laid.items() if word == written.word]:
        exact = [p for p in places if not written.is_plain and hand.words[p] == written.cards]
        return written.word, (exact or places)[0]
    others = joined(" or ", map(at.quote, dict.fromkeys(laid.values())))
    advice = message("challenge ", others, ", or ") if others else ""
    found = message(at.name(seat), " did not lay ", at.quote(written.word))
    raise at.mistake(["challenges", index, "word"], found, "; ", advice, "take the challenge out")
