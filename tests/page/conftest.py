import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.steps import API_KEY, NOON, expect_frame
from tests.processes import start_wordlane
from tests.support import SEED, program

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FEATURES_OFF = [
    # For each test, these would start processes that draw an address bar or stand by.
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess",
    # Playwright's own choices, repeated because Chromium reads only the last such list.
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades",
    "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints",
    "PaintHolding", "PreconnectToSearch", "SkipListAccountsWithoutGaiaCookies",
    "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
]  # fmt: skip
OWN = ("http://127.0.0.1:", "blob:http://127.0.0.1:", "data:")
expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium-browser") or shutil.which("google-chrome") or program("chromium")
    flags = [*QUIET, f"--disable-features={','.join(FEATURES_OFF)}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def open_play_server():
    with start_wordlane(
        WORDLANE_API_KEYS=API_KEY, WORDLANE_OPEN_PLAY="true", WORDLANE_DEFAULT_LEXICON="letterpress"
    ) as running:
        yield running


@contextmanager
def open_page(browser, server, **options):
    """Open a tab at a small phone's width.

    Fail on a script error, a native dialog, a request to another site or sideways scrolling.
    """
    options |= {"viewport": {"width": 320, "height": 740}, "timezone_id": "UTC"}
    faults = []
    with browser.new_context(base_url=server.url, **options) as context:
        context.set_default_timeout(15_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda line: "Content Sec" in line.text and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith(OWN) or faults.append(sent.url))
        page = context.new_page()
        yield page
        assert faults == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.fixture
def page(browser, server):
    with open_page(browser, server) as page:
        yield page


@pytest.fixture
def phone(browser, server):
    """A page with a touch screen."""
    with open_page(browser, server, has_touch=True, is_mobile=True) as page:
        yield page


@pytest.fixture
def guest(browser, open_play_server):
    """A page on a service that has open play, for a visitor with no key."""
    with open_page(browser, open_play_server) as page:
        yield page


@pytest.fixture
def game(page):
    """Bowl at its first frame, with a clock that is paused until the test advances it."""
    page.clock.install(time=NOON.replace(hour=11))
    page.clock.pause_at(NOON)
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)
    return page


@pytest.fixture
def entries(page):
    page.goto("/#entries")
    return page
