"""Facts to sentences, and sentences back to checked claims."""

from grainweek.prose.checker import check, cite
from grainweek.prose.claim import Claim
from grainweek.prose.handles import Handles, strip_handles
from grainweek.prose.marks import mark
from grainweek.prose.naming import describe, method
from grainweek.prose.writer import TOPICS, briefing, write

__all__ = [
    "TOPICS",
    "Claim",
    "Handles",
    "briefing",
    "check",
    "cite",
    "describe",
    "mark",
    "method",
    "strip_handles",
    "write",
]
