"""A doubt, from the top of the report to its answer, as a user meets it."""

import io
import json
from pathlib import Path

import pytest

import grainweek
from grainweek.cli import run
from tests.ledger.books import delimited

CODED = "磅单号|日期|品种|净重(kg)|状态\nA1|2026-10-12|玉米|9000|正常\nA2|2026-10-18|玉米|8000|Z"
NO_UNIT = "日期|姓名|品种|重量\n2026-10-12|甲|玉米|1012\n2026-10-18|乙|玉米|2994"


@pytest.fixture
def command(capsys):
    def call(*arguments):
        status = run(list(arguments))
        return status, *capsys.readouterr()

    return call


def report(command):
    status, out, _ = command("report", "--json", "--format", "md", "--week", "2026-W42")
    return status, json.loads(out)


def test_the_likeliest_reading_is_used_and_told_until_the_doubt_is_answered(command):
    delimited(CODED, "data/a.csv")
    status, first = report(command)
    (doubt,) = first["doubts"]
    assert (status, first["intake"]["total"]["net_kg"], doubt["assumed"]) == (3, 17000, "normal")
    assert "“Z”" in first["notices"][0]["text"] and "入库减少8吨" in first["notices"][0]["text"]
    assert "“Z”" in Path("reports/2026-W42/report.md").read_text("utf-8")
    assert command("answer", doubt["id"], "void")[0] == 0
    status, second = report(command)
    assert (status, second["intake"]["total"]["net_kg"], second["doubts"]) == (0, 9000, [])


def test_check_gives_tables_and_doubts_even_when_nothing_can_be_counted(command):
    delimited(NO_UNIT, "data/a.csv")
    status, out, _ = command("check", "--json")
    (table,), (doubt,) = json.loads(out).values()
    assert (status, table["role"], table["columns"]["重量"], doubt["assumed"]) == (2, "tickets", "net", None)
    assert [(each["value"], each["effect_kg"]) for each in doubt["choices"]] == [("kg", 4006), ("jin", 2003)]
    assert f"grainweek answer {doubt['id']}" in command("check")[1]
    assert command("report")[0] == 2


@pytest.mark.parametrize(
    ("typed", "status", "unit"), [("9\n2\n", 0, "jin"), ("kg\n", 0, "kg"), ("\n", 3, None), ("", 3, None)]
)
def test_doubts_are_asked_at_the_terminal(command, monkeypatch, typed, status, unit):
    delimited(NO_UNIT, "data/a.csv")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert command("answer")[0] == status
    assert json.loads(command("check", "--json")[1])["tables"][0]["weight_unit"] == unit


def test_a_wrong_id_or_choice_is_refused_with_what_to_do(command):
    delimited(NO_UNIT, "data/a.csv")
    doubt = json.loads(command("check", "--json")[1])["doubts"][0]
    assert "grainweek check" in command("answer", "unit-000000", "kg")[2]
    status, _, err = command("answer", doubt["id"], "stone")
    assert (status, "jin" in err, Path("config").exists()) == (2, True, False)


@pytest.mark.parametrize("table", ["日期|班次\n2026-10-12|白班", "日期|品种|净重(kg)"])
def test_the_sample_never_stands_in_for_a_spreadsheet_of_the_users(command, table):
    delimited(table, "data/值班.csv")
    status, _, err = command("report")
    assert (status, "值班.csv" in err, Path("reports").exists()) == (2, True, False)


def test_every_file_that_is_not_counted_is_named_at_the_top(command):
    delimited(CODED.replace("Z", "正常"), "data/a.csv")
    for name in ("b.xlsx", "c.xls", "台账.rar"):
        Path("data", name).write_bytes(b"PK\x03\x04")
    status, content = report(command)
    told = " ".join(notice["text"] for notice in content["notices"] if notice["needs_look"])
    assert status == 3 and all(name in told for name in ("b.xlsx", "c.xls", "台账.rar"))


def test_a_program_is_warned_of_a_doubt():
    with pytest.warns(UserWarning, match="Z"):
        assert len(grainweek.read_tickets(delimited(CODED))) == 2
