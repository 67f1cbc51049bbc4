"""What every face asks of a depot. Changes to its files and settings are in `setup`."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from grainweek import prose
from grainweek.agents.conversation import Conversation, Response
from grainweek.agents.endpoints import ModelOptions
from grainweek.agents.evaluation import Evaluator
from grainweek.agents.plan import CrewPlan, load_crew
from grainweek.agents.probe import ModelTest, try_models
from grainweek.agents.tools import TOOLS, ToolContext, query_stock
from grainweek.agents.tools.calling import schema
from grainweek.analysis.clearances import FindingList, TrackedFinding
from grainweek.analysis.names import TypedQuery
from grainweek.analysis.privacy import conceal, conceal_in_name
from grainweek.archive import Archive, Register
from grainweek.delivery import (
    ATTACHED_FORMATS,
    NO_CHANNEL,
    ChannelResult,
    SampleNotSent,
    configured,
    figures_digest,
    receipt_status,
    try_channel,
)
from grainweek.delivery.schedulers import WeeklyJob, usual_scheduler
from grainweek.delivery.week_time import WeekTime, typed_time, typed_weekday
from grainweek.environment import saved_variables, system_language
from grainweek.ledger import Doubt, Record, store_answer
from grainweek.ledger.plans_file import Entry, forget_plan, load_plans, scope_beside, store_plan
from grainweek.ledger.records import RecordKind, RecordRow, read_records, remove_record, store_record
from grainweek.ledger.tickets import SheetReading
from grainweek.locales import Language, Message
from grainweek.period import Period
from grainweek.plugins import Plugins, load_plugins
from grainweek.problems import UserError
from grainweek.prose import Claim
from grainweek.report import FORMATS, load_renderers
from grainweek.report.forms import FilledForm
from grainweek.settings import Settings
from grainweek.wording import Wording
from grainweek.workspace.approval import approve_written, current_summary, summary_verdicts, with_edit, written_report
from grainweek.workspace.carrying import carried_into
from grainweek.workspace.clearing import clear_finding, reopen_finding
from grainweek.workspace.depot import Depot
from grainweek.workspace.forms import fill_forms, form_files
from grainweek.workspace.new_folder import create_files
from grainweek.workspace.notes import NotesFolder, notes_verdicts
from grainweek.workspace.owed_week import Chance, typed_wait
from grainweek.workspace.paths import DepotPaths
from grainweek.workspace.periods import typed_period
from grainweek.workspace.placing import PublishedPeriod, archive_for, published_periods, site_folder
from grainweek.workspace.progress import Announced, FilesRead, Progress, Waiting, Writing, unwatched
from grainweek.workspace.publishing import Draft, Published, draft_report, publish_draft
from grainweek.workspace.querying import QueryAnswer, answer_query
from grainweek.workspace.reading import depot_stamp, read_depot, read_settings, require_tickets, sample_depot
from grainweek.workspace.recording import record_day, records_to_write, refuse_unknown_names, typed_kilograms
from grainweek.workspace.remembered import Remembered
from grainweek.workspace.results import Evaluation, Recorded, StockAnswer, Verification
from grainweek.workspace.scheduling import Schedule, job_command
from grainweek.workspace.sending import Delivery, Sender
from grainweek.workspace.tool_calls import ToolResult, call_tool

_AS_CONFIGURED = ModelOptions()


class Workspace:
    """A depot's folder. Threads may share one. Any method raises UserError for what the user can mend.

    `data`, `config` and `out` stand in for data/, config/ and reports/; relative ones are within `folder`.
    With a `site`, all is of that site alone, and its reports go to a folder of their own.
    Where a method's `period` is None, it is the latest finished week with tickets, unless the method says otherwise.
    """

    def __init__(
        self,
        folder: Path,
        environment: Mapping[str, str],
        *,
        data: Iterable[Path] = (),
        config: Path | None = None,
        out: Path | None = None,
        language: Language | None = None,
        site: str | None = None,
    ) -> None:
        named = tuple(folder / path for path in data)
        self.paths = DepotPaths(folder, folder / (out or "reports"), named, config and folder / config)
        self.language = language
        self.site = site
        self.given_environment = dict(environment)
        self._depot = Remembered[Depot]()
        self._plugins = Remembered[Plugins]()

    # The folder

    @property
    def environment(self) -> dict[str, str]:
        """The variables that were given, over those that the folder's .env holds now."""
        return saved_variables(self.paths.folder) | self.given_environment

    @property
    def wording(self) -> Wording:
        """The depot's, once it is read. It serves even to tell that depot.yaml is broken."""
        if depot := self._depot.value:
            return depot.wording
        settings = self._settings_or_defaults()
        return Wording(settings.language or self._locale, settings)

    def settings(self) -> Settings:
        """depot.yaml, before a ledger has filled in what it leaves open."""
        settings = read_settings(self.paths)
        return settings.model_copy(update={"language": self.language}) if self.language else settings

    def crew(self) -> CrewPlan:
        plugins = self.plugins()
        return load_crew(self.paths.config, plugins.tools, some_failed=bool(plugins.failures))

    def plugins(self) -> Plugins:
        return self._plugins.get(self.paths.stamp(self.paths.config), lambda: load_plugins(self.paths.config))

    def period(self, week: str | None = None, start: str | None = None, end: str | None = None) -> Period | None:
        """A period as the user typed it; None if they typed none."""
        return typed_period(week, start, end, self._settings_or_defaults().today())

    def create(self) -> dict[Path, bool]:
        """Give the folder its config files and a blank ledger. False marks a file that was there, and is kept."""
        return create_files(self.paths, self.wording)

    # Reading

    def read(self, progress: Progress = unwatched) -> Depot:
        """The depot as it is, even with no ticket. It stays in memory until a ledger or a config file changes."""
        files = self.paths.stamp(*self.paths.ledgers, self.paths.config)

        def afresh() -> Depot:
            stamp = depot_stamp(files)
            depot = read_depot(self.paths, self.settings(), self._locale, lambda *done: progress(FilesRead(*done)))
            cleared = Register(self.paths.register, sample=depot.sample).clearances()
            forms = form_files(self.paths.forms)
            depot = replace(depot, plugins=self.plugins(), cleared=cleared, forms=forms, stamp=stamp)
            return depot.of_site(self.site) if self.site and len(depot.ledger.tickets) else depot

        return self._depot.get(files, afresh)

    def open(self, progress: Progress = unwatched) -> Depot:
        """As `read`, but a depot with no ticket is an error that gives the causes."""
        return require_tickets(self.read(progress), self.paths)

    def doubt(self, doubt_id: str, progress: Progress = unwatched) -> Doubt:
        doubts = self.read(progress).ledger.doubts
        if found := next((doubt for doubt in doubts if doubt.id == doubt_id), None):
            return found
        raise UserError(Message("ledger.plans.no_such_doubt", id=doubt_id))

    def answer(self, doubt_id: str, value: str, progress: Progress = unwatched) -> Path:
        """Store one of an open doubt's choices. Returns the file that keeps it."""
        store_answer(self.paths.plans, self.doubt(doubt_id, progress), value, self.wording)
        return self.paths.plans

    def set_plan(self, table: SheetReading, keys: Mapping[str, Any], *, alone: bool = False) -> None:
        """Set keys of a table's plan for its layout; `alone`, or for a site, not for that layout's other tables."""
        others = [each for each in self.read().ledger.sheets if each.place != table.place and (alone or "site" in keys)]
        store_plan(self.paths.plans, scope_beside(table, others), keys, self.wording)

    def plans(self) -> list[Entry]:
        """The answers and plans that are stored."""
        return load_plans(self.paths.plans)

    def forget_plan(self, entry: Entry, key: str | None = None) -> None:
        forget_plan(self.paths.plans, entry, key, self.wording)

    # Questions

    def query(self, query: TypedQuery, period: Period | None = None, progress: Progress = unwatched) -> QueryAnswer:
        return answer_query(query, self.open(progress), period)

    def stock(self, grain: str = "", period: Period | None = None, progress: Progress = unwatched) -> StockAnswer:
        """At the end of the period, or else of the ledger's last day."""
        depot = self.open(progress)
        last = depot.last_day
        analysis = depot.analyse(period or Period(Period.week_of(last).start, last))
        answer = query_stock(ToolContext(analysis, depot.wording, as_of=analysis.period.end), grain)
        return StockAnswer(answer.text, depot.cautions(analysis))

    def verify(self, text: str, period: Period | None = None, progress: Progress = unwatched) -> Verification:
        """Each line is judged on its own."""
        depot = self.open(progress)
        analysis = depot.analyse(period)
        claims = (
            replace(claim, line=number)
            for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)
            for claim in prose.check(line, analysis.book, depot.wording)
        )
        return Verification(analysis.period, tuple(claims), (*depot.notices(analysis.period), *analysis.notices))

    def conversation(self, model: ModelOptions = _AS_CONFIGURED, progress: Progress = unwatched) -> Conversation:
        """What `ask` needs to remember from one question to the next."""
        depot = self.open(progress)
        options, tools = self._with_variables(model), depot.plugins.tools
        return Conversation(depot.settings, options, self.paths.state, tools, may_record=not depot.sample)

    def ask(
        self, conversation: Conversation, question: str, period: Period | None = None, progress: Progress = unwatched
    ) -> Response:
        """By default, of the ledger's last week. A proposed record is written only by `append`."""
        depot = self.open(progress)
        analysis, aliases = depot.analyse_now(period), depot.figures.aliases
        response = conversation.ask(aliases.hide(question), analysis, depot.wording, partial(_writing, progress))
        return replace(response, text=aliases.reveal(response.text, conceal_in_name))

    def tools(self) -> list[dict[str, Any]]:
        """The name, description and parameters of each read-only tool, the plugins' too."""
        return [schema(tool, self.wording.language) for tool in (TOOLS | self.plugins().tools).values()]

    def use_tool(self, name: str, arguments: Mapping[str, object], period: Period | None = None) -> ToolResult:
        """For another program's model, and by default of the ledger's last week. Any error is in the result."""
        try:
            return call_tool(TOOLS | self.plugins().tools, name, arguments, self.open(), period)
        except UserError as error:
            return ToolResult(conceal("\n".join(map(self.wording.text, error.problems))), failed=True)

    def evaluate(
        self, model: ModelOptions = _AS_CONFIGURED, judge: str | None = None, progress: Progress = unwatched
    ) -> Evaluation:
        """A model that is still on trial sees the depot's own figures only when `data` names them."""
        evaluator = Evaluator(self.crew(), self._with_variables(model), self.paths.state, judge)
        depot = self.open(progress) if self.paths.named_data else sample_depot(self.settings(), self._locale)
        return Evaluation(evaluator.try_weeks(depot.analyse, depot.wording, partial(_writing, progress)), depot.wording)

    def test_model(self, model: ModelOptions = _AS_CONFIGURED) -> tuple[ModelTest, ...]:
        """That model, and any fallback. Variables in `model` come first, so a key can be tried before it is saved."""
        return try_models(self._with_variables(model), self.settings().model, self.paths.state, self.wording)

    # The stock book

    def record(
        self,
        kind: RecordKind,
        grain: str,
        weight: str,
        *,
        bin: str = "",
        site: str = "",
        day: str | None = None,
        note: str = "",
        replacing: RecordRow | None = None,
        progress: Progress = unwatched,
    ) -> Recorded:
        """All as typed: `weight` is in kilograms unless it has a unit, and `day` is by default today."""
        settings = self.settings()
        key, site = settings.grain_key(grain), site.strip()
        refuse_unknown_names(self.read(progress), key, site)
        kg = typed_kilograms(weight, key, settings)
        if kg < 0 and kind != "adjustment":
            raise UserError(Message("cli.record.negative"))
        return self.append(Record(record_day(day, settings.today()), kind, key, kg, bin, site, note), replacing)

    def append(self, record: Record, replacing: RecordRow | None = None) -> Recorded:
        """A balance or count takes the place of any that was recorded for the same day, grain and place."""
        file = records_to_write(self.paths, self.read())
        return Recorded(record, file, tuple(store_record(file, record, self.wording, replacing)))

    def records(self) -> list[RecordRow]:
        return read_records(self.paths.records, self.wording) if self.paths.records else []

    def remove_record(self, row: RecordRow) -> None:
        remove_record(records_to_write(self.paths, self.read()), row, self.wording)

    # A person's own words

    def notes(self, period: Period) -> str:
        """Empty where there are none."""
        return self._notes.read(period, self.wording.language)

    def save_notes(self, period: Period, text: str) -> Path:
        """Whatever they say. `report`, `approve` and `send` check them, and put them in the documents."""
        return self._notes.save(period, text)

    def review_notes(self, period: Period, text: str) -> list[Claim]:
        """The verdicts that these notes would get, placed in the text. Nothing is saved."""
        return notes_verdicts(text, self.open(), period)

    def summary(self, period: Period) -> str:
        """A written report's summary: the person's edit, even one that was refused, or else the program's."""
        return current_summary(self.archive(period), period)

    def save_summary(self, period: Period, text: str | None, progress: Progress = unwatched) -> None:
        """Whatever it says, as for notes. None or a blank drops the edit."""
        archive = self.archive(period)
        with _locked(archive, progress):
            written_report(archive, period)
            archive.edit_summary(period.label, text or "")

    def review_summary(self, period: Period, text: str) -> list[Claim]:
        """As `review_notes`, for a written report's summary."""
        archive = self.archive(period)
        return summary_verdicts(text, written_report(archive, period), self.open(), self._notes, archive)

    @property
    def _notes(self) -> NotesFolder:
        return NotesFolder(site_folder(self.paths.notes, self.read().site if self.site else None))

    # Findings

    def findings(self, period: Period | None = None, progress: Progress = unwatched) -> FindingList:
        """The period's own, and the serious ones of earlier reports."""
        depot, archive = self.open(progress), self.archive(period, progress)
        analysis = depot.analyse(period)
        return analysis.finding_list(carried_into(analysis, archive, depot.sample))

    def clear(
        self, finding_id: str, note: str, period: Period | None = None, progress: Progress = unwatched
    ) -> TrackedFinding:
        """Close a finding, with the reason. `period` is the one that it arose in, and by default any."""
        return clear_finding(finding_id, note, period, self.open(progress), self.paths)

    def reopen(self, finding_id: str, period: Period | None = None, progress: Progress = unwatched) -> None:
        reopen_finding(finding_id, period, self.open(progress), self.paths)

    # The office's own forms

    def forms(self, period: Period | None = None, progress: Progress = unwatched) -> list[FilledForm]:
        """Each file in `paths.forms`, filled as a trial. No model is asked, and nothing is written."""
        files = form_files(self.paths.forms)
        return fill_forms(files, self.draft(period, ModelOptions(no_model=True), progress).report) if files else []

    # Reports

    def reports(self) -> list[PublishedPeriod]:
        """Those that have been written, of the depot and of its sites, the latest first."""
        return published_periods(self.paths.reports)

    def draft(
        self, period: Period | None = None, model: ModelOptions = _AS_CONFIGURED, progress: Progress = unwatched
    ) -> Draft:
        """The report, with nothing written."""
        plan, options = self.crew(), self._with_variables(model)
        depot, told = self.open(progress), partial(_writing, progress)
        return draft_report(depot, period, plan, options, self.paths.state, self._notes, told)

    def publish(self, draft: Draft, formats: Collection[str] = FORMATS, progress: Progress = unwatched) -> Published:
        """Write the draft, with any edit of the period's summary and any corrections to earlier periods."""
        archive = self.archive(draft.report.analysis.period, progress)
        with _locked(archive, progress):
            return publish_draft(with_edit(draft, archive), formats, archive)

    def report(
        self,
        period: Period | None = None,
        model: ModelOptions = _AS_CONFIGURED,
        formats: Collection[str] = FORMATS,
        progress: Progress = unwatched,
    ) -> Published:
        """Draft and publish. A second run waits, and then finds the model's answers saved."""
        self.crew()
        self.open(progress)  # bad input leaves no reports folder behind
        archive = self.archive(period, progress)
        with _locked(archive, progress):
            return self._write(period, model, formats, archive, progress)

    def report_and_send(
        self,
        period: Period | None = None,
        model: ModelOptions = _AS_CONFIGURED,
        formats: Collection[str] = FORMATS,
        progress: Progress = unwatched,
        *,
        dry_run: bool = False,
    ) -> tuple[Published, Delivery]:
        """The unattended run, by default for last week. If it fails, the channels get a notice that says why."""
        sender = self._sender(period, dry_run)
        announcing = partial(
            sender.announcing,
            settings=self._settings_or_defaults(),
            locale=self._locale,
            told=lambda delivery: progress(Announced(delivery)),
        )
        with announcing("failed"):
            self.crew()
        with announcing("unreadable"):
            if self.open(progress).sample:
                raise SampleNotSent() if self.paths.named_data else UserError(Message("delivery.no_ledger"))
            sender = replace(sender, archive=self.archive(sender.period, progress))
        with announcing("failed", locale=self.wording.language), _locked(sender.archive, progress):
            published = self._write(sender.period, model, {*formats, *ATTACHED_FORMATS}, sender.archive, progress)
            return published, sender.send(published)

    def approve(self, period: Period, summary: str | None = None, progress: Progress = unwatched) -> Published:
        """Check a written report and its edited summary against the ledger, and bring its documents up to date.

        A `summary` is stored as the edit first, and stays there to be mended if it is refused.
        """
        archive = self.archive(period, progress)
        with _locked(archive, progress):
            written = written_report(archive, period)
            if summary is not None:
                archive.edit_summary(period.label, summary)
            return approve_written(written, self.open(progress), self._notes, archive)

    def send(
        self,
        period: Period | None = None,
        progress: Progress = unwatched,
        *,
        dry_run: bool = False,
        again: bool = False,
    ) -> Delivery:
        """Approve a written report, by default last week's, and deliver it wherever it has not yet arrived."""
        sender = self._sender(period, dry_run, again)
        sender = replace(sender, archive=self.archive(sender.period, progress))
        with _locked(sender.archive, progress):
            written = written_report(sender.archive, sender.period)
            if written["sample"]:
                raise SampleNotSent(written["language"])
            if not configured(sender.environment):
                raise UserError(NO_CHANNEL, language=written["language"])
            depot = self.open(progress)
            return sender.send(approve_written(written, depot, self._notes, sender.archive, dry_run=dry_run))

    def receipts(self, period: Period) -> list[ChannelResult]:
        """How a period's report stands on each channel that is set, or that it went to."""
        stored = Archive(self.paths.reports).stored_report(period.label)
        figures = figures_digest(stored.report) if stored else None
        return list(receipt_status(self.paths.reports / period.label, self.environment, figures))

    def test_channel(self, name: str) -> ChannelResult:
        """Send a short message on one channel. A failure says what to mend."""
        return try_channel(name, self.environment, self.wording)

    def schedule(
        self, day: str, at: str, scheduler: str | None = None, *, wait_until: str | None = None, no_model: bool = False
    ) -> Schedule:
        """The weekly `report_and_send`, on a weekday and at times as typed. By default, the system's scheduler."""
        due = WeekTime(typed_weekday(day), typed_time(at))
        until = typed_wait(wait_until, due)
        command = job_command(self.paths, due, until, self.language, no_model)
        job = WeeklyJob(self.paths.folder.absolute(), command, due, self.environment, self.settings().timezone, until)
        return Schedule(job, scheduler or usual_scheduler(), self.paths)

    def week_to_send(self, due: str, wait_until: str | None = None) -> Period | Message:
        """What a job with these times, as typed, has to `report_and_send` now; or why it has nothing to do."""
        moment, zone = WeekTime.typed(due), self._settings_or_defaults().timezone
        chance = Chance(moment, typed_wait(wait_until, moment), zone, self.paths, self.environment)
        return chance.take(lambda week: self.open().analyse(week))

    def _write(
        self, period: Period | None, model: ModelOptions, formats: Collection[str], archive: Archive, progress: Progress
    ) -> Published:
        if not model.no_model:
            load_renderers(formats)
        archive.refuse_later_version(self.open().analyse(period).period.label)  # before a model is paid
        return publish_draft(with_edit(self.draft(period, model, progress), archive), formats, archive)

    def archive(self, period: Period | None, progress: Progress = unwatched) -> Archive:
        sends = bool(configured(self.environment))
        if self.site or self.paths.named_data:
            return archive_for(self.paths, self.open(progress), period, sends)
        return Archive(self.paths.reports, sends=sends)

    def _sender(self, period: Period | None, dry_run: bool, again: bool = False) -> Sender:
        """The period is fixed once, so that a run across Sunday's midnight keeps to one week."""
        period = period or Period.week_of(self._settings_or_defaults().today()).previous()
        return Sender(Archive(self.paths.reports), period, self.environment, dry_run, again)

    def _with_variables(self, model: ModelOptions) -> ModelOptions:
        return replace(model, environment={**self.environment, **model.environment})

    def _settings_or_defaults(self) -> Settings:
        with suppress(UserError):  # raised again by whatever reads the depot
            return self.settings()
        return Settings(language=self.language)

    @property
    def _locale(self) -> Language:
        with suppress(UserError):  # an unreadable .env is told in some language too
            return system_language(self.environment)
        return system_language(self.given_environment)


def _locked(archive: Archive, progress: Progress) -> AbstractContextManager[None]:
    return archive.locked(on_wait=lambda message: progress(Waiting(message)))


def _writing(progress: Progress, text: str) -> None:
    progress(Writing(text))
