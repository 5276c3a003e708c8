"""The library's functions for word bowling."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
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
from wordlane.bowling.search import Difficulty, search_seeds
from wordlane.bowling.splits import rack_words, splits
from wordlane.bowling.tiles import BLANK, RACK_SIZE, bag_differences, deal
from wordlane.dealing import PREFIX, SEED
from wordlane.support.checks import flag, validate_field
from wordlane.support.errors import FieldError
from wordlane.support.memoize import memoized
from wordlane.support.messages import field, message
from wordlane.words.clues import clues_for
from wordlane.words.everyday import everyday as everyday_part
from wordlane.words.inputs import LIMIT, OFFSET, PAGE_SIZE, PLAYED_WORDS, Range, read_field
from wordlane.words.languages import Language
from wordlane.words.options import BowlingOptions, vocabulary_of
from wordlane.words.tiers import has_everyday_list
from wordlane.words.vocabulary import Vocabulary


def solve_rack(rack: str, **options: Unpack[BowlingOptions]) -> SolvedRack:
    """Find a rack's best play and its options.

    Use this for one word bowling rack of ten tiles. The best play has the most pins and, among
    those, the longest first word. The answer has that play's words, rolls and mark, and the rack's
    options: the plays that no other beats on both first roll and pins. For a whole board use
    solve_bowling_game, and to judge a player's own words use score_frame.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = read_field("rack", inputs.RACK, rack, vocabulary.language)
    (plays,) = _solve_cached([rack], vocabulary)
    return _describe_rack(rack, plays, vocabulary)


def solve_racks(racks: Iterable[str], **options: Unpack[BowlingOptions]) -> SolvedRacks:
    """Find the best play and the options of up to 10,000 racks.

    Use this for many word bowling racks, in place of many calls to solve_rack. The racks are solved
    independently, with no bonuses between them. The answer has a result for each rack, in the order
    sent.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = read_field("racks", inputs.MANY_RACKS, racks, vocabulary.language)
    # A large batch is quicker to solve together than to fetch from a cache.
    solved = zip(racks, solver.solve(racks, vocabulary), strict=True)
    return SolvedRacks(
        *vocabulary.answer_options, [_describe_rack(*each, vocabulary) for each in solved]
    )


def list_splits(
    rack: str,
    *,
    min_pins: int = RACK_SIZE,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    **options: Unpack[BowlingOptions],
) -> Splits:
    """List every play of a rack.

    Use this to see all the strikes and spares of a word bowling rack, or with `min_pins` lower
    plays too, where solve_rack gives only the best. The answer has the number of plays and one page
    of them. Each pair of words comes once, longer word first. Plays are ordered by pins and then by
    first roll, both falling, and then alphabetically.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = read_field("rack", inputs.RACK, rack, vocabulary.language)
    min_pins = validate_field("min_pins", inputs.MIN_PINS, min_pins)
    limit, offset = validate_field("limit", LIMIT, limit), validate_field("offset", OFFSET, offset)
    count, page = splits(rack, vocabulary, min_pins, offset, limit)
    plays = [play(rack, words, vocabulary.language) for words in page]
    return Splits(*vocabulary.answer_options, count, plays)


def list_rack_words(
    rack: str, *, limit: int = PAGE_SIZE, offset: int = 0, **options: Unpack[BowlingOptions]
) -> RackWords:
    """List every word in a rack.

    Use this for the single words that a word bowling rack can spell; list_splits gives pairs of
    words, and find_words takes other numbers of tiles and patterns. The answer has the number of
    words and one page of them, longest first and then alphabetically.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    words = rack_words(read_field("rack", inputs.RACK, rack, vocabulary.language), vocabulary)
    page = words[validate_field("offset", OFFSET, offset) :][
        : validate_field("limit", LIMIT, limit)
    ]
    return RackWords(
        *vocabulary.answer_options, len(words), list(map(vocabulary.language.decode, page))
    )


def get_hint(
    rack: str, *, letters: int = 0, everyday: bool = True, **options: Unpack[BowlingOptions]
) -> Hint:
    """Hint at a rack's best play.

    Use this to help a word bowling player without showing the words, as solve_rack would. The
    answer has the play's rolls, and for each word a pattern and, if there is one, a definition as a
    clue. Raise `letters` one at a time to reveal more of each word.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = read_field("rack", inputs.RACK, rack, vocabulary.language)
    letters = validate_field("letters", inputs.SHOWN_LETTERS, letters)
    language, candidates = vocabulary.language, vocabulary
    if validate_field("everyday", flag, everyday) and has_everyday_list(language):
        candidates = everyday_part(vocabulary)
        if vocabulary.allow:  # a themed board's words count, even if they are rare
            candidates = replace(candidates, allow=vocabulary.allow)
    (plays,) = _solve_cached([rack], candidates)
    best = play(rack, plays[0], language)
    patterns = [_pattern(word, letters, language) for word in best.words]
    clues = clues_for(best.words, vocabulary)
    return Hint(*vocabulary.answer_options, best.classification, best.rolls, patterns, clues)


