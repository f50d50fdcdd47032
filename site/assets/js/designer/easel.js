// The brushes, and both faces to paint on. The faces are the engine's artwork; the cells are buttons over it.
import { afterArrow, el, picture, say } from "../dom.js";

const FACES = ["front", "back"];
const ARROWS = { undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4", redo: "m16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h4" };

export class Easel {
  #brush = "M";
  #onStroke;
  #faces;
  #cells = [[], []];
  #drag = null;
  #strokes = 0;
  #byMouse = false;
  #history;

  /** `onStroke` gets the cell, the brush, and a name that the cells of one drag share; `onHistory` gets "undo" or "redo". */
  constructor(brushes, onStroke, onHistory) {
    this.#onStroke = onStroke;
    const buttons = brushes.map(([letter, label, svg]) => {
      const onclick = (event) => {
        this.#brush = letter;
        for (const each of buttons) each.setAttribute("aria-pressed", each === event.currentTarget);
      };
      return el("button", { type: "button", "data-brush": letter, "aria-pressed": `${letter === this.#brush}`, onclick }, picture(svg), label);
    });
    this.#history = Object.entries(ARROWS).map(([name, path]) =>
      el("button", { type: "button", "data-do": name, onclick: () => onHistory(name) },
        picture(`<svg class="duke-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`), say(`designer.${name}`)),
    );
    this.#faces = FACES.map((face, side) => this.#face(face, side));
    const figures = FACES.map((face, side) => el("div", {}, el("p", {}, say(`designer.${face}`)), this.#faces[side]));
    this.element = el("div.duke-easel", {},
      el("div.duke-brushes", { role: "group", "aria-label": say("designer.brushes") }, buttons, this.#history),
      el("div.duke-canvases", {}, figures),
    );
    addEventListener("pointerup", () => (this.#drag = null));
  }

  showHistory({ canUndo, canRedo }) {
    [this.#history[0].disabled, this.#history[1].disabled] = [!canUndo, !canRedo];
  }

  focus([face, row, column]) {
    this.element.querySelector(`[data-cell="${face}-${row + 1}-${column + 1}"]`).focus({ preventScroll: true });
  }

  show({ faces, grid: [left, top, size], cells, mistakes }) {
    this.#cells = cells;
    this.#faces.forEach((holder, side) => {
      if (holder.markup !== faces[side]) {
        holder.markup = faces[side];
        holder.querySelector("svg")?.remove();
        holder.prepend(picture(faces[side]));
      }
      const grid = holder.lastElementChild;
      Object.assign(grid.style, { left: `${left * 100}%`, top: `${top * 100}%`, width: `${size * 100}%` });
      [...grid.children].forEach((cell, index) => {
        const [row, column] = [Math.floor(index / 5), index % 5];
        const wrong = mistakes.some((mistake) => `${mistake.cell}` === `${[FACES[side], row, column]}`);
        const [letters, names] = cells[side][index];
        cell.dataset.letters = letters;
        cell.classList.toggle("duke-wrong", wrong);
        cell.setAttribute("aria-label", say("designer.cell", { row: row + 1, column: column + 1, icons: names || say("board.empty") }));
      });
    });
  }

  #face(face, side) {
    const begin = (index) => ({ name: `stroke ${++this.#strokes}`, erase: Boolean(this.#brush) && Boolean(this.#cells[side][index]?.[0].includes(this.#brush)) });
    const stroke = (index, { name, erase }) =>
      this.#onStroke({ face, row: Math.floor(index / 5), column: index % 5, brush: this.#brush, erase }, name);
    // A mouse paints as it drags. A finger only taps, so that it can still scroll the page.
    // The tile's own square is never dragged: it would wipe out every icon on its way.
    const cells = Array.from({ length: 25 }, (_, index) =>
      el("button", {
        type: "button",
        tabindex: index === 12 ? 0 : -1,
        "data-cell": `${face}-${Math.floor(index / 5) + 1}-${(index % 5) + 1}`,
        onpointerdown: (event) => {
          this.#byMouse = event.pointerType === "mouse";
          if (this.#byMouse && event.button === 0) stroke(index, (this.#drag = begin(index)));
        },
        onpointerenter: (event) => this.#drag && event.buttons === 1 && this.#brush !== "@" && stroke(index, this.#drag),
        onclick: (event) => (this.#byMouse && event.detail > 0) || stroke(index, begin(index)),
        onfocus: ({ target }) => cells.forEach((cell) => (cell.tabIndex = cell === target ? 0 : -1)),
        onkeydown: (event) => {
          const next = afterArrow(event.key, index, 5);
          if (next === null) return;
          event.preventDefault();
          cells[next].focus();
        },
      }),
    );
    return el("div.duke-canvas", {}, el("div.duke-cells", { role: "group", "aria-label": say(`designer.${face}`) }, cells));
  }
}
