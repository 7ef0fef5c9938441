// Sends requests to Python and shows the responses, or a prebuilt screen until the engine has loaded.

import { prebuiltResponse, setupSteps } from "./early.js";
import { EarlySetup } from "./early-setup.js";
import { captureEdits, restoreDrafts } from "./fields.js";
import { saveResponseFile } from "./files.js";
import { clearNotice, language, notify, setBusy, showError } from "./notices.js";
import { fillOutputs } from "./outputs.js";
import { storedValue, storeValue } from "./preferences.js";
import { main, restoreScreen, showPopup, showScreen } from "./screen.js";
import { serverTransport, workerTransport } from "./transports.js";

const root = document.documentElement;
export const isSite = root.dataset.host === "site";
export const transport = isSite ? workerTransport() : serverTransport();
// The server's key stays after the #, which is never sent, so that a bookmark outlives the cookie.
const serverKey = isSite ? "" : (/[?&#](key=[\w-]+)/.exec(location.href)?.[1] ?? "");
let latestRequestId = 0; // The response to any earlier request is not shown.
export let screenAddress = location.search;
let shownHtml = ""; // The screen's HTML, as it was received.
export let isReadOnlyRequest = false; // The request under way changes nothing, so a tap may take its place.
addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.closest(".figures, .join")) fillParts("[data-fill]");
});
/** @type {EarlySetup | null} */
export let earlySetup = null;

/**
 * How a screen enters the browser's history. "quiet" is for an update that the player did not tap for.
 * @typedef {"push" | "replace" | "quiet"} HistoryMode
 */

/**
 * Puts a query string in the address bar, as a new history entry or in place of the current one.
 * @param {string} search
 * @param {HistoryMode} historyMode
 */
export function updateHistory(search, historyMode) {
  history[historyMode === "push" ? "pushState" : "replaceState"](
    null,
    "",
    serverKey ? `${search}#${serverKey}` : search,
  );
  screenAddress = location.search;
}

/**
 * Sends a request and shows its response, unless a later request has been sent meanwhile.
 * @param {URLSearchParams} query
 * @param {HistoryMode} historyMode
 * @param {boolean} [changesState]
 * @param {AppRequest["files"]} [files]
 */
export async function send(query, historyMode, changesState = false, files = []) {
  const requestId = ++latestRequestId;
  const isCurrent = () => requestId === latestRequestId;
  const isReady = transport.isReadyFor(query);
  earlySetup = null;
  isReadOnlyRequest = isReady && !changesState;
  if (historyMode !== "quiet") setBusy(isReady ? "busy" : "waking");
  // Were the page closed now, the position that it last showed might no longer be the true one.
  if (isSite && changesState && main().dataset.turn)
    storeValue("position", JSON.stringify({ address: screenAddress, resumable: true }));
  try {
    if (!isReady && !changesState) return await showPrebuiltFirst(query, historyMode, isCurrent);
    const steps = !isReady && query.has("start") && (await setupSteps(query));
    if (steps && isCurrent()) return await runEarlySetup(query, steps, isCurrent);
    /**
     * Shows the first part of a screen whose rest takes long.
     * @param {AppResponse} partial
     */
    const showPartial = (partial) => {
      showResponse(partial, historyMode);
      setBusy("busy");
      historyMode = "quiet";
    };
    const response = await fetchResponse(query, changesState, isCurrent, files, showPartial);
    if (!isCurrent()) return;
    showResponse(response, historyMode);
    setBusy(null);
  } catch (error) {
    if (isCurrent()) showError(error);
  }
}

/**
 * Returns Python's response to a query. Python does long work a slice at a time, so the request is sent again for each
 * slice, for as long as its response is wanted.
 * @param {URLSearchParams} query
 * @param {boolean} changesState
 * @param {() => boolean} isWanted
 * @param {AppRequest["files"]} [files]
 * @param {(partial: AppResponse) => void} [showPartial]
 */
async function fetchResponse(query, changesState, isWanted, files = [], showPartial = undefined) {
  const languages = [storedValue("language") ?? "", ...navigator.languages];
  const pageAddress = location.origin + location.pathname;
  const request = {
    query: query.toString(),
    acts: changesState,
    languages,
    address: pageAddress,
    region: navigator.language,
    files,
  };
  let response = await transport.ask(request);
  while (response.again && isWanted()) {
    if (response.screen) showPartial?.(response);
    response = await transport.ask(request);
  }
  return response;
}

/**
 * Has Python fill in the screen's <output> elements that match the selector.
 * @param {string} selector
 */
