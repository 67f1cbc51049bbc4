"""Getting a written report to its readers: channels, receipts and the weekly job."""

from grainweek.delivery.courier import CHANNELS, Outcome, configured, deliver
from grainweek.delivery.letter import Letter, Reason, figures_digest, notice_letter, report_letter

__all__ = [
    "CHANNELS",
    "Letter",
    "Outcome",
    "Reason",
    "configured",
    "deliver",
    "figures_digest",
    "notice_letter",
    "report_letter",
]
