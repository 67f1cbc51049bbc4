"""The same facts, as a briefing for a model and as prose written by rules."""

from collections.abc import Callable, Sequence

from grainweek.facts import FactBook
from grainweek.prose import topics as said
from grainweek.prose.phrasing import Phrasing, RankedSentence
from grainweek.wording import Wording

TOPICS: tuple[str, ...] = tuple(said.WRITERS)

# In characters. A briefing of this length is about 1,100 tokens in either language.
_BRIEFING_LENGTH = {"zh": 1300, "en": 3000}
_SUMMARY_LENGTH = {"zh": 240, "en": 720}

Paragraphs = dict[str, list[RankedSentence]]


def briefing(book: FactBook, topics: Sequence[str], wording: Wording) -> str:
    """A line for each topic, and one on what the ledger cannot tell. Detail is dropped before totals."""
    phrasing = Phrasing(book, wording)
    paragraphs = _paragraphs(phrasing, topics)
    if "overview" in topics:
        for topic, sentence in said.summary(phrasing):
            if topic not in topics:
                paragraphs["overview"].append(sentence)
    paragraphs["unknown"] = list(said.unknowns(phrasing))
    return _fit(paragraphs, _BRIEFING_LENGTH[wording.language], lambda kept: _lay_out(kept, wording, "\n"))


def write(
    book: FactBook, topics: Sequence[str], wording: Wording, *, summary: bool = False, max_chars: int | None = None
) -> str:
    """Prose from the facts alone. Whole sentences are dropped, the least important first, to fit `max_chars`."""
    phrasing = Phrasing(book, wording)
    if summary:
        wanted = {"overview", *(TOPICS if "overview" in topics else topics)}
        paragraphs = {"summary": [sentence for topic, sentence in said.summary(phrasing) if topic in wanted]}
        max_chars = min(filter(None, (max_chars, _SUMMARY_LENGTH[wording.language])))
    else:
        paragraphs = _paragraphs(phrasing, topics)
        if not any(paragraphs.values()):
            paragraphs = {"overview": list(said.headline(phrasing))}
    return _fit(paragraphs, max_chars, lambda kept: _lay_out(kept, wording, "\n\n"))


def _paragraphs(phrasing: Phrasing, topics: Sequence[str]) -> Paragraphs:
    paragraphs: Paragraphs = {}
    seen: set[RankedSentence] = set()
    for topic in sorted(set(topics), key=TOPICS.index):
        paragraphs[topic] = [sentence for sentence in said.WRITERS[topic](phrasing) if sentence not in seen]
        seen.update(paragraphs[topic])
    return paragraphs


def _fit(paragraphs: Paragraphs, max_chars: int | None, lay_out: Callable[[Paragraphs], str]) -> str:
    """Take sentences by rank while they fit. The first is kept even if it does not: blank text says nothing."""
    everything = [sentence for sentences in paragraphs.values() for sentence in sentences]
    kept: set[RankedSentence] = set()
    text = ""
    for sentence in sorted(everything, key=lambda sentence: sentence.rank):
        trial = {*kept, sentence}
        longer = lay_out({topic: [one for one in all_ if one in trial] for topic, all_ in paragraphs.items()})
        if not kept or max_chars is None or len(longer) <= max_chars:
            kept, text = trial, longer
    return text


def _lay_out(paragraphs: Paragraphs, wording: Wording, between: str) -> str:
    blocks = []
    for sentences in paragraphs.values():
        running = wording.say("prose.space").join(sentence.text for sentence in sentences if not sentence.item)
        items = [f"- {sentence.text}" for sentence in sentences if sentence.item]
        blocks.append("\n".join(filter(None, (running, *items))))
    return between.join(filter(None, blocks))
