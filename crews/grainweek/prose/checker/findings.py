"""Judges what is said of findings in a writer's own words: their tickets, their figures and their number."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from grainweek.facts import ALL, Fact, FactBook, Finding, Subject
from grainweek.locales import vocabulary
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.frames import Frame, Mention, Said
from grainweek.prose.checker.lexicon import Uniform
from grainweek.prose.checker.quotes import facts_of, values_in
from grainweek.prose.checker.readings import SIGNS
from grainweek.prose.checker.state import CheckState
from grainweek.prose.checker.values import Value, is_among, only
from grainweek.prose.checker.verdicts import Verdict

_INTERCHANGEABLE = ({"money", "money_per_kg"}, {"loads", "count"})
# The names that findings give to what was expected.
_EXPECTED = ("usual", "expected", "book")
_FEW = 3
_ALSO_CALLED = {"intake": ("purchased",), "stored": ("intake",)}


def ticket_numbers(finding: Finding) -> set[str]:
    """With those that only its message names, such as the ends of a gap."""
    named = {value for _, value in values_in(finding.message) if isinstance(value, str) and re.search(r"\d{3}", value)}
    return {*finding.tickets, *named}


@lru_cache(maxsize=1 << 16)
def _plain(number: str) -> str:
    return Uniform.of(number).text


def _of_ticket(number: str, book: FactBook) -> list[Finding]:
    return [finding for finding in book.findings if _plain(number) in map(_plain, ticket_numbers(finding))]


def _told(number: str, state: CheckState) -> list[Fact]:
    return [
        fact for fact in state.values.extra if fact.subject.ticket and _plain(fact.subject.ticket) == _plain(number)
    ]


def _meant(frame: Frame, book: FactBook) -> list[Finding] | None:
    """The findings of the clause's tickets and rules; None where it names neither."""
    tickets, rules = frame.words.values("ticket"), frame.words.values("rule")
    if tickets:
        found = [finding for number in tickets for finding in _of_ticket(number, book)]
        return [finding for finding in found if finding.rule in rules or not (rules and frame.words.has("alarm"))]
    return [finding for finding in book.findings if finding.rule in rules] if rules else None


def follow(frame: Frame, state: CheckState) -> None:
    """A finding, once named, is what the text is about until it turns to the period's totals."""
    context = state.context
    if frame.clause.after == "semicolon":
        context.focus = None
    meant = _meant(frame, state.book)
    if meant is None and not context.focus:
        meant = _alluded_to(frame, state) or None
    if frame.words.has("ticket"):
        context.findings, context.focus = meant or (), "ticket"
        context.tickets = [fact for number in frame.words.values("ticket") for fact in _told(number, state)]
    elif meant is not None and context.focus != "ticket" and not frame.words.has("not"):
        context.findings, context.focus = meant, "rule"
    elif frame.own.has("when", "whole", "so_far") or frame.against.has("when"):
        context.findings, context.focus = (), None
    elif not context.focus and frame.own.has("flow", *SUBJECTS):
        context.findings = ()


