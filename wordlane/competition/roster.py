"""A setter's aliases and exclusions: which names are one person, and who is left out."""

from collections.abc import Iterable, Mapping

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.support.checks import Array, Dictionary, Text, validate_field
from wordlane.support.errors import FieldError, quoted

ID = Text(MAX_ID_LENGTH)
ALIASES = Dictionary(ID, 10_000)
EXCLUDED = Array(ID, 0, 10_000)


class Roster:
    def __init__(
        self, aliases: Mapping[str, str] | None = None, exclude: Iterable[str] = ()
    ) -> None:
        pairs = {} if aliases is None else validate_field("aliases", ALIASES, aliases)
        self._shown = _resolve_chains(pairs)
        self._excluded = {
            entrant_key(self.resolve_alias(name))
            for name in validate_field("exclude", EXCLUDED, exclude)
        }

    def __bool__(self) -> bool:
        return bool(self._shown or self._excluded)

    def resolve_alias(self, name: str) -> str:
        """Return the name to publish, after any alias."""
        return self._shown.get(entrant_key(name), name) if self._shown else name

    def excludes(self, name: str) -> bool:
        """Return whether the entrant is excluded, under any of their names."""
        return bool(self._excluded) and entrant_key(self.resolve_alias(name)) in self._excluded


def _resolve_chains(aliases: Mapping[str, str]) -> dict[str, str]:
    """Map each entrant that the aliases mention to the name at the end of its chain."""
    next_name: dict[str, str] = {}
    for written, meant in aliases.items():
        if not (entrant_key(written) and entrant_key(meant)):
            raise FieldError("has an empty name; give one on each side", "aliases")
        if entrant_key(next_name.setdefault(entrant_key(written), meant)) != entrant_key(meant):
            raise FieldError(f"gives {quoted(written)} two meanings; give it one", "aliases")
    shown: dict[str, str] = {}
    for written, meant in aliases.items():
        chain = {entrant_key(written): None}
        while (key := entrant_key(meant)) not in shown:
            following = next_name.get(key, meant)
            if entrant_key(following) == key:
                shown[key] = following
            elif key in chain:
                raise FieldError(f"leads from {quoted(meant)} back to itself; drop one", "aliases")
            chain[key], meant = None, following
        shown |= dict.fromkeys(chain, shown[key])
    return shown
