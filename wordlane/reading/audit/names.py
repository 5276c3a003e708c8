"""Checks that each entrant looks like a person, and not a header, an id or a shared address."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from wordlane.competition.entrants import entrant, is_opaque
from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, Finding, where
from wordlane.support.errors import quoted

_MAX_AUDITED = 1_000
_MAX_FINDINGS = 20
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


def audit_names(entries: Sequence[AuditedEntry], puzzle: Puzzle) -> list[Finding]:
    entries = entries[:_MAX_AUDITED]
    each = (_not_a_name(entry, index, puzzle) for index, entry in enumerate(entries))
    # With no names at all, the reader itself says that row numbers stand in.
    found = filter(None, each) if any(entry.name for entry in entries) else ()
    return [*islice(found, _MAX_FINDINGS), *_platform_ids(entries), *_shared_name(entries)]


def _not_a_name(entry: AuditedEntry, index: int, puzzle: Puzzle) -> Finding | None:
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
    elif _LABEL.fullmatch(name) or (repeats >= _MIN_REPEATED_FRAMES and _is_label(entry, puzzle)):
        problem = f"may be a row of headers, and not an entrant called {quoted(name)}"
    elif is_play or _TIMESTAMP.search(name) or len(name.split()) > _MAX_WORDS_IN_NAME:
        problem = f"is credited to {quoted(name)}, which does not look like a name"
    else:
        return None
    detail = f"The entry in {where(entry.file, entry.rows[0])} {problem}. Check who sent it."
    return Finding("doubtful_row", detail, index, entry.rows[0], entry.file)


def _is_label(entry: AuditedEntry, puzzle: Puzzle) -> bool:
    """Return whether most frames refuse the entry's words, as they would `Word` in every frame."""
    pairs = zip(puzzle.frames, entry.groups, strict=False)
    return 2 * sum(bool(frame.accepted(words)) for frame, words in pairs) <= len(puzzle.frames)


def _platform_ids(entries: Sequence[AuditedEntry]) -> Iterator[Finding]:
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


def _shared_name(entries: Sequence[AuditedEntry]) -> Iterator[Finding]:
    """Report one name on most of the entries, if they are different games and not revisions."""
    for key, count in Counter(entrant(entry.name) for entry in entries).most_common(1):
        own = [entry for entry in entries if entrant(entry.name) == key]
        games = [set(chain(*entry.groups)) for entry in own]
        different = 1 + sum(4 * len(game & games[0]) < 3 * len(game) for game in games[1:])
        if key and 3 * count > 2 * len(entries) and different >= _MIN_DIFFERENT_GAMES:
            yield Finding(
                "shared_name",
                f"{different} different games are all credited to {quoted(own[0].name)}. If that is"
                " a form or a list that sent them for others, say which column has the names.",
            )
