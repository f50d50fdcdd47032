"""Build nodes from YAML events, within limits that PyYAML's own composer does not keep."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.errors import Place, Problem, bad_input, problem
from generator.inputs.node import MAX_DEPTH, MAX_NODES, Node
from generator.inputs.spelling import shown

# Long text counts as several values, or aliases could multiply it for free.
_CHARACTERS_PER_VALUE = 32
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class _Anchored(NamedTuple):
    node: Node
    size: int
    height: int


class Builder:
    def __init__(self, events: Iterator[Any], file: str, first_line: int) -> None:
        self.problems: list[Problem] = []
        self.place = Place(file, first_line)  # of the last event read
        self._events = events
        self._first_line = first_line
        self._anchors: dict[str, _Anchored] = {}
        self._size = 0
        self._deepest = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        nodes = [self._node(next(self._events), 0) for _ in starts]
        return [node for node in nodes if node.value is not None]

    def _node(self, event: Any, depth: int) -> Node:
        place = self.place = Place(self.place.file, event.start_mark.line + self._first_line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self.problems.append(problem(place, "inputs.syntax.symbol", symbol="!"))
        size_before, deepest_before = self._size, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, depth)
        else:
            self._grow(1, depth + 1)
            if isinstance(event, yaml.MappingStartEvent):
                node = self._mapping(place, depth + 1)
            else:
                node = Node(list(self._children(depth + 1)), place)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._size - size_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: yaml.ScalarEvent, depth: int) -> Node:
        self._grow(1 + len(event.value) // _CHARACTERS_PER_VALUE, depth)
        value = event.value
        if _SURROGATE.search(value):
            # JSON writes a rare Chinese character or an emoji as two escapes.
            value = value.encode("utf-16", "surrogatepass").decode("utf-16")
        first_row_line = self.place.line + 1 if event.style == "|" else 0
        return Node(value if value or event.style else None, self.place, None, first_row_line)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth)

    def _mapping(self, place: Place, depth: int) -> Node:
        values: dict[str, Node] = {}
        lines: dict[str, int] = {}
        merged: list[Node] = []
        children = self._children(depth)
        for key, value in zip(children, children, strict=False):
            if not isinstance(key.value, str):
                self.problems.append(problem(key.place, "inputs.key.not_word"))
            elif key.value == "<<" and (sources := _mappings(value)):
                merged += sources
            elif key.value in values:
                first = lines[key.value]
                self.problems.append(
                    problem(key.place, "inputs.key.duplicate", key=shown(key.value), first=first)
                )
            else:
                values[key.value] = Node(None, key.place) if value.value is None else value
                lines[key.value] = key.place.line
        for source in merged:
            for name, value in source.value.items() if isinstance(source.value, dict) else ():
                values.setdefault(name, value)
                lines.setdefault(name, source.key_place(name).line)
        return Node(values, place, lines)

    def _alias(self, anchor: str, depth: int) -> Node:
        if anchor not in self._anchors:
            raise bad_input(self.place, "inputs.syntax.alias", anchor=shown(anchor))
        node, size, height = self._anchors[anchor]
        self._grow(size, depth + height, "inputs.limit.aliases")
        return node

    def _grow(self, size: int, depth: int, too_many: str = "inputs.limit.nodes") -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise bad_input(self.place, "inputs.limit.depth", limit=MAX_DEPTH)
        if self._size > MAX_NODES:
            raise bad_input(self.place, too_many, limit=MAX_NODES)


def _mappings(node: Node) -> list[Node]:
    """What a `<<` key merges in, or nothing if it is not all mappings."""
    sources = node.value if isinstance(node.value, list) else [node]
    return sources if all(isinstance(source.value, dict) for source in sources) else []
