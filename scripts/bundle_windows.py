"""Builds dist/grainweek-windows.zip on Linux: python -m scripts.bundle_windows [--prove]

Needs uv and micromamba. --prove then tries the zip under Wine.
"""

import base64
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from markdown_it import MarkdownIt

from grainweek import __version__
from scripts.windows import ROOT, python
from scripts.windows.proof import prove

ZIP = ROOT / "dist/grainweek-windows.zip"
MOST_MB = 200

_GUIDE_HEAD = """<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>grainweek 使用指南</title><style>
body { max-width: 860px; margin: 2em auto; padding: 0 1em; font: 16px/1.8 "Microsoft YaHei", sans-serif; }
img { max-width: 100%; border: 1px solid #ccc; }
table { border-collapse: collapse; } th, td { padding: 4px 10px; border: 1px solid #ccc; text-align: left; }
</style>"""


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, f"grainweek-{__version__}")
        _add_python(folder / "python")
        launcher = (ROOT / "scripts/windows/grainweek.cmd").read_text("ascii")
        for name in ("grainweek.cmd", "粮库周报.cmd"):
            (folder / name).write_text(launcher, "ascii", newline="\r\n")
        (folder / "python/too-old.zh.txt").write_text("本程序需要 64 位的 Windows 10 或更新版本。\r\n", "utf-16")
        (folder / "使用指南.html").write_text(_guide(), "utf-8")
        _pack(folder)
    megabytes = ZIP.stat().st_size / 10**6
    print(f"{ZIP.relative_to(ROOT)}: {megabytes:.0f} MB")
    if megabytes >= MOST_MB:
        print(f"That is over the limit of {MOST_MB} MB.")
        return 1
    if "--prove" in arguments:
        prove(ZIP)
    return 0


def _add_python(folder: Path) -> None:
    python.create(folder)
    python.install(folder)
    # With this file, no PYTHONPATH, registry key or other Python on the machine has any say.
    paths = ["Lib", "DLLs", str(python.SITE).replace("/", "\\"), "import site"]
    (folder / f"python{python.VERSION.replace('.', '')}._pth").write_text("\n".join(paths) + "\n", "ascii")
    for cache in list(folder.rglob("__pycache__")):
        shutil.rmtree(cache)
    # Unzipping changes files' times, so bytecode must not depend on them. Without it, the first start takes minutes.
    compiling = ["-m", "compileall", "-qq", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(folder)]
    compiling += ["-x", "litellm/proxy/[^_].*/"]  # a server that we never run, with the longest paths
    compiler = ["uv", "run", "--no-project", "--python", python.VERSION, "python"]
    subprocess.run([*compiler, *compiling, str(folder / "Lib")], check=False)  # some packages hold templates as .py


def _guide() -> str:
    """One file, with its pictures inside."""

    def embedded(found: re.Match[str]) -> str:
        return f'src="data:image/png;base64,{base64.b64encode((ROOT / "docs" / found[1]).read_bytes()).decode()}"'

    page = MarkdownIt().enable("table").render((ROOT / "docs/guide.zh-CN.md").read_text("utf-8"))
    return _GUIDE_HEAD + re.sub(r'src="([^"]+)"', embedded, page)


def _pack(folder: Path) -> None:
    ZIP.parent.mkdir(exist_ok=True)
    with ZipFile(ZIP, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                packed.write(path, path.relative_to(folder.parent))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
