"""The course of a game: who acts, what they may do, why not, and what follows."""

from generator.catalogue.tile import SIDES
from generator.rules import abilities, bag, dragon, flags, guard, objectives, setup
from generator.rules.action import Action, action
from generator.rules.icons import icon_actions
from generator.rules.kinds import RULES
from generator.rules.reason import Reason
from generator.rules.squares import NOWHERE
from generator.rules.state import CHANCE_PHASES, FLAG_GAMES, State

DRAW = action("draw")
_WAITING_FOR = {
    "drawing": "draw.waiting",
    "divining": "draw.waiting",
    "placing": "draw.must-place",
    "sorting": "divination.sorting",
    "pointing": "dragon-push.heading",
}


def actor(state: State) -> str:
    """Light, dark or chance."""
    extra = state.extra
    side = extra.setup[0].side if extra.setup else state.side
    return "chance" if side == NOWHERE or extra.phase in CHANCE_PHASES else SIDES[side]


def options(state: State) -> list[Action]:
    """What may be done, Guard apart. Chance's outcomes are equally likely, so one may be listed twice."""
    extra, variant = state.extra, state.variant
    if state.result:
        return []
    if extra.setup:
        return setup.options(state)
    if extra.phase != "turn":
        return _PHASE_OPTIONS.get(extra.phase, dragon.options)(state)
    actions = icon_actions(state)
    if extra.bags[state.side] and bag.open_squares(state):
        actions.append(DRAW)
    if variant.abilities:
        actions += [act for act in abilities.candidates(state) if not RULES[act.kind].refusal(state, act)]
    if variant.objective in FLAG_GAMES:
        actions += [act for act in flags.candidates(state) if not RULES[act.kind].refusal(state, act)]
    return actions


_PHASE_OPTIONS = {
    "drawing": bag.outcomes,
    "divining": bag.outcomes,
    "placing": bag.placements,
    "sorting": bag.sortings,
}


def legal_actions(state: State) -> list[Action]:
    actions, extra = options(state), state.extra
    if extra.setup or extra.phase not in ("turn", "placing"):
        return list(dict.fromkeys(actions))
    return guard.safe_actions(state, actions)


def refusal(state: State, act: Action) -> Reason | None:
    if state.result:
        return Reason("end.over")
    if state.extra.setup:
        return setup.refusal(state, act)
    rule, phase = RULES.get(act.kind), state.extra.phase
    if rule and phase in rule.phases:
        return rule.refusal(state, act) or guard.refusal(state, act)
    if phase != "turn":
        return Reason(_WAITING_FOR.get(phase, "dragon.waiting"))
    return Reason("draw.first" if act.kind in ("place", "draws") else "turn.not-now")


def in_guard(state: State) -> bool:
    deciding = not state.result and not state.extra.setup and state.extra.phase in ("turn", "placing")
    return deciding and guard.threat(state, state.side) is not None


def winner(state: State, has_action: bool) -> str | None:
    return state.result or (None if has_action else objectives.without_action(state))


def apply(before: State, act: Action) -> State:
    """Take one of `options`, and every step that is then forced."""
    state, extra = before.copy(), before.extra
    if extra.setup:
        setup.perform(state, act)
        state.result = objectives.decide(state)
        return state
    if not state.variant.eventful:
        RULES[act.kind].effect(state, act)
        if state.extra.phase == "turn":
            state.side ^= 1
        if state.royal != before.royal and state.losses is not before.losses:
            state.result = objectives.decide(state)
        return state
    if extra.phase == "turn" and extra.may_relocate != NOWHERE:
        state.extra = extra._replace(may_relocate=NOWHERE)
    RULES[act.kind].effect(state, act)
    phase = state.extra.phase
    players_step = not extra.phase.startswith("dragon") and act.kind != "relocate"
    if players_step and phase in ("turn", "dragon-facing"):
        state.side ^= 1
        pushed = phase == "dragon-facing" or extra.phase == "pointing"  # it then skips its action
        if state.extra.dragon and not pushed and not dragon.at_rest(state, state.extra.dragon):
            state.extra = state.extra._replace(phase="dragon")
    settle(state)
    return state


def settle(state: State) -> None:
    """Judge the position, and let the Dragon take the steps in which it has no choice."""
    state.result = objectives.decide(state)
    while not state.result and state.extra.dragon and state.extra.phase in ("dragon", "dragon-strikes"):
        if state.extra.dragon.turning:
            dragon.turn_about(state, state.extra.dragon)
            break
        outcomes = dragon.options(state)
        if len(outcomes) > 1:
            break
        if outcomes:
            dragon.perform(state, outcomes[0])
            state.result = objectives.decide(state)
        else:
            state.extra = state.extra._replace(phase="turn")
    if state.result and state.extra.phase != "turn" and not state.extra.hand:
        state.side ^= state.extra.phase == "pointing"
        state.extra = state.extra._replace(phase="turn")
