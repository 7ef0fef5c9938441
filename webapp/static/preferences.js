// Keeps preferences and other small values in localStorage. Nothing important is lost if the browser refuses them.

/** @type {Map<string, string>} */
const cache = new Map();

/**
 * Stores a value for later visits, or for this one only if the browser refuses.
 * @param {string} key
 * @param {string} value
 */
export function storeValue(key, value) {
  cache.set(key, value);
  try {
    localStorage.setItem(`maurice-${key}`, value);
  } catch {
    // The value then lasts as long as the page.
  }
}

/**
 * Returns the value stored under a key, or null.
 * @param {string} key
 */
export function storedValue(key) {
  try {
    return cache.get(key) ?? localStorage.getItem(`maurice-${key}`);
  } catch {
    return null;
  }
}

/**
 * Returns the paper size of the country that the time zone is in, or null if the browser cannot tell. A language tells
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

/**
 * Fills the container's `data-remembered` fields with their stored values, except those that the address sets.
 * @param {Element} container
 */
export function restoreFields(container) {
  const query = new URLSearchParams(location.search);
  for (const field of container.querySelectorAll("input")) {
    if (!("remembered" in field.dataset) || query.has(field.name)) continue;
    const value = storedValue(field.name) ?? (field.name === "paper" ? paperOfTimeZone() : null);
    if (!value || (field.type === "radio" && field.value !== value)) continue;
    const isDefault = field.type === "radio" ? field.defaultChecked : field.defaultValue === value;
    if (field.type === "radio") field.checked = true;
    else field.value = value;
    // A closed <details> must not hide an unusual choice, but the settings show theirs on the page itself.
    if (!isDefault && field.type !== "hidden") field.closest("details:not(.settings)")?.setAttribute("open", "");
  }
}

/** Stores each `data-remembered` field when it changes, and updates the hidden fields of the same name. */
export function storeFieldsOnChange() {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && "remembered" in target.dataset)) return;
    storeValue(target.name, target.value);
    for (const copy of document.getElementsByName(target.name)) {
      if (copy instanceof HTMLInputElement && copy.type === "hidden" && "remembered" in copy.dataset) {
        copy.value = target.value;
      }
    }
  });
}
