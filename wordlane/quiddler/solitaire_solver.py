"""Finds the best game of Quiddler solitaire with piles of up to two cards, by branch and bound.

Moving a card only uncovers the one below it, so the move can wait until a word needs that card.
A position is then just the subset of the 16 cards that remains, and a word can be played if it
needs no more covered cards than there are empty places.

One look-up in the card index tells which of the 65,536 subsets are words. Dynamic programming then
gives the most that each subset could gain if all its cards were face up. That upper bound is
usually reached, so the depth-first search that respects the piles visits few positions.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import MIN_CARDS_IN_WORD, POINTS
from wordlane.quiddler.solitaire import PILE_COUNT, SolitaireMove, length_bonus
from wordlane.quiddler.solver import Subsets
from wordlane.words.keys import NO_WORD
from wordlane.words.subsets import sums, totals
from wordlane.words.vocabulary import Vocabulary

MAX_SOLVED_DEPTH = 2
Integers = NDArray[np.int64]

# Ties are broken by a penalty for each word that is rare or offensive. A game has at most eight
# words, so one offensive word outweighs all the rare ones, and one point outweighs every penalty.
_PENALTY_BY_TIER = np.array([0, 1, 9])
_UNITS_PER_POINT = 100
_BONUS_BY_LENGTH = np.array([length_bonus(letters) for letters in range(2 * PILE_COUNT + 1)])


def best_moves(piles: Sequence[Sequence[str]], vocabulary: Vocabulary) -> list[SolitaireMove]:
    # High-scoring cards are in few words, and giving them the high bits makes the bounds cheaper.
    places = sorted(
        ((pile, level) for pile, cards in enumerate(piles) for level in range(len(cards))),
        key=lambda place: POINTS[piles[place[0]][place[1]]],
    )
    table = Subsets([piles[pile][level] for pile, level in places], vocabulary, must_discard=False)
    bit_piles = [
        [1 << places.index((pile, level)) for level in range(len(cards))]
        for pile, cards in enumerate(piles)
    ]
    words, gains = _words_and_gains(table)
    bounds, is_needed = _upper_bounds(words, gains, len(places))
    best_words = _search(bit_piles, words[is_needed], gains[is_needed], bounds)
    return [move for word in best_words for move in _play(word, bit_piles, table)]


def _words_and_gains(table: Subsets) -> tuple[Integers, Integers]:
    """List the subsets that are words, with how much each adds to the score."""
    words = np.flatnonzero(table.tiers < NO_WORD)
    sizes = np.bitwise_count(words)
    words = words[(sizes >= MIN_CARDS_IN_WORD) & (sizes <= PILE_COUNT)]
    # A card that is laid counts twice, because it is no longer deducted.
    points = 2 * totals([POINTS[card] for card in table.cards])[words]
    points += _BONUS_BY_LENGTH[table.lengths()[words]]
    return words, _UNITS_PER_POINT * points - _PENALTY_BY_TIER[table.tiers[words]]


def _upper_bounds(
    words: Integers, gains: Integers, card_count: int
) -> tuple[Integers, NDArray[np.bool_]]:
    """Compute the most that each subset can gain, ignoring which cards are covered.

    Also flag the words that are needed. A word is not, if shorter words made of its cards gain as
    much: they can be played whenever it can.
    """
    bounds = np.zeros(1 << card_count, np.int64)
    is_needed, sizes = np.zeros(len(words), bool), np.bitwise_count(words)
    for card in range(card_count):
        # The subsets whose highest bit is this card either leave it out or have it in a word.
        bounds[1 << card : 2 << card] = bounds[: 1 << card]
        lower_bits = 1 << np.arange(card)
        for size in range(MIN_CARDS_IN_WORD, min(card + 1, PILE_COUNT) + 1):
            batch = np.flatnonzero((words >> card == 1) & (sizes == size))
            batch = batch[gains[batch] > bounds[words[batch]]]
            if not len(batch):
                continue
            is_needed[batch] = True
            word, gain = words[batch, None], gains[batch, None]
            free_bits = lower_bits[np.nonzero(word & lower_bits == 0)[1]]
            rests = sums(free_bits.reshape(len(batch), -1).view(np.uint64)).view(np.int64)
            np.maximum.at(bounds, (word | rests).ravel(), (gain + bounds[rests]).ravel())
    return bounds, is_needed


def _search(
    piles: Sequence[Sequence[int]], words: Integers, gains: Integers, bounds: Integers
) -> list[int]:
    """Find the words to play, in order. Each card in `piles` is given as its bit."""
    best_gain, best_words = 0, list[int]()
    gain_on_reaching = np.full(len(bounds), -1)
    pile_masks = list(map(sum, piles))
    stacks = [(sum(pile), pile[1]) for pile in piles if len(pile) > 1]

    def visit(left: int, gained: int, played: list[int], words: Integers, gains: Integers) -> None:
        nonlocal best_gain, best_words
        if gained > best_gain:
            best_gain, best_words = gained, played
        fits = words & ~left == 0
        words, gains = words[fits], gains[fits]
        covered = sum(bottom for both, bottom in stacks if left & both == both)
        empty_places = sum(not left & mask for mask in pile_masks)
        rests, reached = left - words, gained + gains
        ceilings = reached + bounds[rests]
        moves = np.flatnonzero(
            (np.bitwise_count(words & covered) <= empty_places)
            & (ceilings > best_gain)
            & (reached > gain_on_reaching[rests])
        )
        for move in moves[np.argsort(-ceilings[moves], kind="stable")].tolist():
            if ceilings.item(move) <= best_gain:
                break
            rest, total = rests.item(move), reached.item(move)
            if total > gain_on_reaching.item(rest):
                gain_on_reaching[rest] = total
                visit(rest, total, [*played, words.item(move)], words, gains)

    visit(len(bounds) - 1, 0, [], words, gains)
    return best_words


def _play(word: int, piles: list[list[int]], table: Subsets) -> list[SolitaireMove]:
    """Take a word's cards off the piles, and return the moves that do it."""
    moves: list[SolitaireMove] = []
    for number, pile in enumerate(piles):
        if len(pile) > 1 and pile[1] & word:
            moves.append({"pile": number, "to": piles.index([])})
            piles[piles.index([])].append(pile.pop(0))
    numbers = []
    for card in table.spelling(word):
        number = next(
            number
            for number, pile in enumerate(piles)
            if pile and pile[0] & word and table.cards_in(pile[0]) == (card,)
        )
        del piles[number][0]
        numbers.append(number)
    return [*moves, {"piles": numbers}]
