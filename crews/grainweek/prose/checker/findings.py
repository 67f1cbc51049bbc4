"""Judges what is said of findings and tickets in a writer's own words."""

from collections.abc import Iterator, Sequence

from grainweek.facts import ALL, Fact, Finding, Subject
from grainweek.locales import vocabulary
from grainweek.prose.checker.clauses import SUBJECTS
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.lexicon import Token, Words
from grainweek.prose.checker.outcomes import Outcome, best
from grainweek.prose.checker.quotes import facts_of, ticket_numbers
from grainweek.prose.checker.relations import SIGNS
from grainweek.prose.checker.statement import Said
from grainweek.prose.checker.values import UNIT_OF, Value, covers, named, parts_of

# The names that findings give to what was expected.
_EXPECTED = ("usual", "expected", "book", "limit")
_WEIGHED = ("gross", "tare", "net", "settled")
_COUNTING = ("count", "loads", "tickets", None)
_FEW = 3
MOST_TRIED = 20


def meant(h: Hearing) -> Sequence[Finding]:
    """The findings that a clause names by ticket or by rule, or else those that the text was speaking of."""
    words, found = h.said.words, h.book.findings
    if tickets := {number.upper() for number in words.values("ticket")}:
        return [one for one in found if tickets & ticket_numbers(one)]
    if words.has("rule", "alarm"):
        ticket = h.context.last.subject.ticket if h.context.last and (h.context.said or h.bound) else None
        return [one for one in found if not ticket or ticket.upper() in ticket_numbers(one)]
    few = next((said.figure.number for said in h.said.figures if said.figure.unit in ("loads", "tickets")), 0)
    if 0 < few <= _FEW:  # 有一车玉米水分达21%
        return [one for one in found if len(one.tickets) == few and _concerns(one, h.own)]
    turned = words.has("when", "whole", "so_far") or (
        not h.context.said and not h.bound and words.has(*SUBJECTS, "flow")
    )
    return () if turned else h.context.findings


def judge_tickets(h: Hearing) -> Iterator[Outcome]:
    """A ticket exists, and the grain, bin, day, seller and flow said of it are its own."""
    numbers = h.own.values("ticket")
    spoken_of = h.context.said[0].subject.ticket if h.context.said else None
    if spoken_of and not h.said.predicates and not numbers and (own := h.values.loads_of(spoken_of)):
        for label in h.own.only(*SUBJECTS):  # `ticket 17, which tested at 16%, went into Bin 1`
            if not any(_is_label_of(label, load[0]) for load in own):
                yield Outcome(None, "wrong_label", (Value.of(own[0][0]),), label)
    for word in h.said.words.only("ticket"):
        loads = [load[0] for load in h.values.loads_of(word.value)]
        if not loads and not any(word.value.upper() in ticket_numbers(one) for one in h.book.findings):
            yield Outcome(None, "unknown_ticket", word=word)
        for label in h.own.only(*SUBJECTS, "flow").but("ticket") if len(numbers) == 1 and loads else ():
            if word.value in numbers and not any(_is_label_of(label, load) for load in loads):
                yield Outcome(False, "wrong_label", (Value.of(loads[0]),), label)


def _is_label_of(label: Token, load: Fact) -> bool:
    if label.kind == "flow":
        return label.value in (load.flow, "stock") or {label.value, load.flow} in (
            {"intake", "purchased"},
            {"intake", "stored"},
        )
    return (
        load.period.start in label.value
        if label.kind == "day"
        else covers(named(ALL, **{label.kind: label.value}), load.subject)
    )


def judge_alarm(h: Hearing, found: Sequence[Finding]) -> list[Outcome]:
    """`Nothing unusual` needs there to be no such finding, a fault named needs one, and a count must be theirs."""
    words, book = h.said.words, h.book
    word, found = words.only("rule", "alarm")[0], [one for one in found if _concerns(one, words)]
    counts = [said for said in h.said.figures if said.figure.unit in _COUNTING][:1]
    if words.has("not") and not h.said.figures:
        clear = not found or words.has("rest") or bool(h.said.excepted)
        about = {"count": len(found), "title": found[0].title} if found else {}
        return [Outcome(clear if book.covered else None, "not_all_clear" if found else "no_fact", (), word, about)]
    if not found:
        return [Outcome(None, "no_such_finding", word=word, details={"count": len(book.findings)})]
    rest = [said for said in h.said.figures if said not in counts]
    retold = best(retell(h, one, rest) for one in found) if rest or not counts else []
    return [*(_count(h, said, found) for said in counts), *retold]


