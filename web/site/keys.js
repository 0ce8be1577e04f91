// Gives the game its keys without a click first, and leaves the browser its shortcuts.

/** The game uses these, and the browser would scroll, go back or open its help. */
const TAKEN = /^(Arrow\w+|Space|Home|Backspace|F1)$/;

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
  addEventListener("keydown", route, { capture: true });
  addEventListener("pointerdown", ({ target }) => {
    // A screen reader would lose its place among the buttons.
    if (!(target instanceof HTMLButtonElement)) canvas.focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.focus();
}

/** @param {KeyboardEvent} event Whether it is a key that the screen reader's buttons have no use for. */
function isPastButtons({ target, code }) {
  return target instanceof Element && target.matches("#controls button") && !/Enter|Space/.test(code);
}
