// The two ways in which an ask reaches Python, and the screens that need neither.

import { notify, word } from "./notices.js";

const PATIENCE = 60_000; // milliseconds that the server may take
const SLOW_START = 20_000;

/** @returns {Transport} */
export function server() {
  return {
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
      throw new Error({ 403: "forbidden", 413: "oversized" }[status] ?? "server");
    },
  };
}

/** @returns {Transport} */
export function engine() {
  /** @type {Map<number, {resolve(reply: Reply): void, reject(error: Error): void}>} */
  const waiting = new Map();
  const loaded = new Set();
  let asked = 0;
  let hasFailed = false;
  const slow = setTimeout(() => notify(word("slow"), true), SLOW_START);

  function fail() {
    hasFailed = true;
    clearTimeout(slow);
    notify(word("engine"), true);
    for (const { reject } of waiting.values()) reject(new Error("engine"));
    waiting.clear();
  }

  const worker = new Worker("engine/engine.js", { type: "module" });
  worker.onerror = () => loaded.size || fail();
  worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    clearTimeout(slow);
    if (data.trouble === "engine") return fail();
    if (data.id) {
      if (data.reply) waiting.get(data.id)?.resolve(JSON.parse(data.reply));
      else waiting.get(data.id)?.reject(new Error(data.trouble));
      waiting.delete(data.id);
      return;
    }
    loaded.add(data.loaded);
    if (data.trouble) notify(word(data.trouble), false, true);
    // Only now, so that the engine is fetched once and not twice.
    if (data.loaded === "game") keepOffline().catch(() => {});
  };

  return {
    isReadyFor: (query) => loaded.has(query.get("page") === "print" ? "paper" : "game"),
    ask: (ask) =>
      new Promise((resolve, reject) => {
        if (hasFailed) return reject(new Error("engine"));
        waiting.set(++asked, { resolve, reject });
        worker.postMessage({ id: asked, ask });
      }),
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
  watch();
  offer();
}

/**
 * The screen that site/build.py made for this ask, if it did.
 * @param {URLSearchParams} query
 * @param {boolean} acts
 * @param {string} language
 * @returns {Promise<Reply | null>}
 */
export async function readyMade(query, acts, language) {
  const isBare = [...query.keys()].every((name) => name === "page" || name === "lang");
  // A link that is pasted as the seed has a level of its own, which only the engine can read.
  const start = query.get("seed")?.includes("?") ? "" : `start-${query.get("mode")}-${query.get("difficulty")}`;
  const name = acts ? start : isBare ? query.get("page") : "";
  const home = document.getElementById(`home-${language}`);
  if (!home || !name) return null;
  if (name === "home") {
    const screen = { html: home.innerHTML, title: "Maurice", address: "?page=home", said: "", resumable: false };
    return { screen, sheet: "", notice: "", file: null, language };
  }
  const { screens, letter } = document.documentElement.dataset;
  if (!screens?.split(" ").includes(name)) return null;
  const region = navigator.language.split("-").slice(1);
  const isOnLetter = name === "print" && region.some((tag) => letter?.split(" ").includes(tag.toUpperCase()));
  return fetch(`screens/${language}/${name}${isOnLetter ? "-letter" : ""}.json`)
    .then((response) => response.json())
    .catch(() => null);
}
