"""Writes known games as people might: as sheets, long layouts and threads, with made-up names."""

import csv
import io
import random
from functools import cache
from itertools import count
from typing import NamedTuple

import openpyxl

import wordlane
from wordlane.bowling.splits import splits
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

ORDINALS = [
    "First",
    "Second",
    "Third",
    "Fourth",
    "Fifth",
    "Sixth",
    "Seventh",
    "Eighth",
    "Ninth",
    "Tenth",
]
FRAME_HEADERS = [
    "Frame {n}", "F{n}", "{n}", "Rack {n}", "Q{n}", "Q{later}", "Round {n}", "Runde {n}", "{rack}",
    "{n}. {rack}", "Frame {n} ({rack})", "{ordinal} frame", "Your answer", "Triangle {letter}",
    "Which words can you make from triangle {n}? Both score", "Answer {later}", "Frame #{n}:",
]  # fmt: skip
PAIR_HEADERS = [
    ("{}: longest word", "{}: other word"), ("{} word 1", "{} word 2"), ("{}a", "{}b"), ("{}", ""),
    ("{} [First roll]", "{} [Second roll]"), ("{} - big", "{} - from the tiles left"),
]  # fmt: skip
NAME_HEADERS = [
    "Name", "Your name", "Pupil", "Player", "Who are you?", "Solver", "Nickname", "Teilnehmer",
    "What name should we show?", "Team", "Display name", "Full name (as on the register)",
]  # fmt: skip
CLAIM_HEADERS = ["Total", "Your score", "What do you think you scored?", "Points", "Result"]
CLAIMS = ["{}", "{} points", "I make it {}", "3 spares, {}", "{} (last week = 98)", "{}/300"]
HABITS = [
    "{a} {b}", "{A} {B}", "{a}, {b}", "{A} + {B}", "{a} and {b}", "{a} then {b}", "{a} ({b})",
    "{a}/{b}", "{a} & {b}", "Frame {n}: {a} {b}", "{rack}: {a} {b}", "{a} ({i}) {b} ({j})",
    "{a}\n{b}", "{a} – {b}", "“{a}” “{b}”", "{a} {b} = {pins} pins", "1. {a} 2. {b}",
    "Word 1: {a}, word 2: {b}", " {a}\u00a0{b}\u200b", "{A}-{B}", "{a}; {b}.",
]  # fmt: skip
GAME_HABITS = [
    ("{a} {b}", "\n"), ("{n}. {A} + {B}", "\n"), ("Frame {n}: {a}, {b}", "\n"), ("{a} {b}", "; "),
    ("{a} {b}", ", "), ("{n}) {a} {b}", " "), ("{a}, {b}", " / "), ("F{n} {a} and {b}", "; "),
    ("{rack}: {a} {b}", "\n"), ("{n} {a} {b} ({pins})", "\n"),
    ("{a} {b}", " | "), ("- {a} {b}", "\n"), ("{a} {b}", " "), ("{a}\n{b}", "\n"),
]  # fmt: skip
DECOYS = {
    "Timestamp": lambda chance, n: f"21/12/2026 09:{n % 60:02}:00",
    "Email": lambda chance, n: f"{n}@example.org",
    "School name": lambda chance, n: "North",
    "Year": lambda chance, n: chance.choice("567"),
    "May we print your name?": lambda chance, n: chance.choice(["yes", "no"]),
    "Any comments?": lambda chance, n: chance.choice(["", "", "That was a hard one!", "no"]),
    "Respondent ID": lambda chance, n: 114_000 + n,
    "Total points": lambda chance, n: 0,
    "Last modified": lambda chance, n: "",
}
# A message as platforms write it.
PLATFORMS = [
    "{name} {age} minutes ago\n{text}\nReply\n", "{name}\n{text}\n", "{name} says:\n{text}\n",
    "{name} \u2014 Today at {clock} AM\n{text}", "21/12/2026, {clock} - {name}: {text}",
    "[21.12.26, {clock}:00] {name}: {text}", "{name}\n21 December 2026 at {clock}\n{text}\n",
    "{name}\n{text}\n{age}m\nLike\nReply\n", "#{count} | Posted by {name}\n{text}\n",
    "From: {name} <{count}@example.org>\nDate: Mon, 21 Dec 2026 {clock}\n\n{text}\n",
]  # fmt: skip
REMARKS = [
    "Good luck all", "That was a hard one!", "When does this close?", "Are plurals allowed?",
    "Thanks for setting these", "I could not get anywhere with rack 4", "Well done everyone",
]  # fmt: skip
CORRECTIONS = ["Oops, frame {n} should be {words}", "Correction: {n}. {words}", "F{n}: {words}"]


