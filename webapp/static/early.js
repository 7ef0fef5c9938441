// Finds the prebuilt screens, which need no engine. site/early.py writes them; this only fills in a link's own values.

import { language } from "./notices.js";

const root = document.documentElement;
const DECK_CODE = /\w{6}-\w{6}-/; // A seed of this shape may be a deck's code, which has a level of its own.
/** @type {Map<string, Promise<any>>} */
const fileCache = new Map();

/**
 * Fetches a JSON file of prebuilt screens, and caches it. Gives nothing if there is no such file or the fetch fails.
 * @param {string} name
 * @param {string} languageCode
 */
function loadScreenFile(name, languageCode) {
  if (!root.dataset.screens?.split(" ").includes(name)) return null;
  const path = `screens/${languageCode}/${name}.json`;
  const load = () => fetch(path).then((response) => response.json());
  if (!fileCache.has(path)) fileCache.set(path, load());
  return fileCache.get(path)?.catch(() => void fileCache.delete(path));
}

/**
 * Returns the id of the ladder's level that a link or a form asks for, by any of its names or by its figures.
 * @param {URLSearchParams} query
 * @returns {string | undefined}
 */
function parseLevelId(query) {
  const columns = ["police", "values", "burials"];
  const hasFigures = !query.has("form") && columns.some((name) => query.has(name));
  const name = hasFigures ? columns.map((name) => query.getAll(name)).join("/") : query.get("difficulty");
  const levelIds = new Map(Object.entries(JSON.parse(root.dataset.levelIds ?? "{}")));
  const isNamed = query.has("level-name") && !query.has("form");
  return isNamed ? undefined : levelIds.get((name ?? "normal").toLowerCase());
}

/**
 * Returns the game that a link or a form asks for, if it is plainly one on the ladder. Any other gives null, and is for
 * Python to read.
 * @param {URLSearchParams} query
 */
async function parseGame(query, languageCode = language()) {
  const [level, mode] = [parseLevelId(query) ?? "", query.get("mode") ?? "dealt"];
  const isTruncated = query.has("begin") && !query.has("end");
  const isUnusual =
    /[?\ufffd]/.test(`${query.get("seed")}${query.get("deck")}`) || DECK_CODE.test(query.get("seed") ?? "");
  const isRepeated = ["seed", "deck", "mode", "difficulty"].some((name) => query.getAll(name).length > 1);
  /** @type {EarlyLevel | undefined} */
  const prebuilt =
    isTruncated || isUnusual || isRepeated ? undefined : await loadScreenFile(`level-${level}`, languageCode);
  const rules = query.getAll("house-rule").flatMap((names) => names.split(","));
  if (!prebuilt || rules.some((rule) => !prebuilt.rules.includes(rule))) return null;
  const isBrief = query.has("brief") && !["0", "false", "no"].includes(query.get("brief")?.toLowerCase() ?? "");
  return { prebuilt, level, mode, rules, isBrief };
}

/**
 * Returns the prebuilt setup steps of the game that a query starts, with the first one first, or null.
 * @param {URLSearchParams} query
 */
export async function setupSteps(query) {
  const game = await parseGame(query);
  if (!game || game.rules.length) return null; // The setup states the house rules, so it waits for the engine.
  return game.prebuilt.setups[`${game.mode}${game.isBrief ? " brief" : ""}`] ?? null;
}

/**
 * Returns a copy of a prebuilt screen, with the given values in its fields and only the given house rules.
 * @param {AppScreen} screen
 * @param {Record<string, string[]>} fields
 * @returns {AppScreen}
 */
function withFieldValues(screen, fields) {
  const template = Object.assign(document.createElement("template"), { innerHTML: screen.html });
  /** @param {string} selector */
  const selectAll = (selector) => /** @type {NodeListOf<HTMLElement>} */ (template.content.querySelectorAll(selector));
  for (const field of template.content.querySelectorAll("input")) {
    const values = fields[field.name];
    if (!values) continue;
    if (["radio", "checkbox"].includes(field.type)) field.defaultChecked = values.includes(field.value);
    else if (field.name !== "house-rule") field.defaultValue = values[0] ?? "";
    else if (!values.includes(field.value)) field.remove();
    const isSet = field.type === "text" ? field.defaultValue : field.defaultChecked;
    if (isSet) field.closest("details")?.setAttribute("open", "");
  }
  for (const item of selectAll("[data-rule]"))
    if (!fields["house-rule"].includes(item.dataset.rule ?? "")) item.remove();
  for (const element of selectAll("[data-seed]")) element.textContent = fields.seed[0];
  return { ...screen, html: template.innerHTML, address: "" };
}

/**
 * Returns the screen that offers a link's game, or the form that changes that game.
 * @param {URLSearchParams} query
 * @param {string} languageCode
 */
async function gameOfferScreen(query, languageCode) {
  const game = await parseGame(query, languageCode);
  if (!game) return null;
  const [seed, deck] = [query.get("seed")?.trim() ?? "", query.get("deck")?.trim() ?? ""];
  const { offers } = game.prebuilt;
  const offer = offers[`${game.mode} ${seed ? "seed" : deck ? "deck" : ""}`] ?? offers[game.mode];
  const screen = offer && (query.has("page") ? await loadScreenFile("new", languageCode) : offer);
  const brief = game.isBrief ? ["1"] : [];
  const chosen = query.has("page") && { difficulty: [game.level], mode: [game.mode], player: query.getAll("player") };
  return screen && withFieldValues(screen, { seed: [seed], deck: [deck], "house-rule": game.rules, brief, ...chosen });
}

/**
 * Returns the prebuilt screen that a query leads to, if there is one.
 * @param {URLSearchParams} query
 * @param {string} languageCode
 * @returns {Promise<AppScreen | null | undefined>}
 */
async function findScreen(query, languageCode) {
  const [names, page] = [[...query.keys()], query.get("page")];
  if (query.has("daily"))
    return names.every((name) => ["daily", "lang"].includes(name)) ? loadScreenFile("daily", languageCode) : null;
  if (names.some((name) => ["seed", "deck", "mode", "difficulty", "house-rule"].includes(name)))
    return !query.has("game") && (page ?? "new") === "new" ? gameOfferScreen(query, languageCode) : null;
  if (!page || names.some((name) => name !== "page" && name !== "lang")) return null;
  const home = document.getElementById(`home-${languageCode}`)?.innerHTML;
  if (page === "home" && home)
    return { html: home, title: "Maurice", address: "?page=home", said: "", resumable: false };
  const region = navigator.language.split("-").slice(1);
  const usesLetterPaper = region.some((tag) => root.dataset.letter?.split(" ").includes(tag.toUpperCase()));
  if (page === "new") loadScreenFile(`level-${parseLevelId(new URLSearchParams("difficulty=1"))}`, languageCode);
  return page.startsWith("level-") || page === "daily"
    ? null
    : loadScreenFile(page === "print" && usesLetterPaper ? "print-letter" : page, languageCode);
}

/**
 * Returns a response that holds the prebuilt screen for a query, or null if there is none.
 * @param {URLSearchParams} rawQuery
 * @returns {Promise<AppResponse | null>}
 */
export async function prebuiltResponse(rawQuery) {
  // Mail leaves a link's ampersands escaped.
  const query = new URLSearchParams([...rawQuery].map(([name, value]) => [name.replace(/^(amp;)+/, ""), value]));
  const languageCode = document.getElementById(`home-${query.get("lang")}`) ? `${query.get("lang")}` : language();
  const screen = await findScreen(query, languageCode);
  return screen ? { screen, popup: "", notice: "", file: null, language: languageCode } : null;
}
