"""The example site and /docs in a real browser, and the example MCP server with a real client."""

import asyncio
import hmac
import re
import shutil
import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.build_openapi import CORE_OPERATIONS
from tests.live.http import call
from tests.processes import ROOT, Process, free_port, start_small_wordlane
from tests.support import RACK, program, spec

KEY, SECRET = "open-sesame", "hushed"
expect.set_options(timeout=15_000)
AUTHORIZED = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture(scope="module")
def service():
    with start_small_wordlane(WORDLANE_API_KEYS=KEY, WORDLANE_OPEN_PLAY="true") as running:
        yield running


def example_arguments(operation):
    if "requestBody" in operation:
        return operation["requestBody"]["content"]["application/json"]["example"]
    return {p["name"]: p["example"] for p in operation.get("parameters", ()) if "example" in p}


def test_an_mcp_client_can_call_every_core_operation(service):
    # Imported here because it is slow, and `make test` collects this file too.
    from mcp import ClientSession, StdioServerParameters, stdio_client

    operations = {
        op["operationId"]: op for path in spec()["paths"].values() for op in path.values()
    }
    server = StdioServerParameters(
        command=sys.executable,
        args=[str(ROOT / "examples/mcp_server.py"), service.url],
        env={"WORDLANE_KEY": KEY, "no_proxy": "127.0.0.1"},
    )

    async def use_the_tools():
        async with stdio_client(server, sys.__stderr__) as pipes, ClientSession(*pipes) as session:
            assert "**Quiddler.**" in (await session.initialize()).instructions
            tools = (await session.list_tools()).tools
            assert {tool.name for tool in tools} == CORE_OPERATIONS
            for tool in tools:
                assert operations[tool.name]["description"] in tool.description
                result = await session.call_tool(
                    tool.name, example_arguments(operations[tool.name])
                )
                assert not result.is_error, (tool.name, result.content)

            solved = await session.call_tool("solveRack", {"rack": RACK, "deny": ["jog", "cat"]})
            path = f"/v1/bowling/racks/{RACK}?deny=jog,cat"
            assert solved.structured_content == call(service, path, headers=AUTHORIZED).json
            refused = await session.call_tool("solveRack", {"rack": "short"})
            assert (refused.is_error, "has 5 tiles" in refused.content[0].text) == (True, True)

    asyncio.run(use_the_tools())


@pytest.fixture(scope="module")
def site(service):
    port = free_port()
    command = [sys.executable, "-m", "flask", "--app", "examples/daily_site", "run", "-p", port]
    settings = {"WORDLANE_URL": service.url, "WORDLANE_KEY": KEY, "SITE_SECRET": SECRET}
    with Process(command, port, {**settings, "no_proxy": "127.0.0.1"}) as running:
        yield running


@pytest.fixture
def page():
    path = shutil.which("chromium-browser") or shutil.which("google-chrome") or program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser.new_page(viewport={"width": 320, "height": 740})


def test_the_example_site_is_short():
    assert len((ROOT / "examples/daily_site.py").read_text().splitlines()) < 100


def test_a_game_on_the_example_site(service, site, page):
    day = datetime.now(UTC).date().isoformat()
    seed = hmac.new(SECRET.encode(), day.encode(), "sha256").hexdigest()
    best = call(service, "/v1/bowling/games/solve", {"seed": seed}, AUTHORIZED).json
    first = best["frames"][0]
    sent = []
    page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    page.goto(site.url)
    rows = page.locator("[data-rack]").all()

    rows[0].get_by_role("button").click()
    expect(rows[0].locator("output")).to_have_text(re.compile(r"^[a-z]_+( [a-z]_+)?$"))
    rows[0].locator("input").fill("zzzzzz")
    rows[0].locator("input").blur()
    expect(rows[0].locator("output")).to_contain_text("zzzzzz: not_in_lexicon")
    for row, frame in zip(rows, best["frames"], strict=True):
        row.locator("input").fill(" ".join(frame["words"]))
    expect(rows[0].locator("output")).to_have_text(first["mark"])
    page.get_by_label("Name").fill("<b>Player A</b>")
    page.get_by_role("button", name="Post my score").click()
    expect(page.locator("li")).to_have_text([f"<b>Player A</b>: {best['total']}"])

    assert any(each.startswith(f"{service.url}/v1/bowling/frames/score") for each in sent)
    for secret in (KEY, SECRET, seed):
        assert secret not in page.content() + str(sent)
    assert call(service, f"/v1/bowling/racks/{first['rack']}/hint").status == 401


def test_the_example_site_trusts_nothing_from_the_browser(site):
    today = datetime.now(UTC).date()
    forged = {"name": "Player B", "total": 300, "frames": [["quizzified"]] * 10}
    assert ["Player B", 0] in call(site, f"/{today}/scores", forged).json
    assert call(site, f"/{today}/scores", {**forged, "frames": [7]}).json["status"] == 422
    assert call(site, f"/{today}/scores", {}).status == 422
    assert call(site, f"/{today + timedelta(days=1)}/hints/0").status == 410


def test_the_api_reference_fits_a_phone_and_links_back(service, page):
    page.goto(f"{service.url}/docs")
    summaries = page.locator(".opblock-summary-description")
    expect(summaries.first).to_be_attached()
    assert "`" not in "".join(summaries.all_text_contents())
    for name in ("solveRack", "importBowlingEntries", "scoreTable"):
        operation = page.locator(f".opblock[id$=-{name}]")
        operation.locator(".opblock-summary-control").click()
        expect(operation.locator(".responses-wrapper")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.get_by_role("link", name="Wordlane: play").click()
    expect(page).to_have_url(re.compile(f"^{service.url}/([?#]|$)"))
