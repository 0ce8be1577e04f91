// Opens the site in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { PATIENCE, ServedSite } from "./server.js";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];

export const COMPUTER = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs the desktop program, and returns the JSON that it prints. */
export function desktop(...words) {
  return JSON.parse(desktopText(...words, "--json"));
}

export function desktopText(...words) {
  return execFileSync(process.env.GLYPH_ARCADE, words).toString().trim();
}

/** A test with a site and a browser of its own. It fails on any console error or failed request. */
export function siteTest(name, device, body) {
  test(name, async () => {
    const site = new Site();
    try {
      await site.start(device);
      await body(site);
      assert.deepEqual(site.faults, []);
    } finally {
      await site.stop();
    }
  });
}

/** Runs in each page, so that a busy machine makes a test slower and nothing else. */
function withstandLoad(patience) {
  window.glyphArcadeAbsenceMs = patience;
  // A notice may come and go between two looks.
  window.noticesShown = "";
  addEventListener("DOMContentLoaded", () => {
    const notice = document.getElementById("notice");
    if (!notice) return;
    new MutationObserver(() => (window.noticesShown += `${notice.textContent}\n`)).observe(notice, { childList: true });
  });
}

class Site extends ServedSite {
  async start(device) {
    await this.serve();
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
    this.browser = await chromium.launch({ executablePath, args: FLAGS });
    this.context = await this.browser.newContext(device);
    await this.context.addInitScript(withstandLoad, PATIENCE);
    await this.newTab();
  }

  /** Opens a tab, which the other methods then use. */
  async newTab() {
    const page = (this.page = await this.context.newPage());
    page.setDefaultTimeout(PATIENCE);
    this.devtools = await page.context().newCDPSession(page);
    // Dialogs are caught only some time after the first listener is added.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    // Leaving a page aborts whatever it was still fetching.
    const hasFailed = (request) => request.failure().errorText !== "net::ERR_ABORTED";
    page.on("requestfailed", (it) => hasFailed(it) && this.faults.push(`failed: ${it.url()}`));
    page.on("request", (it) => it.url().startsWith(this.url) || it.url().startsWith("blob:") || this.faults.push(it.url()));
    return page;
  }

  async stop() {
    await this.browser?.close();
    super.stop();
  }

  async open(query, status) {
    await this.page.goto(this.url + query);
    return this.expect(status);
  }

  /** Waits until the text of an element holds `words`. */
  expect(words, selector = "#status") {
    return this.until(words, () => this.page.textContent(selector), (text) => text.includes(words));
  }

  /** Waits until this page has shown a notice that holds `words`. */
  expectNotice(words) {
    return this.until(words, () => this.page.evaluate("noticesShown"), (text) => text.includes(words));
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** What the database holds, by key. */
  saves() {
    return this.page.evaluate(async () => Object.fromEntries(await new (await import("./database.js")).Database().readAll()));
  }

  see(what, isRight) {
    return this.until(what, async () => PNG.sync.read(await this.page.screenshot()), isRight);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses the arrows for moves in LURD. */
  play(moves) {
    const arrows = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };
    return this.press(...Array.from(moves.toLowerCase(), (move) => arrows[move]));
  }

  async swipe(moves) {
    const touch = (type, ...touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const move of moves.toLowerCase()) {
      const [dx, dy] = { l: [-60, 0], u: [0, -60], r: [60, 0], d: [0, 60] }[move];
      const from = { x: 195, y: 400 };
      const to = { x: from.x + dx, y: from.y + dy };
      await Promise.all([touch("touchStart", from), touch("touchMove", to), touch("touchEnd")]);
    }
  }

  /** Taps one of the buttons in the frame, counted in reading order. */
  async tapButton(index) {
    const frame = await this.see("buttons", (it) => buttons(it).at(index) !== undefined);
    const { left, top, width, height } = buttons(frame).at(index);
    // The fill is inside a border of one pixel.
    assert(Math.min(width, height) + 2 >= 44, `a button is ${width + 2}×${height + 2}`);
    await this.page.touchscreen.tap(left + width / 2, top + height / 2);
  }
}

function hasColour({ data, width }, x, y, colour) {
  return colour.every((light, channel) => Math.abs(data[(y * width + x) * 4 + channel] - light) <= 1);
}

/** How many pixels have `colour`, and the box round them. */
export function find(frame, colour) {
  const box = { count: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      if (!hasColour(frame, x, y, colour)) continue;
      box.count++;
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), bottom: y });
      box.top = Math.min(box.top, y);
    }
  }
  return box;
}

const THEMES = new URL("../../assets/themes/", import.meta.url).pathname;

/** A button is its game's panel with 9% of the text's colour in it. */
const FILLS = ["glyph/bombs", "glyph/bamboo", "glyph/snake", "glyph/dodge", "pixel/bamboo"].map((folder) => {
  const [, panel] = /panel = "#(\w+)"/.exec(readFileSync(join(THEMES, folder, "theme.toml"), "utf8"));
  return Array.from(Buffer.from(panel, "hex"), (light, channel) => Math.round(light + 0.09 * ([0xe8, 0xec, 0xf4][channel] - light)));
});

function buttons(frame) {
  const isFill = (x, y) => FILLS.some((fill) => hasColour(frame, x, y, fill));
  const found = [];
  for (let top = 1; top < frame.height; top++) {
    for (let x = 0; x < frame.width; x++) {
      let [width, height] = [0, 0];
      while (x + width < frame.width && isFill(x + width, top) && !isFill(x + width, top - 1)) width++;
      while (top + height < frame.height && isFill(x, top + height)) height++;
      if (width > 30 && height > 30) found.push({ left: x, top, width, height });
      x += width;
    }
  }
  return found;
}

/** The colour of a game's floor in the glyph theme. */
export function floorOf(game) {
  return [...PNG.sync.read(readFileSync(join(THEMES, "glyph", game, "floor.png"))).data.subarray(0, 3)];
}

const FLOORS = ["bombs", "bamboo", "snake", "dodge"].map(floorOf);

/** Whether a good part of the frame is floor, with bright pieces on it. They light what is right beside them. */
export function showsBoard(frame) {
  return FLOORS.some((colour) => {
    const floor = find(frame, colour);
    let bright = 0;
    for (let y = floor.top; y < floor.bottom; y++) {
      for (let x = floor.left; x < floor.right; x++) {
        bright += frame.data[(y * frame.width + x) * 4 + 2] > 200 && [30, 45, 60].some((step) => hasColour(frame, x, y + step, colour));
      }
    }
    return floor.count > (frame.width * frame.height) / 32 && bright > 3;
  });
}
