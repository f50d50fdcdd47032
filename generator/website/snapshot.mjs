// Run by Node beside Pyodide's files: starts the engine of in.zip, and writes Python's memory to `out`.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/in.zip", readFileSync("in.zip"));
pyodide.runPython(`
import gc, sys, zipfile

with zipfile.ZipFile("/in.zip") as source:
    source.extractall("/duke")
sys.path.insert(0, "/duke")
from generator.website.bridge.warm_up import warm_up

warm_up()
gc.collect()
gc.freeze()
`);
writeFileSync("out", gzipSync(pyodide.makeMemorySnapshot()));
