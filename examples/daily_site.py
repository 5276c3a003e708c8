"""A daily word bowling site with a leaderboard. docs/your-own-site.md explains it."""

import hmac
import json
import os
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from flask import Flask, abort, render_template_string, request

API = os.environ.get("WORDLANE_URL", "http://localhost:8000") + "/v1/bowling"
KEY, SECRET = os.environ["WORDLANE_KEY"], os.environ["SITE_SECRET"]
PAGE = """<!doctype html><title>Daily bowling</title><h1>Daily bowling, {{ day }}</h1>
<form>{% for rack in racks %}<p data-rack="{{ rack }}"><label><code>{{ rack }}</code> <input>
</label> <button type="button">Hint</button> <output></output></p>{% endfor %}
<label>Name <input id="player" required></label> <button>Post my score</button></form>
<ol id="leaders"></ol><p role="alert"></p><script type="module">
const rows = [...document.querySelectorAll("[data-rack]")];
const words = (row) => row.querySelector("input").value.split(/[ ,]+/);
async function call(url, body) {
  const answer = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  const json = await answer.json();
  document.querySelector("[role=alert]").textContent = json.detail ?? "";
  return answer.ok ? json : Promise.reject(json.detail);
}
rows.forEach((row, frame) => {
  const show = (text) => { row.querySelector("output").value = text; };
  row.onchange = async () => { // straight to Wordlane, with no key
    const body = { rack: row.dataset.rack, words: words(row) };
    const { mark, rejected } = await call({{ api | tojson }} + "/frames/score", body);
    show([mark, ...rejected.map((each) => `${each.word}: ${each.reason}`)].join(", "));
  };
  row.querySelector("button").onclick = async () =>
    show((await call(`{{ day }}/hints/${frame}`)).patterns.join(" "));
});
document.forms[0].onsubmit = async (event) => {
  event.preventDefault();
  const best = await call("{{ day }}/scores", { name: player.value, frames: rows.map(words) });
  leaders.replaceChildren(...best.map(([name, total]) =>
    Object.assign(document.createElement("li"), { textContent: `${name}: ${total}` })));
};</script>"""

app = Flask(__name__)
totals: defaultdict[str, dict[str, int]] = defaultdict(dict)  # by day and name; use a database


def wordlane(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(API + path, data, {"Authorization": f"Bearer {KEY}"})) as answer:
            return json.load(answer)
    except HTTPError as error:  # pass Wordlane's explanation on to the page
        abort(app.make_response((json.load(error), error.code)))


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def racks_of(day: str) -> Any:
    """Deal today's board. Without SECRET, nobody can work out its seed or tomorrow's."""
    if day != today():
        abort(app.make_response(({"detail": "That is not today's board. Reload the page."}, 410)))
    seed = hmac.new(SECRET.encode(), day.encode(), "sha256").hexdigest()
    return wordlane(f"/deals/{seed}")["racks"]


@app.get("/")
def page() -> str:
    return render_template_string(PAGE, api=API, day=(day := today()), racks=racks_of(day))


@app.get("/<day>/hints/<int(max=9):frame>")
def hint(day: str, frame: int) -> Any:
    """Ask with the site's key. The site decides how much to show: here, one letter a word."""
    return {"patterns": wordlane(f"/racks/{racks_of(day)[frame]}/hint?letters=1")["patterns"]}


@app.post("/<day>/scores")
def post_score(day: str) -> Any:
    """Score the words on the site's own racks. A total sent by the browser is never trusted."""
    match request.get_json(force=True):
        case {"name": str(name), "frames": list(played)} if name.strip():
            frames = [{"rack": r, "words": w} for r, w in zip(racks_of(day), played, strict=False)]
            total = wordlane("/games/score", {"frames": frames})["total"]
            totals[day].setdefault(name.strip()[:40], total)  # only the first attempt counts
            return sorted(totals[day].items(), key=lambda entry: -entry[1])
    return {"detail": "Send a name and the words of each frame."}, 422
