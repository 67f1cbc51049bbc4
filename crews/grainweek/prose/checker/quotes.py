"""Finds the report's own words in a text: findings, whose numbers must stay theirs, and caveats on the ledger."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from grainweek.facts import Fact, FactBook, Finding, Subject
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.prose.checker.lexicon import Token, Uniform
from grainweek.prose.checker.outcomes import Outcome
from grainweek.prose.checker.values import Value
from grainweek.prose.phrasing import Phrasing
from grainweek.prose.topics import caveats
from grainweek.units import Quantity
from grainweek.wording import Wording

_NUMBER = r"(\d+(?:[,.]\d+)*)"


@dataclass(frozen=True)
class Quoted:
    text: str
    numbers: tuple[str, ...]
    wording: Wording
    finding: Finding | None
    is_advice: bool

    def changed_in(self, found: re.Match[str]) -> list[int]:
        return [group for group, number in enumerate(self.numbers, 1) if found[group] != number]

    def outcomes(self, found: re.Match[str], period: Period) -> Iterator[Outcome]:
        said = {"text": self.text}
        for group in self.changed_in(found):
            yield Outcome(False, "wrong_finding", word=Token("figure", None, *found.span(group)), details=said)
        yield Outcome(True, "opinion" if self.is_advice else "finding", details=said)
        for fact in facts_of(self.finding, period) if self.finding and not self.is_advice else ():
            shown = re.escape(Uniform.of(self.wording.figure(fact.quantity)).text)
            for figure in re.compile(rf"(?<![\d.,a-z]){shown}(?![.,]?\d)").finditer(found.string, *found.span()):
                yield Outcome(True, "finding", (Value.of(fact),), Token("figure", None, *figure.span()), said)


class Quotable:
    """The findings' messages and advice in both languages, as patterns with a blank for each number."""

    def __init__(self, book: FactBook, wording: Wording) -> None:
        self._shapes: dict[tuple[str, ...], list[Quoted]] = defaultdict(list)
        for spoken in (replace(wording, language="zh"), replace(wording, language="en")):
            for finding in book.findings:
                self._add(spoken.text(finding.message), spoken, finding, is_advice=False)
                self._add(spoken.text(finding.advice), spoken, finding, is_advice=True)
            for text, is_advice in caveats(Phrasing(book, spoken)):
                self._add(text, spoken, None, is_advice)

    def _add(self, text: str, wording: Wording, finding: Finding | None, is_advice: bool) -> None:
        pieces = re.split(_NUMBER, Uniform.of(text).text.rstrip(".。:"))
        self._shapes[tuple(pieces[::2])].append(Quoted(text, tuple(pieces[1::2]), wording, finding, is_advice))

    def find(self, text: str) -> dict[int, Token]:
        """By where they start. Each token holds the nearest source and the match."""
        quotes = []
        for shape, sources in self._shapes.items():
            if any(shape) and max(shape, key=len) in text:
                for found in re.finditer(_NUMBER.join(map(re.escape, shape)), text):
                    _, nearest = min((len(source.changed_in(found)), index) for index, source in enumerate(sources))
                    quotes.append(Token("quote", (sources[nearest], found), *found.span()))
        return {quote.start: quote for quote in sorted(quotes, key=lambda quote: quote.end)}


def facts_of(finding: Finding, period: Period) -> list[Fact]:
    """Each figure of a finding, with those of an example within it."""
    subject = Subject(grain=finding.grain, finding=finding.id)
    nested = (
        Fact("findings", name, subject, period, value.value, value.unit, as_found=value)
        for name, value in _values_in(finding.message)
        if isinstance(value, Quantity)
    )
    return list(dict.fromkeys((*nested, *finding.facts(period))))


def ticket_numbers(finding: Finding) -> set[str]:
    """With those that only its message names, such as the ends of a gap."""
    named = {value for _, value in _values_in(finding.message) if isinstance(value, str) and re.search(r"\d{3}", value)}
    return {number.upper() for number in (*finding.tickets, *named)}


def _values_in(message: Message) -> Iterator[tuple[str, object]]:
    for name, value in message.values.items():
        yield from _values_in(value) if isinstance(value, Message) else [(name, value)]
