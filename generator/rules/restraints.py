"""What stops a tile from acting, arriving or being captured, whichever icon or ability is used.

Each restraint is a mask, for listing actions quickly, beside the reason for a square in that mask.
"""

from generator.rules.ground import Post, Way
from generator.rules.reason import Reason
from generator.rules.squares import HOME_ROWS, NOWHERE, bit, nearest
from generator.rules.state import State


def frozen(state: State) -> int:
    if state.frozen is None:
        dread = immune = 0
        if state.variant.auras:
            for army in state.armies:
                for post in army.values():
                    if post.fearless:
                        dread |= post.dread
                        immune |= post.bit
        state.frozen = dread & ~immune & (state.masks[0] | state.masks[1])
    return state.frozen


def across(state: State) -> int:
    """The Dark Rider's Pikemen on the far row."""
    rider = state.variant.rider
    return 0 if rider == NOWHERE else state.masks[1 - rider] & HOME_ROWS[rider]


def idle(state: State) -> int:
    return frozen(state) | across(state)


def idle_refusal(state: State, square: int) -> Reason | None:
    return _restraint(state, square, "idle") if idle(state) >> square & 1 else None


def sheltered(state: State) -> int:
    house_rules = state.variant.house_rules
    by_dread = 0 if "dread-no-shelter" in house_rules else frozen(state)
    return by_dread | (0 if "exposed-pikemen" in house_rules else across(state))


def shelter_refusal(state: State, square: int) -> Reason | None:
    return _restraint(state, square, "sheltered") if sheltered(state) >> square & 1 else None


def _restraint(state: State, square: int, case: str) -> Reason:
    tile = state.post(square).tile
    if across(state) >> square & 1:
        return Reason(f"dark-rider.{case}", tile=tile, square=square)
    source = min(post.square for army in state.armies for post in army.values() if post.dread >> square & 1)
    return Reason(f"dread.{case}", tile=tile, square=square, source=state.post(source).tile, origin=source)


def defense_refusal(victim: Post, origin: int, way: Way) -> Reason | None:
    if victim.defense and all(path & victim.defense for path in way.paths):
        shield = nearest(origin, way.paths[0] & victim.defense)
        return Reason("defense.stops", tile=victim.tile, square=victim.square, shield=shield)
    return None


def passage_refusal(state: State, origin: int, way: Way) -> Reason | None:
    """Unless the way is open as far as its target."""
    if way.refusal or not (blockers := way.through & state.occupied):
        return way.refusal
    square = nearest(origin, blockers)
    return Reason(f"{way.rule}.blocked", tile=state.occupant(square), square=square)


def held_flag(state: State, side: int) -> int:
    """Whose flag this side may carry."""
    return side if state.variant.objective == "counting-coup" else 1 - side


def barred_flag(state: State) -> int:
    """The flag's square that the side to act may never end on."""
    return bit(state.extra.flags[1 - held_flag(state, state.side)])


def flag_refusal(state: State, square: int) -> Reason | None:
    if barred_flag(state) >> square & 1:
        return Reason(f"{state.variant.objective}.barred", square=square)
    return None


def actor_refusal(state: State, square: int) -> Reason | None:
    """Unless one of the player's own tiles stands there, free to act."""
    if not state.occupied >> square & 1:
        return Reason("turn.no-tile", square=square)
    if square not in state.armies[state.side]:
        return Reason("turn.not-yours", tile=state.occupant(square), square=square)
    return idle_refusal(state, square)


def ground_refusal(state: State, square: int) -> Reason | None:
    """What forbids any troop of the side to act to end here, whoever stands on the square."""
    if state.variant.ground.mountains >> square & 1:
        return Reason("mountain.enter", square=square)
    return flag_refusal(state, square)


def landing_refusal(state: State, square: int) -> Reason | None:
    """Unless the square is empty or holds an enemy that can be captured. Defense is judged apart."""
    dragon = state.extra.dragon
    if square in state.armies[state.side]:
        return Reason("capturing.friend", tile=state.occupant(square), square=square)
    if dragon and dragon.square == square:
        return Reason("dragon.never-captured", square=square)
    return ground_refusal(state, square) or shelter_refusal(state, square)
