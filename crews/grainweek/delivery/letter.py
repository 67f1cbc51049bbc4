"""What is sent, whatever the channel, and how it is cut to a chat's size."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, Literal

from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import NoticeKind, Problem, UserError
from grainweek.wording import Wording

Reason = Literal["no_tickets", "unreadable", "failed", "held"]

ATTACHED_FORMATS = ("docx", "xlsx")
OFFICE_TYPES = {
    ".docx": "vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".xlsx": "vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".docm": "vnd.ms-word.document.macroEnabled.12",
    ".xlsm": "vnd.ms-excel.sheet.macroEnabled.12",
}

_MOST_LISTED = 10
_MOST_CAUSES = 3
# Notices that readers get besides those that need a look.
_CORRECTIONS = {NoticeKind.CORRECTED, NoticeKind.CORRECTED_TOO, NoticeKind.COMPLETED}
_QUALIFY_FIGURES = {
    *_CORRECTIONS,
    NoticeKind.ASSUMED,
    NoticeKind.UNFINISHED,
    NoticeKind.PARTIAL,
    NoticeKind.DAYS_MISSING,
    NoticeKind.GAP,
    NoticeKind.IMPOSSIBLE_EARLIER,
    NoticeKind.SILENT_SITES,
    NoticeKind.SILENT_SITE_SINCE,
}
_TRADE_FIGURES = ("tickets", "net_kg", "settled_kg", "standard_kg", "amount", "moisture_pct")
_STOCK_FIGURES = (
    *("opening_kg", "in_kg", "out_kg", "transfers_kg", "adjustments_kg", "closing_kg"),
    *("opened_kg", "cumulative_net_kg"),
)
# A full stop ends a sentence only before a capital, so that 1,234.5 and No. 3 stay whole.
_SENTENCE = re.compile(r".*?(?:[。！？\n]+[”’）]*|[.!?]+[\"')]*\s+(?=[A-Z])|\Z)", re.DOTALL)


class SampleNotSent(UserError):
    """Nobody should take the sample for their depot."""

    def __init__(self, language: Language | None = None) -> None:
        super().__init__(Message("delivery.sample"), language=language)


@dataclass(frozen=True)
class Letter:
    """`alerts` qualify the summary and `items` are to be checked. `figures` tells a corrected report from a rerun.

    `corrections` are among the alerts. No later letter repeats them, so they are the last to be cut.
    """

    kind: Literal["report", "trial"] | Reason
    wording: Wording
    title: str
    summary: str
    alerts: Sequence[str] = ()
    items: Sequence[str] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    figures: str = ""
    corrections: Collection[str] = ()

    def text(self, limit: int = 1_000_000, size: Callable[[str], int] = len) -> str:
        """As much as fits in whole sentences and items. The summary yields last, unless it takes most of the room."""
        sentences = [sentence for sentence in _SENTENCE.findall(self.summary) if sentence]
        kept = [line for at, line in enumerate(self.alerts) if at < _MOST_LISTED or line in self.corrections]
        listed = (kept, self.items[:_MOST_LISTED])
        alerts, items = ([line for line in lines if size(line) < limit / 2] for lines in listed)
        while size(text := self._laid_out("".join(sentences), alerts, items)) > limit and (
            sentences or alerts or items
        ):
            others = [line for line in alerts if line not in self.corrections]
            if size("".join(sentences)) > limit * 2 / 3 or not (alerts or items):
                sentences.pop()
            elif items and len(items) >= len(others):
                items.pop()
            elif not others and sentences[1:]:
                sentences.pop()
            else:
                alerts.remove((others or alerts)[-1])
        return text

    def _laid_out(self, summary: str, alerts: list[str], items: list[str]) -> str:
        say = self.wording.say
        whole = (summary, len(alerts), len(items)) == (self.summary, len(self.alerts), len(self.items))
        heading = [say("delivery.items", count=len(self.items))] if self.items else []
        blocks = [
            self.title,
            summary.strip(),
            "\n".join(say("delivery.alert", text=alert) for alert in alerts),
            "\n".join(heading + [f"{number}. {item}" for number, item in enumerate(items, 1)]),
            "" if whole else say("delivery.shortened" if self.kind == "report" else "delivery.shortened_notice"),
        ]
        return "\n\n".join(filter(None, blocks))


def report_letter(files: Mapping[str, bytes], wording: Wording) -> Letter:
    """From a report's files by name. Raises SampleNotSent."""
    report = json.loads(files["report.json"])
    if report["sample"]:
        raise SampleNotSent(wording.language)
    period = Period.from_label(report["period"]["label"])
    return Letter(
        "report",
        wording,
        _title(period, wording),
        report["summary"],
        alerts=[
            _one_line(notice["text"])
            for notice in report["notices"]
            if notice["needs_look"] or notice["kind"] in _QUALIFY_FIGURES
        ],
        # A chat has room for few, so no lesser finding crowds out a serious one.
        items=[
            _one_line(finding["text"])
            for severity in ("serious", "check")
            for finding in report["findings"]
            if finding["severity"] == severity
        ],
        files={
            f"{name.stem}-{period.label}{name.suffix}": files[str(name)]
            for name in sorted(map(PurePath, files), key=lambda name: (name.stem != "report", name))
            if name.suffix.lower() in OFFICE_TYPES and (name.stem == "report" or wording.settings.delivery.attach_forms)
        },
        figures=figures_digest(report),
        corrections=[_one_line(notice["text"]) for notice in report["notices"] if notice["kind"] in _CORRECTIONS],
    )


def figures_digest(report: Mapping[str, Any]) -> str:
    """What receipts know a report by. Were a key added to it, every report would go out once more."""

    def only(keys: Sequence[str], figures: Mapping[str, Any]) -> dict[str, Any]:
        return {key: figures[key] for key in keys if key in figures}

    def by_grain(keys: Sequence[str], part: str) -> dict[str, Any]:
        return {grain: only(keys, figures) for grain, figures in report[part]["by_grain"].items()}

    trade = [
        {"total": only(_TRADE_FIGURES, report[flow]["total"]), "by_grain": by_grain(_TRADE_FIGURES, flow)}
        for flow in ("intake", "outbound")
    ]
    stock = {"basis": report["stock"]["basis"], "by_grain": by_grain(_STOCK_FIGURES, "stock")}
    return digest(json.dumps([*trade, stock], sort_keys=True))


def notice_letter(reason: Reason, period: Period, wording: Wording, causes: Sequence[Problem | Message] = ()) -> Letter:
    """Says why there is no report, so that silence never has to be interpreted."""
    title = wording.say("delivery.no_report", title=_title(period, wording))
    alerts = [_one_line(wording.text(cause)) for cause in causes[:_MOST_CAUSES]]
    return Letter(reason, wording, title, wording.say(f"delivery.notice.{reason}", dates=period), alerts)


def trial_letter(wording: Wording) -> Letter:
    """Its title holds the same keywords as a report's, so that a bot's guard is tried too."""
    title = _one_line(wording.say("delivery.title.trial", depot=(wording.settings.name or "")[:80]))
    return Letter("trial", wording, title, wording.say("delivery.trial"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _title(period: Period, wording: Wording) -> str:
    key = "delivery.title.week" if period.is_week else "delivery.title.other"
    return _one_line(wording.say(key, depot=(wording.settings.name or "")[:80], period=wording.period(period)))


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
