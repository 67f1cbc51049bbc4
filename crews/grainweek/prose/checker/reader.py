"""Reads a text sentence by sentence, and gives each clause to what can judge it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from grainweek.facts import Fact
from grainweek.prose.checker import advice, claims
from grainweek.prose.checker.clauses import PREDICATES, SLIGHT, SUBJECTS, UNREAD, Clause, clauses
from grainweek.prose.checker.context import Context, Hearing, fits
from grainweek.prose.checker.lexicon import Uniform, Words
from grainweek.prose.checker.outcomes import Outcome
from grainweek.prose.checker.quotes import Quoted
from grainweek.prose.checker.statement import Statement, parse
from grainweek.prose.checker.values import UNIT_OF, Values, adds_up
from grainweek.wording import Wording

Judged = tuple[Clause, list[Outcome]]

_LONGEST_SENTENCE = 600  # tokens
_LONGEST_HEADING = 12
_MOST_OF_A_NOTE = 0.7
_BULLETS = "-•·+>"
_STATING = ("not", "state", "each", "only", "past", "verb", "is", "unreported", "ticket")
# What both a weight and a price or a test go into.
_PRODUCTS = ("amount", "deduction", "settled", "standard")


@dataclass
class Reader:
    """`cited` are the facts that handles name, by where the handles stood."""

    uniform: Uniform
    values: Values
    wording: Wording
    notes: str
    proposes: bool
    cited: dict[int, tuple[Fact, ...]]
    _context: Context = field(default_factory=Context)
    _under_advice: bool = False

    def sentence(self, tokens: Words) -> list[Judged]:
        """Nothing for a clause that neither states nor advises."""
        if len(tokens) > _LONGEST_SENTENCE:
            return [(Clause("stop", Words(tokens[:-1])), [Outcome(None, "endless")])]
        if not (parts := clauses(tokens)):
            return []
        self._context = self._context.next_sentence()
        marker, heading = tokens[0].value if tokens[0].kind == "list" else _BULLETS, self._is_heading(parts)
        if heading or (marker[0] not in _BULLETS and self._is_heading(parts[:1])):
            title = parse(parts[0].tokens, self.values.book.period).own.but("whole")
            self._context = Context(title if heading or not marker[0].isdigit() else self._context.scope)
            self._under_advice = parts[0].tokens.has("advice")
        if heading:
            unread = (claims.unread(part.tokens.but("heading", "advice", "action"), self.uniform) for part in parts)
            return [(part, found) for part, found in zip(parts, unread, strict=True) if found]
        self._context.lead = _named_later(parts)
        return list(_with_causes_checked(list(self._clauses(parts, tokens.has("attributed")))))

    def cited_in(self, clause: Clause) -> list[Fact]:
        start, end = clause.span
        return [fact for at, facts in self.cited.items() if start < at <= end for fact in facts]

    def _is_heading(self, parts: Sequence[Clause]) -> bool:
        """A line, a numbered title or a lead-in that only names what follows."""
        tokens, end = Words(token for part in parts for token in part.tokens), parts[-1].end
        if tokens.has(*_STATING) or parse(tokens, self.values.book.period).predicates:
            return False
        short = end == "colon" or (end == "newline" and len(tokens) < _LONGEST_HEADING) or len(tokens.but(*SLIGHT)) < 3
        if tokens.has("advice", "action", "guard"):
            return short and len(tokens.but(*SLIGHT, "advice", "heading", "when")) < 2 and not tokens.has("unknown")
        return short and not (tokens.has(*SUBJECTS[:-1]) and tokens.has("flow") and end == "stop")

    def _clauses(self, parts: list[Clause], attributed: bool) -> Iterator[Judged]:
        advising = guarded = murky = False
        for index, clause in enumerate(parts):
            later = any(part.tokens.has("advice") for part in parts[index + 1 :])
            imperative = self._under_advice or self.proposes or clause.after in ("stop", "list")
            advising = advising or advice.starts(clause, self.uniform, imperative, later)
            guarded = guarded and clause.after == "and"
            h = self._hearing(clause)
            if clause.tokens.has("quote"):
                outcomes = self._quoted(*clause.tokens.first("quote"))
            elif attributed and self._is_in_notes(clause.tokens):
                outcomes = [Outcome(True, "noted")]
            elif (advising or self._is_planned(clause.tokens)) and not advice.states_again(clause):
                outcomes = advice.judge(h, guarded, self.proposes)
                guarded = guarded or clause.tokens.has("guard")
            else:
                outcomes = claims.judge(h, self.uniform, self.cited_in(clause), last=index + 1 == len(parts))
            # Once a clause has gone unread, it is not certain what the next is about.
            outcomes = [replace(one, ok=one.ok or None) for one in outcomes] if murky else outcomes
            murky = murky or any(one.ok is None for one in outcomes)
            if outcomes:
                yield clause, outcomes
        self._under_advice = self._under_advice or (advising and parts[-1].end == "colon")

    def _hearing(self, clause: Clause) -> Hearing:
        lead, self._context.lead = self._context.lead, Statement()
        said = parse(clause.tokens, self.values.book.period).led_by(lead)
        return Hearing(said, clause, lead, self._context, self.values, self.wording)

    def _is_planned(self, tokens: Words) -> bool:
        """Under a heading of advice, or in a plan, what tells of nothing past is advice."""
        told = tokens.has("past", "not", "when") or "了" in tokens.values("harmless")
        free = tokens.has(*UNREAD) or (self.proposes and tokens.has("figure"))
        return (self._under_advice or self.proposes) and free and not told

    def _quoted(self, source: Quoted, found: re.Match[str]) -> list[Outcome]:
        self._context.findings = [source.finding] if source.finding else ()
        return list(source.outcomes(found, self.values.book.period))

    def _is_in_notes(self, tokens: Words) -> bool:
        """Whether most of what the checker cannot read here, and every figure, stands in a person's notes."""
        notes = Uniform.of(self.notes).text
        unread, figures = (
            [self.uniform.text[token.start : token.end] for token in tokens.only(*kinds)]
            for kinds in (UNREAD, ("figure",))
        )
        found = sum(re.sub(r"(?<=\w{3})(s|ed|ing)$", "", word) in notes for word in unread)
        return bool(unread) and found >= _MOST_OF_A_NOTE * len(unread) and all(one in notes for one in figures)


