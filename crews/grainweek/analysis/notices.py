"""What a reader must know before trusting the figures."""

from collections.abc import Iterator
from itertools import islice

import pandas as pd

from grainweek.analysis.checks import Audit
from grainweek.analysis.checks.stock import stock_place
from grainweek.analysis.figures import Figures
from grainweek.analysis.gaps import files_overdue, gaps_behind, gaps_in
from grainweek.analysis.impossible import HEAVIEST_LOAD_KG
from grainweek.analysis.measures import MEASURES_BY_NAME
from grainweek.analysis.payables import paid_before_any_purchase
from grainweek.analysis.prepare import TRADE, within
from grainweek.analysis.query import Query
from grainweek.analysis.sites import Sites
from grainweek.analysis.stock import unbooked
from grainweek.facts import FactBook, compared_periods
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.problems import Notice, NoticeKind, Place
from grainweek.units import Quantity

_MOST_NAMED = 6
_REGULAR_DAYS = 5
_WEEKEND_DAYS = 2
# A site silent for longer has closed for the season, and is not waited for.
_LONGEST_WAIT = 56 * DAY
_SUMS = {"settled": "settled_kg", "standard": "standard_kg", "amount": "value"}


def notices(figures: Figures, book: FactBook, tickets: pd.DataFrame, audit: Audit) -> Iterator[Notice]:
    """`tickets` are those of the period."""
    trade = tickets[tickets["kind"].isin(TRADE)]
    yield from _impossible_weights(book, audit)
    yield from _coverage(figures, book)
    if book.covered:
        yield from _silent_sites(figures.sites, book.period)
        yield from _sites_left_out(figures.sites, book)
        yield from list(_gaps(figures, book))[-_MOST_NAMED:]
    yield from _missing_figures(trade)
    if book.covered:
        yield from _sites_that_stop_early(figures, book, trade)
        yield from _stock(figures, book, tickets)
        yield from _opened_at_no_site(figures, book.period)
        yield from _opened_late(figures, book.period)
        yield from islice(_disputed_openings(figures, book.period), _MOST_NAMED)
    yield from _payables(figures, book)
    if audit.acknowledged:
        yield Notice(Message("analysis.acknowledged", count=audit.acknowledged))


def query_notices(figures: Figures, query: Query) -> Iterator[Notice]:
    """What may make the answer to a query too low or too high."""
    period, coverage = query.period, figures.engine.coverage(query.flow)
    if not (covered := coverage.covered(period)):
        first, last = figures.dates.start.isoformat(), figures.dates.end.isoformat()
        flow = Message(f"measures.flow.{query.flow}")
        yield Notice(Message("query.not_covered", flow=flow, period=period, first=first, last=last), needs_look=True)
        return
    if not coverage.is_whole(period):
        yield Notice(Message("query.partial", covered=covered))
    yield from _silent_sites(figures.sites, period)
    yield from (gap.notice(recent=True) for gap in islice(gaps_in(figures, period, query.flow), _MOST_NAMED))
    doubted = figures.clearances.uncleared(figures.impossible)
    doubted = doubted[within(doubted, period) & ((doubted["kind"] == "outbound") == (query.flow == "outbound"))]
    if len(doubted):
        weight = Quantity(doubted["net_kg"].sum(), "kg")
        yield Notice(Message("query.impossible", count=len(doubted), weight=weight), needs_look=True)


def _impossible_weights(book: FactBook, audit: Audit) -> Iterator[Notice]:
    now = within(audit.impossible, book.period)
    for flow in TRADE:
        doubted = audit.impossible[now & (audit.impossible["kind"] == flow)]
        if len(doubted):
            total = book.value(flow, "net") or 0.0
            without: object = Quantity(total - doubted["net_kg"].sum(), "kg")
            # The report's own change includes them, and may even point the wrong way.
            if book.comparable and (previous := book.get(flow, "net", span="previous")):
                without = Message("analysis.against_previous", without=without, previous=previous.quantity)
            message = Message(
                "analysis.impossible_in_total",
                count=len(doubted),
                flow=Message(f"analysis.flow.{flow}"),
                total=Quantity(total, "kg"),
                without=without,
            )
            yield Notice(message, needs_look=True, kind=NoticeKind.IMPOSSIBLE)
    if len(earlier := audit.impossible[~now]):
        weight, days = Quantity(earlier["net_kg"].sum(), "kg"), sorted(set(earlier["day"].dt.date))[-_MOST_NAMED:]
        message = Message("analysis.impossible_earlier", count=len(earlier), weight=weight, days=days)
        yield Notice(message, bool(earlier["net_kg"].max() > HEAVIEST_LOAD_KG), kind=NoticeKind.IMPOSSIBLE_EARLIER)


