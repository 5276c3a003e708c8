"""Files of entries are read in the lexicon's language."""

import pytest

import wordlane
from tests.entries.sheets import chat, numbered, sheet
from tests.support import FRAME_HEADERS

WRITERS = {
    "sheet": lambda games: sheet([["Nombre", *FRAME_HEADERS], *([n, *x] for n, x in games)]),
    "numbered": lambda games: chat(*((name, numbered(game).upper()) for name, game in games)),
    "unnumbered": lambda games: chat(*((name, " / ".join(game)) for name, game in games)),
}


@pytest.mark.parametrize("style", WRITERS)
@pytest.mark.parametrize("lexicon", ["es-2026", "fr-2026", "nl-2026"])
def test_a_best_game_is_read_whole(lexicon, style):
    best = wordlane.solve_bowling_game(seed="semana-1", lexicon=lexicon)
    game = [" ".join(frame.words) for frame in best.frames]
    file = WRITERS[style]([("Inés Pardo", game), ("Joël Roux", game[:9])])
    board = wordlane.import_bowling_entries(file.encode(), seed="semana-1", lexicon=lexicon)
    assert (board.results[0].total, board.warnings) == (best.total, [])
    assert [list(map(" ".join, each.read)) for each in board.results] == [game, [*game[:9], ""]]


@pytest.mark.parametrize(
    ("rack", "text", "words"),
    [
        ("[ch]o[rr]oañoiet", "CHORRO y AÑO", ["chorro", "año"]),
        ("[ch]o[rr]oañoiet", "ch-o-rr-o, a(ñ)o", ["chorro", "año"]),
        ("[ch]o[rr]oañoiet", "[CH]O[RR]OAÑOIET: chorro año", ["chorro", "año"]),
        ("[ch]o[rr]oañoiet", "chorro an\u0303o", ["chorro", "año"]),
        ("[ch]o[rr]oañoiet", "chorro ano", ["chorro"]),
        ("_u[rr]oañoiet", "churro año (blank = ch)", ["churro", "año"]),
    ],
)
def test_spanish_tiles(rack, text, words):
    assert wordlane.read_frame(rack, text, lexicon="es-2026").words == words
