"""A chat bot's handlers for a daily bowling board. Call them from any chat library.

The service is stateless, so the bot stores each player's words. Set WORDLANE_KEY if it needs a key.
"""

import hmac
import json
import os
import re
from collections import Counter, defaultdict
from typing import Any
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

FRAMES = TILES = 10
MAX_FRAME_LENGTH = 200


class DailyBowling:
    def __init__(self, url: str, secret: str, day: str) -> None:
        self.api, self.title = f"{url}/v1", f"Daily {day}"
        # A seed that can be guessed gives tomorrow's board away.
        self.seed = hmac.new(secret.encode(), day.encode(), "sha256").hexdigest()
        self.games: dict[str, list[dict[str, list[str]]]] = {}
        # How many hints each player has had, in each frame.
        self.hints: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def board(self) -> bytes:
        """Return the PNG to post each morning."""
        return self._get("bowling/board.png", seed=self.seed, title=self.title)

    def bowl(self, player: str, message: str) -> str:
        """Play a player's next frame, and return their score sheet to send privately."""
        frames = self.games.get(player, [])
        if len(frames) < FRAMES:
            fields = {"rack": self._rack(len(frames)), "text": message[:MAX_FRAME_LENGTH]}
            read = json.loads(self._call("bowling/frames/read", json.dumps(fields).encode()))
            # Rejected words go back in their places, so that the sheet can say what was wrong.
            words = read["words"]
            for rejected in read["rejected"]:
                words.insert(rejected["index"], rejected["word"])
            frames = [*frames, {"words": words}]
        sheet = self._post("games/sheet.txt", frames=frames, title=self.title).decode()
        # Stored only now, so that a player who retries after a failure does not lose a frame.
        self.games[player] = frames
        return sheet

    def hint(self, player: str) -> str:
        """Answer /hint privately: clues at first, and one more letter each time after that."""
        frame = len(self.games.get(player, []))
        if frame == FRAMES:
            return "You have bowled all ten frames."
        rack = self._rack(frame)
        letters = min(self.hints[player][frame], TILES)
        hint = json.loads(self._get(f"bowling/racks/{rack}/hint", letters=letters))
        self.hints[player][frame] += 1
        lines = [
            f"{' '.join(pattern)} ({len(pattern)}): {clue or 'no clue'}"
            for pattern, clue in zip(hint["patterns"], hint["clues"], strict=True)
        ]
        return "\n".join(lines) or "These tiles spell no everyday word."

    def define(self, message: str) -> str:
        """Answer /define WORD."""
        if not (word := re.search(r"[^\W_]+(?:['-][^\W_]+)*", message)):
            return "Give a word, as in /define cognate."
        checked = json.loads(self._get(f"words/{quote(word[0][:64])}", define=True))
        if not checked["valid"]:
            return "That is not a word that counts here."
        lines = [f"{each['lemma']}: {each['text']}" for each in checked["definitions"]]
        return "\n".join(lines) or f"{checked['word']} counts, but we have no definition of it."

    def missed(self, player: str) -> str:
        """Tell a player privately which better words they missed."""
        if len(frames := self.games.get(player, [])) < FRAMES:
            return "Bowl all ten frames first."
        game = json.loads(self._post("games/review", frames=frames))
        lines = [f"You scored {game['total']}. Everyday words can make {game['everyday_total']}."]
        for number, review in enumerate((frame["review"] for frame in game["frames"]), 1):
            if play := review["everyday"]:
                words = " + ".join(play["words"])
                lines.append(f"Frame {number}: {words} would add {review['everyday_gain']}.")
        return "\n".join(lines)

    def share(self, player: str) -> str:
        """Return a result for the channel, which gives no word away."""
        frames = self.games.get(player, [])
        sheet = self._post("games/sheet.txt", frames=frames, title=self.title, spoilers=False)
        hints = self.hints[player].total()
        return sheet.decode() + (f"Hints: {hints}\n" if hints else "")

    def _rack(self, frame: int) -> str:
        return str(json.loads(self._get(f"bowling/deals/{self.seed}"))["racks"][frame])

    def _get(self, path: str, **fields: Any) -> bytes:
        return self._call(f"{path}?{urlencode(fields)}")

    def _post(self, path: str, **fields: Any) -> bytes:
        body = json.dumps({"seed": self.seed, **fields}).encode()
        return self._call(f"bowling/{path}", body)

    def _call(self, path: str, body: bytes | None = None) -> bytes:
        request = Request(f"{self.api}/{path}", body)
        if key := os.environ.get("WORDLANE_KEY"):
            request.add_header("Authorization", f"Bearer {key}")
        with urlopen(request, timeout=30) as answer:
            return bytes(answer.read())
