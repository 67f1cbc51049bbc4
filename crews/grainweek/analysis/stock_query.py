"""What a grain or a bin holds, and the room that is left."""

from dataclasses import replace

from grainweek.analysis.bins import configured_name
from grainweek.facts import ALL, Fact, FactBook, Subject
from grainweek.grains import FAMILIES
from grainweek.ledger.tickets import bin_key
from grainweek.settings import Settings
from grainweek.units import KG_PER

Holdings = dict[Subject, list[Fact]]

_MEASURES = ("closing", "net_intake", "capacity", "capacity_free")


def holdings(book: FactBook, grain: Subject, settings: Settings) -> Holdings:
    """At the end of the book's period: the grain, or the depot, and then its parts down to each bin."""
    kinds = ("grain", "site", "bin") if grain == ALL else ("grain", "grain+site", "grain+bin")
    found = _held(book, [grain, *(part for kind in kinds for part in parts_of(book, grain, kind))])
    bins = _bins(book, settings) if found and grain == ALL else {}
    return found | bins


def holdings_of_bin(book: FactBook, grain: Subject, typed: str, settings: Settings) -> Holdings | None:
    """None where no bin has that name. A name may begin with the bin's site."""
    bins = {subject: facts for subject, facts in _bins(book, settings).items() if _is_called(subject, typed)}
    if not bins:
        return None
    contents = [part for part in parts_of(book, grain, "grain+bin") if replace(part, grain=None) in bins]
    return (bins if grain == ALL else {}) | _held(book, contents)


def parts_of(book: FactBook, grain: Subject, kind: str) -> list[Subject]:
    return [part for part in book.subjects("stock", kind) if is_of(part.grain, grain)]


def is_of(grain: str | None, subject: Subject) -> bool:
    return subject == ALL or grain in FAMILIES.get(subject.family or "", (subject.grain,))


def _held(book: FactBook, subjects: list[Subject]) -> Holdings:
    found = {subject: [book.get("stock", measure, subject) for measure in _MEASURES] for subject in subjects}
    return {subject: list(filter(None, facts)) for subject, facts in found.items() if any(facts)}


def _bins(book: FactBook, settings: Settings) -> Holdings:
    """With those that only depot.yaml names, which are known to be empty only where all stock lies in other bins."""
    bins = _held(book, book.subjects("stock", "bin"))
    used = {configured_name(settings, subject.site or "", subject.bin or ""): subject for subject in bins}
    for key, own in settings.bins.items():
        site, _, name = key.rpartition("/")
        subject = used.get(key, Subject(bin=name, site=site or None))
        if own.capacity_t and not book.get("stock", "capacity", subject):
            capacity = Fact("stock", "capacity", subject, book.period, own.capacity_t * KG_PER["t"], "kg")
            empty = key not in used and book.get("stock", "capacity", Subject(site=subject.site))
            bins[subject] = [
                *bins.get(subject, ()),
                capacity,
                *([replace(capacity, measure="capacity_free")] if empty else ()),
            ]
    return bins


def _is_called(subject: Subject, typed: str) -> bool:
    return bin_key(typed.removeprefix(subject.site or "").strip(" /")) == bin_key(subject.bin or "")
