// The form for a new game.
import { button, el, primary, say } from "../dom.js";
import { ask } from "../engine.js";
import { field, menu, tick, ticked } from "../forms.js";
import { extraTiles, houseRules, objectiveOptions, SIDES } from "./options.js";

/** `begin` is given a function that makes the game. */
export function newGameForm(choices, begin) {
  const extras = extraTiles(choices);
  const troops = new Map(choices.troops.map(([name, label]) => [name, label]));
  const leaders = [...choices.troops.filter(([, , duke]) => duke).map(([choice, label]) => ({ choice, label })), ...extras.filter(({ duke }) => duke)];
  const pick = (name, options) => field(say(`play.field.${name}`), menu({ name }, options));
  const opponents = [...choices.levels.map((level) => [level, say(`play.level.${level}`)]), [0, say("play.friend")]];

  const more = el("details.duke-more", {}, el("summary", {}, say("play.more-tiles")),
    tick(say("play.enhanced"), { name: "enhanced" }),
    el("div", {}, extras.map(({ label, duke }, value) => !duke && tick(label, { name: "extra", value }))),
    el("div.duke-fields", {}, pick("leader", leaders.map(({ label }, index) => [index, label]))),
  );
  const start = primary(button(say("play.start"), null, { type: "submit" }));
  const form = el("form.duke-new-game", { onchange: update, onsubmit: (event) => (event.preventDefault(), begin(make)) },
    el("div.duke-fields", {},
      pick("opponent", opponents),
      pick("side", SIDES.map((side) => [side, say(`play.play-${side}`)])),
      pick("objective", objectiveOptions(choices)),
      pick("pikemen", [[4, "4"], [3, "3"]]),
      pick("rider", ["Knight", "Ranger"].map((name) => [name, troops.get(name)])),
      el("fieldset", {}, el("legend", {}, say("play.terrain")), choices.terrain.map(([value, label]) => tick(label, { name: "terrain", value }))),
    ),
    more, houseRules(choices), start,
  );

  function update() {
    const { opponent, side, objective, pikemen, rider } = form.elements;
    side.parentElement.hidden = opponent.value === "0";
    more.hidden = objective.value === "dark-rider";
    pikemen.parentElement.hidden = rider.parentElement.hidden = !more.hidden;
  }

  async function make() {
    const values = Object.fromEntries(new FormData(form));
    const position = await ask("play.new", {
      objective: values.objective,
      pikemen: values.pikemen,
      rider: values.rider,
      terrain: ticked(form, "terrain"),
      houseRules: ticked(form, "house"),
      enhanced: "enhanced" in values,
      extras: ticked(form, "extra").map((index) => extras[index].choice),
      leader: leaders[values.leader].choice,
    });
    return { start: position, actions: [], players: { [SIDES.find((side) => side !== values.side)]: Number(values.opponent) } };
  }

  update();
  return form;
}
