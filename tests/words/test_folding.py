import unicodedata

from wordlane.words.folding import normalized


def test_no_character_grows_more_than_fourfold_when_it_is_normalized():
    characters = filter(unicodedata.decomposition, map(chr, range(0x20000)))
    assert [each for each in characters if len(normalized("NFKD", each)) > 4] == []
    assert normalized("NFKC", "\ufb01\ufdfa\uff21") == "fi\ufdfaA"
