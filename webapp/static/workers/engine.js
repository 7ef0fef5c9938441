// The worker that runs Python in the browser. A response is sent only once what its request wrote is stored.

import { disableWasmGc } from "./iphone.js";
import { fetchBundle, fetchRestBundle, wasmFailure, watchDownloads } from "./loading.js";
import { isQuotaError, readAll, writeIndex, writeSaves } from "./store.js";

// The first round and its pictures have the network to themselves for this long.
const REST_DOWNLOAD_DELAY = 1500; // milliseconds
const SITE_PACKAGES = { extractDir: "/site" };

/** @param {WorkerMessage} message */
const postToPage = (message) => postMessage(message);

/**
 * Returns the name of an error's class. One from Python has it in `type`.
 * @param {{type?: string, name?: string} | undefined} error
 */
const errorNameOf = (error) => error?.type ?? error?.name ?? "Error";

/** Loads Pyodide and the game's bundle, and returns Pyodide with the Python modules that this worker calls. */
async function startPython() {
  if (self.name === "iPhone") disableWasmGc();
  const loader = "./pyodide.mjs";
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const runtime = import(loader).then(({ loadPyodide }) => loadPyodide({ env: { MAURICE_HOME: "/maurice" } }));
  const [pyodide, archive] = await Promise.all([runtime, fetchBundle("game")]);
  pyodide.unpackArchive(archive, "zip", SITE_PACKAGES);
  pyodide.pyimport("sys").path.insert(0, SITE_PACKAGES.extractDir);
  const python = pyodide.pyimport("webapp.site.in_browser");
  const rest = pyodide.pyimport("webapp.site.late_download");
  python.mirror("{}", "");
  rest.install_import_finder();
  return { pyodide, python, rest };
}

/** @type {Awaited<ReturnType<typeof startPython>>} */
let engine;
/** @type {string | null} The stamp of the store as Python has it; null when it must be read again. */
let stamp = null;
let hasStore = false; // Until it has opened once, games are played from memory.
let isRestInstalled = false;
let requestsAwaitingRest = 0;
let restProgress = 0;

/** Copies the saves and the history's index from IndexedDB to Python's memory. */
async function reloadFromStore() {
  const stored = await readAll();
  engine.python.mirror(JSON.stringify(stored.files), stored.index);
  stamp = stored.stamp;
  if (!hasStore) postToPage({ store: "open" });
  hasStore = true;
}

/** Starts Python, loads the saves, and schedules the download of the rest of the engine. */
async function start() {
  watchDownloads((part, progress) => {
    if (part === "rest") restProgress = progress;
    if (part === "game" || requestsAwaitingRest) postToPage({ progress });
  });
  engine = await Promise.race([startPython(), wasmFailure]);
  await reloadFromStore().catch(() => postToPage({ store: "refused" }));
  postToPage({ loaded: "game" });
  const done = () => postToPage({ loaded: "all" });
  setTimeout(() => fetchRestBundle().then(done, done), REST_DOWNLOAD_DELAY);
}

/**
 * Runs a request in Python and stores what it wrote. Returns the message for the page, or null if the request needs the
 * rest of the engine. If another tab has written meanwhile, nothing is stored, and the request is run again on the
 * games as they now are.
 * @param {AppRequest} request
 * @returns {Promise<WorkerMessage | null>}
 */
async function tryRequest(request) {
  for (;;) {
    const failure = stamp === null && (await reloadFromStore().catch((error) => error));
    const response = engine.python.answer(JSON.stringify(request));
    if (!response) return null;
    const { saves, index } = JSON.parse(engine.python.written());
    try {
      if (stamp === null) throw failure;
      stamp = await writeSaves(saves, stamp);
      if (stamp === null) continue;
      if (index) writeIndex(index).catch(() => {});
    } catch (error) {
      stamp = null;
      // An export must leave even from a store that fails, though it may have given the history its key.
      if (hasStore && request.acts && Object.keys(saves).length) {
        engine.python.roll_back();
        return { errorKey: isQuotaError(error) ? "full" : "unsaved" };
      }
    }
    engine.python.keep();
    return { response };
  }
}

/** @type {Promise<unknown>} */
let queue = start();
queue.catch((error) => {
  console.error(error);
  // These two come once every file is here, so the connection is not to blame.
  const isInternalError = error instanceof RangeError || error?.name === "PythonError";
  postToPage(isInternalError ? { errorName: errorNameOf(error) } : { errorKey: "engine" });
});

/**
 * Runs a task once all earlier ones have ended, and returns its result.
 * @template T
 * @param {() => Promise<T>} task
 */
function enqueue(task) {
  const result = queue.then(task);
  queue = result.catch(() => {
    stamp = null; // Reading the store again also undoes what the task had written.
  });
  return result;
}

/**
 * Returns the message that answers a request, after installing the rest of the engine if the request needs it. Other
 * requests are answered while this one waits for the download.
 * @param {AppRequest} request
 * @returns {Promise<WorkerMessage>}
 */
async function handleRequest(request) {
  const firstTry = await enqueue(() => tryRequest(request));
  if (firstTry) return firstTry;
  requestsAwaitingRest++;
  postToPage({ progress: restProgress });
  const archive = await fetchRestBundle().catch(() => null);
  requestsAwaitingRest--;
  postToPage({ progress: 1 });
  if (!archive) return { errorKey: "rest" };
  return enqueue(async () => {
    if (!isRestInstalled) {
      engine.pyodide.unpackArchive(archive, "zip", SITE_PACKAGES);
      engine.rest.make_importable();
      isRestInstalled = true;
    }
    return (await tryRequest(request)) ?? { errorName: "ImportError" };
  });
}

self.onmessage = (/** @type {MessageEvent<{id: number, request: AppRequest}>} */ { data: { id, request } }) => {
  handleRequest(request).then(
    (message) => postToPage({ id, ...message }),
    (error) => {
      console.error(error);
      postToPage({ id, errorName: errorNameOf(error) });
    },
  );
};
