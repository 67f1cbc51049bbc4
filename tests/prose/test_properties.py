"""On random ledgers: all that rules write passes the checker, and no figure in it can be changed."""

import re
from datetime import date, datetime, timedelta

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from grainweek.locales import vocabulary
from grainweek.period import Period
from grainweek.prose import TOPICS, briefing, check, write
from grainweek.prose.checker.lexicon import words
from grainweek.wording import Wording
from tests.depots import W42, analysis_of, ticket
from tests.prose.small_depot import FINDINGS, depot, refusals

EXAMPLES = 30
thorough = settings(
    max_examples=EXAMPLES,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)

COLUMNS = {
    "grain": ["maize", "wheat", "paddy", "japonica", "soybean", "黑豆", "DDG2", "unspecified"],
    "site": ["东库", "North", "A"],
    "bin": ["1", "2号仓", "A3", "南仓", "Flat store"],
    "vehicle": ["v1", "v2"],
    "tare_kg": [9000, 9020, 9040, 11_000],
    "moisture_pct": [12.3, 13.9, 14, 15.55, 24],
    "impurity_pct": [0.4, 1, 1.3],
    "price": [2.3, 2.345, 4.1],
}
SETTINGS = {
    "currency": ["CNY", "USD", "BRL", None],
    "report_units": [
        {"weight": unit, "price": unit.removeprefix("wan_")} for unit in ("t", "kg", "jin", "wan_jin", "lb", "bu")
    ],
    "plan_t": [{"maize": 900}, {"maize": 50, "稻谷": 700}],
    "bins": [{"1": {"capacity_t": 400}}],
    "stock_basis": ["settled"],
}
PERIODS = [W42, W42, W42, Period(date(2026, 10, 1), date(2026, 10, 31)), Period(date(2026, 10, 14), date(2026, 10, 16))]


@st.composite
def depots(draw):
    # Seeded by Hypothesis, which alone would favour ledgers too plain to say much about.
    random = draw(st.randoms(use_true_random=True))
    columns = {
        name: random.sample(some, random.randint(1, len(some)))
        for name, some in COLUMNS.items()
        if random.random() < 0.7
    }
    first, days = (
        datetime(2026, 9, 21, 9) + timedelta(days=random.choice([0, 0, 14, 23])),
        random.choice([28, 28, 24, 3]),
    )
    rows = []
    for index in range(random.choice([1, 6, 60, 150])):
        fields = {name: random.choice(some) for name, some in columns.items()}
        net = random.randrange(5000, 35_000, 10)
        when = first + timedelta(days=random.randrange(days), minutes=index)
        rows.append(
            ticket(
                when,
                net,
                kind=random.choice(["intake"] * 5 + ["outbound"]),
                settled_kg=net - random.randrange(300),
                **fields,
            )
        )
    cells = {(row["grain"], row.get("site", ""), row.get("bin", "")) for row in rows} if random.random() < 0.6 else ()
    rows += [
        ticket(first, random.randrange(10**5, 10**6), kind="opening", grain=grain, site=site, bin=name)
        for grain, site, name in sorted(cells)
    ]
    chosen = {name: random.choice(some) for name, some in SETTINGS.items() if random.random() < 0.6}
    analysis = analysis_of(rows, random.choice(PERIODS), **chosen)
    return analysis.book, Wording(random.choice(["zh", "en"]), analysis.settings), random


@thorough
@given(depots(), st.booleans())
def test_every_rule_written_text_passes_but_not_with_a_figure_changed(drawn, summary):
    assert_every_text_passes(*drawn)
    assert_any_changed_figure_is_refused(*drawn, summary)


def assert_every_text_passes(book, wording, random):
    topics, limit = random.sample(TOPICS, random.randint(1, 5)), random.choice([None, 120, 400])
    texts = [
        write(book, TOPICS, wording),
        write(book, topics, wording, max_chars=limit),
        write(book, TOPICS, wording, summary=True, max_chars=limit),
        briefing(book, TOPICS, wording),
        briefing(book, topics, wording),
    ]
    for text in texts:
        assert [(claim.text, claim.reason) for claim in refusals(text, book, wording)] == []


def assert_any_changed_figure_is_refused(book, wording, random, summary):
    for line in write(book, TOPICS, wording, summary=summary).splitlines():
        spans = [(one.start, one.end) for claim in check(line, book, wording) for one in claim.figures]
        for start, end in spans:
            at = random.choice([index for index in range(start, end) if line[index].isdigit()])
            changed = f"{line[:at]}{(int(line[at]) + random.randint(1, 9)) % 10}{line[at + 1 :]}"
            assert refusals(changed, book, wording), f"{line[start:end]} in {changed}"
        # Nothing with decimals or groups of digits goes unread.
        for figure in re.finditer(r"\d[.,]\d", line):
            assert any(start <= figure.start() < end for start, end in spans), line


WORDS = sorted(
    word for values in vocabulary("claims").values() for names in values.values() for word in list(words(names))[:3]
)
PIECES = [
    *WORDS,
    *["玉米", "小麦", "1号仓", "周二", "10月13日", "2月30日", "磅单A1007", "3", "5吨", "2%", "两倍", "三个品种", "4元"]
    * 8,
    *"，。；：（）、-\n" * 8,
]


def test_no_text_breaks_the_checker():
    book, wording = depot(FINDINGS)

    @settings(thorough, max_examples=EXAMPLES * 15)
    @given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join) | st.text(max_size=30))
    def reads(text):
        for claim in check(text, book, wording):
            assert 0 <= claim.start < claim.end <= len(text)
            assert claim.reason

    reads()
