// The row of the reader's tiles, and what can be done with the whole collection.
import { button, el, fill, picture, say } from "../dom.js";
import { ask, Refused } from "../engine.js";
import { menu, Notice } from "../forms.js";
import { download, filePicker, linkTo, offerLink, takeLink } from "../keeping.js";

export class ShelfView {
  #collection;
  #notice;
  #keepingNotice = new Notice();
  #row = el("div.duke-collection", { role: "group", "aria-label": say("designer.collection") });
  #pictures = new WeakMap();
  #shared = null;

  /** `act` runs a change after those before it, and redraws. `element` holds the tiles, and `keeping` the files and links. */
  constructor({ troops }, collection, notice, act) {
    [this.#collection, this.#notice, this.act] = [collection, notice, act];
    const tool = (name, onclick) => button(say(`designer.${name}`), onclick, { "data-do": name });
    const keep = (work) => act(() => (this.#keepingNotice.tell(), this.#keepingNotice.attempt(work)));
    const picker = filePicker((file) => keep(() => this.#merge(file, this.#keepingNotice)));
    const onchange = ({ target }) => {
      const source = target.value;
      target.value = "";
      act(() => this.create(source));
    };
    const remove = () => {
      collection.remove();
      notice.tell("", say("designer.deleted"));
    };
    this.element = el("div.duke-shelf", {}, this.#row,
      el("div.duke-controls", {},
        tool("new", () => act(() => this.create())),
        menu({ name: "source", "aria-label": say("designer.from"), onchange }, [["", say("designer.from")], ...troops]),
        tool("copy", () => act(() => this.create(collection.draft))),
        tool("delete", () => act(remove)),
      ),
    );
    this.keeping = el("fieldset.duke-keeping", {}, el("legend", {}, say("designer.keep")),
      el("div.duke-controls", {},
        tool("share", () => keep(() => this.#share([collection.draft]))),
        tool("share-all", () => keep(() => this.#share(collection.tiles))),
        tool("export", () => keep(() => this.#export())),
        tool("import", () => picker.click()), picker,
      ),
      this.#keepingNotice.element,
    );
  }

  async create(source) {
    this.#collection.add([await ask("design.create", { source, taken: this.#collection.tiles.map(({ name }) => name) })]);
  }

  /** A link that was made before a change no longer holds what the page shows. */
  withdrawLink() {
    if (this.#shared !== this.#collection.tiles && this.keeping.querySelector(".duke-link")) this.#keepingNotice.tell();
  }

  async openLink() {
    const tiles = await takeLink("tiles");
    if (tiles === undefined) return;
    if (!Array.isArray(tiles)) throw new Refused(say("keeping.bad-link"));
    await this.#merge({ tiles }, this.#notice);
  }

  async refresh() {
    const { tiles, index: current } = this.#collection;
    const drafts = tiles.filter((draft) => !this.#pictures.has(draft));
    const { pictures } = await ask("design.thumbnails", { drafts });
    drafts.forEach((draft, index) => this.#pictures.set(draft, picture(pictures[index])));
    const focused = this.#row.contains(document.activeElement);
    fill(this.#row, tiles.map((draft, index) => {
      const onclick = () => this.act(() => this.#collection.choose(index));
      return el("button", { type: "button", "aria-label": draft.name || "?", "aria-pressed": `${index === current}`, onclick }, this.#pictures.get(draft));
    }));
    const chosen = this.#row.children[current];
    if (focused) chosen.focus();
    this.#row.scrollLeft = chosen.offsetLeft - (this.#row.clientWidth - chosen.offsetWidth) / 2;
  }

  async #merge(source, notice) {
    const { added, note } = await ask("design.merge", { ...source, drafts: this.#collection.tiles });
    if (added.length) this.#collection.add(added);
    notice.tell("good", added.length ? say("designer.added", { names: added.map(({ name }) => name).join(", ") }) : say("designer.none-added"), ` ${note}`);
  }

  async #export() {
    const name = "my-tiles.yaml";
    download(name, await ask("design.export", { drafts: this.#collection.tiles }), "application/yaml");
    this.#keepingNotice.tell("good", say("designer.exported", { name }));
  }

  async #share(drafts) {
    this.#shared = this.#collection.tiles;
    await ask("design.verify", { drafts });
    this.#keepingNotice.tell("good", await offerLink(await linkTo(location.href, "tiles", drafts)));
  }
}
