"""The stock facts of a period: opening to closing, counts and capacity."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from grainweek.analysis.bins import bin_settings, configured_name
from grainweek.analysis.stock_book import CELL, Account, StockBook, StockStatement
from grainweek.analysis.subjects import families_among, in_order, subjects_of
from grainweek.analysis.totals import changes
from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.period import Period
from grainweek.settings import Settings
from grainweek.units import KG_PER

_PARTS = ("opening", "in", "out", "transfers", "adjustments", "opened", "closing", "net_intake")


@dataclass
class _Holding:
    kg: dict[str, float] = field(default_factory=lambda: dict.fromkeys(_PARTS, 0.0))
    booked: set[bool] = field(default_factory=set)

    @property
    def is_stock(self) -> bool:
        return self.booked == {True}


def stock_facts(book: StockBook, period: Period, cumulative: Period, covered: bool, settings: Settings) -> list[Fact]:
    holdings = _holdings(book, period, cumulative)
    closing = {subject: holding.kg["closing"] for subject, holding in holdings.items() if holding.is_stock}
    used = {name for name in ("transfers", "adjustments", "opened") if any(h.kg[name] for h in holdings.values())}
    # Without a book, a ledger of purchases alone does not show that nothing went out.
    moved = {"in", "out"} if book.starts else {"in", "out"} & set(book.entries["measure"].unique())
    used |= moved if covered else set()
    facts = []
    for subject in in_order(
        {subject: held.kg["closing"] + held.kg["net_intake"] for subject, held in holdings.items()}
    ):
        held = holdings[subject]
        measures = [name for name in _PARTS if name in used]
        # A mixture of stock and net intake is neither, and gets no total.
        measures += ["opening", "closing"] if held.is_stock else ["net_intake"] if held.booked == {False} else []
        for measure in measures:
            kg = round(-held.kg[measure] if measure == "out" else held.kg[measure], 6) + 0.0
            facts.append(Fact("stock", measure, subject, period, kg, "kg"))
        if held.is_stock:
            # Where the ledger does not reach the period, it does not show that stock stood still.
            facts += changes(facts[-1], round(held.kg["opening"], 6), "previous") if covered else ()
            if subject != ALL and closing.get(ALL, 0) > 0:
                facts.append(Fact("stock", "share", subject, period, 100 * closing[subject] / closing[ALL], "percent"))
    return [*facts, *_count_facts(book, period), *_capacity_facts(closing, period, settings)]


def ownership_facts(book: FactBook, stored: pd.DataFrame) -> Iterator[Fact]:
    """Closing stock, parted. `stored` are the entries of the grain that came and went for its owners.

    Opening balances and outbound loads that are not marked count as the depot's own. Where that leaves either part
    less than none, neither is known.
    """
    held = stored[stored["booked"] & (stored["day"] <= pd.Timestamp(book.period.end))].groupby("grain")["kg"].sum()
    parts = {each: float(held.get(each.grain, 0)) for each in book.subjects("stock", "grain")}
    known = {each: kg for each, kg in parts.items() if 0 < kg <= (book.value("stock", "closing", each) or -1) or not kg}
    for subject, kg in (known | ({ALL: sum(known.values())} if known == parts else {})).items():
        if (closing := book.value("stock", "closing", subject)) is not None:
            yield Fact("stock", "held_for_owners", subject, book.period, kg, "kg")
            yield Fact("stock", "own", subject, book.period, round(closing - kg, 6), "kg")


def unbooked(book: StockBook, period: Period) -> list[Account]:
    """Grains that had moved by the period's end, but have no opening balance."""
    moved = book.entries.loc[book.entries["day"] <= pd.Timestamp(period.end), ["grain", "site"]].drop_duplicates()
    return [account for account in moved.itertuples(index=False, name=None) if not book.is_booked(account, period.end)]


