"""The audit, given files and entries that are right or deliberately damaged. Names are made up."""

import ast
from pathlib import Path

import pytest

import wordlane
from tests.entries.sheets import ROWS, A, sheet
from tests.entries.test_mail import IVO, mail, mailbox
from tests.entries.test_workbooks import opened
from tests.support import SEED
from wordlane.bowling.inputs import Board
from wordlane.competition.board_puzzle import BowlingPuzzle
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.reading import audit as package
from wordlane.reading.audit import AuditedEntry, audit
from wordlane.words.options import BowlingOptions, vocabulary_of

OTHER = [
    "cogent jog", "cider rue", "abate lief", "doves auk", "looney sane",
    "barrow vile", "tempt wino", "herd hut", "insist ado", "mileage pi",
]  # fmt: skip
GAME, OTHER_GAME = " / ".join(A), " / ".join(OTHER)


def board(lexicon="letterpress"):
    vocabulary = vocabulary_of({"lexicon": lexicon}, BowlingOptions)
    return BowlingPuzzle(Board(None, SEED, vocabulary.language), vocabulary)


def entry(frames, *rows, name="Ada Tarn"):
    return AuditedEntry(None, rows, name, [tuple(frame.split()) for frame in frames])


def findings(file, entries, skipped_rows=(), puzzle=None):
    sheets = [(None, each) for each in opened(file if isinstance(file, bytes) else file.encode())]
    return audit(sheets, entries, puzzle or board(), {(None, row) for row in skipped_rows})


def test_it_imports_none_of_the_readers_guesses():
    trees = (ast.parse(path.read_text()) for path in Path(package.__file__).parent.glob("*.py"))
    modules = {n.module for tree in trees for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)}
    stages = {name.split(".")[2] for name in modules if name.startswith("wordlane.reading.")}
    assert stages == {"audit", "files"}


