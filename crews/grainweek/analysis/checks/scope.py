"""What a check is given, and how it turns suspect tickets into findings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import pandas as pd

from grainweek.analysis.figures import Figures
from grainweek.analysis.prepare import standing, within
from grainweek.facts import Fact, FactBook, Finding, Severity
from grainweek.grains import Grain
from grainweek.locales import Message
from grainweek.period import DAY, Period
from grainweek.problems import Place
from grainweek.units import Quantity

Row = Mapping[Any, Any]
Grounds = Mapping[str, Fact | Sequence[int]]

_HISTORY = 56 * DAY
# Past this many, and this share of the loads, one habit or setting is the cause, and it is said once.
_FEW = 10
_WIDESPREAD_SHARE = 0.1
_MOST_FINDINGS_OF_A_RULE = 200


class Scope:
    def __init__(self, figures: Figures, book: FactBook) -> None:
        self.figures = figures
        self.book = book
        self.uncounted = figures.engine.ledger.uncounted
        self.settings = figures.settings
        self.rules = figures.settings.audit
        self.period = book.period
        table = figures.table
        self.standing = standing(table)
        self.recent = table[self.standing & within(table, Period(self.period.start - _HISTORY, self.period.end))]
        self.loads = self.now(self.recent)

    def now(self, table: pd.DataFrame) -> pd.DataFrame:
        return table[within(table, self.period)]

    @cached_property
    def prices(self) -> dict[str | None, float]:
        """The usual price of each grain, and under None of all, to put a stake in money."""
        prices = (self.recent["value"] / self.recent["paid_kg"]).where(lambda price: price > 0).dropna()
        by_grain = prices.groupby(self.recent["grain"]).median()
        return {None: prices.median(), **{str(k): v for k, v in by_grain.items()}} if len(prices) else {}

    @cached_property
    def impossible(self) -> pd.DataFrame:
        """Loads that no truck carries. Earlier ones too, as they still sit in stock and cumulative totals."""
        doubted = self.figures.impossible
        return doubted[doubted["day"] <= pd.Timestamp(self.period.end)]

    @cached_property
    def sound_entries(self) -> pd.DataFrame:
        """The stock book up to the period's end, with impossible loads taken back out: they are told already."""
        entries = self.figures.stock.entries
        if len(impossible := self.now(self.impossible)):
            doubted = self.figures.stock.moves(impossible)
            entries = pd.concat([entries, doubted.assign(kg=-doubted["kg"])], ignore_index=True)
        return entries[entries["day"] <= pd.Timestamp(self.period.end)]

    def about_tickets(
        self,
        rule: str,
        severity: Severity,
        hits: pd.DataFrame,
        seen: Callable[[Row], dict[str, object]],
        grounds: Callable[[Row], Grounds] = lambda _: {},
    ) -> Iterator[Finding]:
        """One finding for each row of `hits`, which may add `stake_kg`, `stake_money` and an `other` ticket's index.

        `seen` gives the message's values, and `grounds` the tickets of those that do not come from the row itself.
        """
        if hits.empty:
            return
        hits = hits.reindex(columns=hits.columns.union(["stake_kg", "stake_money", "other"], sort=False))
        price = (hits["value"] / hits["paid_kg"]).where(hits["paid_kg"] > 0)
        hits["stake_money"] = hits["stake_money"].fillna(hits["stake_kg"] * price)
        hits = hits.assign(position=hits.index).sort_values(["stake_money", "stake_kg"], ascending=False)
        for site, own in hits.groupby("site", sort=False):
            loads = (self.loads["site"] == site).sum()
            few = len(own) <= min(max(_FEW, _WIDESPREAD_SHARE * loads), _MOST_FINDINGS_OF_A_RULE)
            rows = (own if few else own.head(1)).to_dict("records")
            found = [replace(self._about_ticket(rule, severity, row, seen), grounds=grounds(row)) for row in rows]
            yield from found if few else [self._widespread(found[0], own)]

    def _widespread(self, worst: Finding, hits: pd.DataFrame) -> Finding:
        example = {name: value for name, value in worst.message.values.items() if isinstance(value, Quantity)}
        return replace(
            self.finding(
                worst.rule,
                worst.severity,
                self.period.label,
                Message("findings.widespread", **example, tickets=Quantity(len(hits), "count"), example=worst.message),
                rows=[*hits.index, *hits["other"].dropna().astype(int)],
                name_tickets=True,
                site=worst.site or "",
                grounds={**dict.fromkeys(example, (hits.index[0],)), **worst.grounds},
            ),
            stake_kg=_known(hits["stake_kg"].sum(min_count=1)),
            stake_money=_known(hits["stake_money"].sum(min_count=1)),
        )

    def finding(
        self,
        rule: str,
        severity: Severity,
        about: str,
        message: Message,
        *,
        rows: Iterable[int] = (),
        name_tickets: bool = False,
        grain: str | None = None,
        bin_name: str | None = None,
        stake_kg: float | None = None,
        site: str = "",
        grounds: Grounds | None = None,
    ) -> Finding:
        """`rows` are indexes into the ticket table. Tickets are named only where they are themselves in doubt.

        Sites reuse their ticket numbers, so the id has the site, unless `about` names it.
        """
        index = sorted(set(rows))
        columns = [self.figures.table[name].take(index).tolist() for name in ("file", "sheet", "row", "number")]
        places = tuple(Place(file, sheet or None, row) for file, sheet, row, _ in zip(*columns, strict=True))
        numbers = tuple(dict.fromkeys(filter(None, columns[-1]))) if name_tickets else ()
        price = self.prices.get(grain) if grain else None
        money = stake_kg * price if stake_kg is not None and price else None
        name = f"{rule}:{site}:{about}" if site and f":{site}:" not in f":{about}:" else f"{rule}:{about}"
        found = Finding(name, rule, severity, message, stake_kg, money, numbers, places, grain, bin_name)
        return replace(found, site=site or None, grounds=grounds or {})

    def ticket(self, index: int) -> Message:
        """How a finding names a ticket: by its number, else by its row."""
        table = self.figures.table
        if number := table["number"].iloc[index]:
            return Message("findings.ticket", number=number)
        return Message("findings.row", row=int(table["row"].iloc[index]))

    def name(self, index: int) -> str:
        """A ticket in a finding's id. One with no number goes by its day and row."""
        table = self.figures.table
        return str(table["number"].iloc[index] or f"{table['day'].iloc[index]:%Y-%m-%d}:{table['row'].iloc[index]}")

    def _about_ticket(
        self, rule: str, severity: Severity, row: Row, seen: Callable[[Row], dict[str, object]]
    ) -> Finding:
        index = row["position"]
        others: list[int] = [] if pd.isna(row["other"]) else [int(row["other"])]
        names = dict(zip(("ticket", "other"), map(self.ticket, (index, *others)), strict=False))
        values = {**names, "grain": Grain(row["grain"]), **seen(row)}
        message = Message(f"findings.{rule}.{values.pop('variant', 'seen')}", **values)
        found = self.finding(
            rule, severity, self.name(index), message, rows=[index, *others], name_tickets=True, site=row["site"]
        )
        stakes = _known(row["stake_kg"]), _known(row["stake_money"])
        return replace(found, grain=row["grain"], bin=row["bin"] or None, stake_kg=stakes[0], stake_money=stakes[1])


def alike(loads: pd.DataFrame, row: Row, *columns: str) -> list[int]:
    """The positions of the loads at the row's site that share these values with it."""
    for column in ("site", *columns):
        loads = loads[loads[column].isna() if pd.isna(row[column]) else loads[column] == row[column]]
    return loads.index.tolist()


def weighed(kg: float) -> Quantity:
    return Quantity(kg, "kg", weighed=True)


def _known(value: float) -> float | None:
    return None if pd.isna(value) else float(value)
