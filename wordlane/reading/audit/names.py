"""Checks that each entrant looks like a person, and not a header, an id or a shared address."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from wordlane.competition.entrants import entrant_key, is_opaque
from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, Finding
from wordlane.support.errors import quoted

_MAX_AUDITED = 1_000
# Slack's, Discord's and Reddit's ids, a UUID, a hash, or a form's stand-in for a name.
_PLATFORM_ID = re.compile(
    r"[UW](?=\w*\d)[A-Z\d]{8,12}|(?:user)?\d{16,}|t\d_\w+|[\da-fA-F-]{20,}"
    r"|(?i:anon(?:ymous)?|respon(?:se|dent)|submission)[ _#-]{0,2}\d*"
)
_MIN_OPAQUE_ID = 8
_LABEL = re.compile(r"(?i)(?:your |full )?name|pupil|student|player|entrant|(?:frame|word) ?\d+")
_TIMESTAMP = re.compile(r"\d:\d\d|\b\d{1,4}[/-]\d\d?[/-]\d\d|\d \w{1,8} ago\b")
_MAX_WORDS_IN_NAME = 7
_MIN_REPEATED_FRAMES = 5
_MIN_DIFFERENT_GAMES = 3


def audit_names(entries: Sequence[AuditedEntry], puzzle: Puzzle) -> Iterator[Finding]:
    entries = entries[:_MAX_AUDITED]
    yield from _check_platform_ids(entries)
    yield from _check_shared_name(entries)
    if any(entry.name for entry in entries):  # otherwise the reader itself warns of having no names
        yield from filter(None, (_check_name(e, index, puzzle) for index, e in enumerate(entries)))


def _check_name(entry: AuditedEntry, index: int, puzzle: Puzzle) -> Finding | None:
    name, words = entry.name.strip(), puzzle.vocabulary.language.words_of(entry.name)
    repeats = max(Counter(filter(None, map(tuple, entry.groups))).values(), default=0)
    # Two words that use every tile of a rack are no coincidence.
    is_play = len(words) > 1 and any(
        len("".join(words)) >= len(frame.tiles) and frame.accepted(words) == words
        for frame in puzzle.frames
    )
    if not entry.is_ranked:
        return None
    if not name:
        problem = "has no name"
    elif _LABEL.fullmatch(name) or (
        repeats >= _MIN_REPEATED_FRAMES and _is_mostly_rejected(entry, puzzle)
    ):
        problem = f"may be a row of headers, and not an entrant called {quoted(name)}"
    elif is_play or _TIMESTAMP.search(name) or len(name.split()) > _MAX_WORDS_IN_NAME:
        problem = f"is credited to {quoted(name)}, which does not look like a name"
    else:
        return None
    detail = f"The entry in {entry.location} {problem}. Check who sent it."
    return Finding("doubtful_row", detail, index, entry.rows[0], entry.file)


def _is_mostly_rejected(entry: AuditedEntry, puzzle: Puzzle) -> bool:
    """Return whether most frames refuse the entry's words, as they would `Word` in every frame."""
    pairs = zip(puzzle.frames, entry.groups, strict=False)
    return 2 * sum(bool(frame.accepted(words)) for frame, words in pairs) <= len(puzzle.frames)


def _check_platform_ids(entries: Sequence[AuditedEntry]) -> Iterator[Finding]:
    ids = [
        entry.name
        for entry in entries
        if _PLATFORM_ID.fullmatch(entry.name)
        or (len(entry.name) >= _MIN_OPAQUE_ID and is_opaque(entry.name))
    ]
    if 2 * len(ids) > len(entries):
        yield Finding(
            "no_id_column",
            f"The entrants look like a platform's ids, such as {quoted(ids[0])}. Say which column"
            " has their names, or give each an alias.",
        )


def _check_shared_name(entries: Sequence[AuditedEntry]) -> Iterator[Finding]:
    """Report a name that is on over two thirds of the entries, unless they are revisions."""
    for key, count in Counter(entrant_key(entry.name) for entry in entries).most_common(1):
        named = [entry for entry in entries if entrant_key(entry.name) == key]
        games = [set(entry.words) for entry in named]
        # A revision keeps at least three quarters of the first game's words.
        different = 1 + sum(4 * len(game & games[0]) < 3 * len(game) for game in games[1:])
        if key and 3 * count > 2 * len(entries) and different >= _MIN_DIFFERENT_GAMES:
            yield Finding(
                "shared_name",
                f"{different} different games are all credited to {quoted(named[0].name)}. If that"
                " is a form or a list that sent them for others, say which column has the names.",
            )
