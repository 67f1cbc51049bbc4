import json
from datetime import date

import pytest

from grainweek.agents.tools import ASK_TOOLS, Answer, ToolContext
from grainweek.agents.tools.calling import BadArguments, parse_arguments, schema, use
from grainweek.wording import Wording
from tests.agents.crews import depot, suspect_ticket
from tests.depots import analysis_of, ticket


def context_of(analysis=None, question="", language="zh"):
    analysis = analysis or depot()
    return ToolContext(analysis, Wording(language, analysis.settings), analysis.period.end, question)


def call(name, context=None, **arguments):
    tool = ASK_TOOLS[name]
    return use(tool, context or context_of(), parse_arguments(tool, json.dumps(arguments)))


def values(answer, unit):
    return sorted({round(fact.value, 2) for fact in answer.facts if fact.unit == unit})


def test_stock_is_given_in_kilograms_too_and_says_its_date():
    context = context_of(analysis_of([ticket("2026-10-01", 5000, kind="opening")]))
    text = call("query_stock", context, grain_name="苞米").text
    assert "玉米：库存5,000公斤（5吨）" in text
    assert "截至2026年10月18日" in text
    assert "台账只记到2026年10月1日" in text


def test_stock_of_a_bin_and_of_an_earlier_day():
    assert values(call("query_stock", bin="2"), "kg") == [8000 + 14 * 9000]
    assert values(call("query_stock", grain_name="corn", date="2026-10-06"), "kg") == [45_000]
    assert call("query_stock", date="2026-01-01").facts == ()
    assert "1号仓、2号仓" in call("query_stock", bin="9").text


def test_a_family_name_sums_its_kinds():
    kinds = [
        ticket("2026-10-12", kg, kind="opening", grain=grain) for grain, kg in (("indica", 300), ("japonica", 400))
    ]
    assert "稻谷：库存700公斤" in call("query_stock", context_of(depot(*kinds)), grain_name="水稻").text
    assert "粳稻：库存400公斤" in call("query_stock", context_of(depot(kinds[1])), grain_name="稻谷").text


def test_without_an_opening_balance_it_is_not_called_stock():
    assert "玉米：累计净入库20,000公斤" in call("query_stock", context_of(analysis_of([ticket("2026-10-12")]))).text


def test_an_unknown_grain_gets_the_known_ones():
    answer = call("query_intake", grain_name="大麦")
    assert "玉米、小麦" in answer.text
    assert answer.facts == ()


def test_totals_for_any_period_say_what_the_ledger_does_not_cover():
    assert 147_000 in values(call("query_intake", grain_name="玉米"), "kg")
    assert 29_000 in values(call("query_intake", start="2026-10-05", end="2026-10-06", by="day"), "kg")
    assert "只覆盖" in call("query_intake", start="2026-08-01", end="2026-10-06").text
    assert "不详" in call("query_intake", start="2025-01-01", end="2025-01-31").text
    assert "不能早于" in call("query_intake", start="2026-10-09", end="2026-10-01").text
    sale = ticket("2026-10-13", 4000, kind="outbound", bin="1号仓")
    assert values(call("query_outbound", context_of(depot(sale))), "kg") == [4000]


def test_a_comparison_gives_no_change_on_a_week_that_the_ledger_lacks():
    assert "增减7吨，增减幅度5%" in call("compare_periods", grain_name="玉米").text
    first_week = call("compare_periods", start="2026-10-05", end="2026-10-11")
    assert "不能比较" in first_week.text
    assert {fact.form for fact in first_week.facts} == {"level"}


def test_findings_come_with_their_tickets():
    assert "T00031" in call("list_findings", context_of(depot(suspect_ticket()))).text
    assert "T00031" not in call("list_findings", context_of(depot(suspect_ticket())), grain_name="小麦").text


def test_answers_are_bounded():
    many = analysis_of([ticket("2026-10-12", bin=f"{'仓' * 200}{index}") for index in range(300)])
    assert len(call("query_intake", context_of(many), by="bin").text) < 3100
    assert (
        "还有282行"
        in call("query_stock", context_of(analysis_of([ticket("2026-10-12", bin=f"{n}") for n in range(300)]))).text
    )


