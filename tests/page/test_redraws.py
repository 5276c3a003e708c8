"""A press counts once, even if an answer redraws its button before the press ends."""

import pytest

from tests.page.steps import expect_frame, settle
from tests.support import SEED

# Draws a button for each label in the page's header, and records the place of each one clicked.
DRAW = """async (labels) => {
    const { button, render } = await import("/static/shared/dom.js");
    window.clicked ??= [];
    const recorder = (label, place) => button(label, () => window.clicked.push(place));
    render(document.querySelector("h1"), [labels], () => labels.map(recorder));
}"""


@pytest.fixture
def ready(page):
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)
    settle(page)
    return page


@pytest.mark.parametrize("device", ["keyboard", "mouse"])
@pytest.mark.parametrize(
    ("before", "redraws", "clicked"),
    [
        (["A", "B"], [], [1]),
        (["A", "B"], [["A", "B"]], [1]),
        (["A", "B"], [["A", "B"], ["A", "B"]], [1]),
        (["B", "B"], [["B", "B"]], [1]),
        (["A", "B"], [["A", "C"]], []),
        (["B", "B", "B"], [["B", "B"]], []),
    ],
)
def test_a_press_goes_to_the_same_button_and_never_to_another(
    ready, device, before, redraws, clicked
):
    ready.evaluate(DRAW, before)
    second = ready.locator("h1 button").nth(1)
    if device == "mouse":
        second.hover()
        ready.mouse.down()
    else:
        second.focus()
    for labels in redraws:
        ready.evaluate(DRAW, labels)
    if device == "mouse":
        ready.mouse.up()
    else:
        ready.keyboard.press("Enter")
    assert ready.evaluate("window.clicked") == clicked


def test_a_press_that_is_dragged_off_a_redrawn_button_is_cancelled(ready):
    ready.evaluate(DRAW, ["A", "B"])
    ready.locator("h1 button").last.hover()
    ready.mouse.down()
    ready.evaluate(DRAW, ["A", "B"])
    ready.locator("h1 button").first.hover()
    ready.mouse.up()
    assert ready.evaluate("window.clicked") == []
