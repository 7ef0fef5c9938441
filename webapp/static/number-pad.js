// The stepper and the digits of the final count. Python checks the number.

export function listenToPads() {
  addEventListener("click", ({ target }) => {
    const key = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-press]"));
    const field = key?.closest(".number-pad")?.querySelector("input");
    if (!key?.dataset.press || !field) return;
    field.value = pressed(key.dataset.press, field);
    field.dataset.typing = /\d|erase/.test(key.dataset.press) ? "yes" : "";
  });
}

/**
 * A first digit takes the place of the proposed number.
 * @param {string} key
 * @param {HTMLInputElement} field
 */
function pressed(key, field) {
  const number = Number.parseInt(field.value, 10) || 0;
  if (key === "erase") return field.value.slice(0, -1);
  if (key === "less") return String(Math.max(0, number - 1));
  if (key === "more") return String(Math.min(Number(field.dataset.most), number + 1));
  return String(Number((field.dataset.typing ? number : "") + key)).slice(0, 4);
}
