"""The limits on guests: callers who send no key to a service with open play switched on."""

from wordlane.support.errors import FieldError

MAX_BODY_BYTES = 32 * 2**10
MAX_LIST_ITEMS = 100
# The rate limit for each address, unless the operator has set one.
DEFAULT_RATE = "600/minute"


def check_list_lengths(data: object) -> None:
    """Refuse a long list, with which a guest could test thousands of guesses in one request."""
    for name, value in data.items() if isinstance(data, dict) else ():
        if isinstance(value, list) and len(value) > MAX_LIST_ITEMS:
            detail = f"has {len(value):,} items; without an API key it may have {MAX_LIST_ITEMS}"
            raise FieldError(detail, name)
