"""The line under a section, that says who wrote it and what was checked."""

from collections import Counter
from collections.abc import Sequence

from grainweek.analysis.aliases import ALIAS
from grainweek.prose.claim import Claim
from grainweek.prose.section import ReportSection
from grainweek.wording import Wording


def mark(section: ReportSection, claims: Sequence[Claim], wording: Wording) -> str:
    """Drawn from the section's own claims, so that it never says more than was done."""
    author = "edited" if section.edited else section.written_by
    parts = [wording.say(f"notes.mark.by.{author}", model=section.model or wording.say("notes.mark.unnamed"))]
    if author != "rules":
        parts += _checked(section, claims, wording)
    if ALIAS.search(section.text):
        parts.append(wording.say("notes.mark.aliases"))
    return wording.say("prose.semicolon").join(parts)


def _checked(section: ReportSection, claims: Sequence[Claim], wording: Wording) -> list[str]:
    verdicts = Counter(claim.verdict for claim in claims)
    proposed = sum(figure.proposed for claim in claims for figure in claim.figures)
    counts = {
        "agree": verdicts["true"],
        "disagree": verdicts["false"],
        "vouched" if section.by_person else "unsupported": verdicts["unsupported"],
        "planned" if section.by_person else "proposed": proposed,
        "opinions": verdicts["opinion"],
        "left_out": 0 if section.edited else section.left_out,
    }
    said = [wording.say(f"notes.mark.{key}", count=count) for key, count in counts.items() if count]
    return said or [wording.say("notes.mark.nothing")]
