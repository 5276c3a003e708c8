"""Explains one entry's total, fully enough to settle a dispute."""

from collections.abc import Iterator

from wordlane.bowling.frame import Play
from wordlane.bowling.game import Frame, Game, best_total
from wordlane.bowling.layout import in_line
from wordlane.bowling.review import review
from wordlane.bowling.solver import solve_board
from wordlane.bowling.tiles import BLANK, RACK_SIZE
from wordlane.competition.results import BowlingResult, QuiddlerResult, Result
from wordlane.quiddler import hand
from wordlane.quiddler.solver import solve
from wordlane.support.errors import format_list, one_line, plural
from wordlane.support.tables import Cell, text_table
from wordlane.words.everyday import everyday
from wordlane.words.vocabulary import REASON_TEXT, Misfit, Rejection, Vocabulary

# A heading, which may be empty, and the lines under it.
Section = tuple[str, list[str]]


def explain_entry(result: Result, vocabulary: Vocabulary) -> str:
    """Explain a result as text. It must have been scored with `detail`."""
    sections: list[Section] = [("", list(_standing(result, vocabulary)))]
    if isinstance(result, BowlingResult) and result.game:
        sheet, rejected, *missed = _game_sections(result.game, vocabulary)
    elif isinstance(result, QuiddlerResult) and result.hand:
        sheet, rejected, *missed = _hand_sections(result.hand, vocabulary)
    else:
        return _format_section(sections[0])
    sections += [sheet, rejected, ("Notes", [note.detail for note in result.notes]), *missed]
    return "\n".join(_format_section(section) for section in sections if section[1])


def _format_section(section: Section) -> str:
    heading, lines = section
    if heading:
        lines = [f"{heading}:", *(f"  {line}" for line in lines)]
    return "".join(f"{line}\n" for line in lines)


def _standing(result: Result, vocabulary: Vocabulary) -> Iterator[str]:
    who = f"{one_line(result.id or '')}, row {result.row}"
    if result.error:
        yield f"{who}: failed, because {one_line(result.error.detail)}."
        return
    ranking = f"rank {result.rank}" if result.rank else "superseded by another of their entries"
    yield f"{who}: total {result.total}, {ranking}."
    if result.claimed is not None:
        verdict = "right" if result.claim_correct else "wrong"
        yield f"Claimed {result.claimed}, which is {verdict}."
    yield f"Word list: {one_line(vocabulary.lexicon.name)}."


def _game_sections(game: Game, vocabulary: Vocabulary) -> list[Section]:
    options = solve_board([frame.rack for frame in game.frames], vocabulary)
    rejected, missed, missed_rare = [], [], []
    for number, frame in enumerate(review(game, options, vocabulary.language), 1):
        prefix, frame_review = f"Frame {number}: ", frame.review
        rejected += [prefix + _rejection_line(each, vocabulary, frame) for each in frame.rejected]
        if frame_review.everyday:
            missed.append(
                f"{prefix}{_words(frame_review.everyday)} would add {frame_review.everyday_gain}."
            )
        if frame_review.best and frame_review.gain > frame_review.everyday_gain:
            missed_rare.append(
                f"{prefix}{_words(frame_review.best)} would add {frame_review.gain}."
            )
    best, best_everyday = (best_total(each, vocabulary.language) for each in options)
    return [
        ("", _score_sheet(game, vocabulary)),
        ("Rejected", rejected),
        (f"Missed, one frame at a time, in everyday words (best total {best_everyday})", missed),
        (f"In rarer words (best total {best})", missed_rare),
    ]


def _score_sheet(game: Game, vocabulary: Vocabulary) -> list[str]:
    rows: list[list[Cell]] = [["Frame", "Rack", "Mark", "Pins", "Bonus", "Total", "Words"]]
    for number, f in enumerate(game.frames, 1):
        rack = in_line(f.rack, vocabulary)
        rows.append([number, rack, f.mark, f.pins, f.bonus or None, f.running_total, _words(f)])
    wrapping = [str(number) for number, frame in enumerate(game.frames, 1) if frame.wraps]
    lines = text_table(rows)
    if any(frame.pins == RACK_SIZE for frame in game.frames):
        lines.append("A spare's bonus is the next roll, and a strike's the next two.")
    if wrapping:
        lines.append(f"The bonus of frame {format_list(wrapping)} wraps around to frame 1.")
    return lines


def _words(play: Play) -> str:
    blanks = f" ({BLANK} is {' and '.join(play.blanks)})" if play.blanks else ""
    return " + ".join(play.words) + blanks


def _rejection_line(
    rejection: Rejection, vocabulary: Vocabulary, frame: Frame | None = None
) -> str:
    reason = REASON_TEXT[rejection.reason]
    if frame and isinstance(rejection, Misfit):
        is_second = frame.words and rejection is frame.rejected[0] and rejection.index
        after = f" after '{frame.words[0]}'" if is_second else ""
        missing = " ".join(vocabulary.language.rack_tiles(rejection.missing)).upper()
        reason += f": the tiles left{after} lack {missing}"
        if BLANK in frame.rack:
            reason += ", which is more than a blank makes up"
    elif rejection.reason == "too_short":
        unit = "tile" if any(len(tile) > 1 for tile in vocabulary.language.tiles) else "letter"
        reason += f": a word needs {plural(vocabulary.min_length, unit)}"
    elif rejection.reason == "too_many_words":
        reason += ": only a frame's first two are judged"
    elif rejection.word in vocabulary.deny:
        reason = "refused by the setter"
    return f"'{one_line(rejection.word)}' is {reason}."


def _hand_sections(played: hand.JudgedHand, vocabulary: Vocabulary) -> list[Section]:
    cards = [*(card for laid in played.laid for card in laid.cards), *played.unused]
    rows: list[list[Cell]] = [["Word", "Cards", "Points"]]
    rows += [[laid.word, " ".join(laid.cards), laid.points] for laid in played.laid]
    if played.unused:
        rows.append(["(left over)", " ".join(played.unused), -played.penalty])
    sheet = text_table(rows)
    if played.net < 0:
        sheet.append("A score is never below 0.")
    sections = [
        ("", sheet),
        ("Rejected", [_rejection_line(each, vocabulary) for each in played.rejected]),
    ]
    to_beat = played.score
    for kind, words in (("everyday", everyday(vocabulary)), ("rarer", vocabulary)):
        best = hand.play(cards, *solve(cards, words))
        if best.score > to_beat:
            line = f"{' + '.join(hand.words_of(best))} would score {best.score}."
            sections.append((f"Missed in {kind} words", [line]))
            to_beat = best.score
    return sections
