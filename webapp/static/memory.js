// Small things that are nice to have back, and no loss if the browser refuses them.

/** @type {Map<string, string>} */
const known = new Map();

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  known.set(key, value);
  try {
    localStorage.setItem(`maurice-${key}`, value);
  } catch {
    // It then lasts as long as the page.
  }
}

/** @param {string} key */
export function remembered(key) {
  try {
    return known.get(key) ?? localStorage.getItem(`maurice-${key}`);
  } catch {
    return null;
  }
}

/**
 * Returns the paper of the country that the time zone is in, or null if the browser cannot tell. A language tells
 * less: many browsers in Paris are set to American English.
 */
function paperOfTimeZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!/^(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)\//.test(zone)) return null;
  const countries = document.documentElement.dataset.letter?.split(" ") ?? [];
  const zones = countries.flatMap((region) => {
    /** @type {{getTimeZones?: () => string[], timeZones?: string[]}} */
    const locale = /** @type {object} */ (new Intl.Locale("und", { region }));
    return locale.getTimeZones?.() ?? locale.timeZones ?? [];
  });
  if (zones.length) return zones.includes(zone) ? "letter" : "a4";
  return /^(America|Asia|Pacific)/.test(zone) ? null : "a4"; // Firefox does not list a country's zones.
}

/** @param {Element} place Its remembered fields are filled in again, unless the address says how. */
export function recall(place) {
  const given = new URLSearchParams(location.search);
  for (const field of place.querySelectorAll("input")) {
    if (!("remembered" in field.dataset) || given.has(field.name)) continue;
    const value = remembered(field.name) ?? (field.name === "paper" ? paperOfTimeZone() : null);
    if (!value || (field.type === "radio" && field.value !== value)) continue;
    const isUsual = field.type === "radio" ? field.defaultChecked : field.defaultValue === value;
    if (field.type === "radio") field.checked = true;
    else field.value = value;
    // A fold must not hide an unusual choice, but the settings show theirs on the page itself.
    if (!isUsual && field.type !== "hidden") field.closest("details:not(.settings)")?.setAttribute("open", "");
  }
}

export function rememberOptions() {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && "remembered" in target.dataset)) return;
    remember(target.name, target.value);
    for (const twin of document.getElementsByName(target.name)) {
      if (twin instanceof HTMLInputElement && twin.type === "hidden" && "remembered" in twin.dataset) {
        twin.value = target.value;
      }
    }
  });
}
