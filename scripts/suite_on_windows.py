"""Runs the tests on the bundle's Windows Python, under Wine: python -m scripts.suite_on_windows [PYTEST ARGUMENT...]

Needs uv, micromamba and Wine. What it sets up stays in dist/wine for the next run.
"""

import shutil
import sys

from scripts.windows import ROOT, python
from scripts.windows.wine import Wine


def main(arguments: list[str]) -> int:
    home = ROOT / "dist/wine"
    if not (home / "python/licences").is_dir():
        shutil.rmtree(home / "python", ignore_errors=True)
        python.create(home / "python")
    python.install(home / "python", "--group", "dev")
    with Wine(home / "windows").start(home / "python/python.exe", "-m", "pytest", *arguments, cwd=ROOT) as tests:
        for line in tests.stdout or ():
            print(line.decode("gb18030", "replace").rstrip(), flush=True)
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
