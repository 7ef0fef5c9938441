// Sending an ask, and putting its reply on the page, or what stands in for it until the engine has come.

import { readyMade, setupSteps } from "./early.js";
import { EarlySetup } from "./early-setup.js";
import { noteEdits, restoreDrafts } from "./fields.js";
import { handOver } from "./files.js";
import { fillIn } from "./fills.js";
import { remember, remembered } from "./memory.js";
import { clearNotice, language, notify, report, setBusy } from "./notices.js";
import { bringBack, main, showPopup, showScreen } from "./screen.js";
import { engine, server } from "./transports.js";

const root = document.documentElement;
export const isSite = root.dataset.host === "site";
export const transport = isSite ? engine() : server();
// The server's key stays after the #, which is never sent, so that a bookmark outlives the cookie.
const key = isSite ? "" : (/[?&#](key=[\w-]+)/.exec(location.href)?.[1] ?? "");
let latest = 0; // a reply to an earlier ask than this one is not shown
export let address = location.search; // of the screen
let shown = ""; // the HTML of the screen, as it came
export let isOnlyLooking = false; // The ask under way changes nothing, so a tap may take its place.
addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.closest(".figures, .join")) fillParts("[data-fill]");
});
/** @type {EarlySetup | null} */
export let earlySetup = null;

/** @typedef {"push" | "replace" | "quiet"} Way How a screen enters the history; a quiet one was not tapped for. */

/**
 * @param {string} search
 * @param {Way} way
 */
export function enter(search, way) {
  history[way === "push" ? "pushState" : "replaceState"](null, "", key ? `${search}#${key}` : search);
  address = location.search;
}

/**
 * @param {URLSearchParams} query
 * @param {Way} way
 * @param {boolean} [acts]
 * @param {Ask["files"]} [files]
 */
export async function send(query, way, acts = false, files = []) {
  const number = ++latest;
  const isCurrent = () => number === latest;
  const isReady = transport.isReadyFor(query);
  earlySetup = null;
  isOnlyLooking = isReady && !acts;
  if (way !== "quiet") setBusy(isReady ? "busy" : "waking");
  // Were the page closed now, the position that it last showed might no longer be the true one.
  if (isSite && acts && main().dataset.turn) remember("position", JSON.stringify({ address, resumable: true }));
  try {
    if (!isReady && !acts) return await showEarly(query, way, isCurrent);
    const steps = !isReady && query.has("start") && (await setupSteps(query));
    if (steps && isCurrent()) return await setUpEarly(query, steps, isCurrent);
    /** @param {Reply} firstPart Of a screen whose rest takes long. */
    const showMeanwhile = (firstPart) => {
      show(firstPart, way);
      setBusy("busy");
      way = "quiet";
    };
    const reply = await ask(query, acts, isCurrent, files, showMeanwhile);
    if (!isCurrent()) return;
    show(reply, way);
    setBusy(null);
  } catch (error) {
    if (isCurrent()) report(error);
  }
}

/**
 * Python does long work a slice at a time. The ask is sent again for each, for as long as its reply is wanted.
 * @param {URLSearchParams} query
 * @param {boolean} acts
 * @param {() => boolean} isWanted
 * @param {Ask["files"]} [files]
 * @param {(reply: Reply) => void} [showMeanwhile]
 */
async function ask(query, acts, isWanted, files = [], showMeanwhile = undefined) {
  const languages = [remembered("language") ?? "", ...navigator.languages];
  const here = location.origin + location.pathname;
  const asked = { query: query.toString(), acts, languages, address: here, region: navigator.language, files };
  let reply = await transport.ask(asked);
  while (reply.again && isWanted()) {
    if (reply.screen) showMeanwhile?.(reply);
    reply = await transport.ask(asked);
  }
  return reply;
}

/** @param {string} selector */
export function fillParts(selector) {
  fillIn(selector, (query, isWanted) => ask(query, false, isWanted)).catch(report);
}

/**
 * Shows the ready-made screen, if there is one, until the engine gives its own.
 * @param {URLSearchParams} query
 * @param {Way} way
 * @param {() => boolean} isCurrent
 */
async function showEarly(query, way, isCurrent) {
  const answer = ask(query, false, isCurrent);
  const early = await Promise.race([
    readyMade(query),
    answer.then(
      () => null,
      () => new Promise(() => {}),
    ),
  ]);
  if (early?.screen && isCurrent()) {
    show({ ...early, screen: { ...early.screen, address: early.screen.address || `?${query}` } }, way, true);
    setBusy(null);
  }
  const reply = await answer;
  if (!isCurrent()) return;
  const redoEdits = early && noteEdits();
  show(reply, early ? "quiet" : way);
  redoEdits?.();
  setBusy(null);
}

/**
 * @param {URLSearchParams} query That starts the game.
 * @param {EarlyStep[]} steps
 * @param {() => boolean} isCurrent
 */
async function setUpEarly(query, steps, isCurrent) {
  const form = { look: main().className, parts: [...main().childNodes] };
  const setup = new EarlySetup(steps, transport.started);
  earlySetup = setup;
  shown = "";
  await transport.started;
  if (!isCurrent()) return;
  for (const choice of setup.handOver()) query.append("then", choice);
  let hasStarted = false;
  try {
    const reply = await ask(query, true, isCurrent);
    hasStarted = reply.screen !== null;
    if (isCurrent()) show(reply, "quiet");
  } finally {
    if (isCurrent()) {
      earlySetup = null;
      setBusy(null);
      if (hasStarted) setup.playHeldTap();
      else bringBack(form.look, form.parts); // A start that is refused loses nothing that was typed.
    }
  }
}

/**
 * @param {Reply} reply
 * @param {Way} way
 * @param {boolean} [isEarly] Then it leaves a notice alone, which may be about the engine.
 */
function show({ screen, popup, notice, file, language: code }, way, isEarly = false) {
  if (screen) {
    const isElsewhere = screen.address !== "" && screen.address !== location.search;
    if (isElsewhere) enter(screen.address, way);
    const { turn } = main().dataset;
    const isSame = language() === code && (screen.html === shown || screen.html.includes(`data-turn="${turn}"`));
    root.lang = root.dataset.language = code;
    if (way !== "quiet" && !isEarly) clearNotice();
    if (way !== "quiet" || !isSame)
      showScreen(screen, way === "quiet" ? "same" : isElsewhere || way === "replace" ? "new" : "next");
    restoreDrafts();
    if (!isEarly) fillParts("[data-fill=par]");
    shown = screen.html;
    address = location.search;
    document.title = screen.title;
    if (isSite && main().dataset.turn) keepPosition(screen);
  }
  if (popup) showPopup(popup);
  if (file)
    handOver(file).then((hasLeft) => (hasLeft && file.receipt ? confirmExport(file.receipt) : undefined), report);
  if (notice) notify(notice);
}

/** @param {string} receipt The screen is asked for again with it, since it tells of the last export. */
function confirmExport(receipt) {
  return send(new URLSearchParams(`${receipt}&${location.search.slice(1)}`), "push", true);
}

/** @param {ScreenOf} screen For inline/first-screen.js to show at once on the next visit. */
function keepPosition(screen) {
  remember("position", JSON.stringify({ ...screen, language: language(), version: root.dataset.version }));
}

/**
 * @param {string} search
 * @param {Way} way
 */
export function go(search, way) {
  const query = new URLSearchParams(search);
  const code = query.get("lang");
  if (code) remember("language", code);
  return send(query, way);
}
