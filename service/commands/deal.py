"""Deals, finds or checks a bowling board.

wordlane deal --seed 2026-W52 --title "Week 1" -o board.png
wordlane deal --prefix tough --strikes 0 --everyday-spares 3-5 --limit 5
wordlane deal --prefix class --everyday-strikes 1- --worksheet -o worksheet.svg
wordlane deal --seed winter --hide snowflake,reindeer+ox
wordlane deal --seed semana-1 --lexicon es-2026
wordlane deal --racks jeggatcnoo,uxdreicyre,...
"""

import argparse
import re
from functools import partial

import wordlane
from schemas.bowling import SearchRequest, SetBoardRequest
from schemas.loading import Fields
from service.commands import flags, output
from service.commands.progress import spinner
from wordlane.bowling import answers
from wordlane.bowling.layout import in_line
from wordlane.bowling.search import MAX_SEEDS_TRIED
from wordlane.competition.board_puzzle import bag_warnings
from wordlane.support.errors import InputError, plural
from wordlane.support.tables import Cell, text_table

_FIELDS = {
    "seed": "a name of letters, digits, - and _; it decides the board",
    "racks": "a board of your own: ten racks, comma-separated",
    "prefix": "search the seeds PREFIX-1, PREFIX-2 ... for the ranges below, such as 0, 3-5 or 1-",
    "start": "the first number to try (1)",
    "limit": "how many boards to find (1)",
    "best_total": "a range for the best total",
    "strikes": "a range for the racks that hold a strike",
    "spares": "a range for the racks whose best play is a spare",
    "everyday_total": "a range for the best total in everyday words",
    "everyday_strikes": "a range for the strikes in everyday words",
    "everyday_spares": "a range for the spares in everyday words",
    **flags.WORDS,
}
_FIGURES: list[Cell] = ["Best total", "Strikes", "Spares"]


def add_flags(parser: argparse.ArgumentParser) -> None:
    flags.add_fields(parser, _FIELDS)
    parser.add_argument(
        "--hide",
        metavar="PLAYS",
        action="append",
        default=[],
        help="with --seed, words to hide: commas separate racks, and + joins two in one rack",
    )
    parser.add_argument("--worksheet", action="store_true", help="draw it as a page to fill in")
    output.add_picture_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    if not (arguments.seed or arguments.racks or arguments.prefix):
        raise InputError("give --seed, --racks or --prefix; see wordlane deal --help")
    if arguments.worksheet and not arguments.output:
        raise InputError("--worksheet needs a file, such as -o worksheet.svg")
    if arguments.prefix:
        _search(arguments)
        return
    plays = [re.findall(r"[^+\s]+", play) for text in arguments.hide for play in text.split(",")]
    schema = SetBoardRequest()
    fields = flags.load_fields(
        schema,
        flags.as_parameters(arguments),
        "one board; see --prefix",
        hide=list(filter(None, plays)),
    )
    with spinner("Solving the board"):
        board = wordlane.set_board(**fields)
    remarks = [
        f"Frame {each.frame} hides {' + '.join(each.words)}."
        for each in sorted(board.hidden, key=lambda each: each.frame)
    ]
    if board.hidden:
        remarks.append("No seed deals this board, so keep its racks.")
    _show(arguments, board, board, fields, remarks)
    output.warn(*bag_warnings(board.racks, fields["lexicon"].language))


def _search(arguments: argparse.Namespace) -> None:
    if arguments.hide:
        raise InputError("--hide is not for a search; see --seed")
    schema = SearchRequest()
    fields = flags.load_fields(schema, flags.as_parameters(arguments), "a search with --prefix")
    limit = fields["limit"]
    if limit > 1 and arguments.output:
        raise InputError("-o draws one board; leave --limit out, or draw one by its --seed")
    with spinner("Trying boards"):
        found = _find_deals(fields)
    tried = found.next - fields["start"]
    go_on = f"of {tried:,} tried; widen a range, or go on with --start {found.next}"
    if not found.deals:
        raise InputError(f"no board matches, {go_on}")
    if limit == 1:
        _show(arguments, found, found.deals[0], fields, [])
    elif arguments.format == "json":
        output.write_json(found)
    else:
        rows: list[list[Cell]] = [["Seed", *_FIGURES, "Everyday total", "Strikes", "Spares"]]
        rows += [[deal.seed, *_whole(deal), *_everyday(deal)] for deal in found.deals]
        output.write_text("\n".join([*text_table(rows), ""]))
    if len(found.deals) < limit:
        output.warn(f"only {plural(len(found.deals), 'board')} found, {go_on}")


def _find_deals(fields: Fields) -> answers.BowlingDeals:
    """Search, and continue a slow search until it has tried as many seeds as a quick one."""
    found = wordlane.find_deals(**fields)
    while (wanted := fields["limit"] - len(found.deals)) and (
        found.next - fields["start"] < MAX_SEEDS_TRIED
    ):
        rest: Fields = {**fields, "start": found.next, "limit": wanted}
        more = wordlane.find_deals(**rest)
        found.deals, found.next = found.deals + more.deals, more.next
    return found


def _show(
    arguments: argparse.Namespace,
    answer: object,
    board: answers.BowlingDeal | answers.BowlingBoard,
    fields: Fields,
    remarks: list[str],
) -> None:
    which: Fields = {"seed": board.seed} if board.seed else {"racks": board.racks}
    draw = partial(wordlane.draw_board, **which, **flags.word_options(fields))
    output.save_pictures(
        lambda format: draw(format=format, title=arguments.title, worksheet=arguments.worksheet),
        arguments.output,
    )
    if arguments.format == "json":
        output.write_json(answer)
        return
    rows: list[list[Cell]] = [
        ["Words", *_FIGURES],
        ["all", *_whole(board)],
        ["everyday", *_everyday(board)],
    ]
    vocabulary = flags.vocabulary(fields)
    lines = [
        draw(format="txt").decode(),
        *text_table(rows),
        "",
        *([f"Seed: {board.seed}"] if board.seed else []),
        f"Racks: {','.join(in_line(rack, vocabulary) for rack in board.racks)}",
        *remarks,
    ]
    output.write_text("\n".join([*lines, ""]))


def _whole(board: answers.Figures) -> list[int]:
    return [board.best_total, board.strikes, board.spares]


def _everyday(board: answers.Figures) -> list[int]:
    return [board.everyday_total, board.everyday_strikes, board.everyday_spares]
