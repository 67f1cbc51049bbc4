"""Judges a clause that states something, and notes what it was about for the next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grainweek.facts import Fact
from grainweek.prose.checker import findings, relations
from grainweek.prose.checker.clauses import SUBJECTS, UNREAD
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.figures import WrittenFigure
from grainweek.prose.checker.judge import trials
from grainweek.prose.checker.lexicon import Uniform, Words
from grainweek.prose.checker.outcomes import Outcome, best, hold
from grainweek.prose.checker.readings import readings
from grainweek.prose.checker.statement import Statement
from grainweek.prose.checker.topics import subjects_in, topics, unknown_names
from grainweek.prose.checker.values import PARTS, Value

_OPINION = Outcome(True, "opinion")
_THINGS = (*SUBJECTS, "flow", "verb", "measure")
_LONGEST_SHOWN = 24  # characters


def judge(h: Hearing, uniform: Uniform, cited: Sequence[Fact], last: bool) -> list[Outcome]:
    said, tokens, own = h.said, h.clause.tokens, h.own
    if tokens.has("disclaimer"):
        return [_OPINION]
    h.context.findings = findings.meant(h)
    told = " ".join(Uniform.of(h.wording.text(one)).text for one in h.context.findings[: findings.MOST_TRIED])
    if refused := unread(tokens.but("heading") if h.clause.end == "colon" else tokens, uniform, told):
        h.note(next(topics(h), None))
        # A depot's own tool has its own words for what it works out.
        return best([refused, [] if tokens.has("state", "cause") else _calculated(h)])
    if refused := [*findings.judge_tickets(h), *_unrelated(h), *_named_late(h)]:
        return refused
    if said.words.has("unreported"):
        silent = {site.name for site in h.book.sites if not site.reported}
        return best([[Outcome(word.value in silent, "has_reported", word=word) for word in own.only("site")]])
    label = h.clause.end == "colon" and not own.has(*SUBJECTS, "figure", "move", "not", "rule")
    if label or not (said.predicates or own.has("not")):
        return _mentioned(h, cited, last)
    vague = said.move and said.move.value == "stable" and not own.has(*_THINGS)
    if vague or (own.has("judgement") and not said.figures and not own.has("move", "rank", "place", "done", "rule")):
        return [*unknown_names(h, own), _OPINION]
    return _tried(h, cited)


def unread(tokens: Words, uniform: Uniform, known: str = "") -> list[Outcome]:
    """A refusal if there is any word that the checker cannot account for. Those of `known` may be repeated."""
    words = [word for word in tokens.only(*UNREAD) if uniform.text[word.start : word.end] not in known]
    if not words:
        return []
    end = max(word.end for word in words if word.start - words[0].start < _LONGEST_SHOWN)
    return [Outcome(None, "cause" if tokens.has("cause") else "unknown_words", word=words[0]._replace(end=end))]


def _mentioned(h: Hearing, cited: Sequence[Fact], last: bool) -> list[Outcome]:
    """With no predicate, a clause leads into the next, repeats the last of another subject, or says there was some."""
    tokens, own, names = h.clause.tokens, h.own, unknown_names(h, h.own)
    kinds = {token.kind for token in tokens.only(*SUBJECTS)}
    asserts = len(kinds) > 1 or (kinds and tokens.has("verb", "each", "only"))
    if not last and h.clause.end != "semicolon" and (not asserts or h.clause.end == "colon"):
        h.context.lead = h.said
        return names
    if names or own.has("judgement"):
        return names or [_OPINION]
    if tokens.has("cause") or own.has("streak", "top", "degree") or h.said.relation:
        return [Outcome(None, "unclear")]
    return _tried(h, cited) if own.has(*_THINGS, "each", "only") else []


def _tried(h: Hearing, cited: Sequence[Fact]) -> list[Outcome]:
    said, context = h.said, h.context
    if said.words.has("rule", "alarm"):
        h.note(next(topics(h), None) if h.own.has(*SUBJECTS) else None)
        meant = context.findings
        context.findings = [one for one in meant if one.rule in said.words.values("rule")] or meant
        return findings.judge_alarm(h, meant)
    outcomes: list[Outcome] = []
    for ways in readings(h):
        found = best((trial for way in ways for trial in trials(replace(h, said=way))), cited)
        if not hold(found):
            found = _otherwise(h, found)
        elif any(one.role == "change" for one in found):
            said = next((way for way in ways if way.move), said)
        outcomes += found
    about = sorted((one.about for one in outcomes if one.about), key=lambda look: look.measure != "loads")
    h.note(*dict.fromkeys(about))
    if said.ranks:
        end, place = relations.rank_of(h)
        context.rank = end, place + max(0, len(subjects_in(said.own)) - 1)
    context.before = said
    return outcomes


def _otherwise(h: Hearing, found: list[Outcome]) -> list[Outcome]:
    """What no total bears out may be a finding's figure, or one that a tool worked out."""
    # Where the clause names nothing, what it is about is the checker's guess.
    guessed = not h.said.words.has(*_THINGS, "when", "than", "move", "whole") and bool(h.context.said)
    if guessed or _is_rounded(h, found) or _is_of_another_measure(h, found) or not _is_plain(h.said):
        found = [replace(one, ok=one.ok or None) for one in found]
    of_finding = not {"usual", "stake"}.isdisjoint(h.said.words.values("measure"))
    meant = h.context.findings[: findings.MOST_TRIED] if h.said.figures or of_finding else ()
    retold = [findings.retell(h, one, h.said.figures) for one in meant]
    if not (of_finding or h.said.words.has("ticket") or h.context.said or h.bound):  # a new sentence, on other things
        retold = list(filter(hold, retold))
    return best([*retold, found] if of_finding else [found, *retold, _calculated(h)])


