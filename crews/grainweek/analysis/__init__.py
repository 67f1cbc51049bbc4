"""Tickets to facts and findings: pure pandas, no I/O."""

from grainweek.analysis.deductions import fold
from grainweek.analysis.figures import Figures
from grainweek.analysis.result import Analysis, analyse, analyse_period, latest_week

__all__ = ["Analysis", "Figures", "analyse", "analyse_period", "fold", "latest_week"]
