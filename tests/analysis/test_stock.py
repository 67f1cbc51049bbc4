from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grainweek.facts import ALL, Subject
from grainweek.period import Period
from tests.depots import analysis_of, ticket

MAIZE = Subject(grain="maize")


def opening(day, kg, **fields):
    return ticket(f"2026-10-{day:02}", kg, kind="opening", **fields)


def stock(book, subject=ALL, measures="opening in out closing"):
    return [book.value("stock", measure, subject) for measure in measures.split()]


def test_the_book_runs_from_opening_to_closing():
    book = analysis_of(
        [
            opening(5, 100_000, bin="1"),
            ticket("2026-10-06", 10_000, bin="1"),
            ticket("2026-10-12", 20_000, bin="1"),
            ticket("2026-10-13", 5_000, kind="outbound", bin="1"),
            ticket("2026-10-14", 30_000, kind="transfer_out", bin="1"),
            ticket("2026-10-14", 30_000, kind="transfer_in", bin="2"),
            ticket("2026-10-15", -400, kind="adjustment", bin="2"),
        ]
    ).book
    assert stock(book) == [110_000, 20_000, 5_000, 124_600]
    assert stock(book, Subject(bin="2"), "opening transfers adjustments closing") == [0, 30_000, -400, 29_600]


def test_without_an_opening_balance_it_is_net_intake_and_not_stock():
    book = analysis_of([ticket("2026-10-06"), ticket("2026-10-12"), ticket("2026-10-13", 5_000, kind="outbound")]).book
    assert stock(book, MAIZE, "opening closing net_intake") == [None, None, 35_000]


def test_a_grain_with_no_opening_balance_withholds_the_total():
    analysis = analysis_of([opening(12, 5_000), ticket("2026-10-13", grain="wheat")])
    assert stock(analysis.book, MAIZE, "closing") == [5_000]
    assert stock(analysis.book, ALL, "closing net_intake") == [None, None]
    assert "analysis.no_opening" in [notice.message.key for notice in analysis.notices]


def test_what_moved_before_the_opening_balance_is_already_in_it():
    assert stock(analysis_of([ticket("2026-10-12"), opening(14, 50_000), ticket("2026-10-14")]).book) == [
        *(50_000, 20_000, 0, 70_000)
    ]


@pytest.mark.parametrize(
    "rows",
    [
        [opening(5, 100_000, bin="1"), opening(12, 120_000, bin="1")],
        [opening(5, 100_000), opening(12, 120_000, bin="1")],
        [opening(5, 100_000, bin="1"), opening(12, 120_000)],
        [opening(5, 100_000, bin="1"), opening(5, 100_000)],
        [opening(5, 60_000), opening(5, 40_000), opening(5, 100_000, file="copy.xlsx")],
    ],
)
def test_a_balance_stated_again_is_never_added(rows):
    book = analysis_of([*rows, ticket("2026-10-06", bin="1"), ticket("2026-10-13", bin="1")]).book
    assert stock(book) == [120_000, 20_000, 0, 140_000]
    assert book.findings == ()


def test_a_bin_opened_late_brings_only_what_its_tickets_do_not_explain():
    rows = [opening(5, 100_000, bin="1"), ticket("2026-10-06", bin="2"), opening(12, 25_000, bin="2")]
    assert stock(analysis_of(rows).book, ALL, "opening opened closing") == [120_000, 5_000, 125_000]


def test_bins_have_no_stock_where_sales_name_none():
    book = analysis_of([opening(5, 100_000, bin="1"), ticket("2026-10-13", kind="outbound")]).book
    assert stock(book, MAIZE, "closing") == [80_000]
    assert book.subjects("stock", "bin") == []


@pytest.mark.parametrize(("basis", "closing"), [("net", 43_000), ("settled", 40_000), ("standard", 39_000)])
def test_the_basis_chooses_the_weight(basis, closing):
    rows = [opening(12, 0), ticket("2026-10-13", 43_000, settled_kg=40_000, moisture_pct=22)]
    assert analysis_of(rows, stock_basis=basis).book.value("stock", "closing") == pytest.approx(closing)


def test_a_count_shows_its_gap_and_leaves_the_book_alone():
    rows = [opening(5, 100_000, bin="1"), opening(5, 50_000, bin="2"), ticket("2026-10-14", bin="1")]
    book = analysis_of([*rows, ticket("2026-10-14", 119_000, kind="count", bin="1")]).book
    assert stock(book, Subject(bin="1"), "closing counted count_gap") == [120_000, 119_000, -1_000]
    assert stock(book, MAIZE, "counted") == [None]


def test_capacity_counts_empty_bins_and_needs_every_full_one():
    rows = [opening(12, 100_000, bin="1号仓"), opening(12, 50_000, bin="2号仓")]
    bins = {"1": {"capacity_t": 200}, "3": {"capacity_t": 200}}
    book = analysis_of(rows, bins=bins).book
    assert stock(book, Subject(bin="1号仓"), "capacity_used") == [50]
    assert stock(book, ALL, "capacity") == [None]
    assert stock(analysis_of(rows, bins={**bins, "2": {"capacity_t": 200}}).book, ALL, "capacity_used") == [25]


FIRST = date(2026, 9, 1)
SIGNS = {"intake": 1, "outbound": -1, "transfer_in": 1, "transfer_out": -1, "adjustment": 1, "count": 0, "opening": 0}
PLACES = [
    {"grain": grain, "site": site, "bin": name} for grain, name in (("maize", "1"), ("wheat", "2")) for site in "AB"
]
MOVES = st.tuples(st.integers(0, 40), st.integers(1, 40_000), st.sampled_from(list(SIGNS)), st.sampled_from(PLACES))


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(MOVES, max_size=30), st.sets(st.integers(1, 40), max_size=4))
def test_stock_balances_across_any_split_of_periods(moves, cuts):
    rows = [ticket(FIRST, 90_000, kind="opening", **place) for place in PLACES]
    rows += [ticket(FIRST + timedelta(day), kg, kind=kind, **place) for day, kg, kind, place in moves]
    analysis = analysis_of(rows)
    edges = pairwise([0, *sorted(cuts), 41])
    books = [analysis.facts_for(Period(FIRST + timedelta(start), FIRST + timedelta(end - 1))) for start, end in edges]
    for subject in {fact.subject for fact in books[-1] if fact.measure == "closing"}:
        for earlier, later in pairwise(books):
            assert earlier.value("stock", "closing", subject) == later.value("stock", "opening", subject)
        for book in books:
            start, came, went, *other, end = (
                value or 0 for value in stock(book, subject, "opening in out transfers adjustments closing")
            )
            assert start + came - went + sum(other) == end
    assert books[-1].value("stock", "closing") == 360_000 + sum(SIGNS[kind] * kg for _, kg, kind, _ in moves)
