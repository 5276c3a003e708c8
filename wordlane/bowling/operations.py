"""The library's functions for word bowling."""

from collections.abc import Iterable, Sequence
from typing import Unpack

from wordlane.bowling import hiding, inputs, solver
from wordlane.bowling.answers import (
    BowlingBoard,
    BowlingDeal,
    BowlingDeals,
    BowlingGame,
    Figures,
    Hint,
    Option,
    RackWords,
    ReviewedGame,
    ScoredFrame,
    SolvedRack,
    SolvedRacks,
    Splits,
)
from wordlane.bowling.frame import classify, judge, play, rolls_of
from wordlane.bowling.game import Words, best_game, best_total, judge_game
from wordlane.bowling.inputs import Board, PlayedFrame, PlayedGame
from wordlane.bowling.layout import in_triangles
from wordlane.bowling.review import review
from wordlane.bowling.search import Difficulty, matching
from wordlane.bowling.splits import rack_words, splits
from wordlane.bowling.tiles import BLANK, RACK_SIZE, deal, off_the_bag
from wordlane.dealing import PREFIX, SEED
from wordlane.support.checks import at, flag
from wordlane.support.errors import FieldError
from wordlane.support.memoize import memoized
from wordlane.support.messages import field, message
from wordlane.words.clues import clues_for
from wordlane.words.everyday import everyday as everyday_part
from wordlane.words.inputs import LIMIT, OFFSET, PAGE_SIZE, PLAYED_WORDS, Range
from wordlane.words.options import BowlingOptions, vocabulary_of
from wordlane.words.vocabulary import Vocabulary


def solve_rack(rack: str, **options: Unpack[BowlingOptions]) -> SolvedRack:
    """Find a rack's best play and its options.

    The best play has the most pins and, among those, the longest first word.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = at("rack", inputs.RACK, rack)
    (plays,) = _solved([rack], vocabulary)
    return _solved_rack(rack, plays, vocabulary)


def solve_racks(racks: Iterable[str], **options: Unpack[BowlingOptions]) -> SolvedRacks:
    """Find the best play and the options of up to 10,000 racks."""
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = at("racks", inputs.MANY_RACKS, racks)
    # So many are quicker to solve together than to fetch from a cache.
    solved = zip(racks, solver.solve(racks, vocabulary), strict=True)
    return SolvedRacks(*vocabulary.echo, [_solved_rack(*each, vocabulary) for each in solved])


def list_splits(
    rack: str,
    *,
    min_pins: int = RACK_SIZE,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    **options: Unpack[BowlingOptions],
) -> Splits:
    """List every play of a rack.

    Each pair of words comes once, longer word first. Plays are ordered by pins and then by first
    roll, both falling, and then alphabetically.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack, min_pins = at("rack", inputs.RACK, rack), at("min_pins", inputs.MIN_PINS, min_pins)
    limit, offset = at("limit", LIMIT, limit), at("offset", OFFSET, offset)
    count, page = splits(rack, vocabulary, min_pins, offset, limit)
    return Splits(*vocabulary.echo, count, [play(rack, words) for words in page])


def list_rack_words(
    rack: str, *, limit: int = PAGE_SIZE, offset: int = 0, **options: Unpack[BowlingOptions]
) -> RackWords:
    """List every word in a rack.

    Longest first, then alphabetically.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    words = rack_words(at("rack", inputs.RACK, rack), vocabulary)
    page = words[at("offset", OFFSET, offset) :][: at("limit", LIMIT, limit)]
    return RackWords(*vocabulary.echo, len(words), page.astype(str).tolist())


def get_hint(
    rack: str, *, letters: int = 0, everyday: bool = True, **options: Unpack[BowlingOptions]
) -> Hint:
    """Hint at a rack's best play.

    Raise `letters` one at a time to give more of it away.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack, letters = at("rack", inputs.RACK, rack), at("letters", inputs.SHOWN_LETTERS, letters)
    among = everyday_part(vocabulary) if at("everyday", flag, everyday) else vocabulary
    (plays,) = _solved([rack], among)
    best = play(rack, plays[0])
    patterns = [word[:letters].ljust(len(word), BLANK) for word in best.words]
    clues = clues_for(best.words, vocabulary)
    return Hint(*vocabulary.echo, best.classification, best.rolls, patterns, clues)


def score_frame(rack: str, words: Iterable[str], **options: Unpack[BowlingOptions]) -> ScoredFrame:
    """Judge one frame."""
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = at("rack", inputs.RACK, rack)
    accepted, rejected = judge(rack, at("words", PLAYED_WORDS, words), vocabulary)
    return ScoredFrame(*vocabulary.echo, **vars(play(rack, accepted)), rejected=rejected)


