// The row of the reader's tiles, and what can be done with the whole collection.
import { button, el, fill, picture, say } from "../dom.js";
import { ask, Refused } from "../engine.js";
import { menu } from "../forms.js";
import { download, filePicker, linkTo, offerLink, takeLink } from "../keeping.js";

export class ShelfView {
  #collection;
  #notice;
  #row = el("div.duke-collection", { role: "group", "aria-label": say("designer.collection") });
  #pictures = new WeakMap();
  #buttons;

  /** `act` runs a change after those before it, and redraws. */
  constructor({ troops }, collection, notice, act) {
    [this.#collection, this.#notice, this.act] = [collection, notice, act];
    const picker = filePicker((file) => act(() => this.#merge(file)));
    const tool = (name, work) => button(say(`designer.${name}`), () => act(work), { "data-do": name });
    const onchange = ({ target }) => {
      const source = target.value;
      target.value = "";
      act(() => this.create(source));
    };
    this.#buttons = { undo: tool("undo", () => collection.undo()), redo: tool("redo", () => collection.redo()) };
    this.element = el("div", {}, this.#row,
      el("div.duke-controls", {},
        tool("new", () => this.create()),
        menu({ name: "source", "aria-label": say("designer.from"), onchange }, [["", say("designer.from")], ...troops]),
        tool("copy", () => this.create(collection.draft)),
        tool("delete", () => {
          collection.remove();
          notice.tell("", say("designer.deleted"));
        }),
        Object.values(this.#buttons),
        button(say("designer.import"), () => picker.click(), { "data-do": "import" }), picker,
        tool("export", async () => download("my-tiles.yaml", await ask("design.export", { drafts: collection.tiles }), "application/yaml")),
        tool("share", () => this.#share([collection.draft])),
        tool("share-all", () => this.#share(collection.tiles)),
      ),
    );
  }

  async create(source) {
    this.#collection.add([await ask("design.create", { source, taken: this.#collection.tiles.map(({ name }) => name) })]);
  }

  async openLink() {
    const tiles = await takeLink("tiles");
    if (tiles === undefined) return;
    if (!Array.isArray(tiles)) throw new Refused(say("keeping.bad-link"));
    await this.#merge({ tiles });
  }

  showHistory() {
    this.#buttons.undo.disabled = !this.#collection.canUndo;
    this.#buttons.redo.disabled = !this.#collection.canRedo;
  }

  async refresh() {
    const { tiles, index: current } = this.#collection;
    const drafts = tiles.filter((draft) => !this.#pictures.has(draft));
    const { pictures } = await ask("design.thumbnails", { drafts });
    drafts.forEach((draft, index) => this.#pictures.set(draft, pictures[index]));
    const focused = this.#row.contains(document.activeElement);
    fill(this.#row, tiles.map((draft, index) => {
      const onclick = () => this.act(() => this.#collection.choose(index));
      return el("button", { type: "button", "aria-label": draft.name || "?", "aria-pressed": `${index === current}`, onclick }, picture(this.#pictures.get(draft)));
    }));
    if (focused) this.#row.children[current].focus();
  }

  async #merge(source) {
    const { added, note } = await ask("design.merge", { ...source, drafts: this.#collection.tiles });
    if (added.length) this.#collection.add(added);
    this.#notice.tell("good", added.length ? say("designer.added", { names: added.map(({ name }) => name).join(", ") }) : say("designer.none-added"), ` ${note}`);
  }

  async #share(drafts) {
    await ask("design.verify", { drafts });
    this.#notice.tell("good", await offerLink(await linkTo(location.href, "tiles", drafts)));
  }
}
