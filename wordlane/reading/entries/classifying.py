"""Reads each message's words, and decides what it is without looking at any other message."""

from collections import Counter
from collections.abc import Sequence

from wordlane.competition.entry import check_id
from wordlane.competition.packed import LOOSE_ITEMS, packed_notes
from wordlane.reading import clues, tidy, weights
from wordlane.reading.clues import has_clue
from wordlane.reading.entries.ledger import Ledger, Submission
from wordlane.reading.messages.message import Message
from wordlane.reading.words import notation
from wordlane.reading.words.numbering import NAMED_FRAME
from wordlane.reading.words.parsed import Ambiguity, ParsedCell
from wordlane.reading.words.strategy import Strategy, fits_tiles
from wordlane.support.errors import InputError, format_list
from wordlane.words.folding import words_of

MAY_BE_KEY = Ambiguity("doubtful_row", "this may be the setter's own answer. If it is, drop it.")


def classify_all(messages: Sequence[Message], strategy: Strategy) -> Ledger:
    submissions, room = [], LOOSE_ITEMS
    for message in strategy.budget.paced(messages):
        each = classify(message, strategy)
        # A huge file's notes are compressed to save memory.
        if (room := room - len(each.notes) - len(each.ambiguities)) < 0:
            each = each._replace(notes=packed_notes(each.notes), ambiguities=each.ambiguities[:1])
        submissions.append(each)
    return Ledger(tuple(submissions))


def classify(message: Message, strategy: Strategy) -> Submission:
    if message.origin == "heading":
        return Submission(message, "heading", "")
    try:
        check_id(message.author)
    except InputError as error:
        return Submission(message._replace(author="", error=str(error)), "play", "")
    if message.error:
        return Submission(message, "play", message.author)
    if message.origin == "tidy":
        groups = [tidy.words_in(text, strategy.puzzle) for text in message.frames]
        empty = Ambiguity("doubtful_row", tidy.NO_WORDS, range(len(groups)))
        found = Submission(message, "play", message.author, groups, claims=message.claims)
        return found if any(groups) else found.with_ambiguities(empty)
    found = (_from_frames if message.frames else _from_text)(message, strategy)
    if found.kind == "remark" and message.subject:
        # The whole entry may be in a mail's subject.
        in_subject = _from_text(message._replace(text=message.subject), strategy)
        found = in_subject if in_subject.kind == "play" and in_subject.fits else found
    if not found.is_undecided or "@" in message.author:
        return found
    if _names_answer_key(message.author):
        return found._replace(kind="puzzle")
    may_be_key = has_clue(f"{message.author} {found.message.text}", clues.SURELY_ANSWER_KEY)
    return found.with_ambiguities(MAY_BE_KEY) if may_be_key else found


def _from_frames(message: Message, strategy: Strategy) -> Submission:
    cells, text = strategy.read_cells(message.frames), " ".join(message.frames)
    found = _with_words(message, cells, strategy)
    if notation.ERROR.search(text):
        broken = [n for n, cell in enumerate(message.frames) if notation.ERROR.search(cell)]
        where = (
            f"frame {format_list([str(n + 1) for n in broken], 10)}" if cells[1:] else "the hand"
        )
        detail = f"the cell of {where} is an error, or a formula with no saved value."
        detail += " Type its words in again."
        return found.with_ambiguities(Ambiguity("unreadable_cells", detail, broken))
    if found.fits:
        return found
    if _lists_other_racks(cells, strategy) or (not found.frames and _lists_puzzle(text, strategy)):
        return found._replace(kind="puzzle")
    return found if found.frames else found._replace(kind="remark")


