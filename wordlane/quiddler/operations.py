"""The library's functions for Quiddler."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Unpack

from wordlane.dealing import SEED
from wordlane.quiddler import hand, inputs, solitaire, solver
from wordlane.quiddler.advice import Advice, advise
from wordlane.quiddler.answers import (
    Card,
    Cards,
    DealtHand,
    PlayedTurn,
    QuiddlerDeal,
    RankedWords,
    ScoredHand,
    SolvedHand,
    WordValue,
    WordValues,
)
from wordlane.quiddler.cards import DECK, MAX_HAND, POINTS, deal
from wordlane.quiddler.game import (
    BONUS_POINTS,
    FIRST_HAND_SIZE,
    Bonus,
    PlayedRound,
    QuiddlerGame,
    Scoresheet,
    TiedBonus,
    score_game,
)
from wordlane.quiddler.opponent import DEFAULT_LEVEL, Level, Opponent
from wordlane.quiddler.ranking import by_value
from wordlane.quiddler.replay import Computer, Replay, replay
from wordlane.quiddler.round import Move, RoundInPlay, View
from wordlane.quiddler.solitaire import (
    DEFAULT_DEPTH,
    Solitaire,
    SolitaireMove,
    SolitaireReplay,
    SolvedSolitaire,
)
from wordlane.quiddler.solitaire_solver import MAX_SOLVED_DEPTH, best_moves
from wordlane.quiddler.solver import Goal
from wordlane.quiddler.stats import Stats, stats
from wordlane.quiddler.table import HouseRules, Judge, ReportedRound, TableGame, score_rounds
from wordlane.quiddler.value import Preference, Supply, copies_in, value_of
from wordlane.support.checks import at, flag, if_given
from wordlane.support.errors import FieldError
from wordlane.support.memoize import memoized
from wordlane.words.inputs import PAGE_SIZE, PLAYED_WORDS, WORD, WORD_LIST, Range
from wordlane.words.listing import page_of
from wordlane.words.options import LexiconOptions, WordOptions, vocabulary_of
from wordlane.words.vocabulary import Vocabulary


def list_cards() -> Cards:
    """List the deck's cards."""
    return Cards([Card(card, POINTS[card], copies) for card, copies in DECK.items()])


def value_word(
    word: str,
    *,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    **options: Unpack[WordOptions],
) -> WordValue:
    """Find a word's value and its cards."""
    at("word", WORD, word)
    found = value_words([word], max_cards=max_cards, prefer=prefer, supply=supply, **options)
    return WordValue(found.lexicon, **vars(found.results[0]))


def value_words(
    words: Iterable[str],
    *,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    **options: Unpack[WordOptions],
) -> WordValues:
    """Find the values of up to 10,000 words."""
    vocabulary, words = vocabulary_of(options, WordOptions), at("words", WORD_LIST, words)
    max_cards = at("max_cards", inputs.MAX_CARDS, max_cards)
    prefer, supply = at("prefer", inputs.PREFERENCE, prefer), at("supply", inputs.SUPPLY, supply)
    values = [value_of(word, vocabulary, max_cards, prefer, supply) for word in words]
    return WordValues(vocabulary.lexicon.name, values)


def rank_words(
    cards: Iterable[str] | None = None,
    *,
    length: Range | None = None,
    everyday: bool = False,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    **options: Unpack[WordOptions],
) -> RankedWords:
    """List the words that have a value, dearest first and then alphabetically.

    With `cards`, each has its best spelling from those.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    cards = if_given("cards", inputs.CARDS_TO_SPELL, cards)
    max_cards = at("max_cards", inputs.MAX_CARDS, max_cards)
    prefer, supply = at("prefer", inputs.PREFERENCE, prefer), at("supply", inputs.SUPPLY, supply)
    score = by_value(max_cards, prefer, copies_in(supply, cards))
    page = page_of(vocabulary, score, length, everyday, limit, offset)
    values = [value_of(word, vocabulary, max_cards, prefer, supply, cards) for word in page.words]
    return RankedWords(vocabulary.lexicon.name, page.total_count, values)


def get_stats(
    *, max_cards: int = MAX_HAND, supply: Supply = "unlimited", **options: Unpack[LexiconOptions]
) -> Stats:
    """Get a lexicon's values by word length, its top words and its best hands.

    With `supply=deck`, each best hand fits one deck. The first call takes about a second.
    """
    vocabulary = vocabulary_of(options, LexiconOptions)
    max_cards, supply = at("max_cards", inputs.SIZE, max_cards), at("supply", inputs.SUPPLY, supply)
    # A copy, since `stats` keeps what it returns.
    return deepcopy(stats(vocabulary, max_cards, supply))


def score_hand(
    cards: Iterable[str], words: Iterable[str], **options: Unpack[WordOptions]
) -> ScoredHand:
    """Judge the words claimed from a hand.

    The accepted words get the joint spelling with the most points.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    cards, words = at("cards", inputs.HAND, cards), at("words", PLAYED_WORDS, words)
    return ScoredHand(vocabulary.lexicon.name, **vars(hand.judge(cards, words, vocabulary)))


