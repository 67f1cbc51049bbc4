"""Finds a finding's own words in a text, and holds each number in them against the finding's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from grainweek.facts import Fact, FactBook, Finding, Subject
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.prose.checker.lexicon import Token, Uniform
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.verdicts import Verdict
from grainweek.units import Quantity
from grainweek.wording import Wording

_NUMBER = r"(\d+(?:[,.]\d+)*)"


@dataclass(frozen=True)
class QuotedFinding:
    finding: Finding
    wording: Wording
    numbers: tuple[str, ...]

    def changed_in(self, found: re.Match[str]) -> list[int]:
        return [group for group, number in enumerate(self.numbers, 1) if found[group] != number]


class Quotable:
    """The findings' messages and advice in both languages, as patterns with a blank for each number."""

    def __init__(self, book: FactBook, wording: Wording) -> None:
        self._shapes: dict[tuple[str, ...], list[QuotedFinding]] = defaultdict(list)
        for spoken in (replace(wording, language="zh"), replace(wording, language="en")):
            for finding in book.findings:
                for said in (finding.message, *(finding.own_words or [finding.advice])):
                    pieces = re.split(_NUMBER, Uniform.of(spoken.text(said)).text.rstrip(".。"))
                    self._shapes[tuple(pieces[::2])].append(QuotedFinding(finding, spoken, tuple(pieces[1::2])))

    def find(self, text: str) -> dict[int, Token]:
        """By where they start. Each token holds the nearest source and the match."""
        quotes = []
        for shape, sources in self._shapes.items():
            if max(shape, key=len) in text:
                for found in re.finditer(_NUMBER.join(map(re.escape, shape)), text):
                    _, nearest = min((len(source.changed_in(found)), index) for index, source in enumerate(sources))
                    quotes.append(Token("quote", (sources[nearest], found), *found.span()))
        return {quote.start: quote for quote in sorted(quotes, key=lambda quote: quote.end)}


def judge_quote(quote: Token, state: CheckState) -> Iterator[Verdict]:
    source, found = quote.value
    message, reasons = source.finding.message, state.reasons
    state.context.findings = [source.finding]
    facts = facts_of(source.finding, state.book.period)
    if changed := [Token("figure", None, *found.span(group)) for group in source.changed_in(found)]:
        for place in changed:
            yield Verdict(False, reasons.say("wrong_finding", figure=state.written(place), text=message), figure=place)
        return
    places: dict[Token, Fact] = {}
    for fact in facts:
        shown = re.escape(Uniform.of(source.wording.figure(fact.quantity)).text)
        for figure in re.compile(rf"(?<![\d.,a-z]){shown}(?![.,]?\d)").finditer(found.string, *found.span()):
            places.setdefault(Token("figure", None, *figure.span()), fact)
    yield from (Verdict(True, reasons.say("finding", text=message), (fact,), place) for place, fact in places.items())


def facts_of(finding: Finding, period: Period) -> list[Fact]:
    """Each figure of a finding, with those of an example within it."""
    subject = Subject(grain=finding.grain, finding=finding.id)
    nested = (
        Fact("findings", name, subject, period, value.value, value.unit, as_found=value)
        for name, value in values_in(finding.message)
        if isinstance(value, Quantity)
    )
    return list(dict.fromkeys((*nested, *finding.facts(period))))


def values_in(message: Message) -> Iterator[tuple[str, object]]:
    for name, value in message.values.items():
        yield from values_in(value) if isinstance(value, Message) else [(name, value)]
