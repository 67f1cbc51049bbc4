"""`uv run python -m benchmarks`: the whole report beside pandas merely opening the same file."""

import os
import platform
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from benchmarks import ledgers
from benchmarks.app import app_timings
from benchmarks.timing import Timing, timed
from grainweek.workspace import TypedQuery, Workspace

GRAINWEEK = [sys.executable, "-m", "grainweek"]
REPORT = [*GRAINWEEK, "report", "--no-model", "--week", ledgers.WEEK]
_BARE_LOAD = "import pandas; pandas.read_excel('data/ledger.xlsx', engine='calamine')"

# Over the whole ledger, which is the most that a query can be asked.
QUERIES = {
    "by grain and month": TypedQuery(("tickets", "net_kg", "price"), ("grain", "month")),
    "ten largest sellers of one grain": TypedQuery(("net_kg", "amount"), ("party",), ("grain=maize",), top=10),
    "every vehicle": TypedQuery(("net_kg", "moisture_pct"), ("vehicle",)),
}


@click.command()
@click.option("--tickets", default=200_000, help="Tickets in the main ledger.")
@click.option("--depots", default=0, help="Also run ten times as many tickets, in this many files.")
@click.option("--repeats", default=3, help="The median of this many runs is shown.")
@click.option("--folder", type=click.Path(path_type=Path), default=Path(".grainweek/benchmark"), help="For ledgers.")
@click.option("--only-queries", is_flag=True, help="Leave out the reports.")
def main(tickets: int, depots: int, repeats: int, folder: Path, only_queries: bool) -> None:
    folder = folder.resolve() / f"{tickets}-{depots}"
    _generate(folder, tickets, depots)
    click.echo(
        f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}\n"
    )
    if not only_queries:
        _show_runs(folder, tickets, depots, repeats)
        click.echo("\n| The app | Seconds |\n|---|---:|")
        for name, seconds in app_timings(folder / "one"):
            click.echo(f"| {name} | {seconds:.2f} |")
    _show_queries(folder / "one", repeats)


def _show_queries(depot: Path, repeats: int) -> None:
    """In this process, as the app and the tools ask them. The first of a kind also indexes its columns."""
    workspace = Workspace(depot, {})
    opened = workspace.open()
    start = time.perf_counter()
    everything = opened.figures.dates
    click.echo(f"\nSumming the tickets, once after reading: {time.perf_counter() - start:.2f} s\n")
    click.echo("| Query | Rows | First, seconds | Again, seconds |\n|---|---:|---:|---:|")
    for name, query in QUERIES.items():
        seconds = []
        for _ in range(1 + repeats):
            start = time.perf_counter()
            rows = len(workspace.query(query, everything).as_json()["rows"])
            seconds.append(time.perf_counter() - start)
        click.echo(f"| {name} | {rows:,} | {seconds[0]:.3f} | {sorted(seconds[1:])[repeats // 2]:.3f} |")


def _show_runs(folder: Path, tickets: int, depots: int, repeats: int) -> None:
    """The runs take turns, so that a slow minute of the machine's falls on all alike."""
    click.echo("| Run | Seconds | Of calamine | Peak MB |\n|---|---:|---:|---:|")
    runs, baseline = dict(_runs(folder, tickets, depots)), None
    rounds = [[run() for run in runs.values()] for _ in range(repeats)]
    for name, timings in zip(runs, zip(*rounds, strict=True), strict=True):
        timing = sorted(timings)[repeats // 2]
        baseline = baseline or timing.seconds
        click.echo(f"| {name} | {timing.seconds:.2f} | {timing.seconds / baseline:.2f} | {timing.peak_mb:,.0f} |")


def _generate(folder: Path, tickets: int, depots: int) -> None:
    if (folder / "ready").exists():
        return
    click.echo(f"Writing synthetic ledgers to {folder}", err=True)
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(ledgers.one_file, folder / "one" / "data", tickets),
            pool.submit(ledgers.one_file, folder / "tenth" / "data", tickets // 10),
            pool.submit(ledgers.daily_files, folder / "daily" / "data", tickets),
            *(
                pool.submit(ledgers.depot_file, folder / "group" / "data", 10 * tickets // depots, number + 1)
                for number in range(depots)
            ),
        ]
        for job in jobs:
            job.result()
    (folder / "ready").touch()


def _runs(folder: Path, tickets: int, depots: int) -> Iterator[tuple[str, Callable[[], Timing]]]:
    one = folder / "one"
    yield "`pandas.read_excel` alone, with calamine", lambda: timed([sys.executable, "-c", _BARE_LOAD], one)
    yield f"First report, {tickets:,} tickets", lambda: _first_report(one)
    yield "Rerun, with nothing changed", lambda: timed(REPORT, one)
    yield "Rerun that has to write the documents", lambda: _without_reports(one)
    yield "The same tickets in a file for each day", lambda: _first_report(folder / "daily")
    yield "Those, with one file new", lambda: _with_one_new_file(folder / "daily")
    yield f"First report, {tickets // 10:,} tickets", lambda: _first_report(folder / "tenth")
    if depots:
        yield f"First report, {10 * tickets:,} tickets in {depots} files", lambda: _first_report(folder / "group")
    yield "`grainweek --help`", lambda: timed([*GRAINWEEK, "--help"], one)


def _forget(depot: Path) -> None:
    for name in (".grainweek", "reports"):
        shutil.rmtree(depot / name, ignore_errors=True)


def _first_report(depot: Path) -> Timing:
    _forget(depot)
    return timed(REPORT, depot)


def _without_reports(depot: Path) -> Timing:
    """Follows a first report, so the ledger is cached."""
    shutil.rmtree(depot / "reports")
    return timed(REPORT, depot)


def _with_one_new_file(depot: Path) -> Timing:
    """Follows a first report. Under another name, a file is read anew."""
    newest = max((depot / "data").iterdir())
    renamed = newest.replace(newest.with_stem(f"{newest.stem} "))
    try:
        return timed(REPORT, depot)
    finally:
        renamed.replace(newest)


if __name__ == "__main__":
    main()
