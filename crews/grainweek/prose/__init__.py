"""Facts to sentences, and sentences back to checked claims."""

from grainweek.prose.checker import check
from grainweek.prose.claim import Claim
from grainweek.prose.naming import describe, method
from grainweek.prose.writer import TOPICS, briefing, write

__all__ = ["TOPICS", "Claim", "briefing", "check", "describe", "method", "write"]
