// Starts Pyodide, and passes each request to the engine's one function.
import { HAS_SNAPSHOT, PYODIDE } from "../engine/where.js";

const FOLDER = new URL("../engine/", import.meta.url);
const HOME = "/duke";

async function fetchBundle(name) {
  const response = await fetch(new URL(`${name}.bundle`, FOLDER));
  if (!response.ok) throw new Error(`${name}.bundle: ${response.status}`);
  const unpacked = response.headers.has("Duke-Unpacked") ? response : new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

function install(pyodide, bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${HOME}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
}

/** A snapshot is Python's memory with the engine already imported; the files still have to be there. */
async function start(fromSnapshot) {
  const indexURL = new URL(PYODIDE, FOLDER).href;
  const snapshot = fromSnapshot ? fetchBundle("snapshot") : undefined;
  const loading = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" }, _loadSnapshot: snapshot }),
  );
  const [pyodide, bundle] = await Promise.all([loading, fetchBundle("engine"), snapshot]);
  install(pyodide, bundle);
  pyodide.runPython(`
import gc, sys
gc.set_threshold(50_000)
sys.path.insert(0, "${HOME}")
if "random" in sys.modules:
    sys.modules["random"].seed()  # or every visit would continue from the snapshot's state
`);
  return { pyodide, call: pyodide.pyimport("generator.website.bridge").call, installed: new Set() };
}

async function answer({ pyodide, call, installed }, request) {
  for (;;) {
    const reply = JSON.parse(call(JSON.stringify(request)));
    if (!reply.needs) return reply;
    if (installed.has(reply.needs)) throw new Error(`${reply.needs}.bundle lacks a module`);
    install(pyodide, await fetchBundle(reply.needs));
    installed.add(reply.needs);
  }
}

const fatal = (error) => postMessage({ fatal: String(error?.message ?? error) });
// Pyodide only logs a failure to fetch its WebAssembly, and then waits for ever.
const warn = console.warn;
console.warn = (...parts) => (/instantiation failed/.test(parts[0]) ? fatal(parts[0]) : warn(...parts));

let started;
let queue = Promise.resolve();

onmessage = ({ data: { id, request, cached } }) => {
  if (!request) return (started = start(cached && HAS_SNAPSHOT)).catch(fatal);
  queue = queue
    .then(async () => postMessage({ id, ...(await answer(await started, request)) }))
    .catch((error) => postMessage({ id, crash: String(error.message).trim().split("\n").at(-1) }));
};
