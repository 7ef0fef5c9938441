// What the page says beside its screen: a notice, that it is busy, and what a screen reader is told.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(part("words").textContent ?? "");
const text = /** @type {HTMLElement} */ (part("notice").firstElementChild);
let stays = false;
let busyTimer = 0;

/** @param {string} key */
export function word(key) {
  const own = words[document.documentElement.lang];
  return own[key] ?? own.engine;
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
  // A sheet would cover it.
  document.querySelector("dialog")?.close();
  part("notice").hidden = false;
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
