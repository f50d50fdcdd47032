"""A live board. A `line` is a starting position with the actions played from it; the page keeps it."""

import json
from functools import lru_cache

from generator.catalogue.tile import SIDES
from generator.diagrams.describe import action_in_words, square_contents, status
from generator.diagrams.diagram import false_claims, read_diagram
from generator.errors import BadInput
from generator.inputs.node import Checker, Node
from generator.rules import Action, Game, Position, engine
from generator.rules.action import action
from generator.rules.position import position_of, state_of
from generator.rules.restraints import idle_refusal
from generator.rules.squares import NAMES, NOWHERE, SQUARES
from generator.website.bridge.shared import Message, canvas_for, new_definitions, shipped_tiles


def check(request: Message) -> list[Message]:
    """Judge each of a page's diagrams again."""
    results: list[Message] = []
    for data in request["diagrams"]:
        try:
            diagram = read_diagram(Node.from_data(data), shipped_tiles(), Checker(), request["lang"])
        except BadInput as error:
            results.append({"problems": [error.text(request["lang"])]})
            continue
        results.append(
            {
                "problems": [each.text(request["lang"]) for each in false_claims(diagram, request["lang"])],
                "line": {"start": diagram.game.start.to_data(), "actions": diagram.game.actions},
                "answers": [claim.action for claim in diagram.legal] if diagram.task else None,
                "offer": offer(diagram.game, request["lang"]),
            }
        )
    return results


def view(request: Message) -> Message:
    """The board after the line. With `solo`, the other side's turn is skipped."""
    line, lang = request["line"], request["lang"]
    game = replayed(line)
    played = game.actions[-1:]
    if (
        request.get("solo")
        and game.position.turn not in ("chance", game.start.turn)
        and not state_of(game.position).result
    ):
        line = {"start": game.position.to_data() | {"turn": game.start.turn}, "actions": []}
        game = replayed(line)
    return {"line": line, "offer": offer(game, lang), **picture(game.position, played, request)}


def inspect(request: Message) -> Message:
    """Both faces of the tile on a square, and where it could act if it were its turn."""
    lang, state = request["lang"], state_of(replayed(request["line"]).position)
    square, canvas = SQUARES[request["square"]], canvas_for(lang)
    if not state.occupied >> square & 1:
        return {"faces": [], "reach": [], "definitions": {}}
    post, tile, reach, reason = state.at(square), state.occupant(square), [], None
    if post:
        waiting = state.copy()
        waiting.side, waiting.extra = post.side, state.extra._replace(phase="turn", hand=(), setup=())
        reach = [
            act.target for act in position_of(waiting).legal_actions() if act.start == square and act.target
        ]
        reason = idle_refusal(state, square)
    showing = post.back if post else bool(state.extra.dragon and state.extra.dragon.enraged)
    faces = [canvas.face(tile, back, SIDES[post.side] if post else "") for back in (showing, not showing)]
    refusal = {"text": reason.text(lang), "rule": reason.rule} if reason else None
    return {"faces": faces, "reach": reach, "refusal": refusal, "definitions": new_definitions(canvas)}


def why(request: Message) -> Message | None:
    """The reason against what a player most likely meant by touching these squares, or against a
    written action.
    """
    position, lang = replayed(request["line"]).position, request["lang"]
    tried = request.get("action") or _meant(position, [SQUARES[name] for name in request["squares"]])
    reason = position.why_not(tried) if tried else None
    return {"text": reason.text(lang), "rule": reason.rule, "squares": reason.squares} if reason else None


def replayed(line: Message) -> Game:
    """Each start keeps its game, so that a step forward or back costs one action."""
    game, wanted = _game(json.dumps(line["start"])), line["actions"]
    while game.actions != wanted[: len(game.actions)]:
        game.undo()
    game.play(*wanted[len(game.actions) :])
    return game


def offer(game: Game, lang: str) -> Message:
    """All that the page needs to answer a touch by itself."""
    position, winner = game.position, game.winner
    chances = position.chances()
    actions = [
        {
            "text": act,
            "words": action_in_words(position, act, lang),
            "kind": act.kind,
            "path": _path(act),
            "chance": chances.get(act),
        }
        for act in ([] if winner else position.legal_actions())
    ]
    return {
        "turn": position.turn,
        "winner": winner,
        "guard": position.in_guard,
        "status": status(position, lang, winner),
        "squares": square_contents(position, lang),
        "sides": {square: piece.side for square, piece in position.pieces().items()},
        "actions": actions,
    }


def picture(position: Position, played: list[Action], request: Message) -> Message:
    from generator.artwork import marks
    from generator.artwork.position import position_shapes

    canvas, state, flipped = canvas_for(request["lang"]), state_of(position), bool(request.get("flipped"))
    shapes = position_shapes(state, canvas.style, flipped)
    shapes += [mark for act in played for mark in marks.trail(act)]
    if position.in_guard:
        shapes.append(marks.outline(state.duke(state.side), "illegal"))
    svg = canvas.board(shapes, "", flipped=flipped)
    return {"svg": svg, "definitions": new_definitions(canvas)}


@lru_cache(maxsize=32)
def _game(start: str) -> Game:
    return Game(Position(**json.loads(start)))


def _path(act: Action) -> list[str]:
    """The squares to touch, in order; none for an action that is chosen with a button."""
    if act.kind == "ransom" or act.kind.startswith("dragon") or act.end == NOWHERE:
        return []
    squares = (act.start, act.third if act.kind == "command" else NOWHERE, act.end)
    return [NAMES[square] for square in squares if square != NOWHERE]


def _meant(position: Position, squares: list[int]) -> Action | None:
    state, (first, *_), last = state_of(position), squares, squares[-1]
    if len(squares) == 1:
        placing = [act.name for act in engine.options(state) if act.kind == "place"]
        return action("place", NOWHERE, last, NOWHERE, placing[0]) if placing else None
    if len(squares) == 3:
        return action("command", first, last, squares[1])
    post = state.at(first)
    if post and last not in post.ways and last in post.strike_ways:
        return action("strike", first, last)
    if post and post.commands >> last & 1 and last in state.armies[state.side]:
        others = [square for square in range(len(NAMES)) if post.commands >> square & 1 and square != last]
        tries = [action("command", first, other, last) for other in others]
        return min(tries, key=lambda act: state.at(act.end) is not None, default=action("move", first, last))
    return action("move", first, last)
