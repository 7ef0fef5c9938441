// Links and forms into asks. It knows no rule and no sentence.

import { address, earlySetup, enter, fillParts, go, isOnlyLooking, isSite, send, transport } from "./asks.js";
import { listenToFields, queryOf } from "./fields.js";
import { handOverKit, isInstalled, share, uploads } from "./files.js";
import { keepFitting } from "./fit.js";
import { ignoreSecondTaps, listenToKeys, shieldFrom } from "./hands.js";
import { recall, remember, remembered, rememberOptions } from "./memory.js";
import { language, report, startNotices } from "./notices.js";
import { main, stayAwake } from "./screen.js";

const root = document.documentElement;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function submit(form, button) {
  const query = queryOf(new FormData(form, button));
  // So that Back returns to the form as it was filled in.
  if ("comesBack" in form.dataset) enter(`?${queryOf(new FormData(form))}`, "replace");
  const acts = (button?.getAttribute("formmethod") ?? form.method) === "post";
  if (isSite && query.has("start")) navigator.storage?.persist?.().then(markKept, () => {});
  try {
    const picker = /** @type {HTMLInputElement | null} */ (form.querySelector("[type=file]"));
    // Back from a game must not land on a button that starts another.
    await send(query, query.has("start") ? "replace" : "push", acts, picker ? await uploads(picker) : []);
  } catch (error) {
    report(error);
  }
}

/** @param {boolean} isPromised Whether the browser has promised not to erase the games. */
function markKept(isPromised) {
  root.toggleAttribute("data-kept", isPromised || isInstalled);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  if (event.submitter?.getAttribute("formmethod") === "dialog") return;
  event.preventDefault();
  if (earlySetup) earlySetup.tap(/** @type {HTMLButtonElement} */ (event.submitter));
  else if (isOnlyLooking || !main().hasAttribute("aria-busy"))
    submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a")?.getAttribute("href");
  const sharer = target.closest("[data-share]");
  if (sharer) share(sharer);
  const sender = target.closest("[data-sends]");
  if (sender instanceof HTMLButtonElement && sender.form) {
    const query = queryOf(new FormData(sender.form));
    query.set(sender.name, sender.value);
    send(query, "push", sender.dataset.sends === "post");
  }
  if (target.closest("[data-choice]:not(.undo, .redo), [name=look], .main, dialog .close, a")) shieldFrom(event);
  if (link?.startsWith("kits/") && isInstalled) {
    event.preventDefault();
    handOverKit(link).catch(report);
  }
  if (link?.startsWith("?") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    // The bare address leads to the last game, and Back must lead here.
    if (!location.search) enter("?page=home", "replace");
    go(link, "push");
  }
}

/** With a popup open, Back only closes it. */
function onBack() {
  const popup = document.querySelector("dialog");
  if (!popup?.open) return void go(location.search, "replace");
  popup.close();
  enter(address, "push");
}

/** Asks for the screen again, since another tab or the terminal may have played meanwhile. */
function refresh() {
  const isIdle = !main().hasAttribute("aria-busy") && !document.hidden;
  if (isIdle && main().dataset.turn && transport.isReadyFor(new URLSearchParams())) go(location.search, "quiet");
  stayAwake();
}

/** @param {SubmitEvent} [tap] One made before this script came. */
export function start(tap) {
  startNotices();
  listenToKeys();
  ignoreSecondTaps();
  rememberOptions();
  listenToFields();
  addEventListener("submit", onSubmit);
  addEventListener("click", onClick);
  addEventListener("popstate", onBack);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) target.form?.requestSubmit();
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  recall(main());
  keepFitting();
  if (isSite) navigator.storage?.persisted?.().then(markKept, () => {});
  stayAwake();
  root.dataset.started = "";

  const code = new URLSearchParams(location.search).get("lang");
  if (code) remember("language", code);
  if (root.dataset.address) enter(root.dataset.address, "replace");
  if (tap) submit(/** @type {HTMLFormElement} */ (tap.target), tap.submitter);
  else if (isSite) go(location.search, main().hasAttribute("aria-busy") ? "replace" : "quiet");
  else if ((remembered("language") ?? language()) !== language()) go(location.search, "replace");
  else fillParts("[data-fill=par]");
}
