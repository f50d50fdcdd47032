"""The position editor's calls. Every edit gives a valid position, or is refused and changes nothing."""

import re

from generator.catalogue import Tile, load
from generator.catalogue.tile import SIDES, is_plain_troop
from generator.catalogue.writer import tile_to_data
from generator.rules import Position
from generator.rules.position import state_of
from generator.rules.reading import MAY_SHARE
from generator.rules.squares import HEADINGS
from generator.rules.state import FLAG_GAMES
from generator.website.bridge import board
from generator.website.bridge.drafts import sound_tiles
from generator.website.bridge.play import stores
from generator.website.bridge.shared import Message, shipped_tiles

_ENTRY = re.compile(r"(.+) ([a-f][1-6])((?: back| facing \w+| turning)*)")
_LISTS = (*SIDES, "terrain")
# Touching the same piece again steps through its states, and then takes it away.
_STATES = {
    "troop": ["", " back"],
    "dragon": [f"{back} facing {heading}" for back in ("", " back") for heading in HEADINGS],
}


def edit(request: Message) -> Message:
    """`change` names a function below."""
    data = dict(request["data"])
    if change := request.get("change"):
        _CHANGES[change](data, request)
    position = Position(catalogue=shipped_tiles(), **data)
    line = {"start": position.to_data(), "actions": []}
    return board.view(request | {"line": line}) | {"stores": stores(state_of(position), request["lang"])}


def _chosen(data: Message, request: Message) -> Tile:
    """A shipped tile, one that the position already defines, or a draft, which the position then carries."""
    choice = request["tile"]
    if isinstance(choice, str):
        return state_of(Position(catalogue=shipped_tiles(), **data)).variant.tiles[choice]
    (tile,) = sound_tiles([choice], request["lang"])
    data["tiles"] = [each for each in data.get("tiles", []) if each["name"] != tile.name] + [
        tile_to_data(tile)
    ]
    return tile


def _entries(data: Message, key: str) -> list[re.Match[str]]:
    return [match for entry in data.get(key, []) if (match := _ENTRY.fullmatch(entry))]


def _begin(data: Message, request: Message) -> None:
    """From any moment of a game, as the start of a turn."""
    position = board.replayed(request["line"]).position
    data.update(position.to_data())
    if hand := data.pop("hand", None):
        data["bags"] = data.get("bags", {}) | {data["turn"]: position.bag(data["turn"]) + hand}
    tiles = state_of(position).variant.tiles
    for key in ("captured", "lost"):
        data[key] = {
            side: [name for name in names if not tiles[name].duke]
            for side, names in data.get(key, {}).items()
        }
    for key in ("phase", "setup", "pool"):
        data.pop(key, None)


def _erase(data: Message, request: Message) -> None:
    square = request["square"]
    for key in _LISTS:
        data[key] = [entry[0] for entry in _entries(data, key) if entry[2] != square]
    data["flags"] = {side: at for side, at in data.get("flags", {}).items() if at != square}


def _put(data: Message, request: Message) -> None:
    tile, square, side = _chosen(data, request), request["square"], request["side"]
    if tile.kind == "flag":
        flags = data.get("flags", {})
        data["flags"] = flags | {side: None if flags.get(side) == square else square}
        if data.get("objective") not in FLAG_GAMES:
            data["objective"] = FLAG_GAMES[0]
        return
    home, states = side if tile.kind == "troop" else "terrain", _STATES.get(tile.kind, [""])
    known = state_of(Position(catalogue=shipped_tiles(), **data)).variant.tiles
    step = 0
    for key in _LISTS:
        kept = []
        for entry in _entries(data, key):
            other, here = known[entry[1]], entry[2] == square
            if here and key == home and other.name == tile.name:
                step = states.index(entry[3].removesuffix(" turning")) + 1
            elif here:
                kept += [entry[0]] * ({tile.kind, other.kind} in MAY_SHARE)
            elif key != home or not ((tile.duke and other.duke) or tile.kind == other.kind == "dragon"):
                kept.append(entry[0])
        data[key] = kept
    data[home] += [f"{tile.name} {square}{state}" for state in states[step : step + 1]]


def _store(data: Message, request: Message) -> None:
    """Add a tile to a side's bag or losses, or take one out."""
    key, side, name = request["store"], request["side"], _chosen(data, request).name
    names = list(data.get(key, {}).get(side, []))
    if not request.get("remove"):
        names.append(name)
    elif name in names:  # a double touch may ask twice for the last one
        names.remove(name)
    data[key] = data.get(key, {}) | {side: names}


def _fill_bags(data: Message, _: Message) -> None:
    """With every base troop that is not elsewhere."""
    bags = {}
    for side in SIDES:
        gone = [entry[1] for entry in _entries(data, side)]
        gone += [name for key in ("captured", "lost") for name in data.get(key, {}).get(side, [])]
        troops = filter(is_plain_troop, load())
        bags[side] = [tile.name for tile in troops for _ in range(tile.count - gone.count(tile.name))]
    data["bags"] = bags


def _settings(data: Message, request: Message) -> None:
    data.update(request["settings"])
    data.pop("rider", None)
    if data.get("objective") not in FLAG_GAMES:
        data.pop("flags", None)
    if data.get("objective") != "counting-coup":
        data.update(score=None, may_relocate=None)


_CHANGES = {
    "begin": _begin,
    "clear": lambda data, _: data.clear(),
    "erase": _erase,
    "put": _put,
    "store": _store,
    "fill": _fill_bags,
    "settings": _settings,
}
