"""What a report may say of those before it, and what it may replace."""

import json
from pathlib import Path

import pytest

from grainweek.delivery.letter import report_letter
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.workspace import ModelOptions
from tests.archive.reports import contents
from tests.delivery.servers import Bots
from tests.workspace.groups import W40, W41, W42, notices, report, workspace, write_group, write_site

CORRECTIONS = ("corrected", "completed", "corrected_too")
LIGHTER = {"T009": 19_995}


@pytest.fixture(autouse=True)
def group(isolated):
    write_group()


def test_a_sites_report_has_its_own_folder_and_plan():
    Path("config").mkdir()
    Path("config/depot.yaml").write_text("plan_t: {东库: 840, 西库/玉米: 420}", "utf-8")
    report(W41)
    whole = contents(Path("reports/2026-W41"))
    published = report(W41, site="东库")
    assert published.folder == Path("reports/sites/东库/2026-W41")
    assert (published.json["site"], published.json["intake"]["total"]["net_kg"]) == ("东库", 140_000)
    assert published.report.analysis.book.value("intake", "plan", span="cumulative") == 840_000
    assert notices(published, *CORRECTIONS) == published.json["findings"] == []
    assert contents(Path("reports/2026-W41")) == whole
    assert [(each.site, each.period) for each in workspace().reports()] == [(None, W41), ("东库", W41)]
    with pytest.raises(UserError):
        report(W41, site="南库")


def test_a_report_on_one_file_neither_corrects_nor_replaces_the_whole():
    report(W41)
    whole = contents(Path("reports/2026-W41"))
    part = report(W41, data=[Path("data/东库.csv")])
    assert part.folder == Path("reports/parts/东库/2026-W41")
    assert notices(part, "part_only") and not notices(part, *CORRECTIONS)
    assert contents(Path("reports/2026-W41")) == whole
    assert not notices(report(W42, data=[Path("data/东库.csv")]), *CORRECTIONS)
    assert [text[:8] for text in notices(report(W42), *CORRECTIONS)] == ["2026-W42"]  # completed, not corrected


@pytest.mark.parametrize("damage", [b"PK\x03\x04 cut short", None])
def test_incomplete_input_restates_nothing(damage):
    report(W40), report(W41)
    Path("data/西库.csv").unlink()
    if damage:
        Path("data/西库.xlsx").write_bytes(damage)
    short = report(W42)
    assert not notices(short, *CORRECTIONS)
    assert "2026-W40, 2026-W41" in notices(short, "withheld")[0]
    again = report(W41)
    assert notices(again, "replaces_fuller") and not notices(again, *CORRECTIONS)
    Path("data/西库.xlsx").unlink(missing_ok=True)
    write_site("西库")
    assert [text[:8] for text in notices(report(W42), *CORRECTIONS)] == ["2026-W42"]


def test_a_row_that_was_never_counted_holds_back_no_correction():
    bad = "西库,T900,2026-10-06,玉米,,,#REF!\n"
    write_site("西库", more=bad)
    report(W41)
    write_site("西库", nets=LIGHTER, more=bad + bad.replace("10-06", "10-13").replace("T900", "T901"))
    assert "down 5 kg" in notices(report(W42), "corrected")[0]


def test_a_correction_is_owed_until_it_is_delivered():
    with Bots() as bots:
        environment, chat = bots.variables("wecom"), bots.texts["wecom"]

        def send(period):
            return workspace(environment).report_and_send(period, ModelOptions(no_model=True), ())

        send(W40)
        write_site("西库", nets={"T002": 19_995})
        for unsent in (W40, Period(W40.start, W41.end), W41):
            assert notices(report(unsent, environment=environment), "corrected")
        assert "Correction to 2026-W40" in send(W42)[1].letter.text() and "Correction to 2026-W40" in chat[-1]
        assert not notices(report(Period(W41.start, W42.end), environment=environment), "corrected")
        bots.shutdown()


def test_on_paper_an_odd_periods_report_does_not_use_up_a_weeks_correction():
    report(W41)
    write_site("西库", nets=LIGHTER)
    assert notices(report(Period(W42.start, W42.start)), "corrected")
    assert notices(report(W42), "corrected")


@pytest.mark.parametrize("name", ["report.json", ".manifest.json"])
def test_a_later_versions_report_is_neither_replaced_nor_sent(name):
    folder = report(W41).folder
    (folder / name).write_text(json.dumps({**json.loads((folder / name).read_bytes()), "schema": 2}))
    before = contents(folder)
    for attempt in (
        lambda: report(W41),
        lambda: workspace({"GRAINWEEK_WECOM_WEBHOOK": "http://127.0.0.1:9"}).send(W41),
    ):
        with pytest.raises(UserError) as refusal:
            attempt()
        assert refusal.value.problems[0].message.values == {"version": 2}
    assert contents(folder) == before
    assert name in notices(report(W42), "passed_over")[0]


