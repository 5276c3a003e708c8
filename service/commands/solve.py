"""Finds the best play of a rack, a board or a Quiddler hand.

wordlane solve jeggatcnoo
wordlane solve --seed 2026-W52 --lexicon common --title "Week 1" -o answer.png
wordlane solve --cards qu,i,z,th,e,v --must-discard
wordlane solve - < racks.txt > answers.jsonl
"""

import argparse
from collections.abc import Iterator

import orjson

from schemas.binding import built
from schemas.bowling import BoardRequest, RackRequest
from schemas.common import WithMinLength
from schemas.quiddler import PuzzleHandRequest, SolveHandRequest
from service.commands import flags, output
from service.commands.progress import progress
from wordlane.bowling import answers, solver
from wordlane.bowling.inputs import RACK, Board
from wordlane.bowling.tiles import FRAMES, RACK_SIZE, as_tiles
from wordlane.decoding import decode
from wordlane.errors import InputError, listed
from wordlane.pictures.rendering import Picture
from wordlane.pictures.rows import laid_picture, play_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.answers import solved_hand
from wordlane.quiddler.inputs import PuzzleHand, check_hand_to_solve
from wordlane.words.vocabulary import Vocabulary

_FIELDS = {
    "seed": "the board that this seed deals, or with --game quiddler the hand",
    "racks": "a board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    "must_discard": "one of the cards must be discarded",
    "goal": "for cards: points (default), go_out, most_words or longest_word",
    **flags.WORDS,
}
_LINES_AT_ONCE = 500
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
        answer, picture = _rack(arguments, given)
    elif arguments.game == "quiddler" or "cards" in names:
        answer, picture = _hand(arguments, given)
    elif names.keys() & {"seed", "racks"}:
        answer, picture = _board(arguments, given)
    else:
        raise InputError("give a rack, --seed, --racks or --cards; see wordlane solve --help")
    output.draw(picture, arguments.output)
    if arguments.format == "json":
        output.write_json(answer)
    else:
        output.write_text(picture.written("txt").decode())


def _rack(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    schema = RackRequest()
    fields = flags.loaded(schema, given, "one rack")
    vocabulary = built(Vocabulary, schema, fields)
    (best,) = answers.solved_racks([fields["rack"]], vocabulary).results
    return best, play_picture(best, output.title_of(arguments, None), vocabulary)


def _board(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    schema = BoardRequest()
    fields = flags.loaded(schema, given, "a board")
    board, vocabulary = built(Board, schema, fields), built(Vocabulary, schema, fields)
    game = answers.solved_game(board.racks, solver.solve(board.racks, vocabulary), vocabulary)
    return game, sheet_picture(game, output.title_of(arguments, board.seed), vocabulary, best=True)


def _hand(arguments: argparse.Namespace, given: _Flags) -> tuple[object, Picture]:
    seed = dict(given).get("seed")
    if seed is not None:
        dealing, deal = PuzzleHandRequest(), [f for f in given if f[0] in ("seed", "size", "cards")]
        cards = built(PuzzleHand, dealing, flags.loaded(dealing, deal, "a hand")).cards
        given = [flag for flag in given if flag not in deal] + [("cards", ",".join(cards))]
    schema = SolveHandRequest()
    fields = flags.loaded(schema, given, "these cards")
    cards, must_discard = fields["cards"], fields["must_discard"]
    check_hand_to_solve(cards, must_discard)
    vocabulary = built(Vocabulary, schema, fields)
    best = hand.play(cards, *hand_solver.solve(cards, vocabulary, must_discard, fields["goal"]))
    picture = laid_picture(best, output.title_of(arguments, seed), vocabulary)
    return solved_hand(best, vocabulary), picture


def _solve_lines(given: _Flags) -> None:
    """A line that is no rack gets an `error` in its place, and the command then fails."""
    schema = WithMinLength()
    vocabulary = built(Vocabulary, schema, flags.loaded(schema, given, "racks from standard input"))
    with flags.reading("-") as data:
        lines = [
            (n, line) for n, line in enumerate(decode(data).text.split("\n"), 1) if line.strip()
        ]
    failed: list[str] = []

    def solved(some: list[tuple[int, str]]) -> Iterator[object]:
        racks, faults = {}, {}
        for number, line in some:
            try:
                racks[number] = RACK(line.strip().strip('"'))
            except InputError as error:
                faults[number] = flags.without_url_hint(f"the rack {error}")
        results = iter(answers.solved_racks(list(racks.values()), vocabulary).results)
        for number, _ in some:
            if number in faults:
                failed.append(str(number))
            yield next(results) if number in racks else {"line": number, "error": faults[number]}

    def pieces() -> Iterator[bytes]:
        for start in range(0, len(lines), _LINES_AT_ONCE):
            progress.say(f"Racks solved: {start:,} of {len(lines):,}")
            results = solved(lines[start : start + _LINES_AT_ONCE])
            yield b"".join(orjson.dumps(each) + b"\n" for each in results)

    output.write(pieces())
    if failed:
        raise InputError(f"no rack is on line {listed(failed)}; the output says why")
