// Brings level files in: from a dialog, dropped on the page, or pasted.

/** One byte past the game's limit is enough for it to refuse the file. */
const MOST_BYTES_READ = (16 << 20) + 1;

/**
 * @param {(name: string, bytes: Uint8Array) => void} open
 * @returns {() => void} Shows the file dialog.
 */
export function acceptLevelFiles(open) {
  /** @param {File | undefined} file */
  const read = async (file) => {
    if (!file) return;
    // A folder cannot be read, and so holds no level.
    const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => new ArrayBuffer(0));
    open(file.name, new Uint8Array(bytes));
  };
  /** @type {(name: string, data: DataTransfer | null) => Promise<void>} */
  const receive = (name, data) => read(data?.files[0] ?? new File([data?.getData("text") ?? ""], name));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive("The dropped text", event.dataTransfer);
  });
  document.addEventListener("paste", (event) => receive("The clipboard", event.clipboardData));

  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => read(input.files?.[0]).then(() => (input.value = ""));
  return () => input.click();
}
