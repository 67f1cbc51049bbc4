"""The stored answers and plans, each key in words that a person can take back."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grainweek.app.visit import digest
from grainweek.ledger.plan import Plan
from grainweek.ledger.plans_file import Entry
from grainweek.locales import entry
from grainweek.wording import Wording

_VALUES_NAMED_IN = {
    "role": ("ledger.role",),
    "date_order": ("ledger.choice.date_order",),
    "site": (),
    **dict.fromkeys(("columns", "fill_down"), ("ledger.field", "app.plan_value")),
    **dict.fromkeys(("weight_unit", "price_unit", "units"), ("common.weight",)),
    **dict.fromkeys(("direction", "ownership", "words", "written_negative"), ("ledger.choice.meaning",)),
    **dict.fromkeys(("grain", "goods"), ("common.grain", "app.plan_value")),
}


class StoredAnswer(NamedTuple):
    id: str
    entry: Entry
    key: str
    subject: str
    value: str


def stored_answers(entries: Iterable[Entry], words: Wording) -> Iterator[StoredAnswer]:
    for own in entries:
        stated = own.model_dump(mode="json", exclude_unset=True)
        scope = {key: value for key, value in stated.items() if key not in Plan.model_fields}
        for key in own.keys:
            subject = entry(words.language, "app.plan_key").get(key) or words.say("app.files.other_answer")
            yield StoredAnswer(digest((scope, key, stated[key])), own, key, subject, _worded(key, stated[key], words))


def _worded(key: str, value: object, words: Wording) -> str:
    if isinstance(value, dict):
        return words.text([f"{name} → {_worded(key, each, words)}" for name, each in value.items()])
    if isinstance(value, list):
        return words.text([_worded(key, each, words) for each in value])
    if isinstance(value, bool):
        return words.say("app.word.yes" if value else "app.word.no")
    if value in ("", None):
        return words.say("app.word.none")
    names = (entry(words.language, where) for where in _VALUES_NAMED_IN.get(key, ("app.plan_value",)))
    return next((own[value] for own in names if value in own), str(value))
