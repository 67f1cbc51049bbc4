"""A task in Windows Task Scheduler. Only its XML can set the folder, and catch up after the PC was off."""

import subprocess
import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from xml.sax.saxutils import escape

from grainweek.delivery.schedulers.job import WeeklyJob, call

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TASK = """\
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>grainweek: {folder}</Description></RegistrationInfo>
  <Triggers>
{triggers}  </Triggers>
  <Principals><Principal id="Author"><LogonType>InteractiveToken</LogonType></Principal></Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT2H</ExecutionTimeLimit>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>"{program}"</Command>
      <Arguments>{arguments}</Arguments>
      <WorkingDirectory>{folder}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
"""
_TRIGGER = """\
    <CalendarTrigger>
      <StartBoundary>{start:%Y-%m-%dT%H:%M:%S}</StartBoundary>
      {repeat}
    </CalendarTrigger>
"""
_WEEKLY = "<ScheduleByWeek><DaysOfWeek><{day}/></DaysOfWeek><WeeksInterval>1</WeeksInterval></ScheduleByWeek>"
_DAILY = "<ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>"


def definition(job: WeeklyJob) -> str:
    program, *arguments = job.command
    # pythonw opens no console, which someone might close in the middle of the run.
    windowless = Path(program).with_name("pythonw.exe")
    return _TASK.format(
        triggers="".join(_triggers(job.on_machine_clock())),
        program=escape(str(windowless) if windowless.exists() else program),
        arguments=escape(subprocess.list2cmdline(arguments)),
        folder=escape(str(job.folder)),
    )


def install(job: WeeklyJob) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        task = Path(scratch, "task.xml")
        task.write_text(f'<?xml version="1.0" encoding="UTF-16"?>\n{definition(job)}', encoding="utf-16")
        call(job, "schtasks", "/Create", "/TN", job.name, "/XML", str(task), "/F")


def has(job: WeeklyJob) -> bool:
    return not call(job, "schtasks", "/Query", "/TN", job.name, check=False).returncode


def remove(job: WeeklyJob) -> None:
    call(job, "schtasks", "/Delete", "/TN", job.name, "/F")


def _triggers(job: WeeklyJob) -> Iterator[str]:
    """Task Scheduler might take a first run in the past for a missed one, and start at once."""
    now = datetime.now()
    for each in job.weekly:
        yield _TRIGGER.format(start=each.following(now), repeat=_WEEKLY.format(day=_DAYS[each.weekday]))
    for at in job.daily:
        yield _TRIGGER.format(start=datetime.combine(now, at) + timedelta(days=at <= now.time()), repeat=_DAILY)
