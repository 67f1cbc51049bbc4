"""The reports folder: whole reports or none, their earlier versions, edited summaries and corrections."""

from grainweek.archive.folder import Archive

__all__ = ["Archive"]
