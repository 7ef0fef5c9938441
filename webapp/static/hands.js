// Keys, and fingers that tap twice.

const SECOND_TAP = 350; // milliseconds
const REACH = 28; // pixels from the first tap
const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
let timer = 0;
/** @type {MouseEvent | null} */
let firstTap = null;

/**
 * The next screen comes sooner than the second half of a double tap, so that spot is covered for a moment.
 * @param {MouseEvent} event
 */
export function shieldFrom(event) {
  if (!event.detail) return; // a key
  firstTap = event;
  const [left, top, side] = [event.clientX - REACH, event.clientY - REACH, 2 * REACH].map((length) => `${length}px`);
  Object.assign(shield.style, { left, top, width: side, height: side });
  document.body.append(shield);
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shield.hidden = true;
    document.body.append(shield);
  }, SECOND_TAP);
}

/** @param {HTMLDialogElement} popup It rises over all else, and perhaps under the finger. */
export function shieldOver(popup) {
  if (shield.hidden) return;
  popup.append(shield);
  popup.addEventListener("close", () => popup.contains(shield) && document.body.append(shield));
}

/** On a busy processor, the shield may be gone before a tap that was made under it is heard of. */
export function ignoreSecondTaps() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (!firstTap || !event.detail || event.timeStamp - firstTap.timeStamp >= SECOND_TAP) return;
    if (Math.abs(event.clientX - firstTap.clientX) >= REACH || Math.abs(event.clientY - firstTap.clientY) >= REACH)
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", ignore, true);
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key === "Enter" && target.matches(".asking input")) return answer(event, target);
    const popup = document.querySelector("dialog");
    // The menu names the keys, so they work from it too.
    const isForThePopup = popup?.open && (!popup.querySelector(".keyboard") || ["Enter", "Escape"].includes(event.key));
    if (event.repeat || isForThePopup) return;
    const button = /** @type {HTMLElement | null} */ (buttonFor(event, target));
    if (!button) return;
    event.preventDefault();
    popup?.close();
    button.click();
  });
}

/**
 * Left to itself, the browser would press the popup's first button, which closes it.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} field
 */
function answer(event, field) {
  event.preventDefault();
  const sender = field.closest(".asking")?.querySelector("button:not([type=button])");
  if (sender instanceof HTMLElement) sender.click();
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} target
 */
function buttonFor(event, target) {
  if (event.key === "Enter")
    return target.matches("a, button, summary") ? null : document.querySelector("[data-default]");
  if (event.key === "Escape") return document.querySelector('[data-choice="no"]');
  if (target.matches("input:not([type=checkbox], [type=radio])")) return null;
  // By the key's place, since a French keyboard has its digits under Shift.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? (event.key === "Backspace" ? "erase" : event.key.toLowerCase());
  return document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"], [data-press="${CSS.escape(key)}"]`);
}
