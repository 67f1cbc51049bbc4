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
_DAYS_SIDE_BY_SIDE = 3


class Sites:
    def __init__(self, cells: pd.DataFrame, today: date) -> None:
        """`cells` has a row for each file, site, day and kind of ticket."""
        weighed = cells[cells["kind"].isin(_WEIGHED)]
        named = [name for name in weighed["named_site"].unique() if name]
        unnamed = weighed[weighed["named_site"] == ""]
        self._has_nameless_book = bool(named and len(unnamed)) and _trade_side_by_side(weighed, unnamed)
        # A lone site is the whole depot, whether or not each file names it, unless another book runs beside its own.
        several = len(named) > 1 or self._has_nameless_book
        own_rows = weighed.groupby("named_site") if several else [(name, weighed) for name in named]
        self._of_flows = {str(name): _of_each_flow(rows, today) for name, rows in (own_rows if several else ()) if name}
        self._of_no_site = unnamed[["kind", "day"]] if several else unnamed[:0]
        self._coverage = {
            str(name): Coverage(rows[["file", "day"]].drop_duplicates(), today) for name, rows in own_rows if name
        }
        # Each site's coverage of each flow, or under "" that of a depot that is not parted by site.
        self.books = self._of_flows if len(named) > 1 else {"": _of_each_flow(weighed, today)}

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
        coverages = {name: self._of_flows.get(name, {}).get(kind, own) for name, own in self._coverage.items()}
        return {name for name, coverage in coverages.items() if coverage.days(period)}

    def compared(self, period: Period, other: Period, flow: Flow) -> tuple[list[str], tuple[str, ...]]:
        """The sites that reported in both periods, and those that reported in only one."""
        now, then = (self.reporting(each, flow) for each in (period, other))
        # Loads with no site, in only one of the periods, may be those of the site that is missing, or of a further one.
        in_only_one = self.has_loads_of_no_site(period, flow) != self.has_loads_of_no_site(other, flow)
        if in_only_one and (now != then or self._has_nameless_book):
            return [], tuple(sorted(now ^ then or now))
        return sorted(now & then), tuple(sorted(now ^ then))

    def has_loads_of_no_site(self, period: Period, flow: Flow) -> bool:
        days = self._of_no_site.loc[self._of_no_site["kind"] == kind_of(flow), "day"]
        return bool(days.between(pd.Timestamp(period.start), pd.Timestamp(period.end)).any())


def _of_each_flow(rows: pd.DataFrame, today: date) -> dict[str, Coverage]:
    return {kind: Coverage.of_flow(rows, kind, today) for kind in _TRADE if (rows["kind"] == kind).any()}


def _trade_side_by_side(weighed: pd.DataFrame, unnamed: pd.DataFrame) -> bool:
    """Whether files that name no site take in the same grain on the same days as those that do."""
    intake = weighed[weighed["kind"] == "intake"]
    of_sites = intake["file"].isin(weighed["file"].drop(unnamed.index))
    one, other = (rows[["day", "grain"]].drop_duplicates() for rows in (intake[of_sites], intake[~of_sites]))
    return one.merge(other)["day"].nunique() >= _DAYS_SIDE_BY_SIDE
