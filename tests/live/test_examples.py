import re
from urllib.error import URLError

import pytest

import wordlane
from examples import quiddler_bot
from examples.chat_bot import DailyBowling


def test_the_chat_bot_runs_a_days_game(server):
    bot = DailyBowling(server.url, "a secret", "2026-12-25")
    assert bot.board().startswith(b"\x89PNG")
    assert "ten frames first" in bot.missed("player")
    assert "xqx: not in the lexicon" in bot.bowl("player", "xqx")
    best = wordlane.solve_bowling_game(seed=bot.seed, lexicon="common", family_safe=True)
    for frame in best.frames[1:]:
        sheet = bot.bowl("player", ", ".join(frame.words).upper())
    assert sheet == bot.bowl("player", "too late")
    assert f"can make {best.total}.\nFrame 1: " in bot.missed("player")
    shared = bot.share("player")
    assert shared.splitlines()[2].split()[1:] == [frame.mark for frame in best.frames[1:]]
    assert not {bot.seed, *(word for f in best.frames for word in f.words)} & set(shared.split())
    assert bot.share("another").endswith("So far: 0\n")


def test_the_chat_bot_reads_a_frame_as_people_type_it(server):
    bot = DailyBowling(server.url, "a secret", "2026-12-25")
    bot.seed = "2026-W52"
    assert "7/" in bot.bowl("player", "COGNATE and JOG")
    assert "shit" not in bot.bowl("player", "shit, curried")
    assert "7-" in bot.share("player")


@pytest.mark.parametrize("failing", ["deals", "frames/read", "sheet"])
def test_a_failed_call_does_not_cost_a_player_the_frame(server, monkeypatch, failing):
    bot = DailyBowling(server.url, "a secret", "2026-12-25")
    bot.seed, call = "2026-W52", bot._call

    def unreliable(path, body=None):
        if failing in path:
            raise URLError("the network is down")
        return call(path, body)

    monkeypatch.setattr(bot, "_call", unreliable)
    with pytest.raises(URLError):
        bot.bowl("player", "cognate jog")
    monkeypatch.undo()
    bot.bowl("player", "cognate jog")
    assert bot.games["player"] == [{"words": ["cognate", "jog"]}]


def test_the_chat_bot_defines_and_hints(server):
    bot = DailyBowling(server.url, "a secret", "2026-12-25")
    assert bot.define(" Geese? ").startswith("goose: web-footed")
    assert "no definition" in bot.define("prutoth")
    assert "Give a word" in bot.define("../")
    assert {bot.define(word) for word in ("shit", "don't", "猫" * 99)} == {
        "That is not a word that counts here."
    }
    bot.bowl("player", "")
    rack = wordlane.deal_board(bot.seed).racks[1]
    word = wordlane.solve_rack(rack, lexicon="common", family_safe=True).words[0]
    hints = [bot.hint("player") for _ in range(12)]
    assert hints[0].startswith(f"{' '.join('_' * len(word))} ({len(word)}): ")
    assert hints[1].startswith(f"{word[0]} _")
    assert hints[11].startswith(" ".join(word))
    assert bot.share("player").endswith("Hints: 12\n")


def play(server, monkeypatch, capsys, person):
    """What a game against `easy` prints. The person always draws from the stock."""
    monkeypatch.setattr("builtins.input", lambda prompt: "" if "Take" in prompt else person(prompt))
    quiddler_bot.main(server.url, "2026-W52", "easy")
    return capsys.readouterr().out


def held(prompt):
    return prompt.split(".")[0].split()[2:]


def test_a_person_plays_a_whole_game_of_quiddler_in_the_terminal(server, monkeypatch, capsys):
    slips, doubts = ["", "ch", "z", "{} xqz"], ["xqz"]

    def person(prompt):
        """Makes each slip once, throws each card back, and challenges every word."""
        if "Challenge" in prompt:
            return doubts.pop() if doubts else prompt.split("?")[0].removeprefix("Challenge any of")
        return (slips.pop(0) if slips else "{}").format(held(prompt)[-1])

    said = play(server, monkeypatch, capsys, person)
    for part in ("'ch' is no card", "You have no Z card", "do not spell 'xqz'", "Only a word that"):
        assert part in said
    assert re.findall(r"First to move: (\w+)", said) == ["You", "Computer"] * 4
    assert re.search(r"Computer took the [A-Z]+ and discarded", said)
    assert re.search(r"Round 8  You +-\d+  \(lost \d+ by challenging", said)
    assert re.search(r"\n1\. Computer \d+\n2\. You -\d+\n$", said)


def test_both_sides_bluff_and_are_caught(server, monkeypatch, capsys):
    def person(prompt):
        """Goes out at once, with the cards as they come, and challenges the last word."""
        if "Challenge" in prompt:
            return prompt.split("?")[0].split()[-1]
        *cards, drawn = held(prompt)
        return f"{drawn} {'-'.join(cards)}"

    said = play(server, monkeypatch, capsys, person)
    assert "You drew and discarded H, laying F-A-E.\n" in said
    assert re.search(r"Computer challenged (\w+)\.\nRound 8  You .*\(\1: not a word", said, re.I)
    assert re.search(r"Round \d  Computer .*: not a word\)", said)
