"""Each kind of lead in words: what was seen, and what a depot usually does about it."""

from collections.abc import Callable

from grainweek.facts import ALL, Finding, Lead, LeadKind
from grainweek.locales import entry
from grainweek.prose.phrasing import Phrasing

_MOST_OF_IT_PCT = 50


def statement(p: Phrasing, lead: Lead) -> str:
    """One sentence, without its stop, that stands by itself."""
    return _WORDED.get(lead.kind, _plainly)(p, lead)


def advice(p: Phrasing, lead: Lead) -> str:
    """A whole sentence with no figure in it, or nothing."""
    if lead.kind == "stake":
        return p.wording.text(_finding(p, lead).advice)
    case, change = str(lead.kind), lead.facts.get("change")
    if lead.kind == "moisture":
        case = "wet" if "excess" in lead.facts else ""
    elif change:
        case += "_up" if change.value > 0 else "_down"
    return p.say(f"advice.{case}") if case in entry(p.wording.language, "prose.advice") else ""


def _fill(p: Phrasing, lead: Lead, key: str) -> str:
    """Empty where the template has a blank that the lead has no fact for."""
    figures = {blank: fact.quantity if (fact := lead.facts.get(blank)) else None for blank in p.blanks(f"lead.{key}")}
    # A template with a singular and a plural has one figure.
    count = next(iter(figures.values()))
    return p.say(f"lead.{key}", name=_name(p, lead), count=count, **figures)


def _name(p: Phrasing, lead: Lead) -> str:
    """No figure follows a name here, so it needs no space after it."""
    return p.name(lead.subject).strip()


def _plainly(p: Phrasing, lead: Lead) -> str:
    return _fill(p, lead, lead.kind)


def _clauses(*keys: str) -> Callable[[Phrasing, Lead], str]:
    return lambda p, lead: p.clauses(*(_fill(p, lead, key) for key in keys))


def _history(p: Phrasing, lead: Lead) -> list[str]:
    facts = filter(None, (lead.facts.get("run"), lead.facts.get("record")))
    return [p.say(f"lead.history.{fact.measure}", weeks=fact.quantity) for fact in facts]


def _driver(p: Phrasing, lead: Lead) -> str:
    facts = lead.facts
    way, share = "up" if facts["change"].value > 0 else "down", facts.get("change_share")
    moved = p.change("change", facts["change"], facts.get("change_pct"))
    name = p.say("lead.seller", name=_name(p, lead)) if lead.subject.party else _name(p, lead)
    key = f"mainly.{way}" if share and share.value > _MOST_OF_IT_PCT else "moved"
    part = _fill(p, lead, f"part.{way}") if share and share.value < 100 else ""
    main = p.clauses(p.say(f"lead.{key}", name=name, text=moved), part, *_history(p, lead))
    if against := facts.get("against"):
        moved = p.change("change", against, facts.get("against_pct"))
        return p.say("semicolon").join((main, p.say("lead.moved", name=p.name(against.subject), text=moved)))
    return main


def _volume(p: Phrasing, lead: Lead) -> str:
    return p.clauses(_fill(p, lead, "total_volume" if lead.subject == ALL else "volume"), *_history(p, lead))


def _price(p: Phrasing, lead: Lead) -> str:
    moved = p.change("move", lead.facts.get("change"), lead.facts["change_pct"])
    return p.clauses(_fill(p, lead, "price"), moved, *_history(p, lead))


def _moisture(p: Phrasing, lead: Lead) -> str:
    excess, moved = p.change("excess", lead.facts.get("excess")), p.change("move", lead.facts.get("change"))
    return p.clauses(_fill(p, lead, "moisture"), excess, moved, *_history(p, lead))


def _reliance(p: Phrasing, lead: Lead) -> str:
    return p.say("semicolon").join(filter(None, (_fill(p, lead, "largest_seller"), _sellers(p, lead))))


def _sellers(p: Phrasing, lead: Lead) -> str:
    return p.say("comma").join(filter(None, (_fill(p, lead, "sellers"), _fill(p, lead, "top3"))))


def _price_gap(p: Phrasing, lead: Lead) -> str:
    of_grain = "" if lead.subject == ALL else "_of"
    return p.say("semicolon").join(
        p.say(f"lead.seller_price{of_grain}", seller=fact.subject.party, name=_name(p, lead), price=fact.quantity)
        for fact in lead.facts.values()
    )


def _peak(p: Phrasing, lead: Lead) -> str:
    return p.say("semicolon").join(filter(None, (_fill(p, lead, "peak"), _fill(p, lead, "daily_mean"))))


def _stake(p: Phrasing, lead: Lead) -> str:
    """The report gives the finding itself just above."""
    role = next(role for role, fact in lead.facts.items() if fact.value)
    return p.say(f"lead.{role}", title=_finding(p, lead).title, stake=lead.facts[role].quantity)


def _owed(p: Phrasing, lead: Lead) -> str:
    return p.say("payables", **{role: p.round_money(lead.facts[role]) for role in ("owed", "due", "paid")})


def _finding(p: Phrasing, lead: Lead) -> Finding:
    return next(finding for finding in p.book.findings if finding.id == lead.subject.finding)


_PLAN = _clauses("plan", "plan_left", "days_to_plan")
_WORDED: dict[LeadKind, Callable[[Phrasing, Lead], str]] = {
    "driver": _driver,
    "volume": _volume,
    "price": _price,
    "moisture": _moisture,
    "reliance": _reliance,
    "sellers": _sellers,
    "price_gap": _price_gap,
    "peak": _peak,
    "stake": _stake,
    "owed": _owed,
    "bin": _clauses("bin", "bin_free", "days_to_full"),
    "plan": _PLAN,
    "plan_behind": _PLAN,
    "plan_met": _clauses("plan"),
}
