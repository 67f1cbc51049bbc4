"""What takes a placeholder's place: a figure, a row's label, a date or the report's prose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from grainweek.analysis.dimensions import DIMENSIONS, Dimension
from grainweek.analysis.phrases import Phrase, PhraseLexicon, PhraseValue, PhraseValues, RepeatedRow, parse
from grainweek.locales import Message, entry
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.report.contents import Report
from grainweek.report.document import UNKNOWN, Number
from grainweek.report.query_table import label_name
from grainweek.typed import folded
from grainweek.wording import number, usual_decimals

_MOST_FINDINGS = 10
_SITE, _BIN = DIMENSIONS["site"], DIMENSIONS["bin"]


@dataclass(frozen=True)
class Filling:
    """`value` is for a cell with a number format of its own, and `rounded` for one that shows every digit."""

    text: str
    value: float | None = None
    rounded: float | None = None
    is_percent: bool = False


DASH = Filling(UNKNOWN)


class Fillings:
    """One report's, for all its forms. Any method raises UserError for a placeholder that is at fault."""

    def __init__(self, report: Report) -> None:
        self._report, self._words, analysis = report, report.words, report.analysis
        self.values = PhraseValues(analysis)
        self.lexicon = PhraseLexicon(analysis.figures, analysis.period, [section.title for section in report.published])
        self.phrase: Callable[[str], Phrase] = cache(partial(parse, lexicon=self.lexicon))

    def of(self, phrase: Phrase, row: RepeatedRow | None, beside: Sequence[Phrase]) -> Filling:
        """`beside` are the other phrases of its paragraph or cell."""
        if phrase.each:
            if row is None:
                raise UserError(Message("forms.each_elsewhere"))
            return self._labels([key for key in phrase.each if not (beside and key in row.named)], row)
        of_row = [key for key in phrase.names if row and key in (*row.each.each, *row.labels)]
        if row and of_row and not (phrase.text and of_row[0].is_time):
            return self._labels(of_row[:1], row)
        if phrase.section:
            return self._section(phrase.section)
        if phrase.text:
            return self._text(phrase, row, beside)
        if phrase.names:
            return self._without_row(phrase.names)
        found = None if row and not row.labels else self.values.of(phrase, row)
        return self._figure(found, phrase) if found else DASH

    def _figure(self, found: PhraseValue, phrase: Phrase) -> Filling:
        if phrase.decimals is not None:
            decimals = kept = phrase.decimals
        else:
            decimals = usual_decimals(found.unit, found.weight)
            if phrase.scale > 1 and found.unit not in ("percent", "points"):
                decimals = 4 if found.weight == "t" else 2
            # A cell that formulas add up keeps every kilogram and every fen.
            kept = decimals + (found.unit in ("kg", "money_per_kg")) + len(str(phrase.scale)) - 1
        size = abs(found.value) if phrase.in_words else found.value
        is_scale_weight = (found.unit, found.weight, phrase.decimals) == ("kg", "kg", None)
        text = number(size, decimals) if is_scale_weight else str(Number(size, decimals))
        if phrase.in_words:
            falls = found.value < 0 and round(size, decimals) > 0
            text = self._words.say("forms.change.less" if falls else "forms.change.more", figure=text)
            return Filling(self._words.say("forms.change.alike", change=text) if found.like_for_like else text)
        rounded = float(number(found.value, kept).replace(",", ""))
        exact = round(found.value, 9) if phrase.decimals is None else rounded
        return Filling(text, exact, rounded, found.unit in ("percent", "points"))

    def _labels(self, dimensions: list[Dimension], row: RepeatedRow) -> Filling:
        if dimensions and not row.labels:
            return DASH
        site_unseen = _SITE in row.labels and _SITE not in (*row.each.each, *row.named)
        if site_unseen and _BIN in dimensions and self.values.sites_with(row.labels[_BIN])[1:]:
            dimensions = [_SITE, *dimensions]
        return Filling(" ".join(self._label(dimension, row) for dimension in dimensions))

    def _label(self, dimension: Dimension, row: RepeatedRow) -> str:
        label, words = row.labels[dimension], self._words
        if isinstance(label, Period) and label.is_month:
            month = entry(words.language, "common.months")[label.start.month - 1]
            return words.say("forms.month", year=label.start.year, month=month)
        if dimension.is_time:
            return words.text(row.days)
        return label_name(dimension, label, words) or words.say("forms.blank")

    def _without_row(self, names: Sequence[Dimension]) -> Filling:
        sites = list(filter(None, self._report.analysis.figures.engine.labels(_SITE)))
        if _SITE in names and len(sites) == 1:
            return Filling(self._words.text(sites[0]))
        raise UserError(Message("forms.which_date" if names[0].is_time else "forms.needs_row"))

    def _section(self, title: str) -> Filling:
        texts = [each.text for each in self._report.published if folded(each.title) == folded(title)]
        if not texts:
            self.values.levels.caution(Message("forms.no_section", title=title))
        return self._lines(texts)

    def _text(self, phrase: Phrase, row: RepeatedRow | None, beside: Sequence[Phrase]) -> Filling:
        report, words = self._report, self._words
        match phrase.text:
            case "summary":
                return self._lines([report.summary.text] if report.summary else [])
            case "notes":
                return self._lines([each.text for each in report.published if each.written_by == "person"])
            case "notices":
                return self._lines([each.message for each in report.notices if each.for_director] or [_NONE])
            case "findings":
                return self._findings()
            case "depot":
                if not words.settings.name:
                    self.values.levels.caution(Message("forms.no_name"))
                return self._lines([words.settings.name or UNKNOWN])
            case "today":
                return Filling(words.day(report.analysis.figures.today, year=True))
            case "number":
                if row is None:
                    raise UserError(Message("forms.needs_row"))
                return _whole(row.number) if row.labels else DASH
        days = self.values.days(phrase, row)
        return self._date(phrase.text, days, any(each.text == "week" for each in beside)) if days else DASH

    def _date(self, part: str | None, days: Period, with_week: bool) -> Filling:
        words, end = self._words, days.end
        # The last week of 2026 ends in 2027, and is still 2026's.
        year, week, _ = end.isocalendar()
        numbers = {"year": year if with_week else end.year, "month": end.month, "day": end.day, "week": week}
        if part in numbers:
            return _whole(numbers[part])
        if part == "weekday":
            return Filling(words.weekday(end))
        if part == "period" and days.length > 1:
            return Filling(words.say("common.dates", start=words.day(days.start, True), end=words.day(end, True)))
        return Filling(words.day(days.start if part == "start" else end, year=True))

    def _findings(self) -> Filling:
        analysis = self._report.analysis
        found = [each.finding for each in self._report.findings.open if each.finding.severity != "note"]
        lines: list[object] = [f"{number}. {self._words.text(each)}" for number, each in enumerate(found, 1)]
        if len(lines) > _MOST_FINDINGS:
            lines[_MOST_FINDINGS:] = [Message("forms.more_findings", count=len(lines) - _MOST_FINDINGS)]
        return self._lines(lines or ([_NONE] if len(analysis.period_tickets) else []))

    def _lines(self, texts: Sequence[object]) -> Filling:
        lines = [line.strip() for text in texts for line in self._words.text(text).splitlines()]
        return Filling("\n".join(filter(None, lines)) or UNKNOWN)


_NONE = Message("forms.none")


def _whole(value: int) -> Filling:
    return Filling(str(value), value, value)
