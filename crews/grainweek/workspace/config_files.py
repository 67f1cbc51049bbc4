"""depot.yaml, the crew's files and .env, changed for a person who does not edit them. Nothing invalid is saved."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from grainweek.agents.plan import CrewPlan
from grainweek.atomic import write_atomically
from grainweek.encoding import decode
from grainweek.environment import saved_variables
from grainweek.locales import Message
from grainweek.locking import locked
from grainweek.problems import UserError
from grainweek.settings import load_settings
from grainweek.settings.yaml_file import YamlFile
from grainweek.shipped import config_file, shipped
from grainweek.workspace.file_edits import YamlEdits, edited_env, edited_yaml
from grainweek.workspace.paths import DepotPaths


@dataclass(frozen=True)
class ConfigFiles:
    """Each change is made to the file as it is at that moment, so that it undoes no other writer's."""

    paths: DepotPaths
    load_crew: Callable[[Path], CrewPlan]

    def change_settings(self, edits: YamlEdits) -> None:
        with self._locked():
            self._change_yaml({"depot.yaml": edits}, lambda folder: load_settings(folder / "depot.yaml"))

    def change_crew(self, edits: Callable[[], tuple[YamlEdits, YamlEdits]]) -> None:
        """`edits` are of the roles and of the tasks. It is called under the lock, so that a new name is still free."""
        with self._locked():
            self._change_yaml(dict(zip(("agents.yaml", "tasks.yaml"), edits(), strict=True)), self.load_crew)

    def change_variables(self, values: Mapping[str, str | None]) -> None:
        if not all(value.isprintable() for value in values.values() if value):
            raise UserError(Message("files.not_one_line"))
        file = self.paths.folder / ".env"
        with self._locked():
            saved_variables(self.paths.folder)  # refuses a file that is no text
            source = file if file.is_file() else shipped(".env.example")
            write_atomically(file, _edited(source, lambda text: edited_env(text, values)), private=True)

    def _change_yaml(self, edits: Mapping[str, YamlEdits], validate: Callable[[Path], object]) -> None:
        with TemporaryDirectory() as scratch:
            for name, own in edits.items():
                source = config_file(self.paths.config, name)
                YamlFile(source).validate(dict[str, object])
                Path(scratch, name).write_bytes(_edited(source, partial(edited_yaml, edits=own)))
            try:
                validate(Path(scratch))
            except UserError as error:
                # The lines are those of a file that will never be saved.
                raise UserError(*(problem.message for problem in error.problems)) from None
            for name in filter(edits.get, edits):
                write_atomically(self.paths.config / name, Path(scratch, name).read_bytes())

    def _locked(self) -> AbstractContextManager[None]:
        return locked(self.paths.config, self.paths.state / "config.lock")


def _edited(file: Path, edit: Callable[[str], str]) -> bytes:
    """In UTF-8, with the line ends that the file had."""
    text = decode(file.read_bytes()).removeprefix("\ufeff")
    return edit(text.replace("\r\n", "\n")).replace("\n", "\r\n" if "\r\n" in text else "\n").encode()
