// A board that can be touched. It is told the actions on offer and reports the one chosen: it knows no rule.
import { afterArrow, button, el, fill, picture, refusalText, say } from "./dom.js";
import { ask } from "./engine.js";

const SQUARES = [..."654321"].flatMap((rank) => [..."abcdef"].map((file) => file + rank));
const startsWith = (path, prefix) => prefix.every((square, index) => path[index] === square);

export class Board {
  /** The message under the board, the buttons for actions without a square, and the touched tile's faces. */
  message = el("p.duke-message", { role: "status" });
  choices = el("div.duke-choices");
  faces = el("div.duke-inspect");
  /** Set this to take over touches, as an editor does. */
  onSquare = null;

  #holder;
  #onAction;
  #buttons = new Map();
  #grid;
  #selection = [];
  #line;
  #offer;
  #locked = false;
  #flipped = false;
  #touches = 0;

  /** `holder` is a `.duke-board`; `onAction` is given the action chosen. */
  constructor(holder, onAction) {
    this.#holder = holder;
    this.#onAction = onAction;
    for (const square of SQUARES) {
      const attributes = { type: "button", tabindex: square === "c1" ? 0 : -1, "data-square": square };
      this.#buttons.set(square, el("button", { ...attributes, onclick: () => this.touch(square) }));
    }
    const attributes = { role: "group", "aria-label": say("board.label"), onkeydown: (event) => this.#key(event) };
    this.#grid = el("div.duke-squares", attributes, [...this.#buttons.values()]);
    holder.append(this.#grid);
  }

  /** Show a view from the engine. While `locked`, tiles can be looked at but not played. */
  show({ line, offer, svg }, { locked = false, flipped = false } = {}) {
    [this.#line, this.#offer, this.#locked, this.#flipped] = [line, offer, locked, flipped];
    if (svg) {
      this.#holder.querySelector("svg")?.remove();
      this.#holder.prepend(typeof svg === "string" ? picture(svg) : svg);
    }
    this.#grid.classList.toggle("duke-flipped", flipped);
    this.#touches++;
    this.tell();
    fill(this.faces);
    this.#select([]);
  }

  tell(kind = "", ...content) {
    this.message.dataset.kind = kind;
    fill(this.message, content);
  }

  /** Point out an action, as a hint does. */
  suggest(action) {
    this.#select(action.path.slice(0, -1));
    this.#mark(action.path, "hint");
  }

  async touch(square) {
    this.#focus(square, false);
    if (this.onSquare) return this.onSquare(square);
    const touch = ++this.#touches;
    const before = this.#selection;
    const path = [...before, square];
    const matching = this.#actions().filter((action) => startsWith(action.path, path));
    const whole = matching.filter((action) => action.path.length === path.length);
    this.tell();
    if (whole.length === 1 && matching.length === 1) return this.#choose(whole[0]);
    if (matching.length) {
      this.#select(whole.length === matching.length ? before : path, whole);
      if (!before.length && !whole.length) await this.#inspect(square, touch);
      return;
    }
    if (before.at(-1) === square) return this.#select(before.slice(0, -1));
    const again = this.#buttons.get(square).dataset.mark === "refused";
    const refusal = this.#locked ? null : await ask("board.why", { line: this.#line, squares: path });
    if (touch !== this.#touches) return;
    // Touching another of one's own tiles means choosing it, unless the first could have reached it.
    const own = this.#offer.sides[square] === this.#offer.turn;
    if (before.length && (!refusal || (own && (again || refusal.rule === "icons")))) {
      this.#select([]);
      return this.touch(square);
    }
    if (refusal) {
      this.#select(before);
      this.#mark(refusal.squares.filter((each) => !before.includes(each)), "cause");
      this.#mark([square], "refused");
      return this.tell("illegal", refusalText(refusal));
    }
    this.#select(own && !this.#locked ? [square] : []);
    await this.#inspect(square, touch);
  }

  #actions() {
    return this.#locked ? [] : this.#offer.actions;
  }

  #choose(action) {
    this.#locked = true; // until the next view, so that a double touch cannot play twice
    if (this.choices.contains(document.activeElement)) this.#grid.querySelector('[tabindex="0"]').focus({ preventScroll: true });
    this.#select([]);
    return this.#onAction(action);
  }

  async #inspect(square, touch) {
    const { faces, reach, refusal } = await ask("board.inspect", { line: this.#line, square });
    if (touch !== this.#touches) return;
    const labels = [say("board.showing"), say("board.other-face")];
    fill(this.faces, faces.map((face, index) => el("span", {}, picture(face), labels[index])));
    if (!this.#selection.length && faces.length) {
      this.#mark(reach, "reach");
      this.#mark([square], "chosen");
    }
    if (refusal) this.tell("illegal", refusalText(refusal));
    else if (reach.length) this.tell("", say(this.#selection.length ? "board.targets" : "board.reach", { squares: [...new Set(reach)].join(", ") }));
    else if (this.#selection.length) this.tell("", say("board.stuck"));
  }

  /** `asking` holds several actions that end on the touched square, to choose between. */
  #select(selection, asking = []) {
    this.#selection = selection;
    this.#holder.classList.toggle("duke-choosing", selection.length > 0);
    const onward = this.#actions().filter((action) => action.path.length > selection.length && startsWith(action.path, selection));
    for (const [square, element] of this.#buttons) {
      delete element.dataset.mark;
      element.setAttribute("aria-label", `${square}: ${this.#offer.squares[square] ?? say("board.empty")}`);
      element.setAttribute("aria-pressed", selection.includes(square));
    }
    for (const { path, kind, words } of onward) {
      if (!selection.length && path.length > 1) continue;
      const square = path[selection.length];
      const last = path.length === selection.length + 1;
      this.#mark([square], !last ? "passenger" : kind === "strike" ? "strike" : this.#offer.squares[square] ? "capture" : "target");
      if (last) this.#buttons.get(square).setAttribute("aria-label", `${square}: ${words}`);
    }
    this.#mark(selection, "chosen");
    const offered = asking.length ? asking : this.#actions().filter((action) => !action.path.length);
    const label = ({ words, chance }) => (chance ? `${words} (${Math.round(chance * 100)}%)` : words);
    fill(this.choices, offered.map((action) => button(label(action), () => this.#choose(action), { "data-action": action.text })));
    if (asking.length) {
      this.tell("", say("board.which"));
      this.choices.firstElementChild.focus({ preventScroll: true });
    }
  }

  #mark(squares, mark) {
    for (const square of squares) this.#buttons.get(square).dataset.mark = mark;
  }

  #focus(square, move) {
    for (const [name, element] of this.#buttons) element.tabIndex = name === square ? 0 : -1;
    if (move) this.#buttons.get(square).focus();
  }

  #key(event) {
    if (event.key === "Escape") this.#select([]);
    const next = afterArrow(event.key, SQUARES.indexOf(event.target.dataset.square), 6, this.#flipped ? -1 : 1);
    if (next === null) return;
    event.preventDefault();
    this.#focus(SQUARES[next], true);
  }
}