def solve_hand(
    cards: Iterable[str],
    *,
    must_discard: bool = False,
    goal: Goal = "points",
    **options: Unpack[WordOptions],
) -> SolvedHand:
    """Find a hand's best play.

    Its longest word comes first.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    cards = at("cards", inputs.HAND_TO_SOLVE, cards)
    inputs.check_hand_to_solve(cards, at("must_discard", flag, must_discard))
    (best,) = _best_plays([cards], vocabulary, must_discard, at("goal", inputs.GOAL, goal))
    return SolvedHand(vocabulary.lexicon.name, **vars(best))


def advise_turn(
    cards: Iterable[str],
    top_discard: str,
    *,
    seen: Iterable[str] = (),
    final_turn: bool = False,
    **options: Unpack[WordOptions],
) -> Advice:
    """Advise whether to take the top discard or draw.

    Exact over every unseen card, one turn ahead. The likelier to go out wins, then the higher
    expected score; on a final turn, the score alone; `take` on a tie.
    """
    return advise(
        at("cards", inputs.HAND_BEFORE_DRAWING, cards),
        at("top_discard", inputs.CARD, top_discard),
        at("seen", inputs.SEEN, seen),
        at("final_turn", flag, final_turn),
        vocabulary_of(options, WordOptions),
    )


def play_turn(
    cards: Iterable[str],
    top_discard: str | None = None,
    *,
    seen: Iterable[str] = (),
    players: int = 2,
    bonuses: Iterable[Bonus] | None = None,
    rivals: Iterable[Iterable[str]] = (),
    level: Level = DEFAULT_LEVEL,
    **options: Unpack[WordOptions],
) -> PlayedTurn:
    """Ask a computer opponent what to draw, or what to lay and discard.

    Call it twice in a turn: with `top_discard` for the draw, and then with the card drawn.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    view = View(
        at("cards", inputs.HAND_IN_TURN, cards),
        if_given("top_discard", inputs.CARD, top_discard),
        at("seen", inputs.SEEN, seen),
        at("players", inputs.PLAYER_COUNT, players),
        if_given("bonuses", inputs.BONUSES, bonuses),
        at("rivals", inputs.RIVALS, rivals),
    )
    inputs.check_view(view)
    opponent = Opponent(at("level", inputs.LEVEL, level), vocabulary)
    if view.top_discard:
        return PlayedTurn(vocabulary.lexicon.name, draw=opponent.draw(view), play=None)
    return PlayedTurn(vocabulary.lexicon.name, draw=None, play=opponent.play(view))


def replay_round(
    seed: str,
    players: int,
    size: int,
    *,
    first: int = 0,
    moves: Iterable[Move] = (),
    viewer: int | None = None,
    computers: Iterable[Computer] = (),
    bonuses: Iterable[Bonus] | None = None,
    bluffs: bool = False,
    **options: Unpack[WordOptions],
) -> Replay:
    """Referee a round, and play the computers' seats.

    The seed reveals the whole deck, so a site keeps it on its own server.
    """
    this_round = RoundInPlay(
        at("seed", SEED, seed),
        at("players", inputs.SEAT_COUNT, players),
        at("size", inputs.SIZE, size),
        at("first", inputs.SEAT, first),
        vocabulary_of(options, WordOptions),
        at("bluffs", flag, bluffs),
    )
    return replay(
        this_round,
        at("moves", inputs.MOVES, moves),
        if_given("viewer", inputs.SEAT, viewer),
        at("computers", inputs.COMPUTERS, computers),
        if_given("bonuses", inputs.BONUSES, bonuses),
    )


def score_quiddler_game(
    players: Iterable[str],
    rounds: Iterable[PlayedRound],
    *,
    bonuses: Iterable[Bonus] | None = None,
    **options: Unpack[WordOptions],
) -> QuiddlerGame:
    """Score a full or unfinished game."""
    return score_game(
        at("players", inputs.PLAYERS, players),
        at("rounds", inputs.PLAYED_ROUNDS, rounds),
        if_given("bonuses", inputs.BONUSES, bonuses),
        vocabulary_of(options, WordOptions),
    )


