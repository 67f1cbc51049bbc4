"""A typed query, answered."""

from dataclasses import dataclass
from typing import Any

from grainweek.analysis.names import TypedQuery
from grainweek.analysis.notices import query_notices
from grainweek.analysis.privacy import DiscreetWording, TicketSeries
from grainweek.analysis.query import Group, Query
from grainweek.period import Period
from grainweek.problems import Notice
from grainweek.report.query_table import query_json, query_text
from grainweek.wording import Wording
from grainweek.workspace.depot import Depot


@dataclass(frozen=True)
class QueryAnswer:
    """`Depot.figures.engine.rows(query.narrowed_to(group))` gives the rows behind a group."""

    query: Query
    typed: TypedQuery
    groups: list[Group]
    notices: tuple[Notice, ...]
    words: Wording

    def as_json(self) -> dict[str, Any]:
        return query_json(self.query, self.typed, self.groups, self.words)

    def as_text(self) -> str:
        return query_text(self.query, self.typed, self.groups, self.words)


def answer_query(typed: TypedQuery, depot: Depot, period: Period | None) -> QueryAnswer:
    figures, wording = depot.figures, depot.wording
    query = typed.resolved(figures, period)
    notices = (*depot.notices(), *query_notices(figures, query))
    words = DiscreetWording(wording.language, wording.settings, TicketSeries(depot.ledger))
    return QueryAnswer(query, typed, figures.engine.run(query), notices, words)
