// Keeping a reader's work: in this browser, in a link, and in a file. Each form carries its format version.
import { el, say } from "./dom.js";
import { Refused } from "./engine.js";

const VERSION = 1;
const MOST_BYTES = 1 << 20;

/** One key of local storage. What cannot be read is set aside, never overwritten. */
export class Shelf {
  #key;
  #sound;
  #blocked = false;
  /** What the reader should be told about the last load, if anything. */
  trouble = "";
  /** The text that was set aside, if any. */
  damaged = null;

  /** `sound` tells whether stored data has the right shape. */
  constructor(key, sound) {
    [this.#key, this.#sound] = [key, sound];
  }

  load() {
    let text = null;
    try {
      text = localStorage.getItem(this.#key);
      if (text === null) return null;
      const data = JSON.parse(text);
      this.#blocked = data.version > VERSION;
      if (this.#blocked) this.trouble = say("keeping.newer");
      else if (data.version === VERSION && this.#sound(data)) return data;
      else this.setAside();
    } catch {
      if (text !== null) this.setAside();
    }
    return null;
  }

  setAside() {
    this.trouble = say("keeping.damaged");
    try {
      this.damaged = localStorage.getItem(this.#key);
      localStorage.setItem(`${this.#key}-damaged-${Date.now()}`, this.damaged);
      localStorage.removeItem(this.#key);
    } catch {
      this.#blocked = true;
    }
  }

  /** False if the browser would not keep it. */
  save(data) {
    try {
      if (!this.#blocked) localStorage.setItem(this.#key, JSON.stringify({ ...data, version: VERSION }));
      return !this.#blocked;
    } catch {
      return false;
    }
  }

  /** Called when another tab saves, and on return to a page that the browser had frozen, which heard nothing meanwhile. */
  watch(changed) {
    addEventListener("storage", (event) => event.key === this.#key && changed());
    addEventListener("pageshow", (event) => event.persisted && changed());
  }
}

export function toBase64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** `#name=1.data`: JSON, deflated with its checksum, in base64url. It never reaches a server. */
export async function linkTo(page, name, data) {
  const packed = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return new URL(`#${name}=${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, page).href;
}

/** The data in this page's address, which is then cleared; undefined if there is none. */
export async function takeLink(name) {
  if (!location.hash.startsWith(`#${name}=`)) return undefined;
  const [version, text] = location.hash.slice(name.length + 2).split(".");
  history.replaceState(null, "", location.pathname + location.search);
  if (Number(version) > VERSION) throw new Refused(say("keeping.newer-link"));
  try {
    if (version !== `${VERSION}`) throw new RangeError(version);
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    let size = 0;
    const limit = new TransformStream({
      transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)),
    });
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
  } catch {
    throw new Refused(say("keeping.bad-link"));
  }
}

/** A link, ready to copy by hand where the clipboard is closed to us. */
export async function offerLink(url) {
  const copied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  const field = el("input.duke-link", { readonly: true, value: url, "aria-label": say("keeping.link"), onfocus: () => field.select() });
  return [say(copied ? "keeping.copied" : "keeping.copy"), field];
}

export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A hidden file field. `use` gets the name and bytes, cut just past the limit so that the engine refuses a larger file. */
export function filePicker(use) {
  const onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const data = toBase64(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()));
    input.value = "";
    use({ file: file.name, data });
  };
  const input = el("input", { type: "file", hidden: true, onchange });
  return input;
}
