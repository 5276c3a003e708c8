"""Quiddler's public functions. Their docstrings are the descriptions in the API's spec."""

from collections.abc import Iterable, Sequence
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
from wordlane.support.checks import flag, validate_field, validate_optional
from wordlane.support.errors import FieldError
from wordlane.support.memoize import memoized
from wordlane.words.inputs import PAGE_SIZE, PLAYED_WORDS, WORD, WORD_LIST, Range
from wordlane.words.listing import page_of
from wordlane.words.options import LexiconOptions, WordOptions
from wordlane.words.vocabulary import Vocabulary


def list_cards() -> Cards:
    """List the cards in a Quiddler deck.

    Returns each of the 31 different cards with its points and its number of copies. Five cards
    carry two letters. Use it to draw or validate cards; for the points of a word, use `valueWord`.
    """
    return Cards([Card(card, POINTS[card], copies) for card, copies in DECK.items()])


def value_word(
    word: str,
    *,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    **options: Unpack[WordOptions],
) -> WordValue:
    """Find a word's value in Quiddler.

    Returns the points of the word's best spelling in cards, those cards, and whether the lexicon
    accepts the word. It assumes that any cards are available. For many words use `valueWords`; to
    judge words against the cards that a player holds, use `scoreHand`.
    """
    validate_field("word", WORD, word)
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
    """Find the Quiddler values of many words.

    Does what `valueWord` does for up to 10,000 words in one call, and returns each word's value,
    cards and validity in the order sent. To discover high-scoring words, use `rankWords`.
    """
    vocabulary, words = inputs.deck_vocabulary(options), validate_field("words", WORD_LIST, words)
    max_cards = validate_field("max_cards", inputs.MAX_CARDS, max_cards)
    prefer = validate_field("prefer", inputs.PREFERENCE, prefer)
    supply = validate_field("supply", inputs.SUPPLY, supply)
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
    """List the highest-scoring Quiddler words.

    Returns a page of words with their values and cards, highest first and then alphabetically: from
    the whole lexicon, or only those that `cards` can spell. Each word is considered alone. For the
    best combination of words in a hand, use `solveHand`.
    """
    vocabulary = inputs.deck_vocabulary(options)
    cards = validate_optional("cards", inputs.CARDS_TO_SPELL, cards)
    max_cards = validate_field("max_cards", inputs.MAX_CARDS, max_cards)
    prefer = validate_field("prefer", inputs.PREFERENCE, prefer)
    supply = validate_field("supply", inputs.SUPPLY, supply)
    score = by_value(max_cards, prefer, copies_in(supply, cards))
    page = page_of(vocabulary, score, length, everyday, limit, offset)
    values = [value_of(word, vocabulary, max_cards, prefer, supply, cards) for word in page.words]
    return RankedWords(vocabulary.lexicon.name, page.total_count, values)


def get_stats(
    *, max_cards: int = MAX_HAND, supply: Supply = "unlimited", **options: Unpack[LexiconOptions]
) -> Stats:
    """Get Quiddler statistics for a lexicon.

    Returns the distribution of word values for each word length, the top words, and the best
    possible hand of each size. With `supply=deck`, each best hand fits one deck. It describes the
    whole lexicon; to list words, use `rankWords`. The first call takes about a second.
    """
    vocabulary = inputs.deck_vocabulary(options, LexiconOptions)
    max_cards = validate_field("max_cards", inputs.SIZE, max_cards)
    supply = validate_field("supply", inputs.SUPPLY, supply)
    return stats(vocabulary, max_cards, supply)


def score_hand(
    cards: Iterable[str], words: Iterable[str], **options: Unpack[WordOptions]
) -> ScoredHand:
    """Score the words that a player made from a Quiddler hand.

    Judges each word against the lexicon and the cards, and returns the words laid, the cards left,
    the score, and any rejected words with their reasons. The accepted words get the joint spelling
    with the most points. To find the best words, use `solveHand`.
    """
    vocabulary = inputs.deck_vocabulary(options)
    cards = validate_field("cards", inputs.HAND, cards)
    words = validate_field("words", PLAYED_WORDS, words)
    return ScoredHand(vocabulary.lexicon.name, **vars(hand.judge(cards, words, vocabulary)))


def solve_hand(
    cards: Iterable[str],
    *,
    must_discard: bool = False,
    goal: Goal = "points",
    **options: Unpack[WordOptions],
) -> SolvedHand:
    """Find the best play of a Quiddler hand.

    Returns the words to lay (longest first), the discard if `must_discard` is set, the cards left
    and the score. `goal` can put going out or a bonus ahead of points. To score words that a player
    chose, use `scoreHand`; to decide which pile to draw from, use `adviseTurn`.
    """
    vocabulary = inputs.deck_vocabulary(options)
    cards = validate_field("cards", inputs.HAND_TO_SOLVE, cards)
    inputs.check_hand_to_solve(cards, validate_field("must_discard", flag, must_discard))
    (best,) = _best_plays(
        [cards], vocabulary, must_discard, validate_field("goal", inputs.GOAL, goal)
    )
    return SolvedHand(vocabulary.lexicon.name, **vars(best))


