// The brushes, and both faces to paint on. The faces are the engine's artwork; the cells are buttons over it.
import { el, picture, say } from "../dom.js";

const FACES = ["front", "back"];
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };

export class Easel {
  #brush = "M";
  #onStroke;
  #faces;
  #cells = [[], []];
  #drag = null;
  #strokes = 0;

  /** `onStroke` gets the cell, the brush, and a name that the cells of one drag share. */
  constructor(brushes, onStroke) {
    this.#onStroke = onStroke;
    const buttons = brushes.map(([letter, label, svg]) => {
      const onclick = (event) => {
        this.#brush = letter;
        for (const each of buttons) each.setAttribute("aria-pressed", each === event.currentTarget);
      };
      return el("button", { type: "button", "data-brush": letter, "aria-pressed": `${letter === this.#brush}`, onclick }, picture(svg), label);
    });
    this.#faces = FACES.map((face, side) => this.#face(face, side));
    const figures = FACES.map((face, side) => el("div", {}, el("p", {}, say(`designer.${face}`)), this.#faces[side]));
    this.element = el("div.duke-easel", {},
      el("div.duke-brushes", { role: "group", "aria-label": say("designer.brushes") }, buttons),
      el("div.duke-canvases", {}, figures),
    );
    addEventListener("pointerup", () => setTimeout(() => (this.#drag = null)));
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
    const begin = (index) => ({ name: `stroke ${++this.#strokes}`, erase: Boolean(this.#brush) && this.#cells[side][index][0].includes(this.#brush) });
    const stroke = (index, { name, erase }) =>
      this.#onStroke({ face, row: Math.floor(index / 5), column: index % 5, brush: this.#brush, erase }, name);
    // A mouse paints as it drags. A finger only taps, so that it can still scroll the page.
    const cells = Array.from({ length: 25 }, (_, index) =>
      el("button", {
        type: "button",
        tabindex: index === 12 ? 0 : -1,
        "data-cell": `${face}-${Math.floor(index / 5) + 1}-${(index % 5) + 1}`,
        onpointerdown: (event) => event.pointerType === "mouse" && event.button === 0 && stroke(index, (this.#drag = begin(index))),
        onpointerenter: (event) => this.#drag && event.buttons === 1 && stroke(index, this.#drag),
        onclick: () => this.#drag || stroke(index, begin(index)),
        onkeydown: (event) => {
          const next = cells[index + STEPS[event.key]];
          if (!next) return;
          event.preventDefault();
          for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
          next.focus();
        },
      }),
    );
    return el("div.duke-canvas", {}, el("div.duke-cells", { role: "group", "aria-label": say(`designer.${face}`) }, cells));
  }
}
