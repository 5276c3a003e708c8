from xml.etree import ElementTree

import pytest

from tests.support import RACK, SEED

SVG = "{http://www.w3.org/2000/svg}"
SPARE = {"rack": RACK, "words": ["cognate", "jog"]}
BLANK = {"rack": "aehilmpst_", "words": ["multiphase"]}
NASTY = ["</text><script>alert(1)</script>", "```\n@everyone\x00\x1b\uffff", *["界" * 64] * 8]


def picture(answer):
    root = ElementTree.fromstring(answer.data)
    assert root.find(f"{SVG}title").text
    return root, ["".join(text.itertext()) for text in root.iter(f"{SVG}text")]


def sheet(client, frames, kind="svg"):
    return client.post(f"/v1/bowling/games/sheet.{kind}", json={"frames": frames})


def test_the_board_has_its_tiles_as_text_in_rack_order(client):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    _, texts = picture(client.get(f"/v1/bowling/deals/{SEED}/board.svg"))
    assert "".join(text for text in texts if len(text) == 1) == "".join(racks).upper()
    assert [text for text in texts if text.startswith("Frame")] == [
        f"Frame {n}" for n in range(1, 11)
    ]


def test_the_text_board_lines_up(client):
    lines = client.get(f"/v1/bowling/deals/{SEED}/board.txt").text.splitlines()
    assert [line[:7] for line in lines[2:7]] == [
        "Frame 1",
        "J E G G",
        " A T C ",
        "  N O  ",
        "   O   ",
    ]


def test_a_sheet_marks_blanks_pending_frames_and_wrapped_bonuses(client):
    root, texts = picture(sheet(client, [SPARE, BLANK]))
    assert {"7/", "20", "30+", "bonus pending", "cognate", "multiphase"} <= set(texts)
    assert next(root.iter(f"{SVG}tspan")).text == "u"
    assert "+10 wrapped around" in picture(sheet(client, [SPARE] * 9 + [BLANK]))[1]
    assert "wrapped" in sheet(client, [SPARE] * 10, "txt").text


def test_a_players_text_stays_text(client):
    root, texts = picture(sheet(client, [{"rack": RACK, "words": NASTY}]))
    assert not list(root.iter(f"{SVG}script"))
    assert any(text.startswith("</text><script>") for text in texts)
    assert not set("`@<\x1b") & set(sheet(client, [{"rack": RACK, "words": NASTY}], "txt").text)


@pytest.mark.parametrize(
    "words", [NASTY, ["multiphase", *NASTY[1:]], ["w" * 64] * 10, ["mulish", "tape"]]
)
def test_text_forms_fit_a_chat(client, words):
    board = client.get(f"/v1/bowling/deals/{'W' * 64}/board.txt")
    for answer in (board, sheet(client, [{"rack": "aehilmps__", "words": words}] * 10, "txt")):
        assert len(answer.text) <= 1900
        assert max(map(len, answer.text.splitlines())) <= 60


def test_the_box_plot_names_its_axes_and_top_words(client):
    _, texts = picture(client.get("/v1/quiddler/stats/boxplot.svg?lexicon=web2"))
    assert {"Value (points)", "Word length (letters)", "zizz", "quinqueverbal", "15+"} <= set(texts)
