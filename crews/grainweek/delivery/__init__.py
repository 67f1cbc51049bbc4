"""Getting a written report to its readers: channels, receipts and the weekly job."""

from grainweek.delivery.dispatch import (
    NO_CHANNEL,
    ChannelResult,
    configured,
    deliver,
    delivered_since,
    receipt_status,
    try_channel,
)
from grainweek.delivery.letter import (
    ATTACHED_FORMATS,
    Letter,
    Reason,
    SampleNotSent,
    figures_digest,
    notice_letter,
    report_letter,
)

__all__ = [
    "ATTACHED_FORMATS",
    "NO_CHANNEL",
    "ChannelResult",
    "Letter",
    "Reason",
    "SampleNotSent",
    "configured",
    "deliver",
    "delivered_since",
    "figures_digest",
    "notice_letter",
    "receipt_status",
    "report_letter",
    "try_channel",
]
