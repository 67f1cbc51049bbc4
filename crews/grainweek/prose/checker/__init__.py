"""Gives each clause of Chinese or English prose a verdict. What is not understood is never passed.

text -> tokens (lexer) -> clauses -> statements -> topics and sides, with what carries over -> values -> outcomes

reader.py walks the text; claims.py and advice.py decide, with judge.py and findings.py.
The words are in locales/vocabulary.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from grainweek.facts import Fact, FactBook, Subject
from grainweek.prose.checker.clauses import sentences
from grainweek.prose.checker.lexer import Lexer
from grainweek.prose.checker.lexicon import Uniform, Words
from grainweek.prose.checker.outcomes import Outcome, Reasons, facts_behind, verdict_of
from grainweek.prose.checker.quotes import Quotable
from grainweek.prose.checker.reader import Reader
from grainweek.prose.checker.values import Values
from grainweek.prose.claim import Claim, ClaimedFigure
from grainweek.prose.handles import Citation, Handles, strip_handles
from grainweek.wording import Wording


@dataclass(frozen=True)
class _Prepared:
    book: FactBook
    wording: Wording
    told: frozenset[Subject]
    lexer: Lexer
    quotable: Quotable


# Texts come many to a book, so what was prepared for the last book is kept.
_last: list[_Prepared] = []


def check(
    text: str,
    book: FactBook,
    wording: Wording,
    extra: Sequence[Fact] = (),
    *,
    handles: Handles | None = None,
    notes: str = "",
    proposes: bool = False,
) -> list[Claim]:
    """A claim for each clause that states or advises something, in order.

    `extra` are facts that the book lacks, and `handles` those that the text may cite. A cause that `notes` give may
    be repeated, if it is attributed. With `proposes`, advice may hold figures of its own.
    """
    handles = handles or Handles()
    extra, citations, blanked = (*extra, *handles.facts), list(handles.find(text)), text
    for one in citations:
        blanked = blanked[: one.start] + " " * (one.end - one.start) + blanked[one.end :]
    prepared = _prepared(book, wording, frozenset(fact.subject for fact in extra))
    uniform = Uniform.of(blanked)
    cited = {bisect_left(uniform.origin, one.start): one.facts for one in citations}
    reader = Reader(uniform, Values(book, extra), wording, notes, proposes, cited)
    reasons, claims = Reasons(wording, book.period, uniform), []
    for sentence in sentences(prepared.lexer.tokens(uniform, prepared.quotable.find(uniform.text))):
        for clause, outcomes in reader.sentence(sentence):
            first, last = clause.span
            unclosed = uniform.text.count("(", first, last) > uniform.text.count(")", first, last)
            start, end = uniform.span(first, last + (unclosed and uniform.text[last : last + 1] == ")"))
            claims.append(
                Claim(
                    text.count("\n", 0, start) + 1,
                    start,
                    end,
                    _extent(sentence, uniform, citations),
                    strip_handles(text[start:end]),
                    verdict_of(outcomes),
                    reasons.of(outcomes, reader.cited_in(clause)),
                    facts_behind(outcomes),
                    tuple(_figures(outcomes, uniform)),
                )
            )
    return claims


def cite(text: str, book: FactBook, wording: Wording, handles: Handles, extra: Sequence[Fact] = ()) -> str:
    """The text with a handle after each figure that a fact bears out."""
    figures = {figure.end: figure for claim in check(text, book, wording, extra) for figure in claim.figures}
    ends = sorted(figures)
    parts = [text[start:end] + handles.of(*figures[end].facts) for start, end in pairwise([0, *ends])]
    return "".join(parts) + text[max(ends, default=0) :]


def _extent(sentence: Words, uniform: Uniform, citations: Sequence[Citation]) -> tuple[int, int]:
    """Without its bullet and its new line, and with any handle that follows its stop."""
    words = sentence[sentence[0].kind == "list" : len(sentence) - (sentence[-1].kind == "newline")]
    start, end = uniform.span(words[0].start, words[-1].end)
    return start, next((one.end for one in citations if one.start == end), end)


def _figures(outcomes: Sequence[Outcome], uniform: Uniform) -> Iterator[ClaimedFigure]:
    places = sorted({(one.word.start, one.word.end) for one in outcomes if one.word and one.word.kind == "figure"})
    for place in places:
        own = [one for one in outcomes if one.word and (one.word.start, one.word.end) == place]
        if all(one.ok for one in own):
            yield ClaimedFigure(*uniform.span(*place), facts_behind(own), proposed=own[0].key == "proposal")


def _prepared(book: FactBook, wording: Wording, told: frozenset[Subject]) -> _Prepared:
    for known in _last[:]:
        if known.book is book and (known.wording, known.told) == (wording, told):
            return known
    prepared = _Prepared(book, wording, told, Lexer(book, wording, told), Quotable(book, wording))
    _last[:] = [prepared]
    return prepared
