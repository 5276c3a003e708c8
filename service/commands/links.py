"""Reads the board from a link that the page made, so that the link can be pasted as a flag."""

from urllib.parse import parse_qsl

from wordlane.support.errors import InputError

# The constants of the MINSTD random number generator, whose output scrambles a theme's words.
# They must match `service/static/shared/theme_words.js`.
_MULTIPLIER, _MODULUS = 48271, 2**31 - 1
_CHECKSUM_DIGITS = 8


def board_in_link(link: str, has_lexicon: bool) -> list[tuple[str, str]]:
    """Return a link's board as query parameters. With `has_lexicon`, its own lexicon is ignored."""
    parameters = []
    for name, text in parse_qsl(link.partition("?")[2].partition("#")[0]):
        if name == "theme":
            parameters.append(("allow", _theme_words(text)))
        elif name in ("racks", "seed", "allow") or (name == "lexicon" and not has_lexicon):
            parameters.append((name, text))
    return parameters


def _theme_words(theme: str) -> str:
    """Unscramble a themed board's own words, which are separated by commas."""
    damaged = InputError("the link's theme is damaged; copy the whole link")
    try:
        checksum = int(theme[:_CHECKSUM_DIGITS], 16)
        scrambled = bytes.fromhex(theme[_CHECKSUM_DIGITS:])
    except ValueError:
        raise damaged from None
    words, state, check = bytearray(), checksum, 1
    for byte in scrambled:
        state = (state * _MULTIPLIER + 1) % _MODULUS
        words.append(byte ^ state % 256)
        check = (check * _MULTIPLIER + words[-1]) % _MODULUS
    if check != checksum:
        raise damaged
    return words.decode(errors="replace")
