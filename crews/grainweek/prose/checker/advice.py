"""Tells advice from statement, and finds what advice takes for granted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise, takewhile

from grainweek.prose.checker import findings
from grainweek.prose.checker.clauses import SUBJECTS, Clause
from grainweek.prose.checker.context import Hearing
from grainweek.prose.checker.judge import trials
from grainweek.prose.checker.lexicon import Token, Uniform, Words, is_chinese
from grainweek.prose.checker.outcomes import Outcome, best, hold
from grainweek.prose.checker.rewrites import COUNTED
from grainweek.prose.checker.statement import parse
from grainweek.prose.checker.topics import topics, unknown_names

_DOING = ("action", "guard")
_TRADE_ORDERS = ("buy", "sell")  # elsewhere they name a flow
_THINGS = (*SUBJECTS, "flow", "measure")
_PREMISES = ("move", "lean", "rank", "done", "rule")
_INTERVALS = ("count", "days", "weeks", "other", "minutes")
_MOST_AFTER_PAST = 2
_MOST_BEFORE_ADVICE = 2


def starts(clause: Clause, uniform: Uniform, imperative: bool, advised_later: bool) -> bool:
    """`imperative` says that a Chinese clause here may be an order: elsewhere, 严格执行 tells what was done."""
    tokens = clause.tokens.but("harmless", "the", "cause", "list")
    for index, token in enumerate(tokens):
        if token.kind == "advice" and _advises(token, Words(tokens[:index]), Words(tokens[index + 1 :]), uniform):
            return True
    opener = next((token for token in tokens if token.kind not in ("is", "to", "toward")), None)
    if not opener or (advised_later and tokens[0].kind in ("is", "to") and not tokens.has("figure")):
        return opener is not None
    word = uniform.text[opener.start : opener.end]
    told = (tokens.has("past") and not tokens.has("guard")) or "了" in clause.tokens.values("harmless")
    if word in _TRADE_ORDERS and opener is tokens[0] and tokens.kind_at(1) in ("figure", "hedge") and not told:
        return True
    if opener.kind not in _DOING or told or word.endswith("ing"):
        return False
    order = opener is tokens[0] and (not is_chinese(word[0]) or (imperative and not tokens.has("figure", "judgement")))
    return advised_later or order


def _advises(word: Token, before: Words, after: Words, uniform: Uniform) -> bool:
    """需 is advice in 需加强, but not in 需求 or 满足需要; and what comes before it may only say who is advised."""
    if not is_chinese(uniform.text[word.start]):
        return True
    leads_on = after.has(*_DOING, "toward") if word.end - word.start == 1 else bool(after) or not before
    return leads_on and len(before.only("unknown")) <= _MOST_BEFORE_ADVICE


def states_again(clause: Clause) -> bool:
    """Within advice, `since…` and `which…` state something."""
    first = clause.tokens[0]
    because = first.kind == "cause" and (first.value == "before" or not clause.tokens.has(*_DOING))
    return (because or clause.after == "fact") and not clause.tokens.has("advice")


def judge(h: Hearing, guarded: bool, proposes: bool) -> list[Outcome]:
    """What comes after a guard, such as `prevent` or `whether`, is feared or asked about, and so is not stated."""
    tokens = h.clause.tokens
    feared = guarded or "risk" in tokens.values("guard")  # 霉变风险 has its guard last
    stated = Words() if feared else Words(takewhile(lambda token: token.kind != "guard", tokens))
    h.context.findings = findings.meant(h)
    outcomes = [Outcome(None, "premise", word=word) for word in _unknowable(stated)]
    if "owed" in stated.values("measure") and not h.book.value("intake", "owed", span="cumulative"):
        outcomes += [Outcome(None, "premise", word=word) for word in stated if word.value == "owed"]
    outcomes += [*unknown_names(h, tokens), *findings.judge_tickets(h)]
    if premise := _premise(stated):
        heard = replace(h, said=parse(premise, h.book.period))
        found = findings.judge_alarm(heard, findings.meant(heard)) if premise.has("rule") else best(trials(heard))
        # That it was meant as a premise is the checker's guess, so it is never called false.
        outcomes += [replace(one, ok=None) for one in found if not one.ok]
    for token in [*(said.token for said in h.said.figures), *h.said.counts]:
        outcomes += _figure(h, token, proposes)
    h.note(next(topics(h), None) if h.own.has(*SUBJECTS) else None)
    return [*outcomes, Outcome(True, "opinion")]


def _figure(h: Hearing, token: Token, proposes: bool) -> list[Outcome]:
    """It needs a fact, such as the base that maize should be dried to, unless the task may propose."""
    said = tuple(one for one in h.said.figures if one.token is token)
    own = h.own.but("not", "only", "done", "lean", "rank", "rest")
    alone = replace(h.said, own=own, figures=said, counts=() if said else (token,))
    level = replace(alone, own=own.but("move"), figures=tuple(replace(one, roles=("level", "share")) for one in said))
    base = replace(level, own=Words([*level.own.but("measure"), token._replace(kind="measure", value="base_moisture")]))
    ways = [replace(h, said=way) for way in (alone, level, base)[: 2 + (token.value.unit == "percent")]]
    retold = (findings.retell(ways[1], one, level.figures) for one in h.context.findings[: findings.MOST_TRIED] if said)
    found = best(chain((trial for way in ways for trial in trials(way)), retold))
    # A round figure in a plan is a proposal, even where it happens to be a fact too.
    if proposes and not (hold(found) and token.value.step < 1):
        return [Outcome(True, "proposal", word=token)]
    if hold(found):
        return found
    spacing = token.value.spelled and token.value.unit in (*_INTERVALS, *COUNTED)  # 每两天查一次粮温; 这两个品种
    return [] if spacing else [Outcome(None, "figure_in_advice", word=token)]


def _unknowable(stated: Words) -> Iterator[Token]:
    """Mould that is taken as given, and whatever is said to have happened."""
    yield from stated.only("state")
    for index, token in enumerate(stated):
        if token.kind == "past":
            told = Words(takewhile(lambda one: one.kind != "own", stated[index + 1 : index + 1 + _MOST_AFTER_PAST]))
            yield from told.only("unknown")


def _premise(stated: Words) -> Words:
    """`The wet wheat` and 关注粳稻入库下降 say something is so. `Raise the price` does not."""
    padded = [Token("", "", 0, 0), *stated]
    for index, (before, token) in enumerate(pairwise(padded)):
        if token.kind not in _PREMISES:
            continue
        earlier, later = Words(stated[:index]), Words(stated[index + 1 :])
        following = next((one.kind for one in later if one.start > token.start), "")
        spoken_of = earlier.has(*_THINGS) and earlier.has("action", "toward")
        attributive = before.kind in ("the", "past") or following == "own" or token.kind in ("lean", "rule")
        of_lots = later[:1] and later[0].start == token.start and token.kind == "move" and not stated.has(*SUBJECTS)
        if (spoken_of or attributive) and not of_lots:  # `the wetter lots` are only some among others
            start = max((at for at in range(index) if stated[at].kind in ("advice", "action", "toward")), default=-1)
            rest = Words(takewhile(lambda one: one.kind not in ("advice", "action", "to"), later))
            # In 高于标准的小麦 the subject comes last.
            subject = rest.only(*SUBJECTS) if following == "own" else []
            said = (one for one in (*stated[start + 1 : index + 1], *rest) if one not in subject)
            return Words([*subject, *said]).but("judgement", "alarm", "figure")
    return Words()
