"""Takes a letter to each channel where it has not yet arrived."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grainweek.delivery.bots import Bot, DingTalk, Feishu, Slack, WeCom
from grainweek.delivery.channel import Channel, Failure
from grainweek.delivery.letter import Letter, digest, trial_letter
from grainweek.delivery.mail import Email
from grainweek.delivery.receipts import UNKNOWN, Arrival, Receipt
from grainweek.locales import Message
from grainweek.wording import Wording

CHANNELS: dict[str, type[Email] | type[Bot]] = {
    "email": Email,
    "wecom": WeCom,
    "dingtalk": DingTalk,
    "feishu": Feishu,
    "slack": Slack,
}
NO_CHANNEL = Message("delivery.no_channel", variables=[channel.variable for channel in CHANNELS.values()])
PAUSES = (2.0, 8.0)
_LONGEST_PAUSE = 60


@dataclass(frozen=True)
class ChannelResult:
    """What happened on one channel. A dry run gives the `preview` of what would go."""

    channel: str
    result: Message
    failed: bool = False
    preview: str | None = None
    sent: bool = False  # just now

    @property
    def message(self) -> Message:
        return Message("delivery.outcome", channel=Message(f"delivery.channel.{self.channel}"), result=self.result)


def configured(environment: Mapping[str, str]) -> list[str]:
    return [name for name, channel in CHANNELS.items() if environment.get(channel.variable, "").strip()]


def deliver(
    letter: Letter, folder: Path, environment: Mapping[str, str], *, dry_run: bool = False, again: bool = False
) -> Iterator[ChannelResult]:
    """Receipts are kept in the period's `folder`, whose archive the caller has locked."""
    for name in configured(environment):
        try:
            channel = CHANNELS[name](environment, letter.wording.settings.delivery)
            yield _Dispatch(name, channel, letter, _receipt_file(folder, name), again).run(dry_run)
        except Failure as failure:
            yield _failed(name, failure.message)


def try_channel(name: str, environment: Mapping[str, str], wording: Wording) -> ChannelResult:
    """One short message, with one try and no receipt."""
    if name not in configured(environment):
        return _failed(name, Message("delivery.not_set"))
    letter = trial_letter(wording)
    try:
        channel = CHANNELS[name](environment, wording.settings.delivery)
        list(channel.send(letter, channel.parts(letter)))
    except Failure as failure:
        return _failed(name, failure.message)
    return ChannelResult(name, Message("delivery.trial_sent"))


def receipt_status(folder: Path, environment: Mapping[str, str], figures: str | None) -> Iterator[ChannelResult]:
    """For each channel that is set or has a receipt. `figures` is the digest of the report that is written now."""
    for name in CHANNELS:
        if name in configured(environment) or _receipt_file(folder, name).is_file():
            try:
                yield _status(name, Receipt.read(_receipt_file(folder, name)), figures)
            except Failure as failure:
                yield _failed(name, failure.message)


def delivered_since(folder: Path, environment: Mapping[str, str], moment: datetime) -> bool:
    """Whether a period's report has, since then, arrived whole on every channel that is set."""
    try:
        times = [Receipt.read(_receipt_file(folder, name)).delivered for name in configured(environment)]
    except Failure:
        return False
    return all(at and at.timestamp() >= moment.timestamp() for at in times)


def _status(name: str, receipt: Receipt, figures: str | None) -> ChannelResult:
    if receipt.failure:
        return _failed(name, receipt.failure)
    if receipt.unconfirmed:
        return ChannelResult(name, Message("delivery.unconfirmed"), failed=True)
    if receipt.delivered:
        latest = [arrival for arrival in receipt.arrived["report"].values() if arrival.at == receipt.delivered]
        same = figures is None or any(arrival.figures == figures for arrival in latest)
        key = "delivery.delivered" if same else "delivery.delivered_earlier"
        return ChannelResult(name, Message(key, when=f"{receipt.delivered:%Y-%m-%d %H:%M}"))
    return ChannelResult(name, Message("delivery.only_notice" if receipt.arrived else "delivery.unsent"))


def _failed(name: str, cause: Message | str) -> ChannelResult:
    return ChannelResult(name, Message("delivery.failed", cause=cause), failed=True)


