"""What a page shows when a figure is opened: what it is, how it was computed, and the rows behind it."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from grainweek import prose
from grainweek.analysis import Analysis
from grainweek.facts import Fact
from grainweek.problems import Place
from grainweek.report.document import Figure
from grainweek.report.places import SheetRows, rows_of_places, rows_of_tickets, shorten
from grainweek.wording import Wording

# For a whole page. A range takes at most 17 bytes, so this keeps it under 2 MB.
_MOST_RANGES = 80_000
_MOST_NAMED = 4  # of the facts behind one figure


class Evidence:
    """Collects the figures as the page is laid out. Figures with the same rows share one list of them."""

    def __init__(self, analysis: Analysis, words: Wording) -> None:
        self._analysis = analysis
        self._words = words
        self._findings = {finding.id: finding for finding in analysis.book.findings}
        self._figures: dict[Figure, int] = {}

    def number(self, figure: Figure) -> int:
        return self._figures.setdefault(figure, len(self._figures))

    def data(self) -> dict[str, Any]:
        numbers: dict[object, int] = {}
        lists: list[list[SheetRows]] = []
        list_of: dict[tuple[Fact, ...], int] = {}
        for facts in dict.fromkeys(figure.facts for figure in self._figures):
            sheets = self._rows(facts)
            key = tuple((sheet.place, sheet.firsts.tobytes(), sheet.lasts.tobytes()) for sheet in sheets)
            list_of[facts] = numbers.setdefault(key, len(lists))
            if list_of[facts] == len(lists):
                lists.append(sheets)
        figures = [{**self._explained(figure), "rows": list_of[figure.facts]} for figure in self._figures]
        return {"figures": figures, **self._packed(lists)}

    def _rows(self, facts: Sequence[Fact]) -> list[SheetRows]:
        findings = [self._findings.get(fact.subject.finding or "") for fact in facts]
        if all(findings):
            return rows_of_places(place for finding in findings if finding for place in finding.rows)
        return rows_of_tickets(pd.concat([self._analysis.tickets_behind(fact) for fact in facts]))

    def _explained(self, figure: Figure) -> dict[str, str]:
        words = self._words

        def each(word: Callable[[Fact], str], separator: str) -> str:
            texts = dict.fromkeys(words.text(word(fact)) for fact in figure.facts[:_MOST_NAMED])
            more = ["…"] if len(figure.facts) > _MOST_NAMED and len(texts) == _MOST_NAMED else []
            return words.say(f"report.{separator}_separator").join([*texts, *more])

        what = each(self._name, "clause")
        return {
            "what": words.say("report.proof.worked_out", facts=what) if len(figure.facts) > 1 else what,
            "value": figure.text if figure.verdict else words.figure(figure.facts[0].quantity),
            "when": each(self._when, "clause"),
            "how": each(lambda fact: prose.method(fact, words), "sentence"),
            "verdict": figure.verdict,
        }

    def _name(self, fact: Fact) -> str:
        finding = self._findings.get(fact.subject.finding or "")
        return self._words.text(finding.title) if finding else prose.describe(fact, self._words, self._analysis.period)

    def _when(self, fact: Fact) -> str:
        words, day, period = self._words, fact.subject.day, fact.subject.week or fact.period
        if day:
            return words.day(day, year=True)
        if fact.form == "level" or fact.flow == "stock":
            return words.period(period)
        other = period.last_year() if fact.span == "last_year" else period.previous()
        return words.say("report.proof.against", period=words.period(period), other=words.period(other))

    def _packed(self, lists: list[list[SheetRows]]) -> dict[str, Any]:
        """The short lists go in whole, and the long ones share what room is left."""
        words = self._words
        sizes = [sum(len(sheet.firsts) for sheet in sheets) for sheets in lists]
        places: dict[Place, int] = {}
        packed = {}
        room = _MOST_RANGES
        for done, at in enumerate(sorted(range(len(lists)), key=sizes.__getitem__)):
            share = min(sizes[at], room // (len(lists) - done))
            room -= share
            kept, left_off = shorten(lists[at], share)
            count = sum(sheet.count for sheet in lists[at])
            packed[at] = {
                "count": words.say("report.proof.count", count=count, rows=f"{count:,}") if count else "",
                "sheets": [[places.setdefault(sheet.place, len(places)), sheet.ranges()] for sheet in kept],
                "more": words.say("report.more_rows", count=f"{left_off:,}") if left_off else "",
            }
        return {"rows": packed, "places": [words.text(place) for place in places]}
