import os
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from pandas.testing import assert_frame_equal

from grainweek.ledger import Record, describe, formats, read_ledger, write_template
from grainweek.ledger.records import store_record
from grainweek.ledger.tickets import COLUMNS
from grainweek.locales import entry, vocabulary
from grainweek.problems import UserError
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.depots import conform
from tests.ledger.books import (
    HEADER,
    NETS,
    PLANS,
    ROWS,
    TIDY,
    asked,
    column,
    counts,
    delimited,
    errors,
    read,
    saved,
    whole,
    xlsx,
)

DATA, CACHE = Path("data"), Path("cache")


def test_a_folder_lists_what_it_passes_over():
    xlsx(TIDY, "data/十月/台账.xlsx")
    xlsx(TIDY, "data/reports/report.xlsx")
    xlsx("日期|班次\n2026-10-12|白班", "data/值班.xlsx")
    for name in ("~$台账.xlsx", "notes.md", "readme.txt", ".DS_Store", "page.html"):
        saved("<p>hello, there", f"data/{name}")
    ledger = read_ledger([DATA], Settings(), skip=[DATA / "reports"])
    passed = {sheet.place.file for sheet in ledger.sheets if sheet.passed_over}
    assert passed == {"~$台账.xlsx", "notes.md", "readme.txt", "page.html", "值班.xlsx"}
    assert (set(column(ledger, "file")), list(ledger.hashes), ledger.problems) == (
        {"十月/台账.xlsx"},
        ["十月/台账.xlsx"],
        (),
    )


def test_a_damaged_ledger_in_a_folder_is_an_error():
    xlsx(TIDY, "data/a.xlsx")
    saved(b"PK\x03\x04", "data/b.xlsx")
    assert (errors(read(DATA)), counts(read(DATA))) == ([("damaged", None)], (3, 0, 0))


def test_files_of_one_name_are_told_apart_and_one_given_twice_is_read_once():
    east, west = xlsx([HEADER, ROWS[0]], "east/a.xlsx"), xlsx([HEADER, ROWS[1]], "west/a.xlsx")
    ledger = read(east, west, east.parent)
    assert (column(ledger, "file"), counts(ledger)) == (["east/a.xlsx", "west/a.xlsx"], (2, 0, 0))


@pytest.mark.parametrize("rows", [TIDY, [HEADER], None])
def test_the_ticket_table_always_has_its_columns_and_types(rows):
    ledger = read(xlsx(rows)) if rows else read()
    for frame in (ledger.tickets, ledger.uncounted):
        assert {name: str(dtype) for name, dtype in frame.dtypes.items()} == COLUMNS
        assert_frame_equal(frame, conform(frame))


def test_progress_counts_the_files():
    for at, row in enumerate(ROWS):
        delimited([HEADER, row], f"data/{at}.csv")
    calls = []
    ledger = read_ledger([DATA], Settings(), progress=lambda *call: calls.append(call))
    assert (calls, column(ledger, "net_kg")) == ([(1, 3), (2, 3), (3, 3)], NETS)


@pytest.fixture
def parsed(monkeypatch):
    """The sizes of the files that were really parsed."""
    sizes, real = [], formats.read_grids
    monkeypatch.setattr(formats, "read_grids", lambda content: sizes.append(len(content)) or real(content))
    return sizes


def troubled():
    rows = [["日期", "品种", "净重"], ["2026-10-12", "玉米", 17.5], ["2026-10-13", "玉米", "?"], ["合计", None, 30]]
    return xlsx({"甲": rows, "乙": TIDY, "丙": [HEADER], "丁": "随便|写写"}, "data/a.xlsx")


def cached(**settings):
    return read_ledger([DATA], Settings(**settings), cache=CACHE)


def assert_same(one, other):
    assert_frame_equal(one.tickets, other.tickets)
    assert_frame_equal(one.uncounted, other.uncounted)
    for name in ("problems", "assumptions", "doubts", "sheets", "hashes", "language", "currency", "standards"):
        assert getattr(one, name) == getattr(other, name)


def test_the_cache_gives_the_same_ledger_and_parses_only_what_is_new(parsed):
    troubled()
    first = cached()
    assert first.problems
    assert first.assumptions
    assert_same(cached(stock_basis="settled"), first)
    assert len(parsed) == 1
    delimited(TIDY, "data/b.csv")
    cached()
    assert len(parsed) == 2


def test_other_content_settings_or_code_are_parsed_again(monkeypatch, parsed):
    delimited("日期|净重\n2026-10-12|900", "data/a.csv")
    assert column(cached(weight_unit="kg"), "net_kg") == [900]
    assert column(cached(weight_unit="jin"), "net_kg") == [450]
    delimited("日期|净重\n2026-10-12|800", "data/a.csv")
    assert column(cached(weight_unit="jin"), "net_kg") == [400]
    monkeypatch.setattr("grainweek.ledger.cache._program", lambda: "another version")
    cached(weight_unit="jin")
    assert len(parsed) == 4


def test_a_damaged_cache_never_changes_a_figure():
    troubled()
    first = cached()
    (path,) = CACHE.iterdir()
    good = path.read_bytes()
    for at in range(0, len(good), len(good) // 6):
        for damaged in (good[:at], good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :]):
            path.write_bytes(damaged)
            assert_same(cached(), first)
    assert path.read_bytes() == good


