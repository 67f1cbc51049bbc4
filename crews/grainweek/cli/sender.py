"""What `send` and `report --send` share: one period's report, or else a notice, goes out and is accounted for."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from grainweek.archive import Archive
from grainweek.cli.terminal import Exit, Terminal
from grainweek.delivery import CHANNELS, Letter, Reason, configured, deliver, notice_letter, report_letter
from grainweek.depot import own_settings
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.report import Report
from grainweek.report.privacy import DiscreetWording
from grainweek.request import Request
from grainweek.settings import Settings

ATTACHED_FORMATS = ("docx", "xlsx")
NO_CHANNEL = Message("delivery.no_channel", variables=[channel.variable for channel in CHANNELS.values()])


class Sender:
    """With no period asked for, it is last week. With `quiet`, standard output is left to the report's JSON."""

    def __init__(
        self, terminal: Terminal, request: Request, *, dry_run: bool, again: bool = False, quiet: bool = False
    ) -> None:
        self._terminal, self._dry_run, self._again, self._quiet = terminal, dry_run, again, quiet
        try:
            self._settings = own_settings(request)
        except UserError:  # raised again when the depot is opened, and announced then
            self._settings = Settings()
        today = self._settings.today()
        self.period = request.period(today) or Period.week_of(today).previous()
        # Fixed once, so that a run across Sunday's midnight keeps to one week.
        self.request = replace(request, week=None, start=str(self.period.start), end=str(self.period.end))
        self.archive = Archive(request.out)

    def send(self, report: Report, files: Mapping[str, bytes], held: bool = False) -> Exit:
        """Call it with the archive locked."""
        if report.analysis.book.covered and not held:
            return self._post(report_letter(files, report.words))
        # An unread file may be why the period has no tickets; a correction is in no later report.
        corrections = [notice.message for notice in report.notices if notice.message.key == "archive.corrected"]
        reason: Reason = "held" if report.analysis.book.covered else "no_tickets"
        self._post(notice_letter(reason, self.period, report.words, [*corrections, *report.analysis.ledger.errors]))
        return Exit.NEEDS_A_LOOK

    @contextmanager
    def announcing(self, reason: Reason) -> Iterator[None]:
        """Whatever stops an unattended run, its readers hear of it."""
        try:
            yield
        except UserError as error:
            # A run that holds the lock is doing the sending; whoever asks for the sample is at the keyboard.
            if error.problems[0].message.key not in ("archive.busy", "delivery.sample"):
                self._announce(reason, error)
            raise
        except Exception as error:
            # Only its kind: the text of an unforeseen error may hold anything.
            self._announce("failed", UserError(Message("delivery.crashed", error=type(error).__name__)))
            raise

    def _announce(self, reason: Reason, error: UserError) -> None:
        # An unreadable ledger shows no language, and a scheduler sets none.
        used = [report["language"] for report, _ in self.archive.published() if report.get("sample") is False]
        language = self.request.language or self._settings.language or [error.language, *used][-1]
        wording = DiscreetWording(language or self.request.locale, self._settings)
        self._terminal.language = error.language = wording.language
        with ExitStack() as held:
            with suppress(UserError):  # an unwritable folder may be the very thing to announce
                held.enter_context(self.archive.locked())
            self._post(notice_letter(reason, self.period, wording, error.problems))

    def _post(self, letter: Letter) -> Exit:
        if not configured():
            self._terminal.say(NO_CHANNEL)
            return Exit.NEEDS_A_LOOK
        # All goes out before anything is printed: the log may be on a full disk.
        outcomes = list(deliver(letter, self.archive.out / self.period.label, dry_run=self._dry_run, again=self._again))
        if letter.kind != "report":
            self._terminal.say(Message("delivery.sending_notice"))
        for outcome in outcomes:
            show = self._terminal.say if self._quiet or outcome.failed else self._terminal.result
            show(outcome.message)
            if outcome.preview:
                show("".join(f"    {line}".rstrip() + "\n" for line in outcome.preview.splitlines()))
        return Exit.NEEDS_A_LOOK if any(outcome.failed for outcome in outcomes) else Exit.DONE
