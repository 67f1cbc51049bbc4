from dataclasses import replace
from datetime import date

import pytest

from grainweek.facts import Subject
from grainweek.period import Period
from grainweek.prose import TOPICS, briefing, describe, method, write
from grainweek.prose.phrasing import Phrasing
from grainweek.wording import Wording
from tests.depots import analysis_of, ticket
from tests.prose.small_depot import FINDINGS, ROWS, depot


def test_the_summary_opens_with_the_total_and_names_the_gravest_finding():
    book, wording = depot(FINDINGS)
    summary = write(book, TOPICS, wording, summary=True)
    assert summary.startswith("10月12日至10月18日，共入库24车，净重479.80吨，比上周增加19.10吨（4.15%）。")
    assert summary.endswith("首先应核实“水分异常”。")
    assert 150 < len(summary) <= 300


def test_the_english_summary_is_about_120_words():
    assert 80 < len(write(depot(FINDINGS)[0], TOPICS, depot(language="en")[1], summary=True).split()) < 140


@pytest.mark.parametrize("limit", [60, 100, 160])
def test_whole_sentences_are_dropped_to_fit(limit):
    book, wording = depot(FINDINGS)
    whole, short = (write(book, TOPICS, wording, summary=True, max_chars=most) for most in (None, limit))
    assert len(short) <= limit
    assert short.startswith("10月12日")
    assert set(short.split("。")) < set(whole.split("。"))


def test_a_section_keeps_to_its_topics():
    book, wording = depot()
    text = write(book, ["stock"], wording)
    assert "期末库存2,477.50吨" in text
    assert "入库" not in text


def test_a_topic_with_nothing_to_say_still_gives_text():
    book, wording = depot()
    assert "479.80吨" in write(book, ["plan", "sites"], wording)


def test_a_partial_week_says_so_and_has_no_change():
    book, wording = depot(rows=[row for row in ROWS if row["time"].day < 14])
    text = write(book, TOPICS, wording)
    assert "只覆盖10月12日至10月13日" in text
    assert "不作环比" in text
    assert "比上周" not in text


def test_a_week_that_the_ledger_does_not_reach_has_no_zero():
    book, wording = depot(rows=[row for row in ROWS if row["time"].day < 12], language="en")
    text = write(book, ["overview", "intake", "outbound", "findings"], wording)
    assert text.startswith("The ledger does not reach this week")
    assert " 0 " not in text
    assert "nothing unusual" not in text


def test_another_period_is_not_called_a_week():
    book, wording = depot(period=Period(date(2026, 10, 12), date(2026, 10, 16)))
    text = write(book, TOPICS, wording)
    assert "本期" in text
    assert "周" not in text


def test_a_bare_ledger_has_no_grain_stock_or_currency():
    rows = [ticket(f"2026-10-{day}", grain="unspecified", price=2.5) for day in range(12, 19)]
    analysis = analysis_of(rows, currency=None)
    text = write(analysis.book, TOPICS, Wording("en", analysis.settings))
    assert "cumulative net intake is 140 t" in text
    assert "cost 350,000," in text
    assert "unspecified" not in text
    assert "Closing stock" not in text


@pytest.mark.parametrize(("language", "most"), [("zh", 1300), ("en", 3000)])
def test_a_briefing_is_bounded_and_says_what_is_unknown(language, most):
    rows = [
        ticket(
            f"2026-10-{5 + index % 14:02}", 9000 + index, grain=f"粮{index % 40}", site=f"S{index % 30}", bin=str(index)
        )
        for index in range(300)
    ]
    book, wording = depot(FINDINGS * 50, rows, language)
    text = briefing(book, TOPICS, wording)
    assert len(text) <= most
    assert wording.say("prose.unknown_topic.money") in text.splitlines()[-1]
    assert "A1019" in text


def test_an_overview_briefing_has_every_headline_figure():
    book, wording = depot()
    text = briefing(book, ["overview"], wording)
    assert all(figure in text for figure in ("479.80吨", "301.70吨", "63吨", "2,477.50吨", "万元"))


def test_every_fact_has_a_name_and_a_method():
    book, chinese = depot(plan_t={"maize": 1000}, bins={"3": {"capacity_t": 750}})
    assert describe(book.get("intake", "net", Subject(grain="maize")), chinese) == "玉米 本周入库净重"
    for wording in (chinese, depot(language="en")[1]):
        trade = [fact for fact in book if fact.flow != "findings" and not fact.subject.week]
        assert len({describe(fact, wording) for fact in trade}) == len(trade)
        assert all(method(fact, wording).endswith((".", "。")) for fact in book)


def test_a_change_that_rounds_to_nothing_is_no_rise():
    book, wording = depot(language="en")
    change = next(fact for fact in book if fact.form == "change_pct")
    tiny, small = (Phrasing(book, wording).change("change", None, replace(change, value=pct)) for pct in (0.001, 0.1))
    assert tiny.startswith("unchanged")
    assert small.startswith("up 0.1")
