// Handles keyboard shortcuts, and guards against accidental double taps.

const DOUBLE_TAP_TIME = 350; // milliseconds
const DOUBLE_TAP_RADIUS = 28; // pixels from the first tap
const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
let timer = 0;
/** @type {MouseEvent | null} */
let firstTap = null;

/**
 * Covers the spot of a tap for a moment, since the next screen comes sooner than the second half of a double tap.
 * @param {MouseEvent} event
 */
export function shieldTapSpot(event) {
  if (!event.detail) return; // The click came from the keyboard.
  firstTap = event;
  const [left, top, side] = [
    event.clientX - DOUBLE_TAP_RADIUS,
    event.clientY - DOUBLE_TAP_RADIUS,
    2 * DOUBLE_TAP_RADIUS,
  ].map((length) => `${length}px`);
  Object.assign(shield.style, { left, top, width: side, height: side });
  document.body.append(shield);
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shield.hidden = true;
    document.body.append(shield);
  }, DOUBLE_TAP_TIME);
}

/**
 * Moves an active shield into a popup, since a popup rises over all else, and perhaps under the finger.
 * @param {HTMLDialogElement} popup
 */
export function raiseShieldOver(popup) {
  if (shield.hidden) return;
  popup.append(shield);
  popup.addEventListener("close", () => popup.contains(shield) && document.body.append(shield));
}

/**
 * Discards the second click of each double tap, by its time and place. On a busy processor, the shield may be gone
 * before a tap that was made on it is handled.
 */
export function ignoreSecondTaps() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (!firstTap || !event.detail || event.timeStamp - firstTap.timeStamp >= DOUBLE_TAP_TIME) return;
    if (
      Math.abs(event.clientX - firstTap.clientX) >= DOUBLE_TAP_RADIUS ||
      Math.abs(event.clientY - firstTap.clientY) >= DOUBLE_TAP_RADIUS
    )
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", ignore, true);
}

/** Makes each keyboard shortcut click its button. */
export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key === "Enter" && target.matches(".asking input")) return submitPopupField(event, target);
    const popup = document.querySelector("dialog");
    // The menu names the keys, so they work from it too.
    const isForPopup = popup?.open && (!popup.querySelector(".keyboard") || ["Enter", "Escape"].includes(event.key));
    if (event.repeat || isForPopup) return;
    const button = /** @type {HTMLElement | null} */ (buttonForKey(event, target));
    if (!button) return;
    event.preventDefault();
    popup?.close();
    button.click();
  });
}

/**
 * Clicks the submit button of the field in which Enter was pressed. Left to itself, the browser would press the popup's
 * first button, which closes it.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} field
 */
function submitPopupField(event, field) {
  event.preventDefault();
  const submitButton = field.closest(".asking")?.querySelector("button:not([type=button])");
  if (submitButton instanceof HTMLElement) submitButton.click();
}

/**
 * Returns the button that a key press stands for, or null.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} target
 */
function buttonForKey(event, target) {
  if (event.key === "Enter")
    return target.matches("a, button, summary") ? null : document.querySelector("[data-default]");
  if (event.key === "Escape") return document.querySelector('[data-choice="no"]');
  if (target.matches("input:not([type=checkbox], [type=radio])")) return null;
  // Digits are read by the key's position, since a French keyboard has its digits under Shift.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? (event.key === "Backspace" ? "erase" : event.key.toLowerCase());
  return document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"], [data-press="${CSS.escape(key)}"]`);
}
