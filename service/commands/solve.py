"""Finds the best play of a rack, a board, a Quiddler hand or a solitaire.

wordlane solve jeggatcnoo
wordlane solve --lexicon es-2026 'i[ch]eeasbmoo'
wordlane solve --seed 2026-W52 --lexicon common --title "Week 1" -o answer.png
wordlane solve --cards qu,i,z,th,e,v --must-discard
wordlane solve --game solitaire --seed 2026-W52
wordlane solve --piles "l,q o,x j,i o,t e,th l,b t,o i,h"
wordlane solve - < racks.txt > answers.jsonl
"""

import argparse
import re
from collections.abc import Iterator

import orjson

import wordlane
from schemas.bowling import BoardRequest, RackRequest
from schemas.common import WithMinLength
from schemas.quiddler import PuzzleHandRequest, SolveHandRequest
from service.commands import flags, output, solitaire
from service.commands.progress import spinner
from wordlane.bowling.inputs import RACK
from wordlane.bowling.tiles import FRAMES, RACK_SIZE
from wordlane.pictures.rendering import Picture, read_title
from wordlane.pictures.rows import laid_picture, play_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.support.decoding import decode
from wordlane.support.errors import InputError, format_list
from wordlane.words.inputs import in_language

_FIELDS = {
    "seed": "the board that this seed deals, or with --game the hand or the solitaire",
    "racks": "a board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    "must_discard": "one of the cards must be discarded",
    "goal": "for cards: points (default), go_out, most_words or longest_word",
    **solitaire.FIELDS,
    **flags.WORDS,
}
_BATCH_SIZE = 5_000
# A bracketed tile, a blank, or a letter with any separate accents.
_TYPED_TILE = re.compile(r"\[\w+\]|[?*.]|\w[\u0300-\u036f]*")
_Flags = list[tuple[str, str]]


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tiles",
        metavar="RACK",
        nargs="*",
        help="ten tiles, with _ for a blank; - reads racks, one a line, and writes JSON lines",
    )
    parser.add_argument(
        "--game", choices=("bowling", "quiddler", "solitaire"), help="bowling by default"
    )
    flags.add_fields(parser, _FIELDS)
    output.add_picture_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    given, typed = flags.as_parameters(arguments), " ".join(arguments.tiles)
    if typed == "-":
        if arguments.output:
            raise InputError("-o is not for racks from standard input")
        _solve_lines(given)
        return
    if typed:
        given += _rack_or_board(typed)
    names = dict(given)
    if arguments.game == "solitaire" or "piles" in names:
        solitaire.solve(arguments, given)
        return
    if "rack" in names:
        solve = _rack
    elif arguments.game == "quiddler" or "cards" in names:
        solve = _hand
    elif names.keys() & {"seed", "racks"}:
        solve = _board
    else:
        raise InputError(
            "give a rack, --seed, --racks, --cards or --piles; see wordlane solve --help"
        )
    with spinner("Solving"):
        answer, picture = solve(arguments, given)
    output.save_pictures(picture.render, arguments.output)
    if arguments.format == "json":
        output.write_json(answer)
    else:
        output.write_text(picture.render("txt").decode())


def _rack_or_board(typed: str) -> _Flags:
    """Read the positional arguments as a board if they have 100 tiles, and otherwise as a rack."""
    tiles = _TYPED_TILE.findall(typed)
    if len(tiles) == FRAMES * RACK_SIZE:
        starts = range(0, len(tiles), RACK_SIZE)
        return [("racks", "".join(tiles[start : start + RACK_SIZE])) for start in starts]
    return [("rack", typed)]


def _rack(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    fields = flags.load_fields(RackRequest(), given, "one rack")
    best = wordlane.solve_rack(**fields)
    return best, play_picture(best, read_title(arguments.title), flags.vocabulary(fields))


def _board(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    fields = flags.load_fields(BoardRequest(), given, "a board")
    game, title = wordlane.solve_bowling_game(**fields), read_title(arguments.title)
    return game, sheet_picture(game, title, flags.vocabulary(fields), best=True)


def _hand(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    seed = dict(given).get("seed")
    if seed is not None:
        dealing = [flag for flag in given if flag[0] in ("seed", "size", "cards")]
        deal = flags.load_fields(PuzzleHandRequest(), dealing, "a hand")
        cards = PuzzleHand(deal.get("cards"), seed, deal["size"]).cards
        given = [flag for flag in given if flag not in dealing] + [("cards", ",".join(cards))]
    fields = flags.load_fields(SolveHandRequest(), given, "these cards")
    best = wordlane.solve_hand(**fields)
    return best, laid_picture(best, read_title(arguments.title), flags.vocabulary(fields))


def _solve_lines(given: _Flags) -> None:
    """Solve each line of standard input. A bad line gets an `error`, and the command then fails."""
    options = flags.load_fields(WithMinLength(), given, "racks from standard input")
    with flags.read_files("-") as (file,):
        lines = [
            (n, line)
            for n, line in enumerate(decode(file.data).text.split("\n"), 1)
            if line.strip()
        ]
    read_rack = in_language(RACK, options["lexicon"].language)
    failed: list[str] = []

    def solved(some: list[tuple[int, str]]) -> Iterator[object]:
        racks, faults = {}, {}
        for number, line in some:
            try:
                racks[number] = read_rack(line.strip().strip('"'))
            except InputError as error:
                faults[number] = f"the rack {flags.with_flags(error.message)}"
        results = iter(wordlane.solve_racks(racks.values(), **options).results if racks else ())
        for number, _ in some:
            if number in faults:
                failed.append(str(number))
            yield next(results) if number in racks else {"line": number, "error": faults[number]}

    def pieces() -> Iterator[bytes]:
        for start in range(0, len(lines), _BATCH_SIZE):
            with spinner(f"Racks solved: {start:,} of {len(lines):,}"):
                results = list(solved(lines[start : start + _BATCH_SIZE]))
            yield b"".join(orjson.dumps(each) + b"\n" for each in results)

    output.write(pieces())
    if failed:
        raise InputError(
            f"could not read the rack on line {format_list(failed)}; the output says why"
        )