def _is_rounded(h: Hearing, found: list[Outcome]) -> bool:
    """2,900 t may be a rounding that its writer did not mark."""
    wrong = [(one.word.value, one.values) for one in found if one.word and one.key == "wrong_figure" and not one.ok]
    return bool(wrong) and all(
        isinstance(figure, WrittenFigure)
        and values
        and h.agrees(replace(figure, step=figure.roundness), values[0], False)
        for figure, values in wrong
    )


def _is_of_another_measure(h: Hearing, found: list[Outcome]) -> bool:
    """In `Bin 1 stands at 4,000.11 t` no measure is named, and the figure is one that the bin has."""
    weighs = any(one.figure.unit != "percent" for one in h.said.figures)
    if h.said.words.has("measure", "takes") or (weighs and h.said.words.has("flow", "verb")):
        return False
    wrong = [(one.word.value, one.about) for one in found if one.about and one.word and one.key == "wrong_figure"]
    return any(
        h.agrees(figure, Value.of(fact))
        for figure, look in wrong
        if isinstance(figure, WrittenFigure) and not figure.hedge
        for fact in h.book
        if fact.period == look.period
        and all(getattr(fact.subject, part) == getattr(look.subject, part) for part in PARTS)
    )


def _calculated(h: Hearing) -> list[Outcome]:
    """Arithmetic on the reader's own figures backs a clause that names no flow and no period."""
    values = [Value.of(fact) for fact in h.values.extra if fact.flow == "calculated"]
    if not values or h.said.words.has("flow", "when", "day"):
        return []
    right = ((said, [one for one in values if h.agrees(said.figure, one, signed=False)]) for said in h.said.figures)
    return [Outcome(bool(found) or None, "no_fact", tuple(found[:1]), said.token) for said, found in right]


def _is_plain(said: Statement) -> bool:
    """Whether a clause is simple enough for a mismatch to be surely its writer's fault, and not the checker's."""
    words, other, figures = said.words, said.other, [one.figure for one in said.figures]
    levels = [one.figure.unit for one in said.figures if one.roles[0] == "level"]
    doubts = (
        len(words.only("move")) > 1 or words.has("pronoun", "streak"),
        words.has("place") and words.has("than", "from", "move"),
        bool(said.counts) and (said.ranks or words.has("rest")),
        words.has("between") and len(figures) == 1,
        len(levels) > len(set(levels)) and not words.has("respectively"),
        said.relation == "than" and not other.has(*SUBJECTS, "when", "measure", "figure"),
        said.relation == "than" and other.has("figure", "average") and other.has(*_THINGS, "whole"),
        any(one.unit == "times" for one in figures),
        words.has("day") and not {"opening", "closing"}.isdisjoint(words.values("measure")) and not words.has("flow"),
        bool(said.counts) and not said.figures and not words.has("move", "rank", "lean", "is", "flow", "verb"),
        words.has("between") and words.has(*SUBJECTS),
        said.ranks and words.has("among") and words.has("day"),
        words.has("each") and words.has("move") and any(when.length > 7 for when in said.own.values("when")),
        words.first("move") == "steady" and not said.relation and not words.has("flow", "measure"),
        said.ranks and words.has("when") and not (said.figures or said.range or words.has(*SUBJECTS, "is")),
    )
    return not any(doubts)


def _unrelated(h: Hearing) -> Iterator[Outcome]:
    """Two grains in one clause, with no word that joins or compares them, stand in a relation that was not read."""
    if not h.clause.listed and not h.own.has("rule", "alarm"):
        own = Words(token for token in h.own if token in h.clause.tokens)
        for kind in ("grain", "bin", "site", "party"):
            if len(own.values(kind)) > 1 and len({token.start for token in own.only(kind)}) > 1:
                yield Outcome(None, "unclear")


def _named_late(h: Hearing) -> Iterator[Outcome]:
    """In 单日最高600吨，出现在13日 the day named must be the one that was ranked."""
    before, last = h.context.before, h.context.last
    if not (last and before.ranks) or before.own.has(*SUBJECTS) or h.own.has("rank", "place", "move"):
        return
    for word in h.own.only(*before.own.values("peer")) if h.clause.after != "semicolon" else ():
        ranked = last.period if word.kind == "day" else getattr(last.subject, word.kind, None)
        if ranked and str(ranked).upper() != str(word.value).upper():
            yield Outcome(False, "wrong_rank", tuple(filter(None, [h.values.level(last)])), word)
