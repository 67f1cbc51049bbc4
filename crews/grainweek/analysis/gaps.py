"""Weeks that lie between one file and the next. If an export is missing there, every later stock is wrong."""

from collections.abc import Iterator
from dataclasses import dataclass

from grainweek.analysis.checks.ticket import serials
from grainweek.analysis.figures import Figures
from grainweek.analysis.prepare import within
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.problems import Notice, NoticeKind

# A shorter gap is likelier rain or a holiday, and a longer one the off season.
_SHORTEST_DAYS = 7
_LONGEST_DAYS = 56
_VOIDS_AT_THE_EDGES = 2


@dataclass(frozen=True)
class Gap:
    """`skipped` counts the ticket numbers that are missing across it; None where the numbers do not tell."""

    site: str
    days: Period
    skipped: int | None

    def notice(self, *, recent: bool) -> Notice:
        days = Message("analysis.gap.at_site", site=self.site, days=self.days) if self.site else self.days
        message = Message(f"analysis.gap.{'skipped' if self.skipped else 'quiet'}", days=days, skipped=self.skipped)
        return Notice(message, needs_look=recent and bool(self.skipped), kind=NoticeKind.GAP)


def gaps_in(figures: Figures, period: Period, *, or_in_stock: bool = False) -> Iterator[Gap]:
    """Those that end within the period, or since a stock book's start. Where the numbers run on, nothing is missing."""
    for site, coverage in figures.sites.books.items():
        starts = figures.stock.starts if or_in_stock else {}
        since = min([period.start, *(start.date() for (_, own), start in starts.items() if site in ("", own))])
        for days in coverage.between_files():
            spanned = since <= days.end <= period.end and _SHORTEST_DAYS <= days.length <= _LONGEST_DAYS
            if spanned and (skipped := _skipped(figures, site, days)) != 0:
                yield Gap(site, days, skipped)


def _skipped(figures: Figures, site: str, days: Period) -> int | None:
    near = figures.table[within(figures.table, Period(days.start - 7 * DAY, days.end + 7 * DAY))]
    skipped = []
    for _, series in serials(near).groupby(["prefix", "issuer"]):
        own = series[series["site"] == site] if site else series
        earlier = own["day"].dt.date < days.start
        last, first = own.loc[earlier, "serial"].max(), own.loc[~earlier, "serial"].min()
        if last < first:
            # Sites may draw on one series, so the others' numbers are not missing.
            skipped.append(int(first - last - 1 - series["serial"].between(last, first, "neither").sum()))
    return sum(count for count in skipped if count > _VOIDS_AT_THE_EDGES) if skipped else None
