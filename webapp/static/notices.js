// Shows messages beside the screen: notices, errors, the busy state, and announcements for screen readers.

import { updateScrollHints } from "./fit.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(byId("words").textContent ?? "");
const noticeText = /** @type {HTMLElement} */ (byId("notice").firstElementChild);
let isNoticeSticky = false;
let busyTimer = 0;

/** Returns the code of the page's language. It is not read from `lang`, which a browser's translator changes. */
export const language = () => document.documentElement.dataset.language ?? "";

/**
 * Returns the text that the document's words hold under a key, in the page's language.
 * @param {string} key
 */
export const translate = (key) => words[language()][key];

/** A failure whose cause is known. Its message is a key of the document's words. */
export class KnownError extends Error {}

/**
 * Shows an error as a notice. Whatever the error is, the page stops being busy.
 * @param {unknown} error
 */
export function showError(error) {
  setBusy(null);
  if (error instanceof KnownError)
    return notify(translate(error.message), !["full", "unreadable"].includes(error.message));
  console.error(error);
  notify(translate("fault").replace("{fault}", error instanceof Error ? error.name : "Error"), true);
}

/**
 * Shows a notice, and closes any popup.
 * @param {string} message
 * @param {boolean | (() => void)} [reload] Whether to offer a reload, or what to do for one.
 * @param {boolean} [isSticky] Whether it stays until it is dismissed.
 */
export function notify(message, reload = false, isSticky = false) {
  isNoticeSticky = isSticky;
  noticeText.textContent = message;
  byId("reload").textContent = reload ? translate("reload") : "";
  byId("reload").onclick = typeof reload === "function" ? reload : () => location.reload();
  /** @type {HTMLElement} */ (byId("dismiss").lastElementChild).textContent = translate("close");
  // A popup would cover it.
  document.querySelector("dialog")?.close();
  byId("notice").hidden = false;
  updateScrollHints();
}

/**
 * Shows a notice with one button, and resolves when that is tapped.
 * @param {string} message
 * @param {string} label
 * @returns {Promise<void>}
 */
export function waitForTap(message, label) {
  return new Promise((resolve) => {
    notify(message, () => resolve(dismissNotice(message)));
    byId("reload").textContent = label;
  });
}

/**
 * Hides the notice, but only if it shows this message.
 * @param {string} message
 */
export function dismissNotice(message) {
  if (noticeText.textContent === message) byId("notice").hidden = true;
}

/**
 * Shows the progress of the engine's download, from 0 to 1, or hides the bar if given null.
 * @param {number | null} progress
 */
export function showProgress(progress) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.hidden = progress === null;
  bar.value = progress ?? 1;
  bar.setAttribute("aria-label", translate("waking"));
  byId("busy").dataset.progress = progress?.toLocaleString(language(), { style: "percent" }) ?? "";
}

/** Hides the notice, unless it is one that stays until it is dismissed. */
export function clearNotice() {
  if (!isNoticeSticky) byId("notice").hidden = true;
}

/** Wires the notice's close button, and shows any notice that came with the document. */
export function initNotices() {
  byId("dismiss").onclick = () => {
    byId("notice").hidden = true;
  };
  if (noticeText.textContent) notify(noticeText.textContent);
}

/**
 * Marks the page as busy, or as idle if given null.
 * @param {string | null} key The key of the text to show if the wait lasts.
 */
export function setBusy(key) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  clearTimeout(busyTimer);
  if (byId("busy").textContent) byId("busy").textContent = "";
  if (!key) return main.removeAttribute("aria-busy");
  main.setAttribute("aria-busy", "true");
  busyTimer = setTimeout(() => byId("busy").append(translate(key)), 300);
}

/**
 * Has screen readers read a message out.
 * @param {string} message
 */
export function announce(message) {
  byId("said").replaceChildren(message);
}
