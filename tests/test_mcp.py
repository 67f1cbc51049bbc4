"""`grainweek mcp` as a real process, with the SDK's own client."""

import asyncio
import shutil
import sys
from pathlib import Path

from mcp import ClientSession, StdioServerParameters, stdio_client

from grainweek.agents.tools import TOOLS
from tests.agents.crews import PRIVATE, write_ledger


def talk(dialogue, *options):
    async def connected():
        server = StdioServerParameters(command=sys.executable, args=["-m", "grainweek", "mcp", *options])
        async with stdio_client(server, sys.__stderr__) as streams, ClientSession(*streams) as session:
            await session.initialize()

            async def call(name, **arguments):
                result = await session.call_tool(name, arguments)
                return result.isError, result.content[0].text

            await dialogue(session, call)

    asyncio.run(asyncio.wait_for(connected(), 120))


def test_the_read_only_tools_and_a_plugins_answer_from_the_ledger_as_it_now_is():
    write_ledger()
    Path("config/plugins").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "examples/plugins/drying_needed.py", "config/plugins")
    Path("config/plugins/noisy.py").write_text("print('loaded')")

    async def dialogue(session, call):
        tools = {tool.name: tool for tool in (await session.list_tools()).tools}
        assert list(tools) == [*TOOLS, "drying_needed"]
        assert all(tool.description and tool.annotations.readOnlyHint for tool in tools.values())
        assert {"grain_name", "bin", "date"} <= tools["query_stock"].inputSchema["properties"].keys()

        failed, text = await call("query_stock", grain_name="玉米")
        assert not failed and "292,000公斤" in text
        assert "147吨" in (await call("drying_needed"))[1]
        _, folded = await call("calc_fold", actual_weight=5000, actual_moisture=14, std_moisture=12)
        assert folded.endswith("4,886.4公斤。")

        more = f"日期,品种,净重(kg)\n2026-10-18,玉米,8000\n2026-10-18,玉米,{PRIVATE[0]}\n"
        Path("data/new.csv").write_text(more, "utf-8")
        _, stock = await call("query_stock", grain_name="玉米")
        assert "300,000公斤" in stock and "new.csv" in stock

        (_, sellers), (_, ticket) = await call("query_intake", by="party"), await call("query_ticket", number="T00020")
        assert "P#1" in sellers and "V#1" in ticket
        assert [private for private in PRIVATE if private in stock + sellers + ticket] == []

    talk(dialogue)
    assert {path.name for path in Path().iterdir()} == {"config", "data", ".grainweek"}


def test_a_slip_or_a_broken_folder_is_an_error_in_words_and_the_server_goes_on():
    async def dialogue(session, call):
        failed, text = await call("query_stock")
        assert not failed and "synthetic sample" in text
        failed, text = await call("query_stok")
        assert failed and "query_stock" in text
        assert (await call("add_record", kind="count", grain_name="maize", weight_kg=1))[0]
        failed, text = await call("calc_fold", actual_weight="much")
        assert failed and "actual_weight" in text

        Path("config").mkdir()
        Path("config/depot.yaml").write_text("nmae: x")
        failed, text = await call("query_stock")
        assert failed and "depot.yaml, line 1" in text
        Path("config/depot.yaml").unlink()
        assert not (await call("query_stock"))[0]

    talk(dialogue, "--lang", "en")
    assert not Path("data").exists()
