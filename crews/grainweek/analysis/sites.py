"""Which sites have reported for a period, and which of them two periods can be compared over."""

from datetime import date

import pandas as pd

from grainweek.analysis.coverage import Coverage
from grainweek.analysis.query import kind_of
from grainweek.facts import Flow, SiteStanding
from grainweek.period import Period

# A balance or a count may have been recorded at the head office, so only a weighing shows that a site's file came.
_WEIGHED = ("intake", "outbound", "transfer_in", "transfer_out", "transfer")
_TRADE = _WEIGHED[:2]


class Sites:
    def __init__(self, cells: pd.DataFrame, today: date) -> None:
        """`cells` has a row for each file, site, day and kind of ticket."""
        weighed = cells[cells["kind"].isin(_WEIGHED)]
        named = [name for name in weighed["named_site"].unique() if name]
        # A lone site is the whole depot, whether or not each file names it.
        own_rows = weighed.groupby("named_site") if len(named) > 1 else [(name, weighed) for name in named]
        # A site's file of sales says nothing of its purchases.
        self._of_flows = {
            (str(name), kind): Coverage(rows.loc[rows["file"].isin(files), ["file", "day"]].drop_duplicates(), today)
            for name, rows in (own_rows if len(named) > 1 else ())
            for kind, files in rows[rows["kind"].isin(_TRADE)].groupby("kind")["file"]
        }
        unnamed = weighed[weighed["named_site"] == ""]
        self._of_no_site = unnamed[["kind", "day"]] if len(named) > 1 else unnamed[:0]
        self._coverage = {
            str(name): Coverage(rows[["file", "day"]].drop_duplicates(), today) for name, rows in own_rows if name
        }

    @property
    def names(self) -> list[str]:
        return sorted(self._coverage)

    def standings(self, period: Period) -> tuple[SiteStanding, ...]:
        """Of the sites that had begun by the period's end. A quiet week within a site's file counts as reported."""
        return tuple(
            SiteStanding(name, bool(coverage.days(period)), last_day)
            for name, coverage in sorted(self._coverage.items())
            if (last_day := coverage.last_day(period.end))
        )

    def silent(self, period: Period) -> set[str]:
        return {site.name for site in self.standings(period) if not site.reported}

    def wholly_reported(self, period: Period) -> frozenset[str] | None:
        """The sites that reported for the period; None if one of them did so for only a part of it."""
        reached = {name: coverage for name, coverage in self._coverage.items() if coverage.days(period)}
        whole = all(each.is_whole(period) or len(each.days(period)) == period.length for each in reached.values())
        return frozenset(reached) if whole else None

    def reporting(self, period: Period, flow: Flow) -> set[str]:
        """The sites whose files speak for this flow in the period."""
        kind = kind_of(flow)
        return {name for name, own in self._coverage.items() if self._of_flows.get((name, kind), own).days(period)}

    def compared(self, period: Period, other: Period, flow: Flow) -> tuple[list[str], tuple[str, ...]]:
        """The sites that reported in both periods, and those that reported in only one."""
        now, then = (self.reporting(each, flow) for each in (period, other))
        # Loads with no site, in only one of the periods, may be those of the site that is missing.
        if now != then and self.has_loads_of_no_site(period, flow) != self.has_loads_of_no_site(other, flow):
            return [], tuple(sorted(now ^ then))
        return sorted(now & then), tuple(sorted(now ^ then))

    def has_loads_of_no_site(self, period: Period, flow: Flow) -> bool:
        days = self._of_no_site.loc[self._of_no_site["kind"] == kind_of(flow), "day"]
        return bool(days.between(pd.Timestamp(period.start), pd.Timestamp(period.end)).any())
