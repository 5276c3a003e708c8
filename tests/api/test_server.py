"""One real `wordlane serve`, so that the quick tests cover gunicorn, its worker and the lanes."""

from concurrent.futures import ThreadPoolExecutor

from tests.live.http import call
from tests.processes import start_small_wordlane
from tests.support import DATA, RACK, SEED, client_with


def test_a_real_server_answers_as_the_test_client_does_and_stops_cleanly():
    client = client_with(WORDLANE_DEFAULT_LEXICON="common")
    rack = f"/v1/bowling/racks/{RACK}"
    not_preloaded = f"{rack}?lexicon=letterpress"
    upload = f"/v1/bowling/entries/import?seed={SEED}", (DATA / "entries/clean.csv").read_bytes()
    with start_small_wordlane() as server, ThreadPoolExecutor(4) as pool:
        assert call(server, rack).json == client.ask(rack)
        together = pool.map(lambda _: call(server, not_preloaded).json, range(4))
        assert list(together) == [client.ask(not_preloaded)] * 4
        assert call(server, *upload).json == client.ask(*upload)
        assert call(server, "/v1/words", b"{").json["code"] == "malformed_body"
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log()
