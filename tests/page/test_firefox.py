"""Playwright cannot drive a stock Firefox, so this speaks Marionette, Firefox's own protocol."""

import json
import socket

import pytest

from tests.page.steps import GAME
from tests.processes import Process, free_port
from tests.support import DATA, SEED, eventually, program

ENTER = "\ue007"


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.do("NewSession", timeouts={"implicit": 15_000})

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def do(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
        self._stream.write(f"{len(message)}:{message}".encode())
        self._stream.flush()
        _, _, error, result = self._read()
        assert error is None, error["message"]
        return result.get("value")

    def on(self, selector, command, **parameters):
        (found,) = self.do("FindElement", using="css selector", value=selector).values()
        return self.do(command, id=found, **parameters)

    def type(self, selector, text):
        self.on(selector, "ElementSendKeys", text=text)

    def expect(self, selector, text):
        eventually(lambda: text in self.on(selector, "GetElementText"))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    profile, port, nowhere = tmp_path_factory.mktemp("firefox"), free_port(), free_port()
    # Firefox's own calls home go to a closed port. Loopback is never proxied.
    settings = {"marionette.port": port, "network.proxy.type": 1}
    settings |= {"network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": nowhere}
    lines = (f"user_pref({json.dumps(list(pair))[1:-1]});" for pair in settings.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program("firefox-esr"), "--headless", "--marionette", "--profile", profile]
    with (
        Process(command, port, {"HOME": str(profile)}),
        socket.create_connection(("127.0.0.1", port), timeout=120) as connection,
        connection.makefile("rwb") as stream,
    ):
        yield Firefox(stream)


def test_a_game(firefox, server):
    firefox.do("Navigate", url=f"{server.url}/?seed={SEED}")
    for number, words in enumerate(GAME, 1):
        firefox.expect("#frame-number", f"Frame {number}")
        firefox.type("#draft", words + ENTER)
    firefox.expect("#best-game", "The best game: 154")
    firefox.do("Refresh")
    firefox.expect("#my-game", "Your game: 125")


def test_a_round_at_a_table(firefox, server):
    firefox.do("Navigate", url=f"{server.url}/#table")
    firefox.type("[name=names]", "Ana")  # a made-up name
    firefox.on("#begin", "ElementClick")
    firefox.type("[name=laid]", "quit" + ENTER)
    firefox.type("[name=left]", ENTER)
    firefox.expect("#totals", "Ana 14 14")


def test_an_upload(firefox, server):
    firefox.do("Navigate", url=f"{server.url}/#entries")
    firefox.type("#file", str(DATA / "entries/untidy/form.xlsx"))
    firefox.expect("#file-name", "form.xlsx")
    firefox.type("#puzzle", SEED + ENTER)
    firefox.expect("#ranked", "1 Entrant A 125")
