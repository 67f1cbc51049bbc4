"""The reports folder: whole reports or none, their earlier versions, edited summaries and corrections."""

from grainweek.archive.edits import SUMMARY_FILE
from grainweek.archive.folder import Archive, ArchiveBusy, EarlierVersion
from grainweek.archive.history import StoredReport, is_part_of, is_short_of
from grainweek.archive.register import Register
from grainweek.archive.stored import Basis, StatedFigures

__all__ = [
    "SUMMARY_FILE",
    "Archive",
    "ArchiveBusy",
    "Basis",
    "EarlierVersion",
    "Register",
    "StatedFigures",
    "StoredReport",
    "is_part_of",
    "is_short_of",
]
