"""A group's sites in order of intake, each against its own plan, with those that have not reported."""

from dataclasses import replace

from grainweek.facts import FactBook, Subject
from grainweek.report.document import Cell, Number, Table, TableColumn
from grainweek.report.tables import PLAN, FactColumn, ReportTables
from grainweek.wording import Wording


def site_standings(book: FactBook, words: Wording) -> list[Table]:
    standing = {Subject(site=site.name): site for site in book.sites}
    planned = [each for each in book.subjects("intake", "site", "cumulative") if _has_plan(book, each)]
    nets = {each: book.value("intake", "net", each) or 0.0 for each, site in standing.items() if site.reported}
    subjects = [
        *sorted(nets, key=lambda each: -nets[each]),
        *(each for each in {**standing, **dict.fromkeys(planned)} if each not in nets),
    ]
    if len(subjects) < 2:
        return []
    plan = [each._replace(flow=book.purchases) if each.name == "bought" else each for each in PLAN[:3]]
    change = FactColumn(
        "change_pct_alike" if book.left_out.get("previous") else "change_pct", "net", "previous", "change_pct"
    )
    columns = [FactColumn("net", "net"), FactColumn("share", "share"), change, *plan * bool(planned)]
    notes = [
        words.say("report.note.silent", site=each.site, day=words.day(standing[each].last_day, year=True))
        if each in standing
        else words.say("report.note.no_ledger", site=each.site)
        for each in subjects
        if each not in nets
    ]

    def rank(subject: Subject) -> Cell:
        if subject not in nets:
            return words.say("report.not_reported")
        return Number(1 + sum(other > nets[subject] for other in nets.values()))

    return [
        replace(
            table,
            columns=[table.columns[0], TableColumn(words.say("report.column.rank"), numeric=True), *table.columns[1:]],
            rows=[[name, rank(each), *rest] for each, (name, *rest) in zip(subjects, table.rows, strict=True)],
            total=table.total and [table.total[0], "", *table.total[1:]],
        )
        for table in ReportTables(book, words).table("standings", "intake", "site", columns, subjects, notes)
    ]


def _has_plan(book: FactBook, subject: Subject) -> bool:
    return book.get("intake", "plan", subject, "cumulative") is not None
