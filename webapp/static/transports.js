// The two ways in which an ask reaches Python.

import { dismiss, notify, report, showProgress, Trouble, word } from "./notices.js";

const PATIENCE = 60_000; // milliseconds that the server may take
const STALLED = 20_000; // and that a download may stand still before the player is told

/** @returns {Transport} */
export function server() {
  return {
    started: Promise.resolve(),
    isReadyFor: () => true,
    async ask(ask) {
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(ask) };
      let status = 0;
      try {
        // An import of thousands of games takes longer than any tap.
        const response = await (ask.files?.length
          ? fetch("import", request)
          : fetch("ask", { ...request, signal: AbortSignal.timeout(PATIENCE) }));
        status = response.status;
        if (response.ok) return await response.json();
      } catch {
        // Told below, like any other answer that is not one.
      }
      throw new Trouble({ 403: "forbidden", 413: "oversized" }[status] ?? "server");
    },
  };
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
const isAnIphone = () => /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** @param {FromEngine} failure */
const errorOf = ({ trouble, fault }) => (trouble ? new Trouble(trouble) : Object.assign(new Error(), { name: fault }));

/** @param {URLSearchParams} query */
const partFor = (query) => (query.get("page") === "print" ? "paper" : "game");

/** @returns {Transport} */
export function engine() {
  /** @type {Map<number, (answer: FromEngine) => void>} */
  const waiting = new Map();
  const loaded = new Set();
  let asked = 0;
  let stalled = 0;

  /** @param {number} progress */
  function advance(progress) {
    clearTimeout(stalled);
    dismiss(word("stalled"));
    showProgress(progress < 1 || !loaded.size ? progress : null);
    if (progress < 1) stalled = setTimeout(() => notify(word("stalled"), true), STALLED);
  }

  const worker = new Worker("engine/engine.js", { type: "module", name: isAnIphone() ? "iPhone" : "" });
  /** @type {Promise<void>} */
  const started = new Promise((resolve, reject) => {
    /** @param {FromEngine} failure */
    const fail = (failure) => {
      worker.terminate();
      reject(errorOf(failure));
    };
    worker.onerror = () => loaded.size || fail({ trouble: "engine" });
    worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
      if (data.id) return waiting.get(data.id)?.(data);
      if (data.progress !== undefined) advance(data.progress);
      if (data.store === "refused") notify(word("refused"), false, true);
      if (data.store === "open") dismiss(word("refused"));
      if (data.trouble || data.fault) fail(data);
      if (data.loaded === "game") resolve(void loaded.add("game"));
      // Only now, so that the engine is fetched once and not twice.
      if (data.loaded === "all") keepOffline().catch(() => {});
    };
  });
  advance(0);
  started.catch(report).finally(() => {
    advance(1);
    showProgress(null);
  });

  return {
    started,
    isReadyFor: (query) => loaded.has(partFor(query)),
    async ask(ask) {
      await started;
      const id = ++asked;
      /** @type {FromEngine} */
      const answer = await new Promise((resolve) => {
        waiting.set(id, resolve);
        worker.postMessage({ id, ask });
      });
      waiting.delete(id);
      if (!answer.reply) throw errorOf(answer);
      loaded.add(partFor(new URLSearchParams(ask.query)));
      return JSON.parse(answer.reply);
    },
  };
}

/** A new version waits until the player takes it, so that no page runs on the files of two. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("offline.js");
  const offer = () => {
    const next = registration.waiting;
    if (!next || !workers.controller) return;
    workers.addEventListener("controllerchange", () => location.reload());
    notify(word("update"), () => next.postMessage("take over"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  registration.active?.postMessage("refill");
  watch();
  offer();
}
