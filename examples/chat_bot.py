"""A chat bot's handlers for a daily bowling board. Call them from any chat library.

The service keeps nothing, so the bot keeps each player's words. Set WORDLANE_KEY if it needs a key.
"""

import hmac
import json
import os
import re
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

FRAMES = 10
RULES = {"family_safe": True}


class DailyBowling:
    def __init__(self, url: str, secret: str, day: str) -> None:
        self.api, self.title = f"{url}/v1/bowling", f"Daily {day}"
        # A seed that can be guessed gives tomorrow's board away.
        self.seed = hmac.new(secret.encode(), day.encode(), "sha256").hexdigest()
        self.games: dict[str, list[dict[str, list[str]]]] = {}

    def board(self) -> bytes:
        """The PNG to post each morning."""
        query = urlencode({"seed": self.seed, "title": self.title, **RULES})
        return self._call(f"board.png?{query}")

    def bowl(self, player: str, message: str) -> str:
        """A private reply to a player's next frame, for a code block."""
        frames = self.games.setdefault(player, [])
        if len(frames) < FRAMES:
            frames.append({"words": [word[:64] for word in re.findall(r"\w+", message)[:10]]})
        return self._call("games/sheet.txt", frames=frames, title=self.title).decode()

    def missed(self, player: str) -> str:
        """A private reply to "what did I miss?"."""
        if len(frames := self.games.get(player, [])) < FRAMES:
            return "Bowl all ten frames first."
        game = json.loads(self._call("games/review", frames=frames))
        lines = [f"You scored {game['total']}. Everyday words can make {game['everyday_total']}."]
        for number, review in enumerate((frame["review"] for frame in game["frames"]), 1):
            if play := review["everyday"]:
                words = " + ".join(play["words"])
                lines.append(f"Frame {number}: {words} would add {review['everyday_gain']}.")
        return "\n".join(lines)

    def share(self, player: str) -> str:
        """A result for the channel, which gives no word away."""
        frames = self.games.get(player, [])
        return self._call(
            "games/sheet.txt", frames=frames, title=self.title, spoilers=False
        ).decode()

    def _call(self, path: str, **fields: Any) -> bytes:
        body = json.dumps({"seed": self.seed, **RULES, **fields}).encode() if fields else None
        request = Request(f"{self.api}/{path}", body)
        if key := os.environ.get("WORDLANE_KEY"):
            request.add_header("Authorization", f"Bearer {key}")
        with urlopen(request, timeout=30) as answer:
            return bytes(answer.read())
