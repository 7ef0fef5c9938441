// Links and forms into asks, and replies onto the page. It knows no rule and no sentence.

import { listenToFields, restoreDrafts } from "./fields.js";
import { handOver, share, uploads } from "./files.js";
import { listenToKeys, shieldFrom } from "./hands.js";
import { remember, remembered } from "./memory.js";
import { clearNotice, notify, setBusy, startNotices, word } from "./notices.js";
import { fitStory, main, showScreen, showSheet, stayAwake } from "./screen.js";
import { engine, readyMade, server } from "./transports.js";

const root = document.documentElement;
const isSite = root.dataset.host === "site";
const transport = isSite ? engine() : server();
// The server's key stays after the #, which is never sent, so that a bookmark outlives the cookie.
const key = isSite ? "" : (/[?&#](key=[\w-]+)/.exec(location.href)?.[1] ?? "");
let latest = 0; // a reply to an earlier ask than this one is not shown
let address = ""; // of the screen
let shown = ""; // the HTML of the screen, as it came
let edits = 0; // how often a field has been changed

/** @typedef {"push" | "replace" | "quiet"} Way How a screen enters the history; a quiet one was not tapped for. */

/**
 * @param {string} search
 * @param {Way} way
 */
function enter(search, way) {
  history[way === "push" ? "pushState" : "replaceState"](null, "", key ? `${search}#${key}` : search);
}

/**
 * @param {URLSearchParams} query
 * @param {Way} way
 * @param {boolean} [acts]
 * @param {Ask["files"]} [files]
 */
async function send(query, way, acts = false, files = []) {
  const number = ++latest;
  const isCurrent = () => number === latest;
  const languages = [remembered("language") ?? "", ...navigator.languages];
  const here = location.origin + location.pathname;
  const ask = { query: query.toString(), acts, languages, address: here, region: navigator.language, files };
  const isReady = transport.isReadyFor(query);
  if (way !== "quiet") setBusy(isReady ? "busy" : "waking");
  // Were the page closed now, the position that it last showed might no longer be the true one.
  if (isSite && acts && main().dataset.turn) remember("position", JSON.stringify({ address, resumable: true }));
  let answered = false;
  let early = "";
  const editsBefore = edits;
  if (!isReady) {
    readyMade(query, acts, query.get("lang") ?? root.lang).then((reply) => {
      if (!reply?.screen || answered || !isCurrent()) return;
      early = reply.screen.html;
      show(reply, way);
      setBusy(acts ? "waking" : null);
    });
  }
  try {
    const reply = await transport.ask(ask);
    answered = true;
    // A form that is already there may hold what the player has picked since.
    const isFilledIn = early !== "" && !acts && edits > editsBefore;
    if (isCurrent() && reply.screen?.html !== early && !isFilledIn) show(reply, way);
  } catch (error) {
    if (isCurrent()) notify(word(/** @type {Error} */ (error).message), true);
  }
  if (isCurrent()) setBusy(null);
}

/**
 * @param {Reply} reply
 * @param {Way} way
 */
function show({ screen, sheet, notice, file, language }, way) {
  if (screen) {
    const isElsewhere = screen.address !== "" && screen.address !== location.search;
    if (isElsewhere) enter(screen.address, way);
    const { turn } = main().dataset;
    const isSame = root.lang === language && (screen.html === shown || screen.html.includes(`data-turn="${turn}"`));
    root.lang = language;
    if (way !== "quiet") clearNotice();
    if (way !== "quiet" || !isSame)
      showScreen(screen, way === "quiet" ? "same" : isElsewhere || way === "replace" ? "new" : "next");
    restoreDrafts();
    shown = screen.html;
    address = location.search;
    document.title = screen.title;
    if (isSite && main().dataset.turn) keepPosition(screen);
  }
  if (sheet) showSheet(sheet);
  if (file) handOver(file).then((hasLeft) => (hasLeft && file.receipt ? confirmExport(file.receipt) : undefined));
  if (notice) notify(notice);
}

/** @param {string} receipt The screen is asked for again with it, since it tells of the last export. */
function confirmExport(receipt) {
  return send(new URLSearchParams(`${receipt}&${location.search.slice(1)}`), "push", true);
}

/** @param {ScreenOf} screen For inline/first-screen.js to show at once on the next visit. */
function keepPosition(screen) {
  remember("position", JSON.stringify({ ...screen, language: root.lang, version: root.dataset.version }));
}

/**
 * @param {string} search
 * @param {Way} way
 */
function go(search, way) {
  const query = new URLSearchParams(search);
  const language = query.get("lang");
  if (language) remember("language", language);
  return send(query, way);
}

/** @param {FormData} fields */
function queryOf(fields) {
  return new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
}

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
  } catch {
    notify(word("unreadable"));
  }
}

/** @param {boolean} isPromised Whether the browser has promised not to erase the games. */
function markKept(isPromised) {
  root.toggleAttribute("data-kept", isPromised);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  if (event.submitter?.getAttribute("formmethod") === "dialog") return;
  event.preventDefault();
  if (!main().hasAttribute("aria-busy")) submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a")?.getAttribute("href");
  if (target.closest("[data-share]")) share();
  if (target instanceof HTMLButtonElement && "sends" in target.dataset && target.form) {
    const query = queryOf(new FormData(target.form));
    query.set(target.name, target.value);
    send(query, "push");
  }
  if (target.closest("[data-choice]:not(.undo, .redo), [name=look], .main, dialog .close, a")) shieldFrom(event);
  if (link?.startsWith("?") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    // The bare address leads to the last game, and Back must lead here.
    if (!location.search) enter("?page=home", "replace");
    go(link, "push");
  }
}

/** With a sheet open, Back only closes it. */
function onBack() {
  const sheet = document.querySelector("dialog");
  if (!sheet?.open) return void go(location.search, "replace");
  sheet.close();
  enter(address, "push");
}

/** Another tab or the terminal may have played meanwhile. */
function refresh() {
  const isIdle = !main().hasAttribute("aria-busy") && !document.hidden;
  if (isIdle && main().dataset.turn && transport.isReadyFor(new URLSearchParams())) go(location.search, "quiet");
  stayAwake();
}

/** @param {SubmitEvent} [tap] One made before this script came. */
export function start(tap) {
  startNotices();
  listenToKeys();
  listenToFields();
  addEventListener("submit", onSubmit);
  addEventListener("click", onClick);
  addEventListener("popstate", onBack);
  addEventListener("input", () => edits++);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) target.form?.requestSubmit();
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  addEventListener("resize", fitStory);
  document.fonts.addEventListener("loadingdone", fitStory);
  fitStory();
  if (isSite) navigator.storage?.persisted?.().then(markKept, () => {});
  stayAwake();
  root.dataset.started = "";

  const language = new URLSearchParams(location.search).get("lang");
  if (language) remember("language", language);
  if (root.dataset.address) enter(root.dataset.address, "replace");
  address = location.search;
  if (tap) submit(/** @type {HTMLFormElement} */ (tap.target), tap.submitter);
  else if (isSite) go(location.search, main().hasAttribute("aria-busy") ? "replace" : "quiet");
  else if ((remembered("language") ?? root.lang) !== root.lang) go(location.search, "replace");
}
