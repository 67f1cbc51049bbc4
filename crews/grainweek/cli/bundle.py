"""What the Windows bundle's grainweek.cmd runs. It keeps the depot's files apart from the program's."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from grainweek.cli import main
from grainweek.problems import UserError


def depot_folder(current: Path, program: Path) -> Path:
    """A double click starts in the program's folder, or with `Run as administrator` in Windows' own."""
    unfit = (program, Path(os.environ.get("SYSTEMROOT", program)))
    return Path.home() / "grainweek" if any(current.is_relative_to(each.resolve()) for each in unfit) else current


def _take_over_job() -> None:
    """After an upgrade, the weekly job would still run the old program, which the user is about to delete."""
    from grainweek.workspace import Workspace

    with suppress(UserError):  # the app's schedule page tells of it
        Workspace(Path(), os.environ).schedule("mon", "08:10").take_over()


if __name__ == "__main__":
    folder = depot_folder(Path.cwd().resolve(), Path(sys.executable).parents[1])
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    if not sys.argv[1:]:
        _take_over_job()
    main(sys.argv[1:] or ["app"])
