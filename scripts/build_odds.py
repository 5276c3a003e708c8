"""Write the `hard` opponent's table of odds, by letting it play itself.

The first pass takes every length and count to be as likely as any other. The second plays by what
the first saw. Seeds are fixed, so the table changes only when the opponent does.
"""

import json
from collections import Counter, defaultdict

from wordlane.quiddler.bonus_values import ODDS_FILE, Odds, odds_key
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.game import BONUSES, FIRST_HAND_SIZE, Bonus
from wordlane.quiddler.opponent import Opponent
from wordlane.quiddler.replay import play_on
from wordlane.quiddler.round import RoundInPlay
from wordlane.words.shipped import DEFAULT_LEXICON, shipped
from wordlane.words.vocabulary import Vocabulary

# The players at a table, and their bonuses.
SETTINGS: list[tuple[int, list[Bonus]]] = [
    (2, ["longest_word"]),
    (2, ["most_words"]),
    (4, [*BONUSES]),
]


def observed(odds: Odds, final_turns: int) -> Odds:
    """What is laid in about `final_turns` final turns of each kind, when all play by `odds`."""
    vocabulary = Vocabulary(shipped(DEFAULT_LEXICON))
    opponent = Opponent("hard", vocabulary, odds)
    seen: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for players, bonuses in SETTINGS:
        for size in range(FIRST_HAND_SIZE, MAX_HAND + 1):
            for number in range(final_turns // (players - 1)):
                this_round = RoundInPlay(f"odds-{size}-{number}", players, size, 0, vocabulary)
                play_on(this_round, dict.fromkeys(range(players), opponent), bonuses)
                # The first seat to lay down went out. The others had a final turn.
                for words in this_round.accepted[1:]:
                    for bonus in bonuses:
                        seen[odds_key(bonus, bonuses, size)][BONUSES[bonus](words)] += 1
    return {key: [counts[n] for n in range(max(counts) + 1)] for key, counts in seen.items()}


if __name__ == "__main__":
    odds = observed(observed({}, 90), 450)
    lines = (f"{json.dumps(key)}: {json.dumps(counts)}" for key, counts in sorted(odds.items()))
    ODDS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
