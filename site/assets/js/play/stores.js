// Each side's bag, losses and points.
import { button, el, say } from "../dom.js";
import { SIDES } from "./options.js";

/** With `onRemove`, each tile is a button that takes one out. */
export function storesView(stores, onRemove = null) {
  return SIDES.map((side) => {
    const { score, ...lists } = stores[side];
    const rows = Object.entries(lists).filter(([store, tiles]) => store === "bags" || tiles.length).map(([store, tiles]) => {
      const total = tiles.reduce((sum, [, , count]) => sum + count, 0);
      const chips = tiles.map(([tile, name, count]) => {
        const label = count > 1 ? `${name} ×${count}` : name;
        return onRemove ? button(`${label} ✕`, () => onRemove({ store, side, tile })) : el("span", {}, label);
      });
      return el("div.duke-chips", { "data-store": `${side}-${store}` }, el("b", {}, say(`play.store.${store}`, { total })), chips);
    });
    return el("div", {}, el("strong", { "data-by": side }, say(`play.${side}`), score !== null && ` · ${say("play.points", { score })}`), rows);
  });
}
