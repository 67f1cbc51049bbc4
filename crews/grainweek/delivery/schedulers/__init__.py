"""The weekly job, for each system's own scheduler."""

import shutil
import sys

from grainweek.delivery.schedulers import cron, systemd, windows
from grainweek.delivery.schedulers.job import Scheduler, WeeklyJob

SCHEDULERS: dict[str, Scheduler] = {"cron": cron, "systemd": systemd, "windows": windows}


def usual_scheduler() -> str:
    if sys.platform == "win32":
        return "windows"
    return "systemd" if shutil.which("systemctl") and not shutil.which("crontab") else "cron"


__all__ = ["SCHEDULERS", "WeeklyJob", "usual_scheduler"]
