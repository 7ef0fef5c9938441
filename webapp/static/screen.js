// Puts a screen or a popup on the page, and manages the focus, the scrolling and the wake lock.

import { fitToWindow, updateScrollHints } from "./fit.js";
import { raiseShieldOver } from "./input.js";
import { copyAttributes, morph } from "./morph.js";
import { announce } from "./notices.js";
import { restoreFields } from "./preferences.js";
import { cardPositions, slideCards } from "./slides.js";

/** Returns the <main> element, which holds the screen. */
export const main = () => /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Map<string, HTMLImageElement>} An image that is kept here is shown again with no flicker. */
const imageCache = new Map();
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** @param {string} html */
function parseElement(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * Puts a screen in <main>, then updates the scrolling, the focus and the cards' animations.
 * @param {AppScreen} screen
 * @param {"new" | "next" | "same"} transition Another page, the next state of this one, or this one brought up to date.
 */
export function showScreen(screen, transition) {
  const [old, next] = [main(), parseElement(screen.html)];
  const oldPositions =
    transition !== "new" && "turn" in old.dataset && "turn" in next.dataset ? cardPositions(old) : null;
  const updatesInPlace = oldPositions || (transition === "same" && old.className === next.className);
  const hasJustEnded = !old.querySelector(".outcome") && next.querySelector(".outcome");
  const focused = document.activeElement;
  const hadFocus = old.contains(focused);
  copyAttributes(next, old);
  if (updatesInPlace) morph(old, next);
  else old.replaceChildren(...next.childNodes);
  restoreFields(old);
  fitToWindow();
  if (!updatesInPlace || hasJustEnded || (transition === "next" && old.querySelector(".panel"))) scrollTo(0, 0);
  else if (oldPositions && transition === "next") scrollToQuestion();
  if (transition !== "same" || (hadFocus && !focused?.isConnected))
    elementToFocus(transition === "new" ? null : focused)?.focus({ preventScroll: true });
  if (oldPositions) slideCards(oldPositions, old);
  announce(screen.said);
  updateWakeLock();
  for (const picture of old.querySelectorAll("img")) {
    const source = picture.getAttribute("src") ?? "";
    if (source.startsWith("art/") && !imageCache.has(source))
      imageCache.set(source, Object.assign(new Image(), { src: source }));
  }
}

/**
 * Puts back a screen that was taken away, with its fields as they were.
 * @param {string} className
 * @param {Node[]} children
 */
export function restoreScreen(className, children) {
  copyAttributes(Object.assign(document.createElement("main"), { className: className }), main());
  main().replaceChildren(...children);
  fitToWindow();
}

/** Scrolls the new question into view if it is above the window. */
function scrollToQuestion() {
  const question = scrollY > 0 && main().querySelector(".side h2");
  if (question && question.getBoundingClientRect().top < 0) question.scrollIntoView();
}

/**
 * Returns the element to focus on a new screen: the button that had the focus, if it may be pressed again, or else what
 * comes next.
 * @param {Element | null} focused
 * @returns {HTMLElement | null}
 */
function elementToFocus(focused) {
  const choice = focused?.matches(":focus-visible, .undo, .redo") && focused.getAttribute("data-choice");
  const sameButton = choice && main().querySelector(`.round[data-choice="${CSS.escape(choice)}"]`);
  const selectors = focused && "turn" in main().dataset ? [".panel button", "[data-default]", ".question"] : [];
  const next = selectors.map((selector) => main().querySelector(selector)).find(Boolean);
  return /** @type {HTMLElement | null} */ (sameButton || next || main().querySelector("h1"));
}

/**
 * Opens a modal dialog in place of any that is open.
 * @param {string} html
 */
export function showPopup(html) {
  const dialog = /** @type {HTMLDialogElement} */ (parseElement(html));
  const previous = document.querySelector("dialog");
  previous?.close();
  previous?.remove();
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  main().append(dialog);
  restoreFields(dialog);
  dialog.showModal();
  raiseShieldOver(dialog);
  /** @type {HTMLElement | null} */ (dialog.querySelector("button.strong"))?.focus({ preventScroll: true });
  updateScrollHints();
}

/**
 * Keeps the display awake while a game is under way, and lets it sleep otherwise. The browser releases the lock
 * whenever the page is hidden, and has none over plain HTTP.
 */
export async function updateWakeLock() {
  const isWanted = Boolean(main().dataset.waiting) && !document.hidden;
  if (isWanted && !wakeLock) {
    const request = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    const forget = () => {
      if (wakeLock === request) wakeLock = null;
    };
    wakeLock = request;
    const lock = await request;
    if (lock) lock.onrelease = forget;
    else forget();
  } else if (!isWanted && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}