def test_a_cache_that_cannot_be_written_is_done_without():
    troubled()
    saved("a file in the folder's place", "cache")
    assert_same(cached(), read(DATA))


def test_two_runs_at_once_share_the_cache():
    troubled()
    with ThreadPoolExecutor(4) as pool:
        for ledger in pool.map(lambda _: cached(), range(4)):
            assert_same(ledger, read(DATA))
    assert len(list(CACHE.iterdir())) == 1


def test_old_entries_are_dropped():
    troubled()
    cached()
    (old,) = CACHE.iterdir()
    os.utime(old, (0, 0))
    cached(weight_unit="t")
    assert (old.exists(), len(list(CACHE.iterdir()))) == (False, 1)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_check_shows_the_reading_and_a_snippet_that_works(language):
    path = xlsx("台账\n日期|品种|分量(吨)|经办: 人|袋数\n2026-10-12|玉米|17.5|甲|3")
    text = describe(read(path), Wording(language))
    snippet = text[text.index("version: 1") :].partition("\n\n")[0]
    saved(snippet, str(PLANS))
    assert asked(read(path)) == [("weight_column", None)]
    saved(snippet.replace('# "分量(吨)": ignore', '"分量(吨)": net'), str(PLANS))
    ledger = whole(path)
    assert column(ledger, "net_kg") == [17500]
    shown = {
        "zh": ("第2行", "分量(吨) → 净重", "2026年10月12日", "计入1行"),
        "en": ("row 2", "→ net weight", "12 October 2026", "1 counted"),
    }
    assert all(each in describe(ledger, Wording(language)) for each in shown[language])


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_field_has_a_name(language):
    assert entry(language, "ledger.field").keys() == {*vocabulary("headers")["fields"], "factor", "factor_result"}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_template_is_no_ledger_until_filled_and_every_choice_reads(language):
    path = DATA / "blank.xlsx"
    write_template(path, Wording(language))
    for given in (path, DATA):
        assert (counts(read(given)), read(given).problems) == ((0, 0, 0), ())
    book = openpyxl.load_workbook(path)
    sheet = book.worksheets[0]
    lists = {
        str(rule.sqref)[0]: rule.formula1.strip('"').split(",")
        for rule in sheet.data_validations.dataValidation
        if rule.type == "list"
    }
    for direction, grain in zip(lists["C"], lists["D"], strict=True):
        sheet.append(
            {"B": date(2026, 10, 12), "C": direction, "D": grain, "J": 900, "N": lists["N"][-1], "S": lists["S"][0]}
        )
    book.save(path)
    ledger = whole(path)
    assert column(ledger, "kind") == [
        "intake",
        "outbound",
        "opening",
        "transfer_in",
        "transfer_out",
        "adjustment",
        "count",
    ]
    assert (ledger.language, ledger.sheets[0].unplaced, set(column(ledger, "grade"))) == (language, (), {6})
    assert len(ledger.sheets[0].columns) == sheet.max_column
    assert all(grain.isascii() for grain in column(ledger, "grain"))


def record(language="zh", **changes):
    given = {"day": date(2026, 10, 12), "kind": "opening", "grain": "maize", "weight_kg": 5000, **changes}
    store_record(DATA / "records.csv", Record(**given), Wording(language))
    return DATA / "records.csv"


def test_records_read_back_whatever_the_settings_and_do_not_sway_the_language():
    path = record(bin="=1号仓", note="=HYPERLINK(1), 合计")
    record("en", kind="adjustment", weight_kg=-12.345, grain="unspecified", note="作废")
    record(kind="count", weight_kg=0, site="东库", grain="绿豆")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert ",=" not in path.read_text("utf-8").replace('"', "")
    delimited("Date|Net\n2026-10-12|9", "data/a.csv")
    ledger = whole(DATA, weight_unit="t", columns={"净重": "ignore", "备注": "grain"}, ticket_words={"期初": "void"})
    assert column(ledger, "kind") == ["intake", "opening", "adjustment", "count"]
    assert column(ledger, "net_kg") == [9000, 5000, -12.345, 0]
    assert column(ledger, "grain") == ["unspecified", "maize", "unspecified", "绿豆"]
    assert (column(ledger, "bin")[1], ledger.language, ledger.problems) == ("=1号仓", "en", ())


def test_records_that_excel_saved_again_can_still_be_added_to():
    path = record()
    saved(path.read_text("utf-8-sig").replace("2026-10-12", "2026/10/12").rstrip(), str(path), "gb18030")
    record(kind="count")
    assert column(whole(path), "kind") == ["opening", "count"]


def test_records_added_at_once_are_all_kept():
    threads = [
        threading.Thread(target=record, kwargs={"kind": "adjustment", "weight_kg": weight}) for weight in range(1, 7)
    ]
    for step in ("start", "join"):
        for thread in threads:
            getattr(thread, step)()
    assert sorted(column(whole(DATA), "net_kg")) == [1, 2, 3, 4, 5, 6]


def test_records_held_open_or_not_ours_are_left_alone(monkeypatch):
    def held(*_):
        raise PermissionError

    path = record()
    before = path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(UserError, match="held_open"):
        patch.setattr(Path, "replace", held)
        record()
    with pytest.raises(UserError, match="bad_weight"):
        record(weight_kg=-1)
    assert path.read_bytes() == before
    delimited(TIDY, str(path))
    with pytest.raises(UserError, match="not_ours"):
        record()