def _from_text(message: Message, strategy: Strategy) -> Submission:
    text = notation.without_markup(message.text)
    parsed = strategy.read_text(_without_signature(text, message.author, strategy))
    if not parsed.cells:
        is_listing = _lists_puzzle(text, strategy)
        return Submission(message, "puzzle" if is_listing else parsed.intent, message.author)
    found = _with_words(message._replace(text=text), parsed.cells, strategy)
    is_entry = parsed.intent == "play" and found.is_game and found.fits is not False
    is_listing = not is_entry and _lists_puzzle(text, strategy)
    if is_listing or (not found.fits and _lists_other_racks(parsed.cells, strategy)):
        return found._replace(kind="puzzle")
    is_title = message.origin == "comment" and not (message.author or found.fits)
    stated, alone = notation.claims_in_text(text)
    if alone and not stated and found.frames:
        total = strategy.total(found.groups)
        stated = tuple(n for n in alone if abs(n - total) <= weights.CLAIM_WITHIN * total)
    return found._replace(
        kind="remark" if is_title else parsed.intent,
        claims=message.claims or stated,
        notes=[*parsed.notes, *found.notes] or (),
    ).with_ambiguities(*parsed.ambiguities)


def _with_words(message: Message, cells: Sequence[ParsedCell], strategy: Strategy) -> Submission:
    # This runs for every row, so all the fields are gathered in one pass.
    groups, spelled, _, real, _, wasted, _, notes, ambiguities = zip(*cells, strict=True)
    is_faultless = spelled == real and not any(wasted)
    if not is_faultless and (cleaned := _without_repeated_remarks(cells)) != list(cells):
        return _with_words(message, cleaned, strategy)
    return Submission(
        message,
        "play",
        message.author,
        groups,
        fits_tiles(cells, strategy.letters_to_tell_puzzle),
        is_faultless,
        message.claims,
        [each for own in notes for each in own] if any(notes) else (),
        tuple(filter(None, ambiguities)),
    )


def _without_repeated_remarks(cells: Sequence[ParsedCell]) -> list[ParsedCell]:
    """Empty the cells whose text is wrong under several racks. It is a remark, in any language."""
    wrong = Counter(cell.words for cell in cells if cell.spelled < cell.real or cell.wasted)
    cleaned = list(cells)
    for frame, cell in enumerate(cells):
        if (times := wrong[cell.words]) > 1:
            detail = "we took words that come twice for a remark. If they were played"
            other = Ambiguity("uncredited_words", detail, (frame,), cell.words)
            is_sure = times >= weights.MIN_REPEATS or cell.words[0] in clues.SMALL_TALK
            cleaned[frame] = ParsedCell(ambiguity=None if is_sure else other)
    return cleaned


def _lists_puzzle(text: str, strategy: Strategy) -> bool:
    is_long = len(text) >= weights.MAJORITY * strategy.letters
    return is_long and strategy.lists_puzzle(text)


def _lists_other_racks(cells: Sequence[ParsedCell], strategy: Strategy) -> bool:
    """Recognise another week's racks, each of which reads as one long non-word."""
    frames = zip(strategy.puzzle.frames, cells, strict=True)
    racks = sum(len(cell.words) == 1 and cell.wasted >= len(f.tiles) - 1 for f, cell in frames)
    return racks >= weights.MIN_SERIES


def _without_signature(text: str, author: str, strategy: Strategy) -> str:
    """Remove the author's name on a line of its own, and a job title or an address below it."""
    name, kept, is_signed, checked = set(words_of(author)), list[str](), False, 0
    for line in text.split("\n"):
        own = words_of(line) if len(line) <= len(author) + weights.LONG_WORD else []
        if own and name.issuperset(own):
            is_signed = is_signed or any(strategy.line(each).letters for each in kept[checked:])
            checked = len(kept)
        elif not is_signed or _is_postscript(line, strategy):
            kept.append(line)
    return "\n".join(kept)


def _is_postscript(line: str, strategy: Strategy) -> bool:
    is_marked = has_clue(line, clues.CORRECTING) or NAMED_FRAME.search(line)
    return bool(is_marked) or strategy.line(line).letters >= strategy.long_play


def _names_answer_key(author: str) -> bool:
    """Recognise `Best possible` and `Teacher (example)`, but not the team `Mission Possible`."""
    if not has_clue(author, clues.ANSWER_KEY):
        return False
    others = set(words_of(author)) - clues.SMALL_TALK - clues.ANSWER_KEY - {"max", "g"}  # of e.g.
    return not others or has_clue("".join(notation.BRACKETS.findall(author)), clues.ANSWER_KEY)
