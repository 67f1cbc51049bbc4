"""Whom the grain was bought from. Sellers are known here only by their aliases."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.analysis.dimensions import OF_FACTS
from grainweek.analysis.leads.scan import Scan, known
from grainweek.analysis.measures import MEASURES
from grainweek.analysis.query import Query
from grainweek.analysis.subjects import filters_of
from grainweek.analysis.totals import changes
from grainweek.facts import ALL, Fact, Lead, Subject

_TOP = 3
_FEWEST_LOADS = 20
# With more than this bought from nobody named, the largest seller may be among them.
_MOST_UNNAMED = 0.05
_RELIANT_PCT = 40
_DOMINANT_PCT = 25
_REGULAR_LOADS = 5
_REGULAR_SHARE = 0.05
_PRICE_GAP_PCT = 1.5
_PRICED = tuple(MEASURES[key] for key in ("tickets", "net_kg", "price"))


def seller_facts(scan: Scan) -> Iterator[Fact]:
    book, bought = scan.book, _named(scan)
    if not bought:
        return
    total, flow = book.value(book.purchases, "net") or 0, book.purchases
    if abs(total - sum(bought.values())) < 1:
        yield Fact(flow, "sellers", ALL, book.period, len(bought), "count")
    if len(bought) > _TOP:
        top = sum(sorted(bought.values())[-_TOP:])
        yield Fact(flow, "top3_share", ALL, book.period, 100 * top / total, "percent")


def greatest_mover(scan: Scan, way: float) -> Fact | None:
    """The change of the seller who moved furthest that way. None where the depot's change is not all of sellers'."""
    book, now = scan.book, _named(scan)
    if not now or book.purchases != "intake" or book.left_out.get("previous"):
        return None
    before = scan.bought_by_seller(book.period.previous())
    if before.pop("", 0) > _MOST_UNNAMED * sum(before.values()):
        return None
    alias = max(sorted(now.keys() | before.keys()), key=lambda alias: way * (now.get(alias, 0) - before.get(alias, 0)))
    level = Fact("intake", "net", Subject(party=alias), book.period, now.get(alias, 0), "kg")
    return next(changes(level, before.get(alias, 0), "previous"))


def reliance(scan: Scan) -> Iterator[Lead]:
    """A depot that lives on a few sellers loses its week when one of them goes elsewhere."""
    book, bought, flow = scan.book, _named(scan), scan.book.purchases
    if not bought or (book.value(flow, "loads") or 0) < _FEWEST_LOADS:
        return
    alias = max(bought, key=bought.__getitem__)
    seller, pct = Subject(party=alias), 100 * bought[alias] / (book.value(flow, "net") or 0)
    # Among five sellers, three are bound to have brought most of it.
    top, count = book.get(flow, "top3_share") if len(bought) >= 2 * _TOP else None, book.get(flow, "sellers")
    reliant = top and top.value >= max(_RELIANT_PCT, 1.5 * 100 * _TOP / len(bought))
    if reliant or pct >= max(_DOMINANT_PCT, 2 * 100 / len(bought)):
        net = Fact(flow, "net", seller, book.period, bought[alias], "kg")
        share = Fact(flow, "share", seller, book.period, pct, "percent")
        yield Lead("reliance", 35 + pct / 2, seller, known(net=net, share=share, top3_share=top, sellers=count))
    elif top and count:
        yield Lead("sellers", 10, ALL, known(top3_share=top, sellers=count))


def price_gaps(scan: Scan) -> Iterator[Lead]:
    """Two regular sellers of one grain were paid differently. Quality may account for it, or may not."""
    book, flow = scan.book, scan.book.purchases
    for grain in scan.grains[:_TOP] if scan.sound else ():
        query = Query(book.period, flow, _PRICED, (OF_FACTS["party"],), filters_of(grain))
        least = _REGULAR_SHARE * (book.value(flow, "net", grain) or 0)
        prices = [
            Fact(flow, "price", replace(grain, party=str(alias)), book.period, price, "money_per_kg")
            for (alias,), (loads, net, price) in scan.figures.engine.run(query)
            if alias and price and price > 0 and (loads or 0) >= _REGULAR_LOADS and (net or 0) >= least
        ]
        prices.sort(key=lambda fact: fact.value)
        if prices and (gap := 100 * (prices[-1].value / prices[0].value - 1)) >= _PRICE_GAP_PCT:
            yield Lead("price_gap", 30 + min(4 * gap, 30), grain, known(highest=prices[-1], lowest=prices[0]))


def _named(scan: Scan) -> dict[str, float]:
    """Empty where too little is named to rank sellers."""
    bought = {alias: net for alias, net in scan.bought_by_seller(scan.book.period).items() if alias and net > 0}
    total = scan.book.value(scan.book.purchases, "net") or 0
    return bought if scan.sound and total > 0 and abs(total - sum(bought.values())) <= _MOST_UNNAMED * total else {}
