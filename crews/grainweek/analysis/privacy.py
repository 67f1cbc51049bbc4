"""Keep ID numbers, phone numbers and characters that no document can hold out of every output."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from grainweek.ledger.tickets import Ledger
from grainweek.wording import Wording

_BIRTHDAY = r"(?:0[1-9]|1[0-2])[ -]?(?:[0-2]\d|3[01])"
_PERSONAL = "|".join(
    (
        rf"[1-8]\d{{5}}[ -]?(?:19|20)\d\d[ -]?{_BIRTHDAY}[ -]?\d{{3}}[\dXx]",  # resident ID
        rf"[1-8]\d{{7}}{_BIRTHDAY}\d{{3}}",  # resident ID of the first generation
        r"(?:(?:\+|00)?86[ -]?)?1[3-9]\d[ .-]?\d{4}[ .-]?\d{4}",  # mobile
        r"(?:\(0\d{2,3}\) ?|0\d{2,3}[ -])[2-9]\d{6,7}|0[1-9]\d{1,2}[2-9]\d{7}",  # landline
        r"(?:\+?1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[.-]\d{4}",  # North American phone
        r"\+\d{1,3}(?:[ -]?\d){9,12}",  # international phone
        r"\d{3}-\d\d-\d{4}",  # social security number
    )
)
_SURELY_PERSONAL = re.compile(_PERSONAL)
# Any 18 digits, since a mistyped ID number still gives most of the true one away.
_MAYBE_PERSONAL = re.compile(rf"(?<!\d)(?:\d{{17}}[\dXx]|{_PERSONAL})(?!\d)")
_LONG_NUMBER = re.compile(r"\d(?:[ ().-]{0,2}\d){6,}[Xx]?")
# Every personal number has these. Most texts do not, and are spared the slow search.
_SEVERAL_DIGITS = re.compile(r"\d(?:\D{0,2}\d){8}")
_WORD = re.compile(r"[\dXx-]+")
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_HALF_WIDTH = str.maketrans("０１２３４５６７８９Ｘｘ（）＋－—–\u3000\xa0", "0123456789Xx()+---  ")


class TicketSeries:
    """Tells a long ticket number from an ID or phone number, by its likeness to the ledger's other numbers."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def __contains__(self, number: object) -> bool:
        """A series shares all but four digits, so a number that is missing from the ledger belongs to it too."""
        digits = str(number)
        fellows = self._series[digits[:-4]]
        if not _SURELY_PERSONAL.fullmatch(digits):
            return fellows > 0
        return fellows > 1 or (digits in self._numbers and 2 * self._lengths[len(digits)] > len(self._numbers))

    @cached_property
    def _numbers(self) -> set[str]:
        typed = [*self._ledger.tickets["number"].tolist(), *self._ledger.uncounted["number"].tolist()]
        return {word.strip("-") for word in _WORD.findall("\n".join(typed))}

    @cached_property
    def _series(self) -> Counter[str]:
        return Counter(number[:-4] for number in self._numbers)

    @cached_property
    def _lengths(self) -> Counter[int]:
        return Counter(map(len, self._numbers))


def conceal(text: str, tickets: Container[str] = ()) -> str:
    """The text keeps its length, so that positions in it stay true."""
    text = _UNFIT.sub(" ", text)
    if not _SEVERAL_DIGITS.search(text):
        return text
    plain = text if text.isascii() else text.translate(_HALF_WIDTH)
    for found in _MAYBE_PERSONAL.finditer(plain):
        word = next(word for word in _WORD.finditer(plain) if word.end() > found.start())
        if word.end() < found.end() or word[0].strip("-") not in tickets:
            text = text[: found.start()] + "*" * len(found[0]) + text[found.end() :]
    return text


def conceal_in_name(text: str) -> str:
    """A name or plate has no use for seven digits in a row, so short phone numbers and bank cards go too."""
    return _LONG_NUMBER.sub(lambda found: "*" * len(found[0]), conceal(text))


@dataclass(frozen=True)
class DiscreetWording(Wording):
    """Conceals personal numbers in every value that it words."""

    tickets: Container[str] = ()

    def text(self, value: object) -> str:
        return conceal(value if isinstance(value, str) else super().text(value), self.tickets)

    def grain(self, key: str) -> str:
        return conceal(super().grain(key))

    def bin(self, name: str, site: str | None = None) -> str:
        return conceal(super().bin(name, site))


def discreet(wording: Wording, ledger: Ledger) -> DiscreetWording:
    """The wording through which a ledger's text reaches a document, a model or the trace."""
    if isinstance(wording, DiscreetWording):
        return wording
    return DiscreetWording(wording.language, wording.settings, TicketSeries(ledger))
