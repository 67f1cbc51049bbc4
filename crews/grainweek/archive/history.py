"""What readers have been told of each period, and so which corrections they are owed."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from grainweek.archive import corrections
from grainweek.archive.stored import Basis, Correction, Json, Manifest, StatedFigures
from grainweek.period import Period

_PERIODS_COMPARED = 53
# Other files with fewer of a period's loads than this are a part of it, not a mended copy.
_SHARE_OF_THE_WHOLE = 0.75
_MOST_DAYS_MENDED = 2
_MOST_STRUCK_OUT = 4  # in a quiet week, even a few voided loads are a large share


@dataclass(frozen=True)
class StoredReport:
    """One period's folder."""

    folder: Path
    report: Json
    manifest: Manifest

    @property
    def period(self) -> Period:
        return Period.from_label(self.folder.name)

    @property
    def own(self) -> StatedFigures:
        """What it says of its own period."""
        report = self.report
        errors = [problem for problem in report["problems"] if problem.get("severity") == "error"]
        rejected = sum(bool(error.get("row")) for error in errors)
        basis = self.manifest.basis or Basis(
            inputs=len(report["inputs"]),
            sites=sum(bool(site.get("reported")) for site in report["sites"].values()),
            unread=len(errors) - rejected + len(report["doubts"]),
            rejected=rejected,
        )
        figures = {part: {key: report[part][key] for key in ("total", "by_grain")} for part in corrections.PARTS}
        return StatedFigures(
            figures=figures, basis=basis, partial=report["period"]["partial"], at=self.manifest.written_at
        )

    @property
    def stated(self) -> dict[str, StatedFigures]:
        """All that its files now say, by the period that it is about."""
        told = {
            label: StatedFigures(figures=each.after, basis=each.basis or self.own.basis, at=each.told_at)
            for label, each in self.manifest.corrections.items()
        }
        return told | {self.folder.name: self.own}

    @property
    def gave_no_figures(self) -> bool:
        """Whether readers had it before any of the period's tickets had come."""
        heard = self.heard.get(self.folder.name, self.own)
        return heard.partial and not _loads(heard)

    @property
    def heard(self) -> dict[str, StatedFigures]:
        return self.stated if self.manifest.heard is None else self.manifest.heard


@dataclass(frozen=True)
class Restatements:
    """`withheld` are the periods whose figures differ now, but from less input than they were published with.

    `gone` are the earlier ones whose tickets the ledger has lost, though the period's stock or totals span them.
    """

    told: dict[str, Correction]
    withheld: list[Period]
    gone: list[Period]


def restate(
    period: Period,
    reports: Sequence[StoredReport],
    now: Callable[[Period], StatedFigures | None],
    sends: bool,
    counted_from: date,
) -> Restatements:
    """What `period`'s report has to tell. Where a depot `sends` its reports, only what was delivered has been told.

    Its stock or its season is `counted_from` that day.
    """
    own = next((each for each in reports if each.period == period), None)
    repeated = own.manifest.corrections if own else {}
    recent = {period.label, *repeated, *(each.folder.name for each in reports[-_PERIODS_COMPARED:])}
    found = Restatements({}, [], [])
    for stored in (each for each in reports if each.folder.name in recent):
        label = stored.folder.name
        known = _last_told(stored, [stored] if stored is own else reports, sends)
        if known is None:
            continue
        today = now(stored.period)
        answered = today and today.basis.unread < known.basis.unread
        if today is None or (today.partial and not known.partial and not answered):
            # The period's files have been put away, which is news only where this report still needs them.
            found.withheld.extend([period] if stored is own and _loads(known) else [])
            spanned = counted_from <= (stored.period.start if today else stored.period.end) < period.start
            lost = min(_loads(known), _loads(stored.own)) - (_loads(today) if today else 0)
            found.gone.extend([stored.period] if spanned and lost > 1 else [])  # one may have had a mistyped date
            continue
        if is_short_of(today, known):
            shown = [known] if stored is own else [known, stored.own]
            differs = all(corrections.changes(each.figures, today.figures) for each in shown)
            left_behind = stored.period.end < counted_from <= period.start
            found.withheld.extend([stored.period] if differs and not left_behind else [])
            continue
        if stored is own and stored.gave_no_figures:
            continue
        was_partial = known.partial or today.basis.sites > known.basis.sites > 0 or _was_short(known, today)
        before = known.figures
        changed = bool(corrections.changes(before, today.figures))
        # A report that is written again goes on telling what it told, unless that was delivered and has changed since.
        earlier = None if sends and changed else repeated.get(label)
        if earlier and not corrections.changes(earlier.after, known.figures):
            before, was_partial = earlier.before, earlier.was_partial
        elif not changed:
            continue
        found.told[label] = Correction(
            before=before, after=today.figures, was_partial=was_partial, told_at=time.time(), basis=today.basis
        )
    return found


