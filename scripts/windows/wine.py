"""Wine, as Debian 12 has it: apt-get install wine wine64 binutils-mingw-w64-x86-64 locales."""

import os
import subprocess
from pathlib import Path
from typing import Any

_LOCALE = "zh_CN.UTF-8"
# Rust extensions import this function, which Wine 8 lacks.
_MISSING_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine:
    """A Windows 10 of its own in `folder`, in Chinese: its code page is 936."""

    def __init__(self, folder: Path) -> None:
        self.environment = os.environ | {
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "LANG": _LOCALE,
            "LC_ALL": "",
            "LOCPATH": str(folder),
            # No offer to download .NET or a browser. numpy needs Microsoft's C runtime, which our Python has.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        }
        library = folder / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", folder / _LOCALE], check=True)
            self.pose_as("win10")
            (exports := folder / "exports.def").write_text(_MISSING_LIBRARY, "ascii")
            subprocess.run(["x86_64-w64-mingw32-as", "-o", folder / "empty.o", os.devnull], check=True)
            link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", str(library)]
            subprocess.run([*link, folder / "empty.o", exports], check=True)

    def pose_as(self, version: str) -> None:
        self.start("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", version, "/f").communicate()

    def wait(self) -> None:
        """Wine's server outlives its last program, and then writes to the folder."""
        subprocess.run(["wineserver", "-w"], env=self.environment, check=True)

    def start(self, *command: str | Path, **how: Any) -> "subprocess.Popen[bytes]":
        """Its output and errors come down one pipe: under Wine, Python cannot start with a file for a stream."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(["wine", *command], **{"env": self.environment, **streams, **how})
