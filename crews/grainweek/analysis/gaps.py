"""Weeks that no file covers: before the first, between two, or after the last.

If an export is missing there, every later stock is wrong.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import pandas as pd

from grainweek.analysis.checks.ticket import serials
from grainweek.analysis.figures import Figures
from grainweek.analysis.prepare import TRADE, within
from grainweek.analysis.query import kind_of
from grainweek.facts import Flow
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.problems import Notice, NoticeKind

# A shorter gap is likelier rain or a holiday, and a longer one the off season.
_SHORTEST_DAYS = 7
_LONGEST_DAYS = 56
_VOIDS_AT_THE_EDGES = 2
_WEEKEND = 2 * DAY
_REGULAR_DAYS = 4
_WEEKS_BACK = 4
_NEAR = 7 * DAY
# A jump of more than this many times the loads that the days around would give is a new book of tickets.
_MOST_OF_THE_USUAL = 5


@dataclass(frozen=True)
class Gap:
    """`skipped` counts the ticket numbers that are missing across it; None where the numbers do not tell."""

    site: str
    flow: Flow
    days: Period
    skipped: int | None
    is_due: bool = False  # files had been coming regularly until then

    def notice(self, *, recent: bool) -> Notice:
        days = Message("analysis.gap.at_site", site=self.site, days=self.days) if self.site else self.days
        key, flow = "skipped" if self.skipped else "quiet", Message(f"analysis.flow.{self.flow}")
        message = Message(f"analysis.gap.{key}", flow=flow, days=days, skipped=self.skipped)
        return Notice(message, needs_look=recent and bool(self.skipped or self.is_due), kind=NoticeKind.GAP)


def gaps_in(figures: Figures, period: Period, flow: Flow) -> Iterator[Gap]:
    """Those that this flow's files mostly lack. Where the numbers run on across one, nothing is missing."""
    for site, books in figures.sites.books.items():
        if own := books.get(kind_of(flow)):
            gaps = _between_files(figures, site, period)
            yield from (gap for gap in gaps if 2 * len(own.days(gap.days)) < gap.days.length)


def gaps_behind(figures: Figures, season: Period) -> Iterator[Gap]:
    """Those that the season's totals or the stock at its end rest on."""
    for site in figures.sites.books:
        opened = figures.stock.first_day(site)
        if opened:
            yield from _before_the_first_file(figures, site, opened, season.end)
        yield from _between_files(figures, site, Period(min(season.start, opened or date.max), season.end))


def files_overdue(figures: Figures, period: Period) -> Iterator[Gap]:
    """Of a flow that has lately moved most days, and whose file has not come though the other flow's has."""
    if period.end >= figures.today:
        return
    for site, books in figures.sites.books.items():
        if any(coverage.days(period) for coverage in books.values()):
            yield from filter(None, (_overdue(figures, site, flow, period) for flow in TRADE if flow in books))


def _between_files(figures: Figures, site: str, span: Period) -> list[Gap]:
    """Sales come in bouts, so beside purchases only their numbers can show that a file is missing."""
    books, found = figures.sites.books[site], list[Gap]()
    flows = [flow for flow in TRADE if flow in books]
    for flow in flows:
        for days in books[flow].between_files():
            spanned = span.start <= days.end and days.start + _WEEKEND <= span.end
            told = any(gap.skipped and gap.days.start <= days.end and days.start <= gap.days.end for gap in found)
            if spanned and not told and _SHORTEST_DAYS <= days.length <= _LONGEST_DAYS:
                skipped = _skipped(figures, site, flow, days)
                if skipped or (skipped is None and flow == flows[0]):
                    found.append(Gap(site, flow, days, skipped))
    return found


def _before_the_first_file(figures: Figures, site: str, opened: date, until: date) -> Iterator[Gap]:
    """As when old files are put away, and the opening balance that they followed stays."""
    intake = figures.sites.books[site].get("intake")
    if not intake or not opened + _SHORTEST_DAYS * DAY <= intake.first_day <= until:
        return
    openings, loads = (_at(site, kind, figures.engine.cells) for kind in ("opening", "intake"))
    # A ledger that opens with its own balance reaches back to it.
    apart = openings.loc[~openings["file"].isin(loads["file"]), "day"]
    first = figures.table[within(figures.table, Period(intake.first_day, intake.first_day))]
    numbers = _of_site(site, first)["number"]
    if (apart == pd.Timestamp(opened)).any() and not numbers.str.contains(r"^\D*0*1$").any():
        yield Gap(site, "intake", Period(opened, intake.first_day - DAY), None)


def _overdue(figures: Figures, site: str, flow: Flow, period: Period) -> Gap | None:
    last = figures.sites.books[site][flow].last_day(date.max)
    if not last or not period.start - _NEAR <= last < period.start:
        return None
    own = _at(site, flow, figures.engine.cells)
    weeks = (Period(last - back * _NEAR - _NEAR + DAY, last - back * _NEAR) for back in range(_WEEKS_BACK))
    regular = [own.loc[within(own, week), "day"].nunique() >= _REGULAR_DAYS for week in weeks]
    if not all(regular[:2]) and regular.count(False) > 1:  # one week may have been a holiday
        return None
    return Gap(site, flow, Period(last + DAY, period.end), None, is_due=own["file"].nunique() > 1)


def _at(site: str, kind: str, rows: pd.DataFrame) -> pd.DataFrame:
    return _of_site(site, rows[rows["kind"] == kind])


def _of_site(site: str, rows: pd.DataFrame) -> pd.DataFrame:
    """With no site, the whole depot's."""
    return rows[rows["site"] == site] if site else rows


def _skipped(figures: Figures, site: str, flow: Flow, days: Period) -> int | None:
    near = figures.table[within(figures.table, Period(days.start - _NEAR, days.end + _NEAR))]
    loads = _at(site, flow, near)
    if _month_opens_after(loads, days):
        return 0
    most = _MOST_OF_THE_USUAL * max(len(near) / (2 * _NEAR.days), 1) * days.length
    skipped = []
    for _, series in serials(near).groupby(["prefix", "issuer"]):
        own = series[series.index.isin(loads.index)]
        earlier = own["day"].dt.date < days.start
        last, first = own.loc[earlier, "serial"].max(), own.loc[~earlier, "serial"].min()
        if last < first <= last + most:
            # Sites and flows may draw on one series, so the others' numbers are not missing.
            skipped.append(int(first - last - 1 - series["serial"].between(last, first, "neither").sum()))
    return sum(count for count in skipped if count > _VOIDS_AT_THE_EDGES) if skipped else None


def _month_opens_after(loads: pd.DataFrame, days: Period) -> bool:
    """Whether numbers start anew each month, and the first of the gap's month comes after it."""
    later = loads.loc[loads["day"] > pd.Timestamp(days.end), "number"]
    return any(re.search(rf"{days.start + _WEEKEND:%y%m}-?0+1$", number) for number in later)
