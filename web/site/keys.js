// Gives the game its keys without a click first, and leaves the browser its shortcuts.

/** The game uses these, and the browser would scroll, go back or open its help. */
const TAKEN = /^(Arrow\w+|Space|Home|Backspace|F1)$/;

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** @param {HTMLCanvasElement} canvas */
export function routeKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if (event.code === "F11") return event.stopPropagation();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // A Korean input method reports letters of its own.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code;
    const isUndoOrRedo = !event.altKey && /^(Key)?[yz]$/i.test(letter);
    const isForGame = event.target === canvas || event.target === document.body || isPastButtons(event);
    if (!isForGame || event.code === "Tab") return;
    if (isShortcut ? isUndoOrRedo : TAKEN.test(event.code)) event.preventDefault();
    if (event.target !== canvas) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent(event.type, event));
    }
  };
  releaseLostModifiers(canvas);
  addEventListener("keydown", route, { capture: true });
  addEventListener("pointerdown", ({ target }) => {
    // A screen reader would lose its place among the buttons.
    if (!(target instanceof HTMLButtonElement)) canvas.focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.focus();
}

/**
 * After Cmd+Shift+4 a Mac reports the release of neither key. The next key says that they are up.
 * @param {HTMLCanvasElement} canvas
 */
function releaseLostModifiers(canvas) {
  /** @type {Map<string, string>} The name of each, by its place. */
  const down = new Map();
  window.addEventListener("keyup", ({ code }) => down.delete(code), { capture: true });
  /** @param {KeyboardEvent} event */
  const check = (event) => {
    for (const [code, key] of down) {
      if (!event.getModifierState(key)) canvas.dispatchEvent(new KeyboardEvent("keyup", { code, key }));
    }
    if (MODIFIERS.includes(event.key)) down.set(event.code, event.key);
  };
  addEventListener("keydown", check, { capture: true });
}

/** @param {KeyboardEvent} event Whether it is a key that the screen reader's buttons have no use for. */
function isPastButtons({ target, code }) {
  return target instanceof Element && target.matches("#controls button") && !/Enter|Space/.test(code);
}
