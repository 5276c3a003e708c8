"""Finds the best play of a rack, a board or a Quiddler hand.

wordlane solve jeggatcnoo
wordlane solve --seed 2026-W52 --lexicon common --title "Week 1" -o answer.png
wordlane solve --cards qu,i,z,th,e,v --must-discard
wordlane solve - < racks.txt > answers.jsonl
"""

import argparse
from collections.abc import Iterator

import orjson

import wordlane
from schemas.bowling import BoardRequest, RackRequest
from schemas.common import WithMinLength
from schemas.quiddler import PuzzleHandRequest, SolveHandRequest
from service.commands import flags, output
from service.commands.progress import working
from wordlane.bowling.inputs import RACK
from wordlane.bowling.tiles import FRAMES, RACK_SIZE
from wordlane.pictures.rendering import Picture, titled
from wordlane.pictures.rows import laid_picture, play_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.support.decoding import decode
from wordlane.support.errors import InputError, listed
from wordlane.words.tiles import as_tiles

_FIELDS = {
    "seed": "the board that this seed deals, or with --game quiddler the hand",
    "racks": "a board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    "must_discard": "one of the cards must be discarded",
    "goal": "for cards: points (default), go_out, most_words or longest_word",
    **flags.WORDS,
}
_LINES_AT_ONCE = 5_000
_Flags = list[tuple[str, str]]


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tiles",
        metavar="RACK",
        nargs="*",
        help="ten tiles, with _ for a blank; - reads racks, one a line, and writes JSON lines",
    )
    parser.add_argument("--game", choices=("bowling", "quiddler"), help="bowling by default")
    flags.add_fields(parser, _FIELDS)
    output.add_picture_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    given, typed = flags.given(arguments), " ".join(arguments.tiles)
    if typed == "-":
        if arguments.output:
            raise InputError("-o is not for racks from standard input")
        _solve_lines(given)
        return
    if len(tiles := as_tiles(typed)) == FRAMES * RACK_SIZE:
        given += [("racks", tiles[n : n + RACK_SIZE]) for n in range(0, len(tiles), RACK_SIZE)]
    elif typed:
        given.append(("rack", typed))
    names = dict(given)
    if "rack" in names:
        solve = _rack
    elif arguments.game == "quiddler" or "cards" in names:
        solve = _hand
    elif names.keys() & {"seed", "racks"}:
        solve = _board
    else:
        raise InputError("give a rack, --seed, --racks or --cards; see wordlane solve --help")
    with working("Solving"):
        answer, picture = solve(arguments, given)
    output.draw(picture.written, arguments.output)
    if arguments.format == "json":
        output.write_json(answer)
    else:
        output.write_text(picture.written("txt").decode())


def _rack(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    fields = flags.loaded(RackRequest(), given, "one rack")
    best = wordlane.solve_rack(**fields)
    return best, play_picture(best, titled(arguments.title, None), flags.vocabulary(fields))


def _board(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    fields = flags.loaded(BoardRequest(), given, "a board")
    game, title = wordlane.solve_bowling_game(**fields), titled(arguments.title, fields.get("seed"))
    return game, sheet_picture(game, title, flags.vocabulary(fields), best=True)


def _hand(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    seed = dict(given).get("seed")
    if seed is not None:
        dealing = [flag for flag in given if flag[0] in ("seed", "size", "cards")]
        deal = flags.loaded(PuzzleHandRequest(), dealing, "a hand")
        cards = PuzzleHand(deal.get("cards"), seed, deal["size"]).cards
        given = [flag for flag in given if flag not in dealing] + [("cards", ",".join(cards))]
    fields = flags.loaded(SolveHandRequest(), given, "these cards")
    best = wordlane.solve_hand(**fields)
    return best, laid_picture(best, titled(arguments.title, seed), flags.vocabulary(fields))


def _solve_lines(given: _Flags) -> None:
    """A line that is no rack gets an `error` in its place, and the command then fails."""
    options = flags.loaded(WithMinLength(), given, "racks from standard input")
    with flags.reading("-") as (file,):
        lines = [
            (n, line)
            for n, line in enumerate(decode(file.data).text.split("\n"), 1)
            if line.strip()
        ]
    failed: list[str] = []

    def solved(some: list[tuple[int, str]]) -> Iterator[object]:
        racks, faults = {}, {}
        for number, line in some:
            try:
                racks[number] = RACK(line.strip().strip('"'))
            except InputError as error:
                faults[number] = f"the rack {flags.with_flags(error.message)}"
        results = iter(wordlane.solve_racks(racks.values(), **options).results if racks else ())
        for number, _ in some:
            if number in faults:
                failed.append(str(number))
            yield next(results) if number in racks else {"line": number, "error": faults[number]}

    def pieces() -> Iterator[bytes]:
        for start in range(0, len(lines), _LINES_AT_ONCE):
            with working(f"Racks solved: {start:,} of {len(lines):,}"):
                results = list(solved(lines[start : start + _LINES_AT_ONCE]))
            yield b"".join(orjson.dumps(each) + b"\n" for each in results)

    output.write(pieces())
    if failed:
        raise InputError(f"no rack is on line {listed(failed)}; the output says why")
