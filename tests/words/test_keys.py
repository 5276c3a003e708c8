import numpy as np
import pytest

from wordlane.words.keys import LOGARITHMS, NO_WORD, KeyTable

ONE, X = [1] + [0] * 10, [0, 1] + [0] * 9


def times(left, right):
    """In the field where x**11 = x + 21, modulo 47."""
    product = np.convolve(left, right)
    low, high = product[:11], product[11:]
    return ((low + np.convolve(high, [21, 1])) % 47).tolist()


def power_of_x(exponent):
    result = ONE
    for bit in bin(exponent)[2:]:
        result = times(times(result, result), X if bit == "1" else ONE)
    return result


def test_the_symbols_are_logarithms_so_no_two_collections_share_a_key():
    powers = [power_of_x(n) for n in LOGARITHMS]
    # Constant factors are ignored, so scale each power to have a leading 1.
    scaled = [[term * pow(power[1], -1, 47) % 47 for term in power] for power in powers]
    assert scaled == [[a, 1] + [0] * 9 for a in range(47)]
    assert 10 * max(LOGARITHMS) < 2**62


@pytest.mark.parametrize("count", [0, 1, 1000, 200_000])
def test_a_table_holds_its_keys_and_no_others(count):
    keys = np.random.default_rng(count).integers(1, 2**64, 2 * count, np.uint64) << np.uint64(2)
    present, absent = keys[:count], keys[count:]
    table = KeyTable([(np.tile(present, 2), np.arange(2 * count, dtype=np.int32))])
    assert not table.tiers(present).any()
    assert (table.tiers(absent) > NO_WORD).all()
    assert (
        list(map(table.entry, present.tolist()))
        == table.entries(present).tolist()
        == list(range(count))
    )
