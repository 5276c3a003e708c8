"""Shows each word list as it loads.

WORDLANE_LEXICON_DIR=lists wordlane lexicons
"""

import argparse

from service.commands.output import write_text
from service.settings import Settings
from wordlane.support.errors import one_line, plural


def add_flags(parser: argparse.ArgumentParser) -> None:
    """It has none: the lists come from the settings."""


def run(arguments: argparse.Namespace) -> None:
    catalog = Settings.from_environment().catalog()
    for lexicon in catalog.all():
        name = one_line(lexicon.name)
        if lexicon.name == catalog.default:
            name += " (the default)"
        counts = plural(len(lexicon), "word")
        if lexicon.name in catalog.causes:  # an operator's own
            counts += f", {plural(lexicon.skipped, 'line')} skipped"
        if lexicon.definitions:
            counts += f", {plural(len(lexicon.definitions), 'definition')}"
        write_text(f"{name}: {counts}\n")
        for cause in catalog.causes.get(lexicon.name, ()):
            write_text(f"  {cause}\n")
