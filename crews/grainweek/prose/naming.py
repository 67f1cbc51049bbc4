"""What a fact is called, and how it is computed."""

from dataclasses import replace

from grainweek.facts import Fact, Subject
from grainweek.lab_tests import LAB_TESTS
from grainweek.locales import entry
from grainweek.period import Period
from grainweek.wording import Wording

_BELOW_GRADE = "6"
_TESTS = {test.field for test in LAB_TESTS}


def describe(fact: Fact, wording: Wording, period: Period | None = None) -> str:
    """What a fact is: `玉米 本周入库净重`. One of another period than the report's `period` has its dates."""
    if fact.flow == "calculated":
        return wording.say("measures.calculated")
    if fact.subject.finding:
        return wording.say("measures.finding_figure")
    measure = measure_name(fact.flow, fact.measure, wording)
    if fact.form != "level":
        measure = wording.say(f"measures.form.{fact.form}.{_compared_with(fact)}", measure=measure)
    if fact.left_out:
        measure = wording.say("measures.left_out", measure=measure, sites=fact.left_out)
    subject = fact.subject
    dated = subject.week or (subject.day and Period(subject.day, subject.day))
    when = wording.dates(dated) if dated else _when(fact, wording, period)
    name = subject_name(replace(subject, day=None, week=None), wording)
    return wording.say("measures.fact", subject=name, when=when, measure=measure)


def method(fact: Fact, wording: Wording) -> str:
    """How a fact is computed, in one sentence."""
    if fact.measure in entry(wording.language, "leads.measure"):
        return wording.say(f"leads.measure.{fact.measure}.method")
    if fact.flow in ("findings", "calculated"):
        return wording.say(f"measures.{fact.flow}_method")
    if fact.subject.ticket:
        return wording.say("measures.ticket_method")
    if fact.measure in _TESTS and fact.form == "level":
        return wording.say("measures.test_method", test=bare_name(fact.measure, wording))
    if fact.form != "level" and fact.measure != "same_mix_price":
        return wording.say(f"measures.form_method.{fact.form}.{_compared_with(fact)}")
    return wording.say(f"measures.{'stock_' * (fact.flow == 'stock')}method.{fact.measure}")


def measure_name(flow: str, measure: str, wording: Wording) -> str:
    if measure in entry(wording.language, "leads.measure"):
        return wording.say(f"leads.measure.{measure}.name")
    if flow in ("stock", "findings"):
        return wording.say(f"measures.{flow}_name.{measure}")
    named = wording.say(f"measures.flow.{flow}")
    if measure in entry(wording.language, "measures.name"):
        return wording.say(f"measures.name.{measure}", flow=named)
    return wording.say(
        f"measures.{'mean_' * (measure in _TESTS)}of_flow", flow=named, measure=bare_name(measure, wording)
    )


def bare_name(measure: str, wording: Wording) -> str:
    """A measure of trade where its flow goes without saying, as in the head of a column."""
    return wording.say(f"ledger.field.{measure}" if measure in _TESTS else f"measures.bare.{measure}")


def grade_name(grade: str, wording: Wording) -> str:
    return wording.say("measures.below_grade" if grade == _BELOW_GRADE else "measures.grade", grade=grade)


def subject_name(subject: Subject, wording: Wording) -> str:
    grain = subject.grain or subject.family
    parts = [
        subject.ticket,
        subject.party,
        subject.vehicle,
        wording.bin(subject.bin, subject.site) if subject.bin else subject.site,
        grain and wording.grain(grain),
        subject.grade and grade_name(subject.grade, wording),
        subject.day and wording.day(subject.day),
        subject.week and wording.dates(subject.week),
        subject.rule and wording.say(f"findings.{subject.rule}.title"),
    ]
    return " ".join(part for part in parts if part) or wording.say("measures.depot")


def period_word(which: str, period: Period, wording: Wording) -> str:
    """`now` or `before`, as a week's report or any other would say it."""
    return wording.say(f"prose.{which}.{'week' if period.is_week else 'other'}")


def _when(fact: Fact, wording: Wording, period: Period | None) -> str:
    if period not in (None, fact.period) and fact.span == "current":
        return wording.dates(fact.period)
    if fact.span == "current" or fact.form != "level":
        return period_word("now", fact.period, wording)
    if fact.span == "previous":
        return period_word("before", fact.period, wording)
    return wording.say(f"measures.span.{fact.span}")


def _compared_with(fact: Fact) -> str:
    if fact.span == "last_year":
        return "last_year"
    return "stock" if fact.measure == "closing" else "previous"
