import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.steps import NOON, expect_frame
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


@pytest.fixture
def page(browser, server):
    """At a small phone's width. Fails on a script error, a dialog, or anything from outside."""
    viewport, faults = {"width": 320, "height": 740}, []
    with browser.new_context(base_url=server.url, viewport=viewport, timezone_id="UTC") as context:
        context.set_default_timeout(15_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda said: "Content Sec" in said.text and faults.append(said.text))
        context.on("request", lambda sent: sent.url.startswith(OWN) or faults.append(sent.url))
        page = context.new_page()
        yield page
        assert faults == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.fixture
def game(page):
    """At the first frame, with a clock that stands still until the test moves it."""
    page.clock.install(time=NOON.replace(hour=11))
    page.clock.pause_at(NOON)
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)
    return page


@pytest.fixture
def entries(page):
    page.goto("/#entries")
    return page