def judge_tickets(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    for number in frame.words.values("ticket"):
        if not (_of_ticket(number, state.book) or _told(number, state)):
            yield state.reasons.refusal("unknown_ticket", number=number.upper())
    if state.context.focus == "ticket" and (told := state.context.tickets):
        yield from _judge_ticket_labels(frame, told, state)
    findings = state.context.findings
    grains = set(frame.own.values("grain"))
    if (
        frame.words.has("ticket")
        and len(findings) == 1
        and len(grains) == 1
        and findings[0].grain not in (None, *grains)
    ):
        written = state.written(frame.own.only("grain")[0])
        yield state.reasons.refusal("wrong_finding", figure=written, text=findings[0].message)


def judge_figure(said: Said, frame: Frame, state: CheckState) -> Verdict | None:
    """None where the figure has nothing to do with findings."""
    context, reasons = state.context, state.reasons
    counted = None
    if _counts_findings(said, frame, state):
        context.counting_findings = True
        counted = _judge_count(said, frame, state)
        if counted.ok:
            return counted
    for finding in context.findings:
        if value := _matched(said, frame, finding, state):
            return Verdict(True, reasons.say("finding", text=finding.message), value.facts)
    if context.focus == "ticket" and context.tickets:
        return _judge_ticket_figure(said, frame, state)
    if counted or not (context.findings or context.focus):
        return counted
    if not context.findings:
        return reasons.refusal("no_such_finding", count=len(state.book.findings))
    return reasons.refusal("wrong_finding", figure=state.written(said.token), text=context.findings[0].message)


def _judge_ticket_labels(frame: Frame, told: Sequence[Fact], state: CheckState) -> Iterator[Verdict]:
    """The grain, day, seller or flow said of a ticket must be its own."""
    for token in frame.own.only("flow", *SUBJECTS):
        if token.kind == "flow":
            own = any(token.value in (fact.flow, *_ALSO_CALLED.get(fact.flow, ())) for fact in told)
        else:
            own = any(is_among(only(fact.subject, token.kind), [Subject(**{token.kind: token.value})]) for fact in told)
        if not own:
            yield state.reasons.on(False, [Value.of(told[0])], "wrong_figure", figure=state.written(token))


def _judge_ticket_figure(said: Said, frame: Frame, state: CheckState) -> Verdict:
    """A weight that is not called anything else is the net."""
    named = set(said.own.values("measure")) - {"weight"}
    named |= {"gross"} if "other" in named else {"tare"} if frame.words.has("rule") else set()
    fitting = [
        Value.of(fact)
        for fact in state.context.tickets
        if {said.figure.unit or fact.unit, fact.unit} in ({fact.unit}, *_INTERCHANGEABLE)
    ]
    values = [value for value in fitting if value.facts[0].measure in named]
    values = values or [value for value in fitting if value.facts[0].measure in ("net", "amount", "price")]
    if right := [value for value in values if state.agrees(said.figure, value)]:
        return state.reasons.agreement(right[:1])
    return state.reasons.on(False, values, "wrong_figure" if values else "no_fact", figure=state.written(said.token))


def _counts_findings(said: Said, frame: Frame, state: CheckState) -> bool:
    figure = said.figure
    if frame.words.has("alarm", "rule") or "serious" in frame.own.values("measure"):
        return figure.unit in ("count", "loads", None)
    items = figure.unit == "count" and not figure.tickets and not frame.own.has("flow", "peer")
    return items or (state.context.counting_findings and figure.unit in ("count", None))


def _matched(said: Said, frame: Frame, finding: Finding, state: CheckState) -> Value | None:
    """What was expected must not be given as what was seen, nor a light tare be called heavy."""
    figure, facts = said.figure, facts_of(finding, state.book.period)
    expected = next((fact for fact in facts[1:] if fact.measure in _EXPECTED and fact.unit == facts[0].unit), None)
    values = [Value(abs(fact.value), fact.unit, (fact,)) for fact in facts]
    if expected:
        gap = facts[0].value - expected.value
        move = frame.move or (frame.first("heft") if frame.words.has("than") else None)
        if SIGNS.get(move or "", 0) * gap < 0:
            return None
        values.append(Value(abs(gap), "points" if expected.unit == "percent" else expected.unit, (facts[0], expected)))
        if frame.words.has("ticket") and said is frame.figures[0] and not frame.words.has("usual", "than", "advice"):
            values = [value for value in values if value.facts != (expected,)]
    values.append(Value(len(finding.tickets), "count", ()))
    fitting = (
        value for value in values if figure.unit in (None, value.unit) or {figure.unit, value.unit} in _INTERCHANGEABLE
    )
    return next((value for value in fitting if state.agrees(figure, value)), None)


def _alluded_to(frame: Frame, state: CheckState) -> list[Finding]:
    """有一车玉米水分达21% and `two tickets share a weight` point to a finding by how many tickets it has."""
    few = next((said for said in frame.figures if said.figure.unit == "loads" or said.figure.tickets), None)
    rest = [said for said in frame.figures if said is not few]
    count = few.figure.number if few else int(frame.words.has("single"))
    if not 0 < count <= _FEW or not (rest or (few and few.figure.tickets and not frame.own.has("flow"))):
        return []
    sized = [one for one in state.book.findings if len(one.tickets) == count]
    named = [one for one in sized if _concerns(one, frame.own.only("grain", "bin"))]
    return [one for one in named if all(_matched(said, frame, one, state) for said in rest)]


def _judge_count(said: Said, frame: Frame, state: CheckState) -> Verdict:
    """How many findings, or tickets with findings, there are: in all, serious, or of the rule named."""
    book, own = state.book, said.own
    meant = _meant(frame, book)
    serious = "serious" in own.values("measure")
    found = [one for one in (book.findings if meant is None else meant) if _concerns(one, own.only("grain", "bin"))]
    graver = [one for one in found if one.severity == "serious"]
    found = (
        graver if serious else [one for one in found if one not in graver] if "rest" in own.values("each") else found
    )
    subject = Subject(rule=found[0].rule) if meant and found else ALL
    fact = Fact("findings", "serious" if serious else "count", subject, book.period, len(found), "count")
    tickets = {number for one in found for number in one.tickets}
    of_tickets = said.figure.unit == "loads" or said.figure.tickets
    ok = said.figure.agrees(len(found)) or (of_tickets and said.figure.agrees(len(tickets)))
    # `Three findings stand out` leaves room for more.
    ok = ok or (frame.words.has("some") and 0 < said.figure.number <= len(found))
    return state.reasons.on(ok, [Value.of(fact)], "wrong_figure", figure=state.written(said.token))


def judge_all_clear(frame: Frame, state: CheckState) -> Iterator[Verdict]:
    """`Nothing unusual` needs there to be no finding of the kind spoken of, and a fault named needs there to be one."""
    book, reasons = state.book, state.reasons
    if not frame.words.has("alarm"):
        return
    meant, own = _meant(frame, book), state.with_lead(frame.own)
    found = [one for one in (book.findings if meant is None else meant) if _concerns(one, own)]
    kinds = [word.kind for word in frame.words if word.kind in ("not", "alarm")]
    if kinds[0] != "not":
        discovered = meant is not None or frame.words.has("found")
        if discovered and not (book.findings if meant is None else meant) and "not" not in kinds:
            yield reasons.refusal("no_such_finding", count=len(book.findings))
    elif found and "rest" not in own.values("each") and state.context.excepted is None:
        yield reasons.refusal("not_all_clear", count=len(found), title=found[0].title)


def _concerns(finding: Finding, own: Mention) -> bool:
    measures = set(own.values("measure"))
    if "serious" in measures and finding.severity != "serious":
        return False
    measures -= {"serious", "other"}
    about = vocabulary("rules").get(finding.rule, {}).get("about", ())
    named = all(not own.has(part) or getattr(finding, part) in (None, *own.values(part)) for part in ("grain", "bin"))
    return named and (not measures or bool(measures.intersection(about)))
