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
