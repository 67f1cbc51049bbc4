"""Each table's doubts, put together: one question for all the tables that one answer would settle."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.parts import Part
from grainweek.ledger.plans_file import layout_key, scope_beside

# An answer about a word holds wherever that word stands in that column.
_OF_WORDS = ("word", "remark", "many_words", "goods", "struck_rows", "untared_rows", "hauls")


def gather_doubts(parts: Sequence[Part]) -> list[Doubt]:
    """Those that keep rows from being counted come first."""
    asking: dict[tuple[str, frozenset[str]], list[Part]] = defaultdict(list)
    for part in parts:
        for doubt in part.doubts:
            asking[doubt.id, layout_key(part.reading.layout)].append(part)
    groups: dict[str, list[Doubt]] = defaultdict(list)
    for part in parts:
        for doubt in part.doubts:
            scope = doubt.scope or _scope(doubt, part, parts, asking[doubt.id, layout_key(part.reading.layout)])
            named = json.dumps([doubt.id, {**scope, "headers": sorted(layout_key(scope.get("headers", ())))}])
            name = f"{doubt.id.partition(':')[0]}-{hashlib.sha256(named.encode()).hexdigest()[:6]}"
            groups[name].append(replace(doubt, id=name, scope=scope))
    doubts = [
        replace(
            own[0],
            errors=tuple(error for each in own for error in each.errors),
            files=tuple(dict.fromkeys(each.place.file for each in own)),
        )
        for own in groups.values()
    ]
    return sorted(doubts, key=lambda doubt: doubt.assumed is not None)


def _scope(doubt: Doubt, part: Part, parts: Sequence[Part], asking: Sequence[Part]) -> dict[str, Any]:
    """The layout. Where other tables of that layout are not in doubt, so much of its name as keeps them out."""
    in_doubt = {id(each) for each in asking}
    others = [each.reading for each in parts if each.rows is not None and id(each) not in in_doubt]
    return scope_beside(part.reading, [] if doubt.id.partition(":")[0] in _OF_WORDS else others)
