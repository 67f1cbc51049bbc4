"""A workspace's read-only tools, served over the Model Context Protocol on standard input and output."""

import asyncio
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from grainweek import __version__
from grainweek.period import Period
from grainweek.workspace import Workspace

_READ_ONLY = types.ToolAnnotations(readOnlyHint=True, openWorldHint=False)


def serve(workspace: Workspace, period: Period | None) -> None:
    """Returns when the client closes standard input."""
    server: Server = Server("grainweek", __version__, workspace.wording.say("prompts.mcp"))

    @server.list_tools()  # type: ignore[no-untyped-call, untyped-decorator]
    async def list_tools() -> list[types.Tool]:
        return [
            types.Tool(
                name=tool["name"],
                description=tool["description"],
                inputSchema=tool["parameters"],
                annotations=_READ_ONLY,
            )
            for tool in await asyncio.to_thread(workspace.tools)
        ]

    # The tools check their own arguments, as leniently as they do for the crew.
    @server.call_tool(validate_input=False)  # type: ignore[untyped-decorator]
    async def call_tool(name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        result = await asyncio.to_thread(workspace.use_tool, name, arguments, period)
        return types.CallToolResult(content=[types.TextContent(type="text", text=result.text)], isError=result.failed)

    async def run() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    asyncio.run(run())
