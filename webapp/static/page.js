// The page's entry point, which turns links and forms into requests. It holds no game rule and no text for players.

import { listenToFields, toQuery } from "./fields.js";
import { isInstalled, readUploads, saveKit, shareText } from "./files.js";
import { watchLayout } from "./fit.js";
import { ignoreSecondTaps, listenToKeys, shieldTapSpot } from "./input.js";
import { initNotices, language, showError } from "./notices.js";
import { restoreFields, storedValue, storeFieldsOnChange, storeValue } from "./preferences.js";
import {
  earlySetup,
  fillParts,
  isReadOnlyRequest,
  isSite,
  navigate,
  screenAddress,
  send,
  transport,
  updateHistory,
} from "./requests.js";
import { main, updateWakeLock } from "./screen.js";

const root = document.documentElement;

/**
 * Sends a form as a request, with the files picked in it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  const query = toQuery(new FormData(form, button));
  // So that Back returns to the form as it was filled in.
  if ("comesBack" in form.dataset) updateHistory(`?${toQuery(new FormData(form))}`, "replace");
  const changesState = (button?.getAttribute("formmethod") ?? form.method) === "post";
  if (isSite && query.has("start")) navigator.storage?.persist?.().then(markPersistent, () => {});
  try {
    const picker = /** @type {HTMLInputElement | null} */ (form.querySelector("[type=file]"));
    // Back from a game must not land on a button that starts another.
    await send(query, query.has("start") ? "replace" : "push", changesState, picker ? await readUploads(picker) : []);
  } catch (error) {
    showError(error);
  }
}

/**
 * Marks the document if the saved games are safe from being erased by the browser.
 * @param {boolean} isPersistent Whether the browser has promised not to erase them.
 */
function markPersistent(isPersistent) {
  root.toggleAttribute("data-kept", isPersistent || isInstalled);
}

/**
 * Sends a submitted form, or passes its button to the early setup. It is ignored while a change is under way.
 * @param {SubmitEvent} event
 */
function onSubmit(event) {
  if (event.submitter?.getAttribute("formmethod") === "dialog") return;
  event.preventDefault();
  if (earlySetup) earlySetup.tap(/** @type {HTMLButtonElement} */ (event.submitter));
  else if (isReadOnlyRequest || !main().hasAttribute("aria-busy"))
    submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
}

/**
 * Handles a click on a link, a share button or a `data-sends` button, and guards against a double tap.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a")?.getAttribute("href");
  const shareButton = target.closest("[data-share]");
  if (shareButton) shareText(shareButton);
  const sendButton = target.closest("[data-sends]");
  if (sendButton instanceof HTMLButtonElement && sendButton.form) {
    const query = toQuery(new FormData(sendButton.form));
    query.set(sendButton.name, sendButton.value);
    send(query, "push", sendButton.dataset.sends === "post");
  }
  if (target.closest("[data-choice]:not(.undo, .redo), [name=look], .main, dialog .close, a")) shieldTapSpot(event);
  if (link?.startsWith("kits/") && isInstalled) {
    event.preventDefault();
    saveKit(link).catch(showError);
  }
  if (link?.startsWith("?") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    // The bare address leads to the last game, and Back must lead here.
    if (!location.search) updateHistory("?page=home", "replace");
    navigate(link, "push");
  }
}

/** Shows the screen that Back or Forward leads to. With a popup open, it only closes the popup. */
function onBack() {
  const popup = document.querySelector("dialog");
  if (!popup?.open) return void navigate(location.search, "replace");
  popup.close();
  updateHistory(screenAddress, "push");
}

/** Requests a game's screen again, since another tab or the terminal may have played meanwhile. */
function refresh() {
  const isIdle = !main().hasAttribute("aria-busy") && !document.hidden;
  if (isIdle && main().dataset.turn && transport.isReadyFor(new URLSearchParams())) navigate(location.search, "quiet");
  updateWakeLock();
}

/**
 * Installs the page's listeners, and sends the first request if one is needed.
 * @param {SubmitEvent} [pendingSubmit] A form that was submitted before this script had loaded.
 */
export function start(pendingSubmit) {
  initNotices();
  listenToKeys();
  ignoreSecondTaps();
  storeFieldsOnChange();
  listenToFields();
  addEventListener("submit", onSubmit);
  addEventListener("click", onClick);
  addEventListener("popstate", onBack);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) target.form?.requestSubmit();
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  restoreFields(main());
  watchLayout();
  if (isSite) navigator.storage?.persisted?.().then(markPersistent, () => {});
  updateWakeLock();
  root.dataset.started = "";

  const languageCode = new URLSearchParams(location.search).get("lang");
  if (languageCode) storeValue("language", languageCode);
  if (root.dataset.address) updateHistory(root.dataset.address, "replace");
  if (pendingSubmit) submit(/** @type {HTMLFormElement} */ (pendingSubmit.target), pendingSubmit.submitter);
  else if (isSite) navigate(location.search, main().hasAttribute("aria-busy") ? "replace" : "quiet");
  else if ((storedValue("language") ?? language()) !== language()) navigate(location.search, "replace");
  else fillParts("[data-fill=par]");
}
