"""Which folder a report goes to. One on a site, or on part of the data, never takes the whole one's place."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from grainweek.archive import Archive, EarlierVersion, StoredReport, is_part_of
from grainweek.period import Period
from grainweek.workspace.depot import Depot
from grainweek.workspace.paths import DEVICE_NAME, DepotPaths
from grainweek.workspace.statements import statement

SITES = "sites"
PARTS = "parts"

_UNFIT_FOR_A_NAME = re.compile(rf'[\x00-\x1f<>:"/\\|?*%]|^\.|[. ]$|^(?={DEVICE_NAME}).')
_LONGEST_NAME = 60


@dataclass(frozen=True)
class PublishedPeriod:
    """`files` are its documents, and `report` its report.json. `site` is None for the whole depot."""

    period: Period
    folder: Path
    files: tuple[str, ...]
    report: dict[str, Any]
    versions: tuple[EarlierVersion, ...]
    site: str | None


def archive_for(paths: DepotPaths, depot: Depot, period: Period | None, sends: bool) -> Archive:
    folder = site_folder(paths.reports, depot.site)
    archive = Archive(folder, sends=sends, source=paths.source)
    if not (paths.named_data and _is_part(depot, period, archive)):
        return archive
    # Sites' files often have one name, each in a folder of its own.
    names = (path.resolve().with_suffix("").parts[-2 if path.is_file() else -1 :] for path in paths.named_data)
    name = _folder_name("+".join("-".join(part for part in parts if part != paths.data.name) for parts in names))
    return Archive(folder / PARTS / name, sends=sends, source=paths.source, part_of=folder)


def all_archives(reports: Path) -> list[Archive]:
    """The whole depot's first."""
    others = (f"{SITES}/*", f"{PARTS}/*", f"{SITES}/*/{PARTS}/*")
    return [Archive(reports), *(Archive(folder) for pattern in others for folder in sorted(reports.glob(pattern)))]


def site_folder(folder: Path, site: str | None) -> Path:
    """Within the folder of reports or of notes."""
    return folder / SITES / _folder_name(site) if site else folder


def site_indexes(reports: Path) -> list[tuple[str, str]]:
    """Each site that has reports of its own, with their folder within `reports`."""
    folders = (index.parent.name for index in sorted(reports.glob(f"{SITES}/*/index.html")))
    return [(unquote(name), f"{SITES}/{name}") for name in folders]


def published_periods(reports: Path) -> list[PublishedPeriod]:
    """Of the depot and of its sites, the latest first."""
    archives = (Archive(reports), *map(Archive, sorted(reports.glob(f"{SITES}/*"))))
    found = [_published(archive, stored) for archive in archives for stored in archive.stored()]
    return sorted(found, key=lambda each: (each.period.end, each.period.start), reverse=True)


def published_period(archive: Archive, period: Period) -> PublishedPeriod | None:
    stored = archive.stored_report(period.label)
    return _published(archive, stored) if stored else None


def _published(archive: Archive, stored: StoredReport) -> PublishedPeriod:
    label, report = stored.period.label, stored.report
    versions = tuple(archive.versions(label))
    return PublishedPeriod(stored.period, stored.folder, archive.documents(label), report, versions, report["site"])


def _is_part(depot: Depot, period: Period | None, archive: Archive) -> bool:
    analysis = depot.analyse(period)
    stored = archive.stored_report(analysis.period.label)
    if stored is None or stored.report["sample"] or depot.sample:
        return False
    today = statement(analysis, analysis.period, archive.source)
    return is_part_of(today, stored.own) if today else archive.source != stored.own.basis.source


def _folder_name(name: str) -> str:
    """A ledger may name its site with characters that no folder can have. They are spelled as in a URL."""
    return _UNFIT_FOR_A_NAME.sub(lambda found: f"%{ord(found[0]):02X}", name[:_LONGEST_NAME] or "_")
