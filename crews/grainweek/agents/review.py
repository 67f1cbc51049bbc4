"""Whether a model's answer may be published."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grainweek import prose
from grainweek.agents.markup import has_markup
from grainweek.facts import Fact, FactBook
from grainweek.locales import vocabulary
from grainweek.prose import Claim, Handles, strip_handles
from grainweek.wording import Wording

Span = tuple[int, int]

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
class Accepted:
    """`text` has no handles. With `facts`, which the book lacks or leaves open, it passes the checker again."""

    text: str
    cited: str  # as the model wrote it
    facts: tuple[Fact, ...]
    left_out: int = 0


@dataclass(frozen=True)
class Review:
    book: FactBook
    wording: Wording
    handles: Handles
    max_chars: int | None = None
    summary: bool = False
    notes: str = ""
    proposes: bool = False

    def judge(self, answer: str, extra: Sequence[Fact], cut_off: bool = False) -> Accepted | Refusal:
        """`answer` may cite. What is published is the text without its handles, so that must pass too."""
        text = strip_handles(answer).strip()
        if cut_off or not any(character.isalnum() for character in text):
            return self._plain("cut_off" if cut_off else "blank")
        if has_markup(text):
            return self._plain("markup")
        if len(text) > (limit := self.max_chars or _MAX_CHARS):
            return self._plain("too_long", length=len(text), limit=limit)
        if len(text) > _SHORT and _is_chinese(text) != (self.wording.language == "zh"):
            return self._plain("language")
        claims, facts = self._claims(answer, extra, self.handles), tuple(extra)
        if all(claim.ok for claim in claims) and not all(claim.ok for claim in self._claims(text, facts)):
            facts = tuple(dict.fromkeys([*facts, *(fact for claim in claims for fact in claim.facts)]))
            claims = self._claims(text, facts)
        say = self.wording.say
        if reasons := [say("prompts.reason.claim", text=one.text, reason=one.reason) for one in claims if not one.ok]:
            return Refusal("refused", tuple(dict.fromkeys(reasons))[:_MAX_REASONS])
        if len(text) > _SHORT and self.summary and not any(claim.figures for claim in claims):
            return self._plain("no_figures")
        return Accepted(text, answer, facts)

    def salvage(self, answer: str, extra: Sequence[Fact]) -> Accepted | None:
        """The answer without its failing sentences, if the rest stands by itself.

        The rest must be most of the answer, state some fact, and pass afresh. A summary is nothing without its opening.
        """
        claims = self._claims(answer, extra, self.handles)
        cuts = _sentences_to_cut(answer, claims)
        if not cuts or (self.summary and cuts[0] == claims[0].sentence):
            return None
        rest = _without(answer, cuts)
        states = any(claim.verdict == "true" and claim.sentence not in cuts for claim in claims)
        if not states or 2 * len(strip_handles(rest)) < len(strip_handles(answer)):
            return None
        judged = self.judge(rest, extra)
        return replace(judged, left_out=len(cuts)) if isinstance(judged, Accepted) else None

    def cited(self, text: str) -> str:
        """True text for a model to read, with a handle after each figure."""
        return prose.cite(text, self.book, self.wording, self.handles)

    def _claims(self, text: str, extra: Sequence[Fact], handles: Handles | None = None) -> list[Claim]:
        return prose.check(
            text, self.book, self.wording, extra, handles=handles, notes=self.notes, proposes=self.proposes
        )

    def _plain(self, kind: str, **values: object) -> Refusal:
        return Refusal(kind, (self.wording.say(f"prompts.reason.{kind}", **values),))


def _sentences_to_cut(answer: str, claims: Sequence[Claim]) -> list[Span]:
    """Those that fail, and each that follows one of them and leans on it, as "Of this" and "其中" do."""
    failing = {claim.sentence for claim in claims if not claim.ok}
    cuts: list[Span] = []
    follows_cut = False
    for start, end in dict.fromkeys(claim.sentence for claim in claims):
        leans = re.match(vocabulary("sentences")["leaning"], answer[start:end].strip(), re.IGNORECASE | re.VERBOSE)
        if follows_cut := (start, end) in failing or (follows_cut and bool(leans)):
            cuts.append((start, end))
    return cuts


def _without(answer: str, cuts: Sequence[Span]) -> str:
    for start, end in reversed(cuts):
        answer = answer[:start] + "\n" * answer.count("\n", start, end) + answer[end:]
    # A list's item that lost its sentence leaves a bare bullet.
    lines = (re.sub(r" {2,}", " ", line.strip()) for line in answer.split("\n"))
    return plain_text("\n".join(line for line in lines if not re.fullmatch(r"[-*•]|\d+[.、)]", line)))


def plain_text(reply: str) -> str:
    """Sections are plain text, but models write Markdown, and some think aloud, whatever they are told."""
    for pattern, replacement in _MARKUP:
        reply = re.sub(pattern, replacement, reply)
    return reply.strip()


def _is_chinese(text: str) -> bool:
    """Either language may hold the other's names, so the greater number of words decides."""
    return len(re.findall(r"[\u4e00-\u9fff]", text)) / 2 > len(re.findall(r"[A-Za-z]{2,}", text))
