// Opens the site in a real window of Firefox or WebKit. Keys come through X, because a browser
// allows some things only after a real press. A script in the page tells the server what it shows.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { PATIENCE, ServedSite } from "../server.js";

const FIREFOX_SETTINGS = {
  "webgl.force-enabled": true,
  // It asks no other host for anything.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.preonboarding.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.download.alwaysOpenPanel": false,
  "dom.storageManager.prompt.testing": true,
};

/** Each gives its command, for a home folder. */
export const BROWSERS = {
  Firefox(home) {
    const lines = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--profile", home, "--no-remote"];
  },
  WebKit() {
    const program = execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser"]).toString().trim();
    // With its WebAssembly compilers on, it corrupts its own stack. See `docs/installing.md`.
    return ["env", "JSC_useBBQJIT=0", "JSC_useOMGJIT=0", program, "--geometry=900x700"];
  },
};

/** Runs in the page. */
function report(patience) {
  window.glyphArcadeAbsenceMs = patience;
  const faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  console.error = (...words) => faults.push(words.join(" "));
  const read = (id) => document.getElementById(id).textContent;
  const send = async () => {
    const shown = Object.fromEntries(["status", "screen", "notice", "message"].map((id) => [id, read(id)]));
    const body = JSON.stringify({ shown, faults: faults.splice(0) });
    const next = await fetch("report", { method: "POST", body }).then((answer) => answer.text(), () => "");
    if (!next) return setTimeout(send, 100);
    // A page that only changes its fragment would go on reporting.
    history.replaceState(null, "", "?leaving");
    location.assign(next);
  };
  send();
}

export class Visit extends ServedSite {
  home = join(this.folder, "home");
  #processes = [];
  #shown = {};
  #next = "";

  async start(command) {
    await this.serve();
    appendFileSync(join(this.folder, "index.html"), `<script>(${report})(${PATIENCE})</script>`);
    mkdirSync(join(this.home, "Downloads"), { recursive: true });
    const server = this.#spawn(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "900x700x24"], "pipe");
    const [number] = await once(server.stdout, "data");
    this.env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", DISPLAY: `:${String(number).trim()}` };
    // File dialogs get the keys only from a window manager.
    this.#spawn(["openbox"]);
    this.#spawn([...command(this.home), this.url]);
    await this.expect("Menu");
  }

  #spawn([program, ...words], output = "ignore") {
    const child = spawn(program, words, { env: this.env, cwd: this.home, stdio: ["ignore", output, "ignore"] });
    this.#processes.unshift(child);
    return child;
  }

  async answer(request, response) {
    if (request.method !== "POST") return super.answer(request, response);
    const { shown, faults } = JSON.parse(await text(request).catch(() => '{"shown":{},"faults":[]}'));
    this.faults.push(...faults);
    this.#shown = this.#next ? {} : shown;
    response.end(this.#next);
    this.#next = "";
  }

  async stop() {
    for (const child of this.#processes) if (child.kill()) await once(child, "exit");
    super.stop();
  }

  /** It returns once the game is drawn. */
  open(address, words, id) {
    [this.#next, this.#shown] = [new URL(address, this.url).href, {}];
    return this.expect(words, id);
  }

  expect(words, id = "status") {
    return this.until(words, () => this.#shown[id] ?? "", (shown) => shown.includes(words));
  }

  run(program, words, options) {
    return execFileSync(program, words, { env: this.env, maxBuffer: 1 << 24, ...options });
  }

  /** By their X names. */
  press(...keys) {
    this.run("xdotool", ["key", "--delay", "40", ...keys]);
  }

  play(moves) {
    this.press(...Array.from(moves.toLowerCase(), (move) => ({ l: "Left", u: "Up", r: "Right", d: "Down" })[move]));
  }

  /** Moves the pointer down a dialog, or its right column, until that choice is selected, and clicks. */
  async click(label) {
    const isOnIt = async (ms) => (await sleep(ms), this.#shown.screen.includes(`\n${label}`));
    let steps = 0;
    const moveOn = async () => {
      this.run("xdotool", ["mousemove", "520", `${150 + ((steps++ * 24) % 528)}`]);
      return (await isOnIt(350)) && isOnIt(700);
    };
    await this.until(label, moveOn, Boolean);
    this.run("xdotool", ["click", "1"]);
  }

  /** The text of a download, or nothing yet. */
  downloaded(pattern) {
    const path = readdirSync(this.home, { recursive: true }).find((it) => pattern.test(it));
    return path ? readFileSync(join(this.home, path), "utf8") : "";
  }

  see(what, isRight) {
    return this.until(what, () => PNG.sync.read(this.run("import", ["-silent", "-window", "root", "png24:-"])), isRight);
  }

  copied() {
    return this.run("sh", ["-c", "xclip -o -selection clipboard 2>/dev/null || true"]).toString();
  }

  copy(input) {
    this.run("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] });
  }

  /** Answers the file dialog that is about to open. */
  async chooseFile(path) {
    const title = () => this.run("sh", ["-c", "xdotool getactivewindow getwindowname 2>/dev/null || true"]).toString();
    await this.until("a file dialog", title, (it) => /File/.test(it));
    this.run("xdotool", ["sleep", "2", "key", "ctrl+l", "ctrl+a", "type", path]);
    this.run("xdotool", ["sleep", "1", "key", "Return"]);
  }
}
