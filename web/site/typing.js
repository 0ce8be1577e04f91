// Asks for a line of text in a field of the page, which has the device's keyboards and input methods.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("typing"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("typed"));

/**
 * @param {string} label
 * @param {string} text
 * @param {number} longest
 * @returns {Promise<string | null>} `null` if the player cancels.
 */
export function askForText(label, text, longest) {
  for (const element of field.labels ?? []) element.textContent = label;
  Object.assign(field, { value: text, maxLength: longest });
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      document.querySelector("canvas")?.focus();
      resolve(dialog.returnValue === "done" ? field.value : null);
    };
  });
}

export const stopAsking = () => dialog.close();
