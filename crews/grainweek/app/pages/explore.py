"""Explore: any query as a table and a chart, the tickets behind each figure, and questions in words."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from starlette.responses import Response

from grainweek.agents.tools import describe_record
from grainweek.analysis.query import Query
from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult, Offer
from grainweek.app.rendering import download
from grainweek.app.visit import Visit, digest
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.report.document import Number, Table
from grainweek.report.query_table import query_table
from grainweek.workspace import Depot, QueryAnswer, TypedQuery
from grainweek.workspace.exploring import as_workbook, query_choices, tickets_of

_ROWS_A_PAGE = 100
_MOST_BARS = 15
_MOST_COLUMNS = 100
_MOST_EXPORTED = 200_000


class Bar(NamedTuple):
    """`start` and `size` are percentages of the chart; a reversal can take a bar below zero."""

    name: str
    figure: str
    start: float
    size: float


def show(visit: Visit) -> Response:
    depot = visit.open()
    typed, period = _typed(visit), _period(visit)
    form = {
        "choices": query_choices(depot, visit.words),
        "typed_query": typed,
        "period": period,
        "spans": _spans(depot),
        "has_model": visit.setup.model_to_mend() is not None,
    }
    try:
        answer = visit.workspace.query(typed, period)
    except UserError as error:
        return visit.page("explore.html", answer=None, problems=error.problems, **form)
    page = visit.rows(len(answer.groups), _ROWS_A_PAGE)
    groups = answer.groups[page.start : page.stop]
    over_time = [dimension.column for dimension in answer.query.by] == ["day"]
    table = _table(visit, replace(answer, groups=groups))
    return visit.page(
        "explore.html",
        answer=answer,
        table=table,
        groups=[digest(group.labels) for group in groups],
        cautions=answer.notices[depot.sample :],
        page=page,
        over_time=over_time,
        bars=_bars(table, over_time) if typed.by and len(table.rows) > 1 else [],
        asked=_asked(visit),
        **form,
    )


def tickets(visit: Visit) -> Response:
    from grainweek.report.ticket_sheet import ticket_table

    depot = visit.open()
    answer, query = _narrowed(visit)
    found = tickets_of(depot, query)
    page = visit.rows(len(found), _ROWS_A_PAGE)
    return visit.page(
        "tickets.html",
        figure=query_table(answer.query, answer.typed, answer.groups, visit.words),
        count=len(found),
        table=ticket_table(depot.figures.table.loc[found[page.start : page.stop]], visit.words),
        page=page,
        asked=_asked(visit),
    )


def export(visit: Visit) -> Response:
    depot = visit.open()
    answer, query = _narrowed(visit)
    found = tickets_of(depot, query) if visit.value("tickets") else None
    if len(answer.groups if found is None else found) > _MOST_EXPORTED:
        raise UserError(Message("app.explore.too_many", limit=f"{_MOST_EXPORTED:,}"))
    table = _table(visit, answer, with_total=found is None)
    notes = [table.title, *answer.typed.where, *(visit.words.text(notice.message) for notice in answer.notices)]
    behind = None if found is None else depot.figures.table.loc[found]
    content = as_workbook(replace(table, notes=notes), behind, visit.words)
    return download(visit.words.say("app.explore.file_name", period=query.period.label), content)


def ask(visit: Visit) -> Response:
    if not visit.value("question"):
        raise UserError(Message("app.ask.blank"))
    visit.open()
    return visit.in_background("ask", Message("app.ask.working"), partial(_ask, visit), can_stop=True, joins=False)


def _ask(visit: Visit, job: Job) -> ActionResult:
    workspace, question = visit.workspace, visit.value("question")
    conversation = workspace.conversation(replace(visit.setup.model_options(), stop=job.stop))
    response = workspace.ask(conversation, question, visit.period, job.progress)
    told: list[Message | str] = [*response.text.splitlines(), *(notice.message for notice in response.notices)]
    if response.cause:
        told.insert(0, Message("ask.tools_only" if response.text else "ask.no_answer", cause=response.cause))
    offers = [
        Offer(
            Message("app.ask.record", record=describe_record(record, visit.words)),
            "/stock/record",
            {"weight": f"{record.weight_kg:f}", "day": record.day.isoformat()}
            | {name: getattr(record, name) for name in ("kind", "grain", "bin", "site", "note")},
        )
        for record in response.proposals
    ]
    return ActionResult(question, told, "mixed" if response.cause else "done", offers=offers)


def _typed(visit: Visit) -> TypedQuery:
    where = [f"{name[3:]}={visit.value(name)}" for name in visit.given if name.startswith("is.") and visit.value(name)]
    if visit.value("column") and visit.value("value"):
        where.append(f"{visit.value('column')}={visit.value('value')}")
    top = visit.value("top")
    return TypedQuery(
        list(dict.fromkeys(filter(None, visit.values("measure")))) or ["net_kg", "tickets"],
        list(dict.fromkeys(filter(None, visit.values("by")))) if "by" in visit.given else ["grain"],
        where,
        visit.value("flow") or "intake",
        int(top[:9]) if top.isdecimal() else None,
    )


def _table(visit: Visit, answer: QueryAnswer, with_total: bool = True) -> Table:
    """The total is a query of its own, since a mean is no sum of its rows."""
    table = query_table(answer.query, answer.typed, answer.groups, visit.words)
    if not (with_total and answer.typed.by and table.rows):
        return table
    whole = visit.workspace.query(replace(answer.typed, by=(), top=None), _period(visit))
    figures = query_table(whole.query, whole.typed, whole.groups, visit.words).rows[0]
    return replace(table, total=[visit.words.say("app.explore.total"), *[""] * len(answer.typed.by[1:]), *figures])


def _narrowed(visit: Visit) -> tuple[QueryAnswer, Query]:
    """The answer, and the query of its tickets. With `group`, both are of that one row; with `of` alone, of all."""
    typed, wanted = _typed(visit), visit.value("group")
    if visit.value("of") and not wanted:
        typed = replace(typed, by=(), top=None)
    answer = visit.workspace.query(typed, _period(visit))
    query = answer.query
    if wanted:
        group = next((each for each in answer.groups if digest(each.labels) == wanted), None)
        if group is None:
            raise UserError(Message("app.explore.row_gone"))
        answer, query = replace(answer, groups=[group]), query.narrowed_to(group)
    measures = dict(zip(answer.typed.measures, query.measures, strict=True))
    return answer, replace(query, measures=(measures[of],)) if (of := visit.value("of")) in measures else query


def _period(visit: Visit) -> Period:
    """A button for a span outranks the dates that stand beside it."""
    return _spans(visit.open()).get(visit.value("span")) or visit.period_or_latest()


def _spans(depot: Depot) -> dict[str, Period]:
    last = depot.last_day
    season = depot.settings.season_start
    spans = {"week": depot.analyse().period, "month": Period.month_of(last)}
    if season and season <= last:
        spans["season"] = Period(season, last)
    return spans | {"all": Period(depot.figures.dates.start, last)}


def _asked(visit: Visit) -> dict[str, list[str]]:
    return {
        name: visit.values(name)
        for name in visit.given
        if name not in ("page", "told", "group", "of", "tickets", "path", "token")
    }


def _bars(table: Table, over_time: bool) -> list[Bar]:
    """Of the first measure. Figures in different units cannot share a scale."""
    at = next(at for at, column in enumerate(table.columns) if column.numeric)
    rows = [(row, cell) for row in table.rows if isinstance(cell := row[at], Number)]
    rows = rows[:_MOST_COLUMNS] if over_time else sorted(rows, key=lambda pair: -pair[1].value)[:_MOST_BARS]
    low, high = (edge([0, *(cell.value for _, cell in rows)]) for edge in (min, max))
    if low == high or len({cell.unit for _, cell in rows}) > 1:
        return []
    scale = 100 / (high - low)
    return [
        Bar(
            " · ".join(str(label or "—") for label in row[:at]),
            str(cell),
            (min(cell.value, 0) - low) * scale,
            abs(cell.value) * scale,
        )
        for row, cell in rows
    ]
