"""The words that a placeholder can use at one depot, to show to whoever makes a form."""

from collections.abc import Iterable
from dataclasses import dataclass

from grainweek.analysis.dimensions import DIMENSIONS
from grainweek.analysis.figures import Figures
from grainweek.analysis.measures import MEASURES
from grainweek.analysis.phrases.phrase import OF_BOOK, OF_STOCK
from grainweek.locales import entry, vocabulary
from grainweek.prose.naming import bare_name
from grainweek.report.query_table import label_name
from grainweek.wording import Wording

_LABELS_SHOWN = ("grain", "site", "grade", "party_type", "nature")


@dataclass(frozen=True)
class WordGroup:
    """`example` is a whole placeholder, braces and all."""

    title: str
    example: str
    words: tuple[str, ...]


def glossary(figures: Figures, words: Wording) -> list[WordGroup]:
    """One name for each meaning, in the reader's language."""
    engine, known = figures.engine, vocabulary("phrases")["words"]

    def named(role: str, keys: Iterable[str] | None = None) -> list[str]:
        meanings = (known[role][key] for key in (known[role] if keys is None else keys))
        return [next(name for name in names if name.isascii() == (words.language == "en")) for names in meanings]

    own = [key for key in known["measure"] if key not in OF_STOCK | OF_BOOK]
    kept = {measure.key for measure in engine.measures}
    found = {
        "flow": named("flow"),
        "trade": [
            *named("measure", (key for key in own if key in kept or key not in MEASURES)),
            *(bare_name(measure.name, words) for measure in engine.measures if measure.key not in own),
        ],
        "stock": named("measure", (key for key in known["measure"] if key in OF_STOCK)),
        "book": named("measure", (key for key in known["measure"] if key in OF_BOOK)),
        "label": [
            label_name(DIMENSIONS[key], label, words)
            for key in _LABELS_SHOWN
            for label in engine.labels(DIMENSIONS[key])
            if label
        ],
        "time": [*named("window"), *named("span")],
        "text": named("text"),
        "each": [
            words.text(each.name)
            for each in DIMENSIONS.values()
            if each.is_time or each.key == "ticket" or any(engine.labels(each))  # sorting every ticket takes seconds
        ],
    }
    return [
        WordGroup(group["title"], group["example"], tuple(dict.fromkeys([*found.get(key, ()), *group.get("more", ())])))
        for key, group in entry(words.language, "forms.groups").items()
    ]
