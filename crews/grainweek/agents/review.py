"""Whether a model's answer may be published."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grainweek import prose
from grainweek.facts import Fact, FactBook
from grainweek.wording import Wording

_MAX_REASONS = 8
_MAX_CHARS = 6000
# An answer shorter than this may fairly be a name, or a remark with no figure in it.
_SHORT = 100
_MARKUP = (
    (r"(?s)\A.*</think>", ""),
    (r"\A\s*(?:Thought:.*\n\s*)?Final Answer:", ""),
    (r"(?m)^\s*(?:```\w*|-{3,})\s*$", ""),
    (r"(?m)^#{1,6} +", ""),
    (r"\*\*(.+?)\*\*", r"\1"),
    # What the checker reads must be what a reader sees.
    (r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]", ""),
    (r"\n{3,}", "\n\n"),
)


@dataclass(frozen=True)
class Refusal:
    """`kind` is that of the Fault that it becomes when no retry is left. `reasons` go back to the model."""

    kind: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    book: FactBook
    wording: Wording
    max_chars: int | None = None
    needs_figures: bool = False

    def refusal(self, text: str, extra: Sequence[Fact], cut_off: bool = False) -> Refusal | None:
        if cut_off or not any(character.isalnum() for character in text):
            return self._plain("cut_off" if cut_off else "blank")
        if len(text) > (limit := self.max_chars or _MAX_CHARS):
            return self._plain("too_long", length=len(text), limit=limit)
        claims = prose.check(text, self.book, self.wording, extra)
        say = self.wording.say
        reasons = [
            say("prompts.reason.claim", text=claim.text, reason=claim.reason) for claim in claims if not claim.ok
        ]
        if reasons:
            return Refusal("refused", tuple(dict.fromkeys(reasons))[:_MAX_REASONS])
        if len(text) > _SHORT and _is_chinese(text) != (self.wording.language == "zh"):
            return self._plain("language")
        if len(text) > _SHORT and self.needs_figures and not any(claim.figures for claim in claims):
            return self._plain("no_figures")
        return None

    def _plain(self, kind: str, **values: object) -> Refusal:
        return Refusal(kind, (self.wording.say(f"prompts.reason.{kind}", **values),))


def plain_text(reply: str) -> str:
    """Sections are plain text, but models write Markdown, and some think aloud, whatever they are told."""
    for pattern, replacement in _MARKUP:
        reply = re.sub(pattern, replacement, reply)
    return reply.strip()


def _is_chinese(text: str) -> bool:
    """Either language may hold the other's names, so the greater number of words decides."""
    return len(re.findall(r"[\u4e00-\u9fff]", text)) / 2 > len(re.findall(r"[A-Za-z]{2,}", text))
