"""A plugin's check, as one of the audit's."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from grainweek.analysis.checks import Check
from grainweek.analysis.checks.scope import Scope, weighed
from grainweek.facts import Finding
from grainweek.ledger.tickets import Ledger
from grainweek.locales import Message
from grainweek.plugins.plugin import FAILURES, Misfit, Plugin
from grainweek.problems import Notice

# Not the index, which a merge or a sort may have renumbered. The weight tells apart the tickets of one row.
_TICKET = ["file", "sheet", "row", "net_kg"]


def as_check(plugin: Plugin, ledger: Ledger, failed: Callable[[Notice], None]) -> Check:
    first, _, rest = (inspect.getdoc(plugin.function) or plugin.name).partition("\n")
    title = Message("plugins.words", text=first.rstrip(".。"))
    advice = Message("plugins.words", text=" ".join(rest.split())) if rest else Message("findings.plugin.advice")

    def find(scope: Scope) -> Iterator[Finding]:
        try:
            hits = _hits(plugin.call(ledger, scope.period), scope)
        except FAILURES as error:
            failed(plugin.failure(error, ledger))
            return
        for finding in scope.about_tickets(
            "plugin", plugin.mark.severity, hits, lambda row: {"title": title, "net": weighed(row["net_kg"])}
        ):
            about = finding.id.partition(":")[2]
            yield replace(finding, id=f"{plugin.name}:{about}", rule=plugin.name, own_words=(title, advice))

    find.__name__ = plugin.name
    return Check(find)


def _hits(returned: object, scope: Scope) -> pd.DataFrame:
    """The audit's own rows for those that the plugin returned, with their stakes."""
    if not (isinstance(returned, pd.DataFrame) and set(_TICKET) <= set(returned.columns)):
        raise Misfit(Message("plugins.not_tickets"))
    table = scope.now(scope.figures.table)
    stakes = returned.reindex(columns=[*_TICKET, "stake_kg"]).drop_duplicates(_TICKET)
    hits = table.reset_index(names="ticket").merge(stakes, on=_TICKET).set_index("ticket")
    if len(hits.drop_duplicates(_TICKET)) < len(stakes):
        raise Misfit(Message("plugins.not_tickets"))
    hits["stake_kg"] = hits["stake_kg"].astype(float).abs().replace(np.inf, np.nan)
    return hits[~hits["cancelled"]]
