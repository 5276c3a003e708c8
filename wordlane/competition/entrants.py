"""Which names count as one entrant."""

import re

from wordlane.words.folding import INVISIBLE, normalized

_APOSTROPHE = re.compile("[`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032]")
_HYPHEN = re.compile("[\u2010-\u2015\u2212]")
_SPACED_MARK = re.compile(r" ?(['.,-]) ?")


def entrant(name: str) -> str:
    """A key that is the same for one name, whatever its case, apostrophes and spacing."""
    if not name.isascii() or "`" in name:
        name = _HYPHEN.sub("-", _APOSTROPHE.sub("'", INVISIBLE.sub("", name)))
        name = normalized("NFKC", name)
    name = " ".join(name.casefold().split())
    return name if name.replace(" ", "").isalnum() else _SPACED_MARK.sub(r"\1", name)
