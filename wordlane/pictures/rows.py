"""Draws rows of cards or tiles: a Quiddler hand, or the best play of a hand or a rack."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wordlane.bowling.frame import Play
from wordlane.pictures.rendering import Picture
from wordlane.quiddler.cards import POINTS, points_of
from wordlane.quiddler.hand import Hand
from wordlane.support.errors import plural
from wordlane.words.masking import safe_display_order
from wordlane.words.vocabulary import Vocabulary

_CARDS_ACROSS = 5


class Row(NamedTuple):
    faces: Sequence[str]
    caption: str = ""


def hand_picture(cards: Sequence[str], title: str | None, vocabulary: Vocabulary) -> Picture:
    half = ceil(len(cards) / 2) if len(cards) > _CARDS_ACROSS else len(cards)
    cards = safe_display_order(cards, vocabulary, [half])
    summary = f"{len(cards)} cards, {points_of(cards)} points"
    return _picture("Quiddler", [Row(cards[:half]), Row(cards[half:])], summary, title, vocabulary)


def laid_picture(hand: Hand, title: str | None, vocabulary: Vocabulary) -> Picture:
    rows = [
        *(Row(laid.cards, f"{laid.word}, +{laid.points}") for laid in hand.laid),
        Row(safe_display_order(hand.unused, vocabulary), f"left over, -{hand.penalty}"),
        Row([hand.discard] if hand.discard else [], "discard"),
    ]
    summary = f"Score {hand.score}"
    if hand.goes_out:
        summary += ", going out"
    return _picture("Quiddler", rows, summary, title, vocabulary)


def play_picture(play: Play, title: str | None, vocabulary: Vocabulary) -> Picture:
    language = vocabulary.language
    rows = [Row(language.word_tiles(w), f"{w}, {language.length(w)}") for w in play.words]
    rows.append(Row(safe_display_order(language.rack_tiles(play.unused), vocabulary), "unused"))
    blanks = f", _ is {' and '.join(play.blanks)}" if play.blanks else ""
    summary = f"{plural(play.pins, 'pin')}, {play.classification} ({play.mark}){blanks}"
    return _picture("Word bowling", rows, summary, title, vocabulary)


def _picture(
    game: str, rows: list[Row], summary: str, title: str | None, vocabulary: Vocabulary
) -> Picture:
    values = {
        "game": game,
        "rows": [row for row in rows if row.faces],
        "points": POINTS if game == "Quiddler" else {},
        "summary": summary,
    }
    return Picture("rows", vocabulary, values, title)
