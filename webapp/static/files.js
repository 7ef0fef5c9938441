// What leaves the page and what enters it: downloads, imports and links to share.

import { notify, word } from "./notices.js";

/**
 * A phone offers its share sheet for a backup, where it can. Any other file is downloaded.
 * @param {NonNullable<Reply["file"]>} file
 * @returns {Promise<boolean>} False if the player closed the share sheet.
 */
export async function handOver({ name, type, data, may_be_shared }) {
  const files = [new File([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))], name, { type })];
  if (may_be_shared && matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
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
