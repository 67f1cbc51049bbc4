"""One period's report, or else a notice that says why there is none, goes out and is accounted for."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field

from grainweek.analysis.privacy import DiscreetWording
from grainweek.archive import Archive, ArchiveBusy
from grainweek.delivery import (
    ChannelResult,
    Letter,
    Reason,
    SampleNotSent,
    deliver,
    notice_letter,
    report_letter,
)
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.problems import NoticeKind, Problem, UserError
from grainweek.settings import Settings
from grainweek.workspace.publishing import Published


@dataclass(frozen=True)
class Delivery:
    """What became of a letter on each channel. With no channel set, there are no `results`."""

    letter: Letter
    results: tuple[ChannelResult, ...]

    @property
    def needs_look(self) -> bool:
        return self.letter.kind != "report" or not self.results or any(result.failed for result in self.results)


@dataclass(frozen=True)
class Sender:
    archive: Archive
    period: Period
    environment: Mapping[str, str] = field(repr=False)
    dry_run: bool = False
    again: bool = False

    def send(self, published: Published) -> Delivery:
        """Call it with the archive locked."""
        report = published.report
        errors = report.analysis.ledger.errors
        if errors and any(notice.kind is NoticeKind.REPLACES_FULLER for notice in report.notices):
            # What is left of a damaged ledger is no revision of the whole.
            return self._post(notice_letter("unreadable", self.period, report.words, errors))
        if report.analysis.book.covered and not published.refused:
            delivery = self._post(report_letter(published.files, report.words))
            if any(result.sent for result in delivery.results) and not delivery.needs_look:
                self.archive.delivered(self.period.label)
            return delivery
        # An unread file may be why the period has no tickets; a correction is in no later report.
        corrections = [notice.message for notice in report.notices if notice.kind is NoticeKind.CORRECTED]
        causes: list[Message | Problem] = [*corrections, *errors]
        reason: Reason = "held" if report.analysis.book.covered else "no_tickets"
        return self._post(notice_letter(reason, self.period, report.words, causes))

    @contextmanager
    def announcing(
        self, reason: Reason, settings: Settings, locale: Language, told: Callable[[Delivery], None]
    ) -> Iterator[None]:
        """Whatever stops an unattended run, its readers hear of it."""
        try:
            yield
        except (ArchiveBusy, SampleNotSent):
            # A run that holds the lock is doing the sending; whoever asks for the sample is at the keyboard.
            raise
        except UserError as error:
            told(self._announce(reason, error, settings, locale))
            raise
        except Exception as error:
            # Only its kind: the text of an unforeseen error may hold anything.
            crash = UserError(Message("delivery.crashed", error=type(error).__name__))
            told(self._announce("failed", crash, settings, locale))
            raise

    def _announce(self, reason: Reason, error: UserError, settings: Settings, locale: Language) -> Delivery:
        # An unreadable ledger shows no language, and a scheduler sets none.
        used = [report["language"] for report, _ in self.archive.published() if report.get("sample") is False]
        wording = DiscreetWording(settings.language or [error.language, *used][-1] or locale, settings)
        error.language = wording.language
        with ExitStack() as held:
            with suppress(UserError):  # an unwritable folder may be the very thing to announce
                held.enter_context(self.archive.locked())
            return self._post(notice_letter(reason, self.period, wording, error.problems))

    def _post(self, letter: Letter) -> Delivery:
        folder = self.archive.out / self.period.label
        return Delivery(
            letter, tuple(deliver(letter, folder, self.environment, dry_run=self.dry_run, again=self.again))
        )
