"""The few figures that a director looks at first."""

from dataclasses import replace

from grainweek.facts import Fact, FactBook, Flow, Form, Span
from grainweek.report.document import Column, Document, Figure, Headline, Line, Table, plain
from grainweek.report.tables import as_number
from grainweek.wording import Wording

_MOST = 5
# In order of preference.
_CANDIDATES: dict[str, tuple[Flow, str, Span]] = {
    "intake": ("intake", "net", "current"),
    "loads": ("intake", "loads", "current"),
    "amount": ("intake", "amount", "current"),
    "outbound": ("outbound", "net", "current"),
    "stock": ("stock", "closing", "current"),
    "price": ("intake", "price", "current"),
    "moisture": ("intake", "moisture", "current"),
    "cumulative": ("intake", "net", "cumulative"),
    "daily_mean": ("intake", "daily_mean", "current"),
}


def headlines(book: FactBook, words: Wording) -> list[Headline]:
    basis = words.say(f"common.basis.{book.stock_basis}")
    return [
        Headline(
            words.say(f"report.headline.{name}", basis=basis),
            Figure(words.figure(fact.quantity), (fact,)),
            as_number(fact, words),
            _change(fact, book, words),
        )
        for name, (flow, measure, span) in _CANDIDATES.items()
        if (fact := book.get(flow, measure, span=span)) and (fact.value or name != "outbound")
    ][:_MOST]


def _change(level: Fact, book: FactBook, words: Wording) -> Line:
    if level.span != "current" or book.covered is None:
        return []
    forms: tuple[Form, ...] = (
        ("change",) if level.flow == "stock" or level.unit == "percent" else ("change_pct", "change")
    )
    change = next(
        filter(None, (book.get(level.flow, level.measure, span="previous", form=form) for form in forms)), None
    )
    if change is None:
        return []
    since = "opening" if level.flow == "stock" else "week" if book.period.is_week else "period"
    shown = words.shown(change.quantity)
    if not round(shown.value, shown.decimals):
        return [words.say("report.change.level", since=words.say(f"report.change.{since}"))]
    size = Figure(words.figure(replace(change.quantity, value=abs(change.value))), (change,))
    template = f"report.change.{'up' if change.value > 0 else 'down'}"
    before, _, after = words.say(template, since=words.say(f"report.change.{since}"), size="|").partition("|")
    return [before, size, after]


def headline_table(document: Document) -> Table:
    """The headlines for a format that has no room for large type."""
    name, value, change = (document.words.say(f"report.headline.{key}") for key in ("name", "value", "change"))
    columns = [Column(name), Column(value, numeric=True), Column(change, numeric=True)]
    rows = [(each.label, each.number, plain(each.change) or None) for each in document.headlines]
    width = 3 if any(each.change for each in document.headlines) else 2
    return Table("", columns[:width], [row[:width] for row in rows])
