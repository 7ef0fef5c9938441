// Python in the browser. A reply leaves only once what it wrote is stored.

import { commit, everything, keepIndex } from "./store.js";

const ONCE_PAINTED = 100; // milliseconds
const SITE_PACKAGES = { extractDir: "/site" };

/** @param {FromEngine} message */
const tell = (message) => postMessage(message);

/** @param {string} name */
async function bundle(name) {
  const response = await fetch(`${name}.zip`);
  if (!response.ok) throw new Error(name);
  return response.arrayBuffer();
}

/** Pyodide waits for ever, without a word, if its WebAssembly is missing or is sent as another type. */
const wasmFailure = new Promise((_never, reject) => {
  const stream = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      if (response.headers.get("Content-Type") === "application/wasm") return await stream(response, imports);
      return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});

async function startPython() {
  const loader = "./pyodide.mjs";
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const runtime = import(loader).then(({ loadPyodide }) => loadPyodide({ env: { MAURICE_HOME: "/maurice" } }));
  const [pyodide, code] = await Promise.all([runtime, bundle("game")]);
  pyodide.unpackArchive(code, "zip", SITE_PACKAGES);
  pyodide.pyimport("sys").path.insert(0, SITE_PACKAGES.extractDir);
  return { pyodide, python: pyodide.pyimport("webapp.site.in_browser") };
}

/** @type {Awaited<ReturnType<typeof startPython>>} */
let engine;
/** @type {string | null} The stamp of the store as Python has it; null when it must be read again. */
let stamp = null;
let hasStore = true;
let hasPaper = false;

async function catchUp() {
  const stored = await everything();
  engine.python.mirror(JSON.stringify(stored.files), stored.index);
  stamp = stored.stamp;
}

async function start() {
  engine = await Promise.race([startPython(), wasmFailure]);
  await catchUp().catch(() => {
    hasStore = false;
    engine.python.mirror("{}", "");
  });
  tell({ loaded: "game", trouble: hasStore ? undefined : "refused" });
}

async function loadPaper() {
  engine.pyodide.unpackArchive(await bundle("paper"), "zip", SITE_PACKAGES);
  engine.pyodide.pyimport("importlib").invalidate_caches();
  engine.python.ready_to_print();
  hasPaper = true;
  tell({ loaded: "paper" });
}

/**
 * If another tab has written meanwhile, nothing is stored, and the ask is put again to the games as they now are.
 * @param {Ask} ask
 * @returns {Promise<FromEngine>}
 */
async function answer(ask) {
  if (!hasPaper && new URLSearchParams(ask.query).get("page") === "print") {
    await loadPaper().catch(() => {});
    if (!hasPaper) return { trouble: "paper" };
  }
  for (;;) {
    if (hasStore && stamp === null) await catchUp().catch(() => {});
    if (hasStore && stamp === null) return { trouble: "full" };
    const reply = engine.python.answer(JSON.stringify(ask));
    const { saves, index } = JSON.parse(engine.python.written());
    if (!hasStore) return { reply };
    try {
      stamp = await commit(saves, stamp);
    } catch {
      stamp = null;
      // An export must leave even from a full store, though it may have given the history its key.
      return ask.acts && Object.keys(saves).length ? { trouble: "full" } : { reply };
    }
    if (index) keepIndex(index).catch(() => {});
    if (stamp !== null) return { reply };
  }
}

let queue = start();
queue.catch(fail);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ trouble: "engine" });
}

self.onmessage = (/** @type {MessageEvent<{id: number, ask: Ask}>} */ { data: { id, ask } }) => {
  queue = queue.then(async () => {
    tell({ id, ...(await answer(ask)) });
    setTimeout(() => engine.python.think_ahead(), ONCE_PAINTED);
  });
  queue.catch(fail);
};
