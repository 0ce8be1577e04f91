import assert from "node:assert/strict";
import { COMPUTER, PHONE, siteTest } from "./rig.js";

siteTest("keys need no click, never scroll, and leave the browser its own", { viewport: { width: 640, height: 240 } }, async (site) => {
  await site.open("?game=bombs&seed=7", "Steps 0");
  await site.page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.prevented.push(event.code));
  });
  await site.press("Control+r", "Control+w", "Control+l", "Tab", "Space", "ArrowDown");
  await site.expect("Steps 1 | Pushes");
  assert.deepEqual(new Set(await site.page.evaluate("prevented")), new Set(["Space", "ArrowDown"]));
  assert.equal(await site.page.evaluate("scrollY + document.body.scrollTop"), 0);

  const type = async (code, key) => {
    for (const type of ["keyDown", "keyUp"]) await site.devtools.send("Input.dispatchKeyEvent", { type, code, key });
  };
  await type("KeyW", "z");
  await site.expect("playing | Bombs 0/8 | Steps 2");
  await type("KeyU", "Process");
  await site.expect("Steps 1");
});

siteTest("a hidden tab pauses, Back leaves for the menu, and Forward returns", COMPUTER, async (site) => {
  await site.open("?game=snake&seed=7", "Snake | ready");
  await site.press("d");
  await site.expect("Snake | playing");
  await site.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await site.expect("Snake | paused");
  await site.page.goBack();
  await site.expect("Menu");
  await site.page.goForward();
  await site.expect("Snake | ready | Score 4 | Seed 7");
  await site.press("z", "z");
  await site.until("the menu's address", () => site.page.url(), (url) => url === site.url);
  await site.press("Enter");
  await site.until("the choice of modes", () => site.page.url(), (url) => url.endsWith("?menu"));
  await site.page.goBack();
  await site.press("ArrowLeft", "Enter");
  await site.expect("Bamboo Poop | playing");
});

siteTest("at rest the page draws nothing", COMPUTER, async (site) => {
  await site.page.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function (...values) {
      window.lastDrawn = performance.now();
      return draw.apply(this, values);
    };
  });
  await site.open("?game=bombs&seed=7", "Bombs | playing");
  for (const status of ["playing", "paused", "Menu"]) {
    await site.expect(status);
    await site.until("three still seconds", () => site.page.evaluate("performance.now() - lastDrawn"), (ms) => ms > 3000);
    await site.press("z");
  }
});

siteTest("the canvas follows the window, within the GPU's limit", { ...PHONE, deviceScaleFactor: 3.5 }, async (site) => {
  await site.open("?game=bombs", "Bombs | playing");
  const size = () => site.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await size(), [1365, 2954]);
  await site.page.setViewportSize({ width: 1400, height: 300 });
  await site.until("a limited canvas", size, ([width]) => width > 4000 && width <= 4096);
  const shown = await site.page.locator("canvas").boundingBox();
  assert.equal(Math.round(shown.width), 1400);
});