def _coverage(figures: Figures, book: FactBook) -> Iterator[Notice]:
    period, previous = book.period, book.period.previous()
    if book.covered is None:
        first, last = figures.dates.start.isoformat(), figures.dates.end.isoformat()
        yield Notice(Message("analysis.no_tickets", period=period, first=first, last=last), needs_look=True)
    elif period.end >= figures.today:
        yield Notice(Message("analysis.unfinished", covered=book.covered), kind=NoticeKind.UNFINISHED)
    elif book.partial and book.covered != period:
        yield Notice(Message("analysis.partial", covered=book.covered), kind=NoticeKind.PARTIAL)
    elif book.partial:
        yield Notice(Message("analysis.days_missing", covered=book.covered), kind=NoticeKind.DAYS_MISSING)
    elif not book.comparable:
        covered = figures.intake.coverage.covered(previous)
        key = "analysis.previous_partial" if covered else "analysis.previous_missing"
        yield Notice(Message(key, previous=previous, days=len(figures.intake.coverage.days(previous))))


def _missing_figures(trade: pd.DataFrame) -> Iterator[Notice]:
    for flow, of_flow in trade.groupby("kind"):
        for measure, column in _SUMS.items():
            loads = of_flow[MEASURES_BY_NAME[measure].counts(of_flow)]
            missing = int(loads[column].isna().sum())
            if 0 < missing < len(loads):
                rest = Quantity(loads[column].sum(), "money" if measure == "amount" else "kg")
                named = Message(f"analysis.flow.{flow}")
                yield Notice(Message(f"analysis.missing.{measure}", flow=named, missing=missing, rest=rest))
    baseless = trade.loc[trade["moisture_pct"].notna() & trade["standard_kg"].isna(), "grain"].unique()
    if len(baseless):
        yield Notice(Message("analysis.no_base", grains=[Grain(grain) for grain in baseless[:_MOST_NAMED]]))


def _silent_sites(sites: Sites, period: Period) -> Iterator[Notice]:
    """A site whose file was not sent would look just like a fall in intake."""
    since = min(period.start - _LONGEST_WAIT, period.previous().start)
    silent = {
        site: Message("analysis.last_ticket", site=site.name, day=site.last_day.isoformat())
        for site in sites.standings(period)
        if not site.reported
    }
    if awaited := [named for site, named in silent.items() if site.last_day >= since]:
        unplaced = any(sites.has_loads_of_no_site(period, flow) for flow in TRADE)
        totals = Message("analysis.silent_beside_no_site" if unplaced else "analysis.silent_totals")
        yield Notice(
            Message("analysis.silent_sites", sites=awaited, totals=totals),
            needs_look=True,
            kind=NoticeKind.SILENT_SITES,
        )
    if closed := [named for site, named in silent.items() if site.last_day < since]:
        yield Notice(Message("analysis.dormant_sites", sites=closed))


def _gaps(figures: Figures, book: FactBook) -> Iterator[Notice]:
    """A gap may have been a holiday, so it is told beyond eight weeks only where numbers are missing too."""
    for gap in gaps_behind(figures, book.cumulative):
        recent = gap.days.end >= book.period.start - _LONGEST_WAIT
        if recent or (gap.skipped and gap.days.end in book.cumulative):
            yield gap.notice(recent=recent)
    yield from (gap.notice(recent=True) for gap in files_overdue(figures, book.period))


def _sites_left_out(sites: Sites, book: FactBook) -> Iterator[Notice]:
    for span, left_out in book.left_out.items():
        if left_out:
            compared = book.get("intake", "net", span=span, form="change")
            other = compared_periods(book.period)[span]
            unplaced = any(sites.has_loads_of_no_site(each, "intake") for each in (book.period, other))
            why = "left_out" if compared else "loads_of_no_site" if unplaced else "no_common_site"
            yield Notice(Message(f"analysis.{why}.{span}", sites=left_out))


def _opened_at_no_site(figures: Figures, period: Period) -> Iterator[Notice]:
    """As when a depot gains a second site. Recorded once more under the first, the same grain would count twice."""
    stock = figures.stock
    nowhere = {grain for grain, site in stock.starts if not site and stock.is_booked((grain, site), period.end)}
    if nowhere and len(figures.sites.names) > 1:
        moved = stock.entries[stock.entries["measure"].isin(("in", "out"))]
        at_sites, at_none = (set(moved.loc[(moved["site"] == "") == each, "grain"]) for each in (False, True))
        if grains := sorted(nowhere & at_sites - at_none):
            message = Message("analysis.opened_at_no_site", grains=list(map(Grain, grains)))
            yield Notice(message, needs_look=True, kind=NoticeKind.OPENED_AT_NO_SITE)


