// Has Python fill in parts of a screen after it is shown: those that take long, and those that depend on a field.

import { toQuery } from "./fields.js";

/** @typedef {(query: URLSearchParams, isWanted: () => boolean) => Promise<AppResponse>} ResponseFetcher */

/** @type {WeakMap<Element, string>} The last query of each output. A response to any other is stale. */
const latestQueries = new WeakMap();
/** @type {WeakSet<Element>} */
const pending = new WeakSet();

/**
 * Requests the text of one <output>, and shows it. One request runs at a time, so that quick typing queues no work.
 * @param {HTMLOutputElement} output
 * @param {ResponseFetcher} fetchResponse
 */
async function fillOutput(output, fetchResponse) {
  const query = toQuery(new FormData(output.form ?? undefined));
  query.append("fill", output.dataset.fill ?? "");
  latestQueries.set(output, `${query}`);
  if (pending.has(output)) return;
  pending.add(output);
  try {
    for (let sentQuery = ""; sentQuery !== latestQueries.get(output); ) {
      sentQuery = latestQueries.get(output) ?? "";
      const isWanted = () => sentQuery === latestQueries.get(output) && output.isConnected;
      const response = await fetchResponse(new URLSearchParams(sentQuery), isWanted);
      if (isWanted()) output.textContent = response.part || response.notice;
    }
  } finally {
    pending.delete(output);
  }
}

/**
 * Fills in each of the screen's <output> elements that matches the selector.
 * @param {string} selector
 * @param {ResponseFetcher} fetchResponse
 */
export function fillOutputs(selector, fetchResponse) {
  const outputs = /** @type {NodeListOf<HTMLOutputElement>} */ (document.querySelectorAll(`main output${selector}`));
  return Promise.all([...outputs].map((output) => fillOutput(output, fetchResponse)));
}
