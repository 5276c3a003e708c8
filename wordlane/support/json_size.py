"""Parsed, JSON can take fifty times its size. All that users send is weighed here first."""

# About how many bytes each mark stands for once parsed: an object, an array, a value, a string.
_BYTES_FOR = {"{": 200, "[": 90, ",": 50, '"': 12}
_MOST_BYTES = 200 * 10**6
# No leaderboard weighs this many times its size, so one that was saved always opens.
_MOST_TIMES_SIZE = 12


def is_too_heavy(text: str | bytes) -> bool:
    if len(text) * max(_BYTES_FOR.values()) <= _MOST_BYTES:
        return False

    def count(mark: str) -> int:
        return text.count(mark) if isinstance(text, str) else text.count(mark.encode())

    weight = sum(size * count(mark) for mark, size in _BYTES_FOR.items())
    return weight > max(_MOST_BYTES, _MOST_TIMES_SIZE * len(text))
