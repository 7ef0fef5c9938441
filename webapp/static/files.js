// Moves data out of the page and into it: downloads, uploads for an import, and links to share.

import { KnownError, notify, translate, waitForTap } from "./notices.js";

/** Whether the page runs from an iPhone's Home Screen, where a PDF would open with no way to print or close it. */
export const isInstalled = "standalone" in navigator && navigator.standalone === true;
/** The browsers inside Facebook and Instagram drop a download that the page made, and say nothing. */
const isInAppBrowser = /FBAN|FBAV|FB_IAB|Instagram/.test(navigator.userAgent);

/**
 * Shares or downloads the file of a response, and resolves to whether it has left the page.
 * @param {NonNullable<AppResponse["file"]>} file
 * @returns {Promise<boolean>}
 */
export function saveResponseFile({ name, type, data, may_be_shared }) {
  const file = new File([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))], name, { type });
  return saveFile(file, may_be_shared && matchMedia("(pointer: coarse)").matches);
}

/**
 * Fetches a prebuilt print kit, and shares or downloads it.
 * @param {string} path
 */
export async function saveKit(path) {
  const response = await fetch(path).catch(() => null);
  const data = response?.ok && (await response.blob().catch(() => null));
  if (!data) throw new KnownError("kit");
  await saveFile(new File([data], path.split("/").pop() ?? "", { type: data.type }), true);
}

/**
 * Shares or downloads a file, and resolves to whether it has left the page.
 * @param {File} file
 * @param {boolean} prefersSharing Whether the share sheet suits it better than a download.
 */
async function saveFile(file, prefersSharing) {
  if ((prefersSharing || isInstalled || isInAppBrowser) && navigator.canShare?.({ files: [file] })) {
    try {
      await shareFile(file);
      return true;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  if (isInAppBrowser) {
    notify(translate("in-app"));
    return false;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/**
 * Opens the share sheet for a file, asking for another tap if the browser needs one.
 * @param {File} file
 */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // A browser only opens its share sheet just after a tap, and a large PDF takes longer than that to make.
    if (/** @type {Error} */ (error).name !== "NotAllowedError" || !isInstalled) throw error;
    await waitForTap(translate("ready"), translate("share"));
    await navigator.share({ files: [file] });
  }
}

/**
 * Reads the picked files for a request, then clears the picker. A file past the size limit is not read: only its name
 * is sent, to be refused.
 * @param {HTMLInputElement} picker
 */
export function readUploads(picker) {
  let bytesLeft = Number(picker.dataset.largest);
  const files = [...(picker.files ?? [])].map(async (file) => {
    if (file.size > bytesLeft) return { name: file.name, data: null };
    bytesLeft -= file.size;
    return { name: file.name, data: await readAsBase64(file) };
  });
  return Promise.all(files).finally(() => {
    picker.value = "";
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new KnownError("unreadable"));
    reader.readAsDataURL(file);
  });
}

/**
 * Shares the link or text beside a button, or else copies it. Plain HTTP has no share sheet and no clipboard, but only
 * the older command to copy.
 * @param {Element} button
 */
export async function shareText(button) {
  const field = /** @type {HTMLInputElement} */ (button.closest(".share")?.querySelector("[readonly]"));
  try {
    if (navigator.share) return await navigator.share({ ["link" in field.dataset ? "url" : "text"]: field.value });
    await navigator.clipboard.writeText(field.value);
    notify(translate("copied"));
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    const label = /** @type {HTMLElement} */ (field.closest("label"));
    const wasHidden = label.hidden;
    label.hidden = false;
    field.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) label.hidden = wasHidden;
    notify(translate(isCopied ? "copied" : "selected"));
  }
}
