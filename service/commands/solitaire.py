"""The part of `wordlane solve` that reads a solitaire's piles and prints its best game."""

import argparse
import re
from collections.abc import Iterator

import wordlane
from schemas.solitaire import SolitaireRequest
from service.commands import flags, output
from wordlane.quiddler.cards import points_of, read_card
from wordlane.quiddler.inputs import solitaire_piles
from wordlane.quiddler.notation import as_cards
from wordlane.quiddler.solitaire import PILE_COUNT, Solitaire, SolvedSolitaire
from wordlane.quiddler.solitaire_solver import MAX_SOLVED_DEPTH
from wordlane.support.errors import InputError

FIELDS = {"piles": 'a solitaire\'s eight piles, top card first: "l,q o,x j,i ..."; - is a gap'}


def solve(arguments: argparse.Namespace, given: list[tuple[str, str]]) -> None:
    if arguments.output:
        raise InputError("-o is not for solitaire")
    typed = " ".join(text for name, text in given if name == "piles")
    others = [(name, text) for name, text in given if name != "piles"]
    as_json = {"piles": _read_piles(typed)} if typed else {}
    fields = flags.load_fields(SolitaireRequest(), others, "solitaire", **as_json)
    best = wordlane.solve_solitaire(**fields)
    if arguments.format == "json":
        output.write_json(best)
        return
    piles = solitaire_piles(fields.get("piles"), fields.get("seed"), fields["depth"])
    lines = _describe(best, Solitaire(piles, flags.vocabulary(fields)))
    output.write_text("".join(f"{line}\n" for line in lines))


def _read_piles(text: str) -> list[list[str]]:
    texts = re.split(r"[\s;/]+", re.sub(r"\s*,\s*", ",", text).strip(" ;/"))
    if len(texts) != PILE_COUNT:
        raise InputError(
            f"--piles: has {len(texts)}, needs {PILE_COUNT}, with commas between a pile's cards and"
            ' spaces between piles: "l,q o,x j,i ..."'
        )
    piles = [[] if pile == "-" else pile.split(",") for pile in texts]
    for number, pile in enumerate(piles, 1):
        try:
            if len(pile) > MAX_SOLVED_DEPTH:
                raise InputError(f"has {len(pile)} cards; the most is {MAX_SOLVED_DEPTH}")
            pile[:] = map(read_card, pile)
        except InputError as error:
            raise InputError(f"--piles: pile {number}: {error}") from None
    return piles


def _describe(best: SolvedSolitaire, game: Solitaire) -> Iterator[str]:
    """Number the piles from 1, as a person would."""
    for number, pile in enumerate(game.piles, 1):
        yield f"Pile {number}: {' over '.join(map(str.upper, pile)) or 'empty'}"
    yield ""
    for step, move in enumerate(best.moves, 1):
        game.play([move])
        if "piles" in move:
            word, numbers = game.laid[-1], ", ".join(str(pile + 1) for pile in move["piles"])
            points = f"{word.points} points" + (f" + {word.bonus} bonus" if word.bonus else "")
            yield f"{step}. Lay {as_cards(word.cards).upper()} from piles {numbers}: {points}"
        else:
            card = game.piles[move["to"]][0].upper()
            yield f"{step}. Move {card} from pile {move['pile'] + 1} to place {move['to'] + 1}"
    if best.unused:
        yield f"Cards left: {', '.join(best.unused).upper()}: -{points_of(best.unused)} points"
    yield f"Best score: {best.score} ({best.lexicon})"
