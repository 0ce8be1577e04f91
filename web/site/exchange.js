// Brings files and text in: from a dialog, dropped on the page, or pasted. Hands files out.

/** One byte past the game's largest limit is enough for it to refuse the file. */
const MOST_BYTES_READ = (64 << 20) + 1;

/** @param {(name: string | undefined, bytes: Uint8Array) => void} open Text has no name. */
export function acceptFiles(open) {
  /** @param {File | undefined} file */
  const read = async (file) => {
    if (!file) return;
    // A folder cannot be read, and so holds no level.
    const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => new ArrayBuffer(0));
    open(file.name || undefined, new Uint8Array(bytes));
  };
  /** @type {(data: DataTransfer | null) => Promise<void>} */
  const receive = (data) => read(data?.files[0] ?? new File([data?.getData("text") ?? ""], ""));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => receive(event.clipboardData));

  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => read(input.files?.[0]).then(() => (input.value = ""));
  return {
    chooseFile: () => input.click(),
    paste: async () => read(new File([await navigator.clipboard.readText()], "")),
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function offerDownload(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
