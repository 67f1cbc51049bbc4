from collections import Counter
from datetime import date

import pytest

from grainweek.facts import ALL, Fact, Subject
from grainweek.locales import vocabulary
from grainweek.period import Period
from grainweek.prose import check
from grainweek.prose.checker.lexicon import Uniform, words
from tests.depots import W42, analysis_of, ticket
from tests.prose.small_depot import FINDINGS, ROWS, depot, refusals


def test_a_figure_is_spanned_with_its_unit_and_tied_to_its_fact():
    book, wording = depot()
    text = "周报\n玉米入库 **301.70 吨**，环比增长40%。"
    weight, change = check(text, book, wording)
    assert [(text[one.start : one.end], weight.line) for one in weight.figures] == [("301.70 吨", 2)]
    assert weight.facts == (book.get("intake", "net", Subject(grain="maize")),)
    assert change.figures[0].facts == (book.get("intake", "net", Subject(grain="maize"), "previous", "change_pct"),)
    assert change.text == "环比增长40%"


@pytest.mark.parametrize(
    ("language", "text", "truth"),
    [
        ("zh", "Wheat intake was 301.7 t.", "小麦 本周入库净重为129.50吨"),
        ("en", "小麦入库量有所增加。", "-18.50 t"),
        ("en", "Wheat was the largest.", "maize: intake net weight, this week = 301.70 t"),
        ("zh", "本周收购了高粱。", "玉米、小麦、大豆"),
    ],
)
def test_a_refusal_gives_the_truth_in_the_reports_language(language, text, truth):
    (refusal,) = refusals(text, *depot(language=language))
    assert truth in refusal.reason


def test_dates_bins_and_list_numbers_are_no_figures():
    assert check("一、2026年第42周（10月12日至18日）\n1. 1号仓、2号仓情况\n2. Bin 3 on 13 October", *depot()) == []


def test_a_findings_own_words_pass_in_either_language_and_each_figure_is_tied_to_it():
    book, wording = depot(FINDINGS)
    for spoken in (wording, depot(language="en")[1]):
        claims = check(spoken.text(FINDINGS[0]), book, wording)
        assert all(claim.ok for claim in claims)
        assert sorted(one.facts[0].measure for claim in claims for one in claim.figures) == ["drift", "tare", "usual"]


def test_a_finding_with_two_figures_swapped_is_refused():
    book, wording = depot(FINDINGS)
    swapped = wording.text(FINDINGS[0].message).replace("9,260", "X").replace("10,080", "9,260").replace("X", "10,080")
    assert len(refusals(swapped, book, wording)) == 1


def test_a_tools_result_backs_its_own_figures_only():
    book, wording = depot()
    sizes = [(5000, "kg"), (4886.3636, "kg"), (113.6364, "kg"), (14, "percent"), (12, "percent")]
    extra = [Fact("calculated", "result", ALL, W42, value, unit) for value, unit in sizes]
    for text in ("5,000 kg at 14% is 4,886.4 kg at 12%.", "5000公斤水分14%的玉米折成12%为4886.4公斤，减少113.6公斤。"):
        assert not refusals(text, book, wording, extra)
        assert refusals(text, book, wording)
    assert refusals("That is 4,886.4 t.", book, wording, extra)
    assert refusals("本周玉米入库4,886.4公斤。", book, wording, extra)


def test_a_tools_fact_of_another_period_needs_that_period_named():
    book, wording = depot()
    september = Period(date(2026, 9, 1), date(2026, 9, 30))
    extra = [
        Fact("intake", "net", ALL, september, 777_000, "kg"),
        Fact("stock", "closing", Subject(grain="maize"), Period(date(2026, 10, 20), date(2026, 10, 20)), 302_000, "kg"),
    ]
    assert not refusals("9月份共入库777吨。截至2026年10月20日，玉米库存302,000公斤（302吨）。", book, wording, extra)
    assert refusals("本周入库777吨。", book, wording, extra)


def test_net_intake_is_not_stock_without_an_opening_balance():
    book, wording = depot(rows=[row for row in ROWS if row["kind"] != "opening"])
    assert not refusals("累计净入库877.5吨。", book, wording)
    assert refusals("期末库存877.5吨。", book, wording)


def test_a_partly_covered_week_is_not_compared():
    book, wording = depot(rows=[row for row in ROWS if row["time"].day < 14])
    assert not refusals("本周入库177.15吨，上周460.7吨。", book, wording)
    assert refusals("本周入库比上周少。", book, wording)
    assert refusals("本周入库比上周少283.55吨。", book, wording)


def test_plan_and_capacity_are_claimed_only_as_far_as_they_go():
    book, wording = depot(plan_t={"maize": 1000}, bins={"3": {"capacity_t": 750}})
    assert not refusals("玉米已完成计划的51.7%，还差482.8吨。3号仓已满仓，剩余仓容10.5吨。", book, wording)
    assert refusals("玉米收购计划已完成。", book, wording)


def test_sites_families_and_the_depots_own_names():
    rows = [
        ticket("2026-10-12", 11_000, site="东库", bin="1", grain="indica"),
        ticket("2026-10-13", 12_000, site="A", bin="1", grain="japonica"),
        ticket("2026-10-14", 14_000, site="A", bin="南仓", grain="黑麦草"),
    ]
    analysis = analysis_of(rows, grain_aliases={"圆粒": "japonica"})
    book, wording = analysis.book, depot(grain_aliases={"圆粒": "japonica"})[1]
    assert not refusals(
        "东库1号仓入库11吨。稻谷共23吨，其中圆粒12吨。南仓收黑麦草14吨。A took 26 t, a good week.", book, wording
    )
    assert refusals("东库入库26吨。", book, wording)
    assert refusals("1号仓入库11吨。", book, wording)


def test_a_model_stuck_in_a_loop_is_refused_at_once():
    (refusal,) = refusals("玉米301.7吨、" * 1000, *depot())
    assert "太长" in refusal.reason


def test_each_word_has_one_meaning_and_is_written_as_the_checker_sees_it():
    listed = [names for values in vocabulary("claims").values() for names in values.values()]
    listed += vocabulary("idioms").values()
    listed += [rule.get(key, "") for rule in vocabulary("rules").values() for key in ("words", "topic")]
    counts = Counter(word for names in listed for word in set(words(names)))
    assert [word for word, count in counts.items() if count > 1] == []
    assert [word for word in counts if Uniform.of(word).text != word] == []