export function fillParts(selector) {
  fillOutputs(selector, (query, isWanted) => fetchResponse(query, false, isWanted)).catch(showError);
}

/**
 * Shows the prebuilt screen, if there is one, until the engine gives its own.
 * @param {URLSearchParams} query
 * @param {HistoryMode} historyMode
 * @param {() => boolean} isCurrent
 */
async function showPrebuiltFirst(query, historyMode, isCurrent) {
  const pending = fetchResponse(query, false, isCurrent);
  const prebuilt = await Promise.race([
    prebuiltResponse(query),
    pending.then(
      () => null,
      () => new Promise(() => {}),
    ),
  ]);
  if (prebuilt?.screen && isCurrent()) {
    showResponse(
      { ...prebuilt, screen: { ...prebuilt.screen, address: prebuilt.screen.address || `?${query}` } },
      historyMode,
      true,
    );
    setBusy(null);
  }
  const response = await pending;
  if (!isCurrent()) return;
  const restoreEdits = prebuilt && captureEdits();
  showResponse(response, prebuilt ? "quiet" : historyMode);
  restoreEdits?.();
  setBusy(null);
}

/**
 * Lets the player go through the setup while the engine loads, then starts the game with the choices made.
 * @param {URLSearchParams} query The query that starts the game.
 * @param {EarlyStep[]} steps
 * @param {() => boolean} isCurrent
 */
async function runEarlySetup(query, steps, isCurrent) {
  const form = { className: main().className, children: [...main().childNodes] };
  const setup = new EarlySetup(steps, transport.started);
  earlySetup = setup;
  shownHtml = "";
  await transport.started;
  if (!isCurrent()) return;
  for (const choice of setup.takeChoices()) query.append("then", choice);
  let hasStarted = false;
  try {
    const response = await fetchResponse(query, true, isCurrent);
    hasStarted = response.screen !== null;
    if (isCurrent()) showResponse(response, "quiet");
  } finally {
    if (isCurrent()) {
      earlySetup = null;
      setBusy(null);
      if (hasStarted) setup.replayPendingTap();
      else restoreScreen(form.className, form.children); // A start that is refused loses nothing that was typed.
    }
  }
}

/**
 * Applies a response to the page: its screen, popup, file and notice.
 * @param {AppResponse} response
 * @param {HistoryMode} historyMode
 * @param {boolean} [isPrebuilt] A prebuilt screen leaves the current notice alone, since that may be about the engine.
 */
function showResponse({ screen, popup, notice, file, language: languageCode }, historyMode, isPrebuilt = false) {
  if (screen) {
    const isNewAddress = screen.address !== "" && screen.address !== location.search;
    if (isNewAddress) updateHistory(screen.address, historyMode);
    const { turn } = main().dataset;
    const isSame =
      language() === languageCode && (screen.html === shownHtml || screen.html.includes(`data-turn="${turn}"`));
    root.lang = root.dataset.language = languageCode;
    if (historyMode !== "quiet" && !isPrebuilt) clearNotice();
    if (historyMode !== "quiet" || !isSame)
      showScreen(screen, historyMode === "quiet" ? "same" : isNewAddress || historyMode === "replace" ? "new" : "next");
    restoreDrafts();
    if (!isPrebuilt) fillParts("[data-fill=par]");
    shownHtml = screen.html;
    screenAddress = location.search;
    document.title = screen.title;
    if (isSite && main().dataset.turn) cachePosition(screen);
  }
  if (popup) showPopup(popup);
  if (file)
    saveResponseFile(file).then(
      (isSaved) => (isSaved && file.receipt ? confirmExport(file.receipt) : undefined),
      showError,
    );
  if (notice) notify(notice);
}

/**
 * Tells Python that an export was saved. The screen is requested again too, since it mentions the last export.
 * @param {string} receipt
 */
function confirmExport(receipt) {
  return send(new URLSearchParams(`${receipt}&${location.search.slice(1)}`), "push", true);
}

/**
 * Stores a game's screen, for inline/first-screen.js to show at once on the next visit.
 * @param {AppScreen} screen
 */
function cachePosition(screen) {
  storeValue("position", JSON.stringify({ ...screen, language: language(), version: root.dataset.version }));
}

/**
 * Shows the screen that a query string leads to, and remembers the language if it names one.
 * @param {string} search
 * @param {HistoryMode} historyMode
 */
export function navigate(search, historyMode) {
  const query = new URLSearchParams(search);
  const languageCode = query.get("lang");
  if (languageCode) storeValue("language", languageCode);
  return send(query, historyMode);
}
