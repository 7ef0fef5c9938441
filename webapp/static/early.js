// The screens that need no engine. site/early.py writes them, and what is here only fills in a link's own words.

import { language } from "./notices.js";

const root = document.documentElement;
const CODE = /\w{6}-\w{6}-/; // A seed of this shape may be a deck's code, which has a level of its own.
/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * @param {string} name
 * @param {string} code
 */
function file(name, code) {
  if (!root.dataset.screens?.split(" ").includes(name)) return null;
  const path = `screens/${code}/${name}.json`;
  const load = () => fetch(path).then((response) => response.json());
  if (!fetched.has(path)) fetched.set(path, load());
  return fetched.get(path)?.catch(() => void fetched.delete(path));
}

/**
 * The id of the rung that a link or a form asks for, by any of its names or by its figures.
 * @param {URLSearchParams} query
 * @returns {string | undefined}
 */
function rungIn(query) {
  const columns = ["police", "values", "burials"];
  const hasFigures = !query.has("form") && columns.some((name) => query.has(name));
  const name = hasFigures ? columns.map((name) => query.getAll(name)).join("/") : query.get("difficulty");
  const rungs = new Map(Object.entries(JSON.parse(root.dataset.rungs ?? "{}")));
  const isNamed = query.has("level-name") && !query.has("form");
  return isNamed ? undefined : rungs.get((name ?? "normal").toLowerCase());
}

/**
 * The game that a link or a form asks for, if it is plainly one on the ladder. Any other is for Python to read.
 * @param {URLSearchParams} query
 */
async function gameIn(query, code = language()) {
  const [level, mode] = [rungIn(query) ?? "", query.get("mode") ?? "dealt"];
  const isCut = query.has("begin") && !query.has("end");
  const isOdd = /[?\ufffd]/.test(`${query.get("seed")}${query.get("deck")}`) || CODE.test(query.get("seed") ?? "");
  const isRepeated = ["seed", "deck", "mode", "difficulty"].some((name) => query.getAll(name).length > 1);
  /** @type {EarlyLevel | undefined} */
  const made = isCut || isOdd || isRepeated ? undefined : await file(`level-${level}`, code);
  const rules = query.getAll("house-rule").flatMap((names) => names.split(","));
  if (!made || rules.some((rule) => !made.rules.includes(rule))) return null;
  const isBrief = query.has("brief") && !["0", "false", "no"].includes(query.get("brief")?.toLowerCase() ?? "");
  return { made, level, mode, rules, isBrief };
}

/**
 * The steps of the setup that this start leads to, with the first one first.
 * @param {URLSearchParams} query
 */
export async function setupSteps(query) {
  const game = await gameIn(query);
  if (!game || game.rules.length) return null; // The setup states the house rules, so it waits for the engine.
  return game.made.setups[`${game.mode}${game.isBrief ? " brief" : ""}`] ?? null;
}

/**
 * @param {ScreenOf} screen
 * @param {Record<string, string[]>} fields
 * @returns {ScreenOf}
 */
function filledIn(screen, fields) {
  const template = Object.assign(document.createElement("template"), { innerHTML: screen.html });
  /** @param {string} selector */
  const all = (selector) => /** @type {NodeListOf<HTMLElement>} */ (template.content.querySelectorAll(selector));
  for (const field of template.content.querySelectorAll("input")) {
    const given = fields[field.name];
    if (!given) continue;
    if (["radio", "checkbox"].includes(field.type)) field.defaultChecked = given.includes(field.value);
    else if (field.name !== "house-rule") field.defaultValue = given[0] ?? "";
    else if (!given.includes(field.value)) field.remove();
    const isSet = field.type === "text" ? field.defaultValue : field.defaultChecked;
    if (isSet) field.closest("details")?.setAttribute("open", "");
  }
  for (const item of all("[data-rule]")) if (!fields["house-rule"].includes(item.dataset.rule ?? "")) item.remove();
  for (const place of all("[data-seed]")) place.textContent = fields.seed[0];
  return { ...screen, html: template.innerHTML, address: "" };
}

/**
 * The offer that a link makes, or the form that changes it.
 * @param {URLSearchParams} query
 * @param {string} code
 */
async function forAGame(query, code) {
  const game = await gameIn(query, code);
  if (!game) return null;
  const [seed, deck] = [query.get("seed")?.trim() ?? "", query.get("deck")?.trim() ?? ""];
  const { offers } = game.made;
  const offer = offers[`${game.mode} ${seed ? "seed" : deck ? "deck" : ""}`] ?? offers[game.mode];
  const screen = offer && (query.has("page") ? await file("new", code) : offer);
  const brief = game.isBrief ? ["1"] : [];
  const chosen = query.has("page") && { difficulty: [game.level], mode: [game.mode], player: query.getAll("player") };
  return screen && filledIn(screen, { seed: [seed], deck: [deck], "house-rule": game.rules, brief, ...chosen });
}

/**
 * @param {URLSearchParams} query
 * @param {string} code
 * @returns {Promise<ScreenOf | null | undefined>}
 */
async function screenFor(query, code) {
  const [names, page] = [[...query.keys()], query.get("page")];
  if (query.has("daily")) return names.every((name) => ["daily", "lang"].includes(name)) ? file("daily", code) : null;
  if (names.some((name) => ["seed", "deck", "mode", "difficulty", "house-rule"].includes(name)))
    return !query.has("game") && (page ?? "new") === "new" ? forAGame(query, code) : null;
  if (!page || names.some((name) => name !== "page" && name !== "lang")) return null;
  const home = document.getElementById(`home-${code}`)?.innerHTML;
  if (page === "home" && home)
    return { html: home, title: "Maurice", address: "?page=home", said: "", resumable: false };
  const region = navigator.language.split("-").slice(1);
  const isOnLetter = region.some((tag) => root.dataset.letter?.split(" ").includes(tag.toUpperCase()));
  if (page === "new") file(`level-${rungIn(new URLSearchParams("difficulty=1"))}`, code);
  return page.startsWith("level-") || page === "daily"
    ? null
    : file(page === "print" && isOnLetter ? "print-letter" : page, code);
}

/**
 * @param {URLSearchParams} asked
 * @returns {Promise<Reply | null>}
 */
export async function readyMade(asked) {
  // Mail leaves a link's ampersands escaped.
  const query = new URLSearchParams([...asked].map(([name, value]) => [name.replace(/^(amp;)+/, ""), value]));
  const code = document.getElementById(`home-${query.get("lang")}`) ? `${query.get("lang")}` : language();
  const screen = await screenFor(query, code);
  return screen ? { screen, popup: "", notice: "", file: null, language: code } : null;
}
