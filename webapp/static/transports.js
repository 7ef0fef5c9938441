// The two transports that carry a request to Python: HTTP to the local server, or messages to the engine's worker.

import { dismissNotice, KnownError, notify, showError, showProgress, translate } from "./notices.js";

const SERVER_TIMEOUT = 60_000; // milliseconds that the server may take
const STALL_TIMEOUT = 20_000; // milliseconds that a download may stand still before the player is told

/**
 * Returns the transport that posts each request to the local server.
 * @returns {Transport}
 */
export function serverTransport() {
  return {
    started: Promise.resolve(),
    isReadyFor: () => true,
    async ask(request) {
      const options = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
      };
      let status = 0;
      try {
        // An import of thousands of games takes longer than any tap.
        const response = await (request.files?.length
          ? fetch("import", options)
          : fetch("ask", { ...options, signal: AbortSignal.timeout(SERVER_TIMEOUT) }));
        status = response.status;
        if (response.ok) return await response.json();
      } catch {
        // This is reported below, like any other failed response.
      }
      throw new KnownError({ 403: "forbidden", 413: "oversized" }[status] ?? "server");
    },
  };
}

/** Returns whether this is an iPhone or an iPad. An iPad says that it is a Mac, but no Mac has a touch screen. */
const isIos = () => /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * Returns the error that a failure message from the worker describes.
 * @param {WorkerMessage} failure
 */
const toError = ({ errorKey, errorName }) =>
  errorKey ? new KnownError(errorKey) : Object.assign(new Error(), { name: errorName });

/**
 * Returns the name of the part of the engine that a query needs.
 * @param {URLSearchParams} query
 */
const enginePartFor = (query) => (query.get("page") === "print" ? "paper" : "game");

/**
 * Starts the worker that runs Python in the browser, and returns the transport to it.
 * @returns {Transport}
 */
export function workerTransport() {
  /** @type {Map<number, (message: WorkerMessage) => void>} */
  const pending = new Map();
  const loadedParts = new Set();
  let lastId = 0;
  let stallTimer = 0;

  /**
   * Shows the download's progress, and warns the player if it then stalls.
   * @param {number} progress
   */
  function updateProgress(progress) {
    clearTimeout(stallTimer);
    dismissNotice(translate("stalled"));
    showProgress(progress < 1 || !loadedParts.size ? progress : null);
    if (progress < 1) stallTimer = setTimeout(() => notify(translate("stalled"), true), STALL_TIMEOUT);
  }

  const worker = new Worker("engine/engine.js", { type: "module", name: isIos() ? "iPhone" : "" });
  /** @type {Promise<void>} */
  const started = new Promise((resolve, reject) => {
    /**
     * Stops the worker, and fails its start.
     * @param {WorkerMessage} failure
     */
    const fail = (failure) => {
      worker.terminate();
      reject(toError(failure));
    };
    worker.onerror = () => loadedParts.size || fail({ errorKey: "engine" });
    worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
      if (data.id) return pending.get(data.id)?.(data);
      if (data.progress !== undefined) updateProgress(data.progress);
      if (data.store === "refused") notify(translate("refused"), false, true);
      if (data.store === "open") dismissNotice(translate("refused"));
      if (data.errorKey || data.errorName) fail(data);
      if (data.loaded === "game") resolve(void loadedParts.add("game"));
      // Only now, so that the engine is fetched once and not twice.
      if (data.loaded === "all") registerServiceWorker().catch(() => {});
    };
  });
  updateProgress(0);
  started.catch(showError).finally(() => {
    updateProgress(1);
    showProgress(null);
  });

  return {
    started,
    isReadyFor: (query) => loadedParts.has(enginePartFor(query)),
    async ask(request) {
      await started;
      const id = ++lastId;
      /** @type {WorkerMessage} */
      const message = await new Promise((resolve) => {
        pending.set(id, resolve);
        worker.postMessage({ id, request });
      });
      pending.delete(id);
      if (!message.response) throw toError(message);
      loadedParts.add(enginePartFor(new URLSearchParams(request.query)));
      return JSON.parse(message.response);
    },
  };
}

/**
 * Registers the service worker that makes the site work offline, and offers any update. A new version waits until the
 * player accepts it, so that no page runs on the files of two versions.
 */
async function registerServiceWorker() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("offline.js");
  const offerUpdate = () => {
    const newWorker = registration.waiting;
    if (!newWorker || !workers.controller) return;
    workers.addEventListener("controllerchange", () => location.reload());
    notify(translate("update"), () => newWorker.postMessage("take over"));
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  registration.active?.postMessage("refill");
  watchInstall();
  offerUpdate();
}