def _receipt_file(folder: Path, name: str) -> Path:
    return folder / "receipts" / f"{name}.json"


class _Dispatch:
    """One letter on one channel. Other figures make another report; other words alone go only when asked `again`."""

    def __init__(self, name: str, channel: Channel, letter: Letter, path: Path, again: bool) -> None:
        self.name, self.channel, self.letter, self.path = name, channel, letter, path
        self.receipt = Receipt.read(path)
        # Someone who has the report needs no notice that a later run could not write it.
        self.earlier = self.receipt.arrived.get(letter.kind, {}) | self.receipt.arrived.get("report", {})
        self.summary, self.identity = digest(letter.summary), f"{letter.kind} {letter.figures}"
        self.pending = [part for part in channel.parts(letter) if again or self._lacks(part)]

    def run(self, dry_run: bool) -> ChannelResult:
        if not self.pending:
            # As when a refused address has since been taken off the list.
            if self.letter.kind == "report" and not self.receipt.delivered and not dry_run:
                self.receipt.unconfirmed, self.receipt.failure = None, None
                self.receipt.save(self.path)
            last = max(self.earlier.values(), key=lambda arrival: arrival.at)
            reworded = self.letter.kind == "report" and last.summary != self.summary
            when = f"{last.at:%Y-%m-%d %H:%M}"
            return ChannelResult(self.name, Message("delivery.reworded" if reworded else "delivery.already", when=when))
        parts = [Message("delivery.message") if part == "message" else part for part in self.pending]
        if dry_run:
            preview = self.channel.preview(self._marked())
            return ChannelResult(self.name, Message("delivery.would_send", parts=parts), preview=preview)
        self._send_with_retries()
        if not self.receipt.save(self.path):
            return ChannelResult(self.name, Message("delivery.no_receipt", file=self.path), failed=True)
        return ChannelResult(self.name, Message("delivery.sent", parts=parts), sent=True)

    def _lacks(self, part: str) -> bool:
        arrival = self.earlier.get(part)
        return arrival is None or (self.letter.kind == "report" and arrival.figures != self.letter.figures)

    def _send_with_retries(self) -> None:
        # A notice that arrives does not make up for a report that did not.
        begun = "report" in self.receipt.arrived or (self.receipt.unconfirmed or "").startswith("report")
        kept = begun and self.letter.kind != "report"
        after = (self.receipt.unconfirmed, self.receipt.failure) if kept else (None, None)
        for pause in (*PAUSES, None):
            letter, unconfirmed = self._marked(), self.receipt.unconfirmed
            self.receipt.unconfirmed = self.identity
            self.receipt.save(self.path)
            try:
                for part in self.channel.send(letter, list(self.pending)):
                    self._note_arrival(part)
            except Failure as failure:
                self.receipt.unconfirmed = self.identity if failure.unsure else unconfirmed
                self.receipt.failure = letter.wording.text(failure.message)
                self.receipt.save(self.path)
                if pause is None or not failure.passing:
                    raise
                time.sleep(min(max(pause, failure.wait), _LONGEST_PAUSE))
            else:
                self.receipt.unconfirmed, self.receipt.failure = after
                return

    def _note_arrival(self, part: str) -> None:
        now = datetime.now().astimezone(self.letter.wording.settings.timezone).replace(microsecond=0)
        arrival = Arrival(at=now, figures=self.letter.figures, summary=self.summary)
        self.receipt.arrived.setdefault(self.letter.kind, {})[part] = arrival
        self.pending.remove(part)
        self.receipt.save(self.path)

    def _marked(self) -> Letter:
        """Readers who may get a second message for one period are told why."""
        earlier = [self.earlier[part] for part in self.pending if part in self.earlier]
        if any((one.figures, one.summary) != (self.letter.figures, self.summary) for one in earlier):
            mark = "revised"
        elif earlier or self.receipt.unconfirmed in (self.identity, UNKNOWN):
            mark = "repeat"
        elif (self.receipt.unconfirmed or "").startswith(self.letter.kind):  # other figures may have arrived
            mark = "revised"
        else:
            return self.letter
        return replace(self.letter, title=self.letter.wording.say(f"delivery.mark.{mark}", title=self.letter.title))
