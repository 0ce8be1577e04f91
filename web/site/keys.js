// Gives the game its keys without a click first, and leaves the browser its shortcuts.

/** The game uses these, and the browser would scroll, go back or open its help. */
const TAKEN = /^(Arrow\w+|Space|Home|Backspace|F1)$/;

/** @param {HTMLCanvasElement} canvas */
export function routeKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if (event.code === "F11") return event.stopPropagation();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isUndoOrRedo = !event.altKey && /^[yz]$/i.test(event.key);
    const isForGame = event.target === canvas || event.target === document.body;
    if (!isForGame || event.code === "Tab") return;
    if (isShortcut ? isUndoOrRedo : TAKEN.test(event.code)) event.preventDefault();
    if (event.target !== canvas) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent(event.type, event));
    }
  };
  addEventListener("keydown", route, { capture: true });
  addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.focus();
}
