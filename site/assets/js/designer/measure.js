// Is the tile fair? The computer plays it in workers of their own, and the answer sharpens as games finish.
import { button, el, fill, picture, primary, say } from "../dom.js";
import { ask, Engine } from "../engine.js";
import { Notice } from "../forms.js";

const MOST_WORKERS = 4;

/** What decides how a tile plays. Its name and emblem do not. */
const essence = ({ front, back, abilities = [], duke = false }) => JSON.stringify([front, back, abilities, duke]);

export class Measure {
  #collection;
  #notice = new Notice();
  #result = el("div.duke-measure");
  #progress = el("progress", { hidden: true, "aria-label": say("measure.progress") });
  #button = button(say("measure.start"), () => (this.#workers.length ? this.#stop() : this.#run()), { "data-do": "measure" });
  #workers = [];
  #measured = null;
  #pairs = [];

  constructor(collection) {
    this.#collection = collection;
    this.element = el("div", {}, el("p", {}, say("measure.about"), " ", el("a", { href: "../strength/" }, say("measure.method"))),
      el("div.duke-controls", {}, primary(this.#button), this.#progress), this.#notice.element, this.#result);
  }

  /** A result says nothing about a tile that has changed since. */
  refresh() {
    if (this.#measured === null || this.#measured === essence(this.#collection.draft)) return;
    [this.#measured, this.#pairs] = [null, []];
    this.#stop();
    fill(this.#result);
    this.#progress.hidden = true;
  }

  #stop() {
    for (const worker of this.#workers.splice(0)) worker.stop();
    this.#button.textContent = say(this.#pairs.length ? "measure.more" : "measure.start");
  }

  async #run() {
    const { draft } = this.#collection;
    const count = Math.max(1, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency ?? 2) - 1));
    const workers = (this.#workers = Array.from({ length: count }, () => new Engine()));
    const pairs = this.#pairs;
    this.#measured = essence(draft);
    this.#button.textContent = say("measure.stop");
    this.#notice.tell();
    await this.#notice.attempt(async () => {
      const batch = await this.#show(draft, pairs);
      const goal = (Math.floor(pairs.length / batch) + 1) * batch;
      Object.assign(this.#progress, { hidden: false, max: goal, value: pairs.length });
      const finished = new Map();
      let next = pairs.length;
      const work = async (worker) => {
        while (next < goal) {
          const index = next++;
          finished.set(index, await worker.ask("playtest.pair", { draft, index }));
          // Games count in their order, so that the figures are those of the command line.
          while (finished.has(pairs.length)) pairs.push(finished.get(pairs.length));
          this.#progress.value = pairs.length;
          await this.#show(draft, pairs);
        }
      };
      await Promise.all(workers.map(work)).catch((error) => workers.length && Promise.reject(error));
    });
    if (this.#workers === workers) this.#stop();
  }

  async #show(draft, pairs) {
    const { result, sentences, svg, pairs: batch } = await ask("playtest.summary", { draft, pairs });
    if (pairs !== this.#pairs || !pairs.length) return batch;
    this.#result.dataset.games = result.games;
    fill(this.#result, el("div", {}, el("p.duke-finding", {}, result.verdict), sentences.map((text) => el("p", {}, text))), picture(svg));
    return batch;
  }
}
