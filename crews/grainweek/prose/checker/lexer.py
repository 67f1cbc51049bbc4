"""Uniform text to tokens: names from the ledger, dates, figures, vocabulary and punctuation.

What is none of these is a token of kind `unknown`. It is never dropped.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from grainweek.analysis.aliases import ALIAS
from grainweek.facts import ALL, FactBook, Subject
from grainweek.lab_tests import LAB_TESTS
from grainweek.locales import entry, vocabulary
from grainweek.period import Period
from grainweek.prose.checker.dates import pattern, read_date
from grainweek.prose.checker.figures import UNREADABLE, WrittenFigure, read_figure, small_number
from grainweek.prose.checker.lexicon import Lexicon, Token, Uniform, Words, is_chinese, words
from grainweek.prose.checker.quotes import ticket_numbers
from grainweek.wording import Wording

Meaning = tuple[str, Any]

_MARKS = {
    **dict.fromkeys("。!?.", "stop"),
    **dict.fromkeys(";；", "semicolon"),
    **dict.fromkeys(",，|-", "comma"),
    **{"\n": "newline", ":": "colon", "(": "open", ")": "close"},
}
_WORD = re.compile(r"[a-z]+|.", re.DOTALL)
_ENDINGS = re.compile(r"(?:e?s|e?d|ing|ly)$")
_STARTS = ("stop", "newline", "semicolon", "colon", "list")


class Lexer:
    def __init__(self, book: FactBook, wording: Wording, told: Collection[Subject]) -> None:
        """`told` are the subjects of the facts that tools gave."""
        self._book = book
        settings = wording.settings
        self._currency = settings.currency
        subjects = {*told, *book.every_subject()}
        names = {(part, name) for one in subjects for part in ("grain", "bin", "site") if (name := getattr(one, part))}
        if len(book.sites) == 1:  # a lone site is the whole depot
            names.discard(("site", book.sites[0].name))
        self._bins = {number: name for part, name in names if part == "bin" and (number := _bin_number(name))}
        named = [(name, (part, name)) for part, name in sorted(names) if not (part == "bin" and name.isdigit())]
        named += [(site.name, ("site", site.name) if book.sites[1:] else ("sum", "depot")) for site in book.sites]
        named += [(typed, ("grain", settings.grain_key(typed))) for typed in settings.grain_aliases]
        named += [(wording.text(one.title), ("rule", one.rule)) for one in book.findings if one.own_words]
        tickets = {one.ticket for one in told if one.ticket}.union(*map(ticket_numbers, book.findings))
        # A short number is a ticket's only after the word for ticket.
        named += [(number, ("ticket", number)) for number in tickets if not number.isdigit() or len(number) > 4]
        self._names = _lexicon_of(named)
        period, paid = book.period, book.get("intake", "paid", ALL, "cumulative")
        spans = {"current": period, "previous": period.previous(), "before_previous": period.previous().previous()}
        spans |= {"cumulative": book.cumulative, "last_year": period.last_year()}
        spans["first_week"] = Period.week_of(book.cumulative.start)
        self._senses: dict[Meaning, Meaning] = {("when", name): ("when", span) for name, span in spans.items()}
        self._senses["flow", "purchased"] = ("flow", book.purchases)
        # Where the ledger has no payments, what a depot "paid" for grain is what the grain cost.
        self._senses["measure", "spent"] = ("measure", "paid" if paid else "amount")

    def tokens(self, uniform: Uniform, quotes: dict[int, Token]) -> Words:
        """`quotes` are stretches already read, by where they start."""
        people = _lexicon_of(self._people(uniform))
        found = Words()
        at = 0
        while at < len(uniform.text):
            if uniform.text[at] == " ":
                at += 1
                continue
            found += [quotes[at]] if at in quotes else self._read(uniform, at, found[-1] if found else None, people)
            at = found[-1].end
        return found

    def _people(self, uniform: Uniform) -> Iterator[tuple[str, Meaning]]:
        """The parties and plates that a text names. One known by a number may be `seller 0027` in English."""
        written, numbered = uniform.original.lower(), list(pattern("numbered_party").finditer(uniform.text))
        for alias, name in self._book.ledger.names().items():
            meaning = ("party" if alias[0] == "P" else "vehicle", alias)
            if len(name) > 1 and not name.isdigit() and name.lower() in written:
                yield name, meaning
            for found in numbered if alias[0] == "P" else ():
                if re.fullmatch(rf"\D*0*{int(found[1])}", name):
                    yield found[0], meaning

    def _read(self, uniform: Uniform, at: int, last: Token | None, people: Lexicon[Meaning]) -> list[Token]:
        """The longest reading wins, and of equals the first in this list."""
        text = uniform.text
        readings = [
            _name(self._names, uniform, at),
            self._bin(text, at),
            self._date(text, at),
            _alias(text, at),
            self._word(text, at),
            _name(people, uniform, at),
            _ticket(text, at),
            _figure(text, at, last, self._currency),
        ]
        longest = max(readings, key=lambda tokens: tokens[-1].end if tokens else 0)
        return _list_number(text, at, last, longest) or longest or [_other(text, at, last)]

    def _bin(self, text: str, at: int) -> list[Token]:
        if found := pattern("bin_run").match(text, at):
            first, last = (int(end) for end in found.groups() if end)
            numbers = list(map(str, range(first, last + 1)))
        elif found := pattern("bin").match(text, at):
            listed = found["names"] or found["name"] or found["many"].replace("and", "")
            numbers = [
                _bin_number(one) or one for one in re.findall(r"[a-z]?-?(?:\d+|[一二三四五六七八九十]+)", listed)
            ]
        else:
            return []
        return [Token("bin", self._bins.get(number, number), at, found.end()) for number in numbers]

    def _date(self, text: str, at: int) -> list[Token]:
        """A `day` is one day, or some days of the report's period. Any other period is a `when`."""
        own = self._book.period
        if not (found := read_date(text, at, own)):
            return []
        period = own if found[0] == self._book.covered else found[0]
        within = period.length == 1 or (period.start in own and period.end in own and period.length < 7)
        return [Token("day" if within and period != own else "when", period, at, found[1])]

    def _word(self, text: str, at: int, idioms: bool = True) -> list[Token]:
        if not (found := _vocabulary(idioms).match(text, at)):
            return []
        (kind, value), end = self._senses.get(found[0], found[0]), found[1]
        if kind != "idiom":
            return [Token(kind, value, at, end)]
        meant = [Token("", "", 0, 0)]
        while (start := meant[-1].end) < len(value):
            read = [
                self._word(value, start, idioms=False),
                _figure(value, start, None, None),
                [_other(value, start, None)],
            ]
            meant += max(read, key=lambda tokens: tokens[-1].end if tokens else 0)
        return [token._replace(start=at, end=end) for token in meant[1:] if token.value != " "]


