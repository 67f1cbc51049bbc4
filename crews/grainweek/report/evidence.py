"""What a page shows when a figure is opened: what it is, how it was computed, and the rows behind it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from grainweek import prose
from grainweek.analysis import Analysis
from grainweek.analysis.clearances import TrackedFinding
from grainweek.analysis.sources import Behind
from grainweek.facts import Fact, Finding, Form, compared_periods
from grainweek.locales import entry
from grainweek.problems import Place
from grainweek.report.document import Figure
from grainweek.report.row_lists import RowLists
from grainweek.wording import Wording

_MOST_NAMED = 4  # of the facts behind one figure
_PARTS = ("what", "value", "when", "how", "terms", "verdict")


class Evidence:
    """Collects the figures as the page is laid out."""

    def __init__(self, analysis: Analysis, findings: Iterable[TrackedFinding], words: Wording) -> None:
        self._analysis, self._words = analysis, words
        self._findings = {(each.finding.id, each.period): each.finding for each in findings}
        self._figures: dict[Figure, int] = {}
        self._in_text: set[Figure] = set()
        self._period = cache(words.period)

    def number(self, figure: Figure, in_table: bool = False) -> int:
        if not in_table:
            self._in_text.add(figure)
        return self._figures.setdefault(figure, len(self._figures))

    def data(self) -> dict[str, Any]:
        """A figure is the number of its list of rows, and then that of each of its texts."""
        lists, texts = RowLists(self._analysis, self._words), dict[str, int]()
        figures = [
            [self._rows(figure, lists), *(texts.setdefault(text, len(texts)) for text in self._explained(figure))]
            for figure in self._figures
        ]
        return {"parts": _PARTS, "figures": figures, "texts": list(texts), **lists.data()}

    def _finding(self, fact: Fact) -> Finding | None:
        return self._findings.get((fact.subject.finding or "", fact.period))

    def _rows(self, figure: Figure, lists: RowLists) -> int:
        sources, places = list[Behind](), list[Place]()
        for fact in figure.facts:
            finding = self._finding(fact)
            ground = finding.grounds.get(fact.measure) if finding else fact
            if isinstance(ground, Fact):
                sources.append(self._analysis.sources.behind(ground))
            elif ground is not None:
                sources.append(Behind(np.array(ground, dtype=np.intp)))
            elif finding:
                places += finding.rows
        return lists.add(sources, places, figure not in self._in_text)

    def _explained(self, figure: Figure) -> Sequence[str]:
        words, facts = self._words, figure.facts

        def each(word: Callable[[Fact], str], separator: str) -> str:
            texts = dict.fromkeys(words.text(word(fact)) for fact in facts[:_MOST_NAMED])
            more = ["…"] if len(facts) > _MOST_NAMED and len(texts) == _MOST_NAMED else []
            return words.say(f"report.{separator}_separator").join([*texts, *more])

        what = each(self._name, "clause")
        terms = () if facts[1:] else self._terms(facts[0])
        return (
            words.say("report.proof.worked_out", facts=what) if facts[1:] else what,
            figure.text if figure.verdict else words.figure(facts[0].quantity),
            each(self._when, "clause"),
            each(self._method, "sentence"),
            "\n".join(words.say("report.labelled", label=self._name(term), text=term.quantity) for term in terms),
            figure.verdict,
        )

    def _name(self, fact: Fact) -> str:
        finding = self._finding(fact)
        return self._words.text(finding.title) if finding else prose.describe(fact, self._words, self._analysis.period)

    def _when(self, fact: Fact) -> str:
        words, day, period = self._words, fact.subject.day, fact.subject.week or fact.period
        if day:
            return words.day(day, year=True)
        if fact.form == "level" or fact.flow == "stock":
            return self._period(period)
        other = compared_periods(period)[fact.span]
        return words.say("report.proof.against", period=self._period(period), other=self._period(other))

    def _method(self, fact: Fact) -> str:
        words = self._words
        if finding := self._finding(fact):
            methods = entry(words.language, "report.proof.of_finding")
            ground = finding.grounds.get(fact.measure)
            if own := methods.get(f"{finding.rule} {fact.measure}"):
                return str(own)
            return self._method(ground) if isinstance(ground, Fact) else prose.method(fact, words)
        method = prose.method(fact, words)
        if (fact.measure, fact.form) != ("net", "level"):
            return method
        return words.say("report.sentence_separator").join([method, self._source_of_net])

    @cached_property
    def _source_of_net(self) -> str:
        sheets = [sheet for sheet in self._analysis.ledger.sheets if sheet.rows.counted and "gross" in sheet.columns]
        worked_out = [sheet for sheet in sheets if "net" not in sheet.columns]
        source = "own" if not worked_out else "weighed" if worked_out == sheets else "either"
        return self._words.say(f"report.proof.net.{source}")

    def _terms(self, fact: Fact) -> Iterator[Fact]:
        """What a percentage or a change was worked out from."""
        book, subject = self._analysis.book, fact.subject
        bulk = "closing" if fact.flow == "stock" else "net"
        if fact.form != "level" and fact.left_out:
            terms = self._like_for_like(fact)
        elif fact.form != "level":
            earlier = ("opening", subject, "current") if fact.flow == "stock" else (fact.measure, subject, fact.span)
            terms = [book.get(fact.flow, fact.measure, subject), book.get(fact.flow, *earlier)]  # type: ignore[arg-type]
        elif fact.measure == "share":
            terms = [book.get(fact.flow, bulk, subject, fact.span), book.get(fact.flow, bulk, span=fact.span)]
        elif fact.measure == "plan_progress":
            terms = [
                book.get(book.purchases, "net", subject, fact.span),
                book.get("intake", "plan", subject, fact.span),
            ]
        elif fact.measure == "capacity_used":
            terms = [book.get("stock", "closing", subject), book.get("stock", "capacity", subject)]
        else:
            return
        if fact.period in (book.period, book.cumulative) and all(terms):
            yield from filter(None, terms)

    def _like_for_like(self, fact: Fact) -> list[Fact | None]:
        """The book's levels hold every site, so those of the sites compared come from the change and its percentage."""
        forms: tuple[Form, ...] = ("change", "change_pct")
        change, percent = (self._analysis.book.get(fact.flow, fact.measure, fact.subject, fact.span, f) for f in forms)
        if not (change and percent and percent.value):
            return []
        before = replace(change, form="level", value=100 * change.value / percent.value)
        return [replace(before, span="current", value=before.value + change.value), before]
