// Gives a screen reader what the canvas shows, and buttons for those who have no keys.

/**
 * Each part is an element of its own, so that only what has changed is spoken again.
 * @param {string[]} parts The title, the details and the selected choice.
 */
export function showScreen(...parts) {
  document.querySelectorAll("#screen span").forEach((span, index) => {
    const words = parts[index] && `${parts[index]}\n`;
    if (span.textContent !== words) span.textContent = words;
  });
}

/** @param {string} textContent A new element has it spoken even if it is the same as the last. */
export function announce(textContent) {
  const span = Object.assign(document.createElement("span"), { textContent });
  document.getElementById("announcement")?.replaceChildren(span);
}

/** @param {string} json Pairs of a number and a text. One that is there already is not spoken again. */
export function showNotices(json) {
  /** @type {Map<string, string>} */
  const fresh = new Map(JSON.parse(json).map((/** @type {[number, string]} */ [number, words]) => [`notice-${number}`, words]));
  const region = document.getElementById("notice");
  for (const old of Array.from(region?.children ?? [])) {
    if (!fresh.delete(old.id)) old.remove();
  }
  for (const [id, words] of fresh) {
    const textContent = region?.hasChildNodes() ? ` ${words}` : words;
    region?.append(Object.assign(document.createElement("span"), { id, textContent }));
  }
}

/** @param {(button: string) => void} press */
export function followButtons(press) {
  for (const button of document.querySelectorAll("#controls button")) {
    button.addEventListener("click", () => press(button.getAttribute("value") ?? ""));
  }
}