class Competition(NamedTuple):
    seed: str
    file: bytes
    totals: dict[str, int]


@cache
def _plays(rack):
    return splits(rack, Vocabulary(shipped("common")), 4, 0, 200)[1] or [[]]


def _game(chance, racks):
    def frame(rack):
        words, luck = chance.choice(_plays(rack)), chance.random()
        if luck < 0.04:
            return []
        if luck < 0.1:
            return [chance.choice(["quartz", "xqzzy", "jukebox"]), *words[1:]]
        return words[:1] if luck < 0.2 else words[::-1] if luck < 0.25 else words

    return [frame(rack) for rack in racks]


def _typed(habit, words, n, rack):
    if len(words) < 2:
        habit = habit.partition("{a}" if "{a}" in habit else "{A}")[0] + "{a}"
    a, b = [*words, "", ""][:2]
    sizes = {"i": len(a), "j": len(b), "pins": len(a + b)}
    return habit.format(a=a, b=b, A=a.upper(), B=b.upper(), n=n, rack=rack.upper(), **sizes)


def _whole(chance, game, racks):
    habit, between = chance.choice(GAME_HABITS)
    frames = zip(range(1, 11), game, racks, strict=True)
    return between.join(_typed(habit, words, n, rack) for n, words, rack in frames if words)


def _word_columns(chance, games, racks):
    """Each is its header and its cells."""
    shape = chance.choice(["one", "one", "two", "whole"])
    if shape == "whole":
        header = chance.choice(["Your answer", "Words", "Game", "Type all ten frames here"])
        return [(header, [_whole(chance, game, racks) for game in games])]
    pattern, pair = chance.choice(FRAME_HEADERS), chance.choice(PAIR_HEADERS)
    habits = [chance.choice(HABITS) for _ in games]
    beside = chance.choice([None, None, None, "tiles", "pins"])
    blocks = []
    for n, rack in enumerate(racks, 1):
        names = {"later": n + 2, "ordinal": ORDINALS[n - 1], "letter": "ABCDEFGHIJ"[n - 1]}
        header = pattern.format(n=n, rack=rack.upper(), **names)
        frames = [game[n - 1] for game in games]
        if shape == "two":
            block = [
                (pair[i].format(header), ["".join(w[i : i + 1]) for w in frames]) for i in (0, 1)
            ]
        else:
            typed = [
                _typed(h, w, n, rack) if w else "" for h, w in zip(habits, frames, strict=True)
            ]
            block = [(header, typed)]
        if beside:
            cells = [rack.upper() if beside == "tiles" else len("".join(w)) for w in frames]
            block.append((f"{header} {beside}", cells))
        blocks.append(block)
    if chance.random() < 0.1:
        chance.shuffle(blocks)
    return [column for block in blocks for column in block]


def _sheet(chance, names, games, racks, totals):
    extras = [(chance.choice(NAME_HEADERS), names)]
    for header in chance.sample(sorted(DECOYS), chance.randint(0, 4)):
        extras.append((header, [DECOYS[header](chance, n) for n in range(len(names))]))
    if chance.random() < 0.5:
        extras.append(
            (chance.choice(CLAIM_HEADERS), [chance.choice(CLAIMS).format(t) for t in totals])
        )
    chance.shuffle(extras)
    cut = chance.randint(0, len(extras))
    columns = [*extras[:cut], *_word_columns(chance, games, racks), *extras[cut:]]
    header, *body = zip(*([header, *cells] for header, cells in columns), strict=True)
    above = chance.choice(
        [[], [], [["Word bowling, week 3"], []], [[f"V{n}" for n in range(len(header))]]]
    )
    below = chance.choice([[], [], [], [["Open-Ended Response"] * len(header)]])
    sums = ["Average" if cells is names else "" for _, cells in columns]
    rows = [*above, header, *below, *body, *([sums] if chance.random() < 0.05 else [])]
    return _saved(chance, rows)


