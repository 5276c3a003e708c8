"""Expand the stems of a Hunspell dictionary into all their forms."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary


def expand(path: Path, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, set[str]]]:
    """Yield each stem with its forms, using only the affixes whose flag `is_wanted`.

    `path` names the .aff and .dic files, without the extension. Stems marked as case-sensitive
    or as never to be suggested are skipped: they are symbols such as `km`.
    """
    dictionary = Dictionary.from_files(str(path))
    rules = dictionary.aff
    skipped = {rules.KEEPCASE, rules.NOSUGGEST, rules.FORBIDDENWORD}

    def affixes(table: dict[str, list[Any]], flags: Iterable[str]) -> Iterator[Any]:
        # An affix with an apostrophe or a hyphen joins two words.
        for flag in filter(is_wanted, flags):
            yield from (each for each in table.get(flag, ()) if not each.add or each.add.isalpha())

    def with_suffixes(word: str, flags: set[str], depth: int = 2) -> Iterator[str]:
        """Yield the word and its suffixed forms. Hunspell allows two suffixes in a row."""
        if rules.NEEDAFFIX not in flags:
            yield word
        for suffix in affixes(rules.SFX, flags) if depth else ():
            if suffix.cond_regexp.search(word) and word.endswith(suffix.strip):
                form = word.removesuffix(suffix.strip) + suffix.add
                yield from with_suffixes(form, suffix.flags, depth - 1)

    for entry in dictionary.dic.words:
        if skipped.isdisjoint(entry.flags):
            forms = set(with_suffixes(entry.stem, entry.flags))
            for prefix in affixes(rules.PFX, entry.flags):
                if prefix.cond_regexp.search(entry.stem):
                    stem = prefix.add + entry.stem.removeprefix(prefix.strip)
                    flags = prefix.flags | (entry.flags if prefix.crossproduct else set())
                    forms.update(with_suffixes(stem, flags))
            yield entry.stem, forms
