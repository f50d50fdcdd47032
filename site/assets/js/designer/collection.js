// The reader's tiles, as data in the catalogue format, with undo. Every change is saved at once.
import { Shelf } from "../keeping.js";

const CELL = "(\\.|@|[MJSLX][CDF]?|[CDF])";
const GRID = new RegExp(`^(${CELL}( +${CELL}){4}\\n){5}$`);
const isFace = (face) => typeof face === "string" && GRID.test(face) && face.split("@").length === 2;
const isText = (value) => typeof value === "string";
const isList = (value) => Array.isArray(value) && value.every(isText);
const isTable = (value) => value?.constructor === Object && Object.values(value).every(isText);
const KEYS = new Map(Object.entries({
  name: isText, front: isFace, back: isFace, names: isTable, notes: isTable, aliases: isList, abilities: isList,
  emblem: isText, count: Number.isInteger, duke: (value) => typeof value === "boolean",
}));
const isDraft = (draft) => ["name", "front", "back"].every((key) => key in Object(draft)) && Object.entries(draft).every(([key, value]) => KEYS.get(key)?.(value));
const texts = (drafts) => drafts.map((draft) => JSON.stringify(draft));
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
  #shelved; // the tiles that this tab last read from storage or wrote there

  constructor(changedElsewhere) {
    this.#state = this.#stored() ?? { tiles: [], current: 0 };
    this.#shelved = this.tiles;
    this.shelf.watch(() => this.#catchUp() && changedElsewhere());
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

  /** The tile that an empty collection shows. It is no step of the history, which would otherwise never get past it. */
  begin(draft) {
    this.#keep({ tiles: [draft], current: 0 });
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
    if (this.saved) this.#shelved = state.tiles;
  }

  /** Take another tab's tiles, and keep beside them whatever this tab could not save. */
  #catchUp() {
    const theirs = this.#stored()?.tiles;
    if (!theirs || `${texts(theirs)}` === `${texts(this.#shelved)}`) return false;
    const known = new Set(texts([...theirs, ...this.#shelved]));
    const tiles = [...theirs, ...this.tiles.filter((draft) => !known.has(JSON.stringify(draft)))];
    const same = tiles.findLastIndex(({ name }) => name === this.draft?.name);
    this.#past.push(this.#state);
    [this.#future, this.#lastKind, this.#shelved] = [[], null, theirs];
    this.#state = { tiles, current: same < 0 ? Math.max(0, Math.min(this.index, tiles.length - 1)) : same };
    return true;
  }

  #stored() {
    const data = this.shelf.load();
    return data && { tiles: data.tiles, current: Number.isInteger(data.current) && data.tiles[data.current] ? data.current : 0 };
  }
}