def _holdings(book: StockBook, period: Period, cumulative: Period) -> dict[Subject, _Holding]:
    entries = book.entries[book.entries["day"] <= pd.Timestamp(period.end)]
    entries = entries.assign(
        earlier=entries["day"] < pd.Timestamp(period.start), in_season=entries["day"] >= pd.Timestamp(cumulative.start)
    )
    sums = entries.groupby([*CELL, "measure", "booked", "earlier", "in_season"])["kg"].sum()
    families = families_among(entries["grain"].unique())
    holdings: dict[Subject, _Holding] = defaultdict(_Holding)
    doubtful_bins: set[tuple[str | None, str | None]] = set()
    for (grain, site, name, measure, booked, earlier, in_season), kg in zip(sums.index, sums, strict=True):
        is_stock = book.is_booked((grain, site), period.end)
        if is_stock and not booked:
            continue
        if (grain, site) in book.bins_unknown:
            doubtful_bins.add((name, site or None))
        parts = [] if earlier else [measure]
        if is_stock:
            # A book that starts within the period opens with all the balances that the period brings.
            starts_now = measure == "opened" and book.starts[grain, site].date() >= period.start
            parts = ["closing", "opening" if earlier or starts_now else measure]
        elif in_season:
            parts.append("net_intake")
        for subject in subjects_of((grain, site, name), families):
            holdings[subject].booked.add(is_stock)
            for part in parts:
                holdings[subject].kg[part] += kg
    return {subject: held for subject, held in holdings.items() if (subject.bin, subject.site) not in doubtful_bins}


def _count_facts(book: StockBook, period: Period) -> Iterator[Fact]:
    """The latest count in the period. A grain or the depot has one only when all of it was counted."""
    counts = [statement for statement in book.statements(period.start, period.end) if statement.kind == "count"]
    if not counts:
        return
    latest = {(count.grain, count.site, count.bin): count for count in counts}
    latest = {cell: count for cell, count in latest.items() if not cell[2] or (*cell[:2], "") not in latest}
    counted: dict[Subject, list[StockStatement]] = defaultdict(list)
    for cell, count in latest.items():
        for subject in subjects_of(cell):
            counted[subject].append(count)
    balances = book.balances(period.end)
    for cell in balances.index[balances.abs() > 1]:
        if cell not in latest and (*cell[:2], "") not in latest:
            for subject in subjects_of(cell):
                counted.pop(subject, None)
    for subject, parts in counted.items():
        yield Fact("stock", "counted", subject, period, sum(part.stated_kg for part in parts), "kg")
        yield Fact("stock", "count_gap", subject, period, sum(part.gap_kg for part in parts), "kg")


def _capacity_facts(closing: dict[Subject, float], period: Period, settings: Settings) -> Iterator[Fact]:
    """A site or the depot has a capacity only when all its stock lies in bins that have one."""
    capacity: Counter[Subject] = Counter()
    housed: Counter[Subject] = Counter()
    empty = dict(settings.bins)
    for subject in (subject for subject in closing if subject.kind == "bin"):
        place = subject.site or "", subject.bin or ""
        empty.pop(configured_name(settings, *place) or "", None)
        if tonnes := bin_settings(settings, *place).capacity_t:
            for whole in {subject, Subject(site=subject.site), ALL}:
                capacity.update({whole: tonnes * KG_PER["t"]})
                housed.update({whole: closing[subject]})
    for name, unused in empty.items():
        for whole in {ALL, Subject(site=name.rpartition("/")[0] or None)} & capacity.keys():
            capacity.update({whole: (unused.capacity_t or 0) * KG_PER["t"]})
    for subject, kg in capacity.items():
        if subject in closing and abs(housed[subject] - closing[subject]) < 1:
            yield Fact("stock", "capacity", subject, period, kg, "kg")
            yield Fact("stock", "capacity_used", subject, period, 100 * closing[subject] / kg, "percent")
            yield Fact("stock", "capacity_free", subject, period, max(kg - closing[subject], 0.0), "kg")
