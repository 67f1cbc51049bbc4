"""Uniform text to tokens: names from the ledger, dates, figures, vocabulary and punctuation."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from grainweek.analysis.aliases import ALIAS
from grainweek.facts import FactBook, Subject
from grainweek.lab_tests import LAB_TESTS
from grainweek.locales import entry, vocabulary
from grainweek.period import Period
from grainweek.prose.checker.dates import pattern, read_date
from grainweek.prose.checker.figures import UNREADABLE, WrittenFigure, read_figure, small_number
from grainweek.prose.checker.lexicon import Lexicon, Token, Uniform, is_chinese, words
from grainweek.settings import Settings

Meaning = tuple[str, Any]

_MARKS = {
    **dict.fromkeys("。!?", "stop"),
    **dict.fromkeys(";；", "semicolon"),
    **dict.fromkeys(",，|", "comma"),
    **{"\n": "newline", ":": "colon", "(": "open", ")": "close"},
}
_UNKNOWN_WORD = re.compile(r"[a-z]+|.", re.DOTALL)
_STARTS = ("stop", "newline", "semicolon", "colon", "list")


class Lexer:
    def __init__(self, book: FactBook, settings: Settings, tickets: set[str], told: Collection[Subject]) -> None:
        """`told` are the subjects of the facts that tools gave."""
        self._book = book
        self._currency = settings.currency
        subjects = {*told, *(fact.subject for fact in book)}
        names = {(part, name) for one in subjects for part in ("grain", "bin", "site") if (name := getattr(one, part))}
        if len(book.sites) == 1:  # a lone site is the whole depot
            names.discard(("site", book.sites[0].name))
        self._bins = {number: name for part, name in names if part == "bin" and (number := _bin_number(name))}
        named = [(name, (part, name)) for part, name in sorted(names) if not (part == "bin" and name.isdigit())]
        named += [(typed, ("grain", settings.grain_key(typed))) for typed in settings.grain_aliases]
        # A short number is a ticket's only after the word for ticket.
        named += [(number, ("ticket", number)) for number in tickets if not number.isdigit() or len(number) > 4]
        measured = {fact.measure for fact in book}
        tests = [test.field for test in LAB_TESTS if test.field in measured]
        named += [(entry(each, f"ledger.field.{test}"), ("measure", test)) for test in tests for each in ("zh", "en")]
        self._purchases = book.purchases
        self._names = Lexicon((plain, meaning) for name, meaning in named if (plain := Uniform.of(name).text))

    def tokens(self, uniform: Uniform, quotes: dict[int, Token]) -> list[Token]:
        """`quotes` are stretches already read, by where they start."""
        found: list[Token] = []
        at = 0
        while at < len(uniform.text):
            if uniform.text[at] == " ":
                at += 1
                continue
            found += [quotes[at]] if at in quotes else self._read(uniform, at, found[-1] if found else None)
            at = found[-1].end
        return found

    def _read(self, uniform: Uniform, at: int, last: Token | None) -> list[Token]:
        """The longest reading wins, and of equals the first in this list."""
        text = uniform.text
        readings = [
            self._name(uniform, at),
            self._bin(text, at),
            self._date(text, at),
            _alias(text, at),
            _ticket(text, at),
            self._word(text, at),
            _figure(text, at, last, self._currency),
        ]
        longest = max(readings, key=lambda tokens: tokens[-1].end if tokens else 0)
        return _list_number(text, at, last, longest) or longest or [_mark(text, at, last)]

    def _name(self, uniform: Uniform, at: int) -> list[Token]:
        if not (found := self._names.match(uniform.text, at)):
            return []
        (kind, name), end = found
        # Site A is not the article, nor site IN the preposition.
        misread = end - at <= 2 and name.isupper() and uniform.written(at, end).islower()
        return [] if misread else [Token(kind, name, at, end)]

    def _bin(self, text: str, at: int) -> list[Token]:
        if run := pattern("bin_run").match(text, at):
            first, last = (int(end) for end in run.groups() if end)
            numbered = map(str, range(first, last + 1))
            return [Token("bin", self._bins.get(number, number), at, run.end()) for number in numbered]
        if not (found := pattern("bin").match(text, at)):
            return []
        listed = found["names"] or found["name"] or found["many"].replace("and", "")
        numbers = map(_bin_number, re.findall(r"[a-z]?-?(?:\d+|[一二三四五六七八九十]+)", listed))
        return [Token("bin", self._bins.get(number or "", number), at, found.end()) for number in numbers]

    def _date(self, text: str, at: int) -> list[Token]:
        book = self._book
        if not (token := read_date(text, at, book.period)):
            return []
        spans = {
            book.period.last_year(): "last_year",
            book.cumulative: "cumulative",
            book.period.previous(): "previous",
            book.covered if book.partial else book.period: "current",
            book.period: "current",
        }
        if token.kind == "day" and Period(token.value, token.value) in (book.period, book.cumulative):
            return [token._replace(kind="when", value="current")]
        return [token._replace(value=spans.get(token.value, token.value))]

    def _word(self, text: str, at: int) -> list[Token]:
        if not (found := _vocabulary().match(text, at)):
            return []
        (kind, value), end = found
        if kind in ("word", "crop"):
            return [Token("grain" if kind == "crop" else kind, text[at:end], at, end)]
        if (kind, value) == ("flow", "purchased"):
            return [Token(kind, self._purchases, at, end)]
        if kind == "grade" and not self._book.split("intake", self._book.cumulative, "grade").subjects(
            "intake", "grade"
        ):
            return [Token("measure", "other", at, end)]
        if kind == "fault":
            return [Token("rule", value, at, end), Token("alarm", "alarm", at, end)]
        if kind != "idiom":
            return [Token(kind, value, at, end)]
        return [token._replace(start=at, end=end) for token in self.tokens(Uniform.of(value), {})]


def _alias(text: str, at: int) -> list[Token]:
    found = ALIAS.match(text, at)
    return [Token("party" if found[0][0] == "p" else "vehicle", found[0].upper(), at, found.end())] if found else []


def _ticket(text: str, at: int) -> list[Token]:
    found = pattern("ticket").match(text, at)
    return [Token("ticket", found["number"] or found[0], at, found.end())] if found else []


def _figure(text: str, at: int, last: Token | None, currency: str | None) -> list[Token]:
    # After a figure or a Latin word, a hyphen is a dash and not a minus.
    joined = last and last.end == at and (last.kind == "figure" or re.match(r"[a-z\d]", text[at - 1]))
    if text[at] == "-" and joined:
        return []
    if found := read_figure(text, at, currency):
        return [Token("figure", found[0], at, found[1])]
    strange = text[at].isnumeric() and not is_chinese(text[at])
    return [Token("figure", WrittenFigure(0, unit=UNREADABLE), at, at + 1)] if strange else []


def _list_number(text: str, at: int, last: Token | None, other: list[Token]) -> list[Token]:
    found = (last is None or last.kind in _STARTS) and pattern("list_number").match(text, at)
    if not found or (other and other[-1].kind != "figure" and other[-1].end > found.end()):
        return []
    # After a colon, `68.` ends a sentence with a figure; only a first item can stand there.
    if last and last.kind == "colon" and found[0][0] in "-+>0123456789" and found[0][:-1] != "1":
        return []
    return [Token("list", found[0], at, found.end())]


def _mark(text: str, at: int, last: Token | None) -> Token:
    char = text[at]
    if char == ".":
        return Token("stop", char, at, at + 1)
    if char == "-":
        in_range = last and last.kind == "figure" and last.end == at and text[at + 1 : at + 2].isdigit()
        return Token("to" if in_range else "comma", char, at, at + 1)
    if char in _MARKS:
        return Token(_MARKS[char], char, at, at + 1)
    word = _UNKNOWN_WORD.match(text, at)
    assert word is not None
    return Token("word" if char.isalpha() else "filler", word[0], at, word.end())


def _bin_number(name: str) -> str | None:
    """One spelling for 1, 01, 一号仓 and Bin 1."""
    found = re.fullmatch(r"(?:bin ?#?)?([a-z]?)-?(\d+|[一二三四五六七八九十]+)(?:号仓?|#?仓)?", Uniform.of(name).text)
    try:
        return found and f"{found[1]}{small_number(found[2]):.0f}"
    except ValueError:
        return None


@cache
def _vocabulary() -> Lexicon[Meaning]:
    listed = [
        (word, (kind, value))
        for kind, values in vocabulary("claims").items()
        for value, names in values.items()
        for word in words(names)
    ]
    grains = [
        (name.lower(), ("grain", key)) for key, names in vocabulary("grains")["names"].items() for name in (key, *names)
    ]
    rules = [
        (word, (kind, rule))
        for rule, known in vocabulary("rules").items()
        for kind, key in (("rule", "topic"), ("fault", "words"))
        for word in words(known.get(key, ""))
    ]
    for language in ("zh", "en"):
        grains += [(name, ("grain", key)) for key, name in entry(language, "common.grain").items()]
        titled = {rule: said["title"] for rule, said in entry(language, "findings").items() if "title" in said}
        rules += [(Uniform.of(title).text, ("fault", rule)) for rule, title in titled.items()]
    idioms = [(word, ("idiom", meant)) for meant, phrases in vocabulary("idioms").items() for word in words(phrases)]
    return Lexicon([*rules, *listed, *grains, *idioms])
