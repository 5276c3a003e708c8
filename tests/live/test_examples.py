import wordlane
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
