// The reader's tiles, as data in the catalogue format, with undo. Every change is saved at once.
import { Shelf } from "../keeping.js";

const CELL = "(\\.|@|[MJSLX][CDF]?|[CDF])";
const GRID = new RegExp(`^(${CELL}( +${CELL}){4}\\n){5}$`);
const isFace = (face) => typeof face === "string" && GRID.test(face) && face.split("@").length === 2;
const isDraft = (draft) => typeof draft?.name === "string" && isFace(draft.front) && isFace(draft.back);
const MOST_UNDONE = 200;

export const designShelf = () => new Shelf("duke-designs", ({ tiles }) => Array.isArray(tiles) && tiles.every(isDraft));

export class Collection {
  shelf = designShelf();
  /** False once the browser has refused to keep a change. */
  saved = true;
  #state;
  #past = [];
  #future = [];
  #lastKind = null;

  constructor(changedElsewhere) {
    this.#state = this.#stored() ?? { tiles: [], current: 0 };
    this.shelf.watch(() => {
      const theirs = this.#stored();
      if (!theirs || JSON.stringify(theirs.tiles) === JSON.stringify(this.tiles)) return;
      this.#past.push(this.#state);
      this.#state = { ...theirs, current: Math.min(this.index, theirs.tiles.length - 1) };
      changedElsewhere();
    });
  }

  get tiles() { return this.#state.tiles; }
  get index() { return this.#state.current; }
  get draft() { return this.tiles[this.index]; }
  get siblings() { return this.tiles.filter((_, index) => index !== this.index); }
  get canUndo() { return this.#past.length > 0; }
  get canRedo() { return this.#future.length > 0; }

  choose(index) {
    this.#lastKind = null;
    this.#keep({ tiles: this.tiles, current: index });
  }

  /** Changes of one `kind` in a row, such as typing a name, undo together. */
  edit(draft, kind = null) {
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) {
      this.#change(this.tiles.map((each, index) => (index === this.index ? draft : each)), this.index, kind);
    }
  }

  add(drafts) {
    this.#change([...this.tiles, ...drafts], this.tiles.length);
  }

  remove() {
    this.#change(this.siblings, Math.max(0, this.index - 1));
  }

  undo() { this.#travel(this.#past, this.#future); }
  redo() { this.#travel(this.#future, this.#past); }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#state);
    this.#lastKind = null;
    this.#keep(from.pop());
  }

  #change(tiles, current, kind = null) {
    if (kind === null || kind !== this.#lastKind) this.#past = [...this.#past.slice(-MOST_UNDONE), this.#state];
    [this.#future, this.#lastKind] = [[], kind];
    this.#keep({ tiles, current });
  }

  #keep(state) {
    this.#state = state;
    this.saved = this.shelf.save(state);
  }

  #stored() {
    const data = this.shelf.load();
    return data && { tiles: data.tiles, current: data.tiles[data.current] ? Number(data.current) : 0 };
  }
}
