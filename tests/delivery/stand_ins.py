"""Stand-ins for crontab, systemctl and schtasks, so that no test touches the machine's own jobs."""

import os
import re

_SCRIPTS = {
    "crontab": """
        if [ -e "$HOME/deny" ]; then echo "You are not allowed to use this program" >&2; exit 1; fi
        if [ "$1" = - ]; then exec /bin/cat > "$HOME/crontab"; fi
        /bin/cat "$HOME/crontab" 2>/dev/null || { echo "no crontab for me" >&2; exit 1; }
    """,
    "systemctl": """
        if [ -e "$HOME/deny" ]; then echo "Failed to connect to bus" >&2; exit 1; fi
        echo "$*" >> "$HOME/systemctl"
    """,
    "schtasks": """
        case "$1" in
            /Create) [ "$6" = /F ] && /bin/cp "$5" "$HOME/$3.xml" ;;
            /Query) [ -e "$HOME/$3.xml" ] ;;
            /Delete) [ "$4" = /F ] && /bin/rm "$HOME/$3.xml" ;;
        esac
    """,
}


def scratch_home(home):
    """Leaves the stand-ins as the only programs on PATH."""
    (home / "bin").mkdir(parents=True)
    for name, script in _SCRIPTS.items():
        (home / "bin" / name).write_text(f"#!/bin/sh\n{script}")
        (home / "bin" / name).chmod(0o755)
    os.environ.update(HOME=str(home), PATH=str(home / "bin"), XDG_CONFIG_HOME=str(home / ".config"))
    return home


def as_cron_runs(line):
    """crontab(5): the command ends at the first bare `%`, and `\\%` stands for a `%`."""
    return re.split(r"(?<!\\)%", line.split(maxsplit=5)[5])[0].replace("\\%", "%")
