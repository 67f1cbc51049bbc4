"""The same facts, as a briefing for a model and as prose written by rules."""

from collections.abc import Callable, Iterator, Sequence

from grainweek.facts import FactBook, Lead, LeadKind
from grainweek.prose import topics as said
from grainweek.prose.leads import advice, statement
from grainweek.prose.phrasing import Phrasing, RankedSentence
from grainweek.wording import Wording

TOPICS: tuple[str, ...] = tuple(said.WRITERS)

# In characters. A briefing of this length is about 1,100 tokens in either language.
_BRIEFING_LENGTH = {"zh": 1300, "en": 3000}
_SUMMARY_LENGTH = {"zh": 300, "en": 750}

_MOST_LEADS_BRIEFED = 10
_MOST_LEADS_TOLD = 7
_FEWEST_LEADS = 3
_WORTH_TELLING = 30
# A task that does not ask for leads still gets those that add something to its topics.
_TOPIC_OF: dict[LeadKind, str] = {
    "driver": "comparison",
    "volume": "comparison",
    "reliance": "intake",
    "price": "money",
    "price_gap": "money",
    "bin": "stock",
    "plan_behind": "plan",
    "doubts": "findings",
    "uncounted": "findings",
}

Paragraphs = dict[str, list[RankedSentence]]


def briefing(book: FactBook, topics: Sequence[str], wording: Wording) -> str:
    """A line for each topic, and one on what the ledger cannot tell. Detail is dropped before totals."""
    phrasing = Phrasing(book, wording)
    # Leads are judged beside the totals and the findings.
    topics = ["overview", "findings", *topics] if "leads" in topics else topics
    paragraphs = _paragraphs(phrasing, topics)
    if leads := _leads(book, topics)[:_MOST_LEADS_BRIEFED]:
        items = _lead_items(phrasing, leads, advised=False)
        paragraphs["leads"] += [RankedSentence(0, phrasing.say("ranked")), *items]
    if "overview" in topics:
        told = {"leads", "comparison", *topics} if "leads" in topics else topics
        paragraphs["overview"] += [sentence for topic, sentence in said.summary(phrasing) if topic not in told]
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
        leads = _leads(book, topics)
        best = [lead for place, lead in enumerate(leads) if lead.weight >= _WORTH_TELLING or place < _FEWEST_LEADS]
        # A reader has the tables for a setting, so it is written out only where there is no lead.
        paragraphs["leads"] = [*_lead_items(phrasing, best[:_MOST_LEADS_TOLD], advised=True)] or paragraphs["leads"]
        if not any(paragraphs.values()):
            paragraphs = {"overview": list(said.headline(phrasing))}
    return _fit(paragraphs, max_chars, lambda kept: _lay_out(kept, wording, "\n\n"))


def _paragraphs(phrasing: Phrasing, topics: Sequence[str]) -> Paragraphs:
    paragraphs: Paragraphs = {topic: [] for topic in TOPICS}
    seen: set[RankedSentence] = set()
    for topic in sorted(set(topics), key=TOPICS.index):
        paragraphs[topic] = [sentence for sentence in said.WRITERS[topic](phrasing) if sentence not in seen]
        seen.update(paragraphs[topic])
    return paragraphs


def _leads(book: FactBook, topics: Sequence[str]) -> list[Lead]:
    return [lead for lead in book.leads if "leads" in topics or _TOPIC_OF.get(lead.kind) in topics]


def _lead_items(phrasing: Phrasing, leads: Sequence[Lead], advised: bool) -> Iterator[RankedSentence]:
    """Each piece of advice is given once. A model is given none, as it is to judge for itself."""
    given: set[str] = set()
    for place, lead in enumerate(leads):
        (seen,) = phrasing.sentence(1 + place // 2, statement(phrasing, lead))
        counsel = {advice(phrasing, lead)} - {"", *given} if advised else set()
        given |= counsel
        yield RankedSentence(seen.rank, phrasing.wording.say("prose.space").join((seen.text, *counsel)), item=True)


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