TABLE = [ROWS[0], ["Ada Tarn", *A], ["Ivo Marsh", *OTHER]]
LAYOUTS = {
    "rows": (sheet(TABLE), 2, 3),
    "columns": (sheet(list(zip(*TABLE, strict=True))), 2, 3),
    "thread": (f"Ada Tarn\nHere goes!\n{GAME}\n\nIvo Marsh\n" + "\n".join(OTHER), 1, 5),
    "mail": (mailbox(mail(GAME), mail(OTHER_GAME, IVO)), 1, 9),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_damage_is_found_in_every_layout(layout):
    file, first, second = LAYOUTS[layout]
    ada, ivo = entry(A, first), entry(OTHER, second, name="Ivo Marsh")
    assert findings(file, [ada, ivo]) == []

    (word,) = findings(file, [entry(["cognate", *A[1:]], first), ivo])
    assert (word.code, word.entry, word.words, word.is_conclusive) == (
        "uncredited_words",
        0,
        ("jog",),
        False,
    )
    assert "'jog' (frame 1). If that was played, the total is 125, not 115" in word.detail

    (frames,) = findings(file, [entry(["", "", "", *A[3:]], first), ivo])
    assert (frames.groups, frames.is_conclusive) == (ada.groups, True)

    (lost,) = findings(file, [ada])
    assert (lost.entry, lost.groups) == (None, ivo.groups)


SHORT = entry(["cognate", *A[1:]], 1)


@pytest.mark.parametrize(
    ("text", "entries", "skipped_rows"),
    [
        (
            f"Ada Tarn\n{GAME}\n\nAda Tarn\nFrame 1 is just cognate",
            [SHORT._replace(rows=(1, 4))],
            (),
        ),
        (f"Ada Tarn\n{GAME.replace('jog', '~~jog~~')}", [SHORT], ()),
        (f"Ada Tarn\n{GAME.replace('jog', '(got stuck here)')}", [SHORT], ()),
        (f"Ada Tarn\n{GAME.replace('jog', 'xyz jog')}", [entry(["cognate xyz", *A[1:]], 1)], ()),
        (f"Ada Tarn\n{GAME}\n\nIvo\nIs COGENT allowed? Wish I had seen MILEAGE", [entry(A, 1)], ()),
        (f"Ada Tarn\n{GAME}\n\nIvo\nWell played\n{GAME}", [entry(A, 1)], ()),
        (f"Ada Tarn\n{GAME}\n\nIvo\n> {OTHER_GAME}", [entry(A, 1)], ()),
        (f"Ada Tarn\n{GAME}\n\nSetter\nAnswers:\n{OTHER_GAME}", [entry(A, 1)], [4]),
        (f"Ada Tarn\n{GAME}\n\nIvo\n{GAME}", [entry(A, 1), entry(A, 4, name="Ivo")], ()),
    ],
    ids=["corrected", "struck", "aside", "third", "talk", "copy", "quote", "key", "same game"],
)
def test_these_raise_no_alarm(text, entries, skipped_rows):
    assert findings(text, entries, skipped_rows) == []


def test_a_reaction_that_was_taken_for_an_entry():
    text = f"Ada Tarn: {GAME}\nIvo: Liked “{GAME}”"
    (found,) = findings(text, [entry(A, 1), entry(A, 2, name="Ivo")])
    assert (found.code, found.entry) == ("doubtful_row", 1)
    assert "repeats that of 'Ada Tarn'" in found.detail


def test_a_quoted_game_whose_own_mail_is_missing():
    header = f"Well played\n\nFra: {IVO}\nSendt: 2. marts 2026 10:05\n\n"
    (found,) = findings(mail(header + GAME), [entry(A, 1)])
    assert "under another person's address" in found.detail
    inline = "\n".join(f"{r.upper()} - {words}" for r, words in zip(board().racks, A, strict=True))
    assert findings(mail(header + inline), [entry(A, 1)]) == []


def test_a_game_is_found_in_a_long_chat():
    talk = "Ivo: I got one of the words, but the rest are too hard for me today\n" * 2_000
    (found,) = findings(f"Ada Tarn: {GAME}\n{talk}Una: {OTHER_GAME}\n{talk}", [entry(A, 1)])
    assert (found.row, found.groups) == (2_002, entry(OTHER).groups)


def test_a_hand():
    cards = PuzzleHand([*"umbwaxjoy", "th"])
    puzzle = QuiddlerPuzzle(cards, board().vocabulary)
    file = "Name,Longest word,Remaining words\nAda Tarn,thumb,wax joy\n"
    assert findings(file, [entry(["thumb wax joy"], 2)], puzzle=puzzle) == []
    (found,) = findings(file, [entry(["thumb"], 2)], puzzle=puzzle)
    assert "'wax joy'. If that was played, the total is 69, not 0" in found.detail


@pytest.mark.parametrize("lexicon", ["es-2026", "fr-2026", "nl-2026"])
def test_other_languages(lexicon):
    puzzle = board(lexicon)
    frames = [" ".join(wordlane.solve_rack(r, lexicon=lexicon).words) for r in puzzle.racks]
    file = "Ada Tarn\n" + "\n".join(frames).upper()
    assert findings(file, [entry(frames, 1)], puzzle=puzzle) == []
    (found,) = findings(file, [entry(frames[:6] + [""] * 4, 1)], puzzle=puzzle)
    assert found.groups == entry(frames).groups


@pytest.mark.parametrize(
    ("name", "frames", "said"),
    [
        ("", A, "has no name"),
        ("Pupil", A, "row of headers"),
        ("Leerling", ["word"] * 10, "row of headers"),
        ("cognate jog", A, "does not look like a name"),
        ("Yesterday at 9:10", A, "does not look like a name"),
    ],
)
def test_an_entrant_who_is_not_a_person(name, frames, said):
    (found,) = findings("", [entry(A, 1), entry(frames, 2, name=name)])
    assert (found.entry, said in found.detail) == (1, True)


@pytest.mark.parametrize(
    ("names", "codes"),
    [
        (["U04AB0XYZ9", "U04AB1XYZ9", "Ada"], ["no_id_column"]),
        (["anon1", "anon2", "anon3"], ["no_id_column"]),
        (["The Club"] * 3, ["shared_name"]),
        (["Team 1", "zibby_42", "+44 7700 900123"], []),
    ],
)
def test_names_that_are_ids_or_one_shared_address(names, codes):
    games = [A, OTHER, [*A[:3], *OTHER[3:]]]
    entries = [entry(game, 1, name=name) for name, game in zip(names, games, strict=True)]
    assert [each.code for each in findings("", entries)] == codes


def test_revisions_of_one_game_are_not_a_shared_name():
    games = [A, ["cognate", *A[1:]], [*A[:9], "magpie"]]
    assert findings("", [entry(game, 1) for game in games]) == []


def test_a_short_word_that_is_joined_to_another_counts_as_played():
    (found,) = findings("Ada Tarn\n" + GAME.replace("cognate jog", "cognate and jog"), [SHORT])
    assert found.words == ("jog",)


def test_a_comment_that_was_scored_as_a_frame():
    text = "Ada Tarn\n" + GAME.replace("hertz duh", "could not find the rest")
    (found,) = findings(text, [entry([*A[:7], "the", *A[8:]], 1)])
    assert "'the' from 'could not find the rest'" in found.detail
    assert found.groups == entry([*A[:7], "", *A[8:]]).groups
