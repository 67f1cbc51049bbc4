"""What a YAML file may cost. A few aliases can stand for billions of values, so they are counted before it is built."""

from ruamel.yaml import YAML, events

MOST_KB = 1000
MOST_DEPTH = 20
MOST_VALUES = 50_000


def line_past_limits(text: str) -> int | None:
    """The first line at which it is nested too deeply, or has too many values. Raises YAMLError."""
    anchors: dict[str | None, tuple[int, int]] = {}  # the values and the depth that each stands for
    opened: list[tuple[str | None, int]] = []
    depths, count = [0], 0  # of what has been read within each open collection
    for event in YAML().parse(text):
        if isinstance(event, events.AliasEvent):
            size, depth = anchors.get(event.anchor, (1, 0))
            count, depths[-1] = count + size, max(depths[-1], depth)
        elif isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, count))
            depths.append(0)
            anchors[event.anchor] = MOST_VALUES, 0  # until it ends, an alias to it would be within itself
        elif isinstance(event, events.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), depths.pop() + 1
            count, depths[-1] = count + 1, max(depths[-1], depth)
            anchors[anchor] = count - before, depth
        else:
            count += 1
        if count > MOST_VALUES or len(opened) + depths[-1] > MOST_DEPTH:
            return int(event.start_mark.line) + 1
    return None
