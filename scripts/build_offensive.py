"""Rebuild the list of offensive words from its sources and their model-labelled review.

Needs npm and Debian 12's apt-get, and installs nothing. The sources only nominate words:
they hold many innocent ones and miss much, so the review decides what is listed. It has one
`word<TAB>offensive` or `word<TAB>innocent` a line, and also holds the words that they miss.
"""

import gzip
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from wordlane.words.shipped import DATA, SHIPPED

REVIEW = Path(__file__).with_name("reviews") / "en/offensive.tsv.gz"

NPM_PACKAGES = {"cuss": "2.2.0", "naughty-words": "1.2.0"}
DEBIAN_PACKAGE = "wordnet-base=1:3.0-37"
# Pointers to WordNet 3.0's usage domains: obscenity, ethnic slur and disparagement.
OFFENSIVE_USAGE = re.compile(";u (07124340|06718862|06717170) n")
ENDINGS = ("es", "ed", "ing", "er", "ers", "est", "y", "ish")


def fetch(folder: Path) -> None:
    for name, version in NPM_PACKAGES.items():
        subprocess.run(["npm", "pack", "--silent", f"{name}@{version}"], cwd=folder, check=True)
        unpack = ["tar", "-xf", f"{name}-{version}.tgz", f"--one-top-level={name}"]
        subprocess.run(unpack, cwd=folder, check=True)
    subprocess.run(["apt-get", "download", DEBIAN_PACKAGE], cwd=folder, check=True)
    subprocess.run(["dpkg", "--extract", next(folder.glob("*.deb")), folder], check=True)


def plain(entries: Iterable[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def read_wordnet(folder: Path) -> set[str]:
    lemmas: list[str] = []
    for path in folder.glob("data.*"):
        for synset in filter(OFFENSIVE_USAGE.search, path.read_text("utf-8").splitlines()):
            _, _, _, count, *fields = synset.split()
            lemmas += fields[: 2 * int(count, 16) : 2]
    # An adjective may carry its position, as in "fucking(a)".
    return plain(lemma.partition("(")[0].lower() for lemma in lemmas)


def read_sources(folder: Path) -> dict[str, set[str]]:
    cuss = (folder / "cuss/package/index.js").read_text("utf-8")
    naughty = (folder / "naughty-words/package/en.json").read_text("utf-8")
    return {
        "cuss": plain(re.findall(r"^  '?(.+?)'?: \d,?$", cuss, re.MULTILINE)),
        "naughty-words": plain(json.loads(naughty)),
        "wordnet": read_wordnet(folder / "usr/share/wordnet"),
    }


def read_lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


def read_review() -> tuple[set[str], set[str]]:
    """Return the words judged offensive and those judged innocent."""
    judged: dict[str, set[str]] = {"offensive": set(), "innocent": set()}
    for line in read_lines(REVIEW):
        word, _, verdict = line.partition("\t")
        if verdict not in judged or not plain([word]) or any(word in s for s in judged.values()):
            sys.exit(f"{REVIEW.name}: malformed or repeated line {line!r}")
        judged[verdict].add(word)
    return judged["offensive"], judged["innocent"]


def inflections(word: str) -> set[str]:
    """Guess generously: a guess such as "spiced" is only put to the review, never listed."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {word, f"{word}s"} | {stem + ending for stem in stems for ending in ENDINGS}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fetch(Path(folder))
        sources = read_sources(Path(folder))
    for name, words in sources.items():
        if not words:
            sys.exit(f"{name}: found no words, so its format must have changed")
        print(f"{name}: {len(words):,} candidates")

    offensive, innocent = read_review()
    suspects = offensive.union(*sources.values()) - innocent
    candidates = {form for word in suspects for form in inflections(word)}
    shipped = {word for name in SHIPPED for word in read_lines(DATA / f"{name}.txt.gz")}
    # Outside the lexicons, a candidate without a verdict is left out: most are not words.
    if unread := sorted((candidates & shipped) - offensive - innocent):
        sys.exit(f"{REVIEW.name} has no verdict on: {' '.join(unread)}")

    text = "".join(f"{word}\n" for word in sorted(offensive)).encode()
    (DATA / "offensive.txt.gz").write_bytes(gzip.compress(text, mtime=0))
    print(f"offensive: {len(offensive):,} words, {len(offensive & shipped):,} in shipped lexicons")


if __name__ == "__main__":
    main()
