"""The words in `clues.toml`."""

import tomllib
from importlib.resources import files

_CLUES = tomllib.loads(files(__package__).joinpath("clues.toml").read_text("utf-8"))


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


CONNECTORS = _words(_CLUES["cells"]["connectors"])
ASIDES = CONNECTORS | _words(_CLUES["cells"]["labels"])
TALK = ASIDES | _words(_CLUES["cells"]["talk"])
NAMES_IN_TALK = _words(_CLUES["cells"]["names"])
NOTHING = _words(_CLUES["cells"]["nothing"])
CORRECTING = _words(_CLUES["cells"]["correcting"])
REGRETTING = _words(_CLUES["cells"]["regretting"])
ADMIRING = REGRETTING | _words(_CLUES["cells"]["admiring"])
SURELY_MODEL = _words(_CLUES["cells"]["surely_model"])
MODEL = _words(_CLUES["cells"]["model"])
FRAME_NAMES: dict[str, int] = {
    name: number
    for names in ("frames", "ordinals")
    for number, name in enumerate(_CLUES["cells"][names].split(), 1)
}
HEADERS = {hint: _words(text) for hint, text in _CLUES["headers"].items()}
MONTHS: dict[str, int] = {
    start: number
    for number, starts in enumerate(_CLUES["times"]["months"], 1)
    for start in starts.split()
}
TIMES: dict[str, str] = {
    name: text.replace("\n", "") for name, text in _CLUES["times"].items() if name != "months"
}
AFTERNOON = TIMES["afternoon"]
KNOWN_HEADERS: list[str] = _CLUES["threads"]["known"]
BARE_HEADERS: list[str] = _CLUES["threads"]["bare"]
FURNITURE: str = _CLUES["threads"]["furniture"].replace("\n", "")
QUOTING: str = _CLUES["threads"]["quoting"]
BADGES = _words(_CLUES["threads"]["badges"])
