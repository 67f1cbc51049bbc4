"""Tickets to facts and findings: pure pandas, no I/O."""

from grainweek.analysis.deductions import fold
from grainweek.analysis.result import Analysis, analyse, latest_week

__all__ = ["Analysis", "analyse", "fold", "latest_week"]
