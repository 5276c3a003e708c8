"""Rebuild the shipped lexicons from their source packages.

Needs npm and Debian 12's apt-get, and installs nothing. A lexicon is written only if it
has the released checksum, because scores depend on its words.
"""

import gzip
import json
import re
import subprocess
import sys
import tarfile
import tempfile
from hashlib import sha256
from pathlib import Path

from wordlane.words.shipped import DATA, SHIPPED

NPM_PACKAGE = "an-array-of-english-words@2.0.0"
DEBIAN_PACKAGES = ("scowl=2020.12.07-2", "miscfiles=1.5+dfsg-4")
# SCOWL's files are named by size: the larger the size, the rarer the words.
LARGEST_EVERYDAY_SIZE = 50
NOT_IN_LETTERPRESS = re.compile("ao|sj|ua|uk|fuckton.*")


def fetch(folder: Path) -> None:
    subprocess.run(["npm", "pack", "--silent", NPM_PACKAGE], cwd=folder, check=True)
    subprocess.run(["apt-get", "download", *DEBIAN_PACKAGES], cwd=folder, check=True)
    for package in folder.glob("*.deb"):
        subprocess.run(["dpkg", "--extract", package, folder], check=True)


def plain(entries: list[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def read_lexicons(folder: Path) -> dict[str, set[str]]:
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        listing = archive.extractfile("package/index.json")
        assert listing is not None
        letterpress = {w for w in plain(json.load(listing)) if not NOT_IN_LETTERPRESS.fullmatch(w)}
    dictionaries = folder / "usr/share/dict"
    everyday = [
        word
        for spelling in ("english", "american", "british")
        for path in dictionaries.glob(f"scowl/{spelling}-words.*")
        if int(path.suffix[1:]) <= LARGEST_EVERYDAY_SIZE
        for word in path.read_text("utf-8").split()
    ]
    return {
        "letterpress": letterpress,
        "common": letterpress & plain(everyday),
        "web2": plain((dictionaries / "web2").read_text("utf-8").split()),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fetch(Path(folder))
        lexicons = read_lexicons(Path(folder))
    for name, words in lexicons.items():
        text = "".join(f"{word}\n" for word in sorted(words)).encode()
        checksum = sha256(text).hexdigest()
        if not checksum.startswith(SHIPPED[name].sha256_prefix):
            sys.exit(f"{name}: got {len(words)} words with checksum {checksum}, not the release's")
        (DATA / f"{name}.txt.gz").write_bytes(gzip.compress(text, mtime=0))
        print(f"{name}: {len(words):,} words, {checksum}")


if __name__ == "__main__":
    main()
