"""Builds the values that the reader's stages take, with no file and no layout."""

from functools import cache

from tests.support import SEED
from wordlane.bowling.inputs import Board
from wordlane.competition.board_puzzle import BowlingPuzzle
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.reading.entries.classifying import classify_all
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.messages.message import Location, Message
from wordlane.reading.words.board import BoardStrategy
from wordlane.reading.words.hand import HandStrategy
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary


@cache
def vocabulary():
    return Vocabulary(shipped("letterpress"))


def board(racks=None):
    tiles = Board(racks, None if racks else SEED, vocabulary().language)
    return BoardStrategy(BowlingPuzzle(tiles, vocabulary()))


def hand(cards="qu i z th e c a t o x"):
    return HandStrategy(QuiddlerPuzzle(PuzzleHand(cards=cards.split()), vocabulary()))


def messages(*posts):
    """Make a message of each (author, text) or (author, text, other fields), in rows from 1."""
    return tuple(
        Message(Location(0, row), author, text, written=text, **(fields[0] if fields else {}))
        for row, (author, text, *fields) in enumerate(posts, 1)
    )


def classified(strategy, *posts):
    made = messages(*posts)
    return classify_all(made, strategy), Timeline(made)


def kinds(ledger):
    return [each.kind for each in ledger.submissions]


def frames(submission):
    return [" ".join(words) for words in submission.groups]
