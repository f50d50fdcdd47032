"""Guard: no action may leave the player's own Duke open to capture.

`refusal` is the rule. `safe_actions` gives the same answers faster, by sparing it the actions that cannot
matter and by answering plain ones from masks.
"""

from collections.abc import Collection

from generator.catalogue import Tile
from generator.rules import abilities, bag
from generator.rules.action import Action
from generator.rules.dragon import pushed_to
from generator.rules.ground import Post
from generator.rules.icons import icon_actions
from generator.rules.kinds import RULES
from generator.rules.reason import Reason
from generator.rules.squares import AROUND, DUKE_SQUARES, NOWHERE, squares_in
from generator.rules.state import State

_ANY_TILE = Tile("")  # has no icons, so all that it can do is stand in the way
_ONE_STEP = ("move", "strike", "command", "summon")  # these empty one square and fill at most one


def threat(state: State, side: int) -> Action | None:
    """An action by which the opponent could capture this side's Duke, if it were their turn."""
    duke = state.duke(side)
    if duke == NOWHERE or not state.variant.guard:
        return None
    if state.side == side:
        state = state.copy()
        state.side = 1 - side
    threats = icon_actions(state, 1 << duke)
    dragon = state.extra.dragon
    if dragon and AROUND[duke] >> dragon.square & 1:
        pushes = icon_actions(state, 1 << dragon.square)
        threats += [act for act in pushes if pushed_to(act.start, act.end) == duke]
    if DUKE_SQUARES[1 - side] >> duke & 1:
        threats += [
            act for act in abilities.escapes(state, 1 << duke) if not RULES[act.kind].refusal(state, act)
        ]
    return min(threats, default=None)


def refusal(state: State, act: Action) -> Reason | None:
    """For an action that nothing else forbids."""
    side, duke = state.side, state.duke(state.side)
    if duke == NOWHERE or not state.variant.guard or state.extra.phase not in ("turn", "placing"):
        return None
    after = state.copy()
    RULES[act.kind].effect(after, act)
    if "duke-only-guard" in state.variant.house_rules and after.duke(side) == duke:
        return None
    if act.kind == "place":
        return _open_to(_blocked(state, act.end), "guard-draw.square")
    if act.kind in ("draw", "divine"):
        reasons = [
            _open_to(_blocked(after, end), "guard-draw.none") for end in squares_in(bag.open_squares(after))
        ]
        return reasons[0] if all(reasons) else None
    if after.duke(1 - side) == NOWHERE != state.duke(1 - side):
        return None  # capturing the Duke is always allowed
    return _open_to(after, "guard.open")


def _blocked(state: State, square: int) -> State:
    after = state.copy()
    after.put(state.variant.ground.posts(_ANY_TILE, state.side, False)[square])
    return after


def _open_to(state: State, key: str) -> Reason | None:
    danger = threat(state, state.side)
    if danger is None:
        return None
    if danger.kind == "ransom":
        return Reason("guard.ransom", tile=state.variant.tiles[danger.other], square=danger.end)
    if key == "guard.open" and danger.end != state.duke(state.side):
        key = "guard.push"
    return Reason(key, tile=state.occupant(danger.start), square=danger.start)


def safe_actions(state: State, actions: list[Action]) -> list[Action]:
    side, variant = state.side, state.variant
    duke = state.royal & state.masks[side]
    if not duke or not variant.guard:
        return actions
    square, enemy, occupied = duke.bit_length() - 1, state.masks[1 - side], state.occupied
    enemies = state.armies[1 - side].values()
    suspects = [post for post in enemies if post.menace & duke]
    dragon = state.extra.dragon
    plain = not (variant.auras or dragon or variant.house_rules)
    unusual = DUKE_SQUARES[1 - side] if "escape" in variant.abilities else 0
    risky = duke  # an action that touches none of these squares is safe
    if dragon:
        risky |= 1 << dragon.square
        unusual |= AROUND[dragon.square]
    if duke & unusual or (suspects and (variant.auras or _attacked(suspects, duke, occupied, enemy))):
        risky = -1
    else:
        for post in suspects:
            for way in post.ways.get(square, ()):
                if (way.through & occupied).bit_count() == 1:
                    risky |= way.through & occupied

    def safe(act: Action) -> bool:
        moves_duke = act.vacates == duke
        target = act.fills if moves_duke else duke
        if not plain or target & unusual or act.kind not in _ONE_STEP:
            return refusal(state, act) is None
        if act.touches & enemy & state.royal:
            return True
        after = occupied & ~act.vacates | act.fills
        return not _attacked(enemies if moves_duke else suspects, target, after, enemy & ~act.touches)

    return [act for act in actions if not act.touches & risky or safe(act)]


def _attacked(posts: Collection[Post], target: int, occupied: int, survivors: int) -> bool:
    """By an icon, where no Dread, Defense or Dragon has a say."""
    for post in posts:
        if (
            post.menace & target
            and post.bit & survivors
            and (
                (post.reach[occupied & post.watch] | post.strikes) & target
                or (post.commands & target and post.commands & survivors)
            )
        ):
            return True
    return False
