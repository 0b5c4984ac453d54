"""The official Python MCP client against the product, over HTTP and stdio: mcp_client.py APP_URL API_KEY"""

import asyncio
import os
import sys
from datetime import date, timedelta

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

APP, KEY = sys.argv[1:]


async def use(server):
    async with Client(server) as client:
        assert {"query_train", "order_train"} <= {tool.name for tool in (await client.list_tools()).tools}

        async def items(name, arguments):
            # The client checks each result against the tool's output schema.
            result = await client.call_tool(name, arguments)
            assert not result.is_error, result.content
            return result.structured_content["items"]

        route = {"departure_city": "北京", "arrival_city": "Shanghai"}
        undated = await client.call_tool("query_train", route)
        assert undated.is_error and "date" in undated.content[0].text
        offer, *_ = await items("query_train", {**route, "date": str(date.today() + timedelta(days=3))})
        [held] = await items("order_train", {"offer_id": offer["id"], "number": 1})
        assert held["status"] == "held" and held["url"].startswith(APP), held
        [released] = await items("release_order", {"order": held["reference"]})
        assert released["status"] == "canceled", released


async def main():
    async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {KEY}"}, timeout=60, trust_env=False) as http:
        await use(streamable_http_client(f"{APP}/mcp", http_client=http))
    settings = {**os.environ, "PUBLIC_URL": APP, "SMARTVOYAGE_API_KEY": KEY}
    await use(StdioServerParameters(command="node", args=["dist/cli.js", "mcp"], env=settings))


asyncio.run(main())
