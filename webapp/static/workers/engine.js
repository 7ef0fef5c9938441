// Python in the browser. A reply leaves only once what it wrote is stored.

import { doWithoutWasmGc } from "./iphone.js";
import { bundle, fetchTheRest, wasmFailure, watchDownloads } from "./loading.js";
import { commit, everything, isFull, keepIndex } from "./store.js";

const ROUND_ONE = 1500; // milliseconds for which the first round and its pictures have the line to themselves
const SITE_PACKAGES = { extractDir: "/site" };

/** @param {FromEngine} message */
const tell = (message) => postMessage(message);

/** @param {{type?: string, name?: string} | undefined} error One from Python has its own type. */
const nameOf = (error) => error?.type ?? error?.name ?? "Error";

async function startPython() {
  if (self.name === "iPhone") doWithoutWasmGc();
  const loader = "./pyodide.mjs";
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const runtime = import(loader).then(({ loadPyodide }) => loadPyodide({ env: { MAURICE_HOME: "/maurice" } }));
  const [pyodide, code] = await Promise.all([runtime, bundle("game")]);
  pyodide.unpackArchive(code, "zip", SITE_PACKAGES);
  pyodide.pyimport("sys").path.insert(0, SITE_PACKAGES.extractDir);
  const python = pyodide.pyimport("webapp.site.in_browser");
  const rest = pyodide.pyimport("webapp.site.the_rest");
  python.mirror("{}", "");
  rest.expect();
  return { pyodide, python, rest };
}

/** @type {Awaited<ReturnType<typeof startPython>>} */
let engine;
/** @type {string | null} The stamp of the store as Python has it; null when it must be read again. */
let stamp = null;
let hasStore = false; // Until it has opened once, games are played from memory.
let hasTheRest = false;
let waitingForTheRest = 0;
let progressOfTheRest = 0;

async function catchUp() {
  const stored = await everything();
  engine.python.mirror(JSON.stringify(stored.files), stored.index);
  stamp = stored.stamp;
  if (!hasStore) tell({ store: "open" });
  hasStore = true;
}

async function start() {
  watchDownloads((part, progress) => {
    if (part === "rest") progressOfTheRest = progress;
    if (part === "game" || waitingForTheRest) tell({ progress });
  });
  engine = await Promise.race([startPython(), wasmFailure]);
  await catchUp().catch(() => tell({ store: "refused" }));
  tell({ loaded: "game" });
  const done = () => tell({ loaded: "all" });
  setTimeout(() => fetchTheRest().then(done, done), ROUND_ONE);
}

/**
 * If another tab has written meanwhile, nothing is stored, and the ask is put again to the games as they now are.
 * @param {Ask} ask
 * @returns {Promise<FromEngine | null>} Null if it needs the rest of the engine.
 */
async function answer(ask) {
  for (;;) {
    const failure = stamp === null && (await catchUp().catch((error) => error));
    const reply = engine.python.answer(JSON.stringify(ask));
    if (!reply) return null;
    const { saves, index } = JSON.parse(engine.python.written());
    try {
      if (stamp === null) throw failure;
      stamp = await commit(saves, stamp);
      if (stamp === null) continue;
      if (index) keepIndex(index).catch(() => {});
    } catch (error) {
      stamp = null;
      // An export must leave even from a store that fails, though it may have given the history its key.
      if (hasStore && ask.acts && Object.keys(saves).length) {
        engine.python.roll_back();
        return { trouble: isFull(error) ? "full" : "unsaved" };
      }
    }
    engine.python.keep();
    return { reply };
  }
}

/** @type {Promise<unknown>} */
let queue = start();
queue.catch((error) => {
  console.error(error);
  // These two come once every file is here, so the connection is not to blame.
  const isAFault = error instanceof RangeError || error?.name === "PythonError";
  tell(isAFault ? { fault: nameOf(error) } : { trouble: "engine" });
});

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {
    stamp = null; // Reading the store again also takes back what the work had written.
  });
  return done;
}

/**
 * Other asks are answered while this one waits for the rest.
 * @param {Ask} ask
 * @returns {Promise<FromEngine>}
 */
async function answerInFull(ask) {
  const first = await inTurn(() => answer(ask));
  if (first) return first;
  waitingForTheRest++;
  tell({ progress: progressOfTheRest });
  const code = await fetchTheRest().catch(() => null);
  waitingForTheRest--;
  tell({ progress: 1 });
  if (!code) return { trouble: "rest" };
  return inTurn(async () => {
    if (!hasTheRest) {
      engine.pyodide.unpackArchive(code, "zip", SITE_PACKAGES);
      engine.rest.welcome();
      hasTheRest = true;
    }
    return (await answer(ask)) ?? { fault: "ImportError" };
  });
}

self.onmessage = (/** @type {MessageEvent<{id: number, ask: Ask}>} */ { data: { id, ask } }) => {
  answerInFull(ask).then(
    (answered) => tell({ id, ...answered }),
    (error) => {
      console.error(error);
      tell({ id, fault: nameOf(error) });
    },
  );
};
