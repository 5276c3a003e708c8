"""The font that ships for PNGs: which characters it has, and how wide they are."""

import struct
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "fonts"


def lacking(text: str) -> str:
    return "".join(dict.fromkeys(each for each in text if ord(each) not in _advances()))


def width(text: str) -> float:
    """In ems, in bold. A character that another font must supply is taken to be wide."""
    return sum(_advances().get(ord(each), 1.25) for each in text)


@cache
def _advances() -> dict[int, float]:
    """From the TrueType tables: `cmap` gives each character's glyph, and `hmtx` its width."""
    data = (FOLDER / "DejaVuSans-Bold.ttf").read_bytes()

    def records(form: str, start: int, count_form: str, count_at: int) -> list[tuple[int, ...]]:
        (count,) = struct.unpack_from(count_form, data, count_at)
        return list(struct.iter_unpack(form, data[start : start + count * struct.calcsize(form)]))

    at = {tag.to_bytes(4): start for tag, _, start, _ in records(">4I", 12, ">H", 4)}
    (units,) = struct.unpack_from(">H", data, at[b"head"] + 18)
    widths = [each / units for each, _ in records(">Hh", at[b"hmtx"], ">H", at[b"hhea"] + 34)]
    maps = {
        (p, e): start for p, e, start in records(">HHI", at[b"cmap"] + 4, ">H", at[b"cmap"] + 2)
    }
    unicode = at[b"cmap"] + maps[3, 10]
    return {
        code: widths[min(glyph + code - first, len(widths) - 1)]
        for first, last, glyph in records(">3I", unicode + 16, ">I", unicode + 12)
        for code in range(first, last + 1)
    }
