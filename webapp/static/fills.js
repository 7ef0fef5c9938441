// The parts of a screen that Python fills in after it is shown: what takes long, and what follows a field.

import { queryOf } from "./fields.js";

/** @typedef {(query: URLSearchParams, isWanted: () => boolean) => Promise<Reply>} Asker */

/** @type {WeakMap<Element, string>} The last query of each part. An answer to another comes too late. */
const wanted = new WeakMap();
/** @type {WeakSet<Element>} */
const waiting = new WeakSet();

/**
 * One ask at a time, so that quick typing queues no work.
 * @param {HTMLOutputElement} part
 * @param {Asker} ask
 */
async function fill(part, ask) {
  const query = queryOf(new FormData(part.form ?? undefined));
  query.append("fill", part.dataset.fill ?? "");
  wanted.set(part, `${query}`);
  if (waiting.has(part)) return;
  waiting.add(part);
  try {
    for (let asked = ""; asked !== wanted.get(part); ) {
      asked = wanted.get(part) ?? "";
      const isWanted = () => asked === wanted.get(part) && part.isConnected;
      const reply = await ask(new URLSearchParams(asked), isWanted);
      if (isWanted()) part.textContent = reply.part || reply.notice;
    }
  } finally {
    waiting.delete(part);
  }
}

/**
 * @param {string} selector
 * @param {Asker} ask
 */
export function fillIn(selector, ask) {
  const parts = /** @type {NodeListOf<HTMLOutputElement>} */ (document.querySelectorAll(`main output${selector}`));
  return Promise.all([...parts].map((part) => fill(part, ask)));
}
