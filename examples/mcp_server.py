"""Serves Wordlane's core operations to an assistant, as MCP tools over standard input and output.

    pip install fastmcp
    python mcp_server.py http://localhost:8000

Set WORDLANE_KEY if the service needs a key.
"""

import os
import sys

import httpx2
from fastmcp import FastMCP
from fastmcp.server.providers.openapi import MCPType
from fastmcp.utilities.openapi import HTTPRoute


def only_core(route: HTTPRoute, _default: MCPType) -> MCPType:
    """Make a tool of each operation that the spec marks `x-core`, and of no other."""
    return MCPType.TOOL if route.extensions.get("x-core") else MCPType.EXCLUDE


def make_server(url: str, key: str | None) -> FastMCP:
    spec = httpx2.get(f"{url}/openapi.json").raise_for_status().json()
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return FastMCP.from_openapi(
        spec,
        httpx2.AsyncClient(base_url=url, headers=headers, timeout=60),
        name="Wordlane",
        instructions=spec["info"]["description"],  # the rules of both games
        route_map_fn=only_core,
    )


if __name__ == "__main__":
    url = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:8000"
    make_server(url, os.environ.get("WORDLANE_KEY")).run(show_banner=False)
