"""What a person would otherwise do by hand in the depot's folder: its files, settings, crew, model and channels."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from grainweek.agents.endpoints import Endpoint, ModelOptions
from grainweek.agents.plan import load_crew
from grainweek.ledger import write_template
from grainweek.ledger.files import OTHER_TEXT, SPREADSHEETS
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem, UserError
from grainweek.report.forms import EXCEL_SUFFIXES, WORD_SUFFIXES, Fillings, fill_form
from grainweek.shipped import shipped
from grainweek.wording import Wording
from grainweek.workspace import connections, roles
from grainweek.workspace.config_files import ConfigFiles
from grainweek.workspace.connections import MailSetup, ModelSetup, Variables
from grainweek.workspace.file_edits import YamlEdits
from grainweek.workspace.uploads import Shelf
from grainweek.workspace.workspace import Workspace

# Not under .grainweek/, which may be deleted at any time: a removed file may be the only copy.
_UNDO = ".grainweek-undo"


@dataclass(frozen=True)
class Setup:
    """Any method raises UserError, and then has changed nothing."""

    workspace: Workspace

    # Files

    @property
    def ledger_files(self) -> Shelf:
        paths = self.workspace.paths
        folder = next((path for path in paths.named_data if path.is_dir()), paths.data)
        sample = (paths.data / "sample" / name for name in ("sample-ledger.xlsx", "depot.yaml"))
        barred = (paths.config / "plugins", paths.config / "templates", paths.reports, paths.notes, *sample)
        return Shelf(folder, paths.folder / _UNDO / "data", (*SPREADSHEETS, *OTHER_TEXT), barred, self._no_folder)

    @property
    def config_files(self) -> Shelf:
        """Takes no upload. A file that was broken by hand can be set aside."""
        paths = self.workspace.paths
        return Shelf(paths.config, paths.folder / _UNDO / "config", (), (paths.config / "plugins",))

    @property
    def form_files(self) -> Shelf:
        paths, suffixes = self.workspace.paths, (*WORD_SUFFIXES, *EXCEL_SUFFIXES)
        return Shelf(
            paths.forms, paths.folder / _UNDO / "forms", suffixes, (paths.config / "plugins",), self._form_faults
        )

    def _form_faults(self, name: str, content: bytes) -> Iterator[Problem]:
        """A form's words depend on the ledger, so with no ledger yet it is taken as it is."""
        depot = self.workspace.read()
        if "/" in name:  # a form in a folder would never be filled
            yield Problem("error", Message("files.bad_name"), Place(name))
        elif len(depot.ledger.tickets) and not depot.sample:
            report = self.workspace.draft(model=ModelOptions(no_model=True)).report
            yield from (
                Problem("error", each, Place(name)) for each in fill_form(name, content, Fillings(report)).faults
            )

    def sample(self, language: Language) -> Workspace:
        """The sample depot in a folder of its own, with no model and no channel."""
        folder = self.workspace.paths.state / "sample" / language
        return Workspace(folder, {}, data=[shipped("data", "sample").absolute()], language=language)

    def _no_folder(self, name: str, content: bytes) -> Iterator[Problem]:
        named = self.workspace.paths.named_data
        if named and not any(path.is_dir() for path in named):
            yield Problem("error", Message("files.no_folder"))

    # Settings and the crew

    def change_settings(self, edits: YamlEdits) -> None:
        self._config.change_settings(edits)

    def set_role(self, task: str | None, fields: Mapping[str, str], language: Language) -> None:
        """With no `task`, a new role and its task. Only the `fields` that are given change."""
        config, crew = self.workspace.paths.config, self.workspace.crew
        self._config.change_crew(lambda: roles.role_edits(config, crew(), task, fields, language))

    def remove_role(self, task: str) -> None:
        self._config.change_crew(lambda: roles.removal_edits(self.workspace.crew(), task))

    # The model and the channels

    def model_options(self) -> ModelOptions:
        return connections.model_options(self.workspace.environment)

    def model_to_mend(self) -> Endpoint | None:
        """None too where its address is not one, so that the form can still be shown and saved."""
        settings = self.workspace.settings()
        try:
            return connections.model_in_force(self.workspace.environment, settings)
        except UserError:
            return None

    def set_model(self, setup: ModelSetup, key: str) -> None:
        """It takes the place of any model that depot.yaml names."""
        stated = self.workspace.settings().model
        self._set(connections.model_variables(setup, key, self.model_to_mend(), self.workspace.environment))
        if stated.name or stated.base_url:
            self.change_settings({("model", "name"): None, ("model", "base_url"): None})

    def set_mail(self, setup: MailSetup, password: str) -> None:
        self._set(connections.mail_variables(setup, password, self.workspace.environment, self.workspace.settings()))

    def set_bot(self, name: str, url: str, secret: str) -> None:
        self._set(connections.bot_variables(name, url, secret, self.workspace.environment, self.workspace.settings()))

    def remove_channel(self, name: str) -> None:
        self._set(dict.fromkeys(connections.channel_variables(name)))

    def _set(self, values: Variables) -> None:
        given = self.workspace.given_environment
        if outside := [name for name, value in values.items() if given.get(name) not in (None, "", value)]:
            raise UserError(Message("files.set_outside", names=outside))
        self._config.change_variables(values)

    @property
    def _config(self) -> ConfigFiles:
        plugins = self.workspace.plugins()
        crew = partial(load_crew, own_tools=plugins.tools, some_failed=bool(plugins.failures))
        return ConfigFiles(self.workspace.paths, crew)


def blank_ledger(wording: Wording) -> bytes:
    with TemporaryDirectory() as scratch:
        write_template(path := Path(scratch, "blank.xlsx"), wording)
        return path.read_bytes()
