// What the page says beside its screen: a notice, that it is busy, and what a screen reader is told.

import { cue } from "./fit.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(part("words").textContent ?? "");
const text = /** @type {HTMLElement} */ (part("notice").firstElementChild);
let stays = false;
let busyTimer = 0;

/** It is not read from `lang`, which a translator changes. */
export const language = () => document.documentElement.dataset.language ?? "";

/** @param {string} key */
export const word = (key) => words[language()][key];

/** A failure whose cause is known. Its message is a key of the document's words. */
export class Trouble extends Error {}

/** @param {unknown} error Whatever it is, the page is free again. */
export function report(error) {
  setBusy(null);
  if (error instanceof Trouble) return notify(word(error.message), !["full", "unreadable"].includes(error.message));
  console.error(error);
  notify(word("fault").replace("{fault}", error instanceof Error ? error.name : "Error"), true);
}

/**
 * @param {string} message
 * @param {boolean | (() => void)} [reload] Whether to offer a reload, or what to do for one.
 * @param {boolean} [lasting] Whether it stays until it is dismissed.
 */
export function notify(message, reload = false, lasting = false) {
  stays = lasting;
  text.textContent = message;
  part("reload").textContent = reload ? word("reload") : "";
  part("reload").onclick = typeof reload === "function" ? reload : () => location.reload();
  /** @type {HTMLElement} */ (part("dismiss").lastElementChild).textContent = word("close");
  // A popup would cover it.
  document.querySelector("dialog")?.close();
  part("notice").hidden = false;
  cue();
}

/**
 * Shows a notice with one button, and resolves when that is tapped.
 * @param {string} message
 * @param {string} label
 * @returns {Promise<void>}
 */
export function awaitTap(message, label) {
  return new Promise((resolve) => {
    notify(message, () => resolve(dismiss(message)));
    part("reload").textContent = label;
  });
}

/** @param {string} message It is taken away only if it is the one that shows. */
export function dismiss(message) {
  if (text.textContent === message) part("notice").hidden = true;
}

/** @param {number | null} progress Of the engine's download, from 0 to 1. */
export function showProgress(progress) {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  bar.hidden = progress === null;
  bar.value = progress ?? 1;
  bar.setAttribute("aria-label", word("waking"));
  part("busy").dataset.progress = progress?.toLocaleString(language(), { style: "percent" }) ?? "";
}

export function clearNotice() {
  if (!stays) part("notice").hidden = true;
}

export function startNotices() {
  part("dismiss").onclick = () => {
    part("notice").hidden = true;
  };
  if (text.textContent) notify(text.textContent);
}

/** @param {string | null} key The word to show if the wait lasts. */
export function setBusy(key) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  clearTimeout(busyTimer);
  if (part("busy").textContent) part("busy").textContent = "";
  if (!key) return main.removeAttribute("aria-busy");
  main.setAttribute("aria-busy", "true");
  busyTimer = setTimeout(() => part("busy").append(word(key)), 300);
}

/** @param {string} message */
export function say(message) {
  part("said").replaceChildren(message);
}