def advise_turn(
    cards: Iterable[str],
    top_discard: str,
    *,
    seen: Iterable[str] = (),
    final_turn: bool = False,
    **options: Unpack[WordOptions],
) -> Advice:
    """Advise a Quiddler player whether to take the top discard or draw.

    Looks one turn ahead over every unseen card, and returns the advice, the best play after taking,
    and the chance of going out and expected score after drawing. The choice that is likelier to go
    out wins, then the higher expected score; on a final turn only the score counts; a tie is
    `take`. It ignores the bonuses. For a computer opponent's decisions, use `playTurn`.
    """
    return advise(
        validate_field("cards", inputs.HAND_BEFORE_DRAWING, cards),
        validate_field("top_discard", inputs.CARD, top_discard),
        validate_field("seen", inputs.SEEN, seen),
        validate_field("final_turn", flag, final_turn),
        inputs.deck_vocabulary(options),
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
    """Ask a computer opponent for its Quiddler move.

    For a site that deals and referees by itself. Call it twice in a turn: with `top_discard`, it
    returns the pile to draw from; then, with the card drawn added to `cards`, it returns the
    discard and any words. To have the service deal and referee too, use `replayRound`.
    """
    vocabulary = inputs.deck_vocabulary(options)
    view = View(
        validate_field("cards", inputs.HAND_IN_TURN, cards),
        validate_optional("top_discard", inputs.CARD, top_discard),
        validate_field("seen", inputs.SEEN, seen),
        validate_field("players", inputs.PLAYER_COUNT, players),
        validate_optional("bonuses", inputs.BONUSES, bonuses),
        validate_field("rivals", inputs.RIVALS, rivals),
    )
    inputs.check_view(view)
    opponent = Opponent(validate_field("level", inputs.LEVEL, level), vocabulary)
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
    """Referee a round of Quiddler, and play the computers' seats.

    Deals from `seed`, replays all the moves so far, and returns whose turn it is, the hands that
    `viewer` may see, and the first illegal move if there is one. Keep the `moves` that it returns
    and send them again with the next move. The seed reveals the whole deck, so a site keeps it on
    its own server. To score the finished round, use `scoreQuiddlerGame` or `scoreTable`.
    """
    this_round = RoundInPlay(
        validate_field("seed", SEED, seed),
        validate_field("players", inputs.SEAT_COUNT, players),
        validate_field("size", inputs.SIZE, size),
        validate_field("first", inputs.SEAT, first),
        inputs.deck_vocabulary(options),
        validate_field("bluffs", flag, bluffs),
    )
    return replay(
        this_round,
        validate_field("moves", inputs.MOVES, moves),
        validate_optional("viewer", inputs.SEAT, viewer),
        validate_field("computers", inputs.COMPUTERS, computers),
        validate_optional("bonuses", inputs.BONUSES, bonuses),
    )


def score_quiddler_game(
    players: Iterable[str],
    rounds: Iterable[PlayedRound],
    *,
    bonuses: Iterable[Bonus] | None = None,
    **options: Unpack[WordOptions],
) -> QuiddlerGame:
    """Score a Quiddler game from the players' cards and words.

    Takes up to eight rounds, looks up every word, and returns each hand's score, the bonuses, the
    running totals and the standings. Use it when you know the cards that each player held. For a
    game with real cards, challenges or house rules, use `scoreTable`.
    """
    return score_game(
        validate_field("players", inputs.PLAYERS, players),
        validate_field("rounds", inputs.PLAYED_ROUNDS, rounds),
        validate_optional("bonuses", inputs.BONUSES, bonuses),
        inputs.deck_vocabulary(options),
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
    """Keep the score of a Quiddler game played with real cards.

    Takes the words that each player laid and the cards they had left, for every round so far.
    Nothing is rearranged, and a word counts unless it is challenged. Returns each hand's score,
    with its words in `laid` or `rejected`, the standings, and the next round's size and first
    player. For a game in which every word is looked up against a known hand, use
    `scoreQuiddlerGame`.
    """
    sheet = Scoresheet(
        validate_field("players", inputs.PLAYERS, players),
        validate_optional("bonuses", inputs.BONUSES, bonuses),
        validate_field("bonus_points", inputs.BONUS_WORTH, bonus_points),
        validate_field("tied_bonus", inputs.TIED_BONUS, tied_bonus),
    )
    rules = HouseRules(
        validate_field("first_size", inputs.TABLE_SIZE, first_size),
        validate_field("last_size", inputs.TABLE_SIZE, last_size),
        validate_field("floor", flag, floor),
        validate_field("judge", inputs.JUDGE, judge),
    )
    rounds = validate_field("rounds", inputs.REPORTED_ROUNDS, rounds)
    return score_rounds(rounds, sheet, rules, inputs.deck_vocabulary(options))


def deal_hands(
    seed: str, *, players: int = 1, size: int = MAX_HAND, **options: Unpack[WordOptions]
) -> QuiddlerDeal:
    """Deal Quiddler hands from a seed.

    Returns each hand with its best possible score, the top discard and the whole stock, so do not
    show the answer to players. A seed always gives the same order of cards. To run a round with
    hidden hands, use `replayRound`.
    """
    vocabulary, seed = inputs.deck_vocabulary(options), validate_field("seed", SEED, seed)
    dealt = deal(
        seed,
        validate_field("players", inputs.PLAYER_COUNT, players),
        validate_field("size", inputs.SIZE, size),
    )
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
        validate_field("moves", inputs.SOLITAIRE_MOVES, moves),
        validate_field("final", flag, final),
        inputs.deck_vocabulary(options),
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
    vocabulary = inputs.deck_vocabulary(options)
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
    # Sorted, so that the same cards in any order share a cache entry.
    plays = memoized("hand", _solve, list(map(sorted, hands)), vocabulary, must_discard, goal)
    return [hand.play(cards, *best) for cards, best in zip(hands, plays, strict=True)]


def _solve(
    hands: Sequence[list[str]], vocabulary: Vocabulary, must_discard: bool, goal: Goal
) -> list[tuple[list[hand.Cards], str | None]]:
    return [solver.solve(cards, vocabulary, must_discard, goal) for cards in hands]
