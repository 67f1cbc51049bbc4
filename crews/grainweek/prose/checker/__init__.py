"""Finds the claims in Chinese or English prose, and holds each against the facts.

text -> tokens (lexer) -> clauses -> frames -> queries (context) -> values -> verdicts (amounts, relations, ...)
"""

from collections.abc import Sequence
from dataclasses import dataclass

from grainweek.facts import Fact, FactBook
from grainweek.prose.checker.clauses import sentences
from grainweek.prose.checker.context import Context
from grainweek.prose.checker.findings import Quotable, ticket_numbers
from grainweek.prose.checker.lexer import Lexer
from grainweek.prose.checker.lexicon import Uniform
from grainweek.prose.checker.reader import Reader
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import Values
from grainweek.prose.checker.verdicts import Reasons
from grainweek.prose.claim import Claim
from grainweek.wording import Wording


@dataclass(frozen=True)
class _Prepared:
    book: FactBook
    wording: Wording
    lexer: Lexer
    quotable: Quotable


# Texts come many to a book, so what was prepared for the last book is kept.
_last: list[_Prepared] = []


def check(text: str, book: FactBook, wording: Wording, extra: Sequence[Fact] = ()) -> list[Claim]:
    """Every claim in the text, in order. `extra` are the facts that tools gave."""
    prepared = _prepared(book, wording)
    uniform = Uniform.of(text)
    reader = Reader(Scene(text, uniform, Values(book, extra), Reasons(wording), Context(book)))
    claims = []
    for sentence in sentences(prepared.lexer.tokens(uniform.text, prepared.quotable.find(uniform.text))):
        for clause, verdict in reader.read(sentence):
            first, last = uniform.span(
                min(token.start for token in clause.tokens), max(token.end for token in clause.tokens)
            )
            start, end = uniform.span(verdict.figure.start, verdict.figure.end) if verdict.figure else (first, last)
            line = text.count("\n", 0, start) + 1
            claims.append(
                Claim(
                    line, start, end, text[first:last], verdict.ok, verdict.reason, verdict.facts, bool(verdict.figure)
                )
            )
    return sorted(dict.fromkeys(claims), key=lambda claim: claim.start)


def _prepared(book: FactBook, wording: Wording) -> _Prepared:
    for known in _last[:]:
        if known.book is book and known.wording == wording:
            return known
    settings = wording.settings
    aliases = {typed: settings.grain_key(typed) for typed in settings.grain_aliases}
    tickets = {number for finding in book.findings for number in ticket_numbers(finding)}
    prepared = _Prepared(book, wording, Lexer(book, aliases, tickets), Quotable(book, wording))
    _last[:] = [prepared]
    return prepared
