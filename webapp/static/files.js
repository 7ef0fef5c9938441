// What leaves the page and what enters it: downloads, imports and links to share.

import { notify, word } from "./notices.js";

/** @param {NonNullable<Reply["file"]>} file */
export function download({ name, type, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file past the limit is not read: only its name goes, to be refused.
 * @param {HTMLInputElement} picker
 */
export function uploads(picker) {
  let room = Number(picker.dataset.largest);
  const files = [...(picker.files ?? [])].map(async (file) => {
    if (file.size > room) return { name: file.name, data: null };
    room -= file.size;
    return { name: file.name, data: await inBase64(file) };
  });
  return Promise.all(files).finally(() => {
    picker.value = "";
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** Plain HTTP has neither a share sheet nor a clipboard. */
export async function share() {
  const field = /** @type {HTMLInputElement} */ (document.querySelector("[data-link]"));
  try {
    if (navigator.share) return await navigator.share({ url: field.value });
    await navigator.clipboard.writeText(field.value);
    notify(word("copied"));
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    field.select();
    notify(word("selected"));
  }
}
