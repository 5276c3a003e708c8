"""Estimates the memory that JSON would take before it is parsed: up to fifty times its size."""

# The bytes that each character stands for once parsed: an object, an array, a value, a string.
_BYTES_FOR = {"{": 200, "[": 90, ",": 50, '"': 12}
_MAX_BYTES = 200 * 10**6
# No leaderboard grows by this factor, so a saved one always opens.
_MAX_GROWTH = 12


def needs_too_much_memory(text: str | bytes) -> bool:
    """Return whether parsing this JSON would take too much memory."""
    if len(text) * max(_BYTES_FOR.values()) <= _MAX_BYTES:
        return False

    def count(mark: str) -> int:
        return text.count(mark) if isinstance(text, str) else text.count(mark.encode())

    weight = sum(size * count(mark) for mark, size in _BYTES_FOR.items())
    return weight > max(_MAX_BYTES, _MAX_GROWTH * len(text))
