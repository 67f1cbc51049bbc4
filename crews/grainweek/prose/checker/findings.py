"""Judges what is said of findings: their own words when quoted, their figures and their number otherwise."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grainweek.facts import ALL, Fact, FactBook, Finding, Subject
from grainweek.locales import Message, vocabulary
from grainweek.prose.checker.figures import Figure
from grainweek.prose.checker.frames import Frame, Mention, Said
from grainweek.prose.checker.lexicon import Token, Uniform
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import Value
from grainweek.prose.checker.verdicts import Verdict
from grainweek.units import Quantity
from grainweek.wording import Wording

_NUMBER = r"(\d+(?:[,.]\d+)*)"


@dataclass(frozen=True)
class Quote:
    """A finding's words, found in a text with whatever numbers the text put in them."""

    finding: Finding
    wording: Wording
    found: re.Match[str]
    numbers: tuple[str, ...]

    @property
    def changed(self) -> list[int]:
        return [group for group, number in enumerate(self.numbers, 1) if self.found[group] != number]


class Quotable:
    """The findings' messages and advice in both languages, as patterns with a blank for each number."""

    def __init__(self, book: FactBook, wording: Wording) -> None:
        self._shapes: dict[tuple[str, ...], list[tuple[Finding, Wording, tuple[str, ...]]]] = defaultdict(list)
        for spoken in (replace(wording, language="zh"), replace(wording, language="en")):
            for finding in book.findings:
                for said in (finding.message, finding.advice):
                    pieces = re.split(_NUMBER, Uniform.of(spoken.text(said)).text.rstrip(".。"))
                    self._shapes[tuple(pieces[::2])].append((finding, spoken, tuple(pieces[1::2])))

    def find(self, text: str) -> dict[int, Token]:
        quotes: dict[int, Token] = {}
        for shape, sources in self._shapes.items():
            if max(shape, key=len) not in text:
                continue
            for found in re.finditer(_NUMBER.join(map(re.escape, shape)), text):
                nearest = min(
                    (Quote(finding, spoken, found, numbers) for finding, spoken, numbers in sources),
                    key=lambda quote: len(quote.changed),
                )
                if found.end() > (quotes[found.start()].end if found.start() in quotes else 0):
                    quotes[found.start()] = Token("quote", nearest, *found.span())
        return quotes


def judge_quote(token: Token, scene: Scene) -> Iterator[Verdict]:
    quote: Quote = token.value
    finding, reasons = quote.finding, scene.reasons
    facts = tuple(finding.facts(scene.book.period))
    for group in quote.changed:
        place = Token("figure", None, *quote.found.span(group))
        yield Verdict(
            False, reasons.say("wrong_finding", figure=scene.written(place), text=finding.message), facts, place
        )
    if quote.changed:
        return
    places: dict[tuple[int, int], Fact] = {}
    for fact in facts:
        shown = re.escape(
            Uniform.of(quote.wording.figure(finding.message.values.get(fact.measure, fact.quantity))).text
        )  # type: ignore[arg-type]
        for found in re.finditer(rf"(?<![\d.,a-z]){shown}(?![\d])", quote.found[0]):
            places.setdefault((token.start + found.start(), token.start + found.end()), fact)
    for span, fact in sorted(places.items()):
        yield Verdict(True, reasons.say("finding", text=finding.message), (fact,), Token("figure", None, *span))


def findings_meant(frame: Frame, book: FactBook) -> list[Finding] | None:
    """Those of the clause's tickets, else of its rules; None where it names neither."""
    tickets = {Uniform.of(number).text for number in frame.words.values("ticket")}
    if tickets:
        return [finding for finding in book.findings if tickets & _tickets(finding)]
    if rules := frame.words.values("rule"):
        return [finding for finding in book.findings if finding.rule in rules]
    return None


def _tickets(finding: Finding) -> set[str]:
    return {Uniform.of(number).text for number in ticket_numbers(finding)}


def ticket_numbers(finding: Finding) -> set[str]:
    """With those that only its message names, such as the ends of a gap."""
    named = {value for value in _values(finding.message) if isinstance(value, str) and re.search(r"\d{3}", value)}
    return {*finding.tickets, *named}


def _values(message: Message) -> Iterator[object]:
    for value in message.values.values():
        yield from _values(value) if isinstance(value, Message) else [value]


