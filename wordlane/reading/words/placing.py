"""Unnumbered pieces of text, given to the frames in order so that the tiles spell the most."""

from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import ASIDES, NOTHING, TALK
from wordlane.reading.words.evidence import Evidence
from wordlane.words.folding import words_of


class Chain(NamedTuple):
    merit: float
    texts: tuple[str, ...]  # each frame's, so far
    left_out: tuple[str, ...]


def placed(pieces: list[str], evidence: Evidence, late: bool = False) -> Chain:
    """A frame takes no piece, one, or two that are a word each.

    A piece that looks like a play costs more to leave out than to give to a frame that cannot
    spell it, so a wrong word keeps its place. `late` breaks every tie the other way, which shows
    whether a tie mattered.
    """
    piece_words = [[word for word in words_of(piece) if len(word) > 1] for piece in pieces]
    piece_words = [[word for word in words if word not in ASIDES] or words for words in piece_words]
    costs = list(map(_cost_of_leaving_out, piece_words))

    def keep(chains: dict[int, Chain], used: int, chain: Chain) -> None:
        rival = chains.get(used)
        if not rival or chain.merit > rival.merit or (late and chain.merit == rival.merit):
            chains[used] = chain

    def with_pieces_left_out(chains: dict[int, Chain]) -> dict[int, Chain]:
        for used, piece in enumerate(pieces):
            merit, texts, left_out = chains[used]
            keep(chains, used + 1, Chain(merit - costs[used], texts, (*left_out, piece)))
        return chains

    # The best chain for each number of pieces used.
    chains = with_pieces_left_out({0: Chain(0, (), ())})
    for reader in evidence.readers:
        longer: dict[int, Chain] = {}
        for used, (merit, texts, left_out) in sorted(chains.items()):
            keep(longer, used, Chain(merit, (*texts, ""), left_out))
            for count in _pieces_for_frame(piece_words, used):
                text = "\n".join(pieces[used : used + count])
                # Reading a sentence is slow, and most have nothing for most frames.
                is_sentence = len(piece_words[used]) > weights.WORD_PAIR
                if is_sentence and not evidence.spelling(text)[reader.place]:
                    continue
                cell = reader.read(text)
                if cell.is_played or costs[used]:
                    letters = cell.spelled if cell.is_played else 0
                    gain = letters * (1 if cell.telling else weights.TALK_LETTER)
                    if count > 1 and not reader.fits(cell.words):
                        gain -= weights.WRONG_PAIR
                    keep(longer, used + count, Chain(merit + gain, (*texts, text), left_out))
        chains = with_pieces_left_out(longer)
    return chains[len(pieces)]


def _pieces_for_frame(piece_words: list[list[str]], used: int) -> tuple[int, ...]:
    """How many of the next pieces a frame may take."""
    lengths = [len(words) for words in piece_words[used : used + weights.WORD_PAIR]]
    if lengths == [1, 1]:
        return (1, 2)
    return (1,) if lengths else ()


def _cost_of_leaving_out(words: list[str]) -> float:
    if not words:
        return weights.DASH_LEFT_OUT
    is_talk = TALK.issuperset(words) and " ".join(words) not in NOTHING
    return 0 if is_talk or len(words) > weights.WORD_PAIR else weights.LINE_LEFT_OUT
