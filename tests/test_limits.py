"""Input that is cut, changing or past a stated limit is refused, with the cause."""

import os
import shutil
from pathlib import Path

import pytest

from grainweek.cli import run
from grainweek.ledger import formats, reading
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.settings.yaml_file import YamlFile
from tests.delivery.folders import write_ledger
from tests.delivery.servers import Bots
from tests.ledger.books import column, delimited, errors, read, saved, xlsx

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 600))
WEIGHINGS = "".join(f"2026-10-1{day},32000,10000,22000\n" for day in range(2, 6))
TARE_LAST = WEIGHINGS.replace("10000,22000", "22000,10000")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(ALIASES, "too_intricate", id="aliases"),
        pytest.param(CHAIN, "too_intricate", id="a chain of aliases"),
        pytest.param("a: &a [*a]", "too_intricate", id="within itself"),
        pytest.param("name: " + "[" * 500 + "]" * 500, "too_intricate", id="brackets"),
        pytest.param("# a comment\n" * 100_000, "too_large", id="size"),
    ],
)
def test_yaml_past_a_limit(text, cause):
    with pytest.raises(UserError) as refusal:
        YamlFile(saved(text, "depot.yaml"))
    assert refusal.value.problems[0].message.key == f"settings.{cause}"


def test_an_ordinary_alias_is_read():
    text = "bins:\n  a: &large {capacity_t: 5000}\n  b: *large\n"
    assert YamlFile(saved(text, "depot.yaml")).validate(Settings).bins["b"].capacity_t == 5000


@pytest.mark.parametrize(("write", "count"), [(xlsx, 1001), (delimited, 1001), (delimited, 20_000)])
def test_too_many_columns(write, count):
    rows = [["日期", "净重(kg)", *(f"c{at}" for at in range(count))], ["2026-10-12", 9000, *[1] * count]]
    assert [cause for cause, _ in errors(read(write(rows)))] == ["too_many_columns"]


def test_a_cell_that_is_too_long_is_named_by_its_row():
    (problem,) = read(saved(f"日期,净重(kg),备注\n2026-10-12,9000,{'x' * 40_000}\n", "a.csv")).errors
    assert (problem.message.key, problem.message.values["row"]) == ("ledger.refused.cell_too_long", 2)


@pytest.mark.parametrize(
    "text",
    [
        f"日期,毛重(kg),皮重(kg),净重(kg)\n{WEIGHINGS}2026-10-18,32000,10000,220",
        f"日期,毛重(kg),净重(kg),皮重(kg)\n{TARE_LAST}2026-10-18,32000,22000,1000",
        f"日期,净重(kg)\n{WEIGHINGS.replace('32000,10000,', '')}2026-10-18,220",
    ],
)
def test_a_csv_cut_within_its_last_weight(text):
    ledger = read(saved(text, "a.csv"))
    assert (errors(ledger), column(ledger, "net_kg")) == ([("cut_short", 6)], [22_000] * 4)


def test_a_small_last_load_whose_weights_agree_is_counted():
    ledger = read(saved(f"日期,毛重(kg),皮重(kg),净重(kg)\n{WEIGHINGS}2026-10-18,1220,1000,220", "a.csv"))
    assert (errors(ledger), column(ledger, "net_kg")[-1]) == ([], 220)


def test_a_file_that_grows_while_it_is_read(monkeypatch):
    path, parse = saved(f"日期,毛重(kg),皮重(kg),净重(kg)\n{WEIGHINGS}", "a.csv"), formats.read_grids

    def meanwhile(content):
        path.write_bytes(content + WEIGHINGS.encode())
        return parse(content)

    monkeypatch.setattr(formats, "read_grids", meanwhile)
    assert [cause for cause, _ in errors(read(path))] == ["changing"]


def test_a_full_temporary_folder_is_named_in_the_ledgers_language(monkeypatch, capsys, request):
    write_ledger()
    bots, usage = Bots(), shutil.disk_usage(".")
    request.addfinalizer(bots.server_close)
    request.addfinalizer(bots.shutdown)
    os.environ.update(bots.variables("wecom"), LC_ALL="C")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=4096))
    assert run(["report", "--send"]) == 2
    assert "临时文件夹" in capsys.readouterr().err and "临时文件夹" in bots.texts["wecom"][0]


def test_many_small_files_read_on_several_cores_give_the_same_tickets(monkeypatch):
    Path("data").mkdir()
    for number in range(45):
        Path(f"data/{number:02}.csv").write_text(
            f"磅单号,日期,净重(kg)\nT{number:03},2026-10-12,{9000 + number}\n", "utf-8"
        )
    sources = reading.find_sources([Path("data")])
    reading._in_another_process(sources[:3], Settings(), [], Path("cache"))
    assert len(list(Path("cache").iterdir())) == 3
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    ledger = reading.read_ledger([Path("data")], Settings(), cache=Path("cache"))
    assert column(ledger, "net_kg") == list(range(9000, 9045))


@pytest.mark.parametrize(("header", "whole", "cut"), [("金额", "53225.00", "532"), ("水分(%)", "14.5", "1")])
def test_a_csv_cut_inside_its_last_amount_or_moisture_is_told(header, whole, cut):
    rows = [f"2026-10-{day},玉米,{21_290 + day},{whole}" for day in range(10, 25)]
    text = "\n".join([f"日期,品种,净重(kg),{header}", *rows])
    assert not read(saved(text, "whole.csv")).errors
    assert [each.place.row for each in read(saved(text.removesuffix(whole) + cut, "cut.csv")).errors] == [16]


def test_a_quoted_cell_of_any_length_is_refused_for_its_length():
    ledger = read(saved(f'日期,净重(kg),备注\n2026-10-12,900,"{"x" * 200_000}"\n', "long.csv"))
    assert [each.message.key for each in ledger.errors] == ["ledger.refused.cell_too_long"]
