// Buttons that only fill a form in: the pads of numbers and of cards, and "tick all". Python checks what is sent.

export function listenToFields() {
  addEventListener("submit", () => document.querySelector("[data-typing]")?.removeAttribute("data-typing"));
  addEventListener("click", ({ target }) => {
    const { dataset, form } = /** @type {HTMLButtonElement} */ (target);
    const named = dataset?.ticks ? [...document.getElementsByName(dataset.ticks)] : [];
    const boxes = /** @type {HTMLInputElement[]} */ (named).filter((box) => box.form === form);
    const checked = !boxes.some((box) => box.checked);
    for (const box of boxes) box.checked = checked;
  });
  addEventListener("click", ({ target }) => {
    const key = /** @type {HTMLButtonElement | null} */ (/** @type {Element} */ (target).closest("[data-adds]"));
    const field = /** @type {HTMLInputElement | null | undefined} */ (key?.form?.querySelector("[name=cards]"));
    if (!key || !field) return;
    field.value = `${field.value} ${key.dataset.adds}`.trim();
    field.scrollLeft = field.scrollWidth;
  });
  addEventListener("click", ({ target }) => {
    const key = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-press]"));
    const field = key?.closest(".number-pad")?.querySelector("input");
    if (!key?.dataset.press || !field) return;
    field.value = pressed(key.dataset.press, field);
    field.dataset.typing = /\d|erase/.test(key.dataset.press) ? "yes" : "";
  });
}

/**
 * A first digit takes the place of a number that was proposed, or refused.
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
