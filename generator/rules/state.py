"""The engine's own form of a position. A state is changed only between `copy` and being handed on."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.catalogue import Catalogue, Tile
from generator.rules.ground import Post, ground_of
from generator.rules.squares import NOWHERE, Table, Value

HOUSE_RULES = (
    "free-jump-slide",
    "summon-any",
    "dread-no-shelter",
    "jump-enrages",
    "steer-dragon",
    "duke-only-guard",
    "no-placement-coup",
    "flags-anywhere",
    "exposed-pikemen",
)
PRESETS = {"summary-2014": HOUSE_RULES}
OBJECTIVES = ("standard", "counting-coup", "trophy-hunters", "dark-rider", "dynastic-dispute")
FLAG_GAMES = ("counting-coup", "trophy-hunters")
DUKE_GAMES = ("standard", "dynastic-dispute")
PLAYER_PHASES = ("turn", "placing", "sorting", "pointing")
CHANCE_PHASES = ("drawing", "divining", "dragon", "dragon-strikes", "dragon-facing")


class Variant:
    """What stays the same for a whole game. `in_play` is every tile that can ever reach the board."""

    def __init__(
        self,
        tiles: Catalogue,
        in_play: Iterable[Tile],
        objective: str = "standard",
        house_rules: frozenset[str] = frozenset(),
        mountains: int = 0,
        forts: int = 0,
        rider: int = NOWHERE,
    ) -> None:
        self.tiles, self.objective, self.house_rules, self.rider = tiles, objective, house_rules, rider
        self.in_play = {tile.name: tile for tile in in_play}
        self.ground = ground_of(mountains, forts, "free-jump-slide" in house_rules)
        troops = [tile for tile in self.in_play.values() if tile.kind == "troop"]
        letters = {
            letter for tile in troops for face in (tile.front, tile.back) for letter, _, _ in face.icons()
        }
        self.guard = objective in DUKE_GAMES
        self.auras = bool(letters & {"D", "F"})
        self.abilities = frozenset(ability for tile in troops for ability in tile.abilities)
        # Most games need none of the checks for the Dragon, flags or the Dark Rider.
        self.eventful = not self.guard or any(tile.kind == "dragon" for tile in self.in_play.values())
        self.entering: Table[tuple[str, int], Table[int, Post]] = Table(
            lambda key: self.ground.posts(self.in_play[key[0]], key[1], False)
        )

    def with_terrain(self, mountains: int, forts: int) -> "Variant":
        in_play = self.in_play.values()
        return Variant(self.tiles, in_play, self.objective, self.house_rules, mountains, forts, self.rider)


class Dragon(NamedTuple):
    name: str
    square: int
    heading: str
    enraged: bool = False
    turning: bool = False  # its next action is only to turn about


class Step(NamedTuple):
    """One step of the set-up: who (NOWHERE for chance) places which tile, or picks if there is no name."""

    side: int
    name: str = ""


class Extra(NamedTuple):
    """All that an ordinary move leaves alone. Pairs are light's and dark's; names are kept sorted."""

    bags: tuple[tuple[str, ...], ...] = ((), ())
    phase: str = "turn"
    hand: tuple[str, ...] = ()
    dragon: Dragon | None = None
    flags: tuple[int, ...] = (NOWHERE, NOWHERE)
    score: tuple[int, ...] = (0, 0)
    may_relocate: int = NOWHERE
    setup: tuple[Step, ...] = ()
    pool: tuple[str, ...] = ()  # troop types not yet picked in a Dynastic Dispute


class Loss(NamedTuple):
    side: int
    name: str
    captured: bool  # by the opponent, rather than lost to terrain, sacrifice or Divination


class State:
    __slots__ = ("armies", "extra", "frozen", "losses", "masks", "result", "royal", "side", "variant")

    variant: Variant
    armies: list[dict[int, Post]]
    masks: list[int]
    royal: int  # where the Dukes stand
    side: int  # whose turn it is, or will be after the Dragon or the set-up
    losses: tuple[Loss, ...]
    extra: Extra
    result: str | None  # leaves out a loss for want of an action
    frozen: int | None  # remembered by `restraints.frozen`

    def __init__(self, variant: Variant, side: int, extra: Extra, losses: tuple[Loss, ...] = ()) -> None:
        self.variant, self.side, self.extra, self.losses = variant, side, extra, losses
        self.armies, self.masks, self.royal = [{}, {}], [0, 0], 0
        self.result = self.frozen = None

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.variant = self.variant
        twin.armies = [self.armies[0].copy(), self.armies[1].copy()]
        twin.masks = self.masks.copy()
        twin.royal = self.royal
        twin.side = self.side
        twin.losses = self.losses
        twin.extra = self.extra
        twin.result = self.result
        twin.frozen = self.frozen
        return twin

    def at(self, square: int) -> Post | None:
        return self.armies[0].get(square) or self.armies[1].get(square)

    def post(self, square: int) -> Post:
        return self.armies[0].get(square) or self.armies[1][square]

    def duke(self, side: int) -> int:
        return (self.royal & self.masks[side]).bit_length() - 1

    @property
    def occupied(self) -> int:
        """Troops and the Dragon."""
        dragon = self.extra.dragon
        return self.masks[0] | self.masks[1] | (1 << dragon.square if dragon else 0)

    def occupant(self, square: int) -> Tile:
        post, dragon = self.at(square), self.extra.dragon
        return self.variant.in_play[dragon.name] if dragon and not post else self.post(square).tile

    def put(self, post: Post) -> None:
        self.armies[post.side][post.square] = post
        self.masks[post.side] |= post.bit
        if post.duke:
            self.royal |= post.bit
        self.frozen = None

    def lift(self, square: int) -> Post:
        post = self.armies[0].pop(square, None) or self.armies[1].pop(square)
        self.masks[post.side] ^= post.bit
        self.royal &= ~post.bit
        self.frozen = None
        return post

    def flip(self, square: int) -> None:
        post = self.post(square)
        self.armies[post.side][square] = post.flipped[square]
        self.frozen = None

    def take(self, square: int, captured: bool) -> None:
        post = self.lift(square)
        self.losses += (Loss(post.side, post.tile.name, captured),)

    def key(self) -> tuple[object, ...]:
        """Equal for equal positions of one game."""
        troops = frozenset(
            [
                (post.square, post.side, post.tile.name, post.back)
                for army in self.armies
                for post in army.values()
            ]
        )
        ground = self.variant.ground
        return troops, self.side, self.extra, tuple(sorted(self.losses)), ground.mountains, ground.forts


def for_side(pair: tuple[Value, ...], side: int, value: Value) -> tuple[Value, ...]:
    return (pair[0], value) if side else (value, pair[1])


def with_names(names: tuple[str, ...], *added: str) -> tuple[str, ...]:
    return tuple(sorted(names + added))


def without(items: tuple[Value, ...], item: Value) -> tuple[Value, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
