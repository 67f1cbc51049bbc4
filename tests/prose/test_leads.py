"""Leads in words: every kind is worded in both languages, and passes the checker."""

from typing import get_args

import pandas as pd
import pytest

from grainweek.analysis import analyse
from grainweek.facts import LeadKind
from grainweek.ledger import Doubt
from grainweek.locales import Message
from grainweek.problems import Place, Problem
from grainweek.prose import briefing, check, describe, method, write
from grainweek.prose.leads import advice, statement
from grainweek.prose.marks import mark
from grainweek.prose.phrasing import Phrasing
from grainweek.prose.section import ReportSection
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.analysis.test_leads import weeks
from tests.depots import TODAY, W42, analysis_of, ledger_of, ticket

RISING, FALLING = (10, 11, 12, 13, 30), (30, 13, 29, 28, 12)


def busy():
    rows = [ticket("2026-09-13", 0, kind="opening", bin="1", site="东库")]
    rows += weeks(*RISING, bin="1", site="东库", party="张三", price=[2.0, 2.1, 2.2, 2.3, 2.4], moisture_pct=16) * 3
    rows += weeks(20, 20, 20, 20, 20, site="西库", party="李四", price=2.2, moisture_pct=[14, 14.2, 14.4, 14.6, 15])
    for name in "甲乙丙丁":
        wheat = {"price": [2.6, 2.5, 2.7, 2.6, 2.4], "moisture_pct": [13, 13.2, 13.1, 12.9, 12]}
        rows += weeks(*(each / 4 for each in FALLING), grain="wheat", site="西库", party=name, **wheat)
    rows.append(ticket("2026-10-14", site="东库", party="张三", price=2.4, gross_kg=31_000, tare_kg=13_000))
    payments = pd.DataFrame([{"time": pd.NaT, "amount": 1e6, "file": "paid.xlsx", "sheet": "", "row": 2}]).assign(
        party="", number=""
    )
    plan = {"maize": 2000, "wheat": 2000}
    settings = Settings(currency="CNY", plan_t=plan, bins={"1": {"capacity_t": 2000}})
    return analyse(ledger_of(rows, payments=payments), settings, W42, TODAY)


def falling():
    rows = [each for name in "甲乙丙丁戊己庚辛" for each in weeks(*reversed(RISING), party=name)]
    return analysis_of(rows + weeks(9, 8, 7, 6, 5, grain="wheat", party="壬"), plan_t={"maize": 9000})


def storing():
    rows = [each for name in "甲甲甲乙丙丁戊己" for each in weeks(20, 21, party=name, price=2 + (name == "甲") / 10)]
    return analysis_of(rows + weeks(10, 40, grain="soybean", party="庚", ownership="stored"))


def nameless():
    rows = weeks(*RISING, grain="unspecified", party="甲", price=[2.0, 2.1, 2.2, 2.3, 2.4], moisture_pct=[*RISING])
    return analysis_of(rows + weeks(*RISING, grain="unspecified", party="乙", price=2.0))


def doubted():
    doubt = Doubt("unit", Place("ledger.xlsx"), Message("notes.untitled"), ())
    ledger = ledger_of(weeks(20), doubts=(doubt,), problems=(Problem("error", Message("notes.not_text")),))
    return analyse(ledger, Settings(), W42, TODAY)


@pytest.fixture(scope="module")
def depots():
    return [busy(), falling(), storing(), nameless(), doubted()]


def test_these_depots_have_every_kind_of_lead(depots):
    assert {lead.kind for depot in depots for lead in depot.book.leads} == set(get_args(LeadKind))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_checker_accepts_every_lead_alone_and_in_the_report(depots, language):
    refused = []
    for depot in depots:
        book, wording = depot.book, Wording(language, depot.settings)
        p = Phrasing(book, wording)
        texts = [f"{p.sentence(0, statement(p, lead))[0].text} {advice(p, lead)}" for lead in book.leads]
        texts += [write(book, ["leads"], wording), write(book, ["overview"], wording, summary=True)]
        for text in texts:
            refused += [(claim.text, claim.reason) for claim in check(text, book, wording) if not claim.ok]
    assert refused == []


def test_each_fact_of_a_lead_has_a_name_a_method_and_rows(depots):
    wording = Wording("en")
    for depot in depots:
        for fact in (fact for lead in depot.book.leads for fact in lead.facts.values()):
            assert describe(fact, wording) and method(fact, wording)
            assert len(depot.tickets_behind(fact)) or fact.measure in ("plan", "doubts", "uncounted"), fact


def test_rules_advise_and_the_briefing_leaves_that_to_the_model(depots):
    book, wording = depots[0].book, Wording("zh", depots[0].settings)
    written, briefed = write(book, ["leads"], wording), briefing(book, ["leads"], wording)
    assert "装满。建议" in written and "建议" not in briefed
    assert briefed.index("装满") < briefed.index("增量主要来自玉米")


def test_the_summary_says_at_once_that_its_figures_are_in_doubt(depots):
    summary = write(depots[4].book, ["overview"], Wording("zh"), summary=True, max_chars=80)
    assert summary.split("。")[1:3] == ["台账读法有1个问题待确认", "台账有1处未能计入"]


def test_a_seller_is_told_by_alias(depots):
    book, wording = depots[2].book, Wording("zh", depots[2].settings)
    for text in (write(book, ["leads"], wording), briefing(book, ["leads"], wording)):
        assert "最大的售粮人是P#" in text and "甲" not in text


def test_a_task_of_an_older_crew_gets_the_leads_of_its_topics(depots):
    text = write(depots[0].book, ["comparison"], Wording("zh", depots[0].settings))
    assert "增量主要来自玉米" in text and "装满" not in text


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_mark_says_where_to_find_the_name_behind_an_alias(language):
    section = ReportSection("analysis", "", "P#1", "rules")
    assert ("Excel" if language == "zh" else "workbook") in mark(section, [], Wording(language))
