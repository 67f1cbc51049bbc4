"""Fills sentence templates with facts. A phrase whose fact is unknown is left out, never written as zero."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import Formatter

from grainweek.facts import ALL, Fact, FactBook, Flow, Span, Subject
from grainweek.locales import entry
from grainweek.prose.naming import period_word, subject_name
from grainweek.wording import Wording, number


@dataclass(frozen=True)
class RankedSentence:
    """Where space is short, the highest rank goes first. An `item` stands on a line of its own."""

    rank: int
    text: str
    item: bool = False


@dataclass(frozen=True)
class Phrasing:
    book: FactBook
    wording: Wording

    def say(self, key: str, **values: object) -> str:
        """Empty when any value is."""
        if any(value is None or value == "" for value in values.values()):
            return ""
        periods = {which: period_word(which, self.book.period, self.wording) for which in ("now", "before")}
        return self.wording.say(f"prose.{key}", **periods, **values)

    def about(self, key: str, flow: Flow, subject: Subject = ALL, span: Span = "current", **values: object) -> str:
        """Fill in a template whose other blanks are named after measures."""
        for measure in self.blanks(key) - values.keys():
            fact = self.book.get(flow, measure, subject, span)
            values[measure] = fact and fact.quantity
        return self.say(key, name=self.name(subject), **values)

    def blanks(self, key: str) -> set[str]:
        """Those of a template that figures fill."""
        template = entry(self.wording.language, f"prose.{key}")
        template = template["other"] if isinstance(template, dict) else template
        return {blank for _, blank, _, _ in Formatter().parse(template) if blank} - {"now", "before", "name"}

    def name(self, subject: Subject) -> str:
        name = self.say("depot") if subject == ALL else subject_name(subject, self.wording)
        # In Chinese nothing else would part a name's last digit from the figure after it.
        return f"{name} " if name[-1].isdigit() and not self.say("space") else name

    def change(self, key: str, size: Fact | None, percent: Fact | None = None) -> str:
        """`up`, `down` or `same`, with one size or both."""
        sizes = [fact for fact in (size, percent) if fact]
        shown = [self.wording.figure(replace(fact.quantity, value=abs(fact.value))) for fact in sizes]
        if not sizes:
            return ""
        text = shown[0] if len(shown) == 1 else self.say("both_sizes", size=shown[0], percent=shown[1])
        rounds_to_nothing = sizes[-1].unit == "percent" and set("123456789").isdisjoint(text)
        is_same = rounds_to_nothing or any(abs(fact.value) < 1e-9 for fact in sizes)
        way = "same" if is_same else "up" if sizes[0].value > 0 else "down"
        moved = self.say(f"{key}.{way}", size=text)
        return self.say("like_for_like", text=moved) if sizes[0].left_out else moved

    def round_money(self, fact: Fact | None) -> str:
        """A large sum as a director would say it: 728.50万元, 7.28 million yuan."""
        if not fact:
            return ""
        size = entry(self.wording.language, "prose.large_money.size")
        currency = self.wording.currency
        if fact.value < size or not currency.isalpha():
            return self.wording.figure(fact.quantity)
        return self.say("large_money.text", number=number(fact.value / size, 2), currency=currency)

    def clauses(self, first: str, *rest: str) -> str:
        """Empty when the first clause is, since the others lean on it."""
        return first and self.say("comma").join(filter(None, (first, *rest)))

    def listing(self, key: str, items: Iterable[str]) -> str:
        return self.say(key, items=self.say("semicolon").join(filter(None, items)))

    def sentence(self, rank: int, text: str) -> list[RankedSentence]:
        return [RankedSentence(rank, text[0].upper() + text[1:] + self.say("stop"))] if text else []