@pytest.mark.parametrize("moistures", [(14, 12), (0.14, 0.12)])
@pytest.mark.parametrize(
    "question", ["5000公斤水分14%，折成12%是多少？", "五吨玉米从14折到12", "Fold 5 t from 0.14 to 0.12"]
)
def test_a_fold_of_the_questions_figures_is_a_fact(moistures, question):
    arguments = dict(zip(("actual_weight", "actual_moisture", "std_moisture"), (5000, *moistures), strict=True))
    answer = call("calc_fold", context_of(question=question), **arguments)
    assert "4,886.4公斤" in answer.text
    assert 4886.36 in values(answer, "kg")


@pytest.mark.parametrize(
    ("weight", "moisture", "base", "counts"),
    [
        (147_000, 15, 14, True),
        (148_000, 15, 14, False),
        (147, 15, 14, False),  # tonnes, where the tool takes kilograms
        (147_000, 15, 11, False),
        (147_000, 70, 14, False),  # maize's share, not a moisture
        (147_000, 15, 0.14, False),
    ],
)
def test_a_fold_is_a_fact_only_when_its_inputs_were(weight, moisture, base, counts):
    assert bool(call("calc_fold", actual_weight=weight, actual_moisture=moisture, std_moisture=base).facts) is counts


def test_the_calculator_traces_units():
    assert values(call("calculate", expression="147 - 63"), "kg") == [84_000]
    assert values(call("calculate", expression="(147,000 - 63,000) / 1000"), "kg") == [84_000]
    assert 338_100 in values(call("calculate", expression="147 × 2300"), "money")
    assert 42.86 in values(call("calculate", expression="63 / 147 * 100"), "percent")
    priced = context_of(question="玉米按每吨2450元算值多少钱？")
    assert 360_150 in values(call("calculate", priced, expression="147 * 2450"), "money")


@pytest.mark.parametrize(
    "expression", ["999", "147", "147 + 852", "147 * 1000", "1000 - 1", "147 + 63000", "147 + 2300"]
)
def test_the_calculator_cannot_make_a_fact_of_an_invented_figure(expression):
    answer = call("calculate", expression=expression)
    assert answer.facts == ()
    assert "不要引用" in answer.text


def test_one_tools_result_may_feed_the_next():
    context = context_of()
    assert not call("calculate", context, expression="84 + 147").facts
    call("calculate", context, expression="147 - 63")
    assert values(call("calculate", context, expression="84 + 147"), "kg") == [231_000]


@pytest.mark.parametrize(
    "expression", ["len('a')", "9**9**9", "'a' * 9", "1/0", "x", "1e999", "1+" * 200 + "1", "", "1<2"]
)
def test_the_calculator_does_only_arithmetic(expression):
    assert "只能用数字" in call("calculate", expression=expression).text


def test_add_record_only_proposes(tmp_path):
    proposal = call("add_record", kind="count", grain_name="玉米", weight_kg=9000, date="2026-10-18").proposal
    assert (proposal.day, proposal.grain, proposal.weight_kg) == (date(2026, 10, 18), "maize", 9000)
    assert call("add_record", kind="count", grain_name="玉米", weight_kg=-1).proposal is None
    assert call("add_record", kind="count", grain_name="石头", weight_kg=1).proposal is None
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("typed", ["{", "[]", '{"grain": "玉米"}', '{"by": "seller"}'])
def test_arguments_that_do_not_fit_are_refused(typed):
    with pytest.raises(BadArguments):
        parse_arguments(ASK_TOOLS["query_intake"], typed)


def test_a_new_tool_is_one_function():
    def count_grains(context: ToolContext, least: int = 0) -> Answer:
        """How many grains the ledger has."""
        return Answer(str(max(least, len(context.analysis.grains))))

    assert schema(count_grains, "zh")["description"] == "How many grains the ledger has."
    assert use(count_grains, context_of(), parse_arguments(count_grains, '{"least": null}')).text == "2"