def score_table(
    players: Iterable[str],
    rounds: Iterable[ReportedRound],
    *,
    bonuses: Iterable[Bonus] | None = None,
    first_size: int = FIRST_HAND_SIZE,
    last_size: int = MAX_HAND,
    bonus_points: int = BONUS_POINTS,
    tied_bonus: TiedBonus = "nobody",
    floor: bool = True,
    judge: Judge = "challenged",
    **options: Unpack[WordOptions],
) -> TableGame:
    """Keep the score of a game with real cards.

    Nothing is rearranged, and a word stands unless it is challenged. A hand's `laid` has the words
    that stand, in order, and `rejected` the others. Both give each word's cards.
    """
    sheet = Scoresheet(
        at("players", inputs.PLAYERS, players),
        if_given("bonuses", inputs.BONUSES, bonuses),
        at("bonus_points", inputs.BONUS_WORTH, bonus_points),
        at("tied_bonus", inputs.TIED_BONUS, tied_bonus),
    )
    rules = HouseRules(
        at("first_size", inputs.TABLE_SIZE, first_size),
        at("last_size", inputs.TABLE_SIZE, last_size),
        at("floor", flag, floor),
        at("judge", inputs.JUDGE, judge),
    )
    rounds = at("rounds", inputs.REPORTED_ROUNDS, rounds)
    return score_rounds(rounds, sheet, rules, vocabulary_of(options, WordOptions))


def deal_hands(
    seed: str, *, players: int = 1, size: int = MAX_HAND, **options: Unpack[WordOptions]
) -> QuiddlerDeal:
    """Deal hands.

    A seed always gives the same order of cards.
    """
    vocabulary, seed = vocabulary_of(options, WordOptions), at("seed", SEED, seed)
    dealt = deal(seed, at("players", inputs.PLAYER_COUNT, players), at("size", inputs.SIZE, size))
    best = _best_plays(dealt.hands, vocabulary, must_discard=False, goal="points")
    hands = [DealtHand(cards, play.score) for cards, play in zip(dealt.hands, best, strict=True)]
    return QuiddlerDeal(vocabulary.lexicon.name, seed, hands, dealt.top_discard, dealt.stock)


def replay_solitaire(
    piles: Iterable[Iterable[str]] | None = None,
    *,
    seed: str | None = None,
    depth: int = DEFAULT_DEPTH,
    moves: Iterable[SolitaireMove] = (),
    final: bool = False,
    **options: Unpack[WordOptions],
) -> SolitaireReplay:
    """Referee a game of Quiddler solitaire.

    Plays the moves on eight piles, given as `piles` or dealt from `seed`, and returns what the
    player can then see: each pile's top card and size, the words laid, and the first illegal move
    if there is one. It never reveals a face-down card. Call it with no moves to start a game, with
    all the moves so far after each one, and with `final` for the score. For the best possible
    game, use `solveSolitaire`.
    """
    return solitaire.replay(
        inputs.solitaire_piles(piles, seed, depth),
        at("moves", inputs.SOLITAIRE_MOVES, moves),
        at("final", flag, final),
        vocabulary_of(options, WordOptions),
    )


def solve_solitaire(
    piles: Iterable[Iterable[str]] | None = None,
    *,
    seed: str | None = None,
    depth: int = DEFAULT_DEPTH,
    **options: Unpack[WordOptions],
) -> SolvedSolitaire:
    """Find the best game of Quiddler solitaire.

    Takes eight piles of up to two cards, as `piles` or dealt from `seed`, and returns the highest
    possible score, the moves that reach it, their words and the cards left. The answer reveals
    the face-down cards. To check a player's own moves, use `replaySolitaire`.
    """
    vocabulary = vocabulary_of(options, WordOptions)
    table = inputs.solitaire_piles(piles, seed, depth)
    for number, pile in enumerate(table):
        if len(pile) > MAX_SOLVED_DEPTH:
            limit = f"only piles of up to {MAX_SOLVED_DEPTH} cards can be solved"
            if seed:
                raise FieldError(f"is {depth}; {limit}", "depth")
            raise FieldError(f"has {len(pile)} cards; {limit}", "piles", number)
    moves, game = best_moves(table, vocabulary), Solitaire(table, vocabulary)
    game.play(moves)
    return SolvedSolitaire(vocabulary.lexicon.name, game.score, moves, game.laid, game.unused)


def _best_plays(
    hands: Sequence[list[str]], vocabulary: Vocabulary, must_discard: bool, goal: Goal
) -> list[hand.Hand]:
    # Sorted, so that the same cards in any order are remembered as one.
    plays = memoized("hand", _solve, list(map(sorted, hands)), vocabulary, must_discard, goal)
    return [hand.play(cards, *best) for cards, best in zip(hands, plays, strict=True)]


def _solve(
    hands: Sequence[list[str]], vocabulary: Vocabulary, must_discard: bool, goal: Goal
) -> list[tuple[list[hand.Cards], str | None]]:
    return [solver.solve(cards, vocabulary, must_discard, goal) for cards in hands]
