"""The reports folder: whole reports or none, their earlier versions, edited summaries and corrections."""

from grainweek.archive.edits import SUMMARY_FILE
from grainweek.archive.folder import Archive, ArchiveBusy

__all__ = ["SUMMARY_FILE", "Archive", "ArchiveBusy"]
