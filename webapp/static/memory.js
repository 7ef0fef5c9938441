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

/** @param {Element} place Its remembered options are picked again, unless the address says which. */
export function recall(place) {
  const given = new URLSearchParams(location.search);
  for (const option of place.querySelectorAll("input")) {
    const isKept = "remembered" in option.dataset && !given.has(option.name);
    if (isKept && remembered(option.name) === option.value) {
      option.checked = true;
      // A fold must not hide an unusual choice, but the settings show theirs on the page itself.
      if (!option.defaultChecked) option.closest("details:not(.settings)")?.setAttribute("open", "");
    }
  }
}

export function rememberOptions() {
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && "remembered" in target.dataset) remember(target.name, target.value);
  });
}
