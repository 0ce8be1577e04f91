import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { COMPUTER, find, siteTest } from "./rig.js";

const MAGENTA = [255, 0, 255];
const FLAT = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([...MAGENTA, 255]) });

siteTest("a replaced sprite shows, and one command adds a theme", COMPUTER, async (site) => {
  const themes = join(site.folder, "assets/themes");
  writeFileSync(join(themes, "glyph/bombs/wall.png"), FLAT);
  writeFileSync(join(themes, "glyph/bombs/goal.png"), "not a picture");
  await site.open("?game=bombs", "Bombs | playing");
  await site.expectNotice("themes/glyph/bombs/goal.png is left out");
  await site.see("magenta walls", (frame) => find(frame, MAGENTA).count > 20_000);

  mkdirSync(join(themes, "my theme/snake"), { recursive: true });
  writeFileSync(join(themes, "my theme/snake/floor.png"), FLAT);
  execFileSync(new URL("../list-assets", import.meta.url).pathname, [site.folder]);
  // A hard reload, which passes the kept copy by.
  await site.devtools.send("Network.enable");
  await site.devtools.send("Network.setBypassServiceWorker", { bypass: true });
  await site.open("?game=snake&theme=my+theme", "Snake | ready");
  await site.see("a magenta floor", (frame) => find(frame, MAGENTA).count > 100_000);
});

/** Drops files on the page, each as its name and its bytes. */
function drop(site, ...files) {
  const listed = files.map(([name, bytes]) => [name, [...bytes]]);
  return site.page.evaluate((listed) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of listed) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, listed);
}

const tileColour = (column, row) => [250, 60 * column, 60 * row];

siteTest("a dropped skin and a dropped sprite are worn at once, and after a reload and in another tab", COMPUTER, async (site) => {
  const pixels = Array.from({ length: 64 * 64 }, (_, at) => [...tileColour((at >> 4) & 3, at >> 10), 255]);
  const sheet = PNG.sync.write({ width: 64, height: 64, data: Buffer.from(pixels.flat()) });
  const isDressed = (frame) => [tileColour(0, 0), tileColour(1, 2), tileColour(0, 3), MAGENTA].every((it) => find(frame, it).count > 1000);
  await site.open("?game=bamboo", "Steps 0");
  await site.press("d");
  await drop(site, ["Flat Colours.png", sheet], ["player.png", FLAT]);
  await site.see("the skin, with a magenta player", isDressed);
  await site.expect("Steps 1");

  await site.page.reload();
  await site.see("them after a reload", isDressed);
  await site.newTab();
  await site.open("?game=bamboo&level=50", "Stage 50/");
  await site.see("them in another tab and chapter", isDressed);

  await drop(site, ["<b>cat.png", FLAT]);
  await site.expectNotice("<b>cat.png is left out: no sprite has that name");
});

siteTest("sound starts with the first key, and M stops it", COMPUTER, async (site) => {
  await site.page.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.sounding = new Set();
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.sounding.add(this);
      start.apply(this, when);
    };
    AudioBufferSourceNode.prototype.stop = function () {
      window.sounding.delete(this);
      stop.apply(this);
    };
  });
  const loops = () => site.page.evaluate("[...sounding].filter((it) => it.context.state === 'running').map((it) => it.loop)");
  await site.open("?game=bamboo", "Steps 0");
  // The offline copy is made once the sounds have arrived.
  await site.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await site.press("d");
  assert.deepEqual((await site.until("music and a step", loops, (all) => all.length === 2)).sort(), [false, true]);
  await site.press("m", "a");
  await site.expect("Steps 2");
  assert.deepEqual(await loops(), [false]);
});
