// Putting a screen or a popup on the page.

import { cue, fit } from "./fit.js";
import { shieldOver } from "./hands.js";
import { recall } from "./memory.js";
import { copyAttributes, morph } from "./morph.js";
import { say } from "./notices.js";
import { places, slideFrom } from "./slides.js";

export const main = () => /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {Map<string, HTMLImageElement>} A picture that is held comes back with no flicker. */
const held = new Map();
/** @type {Promise<WakeLockSentinel | null> | null} */
let awake = null;

/** @param {string} html */
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * @param {ScreenOf} screen
 * @param {"new" | "next" | "same"} step Another place, the next state of this one, or this one brought up to date.
 */
export function showScreen(screen, step) {
  const [old, next] = [main(), parsed(screen.html)];
  const before = step !== "new" && "turn" in old.dataset && "turn" in next.dataset ? places(old) : null;
  const stays = before || (step === "same" && old.className === next.className);
  const isOver = !old.querySelector(".outcome") && next.querySelector(".outcome");
  const focused = document.activeElement;
  const hadFocus = old.contains(focused);
  copyAttributes(next, old);
  if (stays) morph(old, next);
  else old.replaceChildren(...next.childNodes);
  recall(old);
  fit();
  if (!stays || isOver || (step === "next" && old.querySelector(".panel"))) scrollTo(0, 0);
  else if (before && step === "next") turnToQuestion();
  if (step !== "same" || (hadFocus && !focused?.isConnected))
    focusFor(step === "new" ? null : focused)?.focus({ preventScroll: true });
  if (before) slideFrom(before, old);
  say(screen.said);
  stayAwake();
  for (const picture of old.querySelectorAll("img")) {
    const source = picture.getAttribute("src") ?? "";
    if (source.startsWith("art/") && !held.has(source)) held.set(source, Object.assign(new Image(), { src: source }));
  }
}

/**
 * Puts back a screen that was taken away, with its fields as they were.
 * @param {string} look
 * @param {Node[]} parts
 */
export function bringBack(look, parts) {
  copyAttributes(Object.assign(document.createElement("main"), { className: look }), main());
  main().replaceChildren(...parts);
  fit();
}

/** On a screen that scrolls, the new question must not stay above the window. */
function turnToQuestion() {
  const question = scrollY > 0 && main().querySelector(".side h2");
  if (question && question.getBoundingClientRect().top < 0) question.scrollIntoView();
}

/**
 * The twin of the button that had the focus, if it may be pressed again; else what comes next.
 * @param {Element | null} focused
 * @returns {HTMLElement | null}
 */
function focusFor(focused) {
  const again = focused?.matches(":focus-visible, .undo, .redo") && focused.getAttribute("data-choice");
  const twin = again && main().querySelector(`.round[data-choice="${CSS.escape(again)}"]`);
  const parts = focused && "turn" in main().dataset ? [".panel button", "[data-default]", ".question"] : [];
  const next = parts.map((part) => main().querySelector(part)).find(Boolean);
  return /** @type {HTMLElement | null} */ (twin || next || main().querySelector("h1"));
}

/** @param {string} html */
export function showPopup(html) {
  const dialog = /** @type {HTMLDialogElement} */ (parsed(html));
  const open = document.querySelector("dialog");
  open?.close();
  open?.remove();
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  main().append(dialog);
  recall(dialog);
  dialog.showModal();
  shieldOver(dialog);
  /** @type {HTMLElement | null} */ (dialog.querySelector("button.strong"))?.focus({ preventScroll: true });
  cue();
}

/** While a game is under way. The browser lets go whenever the page is hidden, and has no lock over plain HTTP. */
export async function stayAwake() {
  const isWanted = Boolean(main().dataset.waiting) && !document.hidden;
  if (isWanted && !awake) {
    const asked = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    const forget = () => {
      if (awake === asked) awake = null;
    };
    awake = asked;
    const lock = await asked;
    if (lock) lock.onrelease = forget;
    else forget();
  } else if (!isWanted && awake) {
    awake.then((lock) => lock?.release());
    awake = null;
  }
}
