"""Gives each message the name that the leaderboard will show."""

from collections.abc import Mapping
from hashlib import sha256

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.competition.roster import Roster
from wordlane.reading import clues
from wordlane.reading.entries.ledger import Ledger, Submission, format_rows, warning_about
from wordlane.reading.messages.names import ADDRESS
from wordlane.reading.words.notation import WORD
from wordlane.support.errors import format_list, quoted
from wordlane.words.vocabulary import Vocabulary

_LABEL_DIGITS = 3


def redact(text: str, vocabulary: Vocabulary) -> str:
    """Return some of a file's text with offensive words masked, and each address cut at its @."""
    return vocabulary.mask_raw_text(ADDRESS.sub(r"\1@…", text) if "@" in text else text)


def public_name(name: str, vocabulary: Vocabulary, may_be_address: bool = False) -> str:
    """Cut an address at its @, and mask any offensive word that is not also a person's name."""
    name = name if may_be_address or "@" not in name else ADDRESS.sub(r"\1", name)
    if vocabulary.mask_raw_text(name) == name:
        return name
    mask = vocabulary.mask_raw_text
    return WORD.sub(lambda x: x[0] if x[0].title() in clues.REAL_NAMES else mask(x[0]), name)


def name_publicly(ledger: Ledger, vocabulary: Vocabulary, may_be_address: bool) -> Ledger:
    authors = {each.name for each in ledger.submissions}
    names = {author: public_name(author, vocabulary, may_be_address) for author in authors}
    changed = ledger.where(lambda each: names[each.name] != each.name)
    return ledger.updated({n: each._replace(name=names[each.name]) for n, each in changed.items()})


def separate_namesakes(ledger: Ledger, vocabulary: Vocabulary) -> Ledger:
    """Keep apart people who share a name, if their games come from different addresses or classes.

    Each gets a label: their class if that differs, and otherwise a number. An address is private.
    """
    changed, warnings = {}, []
    for submissions in ledger.by_entrant(lambda each: each.is_undecided):
        # A short message from another address is more likely a correction than a namesake's entry.
        games = [each for each in submissions.values() if each.is_game or each.message.frames]
        if len(games) <= 1:
            continue
        by_address = all(each.message.address for each in games)

        def person(each: Submission, by_address: bool = by_address) -> str:
            return entrant_key(each.message.address if by_address else each.message.group)

        people = {person(each): each for each in sorted(games, key=person) if person(each)}
        if len(people) <= 1:
            continue
        names = dict(zip(people, _labelled(people, vocabulary), strict=True))
        for n, each in submissions.items():
            changed[n] = each._replace(name=names.get(person(each), each.name))
        detail = (
            f"Rows {format_rows(games)} have one name but different"
            f" {'addresses' if by_address else 'classes or groups'}, so we kept them apart as"
            f" {format_list(list(map(quoted, names.values())))}. If they are one person, give an"
            " alias."
        )
        about = [each._replace(name=names.get(person(each), each.name)) for each in games]
        warnings.append(warning_about("shared_name", detail, about))
    return ledger.updated(changed, warnings)


def apply_roster(ledger: Ledger, roster: Roster) -> Ledger:
    """Apply aliases and exclusions, which may use a name as it is written or as it is shown."""
    changed = {}
    for n, each in ledger.where(lambda each: roster and each.name).items():
        written = each.message.author
        is_aliased = entrant_key(roster.resolve_alias(written)) != entrant_key(written)
        each = each._replace(name=roster.resolve_alias(written if is_aliased else each.name))
        is_excluded = roster.excludes(written) or roster.excludes(each.name)
        changed[n] = each._replace(kind="excluded") if is_excluded and each.is_undecided else each
    return ledger.updated(changed)


def _labelled(people: Mapping[str, Submission], vocabulary: Vocabulary) -> list[str]:
    """Name each person, who is given by their address or class."""
    labels = [public_name(each.message.group, vocabulary)[:30] for each in people.values()]
    # A number from the address is the same in every round, and is too short to reveal it.
    hashes = [str(int.from_bytes(sha256(key.encode()).digest()))[::-1] for key in people]
    digits = _LABEL_DIGITS
    while len(set(map(entrant_key, labels)) - {""}) < len(people):
        labels, digits = [each[:digits] for each in hashes], digits + 1
    names = (each.name[: MAX_ID_LENGTH - 33] for each in people.values())
    return [f"{name} ({label})" for name, label in zip(names, labels, strict=True)]
