"""Getting a written report to its readers: channels, receipts and the weekly job."""

from grainweek.delivery.courier import CHANNELS, Outcome, configured, deliver
from grainweek.delivery.letter import Letter, Reason, notice_letter, report_letter

__all__ = ["CHANNELS", "Letter", "Outcome", "Reason", "configured", "deliver", "notice_letter", "report_letter"]
