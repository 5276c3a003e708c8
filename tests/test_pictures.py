import struct
from xml.etree import ElementTree

import pytest

from tests.support import RACK, SEED
from wordlane.bowling.tiles import deal
from wordlane.pictures import font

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
    _, texts = picture(client.get(f"/v1/bowling/board.svg?seed={SEED}"))
    assert "".join(text for text in texts if len(text) == 1) == "".join(racks).upper()
    assert [text for text in texts if text.startswith("Frame")] == [
        f"Frame {n}" for n in range(1, 11)
    ]


def test_the_text_board_lines_up(client):
    lines = client.get(f"/v1/bowling/board.txt?seed={SEED}").text.splitlines()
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
    board = client.get(f"/v1/bowling/board.txt?seed=a&title={'W' * 60}")
    for answer in (board, sheet(client, [{"rack": "aehilmps__", "words": words}] * 10, "txt")):
        assert len(answer.text) <= 1900
        assert max(map(len, answer.text.splitlines())) <= 60


def test_the_box_plot_names_its_axes_and_top_words(client):
    _, texts = picture(client.get("/v1/quiddler/stats/boxplot.svg?lexicon=web2"))
    assert {"Value (points)", "Word length (letters)", "zizz", "quinqueverbal", "15+"} <= set(texts)


RACKS = ",".join(deal(SEED))
PICTURES = {
    "bowling/board": {"seed": SEED},
    "bowling/answer": {"seed": SEED},
    "bowling/games/sheet": {"seed": SEED, "frames": [SPARE]},
    "quiddler/hand": {"seed": SEED},
    "quiddler/stats/boxplot": {"lexicon": "common", "max_cards": 3},
}


def drawn(client, path, kind, **more):
    fields = PICTURES[path] | more
    if "sheet" in path:
        return client.post(f"/v1/{path}.{kind}", json=fields)
    return client.get(f"/v1/{path}.{kind}", query_string=fields)


@pytest.mark.parametrize("path", PICTURES)
def test_a_title_stays_text(client, path):
    title = "<b>Noël</b> & ``` @everyone"
    answer = drawn(client, path, "svg", title=f" {title}\x00\n")
    assert title in picture(answer)[1]
    assert SEED not in answer.text
    if "bowling" in path:
        text = drawn(client, path, "txt", title=title).text
        assert "Noël" in text
        assert not any(part in text for part in (SEED, "`", "@", "<"))
    assert drawn(client, path, "svg", title="x" * 61).status_code == 422


@pytest.mark.parametrize("path", PICTURES)
def test_a_picture_without_a_title_reveals_no_seed(client, path):
    for kind in ("svg", "txt") if "bowling" in path else ("svg",):
        answer = drawn(client, path, kind)
        assert answer.status_code == 200
        assert SEED not in answer.text + str(answer.headers)


@pytest.mark.slow
def test_a_png_without_a_title_does_not_depend_on_how_the_board_was_given(client):
    dealt = drawn(client, "bowling/board", "png")
    assert dealt.data == client.get(f"/v1/bowling/board.png?racks={RACKS}").data


def test_a_board_has_only_one_address(client):
    assert client.get(f"/v1/bowling/deals/{SEED}/board.svg").status_code == 404


@pytest.mark.parametrize(
    "path",
    ["bowling/board", *(pytest.param(path, marks=pytest.mark.slow) for path in [*PICTURES][1:])],
)
def test_a_png_is_its_svg_at_twice_the_size_with_the_titles_letters(client, path):
    root, _ = picture(drawn(client, path, "svg"))
    one, other = (drawn(client, path, "png", title=title) for title in ("Неделя", "Ημέρες"))
    assert one.content_type == "image/png"
    size = struct.unpack(">II", one.data[16:24])
    assert size == (2 * int(root.get("width")), 2 * int(root.get("height")))
    # A font that lacked them would draw both as six boxes, or as nothing.
    assert one.data != other.data


def test_a_title_that_a_png_cannot_show_is_refused_by_name(client):
    assert "'第週🎄'" in drawn(client, "bowling/board", "png", title="第1週 🎄").json["detail"]
    assert "第1週 🎄" in picture(drawn(client, "bowling/board", "svg", title="第1週 🎄"))[1]


def test_the_fonts_widths_are_read():
    assert [round(font.width(each) * 2048) for each in "iW "] == [702, 2259, 713]


def test_a_setters_own_board_is_drawn_as_a_dealt_one(client):
    for path in ("board.svg", "board.txt", "answer.txt"):
        own = client.get(f"/v1/bowling/{path}?racks={RACKS}")
        assert own.data == client.get(f"/v1/bowling/{path}?seed={SEED}").data
    assert "cognate jog" in own.text
    assert "Best: 154" in own.text


def test_a_worksheet_has_the_scoring_and_fits_a4_and_letter(client):
    root, texts = picture(drawn(client, "bowling/board", "svg", worksheet=True, min_length=3))
    assert "Name" in texts
    assert all(part in " ".join(texts) for part in ("spare", "strike", "of 3 or more"))
    # In pixels, less margins of half an inch: A4 is the narrower, and Letter the shorter.
    assert (int(root.get("width")) <= 697, int(root.get("height")) <= 960) == (True, True)
    text = drawn(client, "bowling/board", "txt", worksheet=True, title="W" * 60).text
    assert (len(text) <= 1900, max(map(len, text.splitlines()))) == (True, 60)


@pytest.mark.parametrize("kind", ["svg", pytest.param("png", marks=pytest.mark.slow), "txt"])
def test_without_spoilers_games_with_the_same_marks_look_the_same(client, kind):
    def shared(*frames):
        body = {"frames": frames, "spoilers": False}
        return client.post(f"/v1/bowling/games/sheet.{kind}", json=body).data

    other = [{"rack": "curriedyex", "words": ["curried", "yex", "more"]}]
    assert shared(SPARE, BLANK) == shared(*other, {"rack": "background", "words": ["background"]})
    assert shared(SPARE, BLANK) != shared(SPARE, SPARE)


def test_a_hand_shows_each_card_with_its_points(client):
    _, texts = picture(client.get("/v1/quiddler/hand.svg?cards=qu,I,z"))
    assert texts[2:8] == ["QU", "9", "I", "2", "Z", "14"]


def test_an_answers_notes_stay_text(client):
    query = {"seed": SEED, "notes": ["Frame 3 hides <b> + ox.", "```@all"]}
    svg, text = (
        client.get(f"/v1/bowling/answer.{f}", query_string=query).text for f in ("svg", "txt")
    )
    assert "Frame 3 hides &lt;b&gt; + ox." in svg
    assert ("+ ox.\n" in text, "```" in text, "@all" in text) == (True, False, False)
    answer = client.get("/v1/bowling/answer.png", query_string={"seed": SEED, "notes": "雪"})
    assert answer.json["errors"][0]["parameter"] == "notes"


@pytest.mark.parametrize("format", ["svg", pytest.param("png", marks=pytest.mark.slow), "txt"])
def test_a_sheet_without_spoilers_shows_no_seed(client, format):
    def drawn(**fields):
        game = {"seed": "secret", "frames": [{"words": []}], "spoilers": False, **fields}
        return client.post(f"/v1/bowling/games/sheet.{format}", json=game).data

    assert drawn() == drawn(seed="another") != drawn(title="Friday")
