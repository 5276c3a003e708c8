"""Shows each word list as it loads.

WORDLANE_LEXICON_DIR=lists wordlane lexicons
"""

import argparse

from service.commands.output import write_text
from service.settings import Settings
from wordlane.errors import one_line, plural


def add_flags(parser: argparse.ArgumentParser) -> None:
    """It has none: the lists come from the settings."""


def run(arguments: argparse.Namespace) -> None:
    catalog = Settings.from_environment().catalog()
    for lexicon in catalog.all():
        default = " (the default)" * (lexicon.name == catalog.default)
        own = lexicon.name in catalog.causes
        skipped = f", {plural(lexicon.skipped, 'line')} skipped" * own
        write_text(f"{one_line(lexicon.name)}{default}: {plural(len(lexicon), 'word')}{skipped}\n")
        for cause in catalog.causes.get(lexicon.name, ()):
            write_text(f"  {cause}\n")
