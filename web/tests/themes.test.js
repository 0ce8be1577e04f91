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
  await site.open("?game=snake&theme=my+theme", "Snake | ready");
  await site.see("a magenta floor", (frame) => find(frame, MAGENTA).count > 100_000);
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
  await site.press("d");
  assert.deepEqual((await site.until("music and a step", loops, (all) => all.length === 2)).sort(), [false, true]);
  await site.press("m", "a");
  await site.expect("Steps 2");
  assert.deepEqual(await loops(), [false]);
});
