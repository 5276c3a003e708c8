"""The seeded shuffle that both games deal from. A seed's deal never changes."""

from collections.abc import Sequence
from hashlib import sha256


def shuffled(pieces: Sequence[str], seed: str) -> list[str]:
    """Tiles or cards, numbered from 0 and sorted by the SHA-256 digest of `seed:number`."""
    order = sorted(range(len(pieces)), key=lambda n: sha256(f"{seed}:{n}".encode()).digest())
    return [pieces[number] for number in order]