def unknown_tickets(frame: Frame, scene: Scene) -> Iterator[Verdict]:
    for token in frame.words:
        if token.kind == "ticket" and not any(
            Uniform.of(token.value).text in _tickets(found) for found in scene.book.findings
        ):
            yield scene.reasons.refusal("unknown_ticket", number=token.value.upper())


def judge_finding_figure(said: Said, findings: Sequence[Finding], scene: Scene) -> Verdict:
    figure, reasons = said.figure, scene.reasons
    for finding in findings:
        for value in _figures_of(finding, figure, scene):
            same_unit = figure.unit in (None, value.unit) or {figure.unit, value.unit} in (
                {"money", "money_per_kg"},
                {"loads", "count"},
            )
            if same_unit and scene.agrees(figure, value):
                return Verdict(True, reasons.say("finding", text=finding.message), value.facts)
    return Verdict(False, reasons.say("wrong_finding", figure=scene.written(said.token), text=findings[0].message))


def _figures_of(finding: Finding, figure: Figure, scene: Scene) -> Iterator[Value]:
    period = scene.book.period
    facts = list(finding.facts(period))
    subject = Subject(grain=finding.grain, finding=finding.id)
    nested = [value for value in _values(finding.message) if isinstance(value, Quantity)]
    facts += [Fact("findings", "figure", subject, period, value.value, value.unit) for value in nested]
    facts.append(Fact("findings", "tickets", subject, period, len(finding.tickets), "count"))
    yield from (Value(abs(fact.value), fact.unit, (fact,)) for fact in facts)
    # How far what was seen is from what was expected.
    if len(nested) == 2 and nested[0].unit == nested[1].unit:
        unit = "points" if nested[0].unit == "percent" else nested[0].unit
        yield Value(abs(nested[0].value - nested[1].value), unit, tuple(facts[:2]))


def judge_finding_count(said: Said, frame: Frame, scene: Scene) -> Verdict:
    """How many findings there are: in all, serious, or of the rule named."""
    book = scene.book
    meant = findings_meant(frame, book)
    serious = "serious" in frame.words.values("measure")
    found = [one for one in (book.findings if meant is None else meant) if one.severity == "serious" or not serious]
    found = [one for one in found if not frame.own.has("grain") or one.grain in frame.own.values("grain")]
    subject = Subject(rule=found[0].rule) if meant and found else ALL
    fact = Fact("findings", "serious" if serious else "count", subject, book.period, len(found), "count")
    counts = [
        len(found),
        *(
            [len({number for one in found for number in one.tickets})]
            if said.figure.unit != "count"
            or frame.words.has("rule")
            or "ticket" in scene.written(said.token)
            or "张" in scene.written(said.token)
            else []
        ),
    ]
    if "rest" in frame.own.values("each"):
        counts += [len(found) - sum(one.severity == "serious" for one in found)]
    ok = any(said.figure.agrees(count) for count in counts)
    return scene.reasons.on(ok, [Value(fact.value, "count", (fact,))], "wrong_figure", figure=scene.written(said.token))


def judge_all_clear(frame: Frame, scene: Scene) -> Verdict | None:
    """`Nothing unusual` needs there to be no finding of the kind spoken of, and a kind named needs there to be one."""
    book, reasons = scene.book, scene.reasons
    meant = findings_meant(frame, book)
    denied = frame.negates("alarm") or (frame.words.has("rule") and frame.words.has("not"))
    if not denied:
        asserted = (
            meant == []
            and not frame.words.has("ticket")
            or (
                frame.words.has("alarm")
                and not frame.words.has("not")
                and not book.findings
                and not frame.figures
                and frame.own.has("measure", *("grain", "bin"))
            )
        )
        return reasons.refusal("no_such_finding", count=len(book.findings)) if asserted else None
    if "rest" in frame.words.values("each") or (scene.context.excepting):
        return None
    own = frame.own.filled_from(scene.context.lead)
    found = [one for one in (book.findings if meant is None else meant) if _concerns(one, own)]
    if found:
        return reasons.refusal("not_all_clear", count=len(found), title=found[0].title)
    return Verdict(True, reasons.say("no_such_finding", count=len(book.findings)))


def _concerns(finding: Finding, own: Mention) -> bool:
    measures = set(own.values("measure"))
    if "serious" in measures and finding.severity != "serious":
        return False
    about = vocabulary("rules").get(finding.rule, {}).get("about", ())
    measures -= {"serious", "other"}
    named = all(not own.has(part) or getattr(finding, part) in (None, *own.values(part)) for part in ("grain", "bin"))
    return named and (not measures or bool(measures.intersection(about)))