def test_an_old_report_with_any_key_missing_stops_nothing_and_is_not_corrected():
    path = report(W41).folder / "report.json"
    whole, depot = json.loads(path.read_bytes()), workspace()
    (path.parent / ".manifest.json").unlink()
    draft = depot.draft(W42, ModelOptions(no_model=True))
    bare = {"period": {"label": "2026-W41"}}
    for lacking in (bare, bare | {"intake": {"total": {"tickets": 14}}, "findings": [{}]}, whole | {"stock": {}}):
        path.write_text(json.dumps(lacking))
        assert not notices(depot.publish(draft, ()), *CORRECTIONS)
        assert "Week 41" in Path("reports/index.html").read_text("utf-8")
    path.write_text(json.dumps(bare))
    with pytest.raises(UserError, match="key_missing"):
        depot.send(W41)


@pytest.mark.parametrize(
    "keep",
    [
        lambda lines: lines[:3],
        lambda lines: lines[:12],
        lambda lines: lines[9:],
        lambda lines: [*lines[:12], lines[-1][:22]],
    ],
)
def test_a_csv_cut_anywhere_restates_nothing(keep):
    report(W41)
    file = Path("data/西库.csv")
    header, *rows = file.read_text("utf-8").splitlines()
    file.write_text("\n".join([header, *keep(rows)]), "utf-8")
    short = report(W42)
    assert notices(short, "withheld") and not notices(short, *CORRECTIONS)


def test_deleting_a_files_last_ticket_is_a_correction():
    write_site("西库", [W41])
    report(W41)
    file = Path("data/西库.csv")
    file.write_text("\n".join(file.read_text("utf-8").splitlines()[:-1]) + "\n", "utf-8")
    assert "down 20 t" in notices(report(W42), "corrected")[0]


def test_readers_are_told_that_input_has_gone_missing():
    report(W41)
    write_site("西库", [W42])
    short = report(W42)
    assert notices(short, "withheld")[0] in report_letter(short.files, short.report.words).text()


def test_a_correction_that_was_delivered_is_taken_back_by_the_same_report():
    with Bots() as bots:
        environment = bots.variables("wecom")

        def send(period):
            return workspace(environment).report_and_send(period, ModelOptions(no_model=True), ())[1].letter.text()

        send(W41)
        write_site("西库", nets=LIGHTER)
        assert "down 5 kg" in send(W42)
        write_site("西库")
        assert "up 5 kg" in send(W42)
        bots.shutdown()


def test_a_missing_file_of_balances_restates_nothing():
    for name in "12":
        text = f"库点,日期,业务类型,品种,仓号,净重(kg)\n东库,{W40.start},期初,玉米,{name},500000\n"
        Path(f"data/期初{name}.csv").write_text(text + text.splitlines()[1].replace("东", "西") + "\n", "utf-8")
    report(W41)
    Path("data/期初2.csv").unlink()
    short = report(W42)
    assert notices(short, "withheld") and not notices(short, *CORRECTIONS)


def test_what_is_left_of_a_damaged_ledger_does_not_revise_a_delivered_report():
    with Bots() as bots:
        depot = workspace(bots.variables("slack"))
        depot.report_and_send(W42, ModelOptions(no_model=True), ())
        Path("data/西库.csv").unlink()
        Path("data/西库.xlsx").write_bytes(b"PK\x03\x04 cut short")
        assert depot.report_and_send(W42, ModelOptions(no_model=True), ())[1].needs_look
        assert len(bots.texts["slack"]) == 1
        bots.shutdown()


@pytest.mark.parametrize(("part", "key"), [("stock", "basis"), ("intake", "by_grain")])
def test_a_report_that_lacks_an_inner_key_is_refused_by_name(part, key):
    path = report(W41).folder / "report.json"
    written = json.loads(path.read_bytes())
    del written[part][key]
    path.write_text(json.dumps(written))
    with pytest.raises(UserError, match=f"{part}.{key}"):
        workspace().send(W41)


def test_a_report_with_no_tickets_gave_no_figures_to_complete():
    for site in ("东库", "西库"):
        write_site(site, [W40, W41])
    report(W42)
    write_group()
    assert not notices(report(W42), *CORRECTIONS)


def test_a_later_fault_does_not_reopen_a_correction_that_was_told():
    report(W40)
    write_site("西库", nets={"T002": 19_995})
    assert notices(report(W41), "corrected")
    Path("data/南库.xlsx").write_bytes(b"PK\x03\x04 cut short")
    assert not notices(report(W42), "withheld", *CORRECTIONS)
