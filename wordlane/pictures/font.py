"""Reads which characters the font for PNGs has, and how wide they are."""

import struct
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "fonts"
# In ems: a generous guess for a character that another font must supply.
_UNKNOWN_WIDTH = 1.25
# The platform and encoding of the `cmap` subtable that covers all of Unicode.
_FULL_UNICODE = (3, 10)


def missing_characters(text: str) -> str:
    """Return the characters of the text that the font cannot draw."""
    return "".join(dict.fromkeys(each for each in text if ord(each) not in _advances()))


def width(text: str) -> float:
    """Return the text's width in bold, in ems. A character that the font lacks counts as wide."""
    return sum(_advances().get(ord(each), _UNKNOWN_WIDTH) for each in text)


@cache
def _advances() -> dict[int, float]:
    """Read each character's width: the table `cmap` gives its glyph, and `hmtx` that width."""
    data = (FOLDER / "DejaVuSans-Bold.ttf").read_bytes()

    def records(form: str, start: int, count_form: str, count_at: int) -> list[tuple[int, ...]]:
        (count,) = struct.unpack_from(count_form, data, count_at)
        return list(struct.iter_unpack(form, data[start : start + count * struct.calcsize(form)]))

    # The offsets within each table are those of the OpenType specification.
    tables = {tag.to_bytes(4): start for tag, _, start, _ in records(">4I", 12, ">H", 4)}
    head, hhea, hmtx, cmap = (tables[tag] for tag in (b"head", b"hhea", b"hmtx", b"cmap"))
    (units_per_em,) = struct.unpack_from(">H", data, head + 18)
    widths = [advance / units_per_em for advance, _ in records(">Hh", hmtx, ">H", hhea + 34)]
    subtables = {
        (platform, encoding): cmap + offset
        for platform, encoding, offset in records(">HHI", cmap + 4, ">H", cmap + 2)
    }
    unicode = subtables[_FULL_UNICODE]
    return {
        code: widths[min(glyph + code - first, len(widths) - 1)]
        for first, last, glyph in records(">3I", unicode + 16, ">I", unicode + 12)
        for code in range(first, last + 1)
    }
