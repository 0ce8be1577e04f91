// Brings files and text in: from a dialog, dropped on the page, or pasted. Hands files out.

/** One byte past the game's largest limit is enough for it to refuse the file. */
const MOST_BYTES_READ = (64 << 20) + 1;

/** @param {(name: string | undefined, bytes: Uint8Array) => void} open Text has no name. */
export function acceptFiles(open) {
  /** @param {File} file */
  const read = async (file) => {
    // A folder cannot be read, and so holds no level.
    const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => new ArrayBuffer(0));
    open(file.name || undefined, new Uint8Array(bytes));
  };
  /** @param {File[]} files */
  const readAll = async (files) => {
    for (const file of files) await read(file);
  };
  /** @type {(data: DataTransfer | null) => Promise<void>} */
  const receive = (data) => readAll(data?.files.length ? [...data.files] : [new File([data?.getData("text") ?? ""], "")]);

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => event.target instanceof HTMLInputElement || receive(event.clipboardData));

  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => readAll([...(input.files ?? [])]).then(() => (input.value = ""));
  return {
    // It fails if it is too long after a tap or a key. WebKit would ignore a `click()` even a frame later.
    chooseFile: async () => input.showPicker(),
    paste: async () => read(new File([await navigator.clipboard.readText()], "")),
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function offerDownload(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".json") ? "application/json" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