def _saved(chance, rows):
    if chance.random() < 0.1:
        book, file = openpyxl.Workbook(), io.BytesIO()
        for row in rows:
            book.active.append(row)
        book.save(file)
        return file.getvalue()
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",,;\t")).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def _long(chance, names, games, racks, totals):
    """A row for each frame, a row for each word, or a block of rows under each name."""
    shape, label = chance.choice(["frames", "words", "blocks"]), chance.choice(["{}", "Frame {}"])
    is_named_once = chance.random() < 0.3
    header = [chance.choice(["Name", "Player", "Team"]), chance.choice(["Frame", "Rack", "No."])]
    header += ["Word"] if shape == "words" else ["Word 1", "Word 2"]
    rows = [] if shape == "blocks" else [header]
    for name, game, total in zip(names, games, totals, strict=True):
        frames = [(label.format(n), words) for n, words in enumerate(game, 1)]
        if shape == "blocks":
            rows += [[name], header[1:], *([n, *w] for n, w in frames), ["", "Total", total], []]
            continue
        own = [[n, *words] for n, words in frames]
        own = [[n, word] for n, *words in own for word in words] if shape == "words" else own
        rows += [["" if is_named_once and place else name, *row] for place, row in enumerate(own)]
    return _saved(chance, rows)


def _thread(chance, names, games, racks, totals):
    """With the setter's post, remarks, and entries that a later message corrects."""
    listing = "\n".join(f"{n}. {rack.upper()}" for n, rack in enumerate(racks, 1))
    posts, later = [("The Setter", f"This week's racks:\n{listing}")], []
    for name, game, total in zip(names, games, totals, strict=True):
        first, claim = list(game), chance.choice(["", f"\nTotal {total}"])
        if chance.random() < 0.2 and (pairs := [n for n, words in enumerate(game) if words[1:]]):
            n = chance.choice(pairs)
            first[n], claim, words = game[n][:1], "", " ".join(game[n]).upper()
            later.append((name, chance.choice(CORRECTIONS).format(n=n + 1, words=words)))
        greeting = chance.choice(["", "Good puzzle this week! Here is mine:\n"])
        posts.append((name, greeting + _whole(chance, first, racks) + claim))
        if chance.random() < 0.3:
            posts.append((chance.choice([*names, "An Onlooker"]), chance.choice(REMARKS)))
    posts, platform = posts + later, chance.choice(PLATFORMS)
    times = (
        {"count": n + 1, "age": len(posts) - n, "clock": f"{9 + n // 60:02}:{n % 60:02}"}
        for n in count()
    )
    messages = (platform.format(name=name, text=text, **next(times)) for name, text in posts)
    return "\n".join(messages).encode()


WRITERS = {"sheet": _sheet, "long": _long, "thread": _thread}


def competition(kind, number):
    chance = random.Random(number)
    seed = f"week-{number % 40}"
    racks = wordlane.deal_board(seed).racks
    pattern = chance.choice(["Entrant {}", "solver_{}", "Équipe {}"])
    size = chance.choice([1, 2, 3, 5, 12, 60])
    names = [pattern.format(chr(65 + n) if size < 26 else n) for n in range(size)]
    games = [_game(chance, racks) for _ in names]
    totals = [
        wordlane.score_bowling_game(
            {"rack": rack, "words": words} for rack, words in zip(racks, game, strict=True)
        ).total
        for game in games
    ]
    file = WRITERS[kind](chance, names, games, racks, totals)
    return Competition(seed, file, dict(zip(names, totals, strict=True)))
