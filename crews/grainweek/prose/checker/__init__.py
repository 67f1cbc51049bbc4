"""Finds the claims in Chinese or English prose, and holds each against the facts.

text -> tokens (lexer) -> clauses -> frames -> queries, with what carries over -> values -> verdicts

The judges are amounts, directions, ranks, counts, findings, quotes and remarks; reader.py calls them in turn.
The words are in locales/vocabulary: claims, idioms, figures and rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass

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
from grainweek.prose.checker.verdicts import Reasons
from grainweek.prose.claim import Claim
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


def check(text: str, book: FactBook, wording: Wording, extra: Sequence[Fact] = ()) -> list[Claim]:
    """Every claim in the text, in order. `extra` are the facts that tools gave."""
    prepared = _prepared(book, wording, frozenset(fact.subject for fact in extra))
    uniform = Uniform.of(text)
    tokens = prepared.lexer.tokens(uniform, prepared.quotable.find(uniform.text))
    state = CheckState(uniform, Values(book, extra), Reasons(wording, book.period), Context())
    claims = []
    for clause, verdict in read(sentences(tokens), state):
        first, last = uniform.span(clause.tokens[0].start, clause.tokens[-1].end)
        start, end = uniform.span(verdict.figure.start, verdict.figure.end) if verdict.figure else (first, last)
        line, figure = text.count("\n", 0, start) + 1, verdict.figure is not None
        claims.append(Claim(line, start, end, text[first:last], verdict.ok, verdict.reason, verdict.facts, figure))
    return sorted(dict.fromkeys(claims), key=lambda claim: claim.start)


def _prepared(book: FactBook, wording: Wording, told: frozenset[Subject]) -> _Prepared:
    for known in _last[:]:
        if known.book is book and (known.wording, known.told) == (wording, told):
            return known
    tickets = {number for finding in book.findings for number in ticket_numbers(finding)}
    tickets |= {subject.ticket for subject in told if subject.ticket}
    prepared = _Prepared(book, wording, told, Lexer(book, wording.settings, tickets, told), Quotable(book, wording))
    _last[:] = [prepared]
    return prepared
