"""Lists the lexicons and what was skipped in loading them, or writes out the words of one.

wordlane lexicons
WORDLANE_LEXICON_DIR=lists wordlane lexicons
wordlane lexicons fr-2026 > french.txt
wordlane lexicons en-2026 --only everyday
"""

import argparse

from service.commands.output import write, write_text
from service.settings import Settings
from wordlane.support.errors import InputError, one_line, plural
from wordlane.words.catalog import Catalog
from wordlane.words.lexicon import Lexicon
from wordlane.words.tiers import everyday_words


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        metavar="LEXICON",
        nargs="?",
        help="write all its words, including offensive ones, in UTF-8 with one on each line",
    )
    parser.add_argument(
        "--only",
        choices=("everyday", "offensive", "inoffensive"),
        help="write only these of its words",
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.only and arguments.name is None:
        raise InputError("--only needs a lexicon's name, as in: wordlane lexicons en-2026 --only")
    catalog = Settings.from_environment().catalog()
    if arguments.name is None:
        for lexicon in catalog.all():
            write_text(_describe(lexicon, catalog))
    else:
        words = _select_words(catalog.get(arguments.name), arguments.only)
        # The encoding is fixed so that the whole list has the lexicon's checksum on every system.
        write(["".join(f"{word}\n" for word in words).encode()])


def _select_words(lexicon: Lexicon, only: str | None) -> list[str]:
    words, language = lexicon.all_words(), lexicon.language
    if only is None:
        return words
    listed = set(everyday_words(language).all_words()) if only == "everyday" else language.offensive
    return [word for word in words if (word in listed) != (only == "inoffensive")]


def _describe(lexicon: Lexicon, catalog: Catalog) -> str:
    name = one_line(lexicon.name) + (" (the default)" if lexicon.name == catalog.default else "")
    facts = [plural(len(lexicon), "word")]
    if lexicon.name in catalog.causes:  # it is an operator's own
        facts.append(f"{plural(lexicon.skipped, 'line')} skipped")
    if lexicon.definitions:
        facts.append(plural(len(lexicon.definitions), "definition"))
    facts.append(f"in {one_line(lexicon.language.name)}")
    if not lexicon.language.has_offensive_list:
        facts.append("with no list of offensive words")
    causes = "".join(f"  {cause}\n" for cause in catalog.causes.get(lexicon.name, ()))
    return f"{name}: {', '.join(facts)}\n{causes}"
