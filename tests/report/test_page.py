import random
from datetime import date

import lxml.html

from grainweek.facts import ALL, Fact
from grainweek.period import Period
from grainweek.report import render, render_index, report_json, row_lists
from grainweek.wording import Wording
from tests.depots import W42, analysis_of, ticket
from tests.report.reports import evidence, report_of, season, summary


def page_of(report):
    return render(report, ["html"])["report.html"]


def behind(content, text):
    """What the page shows for the figure with this text."""
    data = evidence(content)
    button = lxml.html.fromstring(content).xpath("//*[@data-figure][.=$text]", text=text)[0]
    number, *texts = data["figures"][int(button.get("data-figure"))]
    figure, rows = (
        {part: data["texts"][at] for part, at in zip(data["parts"], texts, strict=True)},
        data["rows"][number],
    )
    return {**figure, **rows, "sheets": {data["places"][place]: ranges for place, ranges in rows["sheets"]}}


def test_a_headline_has_its_rows_as_ranges():
    shown = behind(page_of(report_of()), "240.66 t")
    assert shown["sheets"] == {"ledger.xlsx, sheet Sheet1": "19-32"}
    assert "14" in shown["count"]


def test_a_figure_worked_out_from_two_facts_has_the_rows_of_both():
    shown = behind(page_of(report_of(sections=summary("Maize intake was 59.08 t more than wheat."))), "59.08 t")
    assert shown["value"] == "59.08 t"
    assert "149.87 t" in shown["verdict"] and "90.79 t" in shown["verdict"]
    assert shown["sheets"] == {"ledger.xlsx, sheet Sheet1": "19-32"}


def test_a_findings_figure_has_the_findings_rows():
    rows = [*season(), ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, bin="1")]
    assert behind(page_of(report_of(rows)), "25,000 kg")["sheets"] == {"ledger.xlsx, sheet Sheet1": "33"}


def test_a_tools_result_opens_too_and_a_false_figure_does_not():
    result = Fact("calculated", "fold", ALL, W42, 4886.4, "kg")
    content = page_of(report_of(sections=summary("That is 4,886.4 kg. Maize intake was 999 t.", tool_facts=(result,))))
    assert behind(content, "4,886.4 kg")["sheets"] == {}
    assert not lxml.html.fromstring(content).xpath("//*[@data-figure][contains(., '999')]")


def test_a_week_of_5000_scattered_tickets_stays_under_2_mb_with_all_its_rows():
    draw = random.Random(1)
    rows = [
        ticket(
            f"2026-10-{12 + at % 7}",
            draw.randrange(15_000, 30_000),
            grain=draw.choice(["maize", "wheat", "soybean"]),
            bin=str(draw.randrange(20)),
            row=200 * at + 2,
            file=f"ledger {at % 50}.xlsx",
            price=2.4,
            moisture_pct=13,
        )
        for at in range(5_000)
    ]
    content = page_of(report_of(rows))
    assert len(content) < 2_000_000
    assert sum(ranges.count(",") + 1 for ranges in behind(content, "5,000 loads")["sheets"].values()) == 5_000


def test_rows_past_the_pages_room_are_counted(monkeypatch):
    monkeypatch.setattr(row_lists, "MOST_RANGES", 2)
    shown = behind(page_of(report_of(sections=summary("Maize intake was 149.87 t."))), "149.87 t")
    assert (shown["sheets"], shown["more"]) == ({"ledger.xlsx, sheet Sheet1": "19"}, "6 more not listed")


def test_a_grain_keeps_its_colour_whatever_else_is_in_the_report():
    def wheat_colour(rows):
        page = lxml.html.fromstring(page_of(report_of(rows)))
        return set(page.xpath("//rect[contains(title, 'Wheat')]/@fill"))

    alone = wheat_colour([row for row in season() if row["grain"] == "wheat"])
    assert len(alone) == 1 and alone == wheat_colour(season())


def test_a_day_of_reversals_is_drawn_below_the_line():
    rows = [ticket("2026-10-12", 20_000), ticket("2026-10-13", -20_000), ticket("2026-10-18", 20_000)]
    first, reversal, _ = lxml.html.fromstring(page_of(report_of(rows))).xpath("//figure[1]//rect[title]")
    assert float(reversal.get("y")) == float(first.get("y")) + float(first.get("height"))
    assert reversal.get("height") == first.get("height")


def test_the_index_lists_every_period_latest_first():
    earlier = report_of(analysis=analysis_of(season(), Period.week_of(date(2026, 10, 5))))
    reports = [
        (report_json(earlier), ["report.json"]),
        (report_json(report_of(sections=summary("<b>Plain</b>"))), ["report.html", "report.docx"]),
    ]
    page = lxml.html.fromstring(render_index(reports, Wording("en")))
    assert page.xpath("//a/@href") == ["2026-W42/report.html", "2026-W42/report.docx", "2026-W41/report.json"]
    assert "240.66 t" in page.text_content() and "<b>Plain</b>" in page.text_content()


def test_a_percentage_has_its_two_terms():
    content = page_of(report_of())
    assert [line.split(": ")[-1] for line in behind(content, "4.69%")["terms"].splitlines()] == ["240.66 t", "229.88 t"]
    assert [line.split(": ")[-1] for line in behind(content, "62.27")["terms"].splitlines()] == ["149.87 t", "240.66 t"]


def test_a_full_bins_figures_each_have_their_own_rows_and_method():
    content = page_of(report_of(bins={"2": {"capacity_t": 400}}))
    held, capacity = behind(content, "477.17 t"), behind(content, "400 t")
    assert held["sheets"]["ledger.xlsx, sheet Sheet1"].startswith("3, 5, 7") and "Opening stock plus" in held["how"]
    assert (capacity["sheets"], capacity["how"]) == ({}, "The capacity given in the depot's settings.")


def test_the_tickets_on_the_page_have_no_name_or_plate():
    content = page_of(report_of([{**row, "party": "Growers Ltd", "vehicle": "AB12345"} for row in season()]))
    assert len(evidence(content)["tickets"]) == 31
    assert b"Growers" not in content and b"AB12345" not in content


def test_no_two_grains_share_a_colour():
    rows = [ticket(f"2026-10-{day}", grain=f"grain {number}") for number in range(14) for day in (12, 18)]
    assert len(set(lxml.html.fromstring(page_of(report_of(rows))).xpath("//figure[1]//li//rect/@fill"))) == 14
