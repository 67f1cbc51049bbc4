"""The few figures that a director looks at first."""

from dataclasses import replace

from grainweek.facts import Fact, FactBook, Flow, Form, Span
from grainweek.report.document import Document, Figure, Headline, Line, Table, TableColumn, plain
from grainweek.report.tables import as_number
from grainweek.wording import Wording

_MOST = 5
_MOST_GRAINS = 3
# Shown beside those, wherever they are known.
_ALWAYS = ("stored", "owed")
# In order of preference.
_CANDIDATES: dict[str, tuple[Flow, str, Span]] = {
    "intake": ("intake", "net", "current"),
    "loads": ("intake", "loads", "current"),
    "amount": ("intake", "amount", "current"),
    "stored": ("stored", "net", "current"),
    "owed": ("intake", "owed", "cumulative"),
    "outbound": ("outbound", "net", "current"),
    "stock": ("stock", "closing", "current"),
    "price": ("intake", "price", "current"),
    "moisture": ("intake", "moisture", "current"),
    "cumulative": ("intake", "net", "cumulative"),
    "daily_mean": ("intake", "daily_mean", "current"),
}


def headlines(book: FactBook, words: Wording) -> list[Headline]:
    basis = words.say(f"common.basis.{book.stock_basis}")
    known = {
        name: fact
        for name, (flow, measure, span) in _CANDIDATES.items()
        if (fact := book.get(flow, measure, span=span)) and (fact.value or name not in ("outbound", "stored"))
    }
    shown = {*[name for name in known if name not in _ALWAYS][:_MOST], *_ALWAYS}
    return [
        Headline(
            _label(words.say(f"report.headline.{name}", basis=basis), fact, words),
            Figure(words.figure(fact.quantity), (fact,)),
            as_number(fact, words),
            _change(fact, book, words),
        )
        for name, whole in known.items()
        if name in shown
        for fact in _in_bushels(whole, book, words) or [whole]
    ]


def _in_bushels(whole: Fact, book: FactBook, words: Wording) -> list[Fact]:
    """Bushels of different grains do not add up, so each of the main grains has a headline of its own."""
    settings = words.settings
    unit = {"kg": settings.report_units.weight, "money_per_kg": settings.report_units.price}.get(whole.unit)
    if unit != "bu" or settings.kg_per("bu", None):
        return []
    grains = book.subjects(whole.flow, "grain", whole.span)[:_MOST_GRAINS]
    return [fact for grain in grains if (fact := book.get(whole.flow, whole.measure, grain, whole.span)) and fact.value]


def _label(name: str, fact: Fact, words: Wording) -> str:
    grain = fact.subject.grain
    return words.say("report.headline.of_grain", name=name, grain=words.grain(grain)) if grain else name


def _change(level: Fact, book: FactBook, words: Wording) -> Line:
    if level.span != "current" or book.covered is None:
        return []
    measure = "same_mix_price" if level.measure == "price" and not level.subject.grain else level.measure
    forms: tuple[Form, ...] = (
        ("change",) if level.flow == "stock" or level.unit == "percent" else ("change_pct", "change")
    )
    change = next(
        filter(None, (book.get(level.flow, measure, level.subject, "previous", form) for form in forms)), None
    )
    if change is None:
        return []
    since = words.say(
        f"report.change.{'opening' if level.flow == 'stock' else 'week' if book.period.is_week else 'period'}"
    )
    bases = {"same_sites": change.left_out, "same_mix": measure != level.measure}
    alike = [words.say(f"report.change.{basis}") for basis, applies in bases.items() if applies]
    basis = words.say("report.change.basis", alike=alike) if alike else ""
    shown = words.shown(change.quantity)
    if not round(shown.value, shown.decimals):
        return [words.say("report.change.level", since=since) + basis]
    size = Figure(words.figure(replace(change.quantity, value=abs(change.value))), (change,))
    template = f"report.change.{'up' if change.value > 0 else 'down'}"
    before, _, after = words.say(template, since=since, size="|").partition("|")
    return [before, size, after + basis]


def headline_table(document: Document) -> Table:
    """The headlines for a format that has no room for large type."""
    name, value, change = (document.words.say(f"report.headline.{key}") for key in ("name", "value", "change"))
    columns = [TableColumn(name), TableColumn(value, numeric=True), TableColumn(change, numeric=True)]
    rows = [(each.label, each.number, plain(each.change) or None) for each in document.headlines]
    width = 3 if any(each.change for each in document.headlines) else 2
    return Table("", columns[:width], [row[:width] for row in rows])