def score_frame(rack: str, words: Iterable[str], **options: Unpack[BowlingOptions]) -> ScoredFrame:
    """Judge a player's words for one frame.

    Use this to check up to two words against one word bowling rack, with no bonuses;
    score_bowling_game scores several frames with their bonuses. The answer has the accepted words,
    the rolls, the pins and the mark, and the reason that each other word was rejected.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    language = vocabulary.language
    rack = read_field("rack", inputs.RACK, rack, language)
    accepted, rejected = judge(rack, read_field("words", PLAYED_WORDS, words, language), vocabulary)
    return ScoredFrame(
        *vocabulary.answer_options, **vars(play(rack, accepted, language)), rejected=rejected
    )


def score_bowling_game(
    frames: Iterable[PlayedFrame] = (),
    *,
    seed: str | None = None,
    **options: Unpack[BowlingOptions],
) -> BowlingGame:
    """Score a full or unfinished game.

    Use this to judge one player's words for up to ten frames of word bowling, on racks that are
    given or dealt by a seed. The answer has each frame's verdict, bonus and running total, and the
    game's total. With ten frames, bonuses that run past the end take the rolls of frames 1 and 2.
    With fewer, a frame that waits for a roll is `pending`.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    language = vocabulary.language
    played = PlayedGame(
        read_field("frames", inputs.PLAYED_FRAMES, frames, language), seed, language
    )
    return BowlingGame(
        *vocabulary.answer_options, **vars(judge_game(played.racks, played.words, vocabulary))
    )


def review_bowling_game(
    frames: Iterable[PlayedFrame], *, seed: str | None = None, **options: Unpack[BowlingOptions]
) -> ReviewedGame:
    """Score a full game, and say what each frame missed.

    Use this after a word bowling game is over, since unlike score_bowling_game it reveals answers.
    It adds the board's best total, and for each frame the play that would have gained most. Each
    gain is for changing that frame alone, so gains do not add up to the best total.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    language = vocabulary.language
    played = PlayedGame(read_field("frames", inputs.ALL_FRAMES, frames, language), seed, language)
    game = judge_game(played.racks, played.words, vocabulary)
    solved = _solve_board_cached(played.racks, vocabulary)
    return ReviewedGame(
        *vocabulary.answer_options,
        frames=review(game, solved, language),
        total=game.total,
        complete=game.complete,
        standard_bag=game.standard_bag,
        best_total=best_total(solved.whole, language),
        everyday_total=best_total(solved.everyday, language),
    )


def solve_bowling_game(
    racks: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    **options: Unpack[BowlingOptions],
) -> BowlingGame:
    """Find a board's best game.

    Use this for the answer key of a word bowling board of ten racks, given or dealt by a seed. The
    result is exact. Because of bonuses it is not always each rack's best play, which solve_rack
    gives. The answer has each frame's words and score, and the total.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = Board(racks, seed, vocabulary.language).racks
    game = best_game(racks, _solve_cached(racks, vocabulary), vocabulary.language)
    return BowlingGame(*vocabulary.answer_options, **vars(game))


