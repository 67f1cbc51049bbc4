from pathlib import Path

import pytest

from grainweek.cli import run
from grainweek.facts import ALL
from grainweek.problems import UserError
from grainweek.workspace import Workspace
from tests.depots import W42
from tests.ledger.books import saved

LEDGER = "日期,业务类型,品种,库点,仓号,净重(kg)\n2026-10-13,入库,玉米,东库,1,1000\n"
HEADER = "日期,业务类型,品种,库点,仓号,净重(公斤),备注,grainweek_schema\n"
RECORDS = Path("data/records.csv")


@pytest.fixture
def workspace():
    saved(LEDGER, "data/ledger.csv")
    return Workspace(Path(), {})


def stock(workspace, measure="opening"):
    return workspace.open().analyse(W42).book.value("stock", measure, ALL)


def gaps(workspace):
    return [each.stake_kg for each in workspace.open().analyse(W42).book.findings if each.rule == "stock_gap"]


def test_a_balance_or_count_recorded_again_replaces_the_first(workspace, capsys):
    for typed in ("opening 玉米 5000吨", "opening corn 500t", "count 玉米 9t", "count 玉米 500t"):
        assert run(["record", *typed.split(), "--date", "2026-10-12"]) == 0
    assert "原先记的5,000,000公斤已被本条取代" in capsys.readouterr().out
    assert (stock(workspace), stock(workspace, "counted"), gaps(workspace)) == (500_000, 500_000, [])
    assert [row.record.weight_kg for row in workspace.records()] == [500_000, 500_000]


def test_a_record_with_a_slip_in_its_year_is_refused(workspace):
    with pytest.raises(UserError, match="future"):
        workspace.record("count", "玉米", "9t", day="2062-10-12")
    assert not RECORDS.exists()


def test_other_bins_and_adjustments_add_up(workspace):
    for name, weight in (("1", "9t"), ("2号仓", "2t"), ("1号仓", "1t")):
        workspace.record("opening", "玉米", weight, bin=name, day="2026-10-12")
        workspace.record("adjustment", "玉米", "-10", bin="1", day="2026-10-12")
    assert (stock(workspace), stock(workspace, "adjustments")) == (3000, -30)


@pytest.mark.parametrize(
    ("rows", "opening", "counted", "found"),
    [
        (["期初,玉米,,,5000", "期初,玉米,,,500"], 500, None, [4500]),
        (["期初,玉米,,1,5000", "期初,玉米,,1,500"], 500, None, [4500]),
        (["期初,玉米,,,5000", "期初,玉米,,1,3000"], 5000, None, [2000]),
        (["期初,玉米,,,5000", "期初,玉米,,1,3000", "期初,玉米,,2,2000"], 5000, None, []),
        (["期初,玉米,,1,3000", "期初,玉米,,,500"], 3000, None, [2500]),
        (["期初,玉米,,,5000", "盘点,玉米,,,900", "盘点,玉米,,,5000"], 5000, 5000, []),
        (["期初,玉米,,,5000", "盘点,玉米,,,5000", "盘点,玉米,,1,3000", "盘点,玉米,,2,2000"], 5000, 5000, []),
    ],
)
def test_two_records_of_the_same_grain_are_never_added(workspace, rows, opening, counted, found):
    saved(HEADER + "".join(f"2026-10-12,{row},,1\n" for row in rows), RECORDS)
    assert (stock(workspace), stock(workspace, "counted"), gaps(workspace)) == (opening, counted, found)


def test_a_record_outranks_a_sheets_balance_of_that_day(workspace):
    saved(LEDGER + "2026-10-12,期初,玉米,东库,,5000\n", "data/ledger.csv")
    workspace.record("opening", "玉米", "500", day="2026-10-12")
    assert (stock(workspace), gaps(workspace)) == (500, [4500])


def test_a_mistyped_record_is_put_right_or_removed(workspace, capsys):
    workspace.record("opening", "小麦", "7t", day="2025-10-12", note="=照抄")
    workspace.record("adjustment", "玉米", "-300", day="2026-10-14")
    first, _ = workspace.records()
    assert (first.row, first.record.grain, first.record.note) == (2, "wheat", "=照抄")
    assert workspace.record("opening", "玉米", "7t", day="2026-10-12", replacing=first).replaced == (first.record,)
    assert stock(workspace, "closing") == 7700
    with pytest.raises(UserError, match="changed"):
        workspace.remove_record(first)
    assert [run(["records", "--lang", "en", *more]) for more in ([], ["--remove", "3"], ["--remove", "3"])] == [0, 0, 2]
    assert "Row 3: 2026-10-14  调整  玉米  -300 kg" in capsys.readouterr().out
    assert stock(workspace, "closing") == 8000


def test_a_row_spoilt_by_hand_is_listed_and_can_be_removed(workspace):
    saved(HEADER + ",,,,,,,\n昨天,期初,玉米\n", RECORDS)
    (row,) = workspace.records()
    assert (row.row, row.cells[0], row.record) == (3, "昨天", None)
    workspace.remove_record(row)
    assert workspace.records() == []


def test_a_mistyped_site_starts_no_book_of_its_own(workspace):
    with pytest.raises(UserError, match="unknown_site"):
        workspace.record("opening", "玉米", "1t", site="东裤")


def test_records_are_kept_where_the_report_reads(monkeypatch, capsys):
    saved(LEDGER, "share/ledger.csv")
    monkeypatch.setenv("GRAINWEEK_DATA", "share")
    assert run(["record", "opening", "玉米", "5t", "--date", "2026-10-12"]) == 0
    assert run(["stock"]) == 0
    assert "库存6,000公斤" in capsys.readouterr().out
    assert run(["record", "opening", "玉米", "5t", "--data", "share/ledger.csv"]) == 2
    assert "本次未记入" in capsys.readouterr().err
    assert not Path("data").exists()


@pytest.mark.parametrize("header", [HEADER, "Day,Tonnes,,,,,,grainweek_schema\n"])
def test_records_of_a_later_version_are_neither_read_nor_written(workspace, header):
    content = saved(header + "2026-10-12,期初,玉米,,,5,,2\n", RECORDS).read_bytes()
    (error,) = workspace.open().ledger.errors
    assert (error.place.file, error.message.key, stock(workspace)) == ("records.csv", "settings.later_version", None)
    with pytest.raises(UserError, match="later_version"):
        workspace.record("opening", "玉米", "1t")
    assert RECORDS.read_bytes() == content


def test_a_bin_in_chinese_numerals_is_the_same_bin(workspace):
    for name, weight in (("12号仓", "9t"), ("十二号仓", "2t")):
        workspace.record("opening", "玉米", weight, bin=name, day="2026-10-12")
    assert stock(workspace) == 2000


def test_a_copy_of_the_records_does_not_undo_a_mend(workspace):
    workspace.record("opening", "玉米", "5000t", day="2026-10-12")
    RECORDS.with_name("records - 副本.csv").write_bytes(RECORDS.read_bytes())
    workspace.record("opening", "玉米", "500t", day="2026-10-12")
    assert stock(workspace) == 500_000
    assert "副本" in workspace.wording.text(workspace.open().ledger.problems)


def test_records_that_are_cut_short_are_not_read_as_less(workspace):
    workspace.record("opening", "玉米", "5000t", day="2026-10-12")
    RECORDS.write_bytes(RECORDS.read_bytes()[:-7])
    assert stock(workspace) is None and len(workspace.open().ledger.errors) == 1
