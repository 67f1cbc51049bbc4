"""One line in the user's crontab, known by the comment at its end."""

import os
import shlex

from grainweek.delivery.schedulers.job import Job, call, refusal


def definition(job: Job) -> str:
    when = job.on_machine_clock()
    command = f"cd {_quoted(str(job.folder))} && {' '.join(map(_quoted, job.command))}"
    return f"{when.minute} {when.hour} * * {when.isoweekday() % 7} {command} # {job.name}\n"


def install(job: Job) -> None:
    call(job, "crontab", "-", given=_without(job, _table(job)) + os.fsencode(definition(job)))


def remove(job: Job) -> bool:
    table = _table(job)
    others = _without(job, table)
    if others != table:
        call(job, "crontab", "-", given=others)
    return others != table


def _table(job: Job) -> bytes:
    """Bytes, since other jobs may be in any encoding. A table that cannot be read is not taken for an empty one."""
    listed = call(job, "crontab", "-l", check=False)
    if listed.returncode and not any(words in listed.stderr.lower() for words in (b"no crontab", b"no such file")):
        raise refusal(listed)
    return listed.stdout.removesuffix(b"\n") + b"\n" if listed.stdout else b""


def _without(job: Job, table: bytes) -> bytes:
    mark = f"# {job.name}".encode()
    return b"".join(line for line in table.splitlines(keepends=True) if not line.rstrip().endswith(mark))


def _quoted(word: str) -> str:
    """Cron ends the command at a bare `%`, even inside quotes."""
    return "\\%".join(map(shlex.quote, word.split("%")))
