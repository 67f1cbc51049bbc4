"""What a page shows when a figure is opened: what it is, how it was computed, and the rows behind it."""

from typing import Any

from grainweek import prose
from grainweek.analysis import Analysis
from grainweek.facts import Fact
from grainweek.problems import Place
from grainweek.report.places import SheetRows, rows_of_places, rows_of_tickets, shorten
from grainweek.wording import Wording

# For a whole page. A range takes at most 17 bytes, so this keeps it under 2 MB.
_MOST_RANGES = 80_000


class Evidence:
    """Collects the figures as the page is laid out. Figures with the same rows share one list of them."""

    def __init__(self, analysis: Analysis, words: Wording) -> None:
        self._analysis = analysis
        self._words = words
        self._facts: dict[Fact, int] = {}

    def number(self, fact: Fact) -> int:
        return self._facts.setdefault(fact, len(self._facts))

    def data(self) -> dict[str, Any]:
        words = self._words
        findings = {finding.id: finding for finding in self._analysis.book.findings}
        numbers: dict[object, int] = {}
        lists: list[list[SheetRows]] = []
        figures = []
        for fact in self._facts:
            finding = findings.get(fact.subject.finding or "")
            sheets = rows_of_places(finding.rows) if finding else rows_of_tickets(self._analysis.tickets_behind(fact))
            key = tuple((sheet.place, sheet.firsts.tobytes(), sheet.lasts.tobytes()) for sheet in sheets)
            if numbers.setdefault(key, len(lists)) == len(lists):
                lists.append(sheets)
            figures.append(
                {
                    "what": words.text(finding.title if finding else prose.describe(fact, words)),
                    "value": words.figure(fact.quantity),
                    "when": self._when(fact),
                    "how": words.text(prose.method(fact, words)),
                    "rows": numbers[key],
                }
            )
        return {"figures": figures, **self._packed(lists)}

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
