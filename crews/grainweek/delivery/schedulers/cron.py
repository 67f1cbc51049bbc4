"""Lines in the user's crontab, known by the comment at their end."""

import os
import shlex

from grainweek.delivery.schedulers.job import WeeklyJob, call, refusal


def definition(job: WeeklyJob) -> str:
    job = job.on_machine_clock()
    command = f"cd {_quoted(str(job.folder))} && {' '.join(map(_quoted, job.command))}"
    times = [f"{each.at.minute} {each.at.hour} * * {(each.weekday + 1) % 7}" for each in job.weekly]
    times.append(f"{job.due.at.minute} {','.join(str(at.hour) for at in job.daily)} * * *")
    return "".join(f"{when} {command} # {job.name}\n" for when in times)


def install(job: WeeklyJob) -> None:
    call(job, "crontab", "-", given=_without(job, _table(job)) + os.fsencode(definition(job)))


def has(job: WeeklyJob) -> bool:
    table = _table(job)
    return _without(job, table) != table


def remove(job: WeeklyJob) -> None:
    call(job, "crontab", "-", given=_without(job, _table(job)))


def _table(job: WeeklyJob) -> bytes:
    """Bytes, since other jobs may be in any encoding. A table that cannot be read is not taken for an empty one."""
    listed = call(job, "crontab", "-l", check=False)
    if listed.returncode and not any(words in listed.stderr.lower() for words in (b"no crontab", b"no such file")):
        raise refusal(listed)
    return listed.stdout.removesuffix(b"\n") + b"\n" if listed.stdout else b""


def _without(job: WeeklyJob, table: bytes) -> bytes:
    mark = f"# {job.name}".encode()
    return b"".join(line for line in table.splitlines(keepends=True) if not line.rstrip().endswith(mark))


def _quoted(word: str) -> str:
    """Cron ends the command at a bare `%`, even inside quotes."""
    return "\\%".join(map(shlex.quote, word.split("%")))
