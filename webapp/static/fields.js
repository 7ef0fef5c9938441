// Edits forms in the page: drafts, the pads of numbers and of cards, and "tick all". Python checks what is sent.

/** @type {Map<string, FormData>} What was typed in each form that is marked as a draft, for when it is shown again. */
const drafts = new Map();
/** @type {WeakSet<EventTarget>} */
const touched = new WeakSet();
const CARD_KEYS = "[data-adds], [data-erases]";

/**
 * Returns a form's fields as a query.
 * @param {FormData} fields
 */
export function toQuery(fields) {
  return new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
}

/** Fills each form that is marked as a draft with what was last typed in it. */
export function restoreDrafts() {
  for (const form of document.forms) {
    const draft = drafts.get(form.dataset.draft ?? "");
    if (!draft) continue;
    form.closest("details")?.setAttribute("open", "");
    const valuesByName = new Map([...draft.keys()].map((name) => [name, draft.getAll(name)]));
    for (const field of form.querySelectorAll("input")) {
      if (["radio", "checkbox"].includes(field.type)) field.checked = draft.getAll(field.name).includes(field.value);
      else if (field.type !== "hidden") field.value = String(valuesByName.get(field.name)?.shift() ?? field.value);
    }
  }
}

/** Installs the listeners that track edits, save drafts, and work "tick all" and the two pads. */
export function listenToFields() {
  for (const event of ["focusin", "click", "input"])
    addEventListener(event, ({ target }) => target && touched.add(target));
  addEventListener("input", ({ target }) => {
    const { form } = /** @type {HTMLInputElement} */ (target);
    if (form?.dataset.draft) drafts.set(form.dataset.draft, new FormData(form));
  });
  addEventListener("submit", () => document.querySelector("[data-typing]")?.removeAttribute("data-typing"));
  addEventListener("click", ({ target }) => {
    const { dataset, form } = /** @type {HTMLButtonElement} */ (target);
    const named = dataset?.ticks ? [...document.getElementsByName(dataset.ticks)] : [];
    const boxes = /** @type {HTMLInputElement[]} */ (named).filter((box) => box.form === form);
    const checked = !boxes.some((box) => box.checked);
    for (const box of boxes) box.checked = checked;
  });
  addEventListener("click", ({ target }) => {
    const key = /** @type {HTMLButtonElement | null} */ (/** @type {Element} */ (target).closest(CARD_KEYS));
    const field = /** @type {HTMLInputElement | null | undefined} */ (key?.form?.querySelector("[name=cards]"));
    if (!key || !field) return;
    const { adds } = key.dataset;
    field.value = (adds ? `${field.value} ${adds}` : field.value.replace(/\S+\s*$/, "")).trim();
    field.scrollLeft = field.scrollWidth;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  addEventListener("click", ({ target }) => {
    const key = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-press]"));
    const field = key?.closest(".number-pad")?.querySelector("input");
    if (!key?.dataset.press || !field) return;
    field.value = valueAfterKey(key.dataset.press, field);
    field.dataset.typing = /\d|erase/.test(key.dataset.press) ? "yes" : "";
  });
}

/**
 * Returns a field's value after a key of the number pad is pressed. A first digit takes the place of a number that was
 * proposed, or refused.
 * @param {string} key
 * @param {HTMLInputElement} field
 */
function valueAfterKey(key, field) {
  const number = Number.parseInt(field.value, 10) || 0;
  if (key === "erase") return field.value.slice(0, -1);
  if (key === "less") return String(Math.max(0, number - 1));
  if (key === "more") return String(Math.min(Number(field.dataset.most), number + 1));
  return String(Number((field.dataset.typing ? number : "") + key)).slice(0, 4);
}

/**
 * Records what the player has done to the screen's forms, and returns a function that does it again to a newer screen.
 * The site shows a newcomer's form until the engine has loaded, and then the player's own.
 */
export function captureEdits() {
  const fields = () =>
    [...document.forms].flatMap((form, formIndex) =>
      [...form.querySelectorAll("input")].map((field, index, all) => {
        const isCheckable = ["radio", "checkbox"].includes(field.type);
        const sameNameCount = all.slice(0, index).filter(({ name }) => name === field.name).length;
        return { field, id: `${formIndex} ${field.name} ${isCheckable ? field.value : sameNameCount}` };
      }),
    );
  const disclosures = () =>
    [...document.querySelectorAll("details")].map((details) => ({
      details,
      id: details.firstElementChild?.textContent,
    }));
  const edited = new Map(
    fields()
      .filter(({ field }) => isEdited(field))
      .map(({ id, field }) => [id, field]),
  );
  const opened = disclosures()
    .filter(({ details }) => details.open)
    .map(({ id }) => id);
  const focused = document.activeElement;
  return () => {
    for (const { details, id } of disclosures()) details.open ||= opened.includes(id);
    for (const { field, id } of fields()) {
      const old = edited.get(id);
      if (!old) continue;
      Object.assign(field, { checked: old.checked, value: old.value });
      if (old === focused) field.focus({ preventScroll: true });
    }
  };
}

/**
 * Returns whether the player has touched or changed a field.
 * @param {HTMLInputElement} field
 */
function isEdited(field) {
  if (field.type === "radio") return field.checked && touched.has(field);
  return field.type !== "file" && (touched.has(field) || field.checked !== field.defaultChecked);
}
