"""Finds the claims in Chinese or English prose, and holds each against the facts.

text -> tokens (lexer) -> clauses -> frames -> queries, with what carries over -> values -> verdicts

The judges are amounts, directions, ranks, counts, findings, quotes and remarks; reader.py calls them in turn.
The words are in locales/vocabulary: claims, idioms, figures and rules.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from grainweek.facts import Fact, FactBook, Subject
from grainweek.prose.checker.clauses import sentences
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.findings import ticket_numbers
from grainweek.prose.checker.lexer import Lexer
from grainweek.prose.checker.lexicon import Uniform
from grainweek.prose.checker.quotes import Quotable
from grainweek.prose.checker.reader import read
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import Values
from grainweek.prose.checker.verdicts import Reasons, Verdict
from grainweek.prose.claim import Claim, ClaimedFigure
from grainweek.prose.handles import Handles, strip_handles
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
    """A claim for each clause, in order.

    `extra` are facts that the book lacks, and `handles` those that the text may cite. A cause that `notes` give may
    be repeated, if it is attributed. With `proposes`, advice may hold figures of its own.
    """
    extra = (*extra, *(handles.facts if handles else ()))
    blanked = text
    for cited in Handles().find(text):
        blanked = blanked[: cited.start] + " " * (cited.end - cited.start) + blanked[cited.end :]
    prepared = _prepared(book, wording, frozenset(fact.subject for fact in extra))
    uniform = Uniform.of(blanked)
    tokens = prepared.lexer.tokens(uniform, prepared.quotable.find(uniform.text))
    state = CheckState(uniform, Values(book, extra), Reasons(wording, book.period), Context())
    judged: dict[tuple[int, int], list[Verdict]] = {}
    for clause, verdict in read(sentences(tokens), state):
        judged.setdefault(uniform.span(clause.tokens[0].start, clause.tokens[-1].end), []).append(verdict)
    stops = [0, *(found.end() for found in re.finditer(r"[。！？\n]|[.!?](?= |$)", text)), len(text)]
    claims = []
    for (start, end), verdicts in sorted(judged.items()):
        worst = min(verdicts, key=lambda verdict: verdict.ok)
        claims.append(
            Claim(
                text.count("\n", 0, start) + 1,
                start,
                end,
                (max(stop for stop in stops if stop <= start), min(stop for stop in stops if stop >= end)),
                strip_handles(text[start:end]),
                "true" if worst.ok else "false" if worst.facts else "unsupported",
                worst.reason,
                tuple(dict.fromkeys(fact for verdict in verdicts for fact in verdict.facts)),
                tuple(
                    ClaimedFigure(*uniform.span(verdict.figure.start, verdict.figure.end), verdict.facts)
                    for verdict in sorted(set(verdicts), key=lambda one: one.figure.start if one.figure else 0)
                    if verdict.figure and verdict.ok
                ),
            )
        )
    return claims


def cite(text: str, book: FactBook, wording: Wording, handles: Handles, extra: Sequence[Fact] = ()) -> str:
    """The text with a handle after each figure that a fact bears out."""
    figures = {figure.end: figure for claim in check(text, book, wording, extra) for figure in claim.figures}
    ends = sorted(figures)
    parts = [text[start:end] + handles.of(*figures[end].facts) for start, end in pairwise([0, *ends])]
    return "".join(parts) + text[max(ends, default=0) :]


def _prepared(book: FactBook, wording: Wording, told: frozenset[Subject]) -> _Prepared:
    for known in _last[:]:
        if known.book is book and (known.wording, known.told) == (wording, told):
            return known
    tickets = {number for finding in book.findings for number in ticket_numbers(finding)}
    tickets |= {subject.ticket for subject in told if subject.ticket}
    prepared = _Prepared(book, wording, told, Lexer(book, wording.settings, tickets, told), Quotable(book, wording))
    _last[:] = [prepared]
    return prepared