def deal_board(seed: str, **options: Unpack[BowlingOptions]) -> BowlingDeal:
    """Deal a board.

    Use this to start a game of word bowling. A seed always gives the same ten racks in one
    language, and the lexicon decides the language. The answer has the racks, and the board's best
    total and its numbers of strikes and spares, but no words. To choose a seed by difficulty, use
    find_deals.
    """
    return _deal_and_solve(
        validate_field("seed", SEED, seed), vocabulary_of(options, BowlingOptions)
    )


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

    Use this when you want a word bowling board of some difficulty and have no seed yet. The answer
    has the first boards that match every range given, each as deal_board gives it, among the seeds
    `{prefix}-{start}`, `{prefix}-{start + 1}` and so on. It tries 2,000 seeds at most, and fewer
    when a range of totals makes each one slower. If it finds too few, continue from `next`.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    prefix = validate_field("prefix", PREFIX, prefix)
    start = validate_field("start", inputs.FIRST_SEED, start)
    limit = validate_field("limit", inputs.BOARDS, limit)
    wanted = Difficulty(
        inputs.TOTALS.validate_or_default("best_total", best_total),
        inputs.COUNTS.validate_or_default("strikes", strikes),
        inputs.COUNTS.validate_or_default("spares", spares),
        inputs.TOTALS.validate_or_default("everyday_total", everyday_total),
        inputs.COUNTS.validate_or_default("everyday_strikes", everyday_strikes),
        inputs.COUNTS.validate_or_default("everyday_spares", everyday_spares),
    )
    numbers, after = search_seeds(prefix, start, limit, wanted, vocabulary)
    deals = [_deal_and_solve(f"{prefix}-{number}", vocabulary) for number in numbers]
    return BowlingDeals(*vocabulary.answer_options, deals, after)


def set_board(
    racks: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    hide: Iterable[Iterable[str]] = (),
    **options: Unpack[BowlingOptions],
) -> BowlingBoard:
    """Check your own board against the bag, or hide words in one.

    Give `racks` to check a word bowling board that you made, or `seed` and `hide` to make a themed
    one. The answer has the racks, how they differ from one bag, where each play is hidden, and the
    board's best total. A board with hidden plays comes from one standard bag, and is the same for
    the same request. No seed deals it, so keep its `racks`.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    language = vocabulary.language
    racks = Board(racks, seed, language).racks
    plays = read_field("hide", inputs.HIDDEN_PLAYS, hide, language)
    hidden: list[hiding.Hidden] = []
    if plays:
        if not seed:
            detail = message(
                "goes with ", field("seed"), "; with ", field("racks"), ", leave it out"
            )
            raise FieldError(detail, "hide")
        racks, hidden = hiding.hide(seed, plays, vocabulary)
    extra, missing = bag_differences(racks, language)
    return BowlingBoard(
        *vocabulary.answer_options,
        **vars(_board_figures(solver.solve_board(racks, vocabulary), language)),
        seed=None if plays else seed,
        racks=racks,
        standard_bag=not extra,
        extra=language.write_tiles(extra),
        missing=language.write_tiles(missing),
        hidden=hidden,
        layouts=in_triangles(racks, vocabulary),
    )


def _solve_cached(racks: Sequence[str], vocabulary: Vocabulary) -> list[solver.Options]:
    """Return each rack's options, from the caller's cache if there is one."""
    # Sorting the tiles lets the same rack in any order share one cache entry.
    language = vocabulary.language
    racks = [language.write_tiles(sorted(language.rack_tiles(rack))) for rack in racks]
    return memoized("rack", solver.solve, racks, vocabulary)


def _solve_board_cached(racks: Sequence[str], vocabulary: Vocabulary) -> solver.BoardOptions:
    return solver.BoardOptions(
        _solve_cached(racks, vocabulary), _solve_cached(racks, everyday_part(vocabulary))
    )


def _describe_rack(rack: str, plays: Sequence[Words], vocabulary: Vocabulary) -> SolvedRack:
    language = vocabulary.language
    options = [Option([*rolls_of(words, language)], [*words]) for words in plays]
    return SolvedRack(
        *vocabulary.answer_options, **vars(play(rack, plays[0], language)), options=options
    )


def _pattern(word: str, shown: int, language: Language) -> str:
    tiles = language.word_tiles(word)
    return language.write_tiles(tiles[:shown]) + BLANK * (len(tiles) - shown)


def _deal_and_solve(seed: str, vocabulary: Vocabulary) -> BowlingDeal:
    racks = deal(seed, vocabulary.language)
    figures = _board_figures(_solve_board_cached(racks, vocabulary), vocabulary.language)
    return BowlingDeal(
        *vocabulary.answer_options,
        seed,
        racks,
        **vars(figures),
        layouts=in_triangles(racks, vocabulary),
    )


def _board_figures(solved: solver.BoardOptions, language: Language) -> Figures:
    figures = []
    for options in solved:
        best_plays = [classify(rolls_of(each[0], language)) for each in options]
        total = best_total(options, language)
        figures += [total, best_plays.count("strike"), best_plays.count("spare")]
    return Figures(*figures)
