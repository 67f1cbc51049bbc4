"""The two ways in: `crewai run` in a checkout, and a wheel anywhere."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_works_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall("site")

    def python(*arguments, folder="."):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment, encoding="utf-8")

    assert str(tmp_path) in python("-c", "from grainweek.shipped import shipped; print(shipped('config'))")
    python("-m", "grainweek", "init", "粮库 1")
    python("-m", "grainweek", "report", folder="粮库 1")
    assert Path("粮库 1/reports/2026-W42/report.docx").stat().st_size > 10_000


@pytest.mark.skipif(not shutil.which("uv"), reason="`crewai run` needs uv on PATH")
def test_crewai_run_needs_no_key_and_leaves_the_project_file_alone(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    # `crewai run` installs the project first unless it finds an environment and a lock file.
    Path(".venv").symlink_to(sys.prefix, target_is_directory=True)
    Path("uv.lock").touch()
    environment = os.environ | {"UV_NO_SYNC": "1", "UV_OFFLINE": "1", "GRAINWEEK_WEEK": "2026-W41"}
    crewai = shutil.which("crewai", path=Path(sys.executable).parent)
    ran = subprocess.run(
        [crewai, "run"], env=environment, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False
    )
    assert ran.returncode == 0, ran.stderr
    assert "report.html" in ran.stdout and Path("reports/2026-W41/report.md").exists()
    assert Path("pyproject.toml").read_bytes() == (ROOT / "pyproject.toml").read_bytes()