def _named_later(parts: Sequence[Clause]) -> Statement:
    """`At 12 t, soybean was the least` names its subject late, and `a load of it, 12 t, went out` its flow."""
    first, later = parts[0].tokens, Words(parts[1].tokens if parts[1:] else ())
    if first.kind_at(0) == "at" and first.has("figure") and not first.has(*SUBJECTS, "flow", "verb", "measure"):
        unit, own = first.first("figure").unit, Words(takewhile(lambda token: token.kind != "than", later))
        measures = (token for token in own.only("measure") if fits(unit, UNIT_OF.get(token.value)))
        return Statement(Words([*own.only(*SUBJECTS, "flow", "verb"), *measures]))
    if later and not first.has("flow", "verb") and not parts[-1].tokens.has(*PREDICATES, "advice", "not"):
        return Statement(parts[-1].tokens.only("flow"))
    return Statement()


def _with_causes_checked(judged: list[Judged]) -> Iterator[Judged]:
    """A cause must be arithmetic. A price does not explain a weight, nor a weight a moisture."""
    stated = [found for _, found in judged if found[-1].key not in ("opinion", "noted")]
    measures = {one.about.measure for found in stated for one in found if one.about}
    explained = len(set(map(adds_up, measures))) < 2 or not measures.isdisjoint(_PRODUCTS)
    for clause, found in judged:
        causes = clause.tokens.only("cause") if found in stated and not explained else []
        yield clause, [*found, *(Outcome(None, "cause", word=word) for word in causes)]