def _opened_late(figures: Figures, period: Period) -> Iterator[Notice]:
    """Why the stock table takes in less than the period's intake."""
    entries, starts = figures.stock.entries, figures.stock.starts
    if late := [account for account, start in starts.items() if start.date() in period]:
        earlier = entries[within(entries, period) & ~entries["booked"]]
        held = set(earlier[["grain", "site"]].itertuples(index=False, name=None))
        if grains := sorted({grain for grain, site in late if (grain, site) in held}):
            yield Notice(Message("analysis.opened_late", grains=[Grain(grain) for grain in grains]))


def _disputed_openings(figures: Figures, period: Period) -> Iterator[Notice]:
    """Every later stock rests on the figure that was chosen, so it is told for as long as the two disagree."""
    for stated in figures.stock.disputed_openings():
        if stated.day <= period.end and abs(stated.gap_kg) > figures.settings.audit.net_tolerance_kg:
            row = figures.table.loc[stated.rows[0]]
            message = Message(
                "analysis.opening_held_apart" if row["ownership"] == "held" else "analysis.opening_disputed",
                stock=stock_place(stated.grain, stated.site, stated.bin),
                day=stated.day,
                used=Quantity(stated.book_kg, "kg", stated.grain),
                other=Quantity(stated.stated_kg, "kg", stated.grain),
                place=Place(str(row["file"]), str(row["sheet"]) or None, int(str(row["row"]))),
            )
            yield Notice(message, needs_look=True, kind=NoticeKind.OPENING_DISPUTED)


def _payables(figures: Figures, book: FactBook) -> Iterator[Notice]:
    paid, owed = (book.get("intake", name, span="cumulative") for name in ("paid", "owed"))
    if paid and not owed:
        bought = figures.table[within(figures.table, paid.period) & (figures.table["ownership"] == "purchased")]
        missing, rest = int(bought["value"].isna().sum()), Quantity(bought["value"].sum(), "money")
        if missing:
            yield Notice(Message("analysis.due_unknown", missing=missing, rest=rest))
    elif owed and owed.value <= -figures.settings.audit.amount_tolerance:
        yield Notice(Message("analysis.overpaid", excess=Quantity(-owed.value, "money")))
    elif owed and (early := paid_before_any_purchase(figures.engine)) > 0:
        sums = {"early": Quantity(early, "money"), "owed": Quantity(owed.value + early, "money")}
        yield Notice(Message("analysis.paid_early", **sums))


def _sites_that_stop_early(figures: Figures, book: FactBook, trade: pd.DataFrame) -> Iterator[Notice]:
    for site, days in trade[trade["site"] != ""].groupby("site")["day"]:
        last = days.max().date()
        if not book.covered or (book.covered.end - last).days <= _WEEKEND_DAYS:
            continue
        worked = figures.table.loc[figures.table["site"] == site, "day"].drop_duplicates().dt.date
        # Only a site that trades most days, and whose tickets never resume, is likely to have sent its file early.
        if (worked > last - 7 * DAY).sum() >= _REGULAR_DAYS and worked.max() == last:
            yield Notice(Message("analysis.silent_sites_since", site=site, day=last), kind=NoticeKind.SILENT_SITE_SINCE)


def _stock(figures: Figures, book: FactBook, tickets: pd.DataFrame) -> Iterator[Notice]:
    stock = figures.stock
    if not any(stock.is_booked(account, book.period.end) for account in stock.starts):
        return
    if accounts := unbooked(stock, book.period)[:_MOST_NAMED]:
        named = [
            Message("analysis.at_site", grain=Grain(grain), site=site) if site else Grain(grain)
            for grain, site in accounts
        ]
        yield Notice(Message("analysis.no_opening", grains=named))
    trade = tickets[tickets["kind"].isin(TRADE)]
    if book.subjects("stock", "bin") and (unplaced := int((trade["bin"] == "").sum())):
        yield Notice(Message("analysis.no_bin", count=unplaced))
    if book.subjects("stock", "bin") and (aimless := int((tickets["kind"] == "transfer").sum())):
        yield Notice(Message("analysis.no_transfer_way", count=aimless))
    if book.stock_basis != "net" and (lacking := int(trade[_SUMS[book.stock_basis]].isna().sum())):
        yield Notice(
            Message("analysis.basis_missing", count=lacking, basis=Message(f"common.basis.{book.stock_basis}"))
        )
