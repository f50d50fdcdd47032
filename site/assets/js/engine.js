// The page's side of the Python engine, which runs in a worker.
import { LANG } from "./page.js";

const PATIENCE = 120_000; // ms, for a first start on a slow connection

/** The engine refused the input; the message is for the reader. */
export class Refused extends Error {}

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // The snapshot is large, so it is only worth using once the offline cache holds it.
  worker.postMessage({ cached: Boolean(navigator.serviceWorker?.controller) });
  return { worker, missed: [] };
}

export class Engine {
  #worker;
  #waiting = new Map();
  #count = 0;
  #failure = null;
  #timer = setTimeout(() => this.#fail("timed out"), PATIENCE);

  /** `missed` holds the events of a worker that was started earlier. */
  constructor({ worker, missed } = startWorker()) {
    this.#worker = worker;
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ?? "the worker did not start");
    };
    this.#worker.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      if (data.fatal) return this.#fail(data.fatal);
      const waiting = this.#waiting.get(data.id);
      if (!waiting) return;
      this.#waiting.delete(data.id);
      if (data.error) return waiting.reject(new Refused(data.error));
      if (data.crash) return waiting.reject(new Error(data.crash));
      addDefinitions(data.result?.definitions ?? {});
      waiting.resolve(data.result);
    };
    for (const event of missed) worker[`on${event.type}`](event);
  }

  ask(op, request = {}) {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#count;
    this.#worker.postMessage({ id, request: { op, lang: LANG, ...request } });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  stop() {
    this.#fail("stopped");
  }

  #fail(reason) {
    clearTimeout(this.#timer);
    this.#worker.terminate();
    this.#failure = new Error(reason);
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
  }
}

function addDefinitions(definitions) {
  const fresh = Object.entries(definitions).filter(([id]) => !document.getElementById(id));
  if (fresh.length) document.querySelector(".duke-sprite defs").insertAdjacentHTML("beforeend", fresh.map(([, svg]) => svg).join(""));
}

let shared;

/** The page's one engine, which the page's head has usually started already. */
export function pageEngine() {
  return (shared ??= new Engine(window.dukeEarly));
}

export async function ask(op, request) {
  return pageEngine().ask(op, request);
}
