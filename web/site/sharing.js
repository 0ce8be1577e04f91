// Hands text to the player: through the device's share sheet or the clipboard, or else on the page.

import * as texts from "./texts.js";

/**
 * @param {string} text
 * @param {boolean} isLink
 * @returns {Promise<boolean>} Whether it is now on the clipboard.
 */
export async function handOver(text, isLink) {
  if (isLink && (await share(text))) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    show(text, isLink);
    return false;
  }
}

/** @param {string} url */
async function share(url) {
  try {
    await navigator.share({ title: document.title, url });
    return true;
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/**
 * @param {string} text
 * @param {boolean} isLink
 */
function show(text, isLink) {
  const dialog = document.querySelector("dialog");
  const [label, field] = [dialog?.querySelector("label"), dialog?.querySelector("textarea")];
  if (!dialog || !label || !field) return;
  label.textContent = texts.text(isLink ? "page-copy-link" : "page-copy-text");
  field.value = text;
  dialog.onclose = () => document.querySelector("canvas")?.focus();
  if (!dialog.open) dialog.showModal();
  field.select();
}