def score_bowling_game(
    frames: Iterable[PlayedFrame] = (),
    *,
    seed: str | None = None,
    **options: Unpack[BowlingOptions],
) -> BowlingGame:
    """Score a full or unfinished game.

    With ten frames, bonuses that run past the end take the rolls of frames 1 and 2. With fewer,
    a frame that waits for a roll is `pending`.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    played = PlayedGame(at("frames", inputs.PLAYED_FRAMES, frames), seed)
    return BowlingGame(*vocabulary.echo, **vars(judge_game(played.racks, played.words, vocabulary)))


def review_bowling_game(
    frames: Iterable[PlayedFrame], *, seed: str | None = None, **options: Unpack[BowlingOptions]
) -> ReviewedGame:
    """Score a full game, and say what each frame missed.

    Each gain is for changing that frame alone, so gains do not add up to the best total.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    played = PlayedGame(at("frames", inputs.ALL_FRAMES, frames), seed)
    game = judge_game(played.racks, played.words, vocabulary)
    solved = _solved_board(played.racks, vocabulary)
    return ReviewedGame(
        *vocabulary.echo,
        frames=review(game, solved),
        total=game.total,
        complete=game.complete,
        standard_bag=game.standard_bag,
        best_total=best_total(solved.whole),
        everyday_total=best_total(solved.everyday),
    )


def solve_bowling_game(
    racks: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    **options: Unpack[BowlingOptions],
) -> BowlingGame:
    """Find a board's best game.

    It is exact, and is not always each rack's best play.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = Board(racks, seed).racks
    return BowlingGame(*vocabulary.echo, **vars(best_game(racks, _solved(racks, vocabulary))))


def deal_board(seed: str, **options: Unpack[BowlingOptions]) -> BowlingDeal:
    """Deal a board.

    A seed always gives the same board. No words are given away.
    """
    return _dealt(at("seed", SEED, seed), vocabulary_of(options, BowlingOptions))


def find_deals(
    prefix: str,
    *,
    start: int = 1,
    limit: int = 1,
    best_total: Range | None = None,
    strikes: Range | None = None,
    spares: Range | None = None,
    everyday_total: Range | None = None,
    everyday_strikes: Range | None = None,
    everyday_spares: Range | None = None,
    **options: Unpack[BowlingOptions],
) -> BowlingDeals:
    """Find boards by how hard they are.

    The first that match every range given, among the seeds `{prefix}-{start}`,
    `{prefix}-{start + 1}` and so on. It tries 2,000 at most, and fewer where totals make each
    costly to try. If it finds too few, go on from `next`.
    """
    vocabulary, prefix = vocabulary_of(options, BowlingOptions), at("prefix", PREFIX, prefix)
    start, limit = at("start", inputs.FIRST_SEED, start), at("limit", inputs.BOARDS, limit)
    wanted = Difficulty(
        inputs.TOTALS.or_any("best_total", best_total),
        inputs.COUNTS.or_any("strikes", strikes),
        inputs.COUNTS.or_any("spares", spares),
        inputs.TOTALS.or_any("everyday_total", everyday_total),
        inputs.COUNTS.or_any("everyday_strikes", everyday_strikes),
        inputs.COUNTS.or_any("everyday_spares", everyday_spares),
    )
    numbers, after = matching(prefix, start, limit, wanted, vocabulary)
    deals = [_dealt(f"{prefix}-{number}", vocabulary) for number in numbers]
    return BowlingDeals(*vocabulary.echo, deals, after)


def set_board(
    racks: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    hide: Iterable[Iterable[str]] = (),
    **options: Unpack[BowlingOptions],
) -> BowlingBoard:
    """Check a board of one's own against the bag, or hide words in one.

    A board with hidden plays is one standard bag, and is the same for the same request. No seed
    deals it, so keep its `racks`.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks, plays = Board(racks, seed).racks, at("hide", inputs.HIDDEN_PLAYS, hide)
    hidden: list[hiding.Hidden] = []
    if plays:
        if not seed:
            detail = message(
                "goes with ", field("seed"), "; with ", field("racks"), ", leave it out"
            )
            raise FieldError(detail, "hide")
        racks, hidden = hiding.hide(seed, plays, vocabulary)
    extra, missing = off_the_bag(racks)
    return BowlingBoard(
        *vocabulary.echo,
        **vars(_figures(solver.solve_board(racks, vocabulary))),
        seed=None if plays else seed,
        racks=racks,
        standard_bag=not extra,
        extra=extra,
        missing=missing,
        hidden=hidden,
        layouts=in_triangles(racks, vocabulary),
    )


def _solved(racks: Sequence[str], vocabulary: Vocabulary) -> list[solver.Options]:
    # Sorted, so that the same tiles in any order are remembered as one.
    return memoized("rack", solver.solve, ["".join(sorted(rack)) for rack in racks], vocabulary)


def _solved_board(racks: Sequence[str], vocabulary: Vocabulary) -> solver.BoardOptions:
    return solver.BoardOptions(
        _solved(racks, vocabulary), _solved(racks, everyday_part(vocabulary))
    )


def _solved_rack(rack: str, plays: Sequence[Words], vocabulary: Vocabulary) -> SolvedRack:
    options = [Option([*rolls_of(words)], [*words]) for words in plays]
    return SolvedRack(*vocabulary.echo, **vars(play(rack, plays[0])), options=options)


def _dealt(seed: str, vocabulary: Vocabulary) -> BowlingDeal:
    racks = deal(seed)
    figures = _figures(_solved_board(racks, vocabulary))
    return BowlingDeal(
        *vocabulary.echo, seed, racks, **vars(figures), layouts=in_triangles(racks, vocabulary)
    )


def _figures(solved: solver.BoardOptions) -> Figures:
    figures = []
    for options in solved:
        best_plays = [classify(rolls_of(each[0])) for each in options]
        figures += [best_total(options), best_plays.count("strike"), best_plays.count("spare")]
    return Figures(*figures)
