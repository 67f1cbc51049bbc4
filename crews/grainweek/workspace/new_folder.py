"""A new depot's files."""

import shutil
from pathlib import Path

from grainweek.ledger import write_template
from grainweek.shipped import shipped
from grainweek.wording import Wording
from grainweek.workspace.forms import EXAMPLES, example_forms
from grainweek.workspace.paths import DepotPaths


def create_files(paths: DepotPaths, wording: Wording) -> dict[Path, bool]:
    copies = {paths.config / name: shipped("config", name) for name in ("depot.yaml", "agents.yaml", "tasks.yaml")}
    copies |= {paths.config.joinpath(*EXAMPLES, form.name): form for form in example_forms()}
    copies[paths.folder / ".env.example"] = shipped(".env.example")
    made = {path: not path.exists() for path in (*copies, paths.data / wording.say("cli.template_name"))}
    for path in filter(made.get, made):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path in copies:
            shutil.copyfile(copies[path], path)
        else:
            write_template(path, wording)
    return made
