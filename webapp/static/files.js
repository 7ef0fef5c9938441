// What leaves the page and what enters it: downloads, imports and links to share.

import { awaitTap, notify, Trouble, word } from "./notices.js";

/** On an iPhone's Home Screen, where a PDF would open with no way to print it or to close it. */
export const isInstalled = "standalone" in navigator && navigator.standalone === true;
/** The browsers inside Facebook and Instagram drop a download that the page made, and say nothing. */
const isInsideAnApp = /FBAN|FBAV|FB_IAB|Instagram/.test(navigator.userAgent);

/**
 * @param {NonNullable<Reply["file"]>} file
 * @returns {Promise<boolean>} Whether it has left the page.
 */
export function handOver({ name, type, data, may_be_shared }) {
  const file = new File([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))], name, { type });
  return save(file, may_be_shared && matchMedia("(pointer: coarse)").matches);
}

/** @param {string} path Of a ready-made file. */
export async function handOverKit(path) {
  const response = await fetch(path).catch(() => null);
  const data = response?.ok && (await response.blob().catch(() => null));
  if (!data) throw new Trouble("kit");
  await save(new File([data], path.split("/").pop() ?? "", { type: data.type }), true);
}

/**
 * @param {File} file
 * @param {boolean} isToShare Whether the share sheet suits it better than a download.
 */
async function save(file, isToShare) {
  if ((isToShare || isInstalled || isInsideAnApp) && navigator.canShare?.({ files: [file] })) {
    try {
      await shareFile(file);
      return true;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  if (isInsideAnApp) {
    notify(word("in-app"));
    return false;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {File} file */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // A browser only opens its share sheet just after a tap, and a large PDF takes longer than that to make.
    if (/** @type {Error} */ (error).name !== "NotAllowedError" || !isInstalled) throw error;
    await awaitTap(word("ready"), word("share"));
    await navigator.share({ files: [file] });
  }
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
    reader.onerror = () => reject(new Trouble("unreadable"));
    reader.readAsDataURL(file);
  });
}

/**
 * Shares a text, or else copies it. Plain HTTP has no share sheet and no clipboard, but only the older command to copy.
 * @param {Element} button Beside the link, or the text, that it shares.
 */
export async function share(button) {
  const field = /** @type {HTMLInputElement} */ (button.closest(".share")?.querySelector("[readonly]"));
  try {
    if (navigator.share) return await navigator.share({ ["link" in field.dataset ? "url" : "text"]: field.value });
    await navigator.clipboard.writeText(field.value);
    notify(word("copied"));
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    const label = /** @type {HTMLElement} */ (field.closest("label"));
    const wasHidden = label.hidden;
    label.hidden = false;
    field.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) label.hidden = wasHidden;
    notify(word(isCopied ? "copied" : "selected"));
  }
}
