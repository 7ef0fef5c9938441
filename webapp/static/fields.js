// Buttons that only fill a form in: the pads of numbers and of cards, and "tick all". Python checks what is sent.

/** @type {Map<string, FormData>} What was typed in each form that is marked as a draft, for when it is shown again. */
const drafts = new Map();
/** @type {WeakSet<EventTarget>} */
const touched = new WeakSet();
const CARD_KEYS = "[data-adds], [data-erases]";

/** @param {FormData} fields */
export function queryOf(fields) {
  return new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
}

export function restoreDrafts() {
  for (const form of document.forms) {
    const draft = drafts.get(form.dataset.draft ?? "");
    if (!draft) continue;
    form.closest("details")?.setAttribute("open", "");
    const places = new Map([...draft.keys()].map((name) => [name, draft.getAll(name)]));
    for (const field of form.querySelectorAll("input")) {
      if (["radio", "checkbox"].includes(field.type)) field.checked = draft.getAll(field.name).includes(field.value);
      else if (field.type !== "hidden") field.value = String(places.get(field.name)?.shift() ?? field.value);
    }
  }
}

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

/**
 * Notes what the player has done to the screen's forms, and returns a function that does it again to a newer screen.
 * The site shows a newcomer's form until the engine has come, and then the player's own.
 */
export function noteEdits() {
  const fields = () =>
    [...document.forms].flatMap((form, at) =>
      [...form.querySelectorAll("input")].map((field, nth, all) => {
        const isTicked = ["radio", "checkbox"].includes(field.type);
        const namesakes = all.slice(0, nth).filter(({ name }) => name === field.name).length;
        return { field, id: `${at} ${field.name} ${isTicked ? field.value : namesakes}` };
      }),
    );
  const folds = () =>
    [...document.querySelectorAll("details")].map((fold) => ({ fold, id: fold.firstElementChild?.textContent }));
  const edited = new Map(
    fields()
      .filter(({ field }) => isEdited(field))
      .map(({ id, field }) => [id, field]),
  );
  const opened = folds()
    .filter(({ fold }) => fold.open)
    .map(({ id }) => id);
  const focused = document.activeElement;
  return () => {
    for (const { fold, id } of folds()) fold.open ||= opened.includes(id);
    for (const { field, id } of fields()) {
      const old = edited.get(id);
      if (!old) continue;
      Object.assign(field, { checked: old.checked, value: old.value });
      if (old === focused) field.focus({ preventScroll: true });
    }
  };
}

/** @param {HTMLInputElement} field */
function isEdited(field) {
  if (field.type === "radio") return field.checked && touched.has(field);
  return field.type !== "file" && (touched.has(field) || field.checked !== field.defaultChecked);
}
