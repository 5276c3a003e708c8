"""Compares the runs of words in a file with the entries that were read from it."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import MAX_WORDS_SENT, Words
from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, Finding, where
from wordlane.reading.audit.runs import Play, Run, Token
from wordlane.support.errors import InputError, listed, quoted

_MIN_WORD_ALONE, _MIN_WORD_IN_SENTENCE = 3, 6
_MIN_UNCREDITED_SHARE = 0.5
_MIN_FRAMES_TO_REPAIR = 2
_MIN_COPY_FRAMES = 5
_MAX_MATCHED_BY_WORDS = 200
_MAX_FINDINGS = 50
_ADDRESS = re.compile(r"[<\[][^\s@]{1,80}@")
_OPENING_QUOTE = re.compile(r"\w [\"\u201c\u201e\u00ab]")
_Place = tuple[str | None, int]


def audit_games(
    runs: Sequence[Run],
    entries: Sequence[AuditedEntry],
    puzzle: Puzzle,
    explained: Collection[_Place],
) -> list[Finding]:
    """Report words that an entry lacks, games credited to nobody, and entries that are quotes."""
    owners, excused = _match(runs, entries, explained)
    # Each word of each entry accounts for one occurrence in the file.
    unseen = Counter(word for entry in entries for word in chain(*entry.groups))
    for number, index in owners.items():
        unseen.subtract(Counter(runs[number].words) & Counter(chain(*entries[index].groups)))
    # Words beside every entry are part of the form, such as a quiz's right answers.
    spare = Counter(w for n, run in enumerate(runs) if n not in owners for w in set(run.words))
    constant = {word for word, count in spare.items() if count >= len(entries) > 1}
    known = [{play.words for play in runs[number].plays} for number in (*owners, *excused)]

    def findings() -> Iterator[Finding | None]:
        first_with: dict[Words, AuditedEntry] = {}
        for number, run in enumerate(runs):
            if number in owners and (entry := entries[owners[number]]):
                original = first_with.setdefault(tuple(run.words), entry)
                if entry.is_ranked:
                    yield _missing_words(run, entry, owners[number], puzzle, unseen)
                    yield _quotation(run, entry, owners[number], original, puzzle)
            elif number not in excused:
                # A quotation may be cut off in the middle of a frame.
                plays = {play.words for play in run.plays[:-1] or run.plays}
                if not any(plays <= other for other in known):
                    yield _uncredited(run, puzzle, unseen, constant)

    return list(islice(filter(None, findings()), _MAX_FINDINGS))


def _letters(words: Iterable[str]) -> int:
    return sum(map(len, words))


def _match(
    runs: Sequence[Run], entries: Sequence[AuditedEntry], explained: Collection[_Place]
) -> tuple[dict[int, int], set[int]]:
    """Map runs to the entries read from them, by row and then by words. Also return the runs
    that are in a correction or in a message that was set aside."""
    starts: dict[_Place, int | None] = dict.fromkeys(explained)
    starts |= {(e.file, row): None for e in entries for row in e.rows[1:]}
    starts |= {(e.file, e.rows[0]): index for index, e in enumerate(entries)}
    rows = defaultdict(list)
    for file, row in sorted(starts, key=lambda place: place[1]):
        rows[file].append(row)
    below: defaultdict[_Place, list[int]] = defaultdict(list)
    for number, run in enumerate(runs):
        if place := bisect_right(rows[run.file], run.row):
            below[run.file, rows[run.file][place - 1]].append(number)

    words = [set(run.words) for run in runs]
    owners: dict[int, int] = {}

    def claim(index: int, candidates: Iterable[int]) -> None:
        own = set(chain(*entries[index].groups))
        shared = {n: _letters(own & words[n]) for n in candidates if n not in owners}
        best = max(shared, key=shared.__getitem__, default=None)
        if best is not None and 2 * shared[best] > min(_letters(own), _letters(words[best])):
            owners[best] = index

    excused = set()
    for (file, row), numbers in below.items():
        if (index := starts[file, row]) is not None:
            claim(index, numbers)
        elif runs[numbers[0]].row - row <= runs[numbers[0]].reach:
            excused |= {n for n in numbers if runs[n].row == runs[numbers[0]].row}
    matched = set(owners.values())
    for index in islice(
        (n for n in range(len(entries)) if n not in matched), _MAX_MATCHED_BY_WORDS
    ):
        claim(index, (n for n in range(len(runs)) if n not in excused))
    return owners, excused


def _missing_words(
    run: Run, entry: AuditedEntry, index: int, puzzle: Puzzle, unseen: Counter[str]
) -> Finding | None:
    """Report the plays of an entry's own run that would raise its total."""
    own = set(chain(*entry.groups))
    known = own.union(run.words)
    groups = [*entry.groups, *[()] * (len(puzzle.frames) - len(entry.groups))]
    total, changed = _total(groups, puzzle), list[Play]()
    for play in run.plays:
        given, frame = groups[play.frame], puzzle.frames[play.frame]
        extra = [t for t in play.tokens if t.word not in own and unseen[t.word] <= 0]
        is_played = any(_is_played(token, known) for token in extra)
        is_corrected = len(entry.rows) > 1 and given
        if (
            is_played
            and not is_corrected
            and len(frame.accepted(given)) == len(given) < frame.most_words
        ):
            groups[play.frame] = play.words
            changed.append(play)
    if not changed or (other := _total(groups, puzzle)) <= total:
        return None
    words = tuple(word for play in changed for word in play.words if word not in own)
    frames = [str(number) for play in changed if (number := puzzle.frames[play.frame].number)]
    detail = (
        f"The entry of {quoted(entry.name)} in {where(entry.file, entry.rows[0])} was read without"
        f" {quoted(' '.join(words), 80)}{f' (frame {listed(frames, 10)})' if frames else ''}."
        f" If that was played, the total is {other}, not {total}."
    )
    # Whole frames that continue the entry's own words, with nothing between, cannot be talk.
    tokens = [token for play in run.plays for token in play.tokens]
    is_clear = (
        len(entry.rows) == 1
        and sum(len(play.tokens) > 1 for play in changed) >= _MIN_FRAMES_TO_REPAIR
        and all(b.position == a.position + 1 for a, b in pairwise(tokens))
        and all(set(old) <= set(new) for old, new in zip(entry.groups, groups, strict=False))
    )
    return Finding(
        "uncredited_words", detail, index, entry.rows[0], entry.file, words, groups, is_clear
    )


