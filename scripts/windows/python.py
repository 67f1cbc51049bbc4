"""A folder with Python for 64-bit Windows and grainweek, which runs wherever it is put."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from scripts.windows import ROOT

VERSION = "3.11"
SITE = Path("Lib/site-packages")

# CrewAI wants these for memory, PDFs, downloads and its own command. What only they need is left out with them.
_NEVER_LOADED = ("lancedb", "qdrant-client", "pdfplumber", "uv", "textual", "hf-xet")


def create(folder: Path) -> None:
    """From conda-forge, with each package's licence in folder/licences."""
    with tempfile.TemporaryDirectory() as scratch:
        conda = Path(scratch, "python")
        source = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
        subprocess.run(["micromamba", "create", "-qy", "-p", conda, *source, f"python={VERSION}"], check=True)
        unused = shutil.ignore_patterns(
            "site-packages", "test", "idlelib", "ensurepip", "tkinter", "turtle*", "_t[ek]*.pyd"
        )
        for name in ("Lib", "DLLs"):
            shutil.copytree(conda / name, folder / name, ignore=unused)
        # conda would put Library/bin on PATH. Beside python.exe, a DLL is always found, and before anyone else's.
        for file in [*conda.glob("*.exe"), *conda.glob("*.dll"), *conda.glob("Library/bin/*.dll")]:
            if not file.name.startswith(("tcl", "tk")):
                shutil.copy(file, folder)
        for record in conda.glob("conda-meta/*.json"):
            licences = Path(json.loads(record.read_bytes())["extracted_package_dir"], "info/licenses")
            if licences.is_dir():
                shutil.copytree(licences, folder / "licences" / record.stem)


def install(folder: Path, *more: str) -> None:
    """This checkout as a wheel, with its dependencies. `more` goes to `uv pip install`."""
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    with tempfile.NamedTemporaryFile("w") as excludes:
        print(*_NEVER_LOADED, sep="\n", file=excludes, flush=True)
        options = ["--target", str(folder / SITE), "--excludes", excludes.name, "--reinstall-package", "grainweek"]
        subprocess.run(["uv", "pip", "install", "-q", *platform, *options, ".", *more], cwd=ROOT, check=True)
    # A proxy server's web pages, compilers' files, other projects' tests, and launchers that name this machine.
    leftovers = ["litellm/proxy/_experimental/out", "pyarrow/include", "pyarrow/*.lib", "pythonwin", "*.chm", "bin"]
    leftovers += ["pandas/tests", "pyarrow/tests", "numpy/**/tests", "*.dist-info/direct_url.json"]
    # Arrow's network service, Windows' COM servers, and the descriptions of Amazon's services.
    leftovers += ["pyarrow/*flight*", "win32comext", "botocore/data/*/"]
    for path in {path for pattern in leftovers for path in (folder / SITE).glob(pattern)}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