def _lexicon_of(named: Iterator[tuple[str, Meaning]] | list[tuple[str, Meaning]]) -> Lexicon[Meaning]:
    return Lexicon((plain, meaning) for name, meaning in named if (plain := Uniform.of(name).text))


def _name(names: Lexicon[Meaning], uniform: Uniform, at: int) -> list[Token]:
    if not (found := names.match(uniform.text, at)):
        return []
    (kind, name), end = found
    # Site A is not the article, nor site IN the preposition.
    misread = end - at <= 2 and name.isupper() and uniform.written(at, end).islower()
    return [] if misread else [Token(kind, name, at, end)]


def _alias(text: str, at: int) -> list[Token]:
    found = ALIAS.match(text, at)
    return [Token("party" if found[0][0] == "p" else "vehicle", found[0].upper(), at, found.end())] if found else []


def _ticket(text: str, at: int) -> list[Token]:
    found = pattern("ticket").match(text, at)
    return [Token("ticket", (found["number"] or found[0]).upper(), at, found.end())] if found else []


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


def _other(text: str, at: int, last: Token | None) -> Token:
    word = _WORD.match(text, at)
    assert word is not None
    if word[0] in "-~" and last and last.kind == "figure" and last.end == at and text[at + 1 : at + 2].isdigit():
        return Token("to", "to", at, at + 1)
    stem = _ENDINGS.sub("", word[0])
    inflected = not _harmless().isdisjoint((stem, f"{stem}e")) and len(stem) > 2
    kind = _MARKS.get(word[0]) or ("unknown" if word[0].isalpha() and not inflected else "harmless")
    return Token(kind, word[0], at, word.end())


def _bin_number(name: str) -> str | None:
    """One spelling for 1, 01, 一号仓 and Bin 1."""
    found = re.fullmatch(r"(?:bin ?#?)?([a-z]?)-?(\d+|[一二三四五六七八九十]+)(?:号仓?|#?仓)?", Uniform.of(name).text)
    try:
        return found and f"{found[1]}{small_number(found[2]):.0f}"
    except ValueError:
        return None


@cache
def _harmless() -> frozenset[str]:
    return frozenset(word for listed in vocabulary("harmless").values() for word in words(listed))


@cache
def _vocabulary(idioms: bool) -> Lexicon[Meaning]:
    turns = ((word, ("idiom", meant)) for meant, phrases in vocabulary("idioms").items() for word in words(phrases))
    return Lexicon([*_plain_words(), *(turns if idioms else ())])


@cache
def _plain_words() -> list[tuple[str, Meaning]]:
    """A later list overrules an earlier one, so that a verb of advice may also be a word of statements."""
    remarks, claims = (
        [(word, (kind, value)) for kind, values in vocabulary(name).items() for value, listed in values.items()
         for word in words(listed)]
        for name in ("remarks", "claims")
    )  # fmt: skip
    named = [(word, ("rule", rule)) for rule, known in vocabulary("rules").items() for word in words(known["words"])]
    for key, names in vocabulary("grains")["names"].items():
        named += [(name.lower(), ("grain", key)) for name in (key, *names)]
    for language in ("zh", "en"):
        named += [(name, ("grain", key)) for key, name in entry(language, "common.grain").items()]
        titled = {rule: said["title"] for rule, said in entry(language, "findings").items() if "title" in said}
        named += [(Uniform.of(title).text, ("rule", rule)) for rule, title in titled.items()]
        tests = {test.field: entry(language, f"ledger.field.{test.field}") for test in LAB_TESTS}
        named += [(Uniform.of(name).text, ("measure", test)) for test, name in tests.items()]
    harmless = [(word, ("harmless", word)) for word in _harmless()]
    return [*remarks, *harmless, *named, *claims]