def _is_played(token: Token, known: set[str]) -> bool:
    """Rule out a word that may fit by chance: a short one in a sentence, or a tiny one alone."""
    if not known.issuperset(token.phrase):
        return len(token.word) >= _MIN_WORD_IN_SENTENCE
    return len("".join(token.phrase)) >= _MIN_WORD_ALONE


def _uncredited(
    run: Run, puzzle: Puzzle, unseen: Counter[str], constant: set[str]
) -> Finding | None:
    """Report a run that belongs to no entry, unless the entries account for most of its words."""
    surplus = [word for word in run.words if unseen[word] <= 0 and word not in constant]
    unseen.subtract(run.words)
    groups: list[Words] = [()] * len(puzzle.frames)
    for play in run.plays:
        groups[play.frame] = play.words
    total = _total(groups, puzzle)
    if total <= 0 or _letters(surplus) < _MIN_UNCREDITED_SHARE * _letters(run.words):
        return None
    detail = (
        f"Nobody was credited with {quoted(' '.join(run.words), 60)} in {where(run.file, run.row)}."
        f" If it is an entry, it scores {total}."
    )
    return Finding("uncredited_words", detail, None, run.row, run.file, tuple(run.words), groups)


def _quotation(
    run: Run, entry: AuditedEntry, index: int, original: AuditedEntry, puzzle: Puzzle
) -> Finding | None:
    """Report a game that follows a quotation mark, or another person's name or address."""
    frame, (first, *_) = run.plays[0]
    line, fold = first.line, puzzle.vocabulary.language.fold
    above = [fold(text) for text in line.above if text.strip() and not text.startswith(">")]
    before = fold(line.text).partition(first.word)[0]
    is_copy = entrant(original.name) != entrant(entry.name) and len(run.plays) >= _MIN_COPY_FRAMES
    is_named = fold(original.name) in "\n".join([*above, before])
    header = next(filter(_ADDRESS.search, above), "")
    # Answers that are typed beside the racks in a quoted mail are the sender's own.
    has_rack = "".join(puzzle.frames[frame].tiles).replace("_", "") in re.sub(r"[\W_]", "", before)
    if is_copy and (is_named or _OPENING_QUOTE.search(before)):
        source = f"repeats that of {quoted(original.name)} word for word"
    elif header and fold(entry.name) not in header and not has_rack:
        source = "stands under another person's address"
    else:
        return None
    detail = (
        f"The entry of {quoted(entry.name)} in {where(entry.file, entry.rows[0])} {source}."
        " If it is a quotation, drop it."
    )
    return Finding("doubtful_row", detail, index, entry.rows[0], entry.file)


def _total(groups: Sequence[Words], puzzle: Puzzle) -> int:
    try:
        return puzzle.total([words[:MAX_WORDS_SENT] for words in groups])
    except InputError:  # an overlong word, which fails the entry anyway
        return 0