def is_short_of(now: StatedFigures, then: StatedFigures) -> bool:
    """Whether `now` lacks some of the input that `then` had, so that a difference between them proves nothing."""
    new, old = now.basis, then.basis
    if new.unread > old.unread or new.rejected > old.rejected or new.openings < old.openings or is_part_of(now, then):
        return True
    lost = _loads(then) - _loads(now) - max(new.uncounted - old.uncounted, 0)
    many = lost > _MOST_STRUCK_OUT and _loads(now) < _SHARE_OF_THE_WHOLE * _loads(then)
    # Mending one ticket's date, or deleting it, may take a whole day or file out of a period.
    shrunk = lost > 1 and (new.files < old.files or new.reach < old.reach)
    gone = lost > 0 and (new.sites < old.sites or (new.files < old.files and new.inputs < old.inputs))
    return many or shrunk or gone or _lost_earlier_days(new, old)


def _lost_earlier_days(new: Basis, old: Basis) -> bool:
    """A period's closing stock rests on every load since the book's start."""
    spans_as_much = new.booked_from and old.booked_from and new.booked_from <= old.booked_from
    return bool(spans_as_much) and old.booked_days - new.booked_days > _MOST_DAYS_MENDED


def is_part_of(now: StatedFigures, then: StatedFigures) -> bool:
    """Whether `now` comes from other paths than `then`, which hold only some of its data."""
    new, old = now.basis, then.basis
    fewer = new.inputs < old.inputs or new.sites < old.sites or _loads(now) < _SHARE_OF_THE_WHOLE * _loads(then)
    return new.source not in ("", old.source) and fewer


def _was_short(then: StatedFigures, now: StatedFigures) -> bool:
    return is_part_of(then, now) or (then.basis.unread > now.basis.unread and _loads(then) < _loads(now))


def _loads(statement: StatedFigures) -> int:
    totals = ((statement.figures.get(flow) or {}).get("total") or {} for flow in ("intake", "outbound"))
    return sum(total.get("tickets") or 0 for total in totals)


def _last_told(about: StoredReport, tellers: Sequence[StoredReport], sends: bool) -> StatedFigures | None:
    """None while all that readers have was written before the period was over."""
    told = [statement for teller in tellers for statement in _told_by(teller, about, sends)]
    last = max(reversed(told), key=lambda statement: statement.at, default=about.own)
    return None if last.partial and last.at and date.fromtimestamp(last.at) <= about.period.end else last


def _told_by(teller: StoredReport, about: StoredReport, sends: bool) -> Iterator[StatedFigures]:
    label, period, other = about.folder.name, about.period, teller.period
    if heard := teller.heard.get(label):
        yield heard
    if sends or label not in teller.manifest.corrections.keys() | {teller.folder.name}:
        return
    # On paper, a correction reaches those who read the next report of the same kind, or any week's.
    same_readers = other.is_week or (not period.is_week and other.is_month == period.is_month)
    stated = teller.stated[label]
    if same_readers and other >= period and not (heard and is_short_of(stated, heard)):
        yield stated