def _count(h: Hearing, said: Said, found: Sequence[Finding]) -> Outcome:
    """Of findings, of their tickets, or as one of them counts its own."""
    serious = "serious" in h.own.values("alarm")
    subject = Subject(rule=found[0].rule) if h.own.has("rule") else ALL
    fact = Fact("findings", "serious" if serious else "count", subject, h.book.period, len(found), "count")
    tickets = {number for one in found for number in one.tickets}
    ok = said.figure.agrees(len(found)) or (
        said.figure.unit in ("loads", "tickets") and said.figure.agrees(len(tickets))
    )
    counted = [Outcome(ok, "wrong_figure", (Value.of(fact),), said.token)]
    return best([counted, *(retell(h, one, [said]) for one in found if h.own.has("rule"))])[-1]


def retell(h: Hearing, finding: Finding, figures: Sequence[Said]) -> list[Outcome]:
    """What was expected must not be given as what was seen, nor a light tare be called heavy."""
    facts, told = facts_of(finding, h.book.period), {"text": finding.message}
    expected = [fact for fact in facts[1:] if fact.measure in _EXPECTED]
    seen = next((fact for fact in facts if expected and fact.unit == expected[0].unit), None)
    unit = "points" if seen and seen.unit == "percent" else seen.unit if seen else ""
    gap = [Value(seen.value - expected[0].value, unit, (seen, expected[0]))] if seen else []
    outcomes = [Outcome(True, "finding", details=told)]
    for word in h.own.only("move", "lean", "rank", "place", "done", "not"):
        level = word.value == "either" or (word.value == "same" and len(finding.tickets) > 1)
        agrees = gap[0].number * SIGNS[word.value] > 0 if gap and word.value in SIGNS else level or None
        outcomes.append(Outcome(agrees, "wrong_finding", (), word, told))
    for word in h.own.only("grain", "bin", "site"):
        outcomes.append(Outcome(_concerns(finding, Words([word])), "wrong_finding", (), word, told))
    for said in figures:
        right = [value for value in _values(h, said, finding, expected, gap) if h.agrees(said.figure, value, False)]
        outcomes.append(Outcome(bool(right), "wrong_finding", tuple(right[:1]), said.token, told))
    return outcomes


def _values(h: Hearing, said: Said, finding: Finding, expected: list[Fact], gap: list[Value]) -> list[Value]:
    facts, measures = facts_of(finding, h.book.period), h.own.values("measure")
    if said.figure.unit in _COUNTING:
        return [*map(Value.of, facts), Value(len(finding.tickets), "count", ())]
    if "stake" in measures:
        return [Value.of(fact) for fact in facts if fact.measure.startswith("stake")]
    if "usual" in measures or said.roles[0] == "other" or (h.said.relation == "than" and not h.said.move):
        return [Value.of(fact) for fact in expected]
    if said.roles[0] == "change":
        return [*gap, *(Value.of(fact) for fact in facts if fact.measure in ("drift", "gap"))]
    # A finding calls what it is about `seen`, but its weights by their names.
    others = (name for name in measures if name in _WEIGHED or name not in _about(finding))
    wanted = [name for name in others if UNIT_OF.get(name) == said.figure.unit]
    own = (fact for fact in facts if fact not in expected and not fact.measure.startswith("stake"))
    return [Value.of(fact) for fact in own if not wanted or fact.measure in (*wanted, "first", "held")]


def _about(finding: Finding) -> list[str]:
    return list(vocabulary("rules").get(finding.rule, {}).get("about", ()))


def _concerns(finding: Finding, words: Words) -> bool:
    measures = set(words.values("measure")) - {"stake", "usual"} if words.has("alarm") else set()
    measured = not measures or not measures.isdisjoint(_about(finding))
    own = Subject(grain=finding.grain, bin=finding.bin, site=finding.site)
    placed = (
        any(covers(named(ALL, **{part: name}), own) for name in words.values(part))
        for part in parts_of(own)
        if words.has(part)
    )
    grave = finding.severity == "serious" or "serious" not in words.values("alarm")
    return grave and (finding.rule in words.values("rule") if words.has("rule") else measured) and all(placed)
